//! The `petworld` program: the editor, and the commands that need no display.

// release/pack sets this for a second copy on Windows, which opens no console beside its window.
#![cfg_attr(no_console, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    petworld::internal::main()
}
