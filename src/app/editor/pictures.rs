//! The icon for each picture of a node or an expert.

use egui_phosphor::regular as icons;

use crate::nodes::Picture;

/// An expert that has no picture gets a brain.
pub fn icon_of(picture: Option<Picture>) -> &'static str {
    let Some(picture) = picture else { return icons::BRAIN };
    match picture {
        Picture::Arrows => icons::ARROWS_OUT_CARDINAL,
        Picture::Bandage => icons::BANDAIDS,
        Picture::Book => icons::BOOK_OPEN,
        Picture::Calculator => icons::CALCULATOR,
        Picture::Clock => icons::CLOCK,
        Picture::Compass => icons::COMPASS,
        Picture::Dial => icons::SLIDERS_HORIZONTAL,
        Picture::Dice => icons::DICE_FIVE,
        Picture::Down => icons::ARROW_LINE_DOWN,
        Picture::Ear => icons::EAR,
        Picture::Eye => icons::EYE,
        Picture::Food => icons::FORK_KNIFE,
        Picture::Footprints => icons::FOOTPRINTS,
        Picture::Fork => icons::GIT_FORK,
        Picture::Friends => icons::USERS,
        Picture::Fright => icons::SMILEY_NERVOUS,
        Picture::Funnel => icons::FUNNEL,
        Picture::Grid => icons::GRID_NINE,
        Picture::Hand => icons::HAND_GRABBING,
        Picture::Heart => icons::HEARTBEAT,
        Picture::History => icons::CLOCK_COUNTER_CLOCKWISE,
        Picture::Home => icons::HOUSE,
        Picture::List => icons::LIST_CHECKS,
        Picture::Medal => icons::MEDAL,
        Picture::Merge => icons::GIT_MERGE,
        Picture::Minus => icons::MINUS_CIRCLE,
        Picture::Moon => icons::MOON,
        Picture::Nest => icons::CASTLE_TURRET,
        Picture::Pause => icons::PAUSE_CIRCLE,
        Picture::Pencil => icons::PENCIL_SIMPLE,
        Picture::Pin => icons::MAP_PIN,
        Picture::Plug => icons::PLUG,
        Picture::Podium => icons::RANKING,
        Picture::Question => icons::SEAL_QUESTION,
        Picture::Rock => icons::MOUNTAINS,
        Picture::Ruler => icons::RULER,
        Picture::Run => icons::PERSON_SIMPLE_RUN,
        Picture::Scales => icons::SCALES,
        Picture::Shield => icons::SHIELD,
        Picture::Shrink => icons::ARROWS_IN,
        Picture::Smile => icons::SMILEY,
        Picture::Spin => icons::ARROWS_CLOCKWISE,
        Picture::Steps => icons::STAIRS,
        Picture::Switch => icons::TOGGLE_RIGHT,
        Picture::Sword => icons::SWORD,
        Picture::Tally => icons::HOURGLASS,
        Picture::Target => icons::TARGET,
        Picture::Tree => icons::TREE,
        Picture::Undo => icons::ARROW_U_UP_LEFT,
        Picture::Wall => icons::WALL,
        Picture::Warning => icons::WARNING,
    }
}
