//! The one line of advice under the brain: what is wrong, or else what to try next.

use egui::{Align, Align2, Layout, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};

use super::canvas::Scene;
use crate::app::state::command::FileCommand;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::idea::Idea;
use crate::app::state::page::Page;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::compile::{Fault, Problem};
use crate::language::{localised, tr};
use crate::workspace::WorldEdit;
use crate::workspace::quick_fix_for;
use crate::world::{Base, Rule, Rules};

pub struct Advice {
    words: String,
    button: Option<(String, Request)>,
    dismissal: Option<Request>,
}

/// A brain that is only half built is not nagged about.
fn is_pressing(problem: &Problem) -> bool {
    !problem.fault.is_hint()
        || matches!(
            problem.fault,
            Fault::NeverFires { .. }
                | Fault::KeepsLosing { .. }
                | Fault::NeverPossible { .. }
                | Fault::SmellsOnlyHere { .. }
                | Fault::NeverMarked { .. }
                | Fault::Lacks(_)
        )
}

impl Advice {
    pub fn of(scene: &Scene) -> Option<Self> {
        let (session, idea) = (scene.session, scene.idea);
        // A lesson's world and body are its question, so it offers no way round them.
        let is_fair = |problem: &&Problem| !(scene.is_lesson && matches!(problem.fault, Fault::Lacks(_)));
        let problems = || session.problems.iter().filter(is_fair);
        let trouble = problems().find(|it| it.expert == session.expert_name() && is_pressing(it));
        // What the world or the body lacks can be mended from anywhere.
        trouble
            .or_else(|| problems().find(|it| matches!(it.fault, Fault::Lacks(_))))
            .map(|problem| Self::on_problem(session, problem))
            .or_else(|| Self::on_inner_problem(session))
            .or(idea.map(Self::on_idea))
    }

    fn on_problem(session: &Session, problem: &Problem) -> Self {
        let fix = quick_fix_for(session.brain(), problem);
        let button = fix.map(|fix| (fix.label, fix.edit.into()));
        Self { words: problem.to_string(), button, dismissal: None }
    }

    fn on_inner_problem(session: &Session) -> Option<Self> {
        let problem = session.problems.iter().find(|it| matches!(it.fault, Fault::NeverPossible { .. }))?;
        let look = Request::Show(session.place_of(&problem.expert), problem.node);
        Some(Self {
            words: tr!("Something inside \"{expert}\" can never work.", expert = localised(&problem.expert)),
            button: Some((tr!("Show me").to_owned(), look)),
            dismissal: None,
        })
    }

    fn on_idea(idea: Idea) -> Self {
        let button: Option<(&str, Request)> = match idea {
            Idea::OwnPet => Some((tr!("New pet"), FileCommand::New.into())),
            Idea::Newcomers => {
                Some((tr!("Let them in"), WorldEdit::SetRule(Rule::Newcomers, Rules::WOODS.newcomers).into()))
            }
            Idea::Room => Some((tr!("Go to the Field"), OpenRequest::World(Base::Field.name()).into())),
            Idea::Hunter => Some((tr!("New kind of pet"), OpenRequest::NewSpecies.into())),
            Idea::Lessons => Some((tr!("Show the lessons"), Request::GoTo(Page::Lessons))),
            _ => None,
        };
        Self {
            words: idea.words().to_owned(),
            button: button.map(|(label, request)| (label.to_owned(), request)),
            dismissal: Some(Request::DropIdea(idea)),
        }
    }

    pub fn show(self, ui: &mut Ui, requests: &mut Requests) {
        const HEIGHT: f32 = 34.0;
        const ICON_ROOM: f32 = 32.0;
        const BUTTON_HEIGHT: f32 = 26.0;
        let (ctx, colours) = (ui.ctx().clone(), colours(ui.ctx()));
        let label_width =
            |label: &str| widgets::one_line(&ctx, label, fonts::plain(13.5), 300.0).size().x + 26.0;
        let buttons = 8.0
            + self.button.as_ref().map_or(0.0, |(label, _)| label_width(label))
            + self.dismissal.as_ref().map_or(0.0, |_| BUTTON_HEIGHT + 4.0);
        let room = (ui.available_width() - ICON_ROOM - buttons - 6.0).max(60.0);
        let words = widgets::few_lines(&ctx, &self.words, fonts::plain(13.0), room, 2);
        let is_cut = words.elided;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ICON_ROOM + words.size().x + 6.0 + buttons, HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &self.words));
        if is_cut {
            response.on_hover_text(&self.words);
        }
        ui.painter().rect_filled(rect, HEIGHT / 2.0, colours.canvas.lerp_to_gamma(colours.group(None), 0.75));
        ui.painter().text(
            rect.left_center() + vec2(18.0, 0.0),
            Align2::CENTER_CENTER,
            icons::LIGHTBULB,
            fonts::solid_icon(16.0),
            colours.ink,
        );
        widgets::paint_line(
            ui.painter(),
            rect.left_center() + vec2(ICON_ROOM, 0.0),
            Align2::LEFT_CENTER,
            words,
            colours.ink,
        );
        let ui = &mut ui.new_child(
            UiBuilder::new().max_rect(rect.shrink(4.0)).layout(Layout::right_to_left(Align::Center)),
        );
        ui.spacing_mut().item_spacing.x = 4.0;
        if let Some(request) = self.dismissal
            && ui.add(Pill::round(icons::X, tr!("No more of this idea")).height(BUTTON_HEIGHT)).clicked()
        {
            requests.push(request);
        }
        if let Some((label, request)) = self.button
            && ui.add(Pill::new(&label).strong(true).height(BUTTON_HEIGHT)).clicked()
        {
            requests.push(request);
        }
    }
}
