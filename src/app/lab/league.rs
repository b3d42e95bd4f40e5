//! A tournament: its set-up, its league table, and each brain's matches.

use egui::{Align, DragValue, Grid, Layout, ScrollArea, Sense, Ui, vec2};
use serde_json::json;

use super::task::{Task, export_button};
use super::title;
use crate::app::common::measure_menu::scoring_title;
use crate::app::common::pet_colours::tell_apart;
use crate::app::state::command::FileCommand;
use crate::app::state::file_request::FileRequest;
use crate::app::state::request::{LabRequest, Requests};
use crate::app::state::viewing::Viewing;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::brain::Brain;
use crate::files::table::Table;
use crate::lab::{
    Format, LeftOut, Parallelism, Row, RunResult, Standing, Tournament, TournamentConfig, Unit,
};
use crate::language::{localised, tr, tr_n};
use crate::sim::Revision;

use crate::world::Scoring;

pub(super) struct League {
    pub task: Task<Tournament>,
    format: Format,
    seeds: u64,
    pets: u32,
    /// The brain whose matches are listed. Without one, the leader.
    chosen: Option<String>,
    shows_figures: bool,
}

impl Default for League {
    fn default() -> Self {
        let format = Format::Together;
        Self {
            task: Task::default(),
            format,
            seeds: format.usual_seeds(),
            pets: TournamentConfig::USUAL_PETS,
            chosen: None,
            shows_figures: false,
        }
    }
}

impl League {
    pub fn form(&mut self, ui: &mut Ui, document: &Revision) {
        super::section(ui, tr!("games in a tournament" => "Matches"));
        if let Some(index) =
            widgets::switch(ui, &[tr!("All together"), tr!("In pairs")], self.format as usize)
        {
            self.format = [Format::Together, Format::Pairs][index];
            self.seeds = self.format.usual_seeds();
        }
        ui.horizontal_wrapped(|ui| {
            widgets::number(ui, tr!("How many seeds"), DragValue::new(&mut self.seeds).range(1..=200));
            ui.label(tr!("after a number" => "seeds"));
            if document.world.map.is_none() {
                widgets::number(ui, tr!("Pets for each brain"), DragValue::new(&mut self.pets).range(1..=20));
                ui.label(tr!("after a number" => "pets each"));
            }
        });
    }

    pub fn controls(&mut self, ui: &mut Ui, brains: usize, requests: &mut Requests) {
        let lack = (brains < 2).then_some(tr!("Choose at least two brains."));
        self.task.controls(ui, tr!("Start the tournament"), lack, requests);
    }

    pub fn start(&mut self, mut brains: Vec<Brain>, scoring: &Scoring, document: &Revision) {
        tell_apart(&mut brains);
        let config = TournamentConfig {
            world: document.habitat(),
            format: self.format,
            pets: self.pets,
            seeds: 1..self.seeds + 1,
            scoring: scoring.clone(),
        };
        self.task.begin(Tournament::new(brains, config, Parallelism::all_cores()));
        self.chosen = None;
    }

    pub fn results(&mut self, ui: &mut Ui, unread: &[LeftOut], requests: &mut Requests) {
        let invitation =
            tr!("Press Start the tournament. To enter more brains or hand-ins, press From files.");
        let Some(tournament) = self.task.or_invite(ui, invitation) else { return };
        let league = tournament.league();
        let left_out = || unread.iter().chain(&tournament.left_out);
        ui.horizontal(|ui| {
            let played = tournament.matches().len();
            title(ui, &tr!("{world} league", world = localised(&tournament.config().world.plan.name)));
            ui.label(widgets::small(tr_n!(
                "After {count} match. Click a name for its matches.",
                "After {count} matches. Click a name for its matches.",
                count = played
            )));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                export_button(
                    ui,
                    (&tournament.config().scoring, &tournament.entrants()[0]),
                    &Row::headings(0),
                    tournament.rows(),
                    requests,
                );
                if ui.add(Pill::new(tr!("Save the league…")).icon(icons::TROPHY)).clicked() {
                    let table = league_table(&league, left_out());
                    requests.push(FileRequest::SaveTable("league".to_owned(), table));
                }
            });
        });
        let (scoring, unit) = (&tournament.config().scoring, tournament.unit());
        let greatest = league.iter().filter_map(|it| it.score.mean).fold(f64::MIN_POSITIVE, f64::max);
        let full_bar = if unit == Unit::Percent { 100.0 } else { greatest };
        ui.horizontal(|ui| {
            let figures =
                Pill::new(tr!("Show the figures")).icon(icons::MATH_OPERATIONS).strong(self.shows_figures);
            self.shows_figures ^=
                ui.add(figures.height(24.0)).on_hover_text(tr!("The 95% interval of each score")).clicked();
            let title = scoring_title(scoring, &tournament.entrants()[0]);
            ui.add(egui::Label::new(widgets::bold(tr!("Ranked by: {measure}", measure = title))).truncate());
        });
        let chosen = self.chosen.as_ref().or(league.first().map(|it| &it.name)).cloned().unwrap_or_default();
        let list = egui::Panel::right("matches")
            .frame(egui::Frame::NONE.inner_margin(egui::Margin { left: 12, ..Default::default() }));
        let is_roomy = ui.available_width() >= 900.0;
        let (list_width, bar_width) = if is_roomy { (310.0, 150.0) } else { (240.0, 30.0) };
        list.exact_size(list_width)
            .resizable(false)
            .show(ui, |ui| matches(ui, tournament, &chosen, requests));
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            for LeftOut { name, why } in left_out() {
                ui.add(
                    egui::Label::new(
                        egui::RichText::new(tr!("Left out {name}: {why}", name = localised(name), why))
                            .color(colours(ui.ctx()).problem),
                    )
                    .wrap(),
                );
            }
            Grid::new("league").striped(true).spacing([12.0, 6.0]).min_col_width(24.0).show(ui, |ui| {
                for heading in [
                    "",
                    tr!("Brain"),
                    tr!("Score"),
                    "",
                    tr!("heading of a column of matches" => "Won"),
                    tr!("heading of a column of matches" => "Drawn"),
                    tr!("heading of a column of matches" => "Lost"),
                ] {
                    widgets::heading(ui, heading);
                }
                for standing in &league {
                    ui.end_row();
                    let fraction = (standing.score.mean.unwrap_or(0.0) / full_bar) as f32;
                    let score =
                        if self.shows_figures { standing.score.to_string() } else { standing.score.brief() };
                    if line(ui, standing, score, (bar_width, fraction), standing.name == chosen) {
                        self.chosen = Some(standing.name.clone());
                    }
                }
            });
            for caveat in league.iter().flat_map(Standing::caveats) {
                ui.add(egui::Label::new(widgets::small(caveat).color(colours(ui.ctx()).hint)).wrap());
            }
        });
    }
}

fn league_table<'a>(league: &[Standing], left_out: impl Iterator<Item = &'a LeftOut>) -> Table {
    let played = league.iter().map(|Standing { rank, name, score, won, drawn, lost, .. }| {
        json!({
            "rank": rank, "name": name, "score": score.mean, "margin": score.margin,
            "won": won, "drawn": drawn, "lost": lost, "low": score.low, "high": score.high,
        })
    });
    let absent = left_out.map(|LeftOut { name, why }| json!({"name": name, "left out": why}));
    let headings = ["rank", "name", "score", "margin", "won", "drawn", "lost", "left out", "low", "high"];
    Table::of(&headings, played.chain(absent))
}

/// Returns whether its name was clicked.
fn line(
    ui: &mut Ui,
    standing: &Standing,
    score: String,
    (bar_width, fraction): (f32, f32),
    is_chosen: bool,
) -> bool {
    ui.label(widgets::bold(standing.rank.to_string()));
    let is_clicked = ui
        .selectable_label(
            is_chosen,
            widgets::one_line(ui.ctx(), &localised(&standing.name), fonts::bold(14.0), 170.0),
        )
        .clicked();
    let (bar, _) = ui.allocate_exact_size(vec2(bar_width, 10.0), Sense::hover());
    widgets::paint_bar(ui.painter(), bar, fraction, colours(ui.ctx()).series(2));
    ui.label(score);
    for count in [standing.won, standing.drawn, standing.lost] {
        ui.label(count.to_string());
    }
    is_clicked
}

fn matches(ui: &mut Ui, tournament: &Tournament, name: &str, requests: &mut Requests) {
    let played: Vec<(&RunResult, usize)> = tournament.matches_of(name).collect();
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    widgets::heading(ui, &tr!("The matches of {name}", name = localised(name)));
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, 28.0, played.len(), |ui, rows| {
        for (number, (outcome, place)) in played.iter().enumerate().take(rows.end).skip(rows.start) {
            let written = |place: usize| {
                outcome.results[place].score.map_or("–".to_owned(), |it| tournament.unit().write(it))
            };
            let (seed, score) = (outcome.case.seed, written(*place));
            let watching = || LabRequest::Watch(Viewing::from_the_start(&outcome.case, *place));
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                if ui
                    .add(Pill::round(icons::PLAY, &tr!("Watch match {number}", number = number + 1)))
                    .clicked()
                {
                    requests.push(watching());
                }
                if ui
                    .add(Pill::round(icons::LINK, &tr!("Share match {number}", number = number + 1)))
                    .clicked()
                {
                    requests.push(watching());
                    requests.push(FileCommand::Share);
                }
                ui.label(match outcome.results.as_slice() {
                    [_, _] => {
                        let (other, other_score) =
                            (localised(&outcome.results[1 - place].report.name), written(1 - place));
                        tr!(
                            "Seed {seed}: {score} to {other_score} against {other}",
                            seed,
                            score,
                            other_score,
                            other
                        )
                    }
                    all => tr_n!(
                        "Seed {seed}: {score}, among {count} brain",
                        "Seed {seed}: {score}, among {count} brains",
                        count = all.len(),
                        seed,
                        score
                    ),
                });
            });
        }
    });
}
