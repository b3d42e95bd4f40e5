//! How the events of a run are marked, on the timeline and in the world.

use egui::Color32;
use egui_phosphor::regular as icons;

use crate::app::ui::theme::colours;
use crate::world::Happening;

pub fn icon_of(happening: Happening) -> &'static str {
    match happening {
        Happening::Ate => icons::ORANGE,
        Happening::Attacked => icons::HAND_FIST,
        Happening::WasHit => icons::LIGHTNING,
        Happening::Stole => icons::HAND_GRABBING,
        Happening::WasRobbed => icons::WARNING_CIRCLE,
        Happening::FinishedNest => icons::HOUSE,
        Happening::Died => icons::HEART_BREAK,
    }
}

pub fn colour_of(ctx: &egui::Context, happening: Happening) -> Color32 {
    match happening {
        Happening::Ate | Happening::FinishedNest => colours(ctx).wire(Some(crate::value::Shape::Things)),
        Happening::Stole | Happening::WasRobbed => colours(ctx).hint,
        Happening::Attacked | Happening::WasHit | Happening::Died => colours(ctx).problem,
    }
}
