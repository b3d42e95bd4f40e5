//! The `petworld` program: the editor, and the commands that need no display.

fn main() -> std::process::ExitCode {
    petworld::internal::main()
}
