//! Says why nothing is moving, when the reason is not that the learner paused.

use super::banners::Banners;
use crate::app::common::pet_names::pet_name;
use crate::app::state::command::Command;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::text::counted;
use crate::value::Kind;
use crate::workspace::Playback;
use crate::world::{Body, Death, Tick};

/// Far enough back to leave time for a meal or an escape.
const JUST_BEFORE: Tick = 20;

pub fn show(banners: &mut Banners, session: &Session, requests: &mut Requests) {
    let is_over = session.workspace.is_extinct();
    let dead_pet = session.body().filter(|body| matches!(body.death, Some(Death::Starved | Death::Killed)));
    let (title, advice) = match dead_pet {
        _ if is_over => {
            let bodies: Vec<&Body> = session.workspace.edited_pets().collect();
            let count = |death: Death| bodies.iter().filter(|body| body.death == Some(death)).count();
            (toll(count(Death::Starved), count(Death::Killed)), Some(advice(&bodies)))
        }
        Some(body) => (fate(&pet_name(session.workspace.now(), body.id), body), None),
        None if session.workspace.playback == Playback::WaitingForBrain => {
            return waiting(banners, session, requests);
        }
        None => return,
    };
    let go_back = |body: &Body, requests: &mut Requests| {
        requests.push(Request::Seek(body.last_tick.saturating_sub(JUST_BEFORE)));
        requests.push(Request::SelectPet(body.id));
    };
    banners.add("status", |ui| {
        ui.horizontal(|ui| {
            if is_over && ui.add(Pill::new("Try again").strong(true)).clicked() {
                requests.push(Command::Restart);
            }
            let back = Pill::new("Go back to just before").icon(icons::REWIND).strong(!is_over);
            if let Some(body) = dead_pet
                && ui.add(back).clicked()
            {
                go_back(body, requests);
            }
        });
        if let Some(advice) = advice {
            ui.label(widgets::small(advice));
        }
        ui.horizontal(|ui| {
            ui.label(widgets::bold(title));
            if let Some(body) = dead_pet
                && ui.link(widgets::bold("Why?").color(colours(ui.ctx()).selection)).clicked()
            {
                go_back(body, requests);
                requests.push(Request::AskWhy((body.death == Some(Death::Starved)).then_some(Kind::Eat)));
            }
        });
    });
}

/// A brain can be whole and still have nothing to do until time passes, or until something turns up.
fn waiting(banners: &mut Banners, session: &Session, requests: &mut Requests) {
    banners.add("status", |ui| {
        if !session.gives_actions() {
            ui.label(widgets::small("The world starts once your pet has something to do."));
            ui.label(widgets::bold("Waiting for a brain"));
            return;
        }
        ui.horizontal(|ui| {
            ui.label(widgets::bold("Ready when you are"));
            if ui.add(Pill::new("Start the world").icon(icons::PLAY).strong(true)).clicked() {
                requests.push(Command::PlayPause);
            }
        });
    });
}

/// How a pet that is not alive came to be so.
pub fn fate(name: &str, body: &Body) -> String {
    match body.death {
        Some(Death::Killed) => format!("{name} died of its wounds"),
        Some(Death::Removed) => format!("{name} was taken out"),
        Some(Death::Starved) | None => format!("{name} starved"),
    }
}

fn toll(starved: usize, killed: usize) -> String {
    match (starved, killed) {
        (0, 0) => "This world has no pets".to_owned(),
        (1, 0) => "Your pet starved".to_owned(),
        (0, 1) => "Your pet died of its wounds".to_owned(),
        (2, 0) => "Both pets starved".to_owned(),
        (0, 2) => "Both pets died of their wounds".to_owned(),
        (_, 0) => format!("All {starved} pets starved"),
        (0, _) => format!("All {killed} pets died of their wounds"),
        _ => format!("{} starved, and {killed} died of wounds", counted(starved, "pet")),
    }
}

fn advice(bodies: &[&Body]) -> &'static str {
    let has_starved = |body: &&Body| body.death == Some(Death::Starved);
    if bodies.iter().all(|body| body.death == Some(Death::Removed)) {
        "Click Pet and then the grass, to add one."
    } else if bodies.iter().any(has_starved) && bodies.iter().all(|body| body.tally.meals == 0) {
        "Nothing was ever eaten. Change the brain, and the same world starts again."
    } else {
        "Change the brain, and the same world starts again."
    }
}

#[test]
fn a_toll_names_only_the_deaths_that_there_were() {
    assert_eq!(toll(0, 5), "All 5 pets died of their wounds");
    assert_eq!(toll(5, 0), "All 5 pets starved");
    assert_eq!(toll(1, 4), "1 pet starved, and 4 died of wounds");
}
