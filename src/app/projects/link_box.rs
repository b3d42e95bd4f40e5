//! A link that is ready to be copied, with the site that it leads to.

use std::sync::mpsc::Receiver;

use egui::{Align, Layout, Ui, vec2};

use super::dialog::button;
use crate::app::platform;
use crate::app::state::file_request::FileRequest;
use crate::app::state::request::Requests;
use crate::app::ui::theme::colours;
use crate::app::ui::{icons, widgets};
use crate::files::FileError;
use crate::files::link::{self, Packing};
use crate::language::tr;

/// Google Classroom takes 2,024 letters, and some mail and chat programs no more.
const LONG_LINK: usize = 2000;

enum Copying {
    NotAsked,
    Asked(Receiver<bool>),
    Done,
    Refused,
}

pub(super) struct LinkBox {
    /// From the `#` on.
    fragment: Result<String, FileError>,
    /// As it is being typed.
    site: String,
    is_world_alone: bool,
    copying: Copying,
}

impl LinkBox {
    pub fn new(file_text: String, site: Option<String>) -> Self {
        Self {
            fragment: link::pack("", &file_text, Packing::Short),
            site: site.unwrap_or_default(),
            is_world_alone: false,
            copying: Copying::NotAsked,
        }
    }

    /// Empty until one is typed. Such a link cannot be clicked, but it opens when pasted into Petworld.
    fn address(&self) -> String {
        let site = self.site.split('#').next().unwrap_or_default().trim().replace(' ', "%20");
        if site.is_empty() || site.contains("://") { site } else { format!("https://{site}") }
    }

    fn link(&self, fragment: &str) -> String {
        let ending = if self.is_world_alone { link::WORLD_ALONE } else { "" };
        format!("{}{fragment}{ending}", self.address())
    }

    pub fn show(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let fragment = match &self.fragment {
            Ok(fragment) => fragment.clone(),
            Err(error) => return caution(ui, &error.cause.to_string()),
        };
        let is_pressed = self.link_row(ui, &self.link(&fragment));
        let (size, layout) = (vec2(ui.available_width(), 34.0), Layout::left_to_right(Align::Center));
        let is_entered = ui.allocate_ui_with_layout(size, layout, |ui| self.site_row(ui)).inner;
        let link = self.link(&fragment);
        if is_pressed || is_entered {
            self.copying = Copying::Asked(platform::copy_text(ui.ctx(), link.clone()));
            requests.push(FileRequest::RememberSite(self.address()));
        }
        if let Copying::Asked(answer) = &self.copying
            && let Ok(is_copied) = answer.try_recv()
        {
            self.copying = if is_copied { Copying::Done } else { Copying::Refused };
        }
        match self.copying {
            Copying::Refused => caution(ui, tr!("The link was not copied. Try again, or send a file.")),
            _ if self.address().is_empty() => {
                _ = ui.label(widgets::small(tr!(
                    "A friend can paste this link into Petworld. With a site address, they can click it."
                )))
            }
            _ if link.len() > LONG_LINK => {
                caution(ui, tr!("This link is long. If it arrives cut off, send a file."))
            }
            _ => {}
        }
    }

    /// Labelled and second, so that no one takes it for the link. Returns whether Enter was pressed in it.
    fn site_row(&mut self, ui: &mut Ui) -> bool {
        ui.label(widgets::small(tr!("before the address of a site" => "It opens on")));
        let (field, is_entered) = widgets::entry_box(ui, &mut self.site, tr!("Site address"), f32::INFINITY);
        if field.on_hover_text(tr!("Links lead to this Petworld site.")).changed() {
            self.copying = Copying::NotAsked;
        }
        is_entered
    }

    /// Returns whether its button was pressed.
    fn link_row(&self, ui: &mut Ui, link: &str) -> bool {
        let is_copied = matches!(self.copying, Copying::Done);
        let (label, icon) =
            if is_copied { (tr!("Copied"), icons::CHECK) } else { (tr!("Copy the link"), icons::COPY) };
        let row = ui.horizontal(|ui| {
            let copy = ui.add(button(label).icon(icon).strong(true));
            widgets::text_to_copy(ui, link, tr!("Link"));
            copy
        });
        let is_pressed = row.inner.clicked();
        if is_copied {
            widgets::speak(row.inner);
        }
        is_pressed
    }

    pub fn offer_world_alone(&mut self, ui: &mut Ui) {
        let tick =
            ui.checkbox(&mut self.is_world_alone, tr!("Show only the world, for a page or a projector"));
        if tick.changed() {
            self.copying = Copying::NotAsked;
        }
    }
}

fn caution(ui: &mut Ui, words: &str) {
    widgets::speak(ui.label(widgets::small(words).color(colours(ui.ctx()).lit)));
}
