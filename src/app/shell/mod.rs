//! Lays the panels out, and carries out their requests.

pub mod dispatch;
pub mod documents;
pub mod links;
pub mod menu_bar;
pub mod panels;
pub mod windows;
