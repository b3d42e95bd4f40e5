//! The questions that filing asks, and what each answer does.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};

use egui::{Context, Id, Key, Modal, TextEdit, Ui, WidgetInfo, WidgetType};

use super::{DialogGoal, Export, Filing, Intent, Outcome};
use crate::app::platform;
use crate::app::shell::documents::world_export;
use crate::app::ui::widgets::Pill;
use crate::files::Opening;
use crate::files::recovery::Recovery;
use crate::sim::{Habitat, Species};
use crate::workspace::Workspace;

/// A reason to check before saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveWarning {
    Exists,
    ChangedOnDisk,
    DropsComments,
}

pub(super) enum Question {
    Unsaved(Species, Outcome),
    UnsavedWorld(Box<Habitat>, Outcome),
    /// About to quit, with work that is no part of the document.
    Loose {
        name: String,
        text: String,
    },
    /// Waiting for the system's dialog or, without one, for a typed path.
    Choosing {
        goal: DialogGoal,
        answer: Option<Receiver<Vec<PathBuf>>>,
        typed: String,
    },
    Sure {
        warning: SaveWarning,
        later: Vec<SaveWarning>,
        path: PathBuf,
        goal: DialogGoal,
    },
    Recover(Recovery, Box<Opening>),
    Trouble(String),
}

/// The first button is what Enter means, and the last is what Escape means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    First,
    Middle,
    Last,
}

impl Question {
    pub fn recover((recovery, work): (Recovery, Opening)) -> Self {
        Self::Recover(recovery, Box::new(work))
    }

    /// The title, the text, and the labels of the buttons.
    fn words(&self) -> (String, String, [Option<&'static str>; 3]) {
        let (title, text, buttons): (String, &str, _) = match self {
            Self::Unsaved(species, _) => (
                format!("Save \"{}\" first?", species.brain().name),
                "It has changes that are not saved.",
                [Some("Save"), Some("Don't save"), Some("Cancel")],
            ),
            Self::UnsavedWorld(world, _) => (
                format!("Save the world \"{}\" first?", world.plan.name),
                "Its rules, its goal or its name have changes that are not saved.",
                [Some("Save"), Some("Don't save"), Some("Cancel")],
            ),
            Self::Loose { name, .. } => (
                format!("Save \"{name}\" first?"),
                "It is not in a file yet.",
                [Some("Save"), Some("Don't save"), Some("Cancel")],
            ),
            Self::Choosing { answer: Some(_), .. } => (
                "Choose a file in the other window".to_owned(),
                "",
                [None, (!platform::IS_BROWSER).then_some("Type a path instead"), Some("Cancel")],
            ),
            Self::Choosing { goal: DialogGoal::OpenMany(_), .. } => {
                ("Type the path of the folder".to_owned(), "", [Some("Open"), None, Some("Cancel")])
            }
            Self::Choosing { goal: DialogGoal::Open(_), .. } => {
                ("Type the path of the file".to_owned(), "", [Some("Open"), None, Some("Cancel")])
            }
            Self::Choosing { .. } => {
                ("Type where to save it".to_owned(), "", [Some("Save"), None, Some("Cancel")])
            }
            Self::Sure { warning, path, .. } => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let (title, text, go_on) = match warning {
                    SaveWarning::Exists => {
                        (format!("{name} is already there"), "Saving will replace it.", "Replace it")
                    }
                    SaveWarning::ChangedOnDisk => (
                        format!("{name} has changed"),
                        "Something else has saved it since you opened it.",
                        "Replace it",
                    ),
                    SaveWarning::DropsComments => (
                        "Some comments will be lost".to_owned(),
                        "Only the comments at the top of the file are kept.",
                        "Save anyway",
                    ),
                };
                (title, text, [Some("Save as…"), Some(go_on), Some("Cancel")])
            }
            Self::Recover(_, work) => (
                format!("Bring back \"{}\"?", work.brain.name),
                "Petworld closed before it was saved, but your work is safe.",
                [Some("Bring it back"), Some("Throw it away"), Some("Later")],
            ),
            Self::Trouble(trouble) => ("That did not work".to_owned(), trouble, [None, None, Some("OK")]),
        };
        (title, text.to_owned(), buttons)
    }

    fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let (title, text, buttons) = self.words();
        ui.set_width(420.0);
        ui.spacing_mut().item_spacing.y = 12.0;
        ui.heading(title);
        if !text.is_empty() {
            ui.label(text);
        }
        let mut is_typing = false;
        if let Self::Choosing { answer: None, typed, .. } = self {
            let field = ui.add(TextEdit::singleline(typed).desired_width(f32::INFINITY));
            field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, "Path"));
            is_typing = field.has_focus();
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
        }
        let offered = [Answer::First, Answer::Middle, Answer::Last]
            .into_iter()
            .zip(buttons)
            .filter_map(|(answer, label)| Some((answer, label?)));
        let row = ui.horizontal(|ui| {
            offered.fold(None, |clicked, (answer, label)| {
                ui.add(Pill::new(label).strong(answer == Answer::First).height(32.0))
                    .clicked()
                    .then_some(answer)
                    .or(clicked)
            })
        });
        let is_pressed = |key: Key| ui.input(|input| input.key_pressed(key));
        let by_enter =
            (is_pressed(Key::Enter) && !is_typing && buttons[0].is_some()).then_some(Answer::First);
        row.inner.or(by_enter).or(is_pressed(Key::Escape).then_some(Answer::Last))
    }
}

impl Filing {
    /// Shows a question. Unless it is answered, it is put back to be shown again.
    pub(super) fn ask(&mut self, ctx: &Context, mut question: Question, workspace: &Workspace) {
        if let Question::Choosing { answer: Some(answer), .. } = &question {
            match (answer.try_recv(), question) {
                (Ok(paths), Question::Choosing { goal: DialogGoal::OpenMany(intent), .. })
                    if !paths.is_empty() =>
                {
                    return self.leave(intent(paths), workspace);
                }
                (Ok(mut paths), Question::Choosing { goal, .. }) => {
                    return paths.pop().map_or((), |path| self.take_path(path, true, goal, workspace));
                }
                (Err(TryRecvError::Empty), waiting) => question = waiting,
                _ => return,
            }
        }
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(20);
        let Some(answer) =
            Modal::new(Id::new("question")).frame(frame).show(ctx, |ui| question.show(ui)).inner
        else {
            self.question = Some(question);
            return;
        };
        ctx.request_repaint();
        match (question, answer) {
            (_, Answer::Last) | (Question::Trouble(_), _) => self.recovered = None,
            (Question::Unsaved(species, outcome), Answer::First) => {
                self.save_species(ctx, species, workspace, Some(outcome))
            }
            (Question::Unsaved(species, outcome), Answer::Middle) => {
                self.waived.push(species);
                self.go_on_to(outcome, workspace);
            }
            (Question::UnsavedWorld(world, outcome), Answer::First) => {
                let (name, text) = world_export(Habitat::clone(&world));
                let goal = DialogGoal::Export(Export::ron(text, Some(*world)), Some(outcome));
                self.ask_for_path(ctx, goal, &self.fresh_path(&name));
            }
            (Question::UnsavedWorld(world, outcome), Answer::Middle) => {
                self.ledger.note_safe(&world.plan);
                self.go_on_to(outcome, workspace);
            }
            (Question::Loose { name, text }, Answer::First) => {
                let goal = DialogGoal::Export(Export::ron(text, None), Some(Outcome::Quit));
                self.ask_for_path(ctx, goal, &self.fresh_path(&name));
            }
            (Question::Loose { .. }, Answer::Middle) => self.go_on_to(Outcome::Quit, workspace),
            (Question::Choosing { goal, typed, .. }, Answer::First) => {
                self.take_path(typed.trim().trim_matches('"').into(), false, goal, workspace)
            }
            (Question::Choosing { goal, typed, .. }, Answer::Middle) => {
                self.question = Some(Question::Choosing { goal, answer: None, typed })
            }
            (Question::Sure { path, goal, .. }, Answer::First) => self.ask_for_path(ctx, goal, &path),
            (Question::Sure { later, path, goal, .. }, Answer::Middle) => {
                self.save_to(path, later, workspace, goal)
            }
            (Question::Recover(recovery, work), Answer::First) => {
                self.leave(Intent::Visit(work), workspace);
                self.recovered = Some(recovery);
            }
            (Question::Recover(recovery, _), Answer::Middle) => {
                recovery.forget();
                self.question = self.autosave.abandoned().map(Question::recover);
            }
        }
    }

    fn take_path(&mut self, path: PathBuf, is_from_dialog: bool, goal: DialogGoal, workspace: &Workspace) {
        match goal {
            _ if path.file_name().is_none() => {
                self.complain("That path has no file name. Add one, such as pip.ron.")
            }
            DialogGoal::OpenMany(intent) => self.leave(intent(vec![path]), workspace),
            DialogGoal::Open(intent) => self.leave(intent(path), workspace),
            DialogGoal::Save(..) | DialogGoal::Export(..) => {
                self.save_chosen(path, is_from_dialog, workspace, goal)
            }
        }
    }
}
