//! Makes the changes that the panels ask for. Nothing else changes the session.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{App, Dispatched};
use crate::app::editor::canvas::SideBySide;
use crate::app::editor::naming::{Naming, Subject};
use crate::app::editor::tour::Tour;
use crate::app::state::command::{Command, FileCommand};
use crate::app::state::idea::Idea;
use crate::app::state::page::Emphasis;
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests, TourReply};
use crate::app::state::settings::Panel;
use crate::app::state::toggle;
use crate::app::ui::widgets;
use crate::brain::{Brain, Edit, EditError, NodeId, Socket};
use crate::compile::ScopeId;
use crate::files::{built_in, store};
use crate::language::{localised, tr, tr_n};
use crate::lessons::Creation;
use crate::limits::Limit;
use crate::sim::{Graph, Project, Species, Timeline, Workbench};
use crate::workspace::{Place, Playback, ProjectEdit, Refusal, Search, WorldEdit};
use crate::world::{PetId, Tick};

impl App {
    /// Carries out one request, as if a panel had made it.
    pub fn request(&mut self, request: impl Into<Request>) {
        let mut requests = Requests::default();
        requests.push(request);
        self.dispatch_all(requests);
    }

    /// Carries out each request, and then any that those gave rise to.
    pub(super) fn dispatch_all(&mut self, mut requests: Requests) {
        loop {
            let batch = requests.take();
            if batch.is_empty() {
                return;
            }
            self.finish_typing();
            for request in batch {
                if let Err(refusal) = self.dispatch(request, &mut requests) {
                    self.notify(refusal);
                }
                self.catch_up();
            }
            self.ctx.request_repaint();
        }
    }

    /// Whatever is asked for next may change what the field was about, so its text counts now.
    pub(super) fn finish_typing(&mut self) {
        if let Some(edit) = self.autosave.draft.take() {
            widgets::abandon_typing(&self.ctx);
            self.editor.windows.naming = None;
            self.edit(edit).unwrap_or_else(|refusal| self.notify(refusal));
            self.sessions.shown_mut().workspace.end_gesture();
            self.catch_up();
        }
    }

    /// Brings the session and the two views of the brain up to date with the workspace.
    pub(super) fn catch_up(&mut self) {
        let (session, editor) = (self.sessions.shown_mut(), &mut self.editor);
        session.refresh();
        if std::mem::replace(&mut editor.edited, session.workspace.edited()) != editor.edited {
            (editor.canvas, editor.sentences, editor.windows.expert) = Default::default();
            editor.windows.wires.clear();
            editor.stage.follow_pet();
        }
        if let Some(canvas) = &mut editor.canvas {
            canvas.follow(&self.ctx, session);
        }
    }

    fn dispatch(&mut self, request: Request, more: &mut Requests) -> Dispatched {
        let (session, editor) = (self.sessions.shown_mut(), &mut self.editor);
        match request {
            // A key must not change nodes that cannot be seen, so it only brings them back.
            Request::Command(Command::Canvas(_)) | Request::Paste(_)
                if editor.emphasis == Emphasis::World =>
            {
                editor.emphasis = Emphasis::Brain
            }
            Request::Command(command) => self.run_command(command, more)?,
            Request::Edit(edit) => self.edit(edit).inspect_err(|_| widgets::reopen_field(&self.ctx))?,
            Request::Add(item) if self.settings.shows_sentences => editor.sentences.add(&item, session, more),
            Request::Add(item) => {
                if let Some(canvas) = &editor.canvas {
                    canvas.add(&item, more);
                }
            }
            Request::Copy(text) => {
                self.window.clipboard.clone_from(&text);
                self.ctx.copy_text(text);
            }
            Request::Paste(text) => {
                if let Some(canvas) = &editor.canvas {
                    canvas.paste_text(&self.ctx, &text, more);
                }
            }
            Request::Show(place, node) => {
                (session.place, editor.emphasis) = (place, Emphasis::Brain);
                editor.sentences.go_to(node);
                more.push(Request::Select(node.map(Part::Node)));
                if node.is_none() && session.scope() != ScopeId::TOP {
                    more.push(Request::DropIdea(Idea::LookInside));
                }
            }
            Request::Select(part) => self.select(part.into_iter().collect()),
            Request::SelectNodes(nodes) => self.select(nodes.into_iter().map(Part::Node).collect()),
            Request::NameNode(node) => {
                editor.windows.naming = Some(Naming::new(Subject::Node(node), session))
            }
            Request::DropIdea(idea) => self.change_settings(|settings| _ = settings.ideas_done.insert(idea)),
            Request::SelectPet(pet) => {
                session.select(pet);
                if let Some(species) = session.world().body(pet).map(|body| body.species) {
                    session.workspace.switch_species(species);
                }
                editor.stage.follow_pet();
            }
            Request::AskWhy(missed) => editor.voice.ask(missed),
            Request::OpenPetWindow(pet) => toggle(&mut editor.windows.pets, pet),
            // Someone who clicks a dial's number wants to change it.
            Request::TogglePin(wire)
                if session.brain().node(wire.node).is_some_and(|it| it.dial_name().is_some()) =>
            {
                self.open_panel(Panel::Dials)
            }
            Request::TogglePin(wire) => editor.windows.toggle_pin(wire),
            Request::AddGraph(graph) => self.add_graph(graph)?,
            Request::CompareWith(name, brain) => {
                let now = session.workspace.document().species[0].clone();
                editor.windows.side_by_side = Some(SideBySide::new(name, Species::new(brain)?, now));
            }
            Request::Follow(item) => session.followed = item,
            Request::ToggleWatch(watch) => toggle(&mut session.watches, watch),
            Request::SearchBack(watch) => {
                self.start_search(|timeline, pet| Search::for_watch(timeline, pet, watch))
            }
            Request::Seek(tick) => self.seek(tick),
            Request::Bookmark(tick, name) => session.workspace.bookmark(tick, name),
            Request::SwitchBranch(branch) => session.workspace.switch_to(branch)?,
            Request::SetGhost(branch) => session.workspace.ghost = branch,
            Request::ReturnToProject => session.workspace.return_to_project()?,
            Request::Tweak(tweak) => {
                self.without_starting(|app| Ok(app.sessions.shown_mut().workspace.tweak(tweak)?))?
            }
            Request::Paint(paint, squares) => {
                self.without_starting(|app| Ok(app.sessions.shown_mut().workspace.paint(paint, squares)?))?
            }
            Request::LetIn(brain, home) => self.without_starting(|app| app.let_in(&brain, home))?,
            Request::KeepPlacements => {
                let was_playing = session.workspace.playback == Playback::Playing;
                session.workspace.keep_loose_placements()?;
                session.workspace.playback =
                    if was_playing { Playback::Playing } else { Playback::WaitingForBrain };
                self.notify(tr!("Your world now starts this way."));
            }
            Request::ForgetPlacements => {
                session.workspace.forget_loose_placements();
                self.notify(tr!("Next time, your world starts the way it did before."));
            }
            Request::SetSpeed(speed) => self.window.player.speed = speed,
            Request::SwitchSpecies(species) => session.workspace.switch_species(species),
            Request::GoTo(page) => self.go_to(page),
            Request::CoverLanguageNames => self.cover_language_names(),
            Request::SetLanguage(language) => self.choose_language(language)?,
            Request::Shelve(expert) => {
                let name = self.keeper.shelve(session.brain().fragment_using(&expert))?;
                self.refresh_lists();
                self.notify(tr!(
                    "\"{name}\" is on your shelf, under Experts on the left.",
                    name = localised(&name)
                ));
            }
            Request::Unshelve(path) => {
                store::remove(&path)?;
                self.refresh_lists();
            }
            Request::Tour(reply) => {
                editor.tour = Tour::Off;
                self.change_settings(|settings| settings.has_answered_tour_offer = true);
                if reply == TourReply::Begin {
                    more.push(FileCommand::Tour);
                }
            }
            Request::Open(request) => {
                let outcome = self.dispatch_open(request);
                self.complain_of(outcome);
            }
            Request::File(request) => {
                let outcome = self.dispatch_file(request);
                self.complain_of(outcome);
            }
            Request::Pets(request) => self.dispatch_in_my_pets(request)?,
            Request::Pupil(request) => self.dispatch_for_pupil(request)?,
            Request::Class(request) => self.dispatch_in_class(request)?,
            Request::Lab(request) => self.dispatch_in_lab(request)?,
            Request::Notify(text) => self.notify(text),
            Request::CloseAnyway => self.close(),
        }
        Ok(())
    }

    fn add_graph(&mut self, graph: Graph) -> Dispatched {
        let mut workbench = Workbench::clone(self.session().workspace.workbench());
        self.editor.graphs.is_folded = false;
        let were_hidden = self.shows_world_alone() && !self.editor.projector.shows_graphs;
        self.editor.projector.shows_graphs = true;
        if workbench.graphs.contains(&graph) && were_hidden {
            return Ok(());
        }
        if workbench.graphs.contains(&graph) {
            return Err(tr!("You have that graph already. It is just above the timeline.").into());
        }
        if workbench.graphs.len() >= Workbench::MOST_GRAPHS {
            let refusal = tr_n!(
                "There is room for {count} graph. Remove one first.",
                "There is room for {count} graphs. Remove one first.",
                count = Workbench::MOST_GRAPHS
            );
            return Err(refusal.into());
        }
        workbench.graphs.push(graph);
        self.edit(workbench.into())
    }

    fn select(&mut self, parts: BTreeSet<Part>) {
        if let Some(canvas) = &mut self.editor.canvas {
            canvas.select(parts);
        }
    }

    pub(super) fn edit(&mut self, edit: ProjectEdit) -> Dispatched {
        let session = self.sessions.shown_mut();
        let before = Arc::clone(session.workspace.species().brain());
        let rule_dials = session.workspace.workbench().rule_dials.len();
        let set_aside =
            match session.workspace.apply(swept(edit.clone(), self.window.palette_items.library())) {
                Ok(set_aside) => set_aside,
                Err(refusal) => {
                    self.show_refused_node(&refusal);
                    return Err(refusal.into());
                }
            };
        self.window.notice.clear();
        if let Some(old) = set_aside {
            self.keeper.set_aside(&session.entry, &Creation::Project(old.clone()));
            self.tell_of_set_aside(&edit, &old);
        }
        if self.session().workspace.workbench().rule_dials.len() > rule_dials {
            self.open_panel(Panel::Dials);
        }
        if let ProjectEdit::Brain { edit, .. } = &edit {
            self.follow_brain_edit(edit, &before);
            self.carry_looks_home(edit)?;
        }
        Ok(())
    }

    /// Nodes show no numbers, so the one that a refusal is about is selected.
    fn show_refused_node(&mut self, refusal: &Refusal) {
        let (Refusal::Limit(limit) | Refusal::Edit(EditError::Limit(limit))) = refusal else { return };
        let Limit::MemoryTicks { expert, node, .. } = limit else { return };
        let (session, node) = (self.session(), NodeId(*node));
        let is_there = session.brain().expert(expert).is_some_and(|it| it.nodes.contains_key(&node));
        let scope = if session.expert_name() == expert {
            Some(session.scope())
        } else {
            session.program().scope_of(expert)
        };
        if let Some(scope) = scope.filter(|_| is_there) {
            self.request(Request::Show(Place::of(session.program(), scope), Some(node)));
        }
    }

    /// A world that is waiting stays so while the learner is still setting it up.
    fn without_starting(&mut self, change: impl FnOnce(&mut Self) -> Dispatched) -> Dispatched {
        let was_waiting = self.session().workspace.playback == Playback::WaitingForBrain;
        let outcome = change(self);
        if was_waiting {
            self.sessions.shown_mut().workspace.playback = Playback::WaitingForBrain;
        }
        outcome
    }

    fn tell_of_set_aside(&mut self, edit: &ProjectEdit, old: &Project) {
        match edit {
            ProjectEdit::Brain { .. } => self.notify(tr!(
                "You changed an earlier brain, so your later changes are set aside. Undo brings them back."
            )),
            ProjectEdit::UseBrain(..) => {
                self.notify(tr!("This is your brain now. Undo brings the other one back."))
            }
            ProjectEdit::World(WorldEdit::Replace(_)) if !built_in::is_world_of(old) => {
                self.notify(tr!("Your pet has moved to this world. To get your old world back, press Undo, or find Earlier versions in the File menu."));
            }
            ProjectEdit::Everything(_) => {
                self.notify(tr!("Your pet and its world have gone back. Undo brings back what you had."))
            }
            ProjectEdit::World(_) | ProjectEdit::Seed(_) | ProjectEdit::Workbench(_) => {}
        }
    }

    fn follow_brain_edit(&mut self, edit: &Edit, before: &Brain) {
        let session = self.sessions.shown_mut();
        if let Edit::RenameExpert { from, to } = edit {
            session.place.rename_root(from, to);
        }
        let after = session.workspace.species().brain();
        if edit.parts().iter().any(|part| matches!(part, Edit::Group(_) | Edit::NewExpert(_))) {
            let made = after.experts.keys().find(|name| !before.experts.contains_key(*name));
            self.editor.windows.naming =
                made.map(|name| Naming::new(Subject::NewExpert(name.clone()), session));
        }
        let is_worded = after.expert(session.expert_name()).is_some_and(|it| !it.wording.phrase.is_empty());
        let senses_another = edit
            .parts()
            .iter()
            .any(|part| matches!(part, Edit::Set(Socket::Port(_, port), _) if port == "what"));
        if after.dials.len() > before.dials.len() {
            self.open_panel(Panel::Dials);
        }
        if is_worded && senses_another {
            self.notify(tr!("Does this expert mean something new now? Click \"Its words\" at the top, to change what it says."));
        }
    }

    pub(super) fn seek(&mut self, tick: Tick) {
        let workspace = &mut self.sessions.shown_mut().workspace;
        workspace.playback = Playback::Paused;
        workspace.seek(tick);
        self.editor.background.search = None;
    }

    pub(super) fn start_search(&mut self, search: impl FnOnce(&Timeline, PetId) -> Search) {
        self.seek(self.session().workspace.timeline().tick());
        let session = self.sessions.shown();
        let timeline = session.workspace.timeline();
        self.editor.background.search = Some((timeline.edition(), search(timeline, session.pet)));
    }

    pub(super) fn open_panel(&mut self, panel: Panel) {
        if !self.settings.shows(panel) {
            self.change_settings(|settings| settings.toggle(panel));
        }
    }
}

/// An edit that removes nodes also removes the ready-made experts that only they used.
fn swept(edit: ProjectEdit, library: &Arc<Brain>) -> ProjectEdit {
    let removes = |part: &&Edit| matches!(part, Edit::Remove(nodes) if !nodes.is_empty());
    match edit {
        ProjectEdit::Brain { expert, edit } if edit.parts().iter().any(removes) => {
            ProjectEdit::Brain { expert, edit: Edit::All(vec![edit, Edit::Sweep(Arc::clone(library))]) }
        }
        other => other,
    }
}
