//! Keeps the name and looks of the learner's pet the same in its project and in a lesson that it plays.

use super::{App, Dispatched};
use crate::app::common::pet_colours::{pet_colour, stored_colour};
use crate::app::state::session::Session;
use crate::brain::{Edit, Outfit};
use crate::keeping::Keeper;
use crate::lessons::Creation;
use crate::workspace::{ProjectEdit, Refusal, Workspace};
use crate::world::SpeciesId;

/// Edits the session's first species, whichever is on the canvas.
fn edit_first_species(session: &mut Session, keeper: &mut Keeper, edit: Edit) -> Result<(), Refusal> {
    let workspace = &mut session.workspace;
    let (edited, expert) = (workspace.edited(), workspace.brain().top.clone());
    workspace.switch_species(SpeciesId(0));
    let applied = workspace.apply(ProjectEdit::Brain { expert, edit });
    workspace.switch_species(edited);
    workspace.end_gesture();
    session.refresh();
    if let Some(old) = applied? {
        keeper.set_aside(&session.entry, &Creation::Project(old));
    }
    Ok(())
}

impl App {
    pub(super) fn wear(&mut self, outfit: Outfit) -> Dispatched {
        let edit = Edit::SetOutfit(outfit);
        edit_first_species(self.sessions.shown_mut(), &mut self.keeper, edit.clone())?;
        self.change_waiting_pet(edit)
    }

    /// Called after each edit to a brain on the screen.
    pub(super) fn carry_looks_home(&mut self, edit: &Edit) -> Dispatched {
        let is_looks = matches!(
            edit,
            Edit::RenameBrain(_) | Edit::Recolour(_) | Edit::SetFigure(_) | Edit::SetOutfit(_)
        );
        if is_looks && self.session().workspace.edited() == SpeciesId(0) {
            self.change_waiting_pet(edit.clone())?;
        }
        Ok(())
    }

    /// Undoes or redoes, and carries home whatever that does to the pet's name and looks.
    pub(super) fn keeping_looks_alike(
        &mut self,
        step: fn(&mut Workspace) -> Result<(), Refusal>,
    ) -> Dispatched {
        let looks = |app: &Self| {
            let pet = app.session().workspace.document().species[0].brain();
            [
                Edit::RenameBrain(pet.name.clone()),
                Edit::Recolour(stored_colour(pet_colour(pet))),
                Edit::SetFigure(pet.figure),
                Edit::SetOutfit(pet.outfit),
            ]
        };
        let before = looks(self);
        step(&mut self.sessions.shown_mut().workspace)?;
        // A notice that still said "press Undo" would invite one press too many.
        self.window.notice.clear();
        looks(self)
            .into_iter()
            .filter(|edit| !before.contains(edit))
            .try_for_each(|edit| self.change_waiting_pet(edit))
    }

    /// The project is not on the screen during a lesson, so nothing else would keep it.
    fn change_waiting_pet(&mut self, edit: Edit) -> Dispatched {
        if self.sessions.lesson().is_some_and(|open| open.lesson.is_for_own_pet()) {
            let session = &mut self.sessions.project;
            edit_first_species(session, &mut self.keeper, edit)?;
            session.kept = session.workspace.project();
            let kept = self.keeper.keep(&mut session.entry, &Creation::Project(session.kept.clone()));
            self.tell_if_copied(kept);
        }
        Ok(())
    }
}
