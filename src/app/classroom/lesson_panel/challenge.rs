//! A lesson's goal or its extra: what is asked, how the tries went, and what a pass has won.

use std::sync::Arc;

use egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use super::card::{card, green, reveal};
use super::{LessonPanel, celebration};
use crate::app::classroom::prizes;
use crate::app::common::pet_sprite::paint_star;
use crate::app::state::mode::Check;
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, Request};
use crate::app::ui::motion;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::brain::Garment;
use crate::language::tr;
use crate::lessons::{Challenge, Level};

impl LessonPanel<'_> {
    fn prize(&self, level: Level) -> Option<Garment> {
        self.open.lesson.listing.as_ref().filter(|_| level == Level::Main).map(|listing| listing.prize)
    }

    pub(super) fn challenge(&mut self, ui: &mut Ui, level: Level, challenge: &Challenge) {
        let is_passed = self.work.passed(level).is_some();
        let check = self.open.check.as_ref().filter(|check| check.level == level);
        // The pet can be played on until it dies, and cheering would then be out of place.
        let win = check.filter(|check| {
            check.trial.has_passed()
                && check.brain.is_wired_like(self.brain)
                && !self.open.session.workspace.is_extinct()
        });
        let tint = if is_passed { green(ui) } else { colours(ui.ctx()).selection };
        let response = card(ui, tint, |ui| {
            match win {
                Some(check) => self.win(ui, check),
                None => self.task(ui, level, challenge, check),
            }
            if is_passed && (level == Level::Main || win.is_some()) {
                ui.horizontal_wrapped(|ui| self.onward(ui, level));
            }
        });
        if level == Level::Main || check.is_some() {
            let stage = check.map(|check| (check.ended_at.map(f64::to_bits), check.trial.is_done()));
            reveal(ui, &response, (level == Level::Main, stage));
        }
    }

    fn task(&mut self, ui: &mut Ui, level: Level, challenge: &Challenge, check: Option<&Check>) {
        let is_passed = self.work.passed(level).is_some();
        self.heading(ui, level, is_passed);
        ui.label(widgets::bold(self.words(&challenge.task)));
        if !is_passed {
            let aims = challenge.goal.aims.iter().map(ToString::to_string);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for aim in aims.chain(self.open.lesson.reuse.map(|reuse| reuse.to_string())) {
                    ui.label(widgets::small(format!("•  {aim}")));
                }
            });
        }
        let label = if level == Level::Main { tr!("Check my brain") } else { tr!("Check the extra") };
        let blue = colours(ui.ctx()).selection;
        let button = Pill::new(label).icon(icons::CHECK).strong(!is_passed).colour(blue).height(32.0);
        self.lead_on(ui, button, ClassRequest::Check(level));
        if let Some(check) = check {
            self.results(ui, check);
        }
    }

    /// With the star and the prize at its right.
    fn heading(&self, ui: &mut Ui, level: Level, is_passed: bool) {
        let words = match (level, is_passed) {
            (Level::Main, false) => tr!("Your goal"),
            (Level::Main, true) => tr!("Your goal: done!"),
            (Level::Extra, false) => tr!("Extra challenge"),
            (Level::Extra, true) => tr!("Extra challenge: done!"),
        };
        let row = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 22.0));
        ui.horizontal(|ui| widgets::heading(ui, words));
        let mut at = row.right_center() - vec2(12.0, 0.0);
        if let Some(prize) = self.prize(level) {
            prizes::paint_badge(ui.painter(), prize, at, 15.0, is_passed);
            let badge = Rect::from_center_size(at, Vec2::splat(30.0));
            ui.interact(badge, ui.id().with("prize"), Sense::hover()).on_hover_text(prizes::title(prize));
            at.x -= 31.0;
        }
        paint_star(ui.painter(), at, 12.0, is_passed);
        if !is_passed {
            let (font, ink) = (fonts::plain(12.5), colours(ui.ctx()).faint_ink);
            ui.painter().text(
                at - vec2(16.0, 0.0),
                Align2::RIGHT_CENTER,
                tr!("before the star and prize that can be won" => "Win"),
                font,
                ink,
            );
        }
    }

    fn results(&mut self, ui: &mut Ui, check: &Check) {
        if !check.brain.is_wired_like(self.brain) {
            ui.label(widgets::small(tr!("You have changed the brain. Check it again when you are ready.")));
            return;
        }
        self.tries(ui, check);
        let miss = check.trial.first_failure().and_then(|outcome| Some((outcome.seed, outcome.miss()?)));
        let words = match (miss, check.trial.lack()) {
            _ if !check.trial.is_done() => tr!("Trying it…").to_owned(),
            (Some((seed, (aim, score))), _) => {
                let outcome = aim.outcome_in_words(score);
                tr!(
                    "the outcome is a clause, such as: your pets died out" =>
                    "Not yet. In try {seed}, {outcome}. Watch it in the world.",
                    seed,
                    outcome,
                )
            }
            (None, Some(lack)) => tr!("That works! One thing is left: {task}.", task = lack),
            (None, None) => tr!("Every try passed.").to_owned(),
        };
        widgets::speak(ui.label(words));
    }

    fn tries(&mut self, ui: &mut Ui, check: &Check) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for outcome in check.trial.outcomes() {
                let (icon, colour, label) = match (outcome.miss(), outcome.seed) {
                    (None, seed) => {
                        (icons::CHECK, green(ui), tr!("Try {seed}: passed. Click to watch it.", seed))
                    }
                    (Some(_), seed) => (
                        icons::X,
                        colours(ui.ctx()).problem,
                        tr!("Try {seed}: not yet. Click to watch it.", seed),
                    ),
                };
                let button = Pill::round(icon, &label).strong(true).colour(colour).height(24.0);
                self.ask(ui, button, ClassRequest::Replay(outcome.seed));
            }
        });
    }

    fn win(&mut self, ui: &mut Ui, check: &Check) {
        let (prize, now) = (self.prize(check.level), ui.input(|input| input.time));
        let age =
            if motion::is_reduced(ui.ctx()) { f64::INFINITY } else { now - check.ended_at.unwrap_or(now) };
        celebration::show(ui, self.brain, prize, age as f32);
        widgets::speak(ui.label(widgets::bold(tr!("It worked every time. Well done!"))));
        ui.label(match prize {
            Some(prize) => {
                tr!("You won a star, and something to wear: {prize}.", prize = prizes::title(prize))
            }
            None => tr!("You won a star.").to_owned(),
        });
        self.tries(ui, check);
    }

    fn onward(&mut self, ui: &mut Ui, level: Level) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let outfit = self.brain.outfit;
        let unworn = self.prize(level).filter(|prize| !outfit.has(*prize));
        if let Some(prize) = unworn {
            let button = Pill::new(tr!("a prize to wear" => "Put it on"))
                .strong(true)
                .colour(colours(ui.ctx()).lit)
                .height(32.0);
            self.ask(ui, button, ClassRequest::Wear(outfit.with(prize)));
        }
        let (label, request) = match self.next {
            Some(next) => (tr!("Next lesson"), ClassRequest::Open(Arc::clone(next)).into()),
            None => (tr!("the path of lessons" => "See the path"), Request::GoTo(Page::Lessons)),
        };
        self.lead_on(
            ui,
            Pill::new(label).icon(icons::ARROW_RIGHT).strong(true).colour(green(ui)).height(32.0),
            request,
        );
    }
}
