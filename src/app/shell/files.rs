//! Carries out the File menu's commands, and writes files after asking about whatever that puts at risk.

use std::path::{Path, PathBuf};

use egui::Color32;

use super::{App, Dispatched};
use crate::app::common::pet_colours::{PET_COLOURS, pet_colour, stored_colour};
use crate::app::editor::canvas::saving_brain;
use crate::app::editor::tour::Tour;
use crate::app::platform;
use crate::app::projects::PathDialog;
use crate::app::projects::dialog::{Dialog, Question};
use crate::app::projects::pupils::NameDialog;
use crate::app::projects::share::{ShareDialog, Shared};
use crate::app::projects::versions::VersionList;
use crate::app::state::command::FileCommand;
use crate::app::state::file_request::{DialogGoal, Export, FileRequest, OpenRequest};
use crate::app::state::page::Page;
use crate::app::world_view::stage::printing::saving_world;
use crate::brain::{Brain, UNNAMED, unused_name};
use crate::files::{
    BrainFile, Contents, WorldFile, WorldName, built_in, load_entrants, pupil_file, recording_file, store,
};
use crate::keeping::{FileLink, SavePlan, SaveWarning};
use crate::language::{localised, tr};
use crate::lessons::{Creation, Pupil};
use crate::sim::{Project, Species};
use crate::world::Base;

impl App {
    pub(super) fn run_file_command(&mut self, command: FileCommand) -> Dispatched {
        let workspace = &self.sessions.shown().workspace;
        match command {
            FileCommand::Save
            | FileCommand::SaveAs
            | FileCommand::Share
            | FileCommand::HandIn
            | FileCommand::ExportWorld
            | FileCommand::MakeLesson
                if self.sessions.shows_project() && self.session().has_undecided_placements() =>
            {
                let question = Question::new(
                    tr!("Put your changes to the world in too?"),
                    tr!("You changed the world while it ran. Those changes are not part of your pet yet."),
                )
                .answer(tr!("Yes, keep it for good"), FileRequest::WithLoosePlacements(command))
                .answer(tr!("No, leave it out"), FileRequest::WithoutLoosePlacements(command))
                .or_just(tr!("Cancel"));
                self.ask(Dialog::Question(question));
            }
            FileCommand::New | FileCommand::Tour => {
                self.keep_now();
                let brain = self.new_pet();
                self.begin(Project::new(brain, built_in::world(Base::Garden)?, Project::USUAL_SEED))?;
                if command == FileCommand::Tour {
                    self.editor.tour = Tour::On;
                    self.change_settings(|settings| settings.shows_sentences = false);
                }
            }
            FileCommand::MyPets => self.go_to(Page::MyPets),
            FileCommand::Open => self.choose(DialogGoal::Open),
            FileCommand::AddSpecies => self.choose(DialogGoal::AddSpecies),
            FileCommand::OpenClass => self.choose(DialogGoal::OpenClass),
            FileCommand::OpenLink => self.ask(Dialog::OpenLink(String::new())),
            FileCommand::Versions => {
                self.put_away();
                self.editor.versions = Some(VersionList::read(&self.keeper, &self.session().entry));
            }
            // A browser's file is a download, so there is never one to go back to.
            FileCommand::Save => match self.session().entry.file().filter(|_| !platform::IS_BROWSER) {
                Some(link) if link.path.parent().is_some_and(Path::is_dir) => {
                    self.write(DialogGoal::Save, link.path.clone(), Vec::new())?
                }
                _ => self.choose(DialogGoal::Save),
            },
            FileCommand::SaveAs if platform::IS_BROWSER => {
                self.ask(Dialog::Path(PathDialog::for_download(store::safe_file_stem(&localised(
                    &workspace.brain().name,
                )))));
            }
            FileCommand::SaveAs => self.choose(DialogGoal::Save),
            FileCommand::ExportBrain => {
                let document = workspace.document();
                let brain =
                    document.species.get(workspace.edited().0).map_or(workspace.brain(), Species::brain);
                let file = BrainFile::new(Brain::clone(brain), WorldName::nearest_to(&document.world), "");
                let name = tr!("suggested name of a file" => "{pet} brain", pet = localised(&brain.name));
                self.export(name, file.formatted());
            }
            FileCommand::ExportWorld => {
                let world = workspace.document().habitat();
                let name =
                    tr!("suggested name of a file" => "{world} world", world = localised(&world.plan.name));
                self.export(name, WorldFile::from(world).formatted());
            }
            FileCommand::ExportRecording if workspace.project().rivals().next().is_some() => {
                return Err(tr!(
                    "A match has no recording. Save it to a file, and it will play the same way again."
                )
                .into());
            }
            FileCommand::ExportRecording => {
                let text = recording_file::write(workspace.timeline())?;
                let pet = localised(&workspace.brain().name);
                self.export(tr!("suggested name of a file" => "{pet} recording", pet), text);
            }
            FileCommand::PrintBrain => self.request(saving_brain(&self.ctx, self.session())),
            FileCommand::PrintWorld => self.request(saving_world(&self.ctx, self.session())?),
            FileCommand::Share => self.share(Shared::Creation(Creation::Project(workspace.project()))),
            FileCommand::HandIn | FileCommand::HandInByLink if self.keeper.pupil().name.is_empty() => {
                self.ask(Dialog::Name(NameDialog::new(&self.keeper, Some(command.into()))));
            }
            FileCommand::HandIn => {
                self.hand_in(tr!("It has your name and all your work. Now give that file to your teacher."))
            }
            FileCommand::HandInByLink => self.hand_in_by_link(),
            FileCommand::MakeLesson => self.make_lesson(),
            FileCommand::Quit if self.may_close() => self.close(),
            FileCommand::Quit => {}
        }
        Ok(())
    }

    /// With a name and a colour of its own, so that its card can be told from the pupil's others.
    fn new_pet(&self) -> Brain {
        let entries = self.keeper.entries(self.keeper.owner());
        let pets = entries.iter().filter(|it| !it.is_binned).filter_map(|it| it.creation()?.project());
        let brains: Vec<&Brain> = pets.map(|pet| &**pet.brain()).collect();
        let uses = |colour: Color32| brains.iter().filter(|it| pet_colour(it) == colour).count();
        let rarest = PET_COLOURS.iter().map(|(_, colour)| *colour).min_by_key(|colour| uses(*colour));
        Brain {
            colour: rarest.filter(|it| *it != PET_COLOURS[0].1).map(stored_colour),
            ..Brain::empty(&unused_name(UNNAMED, brains.iter().map(|it| it.name.as_str())))
        }
    }

    pub(super) fn dispatch_file(&mut self, request: FileRequest) -> Dispatched {
        match request {
            FileRequest::Choose(goal) => self.choose(goal),
            FileRequest::Chosen { goal, paths, is_typed } => self.take_paths(goal, paths, is_typed)?,
            FileRequest::Write { goal, path, waived } => self.write(goal, path, waived)?,
            FileRequest::WithLoosePlacements(then) => {
                self.sessions.project.workspace.keep_loose_placements()?;
                self.run_file_command(then)?;
            }
            FileRequest::WithoutLoosePlacements(then) => {
                let session = &mut self.sessions.project;
                session.declined_loose = session.workspace.loose_placements().collect();
                self.run_file_command(then)?;
            }
            FileRequest::SaveTable(name, table) => {
                self.choose(DialogGoal::Export(Export::new(
                    name,
                    "csv",
                    table.csv(self.settings.csv_dialect())?,
                )));
            }
            FileRequest::SetDecimalComma(is_comma) => {
                self.change_settings(|settings| settings.decimal_comma = Some(is_comma))
            }
            FileRequest::BackUp => self.hand_in(tr!(
                "It has all your work. Open it here, or on another computer, to get that back."
            )),
            FileRequest::RememberSite(site) => {
                if platform::own_address().as_ref() != Some(&site) || !self.settings.site.is_empty() {
                    self.change_settings(|settings| settings.site = site);
                }
            }
        }
        Ok(())
    }

    pub(super) fn share(&mut self, shared: Shared) {
        let site =
            Some(self.settings.site.clone()).filter(|site| !site.is_empty()).or_else(platform::own_address);
        self.ask(Dialog::Share(ShareDialog::new(shared, site)));
    }

    /// With none, it tells the learner so.
    fn work_to_hand_in(&mut self) -> Option<Pupil> {
        // Another window of this pupil's may have marked its own project as the one that is open.
        self.autosave.is_bookmark_stale = true;
        self.keep_now();
        let pupil = self.keeper.hand_in();
        if pupil.work.is_empty() && pupil.backups.is_empty() {
            self.notify(tr!("There is nothing to hand in yet. Try a lesson, or build a brain."));
            return None;
        }
        Some(pupil)
    }

    fn hand_in_by_link(&mut self) {
        let Some(pupil) = self.work_to_hand_in() else { return };
        // A link must stay short, so it leaves out all that only a backup needs.
        self.share(Shared::HandIn(Box::new(Pupil { backups: Vec::new(), shelf: Vec::new(), ..pupil })));
    }

    fn hand_in(&mut self, afterword: &str) {
        let Some(pupil) = self.work_to_hand_in() else { return };
        let name = match pupil.name.as_str() {
            "" => tr!("suggested name of a file" => "my pets").to_owned(),
            name => tr!("suggested name of a file" => "{name} {code} hand-in", name, code = pupil.id.tag()),
        };
        let export = Export::ron(name, pupil_file::write(&pupil));
        self.choose(DialogGoal::Export(Export { afterword: Some(afterword.to_owned()), ..export }));
    }

    fn export(&mut self, name: String, text: String) {
        self.choose(DialogGoal::Export(Export::ron(name, text)));
    }

    pub(super) fn choose(&mut self, goal: DialogGoal) {
        let name = match &goal {
            DialogGoal::Export(export) => export.name.as_str().into(),
            _ => localised(&self.session().workspace.brain().name),
        };
        let own_file = self.session().entry.file().filter(|_| !platform::IS_BROWSER);
        let beside =
            own_file.and_then(|link| link.path.parent()).filter(|it| it.is_dir()).map(Path::to_owned);
        let folder = beside.or_else(platform::documents_folder).unwrap_or_default();
        let suggestion =
            folder.join(store::safe_file_stem(&name)).with_extension(goal.ending().unwrap_or("ron"));
        let dialog = PathDialog::new(&self.ctx, self.window.file_dialogs.as_mut(), goal, &suggestion);
        self.ask(Dialog::Path(dialog));
    }

    fn take_paths(&mut self, goal: DialogGoal, paths: Vec<PathBuf>, is_typed: bool) -> Dispatched {
        let first = paths.first().filter(|path| path.file_name().is_some()).cloned();
        let path = first.ok_or(tr!("That path has no file name. Add one, such as pip.ron."))?;
        match goal {
            DialogGoal::Open => self.dispatch_open(OpenRequest::Files(paths))?,
            DialogGoal::OpenClass => self.open_class(paths),
            DialogGoal::AddEntrants => self.add_entrants(load_entrants(paths)),
            DialogGoal::AddSpecies => {
                let name = store::file_name(&path);
                self.add_species(Contents::read(&name, &store::read(&path)?)?.into_brain(&name)?.brain)?;
            }
            DialogGoal::Save | DialogGoal::Export(_) => {
                let ending = goal.ending().unwrap_or_default();
                let has_ending = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
                let path = if has_ending { path } else { path.with_added_extension(ending) };
                let was_asked = has_ending && !is_typed;
                let waived = if was_asked { vec![SaveWarning::Exists] } else { Vec::new() };
                self.write(goal, std::path::absolute(&path).unwrap_or(path), waived)?;
            }
        }
        Ok(())
    }

    fn write(&mut self, goal: DialogGoal, path: PathBuf, waived: Vec<SaveWarning>) -> Dispatched {
        self.keep_now();
        let session = self.sessions.shown();
        let own_file = session.entry.file();
        let (bytes, mut warnings, link) = match &goal {
            DialogGoal::Export(export) => (export.bytes.to_vec(), Vec::new(), None),
            _ => {
                let plan = SavePlan::new(&session.workspace.project(), own_file, &path);
                (plan.bytes, plan.warnings, Some(plan.link))
            }
        };
        if store::exists(&path) && (link.is_none() || own_file.is_none_or(|own| own.path != path)) {
            warnings.push(SaveWarning::Exists);
        }
        if let Some(warning) = warnings.into_iter().find(|it| !waived.contains(it) && !platform::IS_BROWSER) {
            self.ask(Dialog::Question(question_about(warning, goal, path, waived)));
            return Ok(());
        }
        store::write(&path, &bytes)?;
        let file = store::file_name(&path);
        let words = match &link {
            Some(_) if session.workspace.shows_another_brain() => {
                tr!("Saved {file}. It has your latest brain, not the one on the screen.", file)
            }
            None if let DialogGoal::Export(Export { afterword: Some(afterword), .. }) = &goal => {
                format!("{} {afterword}", tr!("Saved {file}.", file))
            }
            Some(link)
                if !link.is_brain_file()
                    && own_file.is_some_and(|own| own.is_brain_file() && own.path == path) =>
            {
                tr!("Saved {file}. It now holds the world as well as the brain.", file)
            }
            Some(link) if link.is_brain_file() && !built_in::is_world_of(&session.workspace.project()) => {
                tr!("Saved {file}, with only the brain. To save the world too, press Share.", file)
            }
            _ => tr!("Saved {file}.", file),
        };
        // A browser does not ask where a file goes, so the learner has to be told.
        let place = platform::IS_BROWSER.then(|| tr!("It is in your downloads."));
        self.notify([words.as_str()].into_iter().chain(place).collect::<Vec<&str>>().join(" "));
        if let Some(link) = link {
            self.note_file(link);
        }
        Ok(())
    }

    /// Makes this the file that Save writes to.
    pub(super) fn note_file(&mut self, link: FileLink) {
        if !platform::IS_BROWSER {
            self.change_settings(|settings| settings.note_recent(&link.path));
        }
        let kept = self.keeper.link_file(&mut self.sessions.shown_mut().entry, link);
        self.tell_if_copied(kept);
    }
}

fn question_about(
    warning: SaveWarning,
    goal: DialogGoal,
    path: PathBuf,
    mut waived: Vec<SaveWarning>,
) -> Question {
    let file = store::file_name(&path);
    let (title, text, go_on) = match warning {
        SaveWarning::Exists => (
            tr!("{file} is already there", file),
            tr!("Saving will replace it."),
            tr!("a file" => "Replace it"),
        ),
        SaveWarning::ChangedOnDisk => (
            tr!("{file} has changed", file),
            tr!("Something else has saved it since you opened it."),
            tr!("a file" => "Replace it"),
        ),
        SaveWarning::DropsComments => (
            tr!("Some comments will be lost").to_owned(),
            tr!("Only the comments at the top of the file are kept."),
            tr!("Save anyway"),
        ),
    };
    waived.push(warning);
    Question::new(title, text)
        .answer(tr!("Choose another name…"), FileRequest::Choose(goal.clone()))
        .answer(go_on, FileRequest::Write { goal, path, waived })
        .or_just(tr!("Cancel"))
}
