//! Makes what is being typed count before a button that is clicked. A field gives up its value when the
//! pointer goes down elsewhere, so the click must end on a later frame.

use egui::{Context, Event, Plugin, RawInput, SurrenderFocusOn};

#[derive(Default)]
pub struct Taps {
    /// The end of a tap that came whole in one frame, and all that followed it.
    held_back: Vec<Event>,
}

impl Plugin for Taps {
    fn debug_name(&self) -> &'static str {
        "taps"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.held_back.drain(..));
        let is_button = |event: &Event, is_down: bool| matches!(event, Event::PointerButton { pressed, .. } if *pressed == is_down);
        let mut from_press = input.events.iter().enumerate().skip_while(|(_, event)| !is_button(event, true));
        if let Some((release, _)) = from_press.find(|(_, event)| is_button(event, false))
            && ctx.text_edit_focused()
        {
            self.held_back = input.events.split_off(release);
            ctx.request_repaint();
        }
    }
}
