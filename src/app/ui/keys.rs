//! Shortcuts, in the words that are printed on the keyboards of the learner's language.

use egui::{Context, Key, KeyboardShortcut, ModifierNames};

use crate::language::tr;

pub fn shortcut_text(ctx: &Context, shortcut: KeyboardShortcut) -> String {
    let (names, is_mac) = (modifier_names(), ctx.os().is_mac());
    // egui gives a Mac its symbols if the font has them, and those are the same in every language.
    let usual = ctx.format_modifiers(shortcut.modifiers);
    let is_symbols = usual != ModifierNames::NAMES.format(&shortcut.modifiers, is_mac);
    let key = key_name(shortcut.logical_key);
    if is_symbols || usual.is_empty() {
        usual + key
    } else {
        names.format(&shortcut.modifiers, is_mac) + names.concat + key
    }
}

pub fn modifier_names() -> ModifierNames<'static> {
    ModifierNames {
        alt: tr!("key on the keyboard" => "Alt"),
        ctrl: tr!("key on the keyboard" => "Ctrl"),
        shift: tr!("key on the keyboard" => "Shift"),
        mac_cmd: tr!("key on the keyboard" => "Cmd"),
        mac_alt: tr!("key on the keyboard" => "Option"),
        ..ModifierNames::NAMES
    }
}

fn key_name(key: Key) -> &'static str {
    match key {
        Key::Delete => tr!("key on the keyboard" => "Delete"),
        Key::Enter => tr!("key on the keyboard" => "Enter"),
        Key::Escape => tr!("key on the keyboard" => "Escape"),
        Key::Space => tr!("key on the keyboard" => "Space"),
        _ => key.symbol_or_name(),
    }
}
