//! The world's rules, to be changed at any tick.

use egui::{Context, Grid, Id, Ui, vec2};

use crate::app::common::goal_form;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::fonts;
use crate::app::ui::widgets::{self, TextField};
use crate::workspace::WorldEdit;
use crate::world::{Rule, WorldPlan};

/// Returns whether the window stays open.
pub fn show(ctx: &Context, session: &Session, requests: &mut Requests) -> bool {
    let (world, has_map) = (session.world(), session.workspace.now().revision().world.map.is_some());
    widgets::floating(
        ctx,
        Id::new("rules"),
        "Rules of the world",
        ctx.content_rect().center_top() + vec2(-350.0, 56.0),
        420.0,
        |ui| {
            let WorldPlan { name, goal, .. } = &*session.workspace.now().revision().world;
            name_row(ui, name, requests);
            widgets::heading(ui, "The goal, which the report card and the lab score");
            requests.typed(
                goal_form::show(ui, "Goal", goal, session.workspace.now().revision()).map(WorldEdit::SetGoal),
            );
            for (heading, lays_out) in [("From this tick on", false), ("These start the world again", true)] {
                let rules: Vec<Rule> = Rule::ALL
                    .iter()
                    .copied()
                    .filter(|rule| rule.applies_to(world.rules().land))
                    .filter(|rule| rule.lays_out() == lays_out && !(lays_out && has_map))
                    .collect();
                if !rules.is_empty() {
                    widgets::heading(ui, heading);
                }
                Grid::new(heading).min_col_width(56.0).show(ui, |ui| {
                    for pair in rules.chunks(2) {
                        pair.iter().for_each(|rule| field(ui, *rule, world.rules().get(*rule), requests));
                        ui.end_row();
                    }
                });
            }
        },
    )
}

fn name_row(ui: &mut Ui, name: &str, requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.label("Name");
        let typed = TextField::new("world's name", "World's name", name, fonts::bold(14.0)).show(ui, 200.0);
        requests.typed(typed.map(WorldEdit::Rename));
    });
}

fn field(ui: &mut Ui, rule: Rule, value: f64, requests: &mut Requests) {
    let name = rule.title();
    ui.horizontal(|ui| {
        // So that the columns line up from one heading to the next.
        ui.set_min_width(140.0);
        ui.label(name).on_hover_text(rule.help());
    });
    // Dragging one that restarts the world would leave a branch behind on every frame.
    let speed = if rule.lays_out() { 0.0 } else { (value / 100.0).max(0.005) };
    let (_, typed) = widgets::number_field(ui, name, value, |it| it.range(rule.range()).speed(speed));
    requests.typed(
        typed.map(|value| WorldEdit::SetRule(rule, if rule.is_whole() { value.round() } else { value })),
    );
}
