//! Each command's place in the menus, and its shortcut.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::command::{CanvasCommand, Command, FileCommand};
use super::file_request::OpenRequest;
use super::request::{Request, Requests};
use super::settings::Panel;
use crate::app::platform;
use crate::files::link;

pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    pub shortcut: KeyboardShortcut,
}

const fn entry(command: Command, label: &'static str, modifiers: Modifiers, key: Key) -> Entry {
    Entry { command, label, shortcut: KeyboardShortcut::new(modifiers, key) }
}

const fn on_canvas(command: CanvasCommand, label: &'static str, modifiers: Modifiers, key: Key) -> Entry {
    entry(Command::Canvas(command), label, modifiers, key)
}

const fn on_file(command: FileCommand, label: &'static str, modifiers: Modifiers, key: Key) -> Entry {
    entry(Command::File(command), label, modifiers, key)
}

const ALONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Expert,
    Run,
    View,
    Help,
}

impl Menu {
    /// The menu that it is inside, unless it is on the bar itself.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Expert => Some(Self::Edit),
            Self::Run => Some(Self::View),
            Self::File | Self::Edit | Self::View | Self::Help => None,
        }
    }
}

/// Each menu's title and its entries, in sections.
pub const MENUS: [(Menu, &str, &[&[Entry]]); 6] = [
    (
        Menu::File,
        "File",
        &[
            &[
                on_file(FileCommand::New, "New pet", CTRL, Key::N),
                on_file(FileCommand::MyPets, "My pets", CTRL, Key::P),
                on_file(FileCommand::Open, "Open a file…", CTRL, Key::O),
                on_file(FileCommand::OpenLink, "Open a link…", CTRL_SHIFT, Key::K),
                on_file(FileCommand::AddSpecies, "Add a species from a file…", CTRL_SHIFT, Key::O),
            ],
            &[
                on_file(FileCommand::Versions, "Earlier versions…", CTRL, Key::H),
                on_file(FileCommand::Share, "Share…", CTRL, Key::K),
                on_file(FileCommand::Save, "Save to a file", CTRL, Key::S),
            ],
            &[
                on_file(FileCommand::HandIn, "Hand in…", CTRL_SHIFT, Key::H),
                on_file(FileCommand::MakeLesson, "Make a lesson from this…", CTRL_SHIFT, Key::M),
                on_file(FileCommand::OpenClass, "Open a class's hand-ins…", CTRL_SHIFT, Key::Y),
                on_file(FileCommand::Quit, "Quit", CTRL, Key::Q),
            ],
        ],
    ),
    (
        Menu::Edit,
        "Edit",
        &[
            &[entry(Command::Undo, "Undo", CTRL, Key::Z), entry(Command::Redo, "Redo", CTRL_SHIFT, Key::Z)],
            &[
                on_canvas(CanvasCommand::Cut, "Cut", CTRL, Key::X),
                on_canvas(CanvasCommand::Copy, "Copy", CTRL, Key::C),
                entry(Command::Paste, "Paste", CTRL, Key::V),
                on_canvas(CanvasCommand::Duplicate, "Duplicate", CTRL, Key::D),
                on_canvas(CanvasCommand::Delete, "Delete", ALONE, Key::Delete),
                on_canvas(CanvasCommand::SelectAll, "Select all", CTRL, Key::A),
                on_canvas(CanvasCommand::SelectNone, "Select nothing", ALONE, Key::Escape),
            ],
            &[
                on_canvas(CanvasCommand::AddNode, "Add a node…", ALONE, Key::A),
                on_canvas(CanvasCommand::AddNote, "Add a note", ALONE, Key::N),
                on_canvas(CanvasCommand::Name, "Name it…", ALONE, Key::I),
                on_canvas(CanvasCommand::SwitchOff, "Switch off or on", ALONE, Key::M),
                on_canvas(CanvasCommand::Tidy, "Tidy", ALONE, Key::T),
                entry(Command::Find, "Find in this brain…", CTRL, Key::F),
            ],
        ],
    ),
    (
        Menu::Expert,
        "Experts",
        &[
            &[
                on_canvas(CanvasCommand::OpenExpert, "Look inside", ALONE, Key::Enter),
                entry(Command::GoUp, "Go back out", ALONE, Key::U),
                entry(Command::PinExpert, "Keep in a window", ALONE, Key::P),
            ],
            &[
                on_canvas(CanvasCommand::Group, "Make an expert", CTRL, Key::G),
                on_canvas(CanvasCommand::Ungroup, "Unpack", CTRL_SHIFT, Key::G),
                on_canvas(CanvasCommand::OwnCopy, "Make my own copy", CTRL_SHIFT, Key::D),
                on_canvas(CanvasCommand::Shelve, "Put on my shelf", CTRL, Key::B),
            ],
        ],
    ),
    (
        Menu::Run,
        "Time",
        &[
            &[
                entry(Command::PlayPause, "Play or pause", ALONE, Key::Space),
                entry(Command::Reverse, "Play backward", ALONE, Key::R),
                entry(Command::Step, "One tick", ALONE, Key::Period),
                entry(Command::StepBack, "One tick back", ALONE, Key::Comma),
                entry(Command::Restart, "Restart", CTRL, Key::R),
                entry(Command::Faster, "Faster", ALONE, Key::CloseBracket),
                entry(Command::Slower, "Slower", ALONE, Key::OpenBracket),
            ],
            &[
                entry(Command::Bookmark, "Mark this moment", ALONE, Key::B),
                entry(Command::PreviousMarker, "Previous marker", ALONE, Key::J),
                entry(Command::NextMarker, "Next marker", ALONE, Key::K),
            ],
        ],
    ),
    (
        Menu::View,
        "View",
        &[
            &[
                entry(Command::ToggleSentences, "Sentences in place of wires", CTRL, Key::E),
                entry(Command::ToggleBigWorld, "Big world", ALONE, Key::W),
                entry(Command::Toggle(Panel::Map), "Brain map", CTRL, Key::Num1),
                entry(Command::Toggle(Panel::WholeMap), "The whole brain map", CTRL, Key::M),
                entry(Command::Toggle(Panel::Dials), "Dials", CTRL, Key::Num3),
                entry(Command::Toggle(Panel::Problems), "Problems and tips", CTRL, Key::Num4),
                entry(Command::Toggle(Panel::Timeline), "More time buttons", CTRL, Key::Num5),
                entry(Command::Toggle(Panel::Rules), "Rules of the world", CTRL, Key::Num7),
                entry(Command::Toggle(Panel::Species), "Who lives here", CTRL, Key::Num8),
                entry(Command::Toggle(Panel::Memory), "The pet's memory", CTRL, Key::Num9),
                entry(Command::Toggle(Panel::Report), "Report card", CTRL, Key::Num0),
                entry(Command::ToggleLookAhead, "Look ahead while paused", ALONE, Key::L),
            ],
            &[
                on_canvas(CanvasCommand::ZoomToFit, "Zoom to fit", ALONE, Key::F),
                on_canvas(CanvasCommand::ZoomIn, "Zoom in", ALONE, Key::Equals),
                on_canvas(CanvasCommand::ZoomOut, "Zoom out", ALONE, Key::Minus),
                on_canvas(CanvasCommand::ActualSize, "Actual size", ALONE, Key::Num0),
            ],
            &[
                entry(Command::BiggerText, "Bigger text", CTRL, Key::Equals),
                entry(Command::SmallerText, "Smaller text", CTRL, Key::Minus),
                entry(Command::ToggleDark, "Dark theme", CTRL_SHIFT, Key::L),
                entry(Command::ToggleLessMotion, "Less motion", CTRL_SHIFT, Key::Y),
            ],
        ],
    ),
    (
        Menu::Help,
        "Help",
        &[&[
            on_file(FileCommand::Tour, "Build a first brain", ALONE, Key::F2),
            entry(Command::Toggle(Panel::Help), "Wires and gestures", ALONE, Key::F1),
        ]],
    ),
];

/// A menu inside the File menu.
pub const EXPORTS: [Entry; 6] = [
    on_file(FileCommand::ExportBrain, "Only the brain…", CTRL_SHIFT, Key::E),
    on_file(FileCommand::ExportWorld, "Only the world…", CTRL_SHIFT, Key::U),
    on_file(FileCommand::ExportRecording, "The recording…", CTRL_SHIFT, Key::R),
    on_file(FileCommand::SaveAs, "Brain and world, to a new file…", CTRL_SHIFT, Key::S),
    on_file(FileCommand::PrintBrain, "A picture of the brain…", CTRL_SHIFT, Key::B),
    on_file(FileCommand::PrintWorld, "A picture of the world, with paths…", CTRL_SHIFT, Key::F),
];

impl Entry {
    /// A browser keeps a few keys for itself, whatever a page asks.
    pub fn has_usable_shortcut(&self) -> bool {
        !(platform::IS_BROWSER && self.shortcut == KeyboardShortcut::new(CTRL, Key::N))
    }
}

/// The other keys that people try for the same commands.
const SECOND_SHORTCUTS: [Entry; 4] = [
    entry(Command::Redo, "", CTRL, Key::Y),
    entry(Command::BiggerText, "", CTRL, Key::Plus),
    on_canvas(CanvasCommand::Delete, "", ALONE, Key::Backspace),
    on_canvas(CanvasCommand::ZoomIn, "", ALONE, Key::Plus),
];

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    MENUS
        .iter()
        .flat_map(|(.., sections)| sections.iter().copied().flatten())
        .chain(&EXPORTS)
        .chain(&SECOND_SHORTCUTS)
}

/// Whether Ctrl with this key is a shortcut that a page must keep from the browser. Cut, Copy and Paste
/// reach a page only if it leaves their keys alone.
#[cfg(target_family = "wasm")]
pub fn is_claimed(key: Key, has_shift: bool) -> bool {
    // Some keyboards need Shift for a digit or a sign.
    let takes_shift = |entry: &Entry| {
        entry.shortcut.modifiers.shift == has_shift || key.name().parse::<u8>().is_ok() || key == Key::Plus
    };
    !matches!(key, Key::X | Key::C | Key::V | Key::A)
        && entries()
            .any(|it| it.shortcut.logical_key == key && it.shortcut.modifiers.command && takes_shift(it))
}

/// Turns this frame's key presses into requests. While the keyboard is in use for something else, only
/// the File menu's keys count. `is_busy` is for the uses that egui does not know of.
pub fn read_shortcuts(ctx: &Context, shows_editor: bool, is_busy: bool, requests: &mut Requests) {
    let is_busy = is_busy || ctx.text_edit_focused() || egui::Popup::is_any_open(ctx);
    // Space and Enter belong to a button that was reached by Tab.
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let is_usable = |entry: &&Entry| {
        entry.command.is_available()
            && (shows_editor || !entry.command.needs_editor())
            && (entry.shortcut.modifiers != ALONE || !(has_focus || is_busy))
            && (!is_busy || matches!(entry.command, Command::File(_)))
    };
    let mut usable: Vec<&Entry> = entries().filter(is_usable).collect();
    // egui lets Ctrl+Z match Ctrl+Shift+Z, so the longer one must be tried first.
    usable.sort_by_key(|entry| !entry.shortcut.modifiers.shift);
    // Where the system's clipboard could not be written, what it holds is not what was cut.
    let uses_own_clipboard = !platform::can_copy();
    ctx.input_mut(|input| {
        for entry in usable {
            if input.consume_shortcut(&entry.shortcut)
                && (entry.command != Command::Paste || uses_own_clipboard)
            {
                requests.push(entry.command);
            }
        }
        for event in input.events.iter().filter(|_| !is_busy) {
            match event {
                Event::Paste(text) if link::is_link(text) => requests.push(OpenRequest::Link(text.clone())),
                _ if !shows_editor => {}
                Event::Cut => requests.push(CanvasCommand::Cut),
                Event::Copy => requests.push(CanvasCommand::Copy),
                Event::Paste(text) if !uses_own_clipboard => requests.push(Request::Paste(text.clone())),
                _ => {}
            }
        }
    });
}
