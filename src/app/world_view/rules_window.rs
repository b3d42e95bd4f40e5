//! The world's rules, to be changed at any tick.

use egui::{Context, Grid, Id, Label, RichText, Ui, vec2};

use crate::app::common::goal_form;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, TextField};
use crate::language::{localised, tr};
use crate::sim::{RuleDial, Workbench};
use crate::workspace::WorldEdit;
use crate::world::{Clash, Rule, RuleGroup, Scenery, WorldPlan};

/// Returns whether the window stays open.
pub fn show(ctx: &Context, session: &Session, requests: &mut Requests) -> bool {
    let (revision, first_at) =
        (session.workspace.now().revision(), ctx.content_rect().center_top() + vec2(-400.0, 56.0));
    widgets::floating(ctx, Id::new("rules"), tr!("Rules of the world"), first_at, 470.0, |ui| {
        let WorldPlan { name, goal, scenery, .. } = &*revision.world;
        name_row(ui, &localised(name), *scenery, requests);
        widgets::heading(ui, tr!("The goal, which the report card and the lab score"));
        requests.typed(goal_form::show(ui, tr!("Goal"), goal, revision).map(WorldEdit::SetGoal));
        ui.separator();
        let group = tabs(ui);
        let is_here = |rule: &Rule| rule.group() == group && rule.applies_to(session.world().rules().land);
        for (heading, lays_out) in
            [(tr!("From this tick on"), false), (tr!("These start the world again"), true)]
        {
            let rules = Rule::ALL.iter().copied().filter(is_here).filter(|rule| rule.lays_out() == lays_out);
            let rules: Vec<Rule> = rules.collect();
            if lays_out && revision.world.map.is_some() && group == RuleGroup::Start {
                ui.label(widgets::small(tr!("This world's map gives all that is there at the start.")));
            } else if !(rules.is_empty() || (lays_out && revision.world.map.is_some())) {
                widgets::heading(ui, heading);
                grid(ui, lays_out, &rules, session, requests);
            }
        }
        for clash in revision.clashes() {
            ui.add(
                Label::new(RichText::new(clash_in_words(clash)).size(13.0).color(colours(ctx).problem))
                    .wrap(),
            );
        }
    })
}

/// With the rules called by their titles, as they are here.
fn clash_in_words(clash: Clash) -> String {
    match clash {
        Clash::OldBeforeGrown => tr!("Pets here die of old age before they can have a baby. Give them a longer life, or a shorter wait.").into(),
        Clash::StartsFull => tr!("This world starts full, so no new pet can come until some die. Raise Most pets, or start with fewer.").into(),
        Clash::NoMate => tr!("A baby needs two parents here, and each kind starts with one pet. Add pets, or set Parents to 1.").into(),
        Clash::BabiesStarve => tr!("Hunger rises so fast here that a baby starves as it is born. Lower Hunger per tick.").into(),
        Clash::NoGrass(rule) => tr!("No grass grows here, so \"{rule}\" does nothing. Add some grass.", rule = rule.title()),
        Clash::NoBirths(rule) => tr!("Nothing is born here, so \"{rule}\" does nothing. Set Parents to 1.", rule = rule.title()),
        Clash::GrassNeverFeeds => tr!("A tuft of grass takes off no more hunger than eating it brings on. Make a tuft a bigger meal.").into(),
    }
}

/// Returns the group that is open.
fn tabs(ui: &mut Ui) -> RuleGroup {
    let id = Id::new("group of rules");
    let open: usize = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let open = widgets::switch(ui, &RuleGroup::ALL.map(RuleGroup::title), open).unwrap_or(open);
    ui.data_mut(|data| data.insert_temp(id, open));
    RuleGroup::ALL[open]
}

fn grid(ui: &mut Ui, lays_out: bool, rules: &[Rule], session: &Session, requests: &mut Requests) {
    Grid::new(("rules", lays_out)).min_col_width(56.0).show(ui, |ui| {
        for pair in rules.chunks(2) {
            for rule in pair {
                field(ui, *rule, session, requests);
            }
            ui.end_row();
        }
    });
}

fn name_row(ui: &mut Ui, name: &str, scenery: Scenery, requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.label(tr!("noun" => "Name"));
        let typed =
            TextField::new("world's name", tr!("World's name"), name, fonts::bold(14.0)).show(ui, 200.0);
        requests.typed(typed.map(WorldEdit::Rename));
        ui.label(tr!("before a kind of scenery" => "Looks like"));
        widgets::menu(&ui.button(scenery.title())).show(|ui| {
            for other in Scenery::ALL {
                if ui.selectable_label(other == scenery, other.title()).clicked() {
                    requests.push(WorldEdit::SetScenery(other));
                }
            }
        });
    });
}

fn field(ui: &mut Ui, rule: Rule, session: &Session, requests: &mut Requests) {
    let (name, value) = (rule.title(), session.world().rules().get(rule));
    ui.horizontal(|ui| {
        // So that the columns line up from one heading to the next.
        ui.set_min_width(164.0);
        ui.label(name).on_hover_text(rule.help());
    });
    if rule.is_a_switch() {
        let mut is_on = value > 0.0;
        let switch = ui.checkbox(&mut is_on, "");
        switch.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Checkbox, true, is_on, name));
        if switch.changed() {
            requests.push(WorldEdit::SetRule(rule, is_on.into()));
        }
        return;
    }
    // Dragging one that restarts the world would leave a branch behind on every frame.
    let speed = if rule.lays_out() { 0.0 } else { (value / 100.0).max(0.005) };
    let (field, typed) = widgets::number_field(ui, name, value, |it| it.range(rule.range()).speed(speed));
    let workbench = session.workspace.workbench();
    if !rule.lays_out() && workbench.rule_dials.iter().all(|dial| dial.rule != rule) {
        widgets::context_menu(&field).show(|ui| {
            if ui.button(tr!("Make it a dial")).clicked() {
                let mut workbench = Workbench::clone(workbench);
                workbench.rule_dials.push(RuleDial::around(rule, value));
                requests.push(workbench);
            }
        });
    }
    requests.typed(
        typed.map(|value| WorldEdit::SetRule(rule, if rule.is_whole() { value.round() } else { value })),
    );
}
