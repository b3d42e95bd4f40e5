//! A small round picture of what a lesson is about.

use egui::{Align2, Color32, Painter, Pos2, Shape, vec2};

use crate::app::common::pet_sprite::Sprite;
use crate::app::common::sprites;
use crate::app::ui::theme::hex;
use crate::app::ui::{fonts, icons};
use crate::brain::{Cue, Figure};
use crate::lessons::{Lesson, Topic};

const TRAIL: Color32 = hex(0xc85400);
const MINT: Color32 = hex(0xdff5e6);
const PEACH: Color32 = hex(0xffe4d1);
const SKY: Color32 = hex(0xdcecfd);
const LILAC: Color32 = hex(0xebe3fc);
const BUTTER: Color32 = hex(0xfff1c7);
const BLUE: Color32 = hex(0x2f7de1);
const PURPLE: Color32 = hex(0x8657c9);
const FUR: Color32 = hex(0xc9b69c);
const FOX: Color32 = hex(0xe2621b);
const RED: Color32 = hex(0xdd3b4e);

/// Places and sizes are in radii of the picture, from its middle.
#[derive(Clone, Copy)]
enum Prop {
    /// With its meals.
    Tree(f32, f32, f32, f64),
    Rock(f32, f32, f32),
    Home(f32, f32, f32),
    /// The first species that lives in the lesson's world.
    Resident(f32, f32, f32),
    Rabbit(f32, f32, f32, Color32),
    Fox(f32, f32, f32),
    Bird(f32, f32),
    Icon(f32, f32, f32, &'static str, Color32),
    Trail(&'static [(f32, f32)]),
}

fn scene(topic: Topic) -> (Color32, &'static [Prop]) {
    use Prop::{Bird, Fox, Home, Icon, Rabbit, Resident, Rock, Trail, Tree};
    match topic {
        Topic::Walking => {
            (MINT, &[Icon(-0.42, 0.2, 0.62, icons::PAW_PRINT, TRAIL), Tree(0.25, -0.12, 0.45, 10.0)])
        }
        Topic::Eating => {
            (PEACH, &[Tree(-0.25, -0.12, 0.47, 20.0), Icon(0.48, 0.22, 0.62, icons::FORK_KNIFE, TRAIL)])
        }
        Topic::Sorting => {
            (SKY, &[Icon(0.0, -0.04, 1.35, icons::SCALES, BLUE), Tree(-0.42, -0.02, 0.24, 20.0)])
        }
        Topic::Filtering => (
            SKY,
            &[
                Tree(-0.24, -0.5, 0.22, 8.0),
                Resident(0.22, -0.46, 0.2),
                Icon(0.0, 0.2, 1.1, icons::FUNNEL, BLUE),
            ],
        ),
        Topic::Fleeing => (PEACH, &[Resident(-0.3, 0.0, 0.36), Icon(0.45, 0.12, 0.66, icons::WIND, TRAIL)]),
        Topic::Priorities => (
            LILAC,
            &[
                Icon(-0.36, -0.32, 0.6, icons::NUMBER_CIRCLE_ONE, PURPLE),
                Resident(0.22, -0.3, 0.21),
                Icon(-0.36, 0.3, 0.6, icons::NUMBER_CIRCLE_TWO, PURPLE),
                Tree(0.22, 0.28, 0.25, 10.0),
            ],
        ),
        Topic::Compromise => (
            LILAC,
            &[
                Trail(&[(-0.75, 0.25), (-0.62, -0.22), (-0.25, -0.55), (0.2, -0.5), (0.5, -0.1)]),
                Resident(-0.1, 0.15, 0.28),
                Tree(0.54, 0.2, 0.26, 10.0),
            ],
        ),
        Topic::GettingUnstuck => (
            BUTTER,
            &[
                Trail(&[(-0.45, 0.15), (-0.65, -0.25), (-0.35, -0.68), (0.15, -0.68), (0.45, -0.2)]),
                Rock(-0.05, -0.25, 0.23),
                Rock(-0.05, 0.08, 0.23),
                Rock(-0.05, 0.41, 0.23),
                Tree(0.52, 0.15, 0.26, 10.0),
            ],
        ),
        Topic::Remembering => (
            LILAC,
            &[
                Icon(0.02, -0.12, 1.55, icons::CLOUD, Color32::WHITE),
                Icon(-0.5, 0.52, 0.24, icons::CIRCLE, Color32::WHITE),
                Tree(0.1, -0.16, 0.3, 14.0),
            ],
        ),
        Topic::Searching => {
            (MINT, &[Tree(-0.38, -0.3, 0.27, 10.0), Icon(0.12, 0.16, 1.05, icons::BINOCULARS, PURPLE)])
        }
        Topic::Experts => (
            BUTTER,
            &[
                Icon(-0.24, -0.2, 0.92, icons::PUZZLE_PIECE, TRAIL),
                Icon(0.26, 0.22, 0.92, icons::PUZZLE_PIECE, BLUE),
            ],
        ),
        Topic::Bugs => (
            MINT,
            &[
                Icon(0.08, 0.06, 1.5, icons::MAGNIFYING_GLASS, BLUE),
                Icon(-0.02, -0.04, 0.98, icons::CIRCLE, Color32::WHITE),
                Icon(-0.02, -0.04, 0.66, icons::BUG_BEETLE, RED),
            ],
        ),
        Topic::Nests => (
            BUTTER,
            &[
                Rock(-0.28, -0.52, 0.19),
                Rock(0.28, -0.52, 0.19),
                Rock(-0.6, -0.05, 0.19),
                Rock(0.6, -0.05, 0.19),
                Home(0.0, -0.04, 0.75),
                Rock(-0.34, 0.44, 0.19),
                Rock(0.34, 0.44, 0.19),
            ],
        ),
        Topic::Monster => (PEACH, &[Resident(0.0, 0.02, 0.46)]),
        Topic::Breeding => (
            MINT,
            &[
                Rabbit(-0.24, 0.14, 0.33, FUR),
                Rabbit(0.42, 0.34, 0.19, FUR),
                Icon(0.42, -0.38, 0.42, icons::HEART, RED),
            ],
        ),
        Topic::Hunting => (PEACH, &[Fox(-0.22, 0.1, 0.33), Rabbit(0.52, 0.2, 0.19, FUR)]),
        Topic::Balance => (
            SKY,
            &[
                Icon(0.0, 0.06, 1.35, icons::SCALES, BLUE),
                Rabbit(-0.42, 0.02, 0.19, FUR),
                Fox(0.42, -0.1, 0.2),
            ],
        ),
        Topic::Selection => (
            LILAC,
            &[
                Rabbit(-0.52, 0.32, 0.17, PURPLE),
                Rabbit(-0.08, 0.24, 0.22, RED),
                Rabbit(0.46, 0.14, 0.28, TRAIL),
            ],
        ),
        Topic::Trails => (
            BUTTER,
            &[
                Trail(&[(-0.2, 0.45), (0.2, 0.5), (0.45, 0.3), (0.4, 0.0)]),
                Resident(-0.42, 0.12, 0.26),
                Tree(0.32, -0.38, 0.28, 10.0),
            ],
        ),
        Topic::Flocks => (SKY, &[Bird(0.3, -0.3), Bird(-0.38, -0.22), Bird(0.25, 0.36), Bird(-0.3, 0.4)]),
        Topic::Alarms => {
            (PEACH, &[Rabbit(-0.34, 0.22, 0.28, FUR), Icon(0.34, -0.08, 0.8, icons::MEGAPHONE, RED)])
        }
    }
}

/// A lesson that a teacher has made shows its pet.
pub fn paint(painter: &Painter, lesson: &Lesson, middle: Pos2, radius: f32) {
    let Some(listing) = &lesson.listing else {
        painter.circle_filled(middle, radius, SKY);
        return Sprite::of(&lesson.brain).paint(painter, middle, radius * 0.45);
    };
    let (backing, props) = scene(listing.topic);
    let at = |x: f32, y: f32| middle + vec2(x, y) * radius;
    painter.circle_filled(middle, radius, backing);
    for prop in props {
        match *prop {
            Prop::Tree(x, y, size, meals) => sprites::tree(painter, at(x, y), size * radius, meals),
            Prop::Rock(x, y, size) => sprites::rock(painter, at(x, y), size * radius, (y * 20.0) as i32),
            Prop::Home(x, y, size) => sprites::home(painter, at(x, y), size * radius, TRAIL),
            Prop::Resident(x, y, size) => {
                if let Some(species) = lesson.world.residents.first() {
                    let sprite = Sprite { cue: Some(Cue::Brave), ..Sprite::of(species.brain()) };
                    sprite.paint(painter, at(x, y), size * radius);
                }
            }
            Prop::Rabbit(x, y, size, colour) => {
                Sprite::portrait(Figure::Rabbit, colour).paint(painter, at(x, y), size * radius)
            }
            Prop::Fox(x, y, size) => {
                Sprite::portrait(Figure::Fox, FOX).paint(painter, at(x, y), size * radius)
            }
            Prop::Bird(x, y) => Sprite { facing: -0.7, ..Sprite::portrait(Figure::Bird, BLUE) }.paint_tiny(
                painter,
                at(x, y),
                radius * 0.18,
            ),
            Prop::Icon(x, y, size, icon, colour) => {
                // Whole sizes, so that a picture that grows does not fill the atlas of letters.
                let font = fonts::solid_icon((size * radius).round().max(12.0));
                painter.text(at(x, y), Align2::CENTER_CENTER, icon, font, colour);
            }
            Prop::Trail(spots) => {
                let points: Vec<Pos2> = spots.iter().map(|(x, y)| at(*x, *y)).collect();
                painter.extend(Shape::dotted_line(&points, TRAIL, radius * 0.17, radius * 0.05));
            }
        }
    }
}
