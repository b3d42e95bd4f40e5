//! Where each labelled control is. A canvas has no elements to search, so the page's tests ask here.

use std::cell::OnceCell;

use egui::accesskit::Node;
use egui::{Context, FullOutput, Plugin, Pos2, pos2};

thread_local! {
    static CONTEXT: OnceCell<Context> = const { OnceCell::new() };
}

/// The middle of each control on the last frame.
#[derive(Default)]
struct Places(Vec<(String, Pos2)>);

impl Plugin for Places {
    fn debug_name(&self) -> &'static str {
        "places"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        self.0 = nodes.filter_map(|(_, node)| Some((node.label()?.to_owned(), middle(node)?))).collect();
    }
}

fn middle(node: &Node) -> Option<Pos2> {
    node.bounds().map(|it| pos2((it.x0 + it.x1) as f32 / 2.0, (it.y0 + it.y1) as f32 / 2.0))
}

pub fn look_in(ctx: &Context) {
    CONTEXT.with(|cell| cell.set(ctx.clone())).ok();
}

/// A label that ends in a space need only start that way. Labels cost time, so none is gathered
/// until the first call, which therefore finds nothing.
pub fn find(label: &str) -> Option<Pos2> {
    let ctx = CONTEXT.with(|cell| cell.get().cloned())?;
    ctx.enable_accesskit();
    ctx.request_repaint();
    let is_it = |text: &str| text == label || (label.ends_with(' ') && text.starts_with(label));
    let places = ctx.plugin_or_default::<Places>();
    places.lock().0.iter().find(|(text, _)| is_it(text)).map(|(_, at)| *at)
}
