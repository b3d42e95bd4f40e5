//! A job of the lab, as the window keeps it: not begun, under way, done or failed.

use std::time::Duration;

use egui::{Context, Sense, Ui, vec2};

use crate::app::common::measure_menu::scoring_title;
use crate::app::state::background::slice;
use crate::app::state::file_request::FileRequest;
use crate::app::state::request::{LabRequest, Requests};
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::files::table::Table;
use crate::lab::{Job, LabError, Parallelism, Row};
use crate::language::{Language, tr, tr_n};
use crate::sim::Species;
use crate::world::Scoring;

/// The window's share of the work, and how soon it should look again.
pub(super) fn pace(ctx: &Context, own_share: Duration) -> impl FnMut() -> bool + use<> {
    let has_threads = Parallelism::all_cores() != Parallelism::Caller;
    ctx.request_repaint_after(Duration::from_millis(if has_threads { 40 } else { 0 }));
    slice(if has_threads { Duration::from_micros(100) } else { own_share })
}

pub(super) struct Task<J> {
    pub job: Option<J>,
    trouble: Option<LabError>,
}

impl<J> Default for Task<J> {
    fn default() -> Self {
        Self { job: None, trouble: None }
    }
}

impl<J: Job> Task<J> {
    /// If the new job cannot start, the last one's results stay.
    pub fn begin(&mut self, job: Result<J, LabError>) {
        self.trouble = job.as_ref().err().cloned();
        if let Ok(job) = job {
            self.job = Some(job);
        }
    }

    fn running(&mut self) -> Option<&mut J> {
        self.job.as_mut().filter(|job| !job.is_done() && self.trouble.is_none())
    }

    pub fn work(&mut self, ctx: &Context) {
        if let Some(Err(error)) =
            self.running().map(|job| job.work(&mut pace(ctx, Duration::from_millis(25))))
        {
            self.trouble = Some(error);
        }
    }

    /// The button that starts it or, while it runs, a bar and the button that stops it. `lack` says what
    /// it cannot start without.
    pub fn controls(&mut self, ui: &mut Ui, label: &str, lack: Option<&str>, requests: &mut Requests) {
        if let Some(trouble) = &self.trouble {
            widgets::speak(ui.colored_label(colours(ui.ctx()).problem, trouble.to_string()));
        }
        let Some((done, all)) = self.running().map(|job| job.progress()) else {
            if let Some(lack) = lack {
                ui.label(widgets::small(lack));
            }
            let button =
                ui.add_enabled(lack.is_none(), Pill::new(label).icon(icons::PLAY).strong(true).height(32.0));
            if button.clicked() {
                requests.push(LabRequest::Start);
            }
            return;
        };
        ui.horizontal(|ui| {
            if ui
                .add(
                    Pill::new(tr!("button: stops a job of the lab" => "Stop")).icon(icons::STOP).height(32.0),
                )
                .clicked()
            {
                requests.push(LabRequest::Stop);
            }
            progress_bar(ui, (done, all), 10.0);
        });
    }

    /// The job, or else words that say how to get one.
    pub fn or_invite(&self, ui: &mut Ui, words: &str) -> Option<&J> {
        if self.job.is_none() {
            ui.centered_and_justified(|ui| ui.label(widgets::small(words).size(15.0)));
        }
        self.job.as_ref()
    }
}

pub(super) fn progress_bar(ui: &mut Ui, (done, all): (u64, u64), height: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    widgets::paint_bar(ui.painter(), rect, done as f32 / all.max(1) as f32, colours(ui.ctx()).selection);
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::WidgetType::ProgressIndicator,
            true,
            tr_n!("{done} of {all} run", "{done} of {all} runs", all, done),
        )
    });
}

/// The file is named after what the scores are of, since their column is only called `score`.
pub(super) fn export_button<'a>(
    ui: &mut Ui,
    (scoring, species): (&Scoring, &Species),
    headings: &[&str],
    rows: impl Iterator<Item = Row<'a>>,
    requests: &mut Requests,
) {
    let button = ui.add(Pill::new(tr!("Export as CSV…")).icon(icons::TABLE));
    if button.on_hover_text(tr!("For a spreadsheet, with a row for each brain in each run")).clicked() {
        let saving = || FileRequest::SaveTable(scoring_title(scoring, species), Table::of(headings, rows));
        requests.push(Language::ENGLISH.during(saving));
    }
}
