//! The `hangman` command.

fn main() -> std::process::ExitCode {
    hangman::run()
}
