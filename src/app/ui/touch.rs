//! Room for fingers, and the shape of an upright tablet.

use egui::Context;

/// With a finger's reach on each side, this passes the 44 points that tablets' makers ask for.
const FINGER_HEIGHT: f32 = 36.0;
/// A tall window that is any wider is on a desktop's screen.
const WIDEST_UPRIGHT: f32 = 1100.0;

/// How far outside a control a press may land and still be meant for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Exact,
    Finger,
}

impl Reach {
    pub fn apply(self, ctx: &Context) {
        let radius = match self {
            // Any wider, and a press on a pin would be handed to the node beside it.
            Self::Exact => 2.0,
            Self::Finger => 12.0,
        };
        ctx.all_styles_mut(|style| style.interaction.interact_radius = radius);
    }
}

pub fn is_upright(ctx: &Context) -> bool {
    let size = ctx.content_rect().size();
    size.x < WIDEST_UPRIGHT && size.y > size.x
}

/// An upright screen has height to spare, and is worked by fingers.
pub fn control_height(ctx: &Context, usual: f32) -> f32 {
    if is_upright(ctx) { usual.max(FINGER_HEIGHT) } else { usual }
}
