//! What is open, and the requests that change it, as plain data.

pub mod background;
pub mod command;
pub mod menus;
pub mod page;
pub mod palette_item;
pub mod player;
pub mod request;
pub mod session;
pub mod settings;
