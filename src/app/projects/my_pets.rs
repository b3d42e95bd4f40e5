//! The page of My pets: all that is kept for the pupil, what is waiting to be claimed, and the bin.

mod card;

use egui::{Align, Layout, RichText, ScrollArea, Ui, vec2};

use super::pupils;
use crate::app::common::world_menu::example_entries;
use crate::app::platform;
use crate::app::state::command::FileCommand;
use crate::app::state::course::Course;
use crate::app::state::file_request::{FileRequest, OpenRequest};
use crate::app::state::request::{PetsRequest, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::keeping::{Entry, EntryId, Keeper, Origin, Owner};
use crate::language::tr;
use crate::lessons::LessonId;
use card::{Card, Shelf};

const GAP: f32 = 12.0;

/// What was kept when the page was last read. Reading takes too long to do on every frame.
#[derive(Default)]
pub struct MyPets {
    own: Vec<Entry>,
    unclaimed: Vec<Entry>,
    shows_bin: bool,
    /// The entry whose name is being typed, and the name that was last asked for.
    renaming: Option<(EntryId, String)>,
}

impl MyPets {
    pub fn refresh(&mut self, keeper: &Keeper) {
        self.own = keeper.entries(keeper.owner());
        self.unclaimed = keeper.entries(Owner::Nobody);
        self.shows_bin &= self.own.iter().any(|entry| entry.is_binned);
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.own.iter().chain(&self.unclaimed).filter_map(|entry| Some(entry.creation()?.name()))
    }

    /// `open` is the project that Build would show.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        keeper: &Keeper,
        course: Course,
        open: &EntryId,
        requests: &mut Requests,
    ) {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        pupils::title_row(ui, tr!("My pets"), keeper.pupil(), requests);
        self.buttons(ui, requests);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let mut section = |ui: &mut Ui, title: &str, shelf: Shelf, entries: Vec<&Entry>| {
                if !entries.is_empty() && !title.is_empty() {
                    ui.label(RichText::new(title).font(fonts::bold(15.0)));
                }
                let columns = ((ui.available_width() + GAP) / (card::NARROWEST + GAP)).max(1.0) as usize;
                let width = (ui.available_width() - GAP * (columns - 1) as f32) / columns as f32;
                for row in entries.chunks(columns) {
                    ui.horizontal(|ui| {
                        for entry in row {
                            let lesson = match &entry.origin {
                                Some(Origin::Lesson(id)) => {
                                    course.lesson(&LessonId(id.clone())).map(|it| it.name.as_str())
                                }
                                _ => None,
                            };
                            let card =
                                Card { entry, shelf, lesson, is_open: entry.id == *open, now: keeper.now() };
                            card.show(ui, width, &mut self.renaming, requests);
                        }
                    });
                }
            };
            let (binned, kept): (Vec<&Entry>, Vec<&Entry>) =
                self.own.iter().partition(|entry| entry.is_binned);
            if self.shows_bin {
                return section(ui, tr!("In the bin"), Shelf::Bin, binned);
            }
            for error in keeper.unread() {
                ui.colored_label(colours(ui.ctx()).problem, error.to_string());
            }
            let title = tr!("Found on this computer. Is one of these yours?");
            section(ui, title, Shelf::Unclaimed, self.unclaimed.iter().collect());
            let (from_lessons, own): (Vec<&Entry>, Vec<&Entry>) =
                kept.into_iter().partition(|entry| matches!(entry.origin, Some(Origin::Lesson(_))));
            if own.is_empty() {
                ui.label(
                    RichText::new(tr!(
                        "You have no pets yet. Press New pet, and all that you make is kept here."
                    ))
                    .size(15.0)
                    .weak(),
                );
            }
            section(
                ui,
                if self.unclaimed.is_empty() { "" } else { tr!("heading over pets" => "Yours") },
                Shelf::Own,
                own,
            );
            section(ui, tr!("From lessons"), Shelf::Own, from_lessons);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let binned = self.own.iter().filter(|entry| entry.is_binned).count();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let pill = |label: &'static str, icon: &'static str| Pill::new(label).icon(icon).height(32.0);
            if self.shows_bin {
                self.shows_bin =
                    !ui.add(pill(tr!("Back to my pets"), icons::ARROW_LEFT).strong(true)).clicked();
                if ui.add(pill(tr!("Empty the bin…"), icons::TRASH)).clicked() {
                    requests.push(PetsRequest::AskToEmptyBin);
                }
                return;
            }
            if ui
                .add(pill(tr!("New pet"), icons::PLUS).strong(true).colour(colours(ui.ctx()).selection))
                .clicked()
            {
                requests.push(FileCommand::New);
            }
            widgets::menu(&ui.add(pill(tr!("Examples"), icons::CARET_DOWN))).show(|ui| {
                if let Some(name) = example_entries(ui) {
                    requests.push(OpenRequest::Example(name));
                }
            });
            if ui.add(pill(tr!("Open a file…"), icons::FOLDER_OPEN)).clicked() {
                requests.push(FileCommand::Open);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if binned > 0 {
                    self.shows_bin = ui
                        .add(Pill::new(&tr!("Bin ({count})", count = binned)).icon(icons::TRASH).height(32.0))
                        .clicked();
                }
                if platform::may_forget()
                    && ui.add(pill(tr!("Save all to a file"), icons::FLOPPY_DISK)).clicked()
                {
                    requests.push(FileRequest::BackUp);
                }
            });
        });
        if platform::may_forget() && !self.shows_bin {
            let words = tr!("This browser may forget your pets. A file is the safe copy.");
            ui.colored_label(colours(ui.ctx()).lit, words);
        }
    }
}
