//! What is open, and the requests that change it, as plain data.

pub mod background;
pub mod command;
pub mod course;
pub mod family_line;
pub mod file_request;
pub mod graphing;
pub mod idea;
pub mod menus;
pub mod mode;
pub mod page;
pub mod palette_item;
pub mod part;
pub mod phrase;
pub mod player;
pub mod request;
pub mod search;
pub mod session;
pub mod settings;
pub mod shutter;
pub mod viewing;

/// Adds the item, or takes it out if it is there already.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => _ = list.remove(index),
        None => list.push(item),
    }
}
