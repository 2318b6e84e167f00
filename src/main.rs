//! The `hangman` command.

/// Buffers are made on one thread and freed on another, which costs the system's allocator a fifth of the CPU.
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> std::process::ExitCode {
    hangman::run()
}
