//! The toys along the top of the stage, and the tray that says what to do with the one in hand.

use std::sync::{Arc, LazyLock};

use egui::{Align, Event, Key, Layout, Rect, Ui, UiBuilder};

use super::tools::{Newcomer, Tool};
use super::{View, banners};
use crate::app::common::pet_sprite::Sprite;
use crate::app::common::world_menu::world_entries;
use crate::app::state::command::Command;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::world_view::chip::Chip;
use crate::brain::Brain;
use crate::files::built_in;
use crate::language::{Message, localised, msg, tr};
use crate::workspace::Playback;
use crate::world::{Base, Paint, SpeciesId, Stencil};

const GAP: f32 = 5.0;

/// Those who live in the wilds, and can be let into any world.
static MONSTERS: LazyLock<Vec<Arc<Brain>>> = LazyLock::new(|| {
    let residents = built_in::world(Base::Wilds).map(|wilds| wilds.residents).unwrap_or_default();
    residents.iter().map(|species| Arc::clone(species.brain())).collect()
});

/// Company that does no harm.
static FRIEND: LazyLock<Option<Arc<Brain>>> =
    LazyLock::new(|| built_in::brain("friend").ok().map(|file| Arc::new(file.brain)));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Toy {
    Tree,
    Rock,
    Pet,
    Draw,
    Move,
    Erase,
}

const TOYS: [(Toy, &str, Message); 6] = [
    (Toy::Tree, icons::TREE, msg!("a toy, in about 6 letters" => "Tree")),
    (Toy::Rock, icons::MOUNTAINS, msg!("a toy, in about 6 letters" => "Rock")),
    (Toy::Pet, icons::PAW_PRINT, msg!("a toy, in about 6 letters" => "Pet")),
    (Toy::Draw, icons::PENCIL_SIMPLE, msg!("a toy, in about 6 letters" => "Draw")),
    (Toy::Move, icons::HAND, msg!("a toy, in about 6 letters" => "Move")),
    (Toy::Erase, icons::ERASER, msg!("a toy, in about 6 letters" => "Erase")),
];

const PAINTS: [(Paint, &str, Message); 5] = [
    (Paint::Wall, icons::WALL, msg!("what to draw, in about 6 letters" => "Walls")),
    (Paint::Rock, icons::MOUNTAINS, msg!("what to draw, in about 6 letters" => "Rocks")),
    (Paint::Tree, icons::TREE, msg!("what to draw, in about 6 letters" => "Trees")),
    (Paint::Grass, icons::PLANT, msg!("what to draw, in about 6 letters" => "Grass")),
    (Paint::Bare, icons::ERASER, msg!("what to draw, in about 6 letters" => "Clear")),
];

const STENCILS: [(Stencil, &str, Message); 4] = [
    (Stencil::Brush, icons::PAINT_BRUSH, msg!("how to draw, in about 6 letters" => "Brush")),
    (Stencil::Line, icons::LINE_SEGMENT, msg!("how to draw, in about 6 letters" => "Line")),
    (Stencil::Box, icons::SQUARE, msg!("how to draw, in about 6 letters" => "Box")),
    (Stencil::Fill, icons::PAINT_BUCKET, msg!("how to draw, in about 6 letters" => "Fill")),
];

#[derive(Default)]
pub struct Toys {
    paint: Paint,
    stencil: Stencil,
    /// How far down the stage the Draw toy's tray came on the last frame.
    tray_depth: Option<f32>,
    in_hand: Option<Toy>,
    /// The name of the species that the Pet toy adds. By name, since a monster has no id until it is in.
    chosen_species: Option<String>,
    /// The tray folds up once a pet is chosen or placed, so that it does not hide what happens next.
    is_tray_folded: bool,
}

/// The species of this world, and then the friend and the monsters that are not in it yet.
fn newcomers(session: &Session) -> impl Iterator<Item = (Newcomer, &Arc<Brain>)> {
    let species = &session.workspace.now().revision().species;
    let here = species.iter().enumerate().map(|(index, it)| (Newcomer::Of(SpeciesId(index)), it.brain()));
    let absent = FRIEND
        .iter()
        .chain(&*MONSTERS)
        .filter(|brain| species.iter().all(|it| it.brain().name != brain.name));
    here.chain(absent.map(|brain| (Newcomer::FirstOf(Arc::clone(brain)), brain)))
}

impl Toys {
    pub fn in_hand(&self, session: &Session) -> Tool {
        match self.in_hand {
            None => Tool::Look,
            Some(Toy::Tree) => Tool::Tree,
            Some(Toy::Rock) => Tool::Rock,
            Some(Toy::Pet) => Tool::Pet(self.newcomer(session)),
            Some(Toy::Draw) => Tool::Draw(self.paint, self.stencil),
            Some(Toy::Move) => Tool::Move,
            Some(Toy::Erase) => Tool::Erase,
        }
    }

    pub fn depth_of_drawing_tray(&self) -> Option<f32> {
        self.tray_depth
    }

    pub fn fold_tray(&mut self) {
        self.is_tray_folded = true;
    }

    /// Until another is chosen, it is one more of the species whose brain is open.
    fn newcomer(&self, session: &Session) -> Newcomer {
        let chosen = newcomers(session).find(|(_, brain)| Some(&brain.name) == self.chosen_species.as_ref());
        chosen.map_or(Newcomer::Of(session.workspace.edited()), |(newcomer, _)| newcomer)
    }

    /// Returns the areas that the row and the tray cover.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        row_width: f32,
        view: &View,
        requests: &mut Requests,
    ) -> Vec<Rect> {
        // From the raw input, since Escape is also a shortcut, and those have been taken out by now.
        let is_escape = |event: &Event| matches!(event, Event::Key { key: Key::Escape, pressed: true, .. });
        if ui.input(|input| input.raw.events.iter().any(is_escape)) {
            self.in_hand = None;
        }
        let builder =
            UiBuilder::new().id_salt("toys").max_rect(room).layout(Layout::left_to_right(Align::Min));
        let row = self.row(&mut ui.new_child(builder), row_width, view, requests);
        let tray = self.in_hand.map(|toy| {
            let below = room.with_min_y(row.bottom() + GAP);
            let builder =
                UiBuilder::new().id_salt("tray").max_rect(below).layout(Layout::top_down(Align::Min));
            banners::card(ui, builder, |ui| self.tray(ui, toy, view.session, requests))
        });
        let depth =
            tray.filter(|_| self.in_hand == Some(Toy::Draw)).map(|tray| tray.bottom() - room.top() + 12.0);
        if std::mem::replace(&mut self.tray_depth, depth) != depth {
            ui.ctx().request_repaint();
        }
        [row].into_iter().chain(tray).collect()
    }

    fn row(&mut self, ui: &mut Ui, width: f32, view: &View, requests: &mut Requests) -> Rect {
        let gap = if width < 320.0 { 2.0 } else { GAP };
        ui.spacing_mut().item_spacing.x = gap;
        let tile_width = ((width + gap) / (TOYS.len() + 1) as f32 - gap).min(56.0);
        let wide = |icon: &'static str, label: Message| Chip::icon(icon, label.text()).on_grass();
        let (world_icon, world_label) =
            (icons::GLOBE_HEMISPHERE_WEST, msg!("a toy, in about 6 letters" => "World"));
        let toys_width: f32 =
            TOYS.iter().map(|(_, icon, label)| wide(icon, *label).size(ui.ctx()).x + gap).sum();
        // With too little room, each toy has its label under its picture.
        let is_narrow = width < toys_width + wide(world_icon, world_label).size(ui.ctx()).x;
        let chip =
            |icon, label| if is_narrow { wide(icon, label).tile(tile_width) } else { wide(icon, label) };
        let left = ui.cursor().min;
        for (toy, icon, label) in TOYS {
            let is_in_hand = self.in_hand == Some(toy);
            if ui.add(chip(icon, label).chosen(is_in_hand)).clicked() {
                (self.in_hand, self.is_tray_folded) = ((!is_in_hand).then_some(toy), false);
                // A pet would have left its pen before the pen was drawn.
                if self.in_hand == Some(Toy::Draw) && view.session.workspace.playback == Playback::Playing {
                    requests.push(Command::PlayPause);
                }
            }
        }
        let world = ui.add(chip(world_icon, world_label));
        if world.clicked() {
            self.in_hand = None;
        }
        widgets::menu(&world).show(|ui| world_menu(ui, view, requests));
        Rect::from_min_max(left, world.rect.max)
    }

    fn tray(&mut self, ui: &mut Ui, toy: Toy, session: &Session, requests: &mut Requests) {
        let hint = match toy {
            Toy::Tree => tr!("Click the grass to plant a tree."),
            Toy::Rock => tr!("Click the grass, or drag to lay a row."),
            Toy::Pet => match self.newcomer(session) {
                Newcomer::Of(_) => tr!("Click the grass to add this pet."),
                Newcomer::FirstOf(_) => tr!("Click the grass. The world starts again."),
            },
            Toy::Draw => return self.drawing_tray(ui),
            Toy::Move => tr!("Drag a pet, a tree or a rock."),
            Toy::Erase => tr!("Click or rub anything to take it away."),
        };
        // Done comes first, so that it stays put as the tray folds.
        ui.horizontal(|ui| {
            self.done_button(ui);
            ui.add(egui::Label::new(egui::RichText::new(hint).size(13.0)).wrap());
        });
        match (toy, self.is_tray_folded) {
            (Toy::Pet, false) => self.species_choices(ui, session, requests),
            (Toy::Pet, true) => self.is_tray_folded = !ui.link(tr!("Choose another pet")).clicked(),
            _ => {}
        }
    }

    fn done_button(&mut self, ui: &mut Ui) {
        if widgets::labelled(ui.add(Pill::new(tr!("button" => "Done")).height(24.0)), tr!("Put the toy down"))
            .clicked()
        {
            self.in_hand = None;
        }
    }

    fn drawing_tray(&mut self, ui: &mut Ui) {
        const GAPS_AND_DONE: f32 = 80.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        let labels = PAINTS.iter().map(|it| it.2).chain(STENCILS.iter().map(|it| it.2));
        let tiles: f32 = labels.map(|label| Chip::tile_width_for(ui.ctx(), label.text())).sum();
        let is_one_row = ui.available_width() >= tiles + GAPS_AND_DONE;
        let stencils = |toys: &mut Self, ui: &mut Ui| {
            choose(ui, &STENCILS, &mut toys.stencil);
            ui.add_space(6.0);
            toys.done_button(ui);
        };
        ui.horizontal(|ui| {
            choose(ui, &PAINTS, &mut self.paint);
            if is_one_row {
                ui.add_space(10.0);
                stencils(self, ui);
            }
        });
        if !is_one_row {
            ui.horizontal(|ui| stencils(self, ui));
        }
    }

    fn species_choices(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        const MOST_OFFERED: usize = 4;
        let (monsters, others): (Vec<_>, Vec<_>) =
            newcomers(session).partition(|(_, brain)| MONSTERS.iter().any(|it| it.name == brain.name));
        ui.horizontal_wrapped(|ui| {
            self.choices(ui, others.into_iter().take(MOST_OFFERED), session);
            if ui.add(Chip::icon(icons::USERS_THREE, tr!("other species" => "Others"))).clicked() {
                requests.push(Command::Toggle(Panel::Species));
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::bold(tr!("These bite:")).size(13.0).color(colours(ui.ctx()).problem));
            self.choices(ui, monsters.into_iter(), session);
        });
    }

    fn choices<'a>(
        &mut self,
        ui: &mut Ui,
        offered: impl Iterator<Item = (Newcomer, &'a Arc<Brain>)>,
        session: &Session,
    ) {
        let chosen = self.newcomer(session);
        for (newcomer, brain) in offered {
            let name = localised(&brain.name);
            let response = ui.add(Chip::pet(Sprite::of(brain), &name).chosen(newcomer == chosen));
            let mut response = widgets::labelled(response, &tr!("A pet like {name}", name));
            if let Some(top) = brain.expert(&brain.top).filter(|top| !top.note.is_empty()) {
                response = response.on_hover_text(localised(&top.note));
            }
            if response.clicked() {
                (self.chosen_species, self.is_tray_folded) = (Some(brain.name.clone()), true);
            }
        }
    }
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, choices: &[(T, &str, Message)], chosen: &mut T) {
    for (choice, icon, label) in choices {
        let width = Chip::tile_width_for(ui.ctx(), label.text());
        if ui.add(Chip::icon(icon, label.text()).tile(width).chosen(choice == chosen)).clicked() {
            *chosen = *choice;
        }
    }
}

fn world_menu(ui: &mut Ui, view: &View, requests: &mut Requests) {
    for (label, panel) in [(tr!("Rules of the world"), Panel::Rules), (tr!("Who lives here"), Panel::Species)]
    {
        if ui.button(label).clicked() {
            requests.push(Command::Toggle(panel));
        }
    }
    if !view.is_in_a_lesson {
        ui.separator();
        widgets::heading(ui, tr!("Move to another world"));
        world_entries(ui, view.session, requests);
    }
}
