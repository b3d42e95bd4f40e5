//! What is open, and the requests that change it, as plain data.

pub mod command;
pub mod menus;
pub mod offer;
pub mod page;
pub mod player;
pub mod request;
pub mod scouting;
pub mod session;
pub mod settings;
