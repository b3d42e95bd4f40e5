//! Carries out the lab's requests.

use std::sync::Arc;

use super::{App, Dispatched};
use crate::app::common::pet_names::pet_name;
use crate::app::state::mode::CopySource;
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::request::LabRequest;
use crate::app::state::settings::Panel;
use crate::app::state::viewing::{RUN_UP, Viewing};
use crate::brain::Brain;
use crate::files::{Cause, FileError};
use crate::keeping::Origin;
use crate::language::tr;
use crate::sim::{Script, Timeline};
use crate::workspace::Playback;
use crate::world::SpeciesId;

impl App {
    pub(super) fn dispatch_in_lab(&mut self, request: LabRequest) -> Dispatched {
        match request {
            LabRequest::Start => {
                self.keep_now();
                self.pages.lab.start(&self.sessions.project.workspace);
            }
            LabRequest::Stop => self.pages.lab.stop(),
            LabRequest::Watch(viewing) => {
                let timeline =
                    Timeline::new(Script::new(Arc::clone(&viewing.case.revision), viewing.case.seed))?;
                self.look_at(timeline.into(), CopySource::Lab);
                if viewing.case.revision.guests().len() > 1 {
                    self.editor.emphasis = Emphasis::World;
                }
                self.play_to(&viewing);
            }
            LabRequest::Replay(viewing) => {
                self.sessions.shown_mut().workspace.restart(viewing.case.seed)?;
                self.play_to(&viewing);
            }
            LabRequest::Enter(pupils) => {
                self.pages.lab.begin_tournament();
                let entrant = |(name, brain): (String, Option<Brain>)| {
                    let brain = brain.map(|brain| brain.renamed(&name));
                    (name.clone(), brain.ok_or_else(|| FileError::new(name, Cause::NoOwnBrain)))
                };
                self.add_entrants(pupils.into_iter().map(entrant).collect());
                self.go_to(Page::Lab);
            }
            LabRequest::Open(project) => {
                self.open_project(&project, Some(Origin::Lab))?;
                self.pages.lab.evolving.let_go_of_entry();
            }
        }
        Ok(())
    }

    fn play_to(&mut self, viewing: &Viewing) {
        let session = self.sessions.shown_mut();
        session.workspace.switch_species(SpeciesId(viewing.place));
        session.workspace.playback = Playback::Playing;
        if let Some((tick, pet)) = viewing.death {
            session.workspace.run_to(tick.saturating_sub(RUN_UP));
            session.select(pet);
            let name = pet_name(session.workspace.now(), pet);
            let seed = viewing.case.seed;
            self.notify(tr!("Seed {seed}. Watch {name}: its last tick is {tick}.", seed, name, tick));
        }
        self.window.player.speed = Default::default();
        self.editor.stage.follow_pet();
    }

    pub(super) fn add_entrants(&mut self, entrants: Vec<(String, Result<Brain, FileError>)>) {
        for (source, brain) in &entrants {
            self.cover(&[source.as_str(), brain.as_ref().map_or("", |brain| &brain.name)].concat());
        }
        if let Some(workbench) =
            self.pages.lab.add_entrants(entrants, self.sessions.project.workspace.workbench())
        {
            self.request(workbench);
        }
    }

    /// Collects the lab's results, and gives its jobs their slice of this frame.
    pub(super) fn work_in_lab(&mut self) -> Dispatched {
        let is_card_shown =
            self.settings.shows(Panel::Report) && self.sessions.shows_project() && self.page == Page::Editor;
        let workspace = is_card_shown.then_some(&self.sessions.project.workspace);
        if let Some(score) =
            self.editor.report.work(&self.ctx, workspace).filter(|_| self.autosave.draft.is_none())
        {
            self.keep_now();
            self.keeper.note_score(&mut self.sessions.project.entry, score);
            self.refresh_versions();
        }
        self.pages.lab.work(&self.ctx);
        Ok(())
    }
}
