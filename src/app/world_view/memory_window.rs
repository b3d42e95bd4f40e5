//! The selected pet's memory, as text.

use egui::{Context, Id, ScrollArea, vec2};

use crate::app::common::pet_names::pet_name;
use crate::app::common::reasons;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::widgets;
use crate::language::tr;

/// Returns whether the window stays open.
pub fn show(ctx: &Context, session: &Session, requests: &mut Requests) -> bool {
    const MOST_LISTED: usize = 100;
    let (title, first_at) = (
        tr!("What {name} remembers", name = pet_name(session.workspace.now(), session.pet)),
        ctx.content_rect().center_top() + vec2(-40.0, 110.0),
    );
    widgets::floating(ctx, Id::new("memory"), &title, first_at, 330.0, |ui| {
        let Some((explainer, mind)) = session.explainer().zip(session.workspace.now().mind(session.pet))
        else {
            ui.label(widgets::small(tr!("Choose a living pet to read its memory.")));
            return;
        };
        let memories = explainer.memories(mind);
        if memories.is_empty() {
            ui.label(widgets::small(tr!("This brain remembers nothing. Add a Memory node, such as Learn.")));
        }
        ScrollArea::vertical().max_height(180.0).show(ui, |ui| {
            for memory in memories.chunks(1).take(MOST_LISTED) {
                reasons::show(ui, memory, session.program(), requests);
            }
        });
    })
}
