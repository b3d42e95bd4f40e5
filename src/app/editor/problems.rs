//! The list of problems and hints.

use egui::{RichText, ScrollArea, Ui};

use crate::app::state::command::Command;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::compile::Problem;
use crate::language::{localised, tr, tr_n};
use crate::workspace::quick_fix_for;

pub fn show_list(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    const MOST_LISTED: usize = 50;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if session.problems.is_empty() {
            ui.label(widgets::small(tr!("No problems, and no tips.")));
        }
        for problem in session.problems.iter().take(MOST_LISTED) { show_one(ui, problem, session, requests); }
        if session.problems.len() > MOST_LISTED {
            ui.label(widgets::small(tr_n!("problems and tips" => "And {count} more.", "And {count} more.", count = session.problems.len() - MOST_LISTED)));
        }
    });
}

pub fn show_one(ui: &mut Ui, problem: &Problem, session: &Session, requests: &mut Requests) {
    let (brain, colours) = (session.brain(), colours(ui.ctx()));
    let (icon, colour) = if problem.fault.is_hint() {
        (icons::LIGHTBULB, colours.hint)
    } else {
        (icons::WARNING, colours.problem)
    };
    let answer = if problem.expert == brain.top { tr!("Pet does") } else { tr!("The answer") };
    let title = problem.node.and_then(|id| brain.node(id)).map_or(answer.to_owned(), |node| node.name());
    let place = tr!("{node} in {expert}:", node = title, expert = localised(&problem.expert));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(RichText::new(icon).font(fonts::solid_icon(15.0)).color(colour));
        if ui.link(widgets::bold(place).color(colours.selection)).clicked() {
            requests.push(Request::Show(session.place_of(&problem.expert), problem.node));
        }
        ui.label(problem.to_string());
        if let Some(mend) = quick_fix_for(brain, problem)
            && ui.add(Pill::new(&mend.label).icon(icons::WRENCH).height(24.0)).clicked()
        {
            requests.push(mend.edit);
        }
    });
}

/// A button that counts them, if there are any.
pub fn show_count(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let colours = colours(ui.ctx());
    let hints = session.problems.iter().filter(|problem| problem.fault.is_hint()).count();
    let (label, icon, colour) = match (session.problems.len() - hints, hints) {
        (0, 0) => return,
        (0, _) => (tr_n!("{count} tip", "{count} tips", count = hints), icons::LIGHTBULB, colours.hint),
        (problems, _) => {
            (tr_n!("{count} problem", "{count} problems", count = problems), icons::WARNING, colours.problem)
        }
    };
    if ui.add(Pill::new(&label).icon(icon).colour(colour)).clicked() {
        requests.push(Command::Toggle(Panel::Problems));
    }
}
