//! The command line. Does not know about the window.

mod args;
mod check;
mod classroom;
mod compare;
mod findings;
mod json;
mod lab;
mod lab_args;
mod progress;
mod running;
mod setup;
mod trace;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::files::{Cause, FileError, Loaded, Opening};
use crate::lab::LabError;
use crate::limits::Limit;
use crate::text::{did_you_mean, nearest};
use crate::world::{MeasureError, RuleError, StartError};
use args::{Args, Command, SetupArgs};
use json::{write_json, write_json_with_rows};

/// The exit statuses that scripts rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    ProblemsFound = 1,
    Failed = 2,
    /// What a shell gives for Ctrl-C.
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Lab(#[from] LabError),
    #[error(transparent)]
    Measure(#[from] MeasureError),
    #[error("{0}")]
    Call(String),
    #[error("The output could not be written: {0}")]
    Output(#[from] io::Error),
}

/// Opens the window on something, or on the reason that it could not be read. Returns a message if the
/// window could not start.
type OpenEditor = fn(Option<Result<Opening, FileError>>) -> Result<(), String>;

/// Does what the program's arguments ask. Without a subcommand, that is to open the editor.
pub fn main(open_editor: OpenEditor) -> ExitCode {
    let parsed = Args::try_parse();
    if let Some(message) = mistyped_command(parsed.as_ref().is_err_and(clap::Error::use_stderr)) {
        warn(message);
        return ExitCode::from(Status::Failed as u8);
    }
    let args = parsed.unwrap_or_else(|error| error.exit());
    let out = &mut io::BufWriter::new(io::stdout());
    let outcome = match args.command {
        None => edit(args.file.as_deref(), &args.setup, open_editor),
        Some(Command::Check { files, json }) => check::check(&files, json, out),
        Some(Command::Fmt { file }) => check::format(&file, out),
        Some(Command::Sentences { brain, json }) => check::sentences(&brain, json, out),
        Some(Command::Compare(args)) => compare::compare(&args, out),
        Some(Command::Tournament(args)) => lab::tournament(&args, out),
        Some(Command::Evolve(args)) => lab::evolve(&args, out),
        Some(Command::Judge(args)) => classroom::judge(&args, out),
        Some(Command::Link(args)) => classroom::link(&args, out),
        Some(Command::Run { run, ticks }) => running::run(&run, ticks, out),
        Some(Command::Trace(args)) => trace::trace(&args, out),
        Some(Command::Inspect(moment)) => running::inspect(&moment, out),
        Some(Command::Explain(moment)) => running::explain(&moment, out),
    };
    let status = match outcome.and_then(|status| Ok(out.flush().map(|()| status)?)) {
        Ok(status) => status,
        // A reader such as `head` has had all that it wants.
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
        Err(error) => {
            warn(error);
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}

/// clap takes a first word that is no command for the file to open, and so never suggests a command.
fn mistyped_command(is_call_refused: bool) -> Option<String> {
    let word = std::env::args_os().nth(1)?.into_string().ok()?;
    let program = Args::command();
    let commands = || program.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    if word.starts_with('-') || commands().any(|command| command == word) || Path::new(&word).exists() {
        return None;
    }
    let Cause::NoSuchName { guess: other_guess, .. } = Loaded::load(Path::new(&word)).err()?.cause else {
        return None;
    };
    let guess = nearest(&word, commands());
    let advice = did_you_mean(&guess, "Try \"petworld --help\" for the list.");
    let is_meant_as_command = guess.is_some() || (is_call_refused && other_guess.is_none());
    is_meant_as_command.then(|| format!("There is no command called \"{word}\". {advice}"))
}

fn edit(file: Option<&Path>, args: &SetupArgs, open_editor: OpenEditor) -> Result<Status, CliError> {
    let opening = match setup::opening(file, args) {
        Ok(opening) => opening.map(Ok),
        // Whoever double-clicked a damaged file has no terminal to read. A slip in a name came from one.
        Err(CliError::File(error)) if !matches!(error.cause, Cause::NoSuchName { .. } | Cause::NotFound) => {
            warn(&error);
            Some(Err(error))
        }
        Err(error) => return Err(error),
    };
    open_editor(opening).map_err(CliError::Call)?;
    Ok(Status::Done)
}

fn warn(message: impl std::fmt::Display) {
    // With standard error closed there is no one left to tell.
    writeln!(io::stderr(), "{}", printable(&message.to_string())).ok();
}

/// Keeps names from a file from acting as commands to the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

type PathOrName = PathBuf;
