//! Each command's place in the menus, and its shortcut.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::command::{CanvasCommand, Command, FileCommand};
use super::file_request::OpenRequest;
use super::request::{Request, Requests};
use super::settings::Panel;
use crate::app::platform;
use crate::files;
use crate::files::link;
use crate::language::{Message, msg};

pub struct Entry {
    pub command: Command,
    pub label: Message,
    pub shortcut: KeyboardShortcut,
}

const fn entry(command: Command, label: Message, modifiers: Modifiers, key: Key) -> Entry {
    Entry { command, label, shortcut: KeyboardShortcut::new(modifiers, key) }
}

const fn on_canvas(command: CanvasCommand, label: Message, modifiers: Modifiers, key: Key) -> Entry {
    entry(Command::Canvas(command), label, modifiers, key)
}

const fn on_file(command: FileCommand, label: Message, modifiers: Modifiers, key: Key) -> Entry {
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
pub const MENUS: [(Menu, Message, &[&[Entry]]); 6] = [
    (
        Menu::File,
        msg!("title of a menu" => "File"),
        &[
            &[
                on_file(FileCommand::New, msg!("New pet"), CTRL, Key::N),
                on_file(FileCommand::MyPets, msg!("My pets"), CTRL, Key::P),
                on_file(FileCommand::Open, msg!("Open a file…"), CTRL, Key::O),
                on_file(FileCommand::OpenLink, msg!("Open a link…"), CTRL_SHIFT, Key::K),
                on_file(FileCommand::AddSpecies, msg!("Add a species from a file…"), CTRL_SHIFT, Key::O),
            ],
            &[
                on_file(FileCommand::Versions, msg!("Earlier versions…"), CTRL, Key::H),
                on_file(FileCommand::Share, msg!("Share…"), CTRL, Key::K),
                on_file(FileCommand::Save, msg!("Save to a file"), CTRL, Key::S),
            ],
            &[
                on_file(FileCommand::HandIn, msg!("Hand in…"), CTRL_SHIFT, Key::H),
                on_file(FileCommand::MakeLesson, msg!("Make a lesson from this…"), CTRL_SHIFT, Key::M),
                on_file(FileCommand::OpenClass, msg!("Open a class's hand-ins…"), CTRL_SHIFT, Key::Y),
                on_file(FileCommand::Quit, msg!("command" => "Quit"), CTRL, Key::Q),
            ],
        ],
    ),
    (
        Menu::Edit,
        msg!("title of a menu" => "Edit"),
        &[
            &[
                entry(Command::Undo, msg!("command" => "Undo"), CTRL, Key::Z),
                entry(Command::Redo, msg!("command" => "Redo"), CTRL_SHIFT, Key::Z),
            ],
            &[
                on_canvas(CanvasCommand::Cut, msg!("command" => "Cut"), CTRL, Key::X),
                on_canvas(CanvasCommand::Copy, msg!("command" => "Copy"), CTRL, Key::C),
                entry(Command::Paste, msg!("command" => "Paste"), CTRL, Key::V),
                on_canvas(CanvasCommand::Duplicate, msg!("command" => "Duplicate"), CTRL, Key::D),
                on_canvas(CanvasCommand::Delete, msg!("command" => "Delete"), ALONE, Key::Delete),
                on_canvas(CanvasCommand::SelectAll, msg!("Select all"), CTRL, Key::A),
                on_canvas(CanvasCommand::SelectNone, msg!("Select nothing"), ALONE, Key::Escape),
            ],
            &[
                on_canvas(CanvasCommand::AddNode, msg!("Add a node…"), ALONE, Key::A),
                on_canvas(CanvasCommand::AddNote, msg!("Add a note"), ALONE, Key::N),
                on_canvas(CanvasCommand::Name, msg!("Name it…"), ALONE, Key::I),
                on_canvas(CanvasCommand::SwitchOff, msg!("Switch off or on"), ALONE, Key::M),
                on_canvas(CanvasCommand::Tidy, msg!("command" => "Tidy"), ALONE, Key::T),
                entry(Command::Find, msg!("Find in this brain…"), CTRL, Key::F),
            ],
        ],
    ),
    (
        Menu::Expert,
        msg!("title of a menu" => "Experts"),
        &[
            &[
                on_canvas(CanvasCommand::OpenExpert, msg!("Look inside"), ALONE, Key::Enter),
                entry(Command::GoUp, msg!("Go back out"), ALONE, Key::U),
                entry(Command::PinExpert, msg!("Keep in a window"), ALONE, Key::P),
            ],
            &[
                on_canvas(CanvasCommand::Group, msg!("Make an expert"), CTRL, Key::G),
                on_canvas(CanvasCommand::Ungroup, msg!("command" => "Unpack"), CTRL_SHIFT, Key::G),
                on_canvas(CanvasCommand::OwnCopy, msg!("Make my own copy"), CTRL_SHIFT, Key::D),
                on_canvas(CanvasCommand::Shelve, msg!("Put on my shelf"), CTRL, Key::B),
            ],
        ],
    ),
    (
        Menu::Run,
        msg!("title of a menu" => "Time"),
        &[
            &[
                entry(Command::PlayPause, msg!("Play or pause"), ALONE, Key::Space),
                entry(Command::Reverse, msg!("Play backward"), ALONE, Key::R),
                entry(Command::Step, msg!("command" => "One tick"), ALONE, Key::Period),
                entry(Command::StepBack, msg!("command" => "One tick back"), ALONE, Key::Comma),
                entry(Command::Restart, msg!("command" => "Restart"), CTRL, Key::R),
                entry(Command::Faster, msg!("command" => "Faster"), ALONE, Key::CloseBracket),
                entry(Command::Slower, msg!("command" => "Slower"), ALONE, Key::OpenBracket),
            ],
            &[
                entry(Command::Bookmark, msg!("Mark this moment"), ALONE, Key::B),
                entry(Command::PreviousMarker, msg!("Previous marker"), ALONE, Key::J),
                entry(Command::NextMarker, msg!("Next marker"), ALONE, Key::K),
            ],
        ],
    ),
    (
        Menu::View,
        msg!("title of a menu" => "View"),
        &[
            &[
                entry(Command::ToggleSentences, msg!("Sentences in place of wires"), CTRL, Key::E),
                entry(Command::ToggleBigWorld, msg!("Big world"), ALONE, Key::W),
                entry(Command::ShowWorldAlone, msg!("Only the world, for a projector"), CTRL, Key::Num2),
                entry(Command::Toggle(Panel::Map), msg!("Brain map"), CTRL, Key::Num1),
                entry(Command::Toggle(Panel::WholeMap), msg!("The whole brain map"), CTRL, Key::M),
                entry(Command::Toggle(Panel::Dials), msg!("Dials"), CTRL, Key::Num3),
                entry(Command::Toggle(Panel::Problems), msg!("Problems and tips"), CTRL, Key::Num4),
                entry(Command::Toggle(Panel::Timeline), msg!("More time buttons"), CTRL, Key::Num5),
                entry(Command::Toggle(Panel::Rules), msg!("Rules of the world"), CTRL, Key::Num7),
                entry(Command::Toggle(Panel::Species), msg!("Who lives here"), CTRL, Key::Num8),
                entry(Command::Toggle(Panel::Memory), msg!("The pet's memory"), CTRL, Key::Num9),
                entry(Command::Toggle(Panel::Report), msg!("Report card"), CTRL, Key::Num0),
                entry(Command::ToggleLookAhead, msg!("Look ahead while paused"), ALONE, Key::L),
            ],
            &[
                on_canvas(CanvasCommand::ZoomToFit, msg!("Zoom to fit"), ALONE, Key::F),
                on_canvas(CanvasCommand::ZoomIn, msg!("Zoom in"), ALONE, Key::Equals),
                on_canvas(CanvasCommand::ZoomOut, msg!("Zoom out"), ALONE, Key::Minus),
                on_canvas(CanvasCommand::ActualSize, msg!("Actual size"), ALONE, Key::Num0),
            ],
            &[
                entry(Command::BiggerText, msg!("Bigger text"), CTRL, Key::Equals),
                entry(Command::SmallerText, msg!("Smaller text"), CTRL, Key::Minus),
                entry(Command::ToggleDark, msg!("Dark theme"), CTRL_SHIFT, Key::L),
                entry(Command::ToggleLessMotion, msg!("Less motion"), CTRL, Key::Num6),
            ],
        ],
    ),
    (
        Menu::Help,
        msg!("title of a menu" => "Help"),
        &[&[
            on_file(FileCommand::Tour, msg!("Build a first brain"), ALONE, Key::F2),
            entry(Command::Toggle(Panel::Help), msg!("Wires and gestures"), ALONE, Key::F1),
        ]],
    ),
];

/// A menu inside the File menu.
pub const EXPORTS: [Entry; 6] = [
    on_file(FileCommand::ExportBrain, msg!("Only the brain…"), CTRL_SHIFT, Key::E),
    on_file(FileCommand::ExportWorld, msg!("Only the world…"), CTRL_SHIFT, Key::U),
    on_file(FileCommand::ExportRecording, msg!("The recording…"), CTRL_SHIFT, Key::R),
    on_file(FileCommand::SaveAs, msg!("Brain and world, to a new file…"), CTRL_SHIFT, Key::S),
    on_file(FileCommand::PrintBrain, msg!("A picture of the brain…"), CTRL_SHIFT, Key::B),
    on_file(FileCommand::PrintWorld, msg!("A picture of the world, with paths…"), CTRL_SHIFT, Key::F),
];

impl Entry {
    /// A browser keeps a few keys for itself, whatever a page asks.
    pub fn has_usable_shortcut(&self) -> bool {
        !(platform::IS_BROWSER && self.shortcut == KeyboardShortcut::new(CTRL, Key::N))
    }
}

/// The other keys that people try for the same commands.
const SECOND_SHORTCUTS: [Entry; 4] = [
    entry(Command::Redo, Message::NONE, CTRL, Key::Y),
    entry(Command::BiggerText, Message::NONE, CTRL, Key::Plus),
    on_canvas(CanvasCommand::Delete, Message::NONE, ALONE, Key::Backspace),
    on_canvas(CanvasCommand::ZoomIn, Message::NONE, ALONE, Key::Plus),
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
                Event::Paste(text) if link::is_link(text) || files::holds_a_link(text) => {
                    requests.push(OpenRequest::Link(text.clone()))
                }
                _ if !shows_editor => {}
                Event::Cut => requests.push(CanvasCommand::Cut),
                Event::Copy => requests.push(CanvasCommand::Copy),
                Event::Paste(text) if !uses_own_clipboard => requests.push(Request::Paste(text.clone())),
                _ => {}
            }
        }
    });
}

#[test]
fn no_two_commands_share_a_shortcut() {
    for entry in entries() {
        let first = entries().find(|other| other.shortcut == entry.shortcut).unwrap();
        assert_eq!(first.command, entry.command);
    }
}
