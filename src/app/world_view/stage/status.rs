//! Says why nothing is moving, when the reason is not that the learner paused.

use egui::{Rect, Ui};
use egui_phosphor::regular as icons;

use crate::app::state::command::Command;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::text::counted;
use crate::workspace::Playback;
use crate::world::{Body, Death, Tick};

/// Far enough back to leave time for a meal or an escape.
const JUST_BEFORE: Tick = 20;

pub fn show(ui: &mut Ui, rect: Rect, session: &Session, requests: &mut Requests) -> Option<Rect> {
    let is_over = session.workspace.is_extinct();
    let dead_pet = session.body().filter(|body| matches!(body.death, Some(Death::Starved | Death::Killed)));
    let (title, text) = match dead_pet {
        _ if is_over => obituary(&session.workspace.edited_pets().collect::<Vec<&Body>>()),
        Some(body) => (format!("{} {}", body.id, fate(body)), String::new()),
        None if session.workspace.playback == Playback::WaitingForBrain => (
            "Waiting for a brain".to_owned(),
            "The world starts once an action reaches \"Pet does\".".to_owned(),
        ),
        None => return None,
    };
    let card = &mut ui.new_child(
        egui::UiBuilder::new()
            .max_rect(rect.shrink(14.0))
            .layout(egui::Layout::bottom_up(egui::Align::Center)),
    );
    let shown = egui::Frame::popup(card.style())
        .shadow(egui::Shadow::NONE)
        .fill(colours(card.ctx()).panel.gamma_multiply(0.96))
        .show(card, |ui| {
            if let Some(body) = dead_pet
                && ui.add(Pill::new("Go back to just before").icon(icons::REWIND).strong(!is_over)).clicked()
            {
                requests.push(Request::Seek(body.last_tick.saturating_sub(JUST_BEFORE)));
                requests.push(Request::SelectPet(body.id));
            }
            if is_over
                && ui.add(Pill::new("Try again").icon(icons::ARROW_COUNTER_CLOCKWISE).strong(true)).clicked()
            {
                requests.push(Command::Restart);
            }
            if !text.is_empty() {
                ui.label(text);
            }
            ui.label(widgets::bold(title));
        });
    Some(shown.response.rect)
}

/// How a pet that is not alive came to be so.
pub fn fate(body: &Body) -> &'static str {
    match body.death {
        Some(Death::Killed) => "died of its wounds",
        Some(Death::Removed) => "was taken out",
        Some(Death::Starved) | None => "starved",
    }
}

fn obituary(bodies: &[&Body]) -> (String, String) {
    let count = |death: Death| bodies.iter().filter(|body| body.death == Some(death)).count();
    let title = match (count(Death::Starved), count(Death::Killed)) {
        (0, 0) => {
            return (
                "This world has no pets".to_owned(),
                "Add one with the tools, or choose another world.".to_owned(),
            );
        }
        (1, 0) => "Your pet starved".to_owned(),
        (0, 1) => "Your pet died of its wounds".to_owned(),
        (starved, 0) => format!("All {starved} pets starved"),
        (starved, killed) => format!("{} starved, and {killed} died of wounds", counted(starved, "pet")),
    };
    let never_ate = bodies.iter().all(|body| body.tally.meals == 0);
    let reason = if never_ate { "Nothing was ever eaten. " } else { "" };
    (title, format!("{reason}Change the brain, and the same world starts again."))
}
