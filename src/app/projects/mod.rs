//! My pets, Explore, versions, sharing, pupils, and the questions that files raise.

pub mod banners;
mod dates;
pub mod dialog;
pub mod explore;
mod explore_picture;
mod link_box;
pub mod my_pets;
mod path_dialog;
mod portrait;
pub mod pupils;
pub mod share;
pub mod versions;

pub use path_dialog::PathDialog;
