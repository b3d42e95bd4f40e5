//! Waits for the system's file dialog or, without one, for a typed path.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};

use egui::{Context, Ui};

use super::dialog::{Showing, button};
use crate::app::platform::{self, Dialogs, Purpose};
use crate::app::state::file_request::{DialogGoal, FileRequest};
use crate::app::state::request::Requests;
use crate::app::ui::widgets;
use crate::files::store;
use crate::language::tr;

pub struct PathDialog {
    goal: DialogGoal,
    answer: Option<Receiver<Vec<PathBuf>>>,
    typed: String,
}

impl PathDialog {
    pub fn new(ctx: &Context, dialogs: &mut dyn Dialogs, goal: DialogGoal, suggestion: &Path) -> Self {
        let purpose = match goal {
            DialogGoal::Open | DialogGoal::AddSpecies => Purpose::Open,
            DialogGoal::OpenClass | DialogGoal::AddEntrants => Purpose::OpenMany,
            DialogGoal::Save | DialogGoal::Export(_) => Purpose::Save,
        };
        Self { goal, answer: dialogs.ask(ctx, purpose, suggestion), typed: suggestion.display().to_string() }
    }

    /// A browser has no dialog for saving, so this asks for the name alone.
    pub fn for_download(name: String) -> Self {
        Self { goal: DialogGoal::Save, answer: None, typed: name }
    }

    /// Looks for the system's answer. It is done before showing, so that a quick one makes no flicker.
    pub fn poll(&self, requests: &mut Requests) -> Showing {
        match self.answer.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return Showing::Open,
            Some(Ok(paths)) if !paths.is_empty() => {
                requests.push(FileRequest::Chosen { goal: self.goal.clone(), paths, is_typed: false });
            }
            Some(_) => {}
        }
        Showing::Closed
    }

    pub(super) fn show(&mut self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        if self.answer.is_some() {
            widgets::as_heading(ui.heading(tr!("Choose a file in the other window")));
            let row = ui.horizontal(|ui| {
                if !platform::IS_BROWSER && ui.add(button(tr!("Type a path instead"))).clicked() {
                    self.answer = None;
                }
                ui.add(button(tr!("Cancel"))).clicked()
            });
            return Showing::unless(row.inner);
        }
        let (title, label) = match self.goal {
            DialogGoal::Open | DialogGoal::AddSpecies => {
                (tr!("Type the path of the file"), tr!("button" => "Open"))
            }
            DialogGoal::OpenClass | DialogGoal::AddEntrants => {
                (tr!("Type the path of the folder"), tr!("button" => "Open"))
            }
            _ if platform::IS_BROWSER => (tr!("Give the file a name"), tr!("Save")),
            DialogGoal::Save | DialogGoal::Export(_) => (tr!("Type where to save it"), tr!("Save")),
        };
        widgets::as_heading(ui.heading(title));
        let prompt = if platform::IS_BROWSER { tr!("File name") } else { tr!("of a file" => "Path") };
        let (field, is_entered) = widgets::entry_box(ui, &mut self.typed, prompt, f32::INFINITY);
        widgets::focus_if_idle(&field);
        let row = ui.horizontal(|ui| {
            (ui.add(button(label).strong(true)).clicked(), ui.add(button(tr!("Cancel"))).clicked())
        });
        let (is_chosen, is_cancelled) = (row.inner.0 || is_entered, row.inner.1);
        if is_chosen {
            let typed = self.typed.trim().trim_matches('"');
            let paths =
                vec![if platform::IS_BROWSER { store::safe_file_stem(typed).into() } else { typed.into() }];
            requests.push(FileRequest::Chosen { goal: self.goal.clone(), paths, is_typed: true });
        }
        Showing::unless(is_chosen || is_cancelled)
    }
}
