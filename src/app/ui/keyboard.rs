//! Keeps a learner's place when they work by keys. egui forgets it whenever the control that they pressed goes away.

use egui::{Context, Event, Id, Key, Response};

/// The control that was pressed is gone within this many frames.
const FRAMES_TO_SETTLE: u64 = 4;

fn id() -> Id {
    Id::new("frame of the last press by keys")
}

/// Call it before the panels are shown.
pub fn note_presses(ctx: &Context) {
    let is_press = |event: &Event| {
        matches!(
            event,
            Event::Key { key: Key::Enter | Key::Space, pressed: true, .. } | Event::AccessKitActionRequest(_)
        )
    };
    let has_place = ctx.memory(|memory| memory.focused().is_some());
    if has_place && ctx.input(|input| input.events.iter().any(is_press)) {
        let frame = ctx.cumulative_frame_nr();
        ctx.data_mut(|data| data.insert_temp(id(), frame));
    }
}

/// Gives this control the keyboard, if a press has just left it with none.
pub fn take_over(response: &Response) {
    let ctx = &response.ctx;
    let pressed_at: Option<u64> = ctx.data(|data| data.get_temp(id()));
    if pressed_at.is_some_and(|frame| ctx.cumulative_frame_nr() <= frame + FRAMES_TO_SETTLE) {
        ctx.request_repaint();
        if ctx.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
    }
}
