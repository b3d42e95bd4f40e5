//! The picture on a card of the Explore page.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, vec2};

use crate::app::common::pet_sprite::Sprite;
use crate::app::common::scenery_colours::{SCENTS, ground_colours};
use crate::app::common::sprites;
use crate::app::ui::chart::ramp;
use crate::app::ui::theme::colours;
use crate::brain::Cue;
use crate::digest::Digest;
use crate::nodes::{MARK, NodeKind, SHOW};
use crate::sim::Project;
use crate::world::Scenery;

/// Made from the project itself: its ground, its kinds of pet, their signals, and what their babies differ in.
pub fn paint(painter: &Painter, rect: Rect, project: &Project) {
    paint_ground(painter, rect, project);
    let (brain, others) = (project.brain(), project.others());
    let pets: u8 = match project.world.rules() {
        rules if rules.has_births() => 5,
        _ if project.world.map.is_some() => 1,
        rules if rules.pets > 20.0 => 4,
        _ => 2,
    } - u8::from(!others.is_empty());
    let has = |kind: &NodeKind| brain.nodes().any(|(_, node)| node.kind() == Some(kind));
    let (differs, places) = (brain.inherited().next().is_some(), f32::from(pets) + others.len() as f32);
    let place =
        |index: f32| rect.lerp_inside(vec2((index + 0.6) / (places + 0.2), 0.6 + 0.07 * (index * 2.4).sin()));
    if has(&MARK) {
        let puffs =
            (0..60_u8).map(|puff| place(f32::from(puff) / 59.0 * (places - 0.4) - 0.5) + vec2(0.0, 16.0));
        paint_trail(painter, puffs);
    }
    for (index, member) in others.iter().enumerate() {
        let hunter = Sprite { cue: Some(Cue::Brave), facing: 0.0, ..Sprite::of(&member.brain) };
        hunter.paint(painter, place(index as f32), 23.0);
    }
    for pet in 0..pets {
        let (along, own) = (f32::from(pet) / f32::from(pets.max(2) - 1), Sprite::of(brain));
        let at = place(f32::from(pet) + others.len() as f32);
        let cue = if pet == 0 && !others.is_empty() { Cue::Frightened } else { Cue::Content };
        let is_baby = !differs && project.world.rules().has_births() && pet % 2 == 1;
        let radius = if is_baby { 12.0 } else { 19.0 };
        for streak in (0..pet).filter(|_| brain.build.speed_varies > 0.0) {
            let y = at.y - 10.0 + 7.0 * f32::from(streak);
            painter.hline(at.x - 30.0 - 16.0 * along..=at.x - 26.0, y, Stroke::new(2.5, Color32::WHITE));
        }
        if has(&SHOW) && pet % 2 == 0 {
            let mut glow = Mesh::default();
            sprites::add_glow(&mut glow, at, radius * 0.85, 1.0);
            painter.add(glow);
        }
        let colour = if differs { ramp(0.25 + 0.7 * along) } else { own.colour };
        Sprite { colour, cue: Some(cue), ..own }.paint(painter, at + vec2(0.0, 19.0 - radius), radius);
    }
}

fn paint_trail(painter: &Painter, puffs: impl Iterator<Item = Pos2>) {
    for at in puffs {
        painter.circle_filled(at, 13.0, SCENTS[0].gamma_multiply(0.07));
    }
}

fn paint_ground(painter: &Painter, rect: Rect, project: &Project) {
    let (colours, has_grass) = (colours(painter.ctx()), project.world.has_grass());
    let (world, bare) = (&project.world, ground_colours(painter.ctx(), project.world.scenery).ground);
    painter.rect_filled(rect, 10.0, if has_grass { colours.pasture } else { bare });
    let (dice, mut tufts) = (Digest::new().with_bytes(project.world.name.as_bytes()), Mesh::default());
    let fraction = |index: u64, axis: u64| dice.with(index).with(axis).fraction() as f32;
    for index in (0..46).filter(|_| has_grass) {
        let foot =
            rect.shrink(16.0).lerp_inside(vec2(fraction(index, 0), fraction(index, 1))) + vec2(0.0, 8.0);
        sprites::add_tuft(&mut tufts, foot, 13.0, colours.blade);
    }
    painter.add(tufts);
    for index in (0..4_u8).filter(|_| !has_grass) {
        let (across, luck) = (0.1 + 0.27 * f32::from(index), fraction(index.into(), 0));
        let top = rect.lerp_inside(vec2(across, 0.2 + 0.08 * luck));
        if world.has_trees() && (index == 3 || (world.scenery == Scenery::Lawn && !world.has_walls())) {
            sprites::tree(painter, top, 16.0, f64::from(4.0 + 12.0 * luck));
        } else if world.has_walls() {
            let wall = Rect::from_center_size(top + vec2(16.0, -4.0), vec2(58.0, 22.0));
            painter.rect_filled(wall, 2.0, sprites::BRICK);
            painter.rect_filled(wall.with_min_y(wall.bottom() - 7.0), 2.0, sprites::SHADED_BRICK);
        }
        if world.rules().rocks > 0.0 {
            sprites::rock(
                painter,
                rect.lerp_inside(vec2(across + 0.1 * luck - 0.04, 0.9)),
                9.0,
                index.into(),
            );
        }
    }
}
