//! Carries out the requests of the My pets page, and changes pupil.

use std::sync::Arc;

use super::{App, Dispatched, PupilPanels, opening};
use crate::app::editor::tour::Tour;
use crate::app::projects::dialog::{Dialog, Question};
use crate::app::projects::pupils::{self, NameDialog, WhoDialog};
use crate::app::state::mode::{Mode, Sessions};
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, Newcomer, PetsRequest, PupilRequest};
use crate::brain::{Edit, unused_name};
use crate::files::built_in;
use crate::keeping::{EntryId, Luggage};
use crate::language::{tr, tr_n};
use crate::lessons::{Creation, Lesson, Pupil};
use crate::text::fold;
use crate::workspace::ProjectEdit;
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
                let question =
                    Question::new(tr!("Empty the bin?"), tr!("All that is in it will be gone for good."));
                self.ask(Dialog::Question(
                    question.or_just(tr!("Keep it all")).answer(tr!("Empty the bin"), PetsRequest::EmptyBin),
                ));
            }
            PetsRequest::EmptyBin => self.keeper.empty_bin(),
            PetsRequest::Claim(id) => {
                self.keeper.claim(&id)?;
                self.open_entry(&id)?;
                self.go_to(Page::MyPets);
            }
            PetsRequest::Disclaim(id) => {
                self.keeper.disclaim(&id)?;
                self.let_go_of(&id)?;
                self.notify(tr!("It is waiting at the top of My pets, for whoever made it."));
            }
        }
        self.refresh_lists();
        Ok(())
    }

    fn rename(&mut self, id: &EntryId, name: String) -> Dispatched {
        let (edit, workspace) = (Edit::RenameBrain(name), &mut self.sessions.project.workspace);
        if self.sessions.project.entry.id() == id {
            workspace.switch_species(SpeciesId(0));
            let expert = workspace.species().brain().top.clone();
            self.edit(ProjectEdit::Brain { expert, edit })?;
        } else if let (mut entry, Creation::Project(project)) = self.keeper.open_entry(id)? {
            let brain = project.brain().edited(&project.brain().top, &edit)?;
            let kept = self.keeper.keep(&mut entry, &Creation::Project(project.with_brain(brain)));
            self.tell_if_copied(kept);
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
        self.keeper.add_copy(&copy, None).id().clone()
    }

    fn bin(&mut self, id: &EntryId) -> Dispatched {
        self.keeper.set_binned(id, true);
        self.let_go_of(id)?;
        self.notify(tr!("It is in the bin. Open the bin to put it back."));
        Ok(())
    }

    /// Closes an entry that has left My pets.
    fn let_go_of(&mut self, id: &EntryId) -> Dispatched {
        self.pages.maker.take_if(|maker| maker.entry().id() == id);
        self.pages.way_back.take_if(|(back, _)| back == id);
        if self.sessions.project.entry.id() == id {
            self.begin(built_in::example(built_in::FIRST_BRAIN)?)?;
            if let Some(latest) = self.keeper.latest_project() {
                self.open_entry(&latest)?;
            }
            self.go_to(Page::MyPets);
        }
        Ok(())
    }

    pub(super) fn dispatch_for_pupil(&mut self, request: PupilRequest) -> Dispatched {
        match request {
            PupilRequest::AskWho => {
                let dialog = WhoDialog::new(&self.keeper);
                self.cover(&dialog.labels().collect::<String>());
                self.ask(Dialog::Who(dialog));
            }
            PupilRequest::AskName => self.ask(Dialog::Name(NameDialog::new(&self.keeper, None))),
            PupilRequest::Introduce(name) => match pupils::namesake_question(&self.keeper, &name) {
                Some(question) => self.ask(Dialog::Question(question)),
                None => self.switch_pupil(Newcomer::Named(name), None)?,
            },
            PupilRequest::Switch(Newcomer::Known(id), _) if id == self.keeper.pupil().id => {
                self.confirm_pupil()
            }
            PupilRequest::Rename(name) => {
                self.keeper.change_pupil(|pupil| pupil.name = name);
                self.confirm_pupil();
            }
            PupilRequest::Switch(newcomer, luggage) => self.switch_pupil(newcomer, luggage)?,
            PupilRequest::DismissGreeting => self.confirm_pupil(),
        }
        Ok(())
    }

    fn confirm_pupil(&mut self) {
        self.keep_now();
        self.keeper.confirm_pupil();
        self.pages.shows_greeting = false;
    }

    /// A hand-in of someone with this name, or where no name was given, may be of the very same child.
    fn luggage_to_offer(&self, newcomer: &Newcomer) -> Luggage {
        let here = self.keeper.pupil();
        match newcomer {
            Newcomer::WithHandIn(pupil) if pupil.id == here.id => Luggage::Leave,
            Newcomer::WithHandIn(pupil) if here.name.is_empty() || fold(&here.name) == fold(&pupil.name) => {
                Luggage::TakeAll
            }
            _ => Luggage::TakeAlong,
        }
    }

    fn switch_pupil(&mut self, newcomer: Newcomer, luggage: Option<Luggage>) -> Dispatched {
        self.put_away();
        let offer = self.luggage_to_offer(&newcomer);
        if luggage.is_none()
            && let Some(pets) = self.keeper.list_luggage(offer)
        {
            self.ask(Dialog::Question(pupils::luggage_question(self.keeper.pupil(), &pets, newcomer, offer)));
            return Ok(());
        }
        let (page, lesson) = (self.page, self.sessions.lesson().map(|mode| Arc::clone(&mode.lesson)));
        let mut added = 0;
        let id = match &newcomer {
            Newcomer::Known(id) => *id,
            Newcomer::Named(name) => self.keeper.add_pupil(name),
            Newcomer::WithHandIn(pupil) => {
                added = self.keeper.join(pupil)?;
                pupil.id
            }
        };
        // Nothing of the old pupil's may be left open once the keeper has turned to the new one.
        let blank = opening::first_session(&self.keeper).map_err(|error| error.to_string())?;
        self.keeper.switch_pupil(id, luggage.unwrap_or(Luggage::Leave));
        self.sessions = Sessions { project: blank, mode: Mode::Project };
        (self.editor, self.pages, self.page) = (Default::default(), PupilPanels::default(), Page::Editor);
        self.change_settings(|settings| {
            settings.recent_files.clear();
            settings.panels.clear();
        });
        self.resume();
        if !self.sessions.project.entry.is_stored() && self.sessions.shows_project() {
            self.editor.tour = Tour::Offered;
        }
        match (&newcomer, lesson) {
            (Newcomer::WithHandIn(_), _) => self.go_to(Page::MyPets),
            (_, Some(lesson)) => self.open_lesson(lesson, None)?,
            _ if matches!(page, Page::MyPets | Page::Lessons) => self.go_to(page),
            _ => {}
        }
        let name = self.keeper.pupil().name.clone();
        match (newcomer, added) {
            _ if !self.keeper.unread().is_empty() => {}
            (Newcomer::WithHandIn(_), 0) => self.notify(tr!("All the pets in that file are here already.")),
            (Newcomer::WithHandIn(_), count) => self.notify(tr_n!(
                "One pet has come back from that file.",
                "{count} pets have come back from that file.",
                count
            )),
            _ if name.is_empty() => {}
            _ => self.notify(tr!("Hello, {name}! What you make now is kept under your name.", name)),
        }
        Ok(())
    }

    pub(super) fn ask_about_hand_in(&mut self, file: String, pupil: Arc<Pupil>) {
        let name = pupil.name_or_stand_in().to_owned();
        self.cover(&name);
        let text = tr!("If it is yours, you can carry on with it here. Nothing is replaced.");
        let (title, carry_on, own) = if pupil.name.is_empty() {
            // With no name to change to, it joins the work of whoever is here.
            let own = Pupil { id: self.keeper.pupil().id, ..Pupil::clone(&pupil) };
            (tr!("This is someone's saved work").to_owned(), tr!("It is mine").to_owned(), Arc::new(own))
        } else {
            (tr!("This is {name}'s work", name), tr!("Carry on as {name}", name), Arc::clone(&pupil))
        };
        let question = Question::new(title, text)
            .answer(carry_on, PupilRequest::Switch(Newcomer::WithHandIn(own), None))
            .answer(tr!("Look at it as a teacher"), ClassRequest::AddHandIn(file, pupil))
            .or_just(tr!("Cancel"));
        self.ask(Dialog::Question(question));
    }
}
