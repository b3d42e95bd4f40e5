//! The top of the window: the menus, Undo and Redo, and whether the work is saved.

use egui::{Align, Button, Layout, MenuBar, RichText, Sense, Ui, Vec2};
use egui_phosphor::regular as icons;

use crate::app::common::command_button::add_command;
use crate::app::common::pet_colours::PET_COLOURS;
use crate::app::common::pet_sprite::Sprite;
use crate::app::common::world_menu::world_entries;
use crate::app::editor::canvas::Canvas;
use crate::app::platform;
use crate::app::projects::filing::Intent;
use crate::app::state::command::Command;
use crate::app::state::menus::{MENUS, Menu};
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::Settings;
use crate::app::timeline::transport;
use crate::app::ui::fonts;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Figure;
use crate::compile::ScopeId;
use crate::files::built_in;
use crate::text::capitalised;

pub struct TopBar<'a> {
    pub session: &'a Session,
    pub settings: &'a Settings,
    pub canvas: &'a Canvas,
    /// The file's name, and whether it is saved.
    pub status: String,
    /// The page whose tab is lit.
    pub tab: Page,
    pub emphasis: Emphasis,
    pub is_in_a_lesson: bool,
}

impl TopBar<'_> {
    pub fn show(&self, ui: &mut Ui, requests: &mut Requests) {
        ui.spacing_mut().interact_size.y = 30.0;
        MenuBar::new().ui(ui, |ui| {
            let (logo, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
            Sprite::portrait(Figure::Round, PET_COLOURS[0].1).paint(ui.painter(), logo.center(), 10.5);
            ui.label(RichText::new("Petworld").font(fonts::bold(17.0)));
            ui.add_space(10.0);
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            for (menu, title, sections) in MENUS {
                ui.menu_button(title, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    for (index, section) in sections.iter().enumerate() {
                        if index > 0 {
                            ui.separator();
                        }
                        section.iter().filter(|it| it.command.is_available()).for_each(|it| {
                            add_command(
                                ui,
                                it.command,
                                self.can(it.command),
                                self.is_on(it.command),
                                requests,
                            )
                        });
                        if (menu, index) == (Menu::File, 0) {
                            self.things_to_open(ui, requests);
                        }
                    }
                });
            }
            ui.add_space(16.0);
            for (icon, command) in
                [(icons::ARROW_U_UP_LEFT, Command::Undo), (icons::ARROW_U_UP_RIGHT, Command::Redo)]
            {
                if ui.add_enabled(self.can(command), Pill::new(command.label()).icon(icon)).clicked() {
                    requests.push(command);
                }
            }
            ui.add_space(16.0);
            const PAGES: [Page; 3] = [Page::Editor, Page::Lessons, Page::Lab];
            // A pet that does just what it was told is what teaches, so a lesson has no way to Evolve.
            let labels = &["Build", "Lessons", "Lab"][..if self.is_in_a_lesson { 2 } else { 3 }];
            if let Some(tab) =
                widgets::switch(ui, labels, PAGES.iter().position(|page| *page == self.tab).unwrap_or(1))
            {
                requests.push(Request::GoTo(PAGES[tab]));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(egui::Label::new(widgets::small(&self.status).size(13.5)).truncate())
            });
        });
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.session.workspace.can_undo(),
            Command::Redo => self.session.workspace.can_redo(),
            Command::GoUp => self.session.scope() != ScopeId::TOP,
            Command::Canvas(command) => self.canvas.can(command),
            _ => true,
        }
    }

    fn is_on(&self, command: Command) -> bool {
        match command {
            Command::Toggle(panel) => self.settings.shows(panel),
            Command::ToggleSentences => self.settings.shows_sentences,
            Command::ToggleBigWorld => self.emphasis == Emphasis::World,
            Command::ToggleDark => self.settings.is_dark,
            Command::ToggleLookAhead => !self.settings.hides_look_ahead,
            _ => false,
        }
    }

    fn things_to_open(&self, ui: &mut Ui, requests: &mut Requests) {
        ui.add_enabled_ui(!self.settings.recent_files.is_empty() && !platform::IS_BROWSER, |ui| {
            ui.menu_button("Recent files", |ui| {
                for path in &self.settings.recent_files {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                        requests.push(Request::Leave(Intent::Open(path.clone())));
                    }
                }
            });
        });
        ui.menu_button("Example brains", |ui| {
            for name in built_in::brain_names() {
                if ui.button(capitalised(name)).clicked() {
                    requests.push(Request::Leave(Intent::Example(name)));
                }
            }
        });
        ui.menu_button("World", |ui| world_entries(ui, self.session, requests));
    }
}
