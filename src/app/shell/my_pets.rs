//! Carries out the requests of the My pets page, and changes pupil.

use std::sync::Arc;

use super::{App, Dispatched, PupilPanels, opening};
use crate::app::projects::dialog::{Dialog, Question};
use crate::app::projects::pupils::{NameDialog, WhoDialog};
use crate::app::state::mode::{Mode, Sessions};
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, Newcomer, PetsRequest, PupilRequest};
use crate::brain::{Edit, unused_name};
use crate::files::built_in;
use crate::keeping::{EntryId, Luggage};
use crate::lessons::{Creation, Lesson, Pupil};
use crate::world::SpeciesId;

impl App {
    pub(super) fn dispatch_in_my_pets(&mut self, request: PetsRequest) -> Dispatched {
        self.keep_now();
        match request {
            // The page is not read again, since the card would move while its name was being typed.
            PetsRequest::Rename(id, name) => return self.rename(&id, name),
            PetsRequest::Copy(creation) => _ = self.add_copy(creation),
            PetsRequest::OpenCopy(creation) => {
                let id = self.add_copy(creation);
                self.open_entry(&id)?;
            }
            PetsRequest::Bin(id) => self.bin(&id)?,
            PetsRequest::PutBack(id) => self.keeper.set_binned(&id, false),
            PetsRequest::AskToEmptyBin => {
                let question = Question::new("Empty the bin?", "All that is in it will be gone for good.");
                self.ask(Dialog::Question(
                    question.or_just("Keep it all").answer("Empty the bin", PetsRequest::EmptyBin),
                ));
            }
            PetsRequest::EmptyBin => self.keeper.empty_bin(),
            PetsRequest::Claim(id) => {
                self.keeper.claim(&id)?;
                self.open_entry(&id)?;
                self.go_to(Page::MyPets);
            }
        }
        self.refresh_lists();
        Ok(())
    }

    fn rename(&mut self, id: &EntryId, name: String) -> Dispatched {
        let (edit, workspace) = (Edit::RenameBrain(name), &mut self.sessions.project.workspace);
        if self.sessions.project.entry.id() == id {
            workspace.switch_species(SpeciesId(0));
            workspace.edit(&workspace.species().brain().top.clone(), &edit)?;
        } else if let (mut entry, Creation::Project(project)) = self.keeper.open_entry(id)? {
            let brain = project.brain().edited(&project.brain().top, &edit)?;
            self.keeper.keep(&mut entry, &Creation::Project(project.with_brain(brain)));
        }
        Ok(())
    }

    /// The copy gets a number after its name, unless some brain would act otherwise for that.
    fn add_copy(&mut self, creation: Creation) -> EntryId {
        let entries = self.keeper.entries(self.keeper.owner());
        let taken =
            entries.iter().filter(|it| !it.is_binned).filter_map(|it| Some(it.content.as_ref().ok()?.name()));
        let name = unused_name(creation.name(), taken);
        let copy = match creation {
            Creation::Project(project) if project.tells_species_by_name() => Creation::Project(project),
            Creation::Project(project) => {
                Creation::Project(project.with_brain(project.brain().renamed(&name)))
            }
            Creation::Draft(lesson) => {
                Creation::Draft(Arc::new(Lesson { name, ..Arc::unwrap_or_clone(lesson) }))
            }
        };
        self.keeper.add_copy(&copy).id().clone()
    }

    fn bin(&mut self, id: &EntryId) -> Dispatched {
        self.keeper.set_binned(id, true);
        self.pages.maker.take_if(|maker| maker.entry().id() == id);
        self.pages.way_back.take_if(|(back, _)| back == id);
        if self.sessions.project.entry.id() == id {
            self.begin(built_in::example(built_in::FIRST_BRAIN)?)?;
            if let Some(latest) = self.keeper.latest_project() {
                self.open_entry(&latest)?;
            }
            self.go_to(Page::MyPets);
        }
        self.notify("It is in the bin. Open the bin to put it back.");
        Ok(())
    }

    pub(super) fn dispatch_for_pupil(&mut self, request: PupilRequest) -> Dispatched {
        match request {
            PupilRequest::AskWho => {
                let others = self.keeper.other_pupils();
                others.iter().for_each(|pupil| self.cover(&pupil.name));
                self.ask(Dialog::Who(WhoDialog::new(self.keeper.pupil(), &others)));
            }
            PupilRequest::AskName => self.ask(Dialog::Name(NameDialog::new(self.keeper.pupil(), None))),
            PupilRequest::Rename(name) => {
                self.keeper.change_pupil(|pupil| pupil.name = name);
                self.pages.shows_greeting = false;
            }
            PupilRequest::Switch(newcomer, luggage) => self.switch_pupil(newcomer, luggage)?,
            PupilRequest::DismissGreeting => self.pages.shows_greeting = false,
        }
        Ok(())
    }

    fn ask_about_luggage(&mut self, newcomer: Newcomer) {
        let (text, leave) = match self.keeper.pupil().name.as_str() {
            "" => {
                ("Some work has been done since Petworld started.".to_owned(), "No, leave it here".to_owned())
            }
            name => (
                format!("Some work has been done under the name {name} since Petworld started."),
                format!("No, it is {name}'s"),
            ),
        };
        let question = Question::new("Is the new work yours?", text)
            .answer(leave, PupilRequest::Switch(newcomer.clone(), Some(Luggage::Leave)))
            .answer("Yes, take it with me", PupilRequest::Switch(newcomer, Some(Luggage::TakeAlong)))
            .or_just("Cancel");
        self.ask(Dialog::Question(question));
    }

    fn switch_pupil(&mut self, newcomer: Newcomer, luggage: Option<Luggage>) -> Dispatched {
        self.put_away();
        let is_same_pupil =
            matches!(&newcomer, Newcomer::WithHandIn(pupil) if pupil.id == self.keeper.pupil().id);
        if luggage.is_none() && !is_same_pupil && self.keeper.has_luggage() {
            self.ask_about_luggage(newcomer);
            return Ok(());
        }
        let (page, lesson) = (self.page, self.sessions.lesson().map(|mode| Arc::clone(&mode.lesson)));
        let id = match &newcomer {
            Newcomer::Known(id) => *id,
            Newcomer::Named(name) => self.keeper.add_pupil(name),
            Newcomer::WithHandIn(pupil) => {
                self.keeper.join(pupil);
                pupil.id
            }
        };
        // Nothing of the old pupil's may be left open once the keeper has turned to the new one.
        let blank = opening::first_session(&self.keeper).map_err(|error| error.to_string())?;
        self.keeper.switch_pupil(id, luggage.unwrap_or(Luggage::Leave));
        self.sessions = Sessions { project: blank, mode: Mode::Project };
        (self.editor, self.pages, self.page) = (Default::default(), PupilPanels::default(), Page::Editor);
        self.change_settings(|settings| settings.recent_files.clear());
        self.resume();
        match (newcomer, lesson) {
            (Newcomer::WithHandIn(_), _) => self.go_to(Page::MyPets),
            (_, Some(lesson)) => self.open_lesson(lesson, None)?,
            _ if matches!(page, Page::MyPets | Page::Lessons) => self.go_to(page),
            _ => {}
        }
        if !self.keeper.pupil().name.is_empty() && self.keeper.unread().is_empty() {
            self.notify(format!(
                "Hello, {}! What you make now is kept under your name.",
                self.keeper.pupil().name
            ));
        }
        Ok(())
    }

    pub(super) fn ask_about_hand_in(&mut self, file: String, pupil: Arc<Pupil>) {
        let name = pupil.name_or_stand_in().to_owned();
        self.cover(&name);
        let text = "If it is yours, it joins what you have here. Nothing is replaced.";
        let carry_on =
            if pupil.name.is_empty() { "It is mine".to_owned() } else { format!("Carry on as {name}") };
        let title = if pupil.name.is_empty() {
            "This is someone's saved work".to_owned()
        } else {
            format!("This is {name}'s work")
        };
        let question = Question::new(title, text)
            .answer(carry_on, PupilRequest::Switch(Newcomer::WithHandIn(Arc::clone(&pupil)), None))
            .answer("Look at it as a teacher", ClassRequest::AddHandIn(file, pupil))
            .or_just("Cancel");
        self.ask(Dialog::Question(question));
    }
}
