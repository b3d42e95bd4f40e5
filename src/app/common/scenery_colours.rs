//! The colours of each kind of ground, and of the scents that lie on it.

use egui::{Color32, Context, Theme};

use crate::app::ui::theme::{colours, hex};
use crate::sim::Revision;
use crate::world::Scenery;

/// Each stands out on every ground, and they differ in lightness as well as in hue.
pub const SCENTS: [Color32; 6] =
    [hex(0xc935b0), hex(0x1477e6), hex(0xff8a00), hex(0x00a893), hex(0x6a3fd8), hex(0xe5384f)];

#[derive(Clone, Copy)]
pub struct GroundColours {
    pub ground: Color32,
    pub beyond_edge: Color32,
}

pub fn ground_colours(ctx: &Context, scenery: Scenery) -> GroundColours {
    let [ground, beyond_edge] = match (scenery, ctx.theme()) {
        (Scenery::Lawn, _) => [colours(ctx).grass, colours(ctx).beyond_wall],
        (Scenery::Night, _) => [0x18213d, 0x0d1226].map(hex),
        (Scenery::Sand, Theme::Light) => [0xf1dfb4, 0xcfb27a].map(hex),
        (Scenery::Sand, Theme::Dark) => [0x8a7550, 0x4a3d28].map(hex),
        (Scenery::Sky, Theme::Light) => [0xc3e3fa, 0x8fc1ea].map(hex),
        (Scenery::Sky, Theme::Dark) => [0x6f9cc4, 0x33506e].map(hex),
        (Scenery::Paving, Theme::Light) => [0xe6e3dc, 0xa9b3a4].map(hex),
        (Scenery::Paving, Theme::Dark) => [0x4b4f55, 0x2b2f33].map(hex),
        (Scenery::Dish, Theme::Light) => [0xeef7f4, 0xaccfd0].map(hex),
        (Scenery::Dish, Theme::Dark) => [0x2b4246, 0x172527].map(hex),
    };
    GroundColours { ground, beyond_edge }
}

/// Each scent that some species here uses, oldest first, so that a new one leaves the others their colours.
pub fn scent_colours(revision: &Revision) -> Vec<(&str, Color32)> {
    let mut known: Vec<(&str, Color32)> = Vec::new();
    for name in revision.species.iter().flat_map(|species| &species.program().signalling().scents) {
        if known.iter().all(|(other, _)| *other != &**name) {
            known.push((name, SCENTS[known.len() % SCENTS.len()]));
        }
    }
    known
}
