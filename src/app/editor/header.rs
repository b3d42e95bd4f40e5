//! The strip above the open expert: where you are, what it is for, and which view of it you have.

use std::sync::Arc;

use egui::{Align, Frame, Label, Layout, Margin, RichText, Sense, Ui, UiBuilder, vec2};

use crate::app::common::command_button::command_button;
use crate::app::common::reasons;
use crate::app::state::command::Command;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::{Panel, Settings};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill, TextField};
use crate::app::ui::{fonts, icons};
use crate::brain::{Cue, Edit};
use crate::compile::ScopeId;
use crate::language::{localised, tr, tr_n};
use crate::workspace::{Place, ProjectEdit};

pub fn show(ui: &mut Ui, session: &Session, settings: &Settings, requests: &mut Requests) {
    let frame = Frame::NONE.fill(colours(ui.ctx()).canvas).inner_margin(Margin {
        left: 12,
        right: 12,
        top: 6,
        bottom: 0,
    });
    egui::Panel::top("expert's header")
        .frame(frame)
        .show_separator_line(false)
        .show(ui, |ui| contents(ui, session, settings, requests));
}

fn contents(ui: &mut Ui, session: &Session, settings: &Settings, requests: &mut Requests) {
    let name = session.expert_name();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            if ui
                .add(
                    Pill::round(icons::TREE_STRUCTURE, tr!("button: shows the brain map" => "Map"))
                        .strong(settings.shows(Panel::Map)),
                )
                .clicked()
            {
                requests.push(Command::Toggle(Panel::Map));
            }
            if widgets::switch(ui, &[tr!("Wires"), tr!("Sentences")], settings.shows_sentences.into())
                == Some((!settings.shows_sentences).into())
            {
                requests.push(Command::ToggleSentences);
            }
            if session.scope() != ScopeId::TOP {
                uses_menu(ui, session, requests);
                super::wording_form::button(ui, session, requests);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| breadcrumbs(ui, session, requests));
        });
    });
    if let Some(item) = session.followed {
        return reasons::story(ui, session, item, requests);
    }
    if session.workspace.shows_another_brain() {
        return earlier_brain(ui, session, requests);
    }
    let note = localised(session.brain().expert(name).map_or("", |expert| &expert.note));
    ui.visuals_mut().override_text_color = Some(colours(ui.ctx()).faint_ink);
    let prompt = if session.scope() == ScopeId::TOP {
        tr!("Say what this pet is like")
    } else {
        tr!("Say what this expert is for")
    };
    let field = TextField::new(("note", name), prompt, &note, fonts::plain(13.0));
    requests.typed_edit(name, field.show(ui, ui.available_width()).map(Edit::Describe));
}

/// As tall as the description whose place it takes, so that the canvas does not jump during a seek.
fn earlier_brain(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    const HEIGHT: f32 = 22.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    ui.painter().rect_filled(rect.expand2(vec2(4.0, 3.0)), 14.0, colours(ui.ctx()).lit_wash);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 4.0;
    if ui.add(Pill::new(tr!("Use this brain")).height(HEIGHT)).clicked() {
        let workspace = &session.workspace;
        requests.push(ProjectEdit::UseBrain(workspace.edited(), Arc::clone(workspace.species().brain())));
    }
    if ui.add(Pill::new(tr!("Back to my latest")).strong(true).height(HEIGHT)).clicked() {
        requests.push(Request::ReturnToProject);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add_space(6.0);
        ui.add(Label::new(RichText::new(tr!("This is not your latest brain.")).size(13.0)).truncate());
    });
}

fn breadcrumbs(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let most_shown: usize = if ui.available_width() < 400.0 { 1 } else { 3 };
    let (program, name) = (session.program(), session.expert_name());
    if session.scope() == ScopeId::TOP {
        let title = RichText::new(tr!("{pet}'s brain", pet = localised(&session.brain().name)))
            .font(fonts::bold(16.5));
        ui.add_space(5.0);
        ui.add(Label::new(title).truncate());
        return;
    }
    let mut trail = session.place.trail(program);
    if trail[0] != ScopeId::TOP {
        trail.insert(0, ScopeId::TOP);
    }
    trail.pop();
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 5.0;
    for (index, scope) in
        trail.iter().enumerate().filter(|(index, _)| *index == 0 || index + most_shown > trail.len())
    {
        let expert = localised(&program.scope(*scope).expert);
        let text = widgets::one_line(ui.ctx(), &expert, fonts::plain(15.0), 110.0);
        let response = ui.add(egui::Button::new(text).frame_when_inactive(false));
        if widgets::labelled(response, &tr!("Back to {expert}", expert)).clicked() {
            requests.push(Request::Show(Place::of(program, *scope), None));
        }
        ui.label(RichText::new(if index == 0 && trail.len() > most_shown { "› … ›" } else { "›" }).weak());
    }
    let title = localised(name);
    let field = TextField::new(("expert", name), tr!("Expert's name"), &title, fonts::bold(15.5));
    let typed = field.show(ui, ui.available_width().max(80.0));
    requests.typed_edit(name, typed.map(|to| Edit::RenameExpert { from: name.to_owned(), to }));
}

fn uses_menu(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (brain, program, name) = (session.brain(), session.program(), session.expert_name());
    let uses = brain.use_count(name);
    let label = if uses == 0 {
        tr!("of an expert" => "Not used").to_owned()
    } else {
        tr_n!("of an expert" => "{count} use", "{count} uses", count = uses)
    };
    let response = ui
        .add(Pill::new(&label).icon(icons::CARET_DOWN))
        .on_hover_text(tr!("A change here reaches every use of this expert."));
    widgets::menu(&response).show(|ui| {
        let user = program.scope(session.scope()).user.map(|slot| program.op(slot)).filter(|_| uses > 1);
        if let (true, Some(user)) =
            (ui.add_enabled(user.is_some(), egui::Button::new(tr!("Make my own copy"))).clicked(), user)
        {
            requests.edit(&program.scope(user.scope).expert, Edit::OwnCopy(user.node));
        }
        command_button(ui, Command::PinExpert, true, requests);
        if ui.button(tr!("Put on my shelf")).clicked() {
            requests.push(Request::Shelve(name.to_owned()));
        }
        ui.menu_button(tr!("Mood while in charge"), |ui| {
            for cue in [None].into_iter().chain(Cue::ALL.map(Some)) {
                if ui
                    .selectable_label(
                        brain.expert(name).is_some_and(|it| it.cue == cue),
                        cue.map_or(tr!("no mood" => "none"), Cue::label),
                    )
                    .clicked()
                {
                    requests.edit(name, Edit::SetCue(cue));
                }
            }
        });
    });
}
