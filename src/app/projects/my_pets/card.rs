//! One entry of My pets: its picture, its name and its date, and what can be done with it.

use std::borrow::Cow;

use chrono::{DateTime, Utc};
use egui::{Align2, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::app::projects::{dates, portrait};
use crate::app::state::command::FileCommand;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::page::Page;
use crate::app::state::request::{PetsRequest, Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill, TextField};
use crate::app::ui::{fonts, icons};
use crate::files::Cause;
use crate::keeping::{Damage, Entry, EntryId, Origin};
use crate::language::{localised, tr};
use crate::lessons::Creation;

pub const NARROWEST: f32 = 224.0;
const HEIGHT: f32 = 190.0;
const PICTURE_HEIGHT: f32 = 104.0;

/// The part of the page that a card is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Own,
    Unclaimed,
    Bin,
}

pub struct Card<'a> {
    pub entry: &'a Entry,
    pub shelf: Shelf,
    /// The name of the lesson that it is the work on.
    pub lesson: Option<&'a str>,
    pub is_open: bool,
    pub now: DateTime<Utc>,
}

impl Card<'_> {
    fn stored_name(&self) -> &str {
        self.entry.creation().map_or("", Creation::name)
    }

    fn name(&self) -> Cow<'_, str> {
        self.entry.creation().map_or(tr!("A damaged pet").into(), |creation| localised(creation.name()))
    }

    /// What tells it from another of its name.
    fn detail(&self) -> String {
        match (&self.entry.content, &self.entry.origin) {
            (Err(Damage { error, .. }), _) if matches!(error.cause, Cause::NewerFormat(_)) => {
                tr!("From a newer Petworld").to_owned()
            }
            (Err(Damage { last_good: Some(_), .. }), _) => {
                tr!("Damaged. Open its last good copy.").to_owned()
            }
            (Err(Damage { error, .. }), _) => tr!("Left as it is, in {file}", file = error.file),
            (Ok(Creation::Draft(_)), _) => tr!("A lesson that you are making").to_owned(),
            _ if let Some(lesson) = self.lesson => tr!("Lesson: {lesson}", lesson = localised(lesson)),
            (_, Some(Origin::Classmate(name))) => {
                tr!("a copy of a classmate's pet" => "Changed from {name}'s", name)
            }
            (_, Some(Origin::SecondWindow)) => tr!("A copy, from a second window").to_owned(),
            (_, Some(Origin::Link)) => tr!("From a link").to_owned(),
            (_, Some(Origin::Lab)) => tr!("From the lab").to_owned(),
            (Ok(Creation::Project(project)), Some(Origin::Lesson(_)) | None) => {
                match project.world.drawing.placements() {
                    [] => localised(&project.world.name).into_owned(),
                    _ => tr!("{world}, with your changes", world = localised(&project.world.name)),
                }
            }
        }
    }

    fn opening(&self) -> Request {
        match &self.entry.content {
            Ok(_) => OpenRequest::Entry(self.entry.id.clone()).into(),
            Err(Damage { last_good: Some(version), .. }) => {
                PetsRequest::OpenCopy(version.creation.clone()).into()
            }
            Err(Damage { error, .. }) => Request::Notify(error.to_string()),
        }
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        width: f32,
        renaming: &mut Option<(EntryId, String)>,
        requests: &mut Requests,
    ) {
        let sense = if self.shelf == Shelf::Own { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), sense);
        let response = widgets::labelled(response, &tr!("Open {name}", name = self.name()));
        self.paint(ui, rect, &response, renaming.as_ref().is_some_and(|(id, _)| *id == self.entry.id));
        let corner = rect.right_bottom() - vec2(8.0, 8.0);
        let ui = &mut ui.new_child(
            egui::UiBuilder::new()
                .id_salt(&self.entry.id)
                .max_rect(Rect::from_min_max(corner - vec2(width - 16.0, 28.0), corner))
                .layout(egui::Layout::right_to_left(egui::Align::Center)),
        );
        let (id, name) = (self.entry.id.clone(), self.name());
        let button = |ui: &mut Ui, text: &str, label: String| {
            widgets::labelled(
                ui.add(Pill::new(text).strong(true).colour(colours(ui.ctx()).selection)),
                &label,
            )
            .clicked()
        };
        match self.shelf {
            Shelf::Unclaimed if button(ui, tr!("It's mine"), tr!("{name} is mine", name)) => {
                requests.push(PetsRequest::Claim(id))
            }
            Shelf::Bin
                if button(ui, tr!("button: out of the bin" => "Put back"), tr!("Put back {name}", name)) =>
            {
                requests.push(PetsRequest::PutBack(id))
            }
            Shelf::Unclaimed | Shelf::Bin => {}
            Shelf::Own => {
                let more = ui.add(Pill::round(icons::DOTS_THREE, &tr!("More for {name}", name)).height(28.0));
                for menu in [widgets::menu(&more), widgets::context_menu(&response)] {
                    menu.show(|ui| self.menu(ui, renaming, requests));
                }
                self.name_field(ui, rect, renaming, requests);
                if response.clicked() {
                    requests.push(self.opening());
                }
            }
        }
    }

    fn field_id(&self) -> Id {
        Id::new(("name in My pets", &self.entry.id))
    }

    fn menu(&self, ui: &mut Ui, renaming: &mut Option<(EntryId, String)>, requests: &mut Requests) {
        if ui.button(tr!("button" => "Open")).clicked() {
            requests.push(self.opening());
        }
        if let Ok(creation) = &self.entry.content {
            if creation.project().is_some() && ui.button(tr!("Rename")).clicked() {
                *renaming = Some((self.entry.id.clone(), self.stored_name().to_owned()));
                widgets::focus_when_shown(ui.ctx(), self.field_id());
            }
            if creation.project().is_some() && ui.button(tr!("Earlier versions")).clicked() {
                requests.push(self.opening());
                requests.push(FileCommand::Versions);
            }
            if ui.button(tr!("Make a copy")).clicked() {
                requests.push(PetsRequest::Copy(creation.clone()));
            }
        }
        if self.entry.content.is_ok() && self.lesson.is_none() && ui.button(tr!("This is not mine")).clicked()
        {
            requests.push(PetsRequest::Disclaim(self.entry.id.clone()));
        }
        if ui.button(tr!("Put in the bin")).clicked() {
            requests.push(PetsRequest::Bin(self.entry.id.clone()));
        }
    }

    /// Each letter is kept as it is typed, and Escape puts the old name back.
    fn name_field(
        &self,
        ui: &mut Ui,
        card: Rect,
        renaming: &mut Option<(EntryId, String)>,
        requests: &mut Requests,
    ) {
        let Some((id, asked_for)) = renaming.as_mut().filter(|(id, _)| *id == self.entry.id) else { return };
        let rect =
            Rect::from_min_size(card.min + vec2(8.0, PICTURE_HEIGHT + 11.0), vec2(card.width() - 16.0, 25.0));
        let old_name = self.name();
        let field = TextField {
            id: self.field_id(),
            ..TextField::new("", tr!("New name"), &old_name, fonts::bold(16.0))
        };
        let typed = field.show_in(ui, rect).latest().filter(|name| !name.trim().is_empty());
        let name = typed.unwrap_or_else(|| self.stored_name().to_owned());
        if name != *asked_for {
            requests.push(PetsRequest::Rename(id.clone(), name.clone()));
            *asked_for = name;
        }
        if !ui.memory(|memory| memory.has_focus(self.field_id())) {
            *renaming = None;
            requests.push(Request::GoTo(Page::MyPets));
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response, is_renaming: bool) {
        let (colours, painter) = (colours(ui.ctx()), ui.painter_at(rect));
        let is_hot = self.shelf == Shelf::Own && (response.hovered() || response.has_focus());
        let edge = if is_hot || self.is_open {
            Stroke::new(2.0, colours.selection)
        } else {
            Stroke::new(1.0, colours.line)
        };
        painter.rect(
            rect,
            14.0,
            if is_hot { colours.field } else { colours.panel },
            edge,
            StrokeKind::Inside,
        );
        let picture =
            Rect::from_min_size(rect.min + Vec2::splat(7.0), vec2(rect.width() - 14.0, PICTURE_HEIGHT));
        match self.entry.creation() {
            Some(Creation::Project(project)) => portrait::paint(&painter, picture, project),
            other => {
                let icon = if other.is_some() { icons::NOTE_PENCIL } else { icons::BANDAIDS };
                painter.rect_filled(picture, 10.0, colours.lit_wash);
                painter.text(picture.center(), Align2::CENTER_CENTER, icon, fonts::icon(46.0), colours.lit);
            }
        }
        let line = |text: &str, font: egui::FontId, down: f32, width: f32, colour: egui::Color32| {
            let text = widgets::one_line(ui.ctx(), text, font, width);
            widgets::paint_line(
                &painter,
                pos2(rect.left() + 13.0, picture.bottom() + down),
                Align2::LEFT_TOP,
                text,
                colour,
            );
        };
        let width = rect.width() - 26.0;
        if !is_renaming {
            line(&self.name(), fonts::bold(16.0), 6.0, width, colours.ink);
        }
        let ink = if self.entry.content.is_ok() { colours.faint_ink } else { colours.problem };
        line(&self.detail(), fonts::plain(12.5), 28.0, width, ink);
        let date = dates::when(self.entry.changed, self.now);
        let (date, ink) = if self.is_open {
            (tr!("this pet is open now" => "Open · {date}", date), colours.selection)
        } else {
            (date, colours.faint_ink)
        };
        line(
            &date,
            fonts::plain(12.5),
            49.0,
            width - if self.shelf == Shelf::Own { 26.0 } else { 80.0 },
            ink,
        );
    }
}
