//! The `hangman` command.

/// Buffers are made on one thread and freed on another, which costs the system's allocator a fifth of the CPU.
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

/// jemalloc reads its options from this symbol. With one arena, what one upload has freed serves the next on any
/// thread. Huge pages would make a small heap count for much more.
#[unsafe(export_name = "malloc_conf")]
static ALLOCATOR_OPTIONS: &[u8; 20] = b"narenas:1,thp:never\0";

fn main() -> std::process::ExitCode {
    hangman::run()
}
