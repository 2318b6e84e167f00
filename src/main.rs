//! The `hangman` command.

/// Buffers are made on one thread and freed on another, which cost the system's allocator a fifth of the CPU.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    hangman::run()
}
