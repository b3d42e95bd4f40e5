//! The top of the window: My pets, the menus, Undo, the pages, whose work it is, and Share.

use egui::accesskit::Role;
use egui::{Align, Layout, MenuBar, RichText, Ui};

use super::language_menu;
use crate::app::common::command_button::add_command;
use crate::app::common::world_menu::{example_entries, world_entries};
use crate::app::editor::canvas::Canvas;
use crate::app::platform;
use crate::app::state::command::{Command, FileCommand};
use crate::app::state::file_request::{FileRequest, OpenRequest};
use crate::app::state::menus::{EXPORTS, Entry, MENUS, Menu};
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::request::{PupilRequest, Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::Settings;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons, touch};
use crate::compile::ScopeId;
use crate::files::table::Dialect;
use crate::keeping::Keeper;
use crate::language::tr;
use crate::value::Shape;

/// About half the width of the tabs, which stand in the middle of the bar.
const HALF_OF_TABS: f32 = 130.0;

pub struct TopBar<'a> {
    pub session: &'a Session,
    pub settings: &'a Settings,
    pub keeper: &'a Keeper,
    pub canvas: &'a Canvas,
    /// The page that is open, or that what is open belongs to.
    pub page: Page,
    pub emphasis: Emphasis,
    pub is_in_a_lesson: bool,
    /// Only there can a question about the world be answered.
    pub is_over_the_world: bool,
}

impl TopBar<'_> {
    pub fn show(&self, ui: &mut Ui, requests: &mut Requests) {
        widgets::landmark(ui, Role::Navigation, tr!("part of the window" => "Menus and pages"));
        let (is_narrow, is_upright) = (ui.available_width() < 1240.0, touch::is_upright(ui.ctx()));
        let pill = |icon: &'static str, label: &'static str| {
            if is_narrow { Pill::round(icon, label) } else { Pill::new(label).icon(icon) }
        };
        let share = pill(icons::SHARE_FAT, tr!("button" => "Share"));
        ui.spacing_mut().interact_size.y = touch::control_height(ui.ctx(), 30.0);
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            if ui
                .add(Pill::new(tr!("My pets")).icon(icons::SQUARES_FOUR).strong(self.page == Page::MyPets))
                .clicked()
            {
                requests.push(FileCommand::MyPets);
            }
            ui.add_space(4.0);
            self.menus_in(ui, None, requests);
            ui.add_space(10.0);
            let redo = Pill::round(icons::ARROW_U_UP_RIGHT, Command::Redo.label());
            for (button, command) in
                [(pill(icons::ARROW_U_UP_LEFT, Command::Undo.label()), Command::Undo), (redo, Command::Redo)]
            {
                if ui.add_enabled(self.can(command), button).clicked() {
                    requests.push(command);
                }
            }
            if !is_upright {
                ui.add_space((ui.max_rect().center().x - HALF_OF_TABS - ui.cursor().left()).max(14.0));
                self.pages_and_sharing(ui, share, requests);
            }
        });
        if is_upright {
            ui.horizontal(|ui| self.pages_and_sharing(ui, share, requests));
        }
    }

    fn pages_and_sharing(&self, ui: &mut Ui, share: Pill, requests: &mut Requests) {
        self.tabs(ui, requests);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(share).clicked() {
                requests.push(FileCommand::Share);
            }
            language_menu::show(ui, requests);
            self.pupil(ui, requests);
            ui.add_space(8.0);
            self.status(ui);
        });
    }

    fn menus_in(&self, ui: &mut Ui, parent: Option<Menu>, requests: &mut Requests) {
        for (menu, title, sections) in MENUS.into_iter().filter(|(menu, ..)| menu.parent() == parent) {
            ui.menu_button(title.text(), |ui| self.menu(ui, menu, sections, requests));
        }
    }

    fn menu(&self, ui: &mut Ui, menu: Menu, sections: &[&[Entry]], requests: &mut Requests) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = touch::control_height(ui.ctx(), ui.spacing().interact_size.y);
        for (index, section) in sections.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            self.entries(ui, section, requests);
            match (menu, index) {
                (Menu::File, 0) => self.things_to_open(ui, requests),
                (Menu::File, 1) => {
                    _ = ui.menu_button(tr!("menu" => "Export"), |ui| self.exports(ui, requests))
                }
                _ => {}
            }
        }
        self.menus_in(ui, Some(menu), requests);
    }

    fn exports(&self, ui: &mut Ui, requests: &mut Requests) {
        self.entries(ui, &EXPORTS, requests);
        ui.separator();
        let mut is_comma = self.settings.csv_dialect() == Dialect::CommaSpreadsheet;
        if ui.checkbox(&mut is_comma, tr!("My spreadsheet writes 2,5 for 2.5")).changed() {
            requests.push(FileRequest::SetDecimalComma(is_comma));
        }
    }

    fn entries(&self, ui: &mut Ui, entries: &[Entry], requests: &mut Requests) {
        for Entry { command, .. } in entries.iter().filter(|entry| entry.command.is_available()) {
            add_command(ui, *command, self.can(*command), self.is_on(*command), requests);
        }
    }

    fn tabs(&self, ui: &mut Ui, requests: &mut Requests) {
        const PAGES: [Page; 4] = [Page::Editor, Page::Explore, Page::Lessons, Page::Lab];
        let labels = [
            tr!("name of a page" => "Build"),
            tr!("name of a page" => "Explore"),
            tr!("name of a page" => "Lessons"),
            tr!("name of a page" => "Lab"),
        ];
        // A pet that does just what it was told is what teaches, so a lesson has no way to Evolve.
        let labels = &labels[..if self.is_in_a_lesson { 3 } else { 4 }];
        let lit = if self.page == Page::Class { Page::Lessons } else { self.page };
        let chosen = PAGES.iter().position(|page| *page == lit).unwrap_or(PAGES.len());
        if let Some(tab) = widgets::switch(ui, labels, chosen) {
            requests.push(Request::GoTo(PAGES[tab]));
        }
    }

    fn pupil(&self, ui: &mut Ui, requests: &mut Requests) {
        let name = &self.keeper.pupil().name;
        if name.is_empty() {
            return;
        }
        // Long menus may leave little of the bar.
        let room = (ui.available_width() - 48.0).min(100.0);
        let pill = match room < 24.0 {
            true => Pill::round(icons::USER, name),
            false => Pill::new(name).icon(icons::USER).widest(room),
        };
        let button = ui.add(pill).on_hover_text(tr!("Not you? Click to change."));
        if widgets::labelled(button, &tr!("You are {name}", name)).clicked() {
            requests.push(PupilRequest::AskWho);
        }
    }

    fn status(&self, ui: &mut Ui) {
        let colours = colours(ui.ctx());
        let (icon, colour, words) = match self.keeper.trouble() {
            Some(_) => (icons::WARNING_CIRCLE, colours.problem, tr!("Not being kept")),
            None if self.is_over_the_world && self.session.workspace.has_loose_placements() => {
                (icons::QUESTION, colours.lit, tr!("Keep the new world?"))
            }
            None if self.session.entry.is_stored() => {
                (icons::CHECK_CIRCLE, colours.wire(Some(Shape::Things)), tr!("Kept in My pets"))
            }
            None => return,
        };
        let help = match platform::may_forget() {
            true => {
                tr!("This browser may forget your pets. A file is the safe copy, so save one now and then.")
            }
            false => tr!("Each change is kept by itself. You never need to save."),
        };
        let width = widgets::one_line(ui.ctx(), words, fonts::plain(13.5), f32::INFINITY).size().x;
        if ui.available_width() > width.max(130.0) {
            ui.label(widgets::small(words).size(13.5)).on_hover_text(help);
        }
        if ui.available_width() > 16.0 {
            ui.label(RichText::new(icon).font(fonts::solid_icon(16.0)).color(colour)).on_hover_text(words);
        }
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
            Command::ToggleLessMotion => self.settings.wants_less_motion(),
            Command::ToggleDark => self.settings.is_dark,
            Command::ToggleLookAhead => !self.settings.hides_look_ahead,
            _ => false,
        }
    }

    fn things_to_open(&self, ui: &mut Ui, requests: &mut Requests) {
        ui.add_enabled_ui(!self.settings.recent_files.is_empty() && !platform::IS_BROWSER, |ui| {
            ui.menu_button(tr!("Recent files"), |ui| {
                for path in &self.settings.recent_files {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                        requests.push(OpenRequest::Files(vec![path.clone()]));
                    }
                }
            });
        });
        ui.menu_button(tr!("Example brains"), |ui| {
            if let Some(name) = example_entries(ui) {
                requests.push(OpenRequest::Example(name));
            }
        });
        ui.menu_button(tr!("World"), |ui| world_entries(ui, self.session, requests));
    }
}
