//! What fills the window.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Editor,
    MyPets,
    Explore,
    Lessons,
    Class,
    Lab,
}

/// What has the middle of the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Brain,
    World,
    /// With no menus either, for a projector or a frame in a page.
    WorldAlone,
}
