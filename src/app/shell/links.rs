//! Making links, and opening those that others have made.

use egui::{Context, Id, Key, TextEdit, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;

use super::dispatch::Dispatched;
use crate::app::projects::filing::Intent;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::widgets::{self, Pill};
use crate::app::{App, platform};
use crate::files::link;

/// Some mail and chat programs cut a link off at about this length.
const LONG_LINK: usize = 8000;

pub struct LinkWindow {
    site: String,
    pasted: String,
    /// The text that a link was wanted for before there was an address to give it.
    waiting: Option<String>,
}

impl App {
    fn site(&self) -> Option<String> {
        Some(self.settings.site.clone()).filter(|site| !site.is_empty()).or_else(platform::own_address)
    }

    pub(in crate::app) fn open_link_window(&mut self, waiting: Option<String>) {
        self.links =
            Some(LinkWindow { site: self.site().unwrap_or_default(), pasted: String::new(), waiting });
    }

    pub(in crate::app) fn copy_link(&mut self, ctx: &Context, text: String) -> Dispatched {
        let Some(site) = self.site() else {
            self.open_link_window(Some(text));
            return Ok(());
        };
        let link = link::pack(&site, &text)?;
        let caution =
            if link.len() > LONG_LINK { " It is long, so send a file if it arrives cut off." } else { "" };
        self.notice.set(ctx, format!("The link is copied. Paste it wherever you like.{caution}"));
        ctx.copy_text(link);
        Ok(())
    }

    pub(in crate::app) fn set_site(&mut self, ctx: &Context, typed: &str) -> Dispatched {
        let site = typed.split('#').next().unwrap_or_default().trim().replace(' ', "%20");
        let site = if site.is_empty() || site.contains("://") { site } else { format!("https://{site}") };
        self.change_settings(ctx, |settings| settings.site = site);
        self.links.take().and_then(|window| window.waiting).map_or(Ok(()), |text| self.copy_link(ctx, text))
    }
}

impl LinkWindow {
    /// Returns whether the window stays open.
    pub fn show(&mut self, ctx: &Context, requests: &mut Requests) -> bool {
        let mut is_done = false;
        let first_at = ctx.content_rect().center_top() + vec2(-220.0, 130.0);
        let is_open = widgets::floating(ctx, Id::new("links"), "Links", first_at, 420.0, |ui| {
            if self.waiting.is_none() {
                ui.label("Paste a link here to open it.");
                if entry(ui, "Link", &mut self.pasted, Pill::new("Open it").icon(icons::LINK)) {
                    requests.push(Request::Leave(Intent::Link(self.pasted.clone())));
                    is_done = true;
                }
                ui.separator();
            }
            ui.label(
                "The links that you make lead to this Petworld site. Your teacher will know its address.",
            );
            let label = if self.waiting.is_some() { "Copy the link" } else { "Use it" };
            if entry(ui, "Site address", &mut self.site, Pill::new(label)) {
                requests.push(Request::SetSite(self.site.clone()));
            }
        });
        is_open && !is_done
    }
}

/// Returns whether the button or Enter was pressed.
fn entry(ui: &mut Ui, label: &str, text: &mut String, button: Pill) -> bool {
    let row = ui.horizontal(|ui| {
        let field = ui.add(TextEdit::singleline(text).hint_text(label).desired_width(290.0));
        field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, label));
        ui.add(button).clicked() || (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)))
    });
    row.inner
}
