//! The command line. Does not know about the window.

mod args;
mod check;
mod classroom;
mod columns;
mod compare;
mod findings;
mod json;
mod lab;
mod lab_args;
mod language_flag;
mod progress;
mod running;
mod setup;
mod trace;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::files::{Cause, FileError, Loaded, Opening, guess_or};
use crate::lab::LabError;
use crate::language::{Language, tr};
use crate::limits::Limit;
use crate::text::nearest;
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
    #[error("{}", tr!("The output could not be written: {reason}", reason = .0))]
    Output(#[from] io::Error),
}

/// What the window is opened on: something, or the reason that it could not be read.
type Start = Option<Result<Opening, FileError>>;

/// The window, which this layer may not name.
pub struct Editor {
    /// Its language, given the flag's.
    pub language: fn(Option<Language>) -> Language,
    /// Returns a message if the window could not start.
    pub open: fn(Start, Language) -> Result<(), String>,
}

/// Does what the program's arguments ask. Without a subcommand, that is to open the editor.
pub fn main(editor: Editor) -> ExitCode {
    let status = match parse(std::env::args_os().collect()).and_then(|args| run(args, editor)) {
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

/// From here on, this thread speaks the language that the arguments ask for.
fn parse(mut arguments: Vec<OsString>) -> Result<Args, CliError> {
    let language = language_flag::take(&mut arguments)?;
    language.unwrap_or_default().speak();
    let parsed = Args::try_parse_from(&arguments);
    let is_refused = parsed.as_ref().is_err_and(clap::Error::use_stderr);
    match arguments.get(1).and_then(|word| mistyped_command(word.to_str()?, is_refused)) {
        Some(message) => Err(CliError::Call(message)),
        None => Ok(Args { language, ..parsed.unwrap_or_else(|error| error.exit()) }),
    }
}

fn run(args: Args, editor: Editor) -> Result<Status, CliError> {
    let out = &mut io::BufWriter::new(io::stdout());
    let status = match args.command {
        None => edit(args.file.as_deref(), &args.setup, args.language, editor),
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
    }?;
    out.flush()?;
    Ok(status)
}

/// clap takes a first word that is no command for the file to open, and so never suggests a command.
fn mistyped_command(word: &str, is_call_refused: bool) -> Option<String> {
    let program = Args::command();
    let commands = || program.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    if word.starts_with('-') || commands().any(|command| command == word) || Path::new(word).exists() {
        return None;
    }
    let Cause::NoSuchName { guess: other_guess, .. } = Loaded::load(Path::new(word)).err()?.cause else {
        return None;
    };
    let guess = nearest(word, commands());
    let advice = guess_or(&guess, tr!("Try \"{command}\" for the list.", command = "petworld --help"));
    let is_meant_as_command = guess.is_some() || (is_call_refused && other_guess.is_none());
    is_meant_as_command.then(|| tr!("There is no command called \"{word}\". {advice}", word, advice))
}

fn edit(
    file: Option<&Path>,
    args: &SetupArgs,
    language: Option<Language>,
    editor: Editor,
) -> Result<Status, CliError> {
    // Some faults are worded as the file is read, and it is the window that shows them.
    let language = (editor.language)(language);
    let opening = match language.during(|| setup::opening(file, args)) {
        Ok(opening) => opening.map(Ok),
        // Whoever double-clicked a damaged file has no terminal to read. A slip in a name came from one.
        Err(CliError::File(error)) if !matches!(error.cause, Cause::NoSuchName { .. } | Cause::NotFound) => {
            warn(&error);
            Some(Err(error))
        }
        Err(error) => return Err(error),
    };
    (editor.open)(opening, language).map_err(CliError::Call)?;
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
