//! The sorts of file, as a message about the wrong one names them.

use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Brain,
    World,
    Recording,
    /// Any file that a project can be taken from.
    Project,
    /// A project's own file.
    PetWithWorld,
    Scene,
    Lesson,
    HandIn,
}

impl Sort {
    pub(super) fn with_article(self) -> &'static str {
        match self {
            Self::Brain => tr!("in: This is …, and … is needed here" => "a brain"),
            Self::World => tr!("in: This is …, and … is needed here" => "a world"),
            Self::Recording => tr!("in: This is …, and … is needed here" => "a recording"),
            Self::Project => tr!("in: This is …, and … is needed here" => "a project"),
            Self::PetWithWorld => tr!("in: This is …, and … is needed here" => "a pet with its world"),
            Self::Scene => tr!("in: This is …, and … is needed here" => "a brain in its world"),
            Self::Lesson => tr!("in: This is …, and … is needed here" => "a lesson"),
            Self::HandIn => tr!("in: This is …, and … is needed here" => "a hand-in"),
        }
    }
}
