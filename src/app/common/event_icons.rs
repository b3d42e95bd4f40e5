//! How the events of a run are marked, on the timeline and in the world.

use egui::Color32;

use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::world::EventKind;

pub fn icon_of(happening: EventKind) -> &'static str {
    match happening {
        EventKind::Missed => icons::WIND,
        EventKind::HadABaby => icons::HEART,
        EventKind::WasBorn => icons::BABY,
        EventKind::Arrived => icons::SIGN_IN,
        EventKind::Ate => icons::ORANGE,
        EventKind::Attacked => icons::HAND_FIST,
        EventKind::WasHit => icons::LIGHTNING,
        EventKind::Stole => icons::HAND_GRABBING,
        EventKind::WasRobbed => icons::WARNING_CIRCLE,
        EventKind::FinishedNest => icons::HOUSE,
        EventKind::Died => icons::HEART_BREAK,
    }
}

pub fn colour_of(ctx: &egui::Context, happening: EventKind) -> Color32 {
    match happening {
        EventKind::Ate | EventKind::FinishedNest => colours(ctx).wire(Some(crate::value::Shape::Things)),
        EventKind::HadABaby | EventKind::WasBorn | EventKind::Arrived => colours(ctx).selection,
        EventKind::Missed | EventKind::Stole | EventKind::WasRobbed => colours(ctx).hint,
        EventKind::Attacked | EventKind::WasHit | EventKind::Died => colours(ctx).problem,
    }
}
