//! The window. Does not know about the command line.
//!
//! Each frame, the panels read the session and push requests, and then the shell makes the changes.
//! Each layer uses only those before it in this list.

mod platform;

mod ui;

mod state;

mod common;

mod editor;

mod world_view;

mod timeline;

mod projects;

mod lab;

mod classroom;

mod shell;

pub use editor::canvas::Canvas;
pub use platform::{Dialogs, Purpose};
pub use shell::App;
#[cfg(not(target_family = "wasm"))]
pub use shell::{launch, window_language};
pub use state::background::Background;
pub use state::file_request::{FileRequest, OpenRequest};
pub use state::mode::Mode;
pub use state::page::Page;
pub use state::part::Part;
pub use state::request::{ClassRequest, Newcomer, PetsRequest, PupilRequest, Request};
pub use state::session::Session;
pub use ui::raster::rasterise;
pub use world_view::stage::StageLayout;
