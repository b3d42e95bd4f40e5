//! Lays the panels out, and carries out their requests.

pub mod documents;
pub mod grant;
pub mod links;
pub mod menu_bar;
pub mod panels;
pub mod windows;
