//! The question that a project sets out to answer.

use egui::{Align, Frame, Label, Layout, Margin, RichText, Ui};

use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::language::{localised, tr};
use crate::sim::Workbench;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// With what to try.
    Whole,
    OneLine,
}

pub fn show(ui: &mut Ui, session: &Session, length: Length, requests: &mut Requests) {
    let (workbench, colours) = (session.workspace.workbench(), colours(ui.ctx()));
    let Some(question) = &workbench.question else { return };
    let fill = colours.canvas.lerp_to_gamma(colours.group(None), 0.75);
    Frame::NONE.fill(fill).corner_radius(12).inner_margin(Margin::symmetric(12, 6)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 22.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(Pill::round(icons::X, tr!("Put the question away")).height(22.0)).clicked() {
                    requests.push(Workbench { question: None, ..Workbench::clone(workbench) });
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(
                        Label::new(RichText::new(localised(&question.asks)).font(fonts::bold(15.0)))
                            .truncate(),
                    );
                });
            });
        });
        if length == Length::Whole && !question.suggests.is_empty() {
            let width = ui.available_width();
            ui.label(widgets::few_lines(
                ui.ctx(),
                &localised(&question.suggests),
                fonts::plain(13.5),
                width,
                3,
            ));
        }
    });
}
