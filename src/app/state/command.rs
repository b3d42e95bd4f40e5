//! Every command that a menu, a button or a shortcut can give.

use super::menus::{Entry, entries};
use super::settings::Panel;
use crate::app::platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Paste,
    Find,
    GoUp,
    PinExpert,
    Canvas(CanvasCommand),
    File(FileCommand),
    PlayPause,
    Reverse,
    Step,
    StepBack,
    Bookmark,
    PreviousMarker,
    NextMarker,
    Restart,
    Faster,
    Slower,
    Toggle(Panel),
    ToggleSentences,
    ToggleBigWorld,
    ShowWorldAlone,
    ToggleLookAhead,
    ToggleDark,
    ToggleLessMotion,
    BiggerText,
    SmallerText,
}

/// Commands that read, write or pass on a project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    New,
    MyPets,
    Open,
    Save,
    Versions,
    SaveAs,
    ExportBrain,
    ExportWorld,
    ExportRecording,
    PrintBrain,
    PrintWorld,
    AddSpecies,
    Share,
    OpenLink,
    HandIn,
    HandInByLink,
    MakeLesson,
    OpenClass,
    Quit,
    Tour,
}

impl From<FileCommand> for Command {
    fn from(command: FileCommand) -> Self {
        Self::File(command)
    }
}

/// Commands that act on the canvas or its selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanvasCommand {
    Cut,
    Copy,
    Duplicate,
    Delete,
    SelectAll,
    SelectNone,
    SwitchOff,
    Name,
    AddNode,
    AddNote,
    Tidy,
    Group,
    Ungroup,
    OpenExpert,
    OwnCopy,
    Shelve,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    ActualSize,
}

impl From<CanvasCommand> for Command {
    fn from(command: CanvasCommand) -> Self {
        Self::Canvas(command)
    }
}

impl Command {
    pub fn entry(self) -> Option<&'static Entry> {
        entries().find(|entry| entry.command == self)
    }

    /// A page in a browser is closed by the browser.
    pub fn is_available(self) -> bool {
        self != Self::File(FileCommand::Quit) || !platform::IS_BROWSER
    }

    /// Whether its effect is seen only in the editor, and not on the pages that take its place.
    pub fn needs_editor(self) -> bool {
        match self {
            Self::File(command) => matches!(command, FileCommand::Versions | FileCommand::AddSpecies),
            Self::ToggleDark | Self::ToggleLessMotion | Self::BiggerText | Self::SmallerText => false,
            _ => true,
        }
    }

    pub fn label(self) -> &'static str {
        self.entry().map_or("", |entry| entry.label.text())
    }
}
