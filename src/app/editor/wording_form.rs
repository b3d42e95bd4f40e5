//! Where a learner gives an expert its words and its picture.

use egui::{Popup, PopupCloseBehavior, Ui, vec2};

use super::pictures::icon_of;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::widgets::{self, Pill, TextField};
use crate::app::ui::{fonts, icons};
use crate::brain::{Edit, Wording};
use crate::language::{Message, localised, msg, tr};
use crate::nodes::Picture;
use crate::text::squeeze;
use crate::value::Shape;

const WIDTH: f32 = 330.0;

/// A heading, an example, and the part of the wording that is typed under it.
type Question = (Message, Message, fn(&mut Wording) -> &mut String);

const FOR_A_YES_NO: [Question; 2] = [
    (msg!("When it says yes"), msg!("Like: I'm sleepy"), |wording| &mut wording.phrase),
    (msg!("When it says no"), msg!("Like: I'm wide awake"), |wording| &mut wording.opposite),
];
const FOR_ADVICE: [Question; 2] = [
    (msg!("In a rule, it reads"), msg!("Like: do a dance"), |wording| &mut wording.phrase),
    (msg!("Your pet says"), msg!("Like: I'm dancing"), |wording| &mut wording.voice),
];

pub fn button(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let label = tr!("of an expert" => "Its words");
    let has_room = ui.available_width() > 330.0;
    let icon = icons::CHAT_TEARDROP_TEXT;
    let button = ui.add(if has_room { Pill::new(label).icon(icon) } else { Pill::round(icon, label) });
    Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .width(WIDTH)
        .show(|ui| form(ui, session, requests));
}

fn form(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (name, program) = (session.expert_name(), session.program());
    let Some(expert) = session.brain().expert(name) else { return };
    let wording = &expert.wording;
    // A blank is stored by its input's name, and is read and typed by that name's translation.
    let blanks: Vec<[String; 2]> = expert
        .inputs()
        .into_iter()
        .map(|input| [input, &localised(input)].map(|it| format!("{{{it}}}")))
        .collect();
    let gives = program.scope(session.scope()).answer.and_then(|slot| program.wire_type(slot).shape());
    ui.set_width(WIDTH);
    for (heading, example, part) in if gives == Some(Shape::YesNo) { FOR_A_YES_NO } else { FOR_ADVICE } {
        let mut changed = wording.clone();
        let text = localised(part(&mut changed)).into_owned();
        let text = blanks.iter().fold(text, |text, [stored, seen]| text.replace(stored, seen));
        widgets::heading(ui, heading.text());
        let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 26.0), egui::Sense::hover());
        ui.painter().rect_filled(rect, 5.0, ui.visuals().extreme_bg_color);
        let typed =
            TextField::new((heading, name), example.text(), &text, fonts::plain(14.0)).show_in(ui, rect);
        requests.typed_edit(
            name,
            typed.map(|text| {
                *part(&mut changed) =
                    blanks.iter().fold(squeeze(&text), |text, [stored, seen]| text.replace(seen, stored));
                Edit::SetWording(changed)
            }),
        );
    }
    widgets::heading(ui, tr!("of an expert" => "Its picture"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for picture in Picture::ALL.iter().copied() {
            if ui
                .add(
                    Pill::round(icon_of(Some(picture)), picture.label())
                        .strong(wording.picture == Some(picture)),
                )
                .clicked()
            {
                requests.edit(name, Edit::SetWording(Wording { picture: Some(picture), ..wording.clone() }));
            }
        }
    });
}
