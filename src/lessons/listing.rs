//! A shipped lesson's place on the path.

use std::sync::Arc;

use super::Lesson;
use crate::brain::Garment;

/// What a lesson is about, which the path shows as a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Walking,
    Eating,
    Sorting,
    Filtering,
    Fleeing,
    Priorities,
    Compromise,
    GettingUnstuck,
    Remembering,
    Searching,
    Experts,
    Bugs,
    Nests,
    Monster,
    Breeding,
    Hunting,
    Balance,
    Selection,
    Trails,
    Flocks,
    Alarms,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub topic: Topic,
    /// What a pass earns.
    pub prize: Garment,
    /// An easier edition that has left the path. A pass of it still counts.
    pub replaces: Option<Arc<Lesson>>,
}
