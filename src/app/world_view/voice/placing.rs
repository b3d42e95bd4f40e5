//! Where the bubble goes: beside the pet, inside the stage, and over nothing that matters.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::app::world_view::stage::StageLayout;

/// Between the bubble and the pet, which leaves room for the tail.
const GAP: f32 = 22.0;
const MARGIN: f32 = 6.0;
/// The pet may get this far from the bubble before that has to follow.
const TETHER: f32 = 130.0;
/// In points of distance: how much better it is to be behind the pet than where it is going, and above it
/// than below.
const BEHIND: f32 = 30.0;
const ABOVE: f32 = 12.0;
/// And how much worse it is to cover another pet.
const COVERING: f32 = 120.0;

fn is_free(stage: &StageLayout, pet: Rect, area: Rect) -> bool {
    stage.rect.contains_rect(area)
        && !pet.expand(2.0).intersects(area)
        && stage.kept_clear.iter().all(|other| !other.intersects(area))
}

/// Words that stay put are easier to read, and a link that does is easier to hit.
pub fn can_stay(stage: &StageLayout, pet: Rect, area: Rect, is_pointed_at: bool) -> bool {
    is_free(stage, pet, area) && (is_pointed_at || area.distance_to_pos(pet.center()) < TETHER)
}

/// `None` if the stage has no room.
pub fn best_area(stage: &StageLayout, pet: Rect, heading: Vec2, size: Vec2) -> Option<Rect> {
    let (room, around) = (stage.rect.shrink(MARGIN), pet.expand(GAP));
    let lean = pet.width().max(40.0);
    let lefts =
        [pet.center().x + lean - size.x, pet.center().x - lean, around.left() - size.x, around.right()];
    let beside_others =
        stage.kept_clear.iter().flat_map(|other| [other.bottom() + MARGIN, other.top() - MARGIN - size.y]);
    let tops = [around.top() - size.y, around.bottom(), pet.center().y - size.y / 2.0]
        .into_iter()
        .chain(beside_others);
    let corners = tops.flat_map(|top| lefts.map(|left| Pos2::new(left, top)));
    let areas =
        corners.map(|corner| Rect::from_min_size(corner.min(room.max - size).max(room.min).round(), size));
    let cost = |area: &Rect| {
        let way = (area.center() - pet.center()).normalized();
        let slack = (area.distance_to_pos(pet.center()) - around.width() / 2.0).abs();
        let covered = stage.company.iter().filter(|other| other.intersects(*area)).count();
        COVERING * covered as f32 + 2.0 * slack + BEHIND * way.dot(heading) + ABOVE * way.dot(vec2(0.0, 1.0))
    };
    areas.filter(|area| is_free(stage, pet, *area)).min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn wherever_the_pet_is_on_a_small_stage_the_bubble_finds_room_near_it() {
        let rect = Rect::from_min_size(pos2(600.0, 50.0), vec2(390.0, 270.0));
        let (toys, banner) = (rect.with_max_y(98.0), rect.with_min_y(280.0));
        let stage = StageLayout { rect, pet: None, kept_clear: vec![toys, banner], company: Vec::new() };
        for at in (0..=39).flat_map(|x| (0..=27).map(move |y| rect.min + 10.0 * vec2(x as f32, y as f32))) {
            let pet = Rect::from_center_size(at, Vec2::splat(36.0));
            let area = best_area(&stage, pet, Vec2::X, vec2(250.0, 58.0)).unwrap();
            assert!(rect.contains_rect(area), "{at:?}");
            assert!([pet, toys, banner].iter().all(|other| !other.intersects(area)), "{at:?}");
            assert!(area.distance_to_pos(at) < 80.0, "{at:?}");
        }
    }
}
