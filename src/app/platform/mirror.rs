//! Carries the accessibility tree out to the page, and a screen reader's actions back. eframe does neither.

use std::cell::OnceCell;

use egui::accesskit::{Action, ActionRequest, TreeId};
use egui::{Context, Event, FullOutput, Plugin, Pos2, RawInput, pos2};
use wasm_bindgen::prelude::wasm_bindgen;

use super::aria::{AriaTree, Element};

/// Making the tree takes time, so a running world is mirrored only this often.
const SECONDS_BETWEEN: f64 = 0.5;
/// A key or a click may take this many frames to have all its effects, and each of them is mirrored.
const FRAMES_AFTER_INPUT: u8 = 5;

thread_local! {
    static CONTEXT: OnceCell<Context> = const { OnceCell::new() };
}

#[wasm_bindgen]
extern "C" {
    /// In web/mirror.js.
    #[wasm_bindgen(js_namespace = mirror)]
    fn show(json: &str);

    #[wasm_bindgen(js_namespace = mirror)]
    fn speak(words: &str);
}

#[derive(Default)]
pub struct Mirror {
    tree: Option<AriaTree>,
    /// On egui's clock.
    made_at: f64,
    eager_frames: u8,
    actions: Vec<ActionRequest>,
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn setup(&mut self, ctx: &Context) {
        CONTEXT.with(|cell| cell.set(ctx.clone())).ok();
        self.eager_frames = FRAMES_AFTER_INPUT;
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.extend(self.actions.drain(..).map(Event::AccessKitActionRequest));
        let is_a_move = |event: &Event| {
            matches!(
                event,
                Event::PointerMoved(_)
                    | Event::MouseMoved(_)
                    | Event::MouseWheel { .. }
                    | Event::Touch { .. }
            )
        };
        if !input.events.iter().all(is_a_move) {
            self.eager_frames = FRAMES_AFTER_INPUT;
        }
        let seconds_left = self.made_at + SECONDS_BETWEEN - input.time.unwrap_or_default();
        if self.eager_frames > 0 || seconds_left <= 0.0 {
            ctx.enable_accesskit();
        } else {
            ctx.disable_accesskit();
        }
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        // This frame may be the last for a while, and what it shows must reach the page too.
        if ui.ctx().accesskit_node_builder(ui.unique_id(), |_| ()).is_none() {
            ui.ctx().request_repaint_after_secs(SECONDS_BETWEEN as f32 * 1.1);
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(update) = output.platform_output.accesskit_update.take() else { return };
        (self.made_at, self.eager_frames) =
            (ctx.input(|input| input.time), self.eager_frames.saturating_sub(1));
        let tree = AriaTree::new(&update, ctx.zoom_factor());
        if let Ok(json) = serde_json::to_string(&tree) {
            show(&json);
        }
        let is_news =
            |words: &&str| self.tree.as_ref().is_none_or(|old| !old.live.iter().any(|it| it == words));
        let news: Vec<&str> = tree.live.iter().map(String::as_str).filter(is_news).collect();
        if !news.is_empty() {
            speak(&news.join(" "));
        }
        self.tree = Some(tree);
    }
}

impl Mirror {
    /// Also has the next frames mirrored.
    fn with<T>(use_it: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let ctx = CONTEXT.with(|cell| cell.get().cloned())?;
        ctx.request_repaint();
        ctx.with_plugin(|mirror: &mut Self| {
            mirror.eager_frames = FRAMES_AFTER_INPUT;
            use_it(mirror)
        })?
    }

    /// Does something to the control that an element of the page stands for.
    pub fn act(element_id: &str, action: Action) {
        Self::with(|mirror| {
            let target_node = Element::node_of(element_id)?;
            mirror.actions.push(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None });
            Some(())
        });
    }

    /// The middle of a control. A label that ends in a space need only start that way.
    pub fn place_of(label: &str) -> Option<Pos2> {
        let is_it = |text: &str| text == label || (label.ends_with(' ') && text.starts_with(label));
        Self::with(|mirror| {
            let element = mirror.tree.as_ref()?.find(&|element| element.label().is_some_and(is_it))?;
            let [left, top, width, height] = element.place.map(|pixels| pixels as f32);
            Some(pos2(left + width / 2.0, top + height / 2.0))
        })
    }
}
