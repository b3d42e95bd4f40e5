//! The lessons that are compiled into the program.

use std::sync::Arc;

use super::{Contents, FileError, Sort, lesson_file};
use crate::brain::Garment;
use crate::lessons::{Lesson, LessonId, Listing, Topic};
use crate::text::fold;

struct LessonFile {
    /// Also the id that pupils' work is kept under, so a lesson that is made harder needs a new one.
    name: &'static str,
    text: &'static str,
    /// The id that its text had in release 1. Links from then carry that text, and not the name.
    first_id: Option<&'static str>,
}

macro_rules! shipped {
    ($name:literal) => {
        LessonFile {
            name: $name,
            text: include_str!(concat!("../../lessons/", $name, ".ron")),
            first_id: None,
        }
    };
    ($name:literal, $first_id:literal) => {
        LessonFile { first_id: Some($first_id), ..shipped!($name) }
    };
}

struct Stop {
    topic: Topic,
    prize: Garment,
    file: LessonFile,
    replaces: Option<LessonFile>,
}

const fn stop(topic: Topic, prize: Garment, file: LessonFile) -> Stop {
    Stop { topic, prize, file, replaces: None }
}

/// In the order that they are taught.
static PATH: &[Stop] = &[
    stop(Topic::Walking, Garment::PartyHat, shipped!("walk", "dc97e3ef88bd6682")),
    stop(Topic::Eating, Garment::ChefsHat, shipped!("eat", "daf73190228e18ec")),
    stop(Topic::Sorting, Garment::Medal, shipped!("weight-2"))
        .replacing(shipped!("weight", "25ba364ea64e3b5c")),
    stop(Topic::Filtering, Garment::Sunglasses, shipped!("filter", "70e17530fb50348b")),
    stop(Topic::Fleeing, Garment::Cape, shipped!("flee-2")).replacing(shipped!("flee", "a7a110349bd061a9")),
    stop(Topic::Priorities, Garment::BowTie, shipped!("rules", "2eb431abdb1953e2")),
    stop(Topic::Compromise, Garment::Flower, shipped!("compromise", "5926fe335f27849b")),
    stop(Topic::GettingUnstuck, Garment::Balloon, shipped!("displacement-2"))
        .replacing(shipped!("displacement", "1d1e6c85cae49831")),
    stop(Topic::Remembering, Garment::Scarf, shipped!("history-2"))
        .replacing(shipped!("history", "9bee01987a9c53d4")),
    stop(Topic::Searching, Garment::Glasses, shipped!("concentration-2"))
        .replacing(shipped!("concentration", "fd8b1c043f7f4c18")),
    stop(Topic::Experts, Garment::WizardHat, shipped!("expert-2"))
        .replacing(shipped!("expert", "93fcfa23c744d434")),
    stop(Topic::Bugs, Garment::Feelers, shipped!("bug-2")).replacing(shipped!("bug", "edcd1359720282c3")),
    stop(Topic::Nests, Garment::HardHat, shipped!("nest", "f73912eea6750061")),
    stop(Topic::Monster, Garment::Mask, shipped!("outwit-myopi", "b08ae32ce9ff58cf")),
    stop(Topic::Monster, Garment::Moustache, shipped!("outwit-pacifia", "575d163ed2abafbf")),
    stop(Topic::Monster, Garment::Crown, shipped!("outwit-vrlla-2"))
        .replacing(shipped!("outwit-vrlla", "8c28284da0af685b")),
    stop(Topic::Breeding, Garment::Sprout, shipped!("graze")),
    stop(Topic::Hunting, Garment::Bandana, shipped!("hunt")),
    stop(Topic::Balance, Garment::SunHat, shipped!("balance")),
    stop(Topic::Selection, Garment::Rosette, shipped!("selection")),
    stop(Topic::Trails, Garment::Backpack, shipped!("trail")),
    stop(Topic::Flocks, Garment::Goggles, shipped!("flock")),
    stop(Topic::Alarms, Garment::Bell, shipped!("alarm")),
];

impl Stop {
    const fn replacing(self, file: LessonFile) -> Self {
        Self { replaces: Some(file), ..self }
    }

    fn read(&self) -> Result<Arc<Lesson>, FileError> {
        let replaces = self.replaces.as_ref().map(|file| file.read(None)).transpose()?;
        self.file.read(Some(Listing { topic: self.topic, prize: self.prize, replaces }))
    }
}

impl LessonFile {
    fn read(&self, listing: Option<Listing>) -> Result<Arc<Lesson>, FileError> {
        match Contents::read(self.name, self.text.as_bytes())? {
            Contents::Lesson(lesson) => Ok(Arc::new(Lesson {
                id: LessonId(self.name.to_owned()),
                listing,
                ..Arc::unwrap_or_clone(lesson)
            })),
            other => Err(other.wrong_sort(self.name, Sort::Lesson)),
        }
    }
}

fn find(is_it: impl Fn(&LessonFile) -> bool) -> Option<Result<Arc<Lesson>, FileError>> {
    PATH.iter().find_map(|stop| match &stop.replaces {
        Some(replaced) if is_it(replaced) => Some(replaced.read(None)),
        _ => is_it(&stop.file).then(|| stop.read()),
    })
}

/// Those on the path.
pub fn lessons() -> Result<Vec<Arc<Lesson>>, FileError> {
    PATH.iter().map(Stop::read).collect()
}

pub fn lesson_names() -> impl Iterator<Item = &'static str> + Clone {
    PATH.iter().map(|stop| stop.file.name)
}

/// `None` if no shipped lesson has this name, on the path or off it.
pub fn lesson(name: &str) -> Option<Result<Arc<Lesson>, FileError>> {
    find(|file| file.name == fold(name))
}

/// The shipped lesson that this one is, though it may have come as a file or a link.
pub fn lesson_like(lesson: &Lesson) -> Option<Result<Arc<Lesson>, FileError>> {
    let text = lesson_file::write(lesson);
    find(|file| file.first_id == Some(&lesson.id.0) || file.text.lines().eq(text.lines()))
}
