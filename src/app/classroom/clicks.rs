//! Tells a click that was aimed from the second half of a double click, which lands on whatever has appeared.

use egui::{Id, Pos2, Response};

/// Longer than egui's own, because children are slower at it.
const DOUBLE_CLICK_SECONDS: f64 = 0.6;
const DOUBLE_CLICK_REACH: f32 = 8.0;

/// Only clicks that are put to this test count as first halves.
pub fn is_aimed_click(response: &Response) -> bool {
    let (true, Some(at)) = (response.clicked(), response.interact_pointer_pos()) else {
        return response.clicked();
    };
    let (key, now) = (Id::new("last click in class"), response.ctx.input(|input| input.time));
    let last: Option<(Pos2, f64)> = response.ctx.data(|data| data.get_temp(key));
    let is_second_half = last.is_some_and(|(place, time)| {
        now - time < DOUBLE_CLICK_SECONDS && place.distance(at) < DOUBLE_CLICK_REACH
    });
    if !is_second_half {
        response.ctx.data_mut(|data| data.insert_temp(key, (at, now)));
    }
    !is_second_half
}
