//! Makes the changes that the lab's panels ask for.

use std::sync::Arc;

use egui::Context;

use super::roster::Roster;
use super::{Tab, picture};
use crate::app::App;
use crate::app::projects::filing::{Export, Intent};
use crate::app::shell::dispatch::Dispatched;
use crate::app::shell::documents::brain_export;
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::request::LabRequest;
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::state::viewing::{RUN_UP, Viewing};
use crate::brain::Brain;
use crate::files::{Cause, FileError, Opening};
use crate::sim::{Revision, Script, Timeline};
use crate::workspace::Playback;
use crate::world::SpeciesId;

impl App {
    pub(in crate::app) fn dispatch_in_lab(&mut self, ctx: &Context, request: LabRequest) -> Dispatched {
        let document = Arc::clone(self.project().document());
        match request {
            LabRequest::Watch(viewing) => {
                let timeline =
                    Timeline::new(Script::new(Arc::clone(&viewing.case.revision), viewing.case.seed))?;
                self.go_to(ctx, Page::Editor);
                self.parked = Some(self.take_up_session(Session::new(timeline.into())));
                if viewing.case.revision.guests().len() > 1 {
                    self.emphasis = Emphasis::World;
                }
                self.play_to(ctx, &viewing);
            }
            LabRequest::Replay(viewing) => {
                self.session
                    .workspace
                    .start_afresh(Revision::clone(&viewing.case.revision), viewing.case.seed)?;
                self.play_to(ctx, &viewing);
            }
            LabRequest::GoBackTo(version) => {
                let species = document.species[0].with_brain(Brain::clone(version.species[0].brain()))?;
                let seed = self.session.workspace.now().seed();
                self.session
                    .workspace
                    .start_afresh(Revision::new(document.habitat(), vec![species]), seed)?;
                self.notice.set(ctx, "This is the earlier brain. Undo brings the later one back.");
            }
            LabRequest::ChooseEntrants => self.filing.choose_many(ctx, Intent::Entrants),
            LabRequest::Enter(pupils) => {
                (self.lab.roster, self.lab.tab) = (Roster::empty(), Tab::Tournament);
                for (name, brain) in pupils {
                    let brain = brain
                        .map(|brain| brain.renamed(&name))
                        .ok_or_else(|| FileError::new(&name, Cause::NoOwnBrain));
                    self.lab.roster.add(name, brain);
                }
                self.go_to(ctx, Page::Lab);
            }
            LabRequest::OpenBrain(brain) => {
                self.leave(Intent::Visit(Box::new(Opening::unsaved(*brain, document.habitat()))));
            }
            LabRequest::SaveBrain(brain) => {
                let (name, text) = brain_export(*brain, self.project());
                self.filing.export(ctx, &name, text, None);
            }
            LabRequest::SaveRows(name, bytes) => {
                self.filing.export_file(ctx, name, Export { bytes, ending: "csv", carried: None })
            }
            LabRequest::SavePicture(name, area) => picture::ask_for(ctx, name, area),
        }
        Ok(())
    }

    fn play_to(&mut self, ctx: &Context, viewing: &Viewing) {
        let workspace = &mut self.session.workspace;
        workspace.switch_species(SpeciesId(viewing.place));
        workspace.playback = Playback::Playing;
        if let Some((tick, pet)) = viewing.death {
            workspace.run_to(tick.saturating_sub(RUN_UP));
            self.session.pet = pet;
            self.notice
                .set(ctx, format!("Seed {}. Watch {pet}: its last tick is {tick}.", viewing.case.seed));
        }
        self.player.speed = Default::default();
        self.stage.follow_pet();
        self.open_panel(ctx, Panel::Timeline);
    }

    pub(in crate::app) fn take_entrants(
        &mut self,
        ctx: &Context,
        entrants: Vec<(String, Result<Brain, FileError>)>,
    ) {
        for (file, brain) in entrants {
            self.fonts.cover(ctx, &[file.as_str(), brain.as_ref().map_or("", |brain| &brain.name)].concat());
            self.lab.roster.add(file, brain);
        }
    }

    /// Collects the lab's results, and gives its jobs their slice of this frame.
    pub(in crate::app) fn run_lab(&mut self, ctx: &Context) -> Dispatched {
        let is_card_shown =
            self.settings.shows(Panel::Report) && self.parked.is_none() && self.page == Page::Editor;
        self.report.work(ctx, is_card_shown.then(|| self.session.workspace.document()));
        self.lab.work(ctx);
        if let Some((name, bytes)) = picture::collect(ctx) {
            self.filing.export_file(ctx, &name, Export { bytes: bytes?, ending: "png", carried: None });
        }
        Ok(())
    }
}
