//! Says why nothing is moving, or nothing is born, when the reason is not that the learner paused.

use super::banners::Banners;
use crate::app::common::pet_names::pet_name;
use crate::app::state::command::Command;
use crate::app::state::family_line::Kinship;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::language::{tr, tr_n};
use crate::value::Kind;
use crate::workspace::Playback;
use crate::world::{Body, Census, Death, Diet, SpeciesId, Tick};

/// Far enough back to leave time for a meal or an escape.
const JUST_BEFORE: Tick = 20;

pub fn show(banners: &mut Banners, session: &Session, requests: &mut Requests) {
    let is_over = session.workspace.is_extinct();
    let dead_pet = session.body().filter(|body| body.death.is_some_and(|death| death != Death::Removed));
    if session.world().is_full() {
        full(banners, session, requests);
    }
    let heir = session.heir().filter(|_| session.world().has_turnover());
    let (title, advice) = match dead_pet {
        _ if is_over => {
            let census = session.world().census(session.workspace.edited());
            let usual = || advice(census, session.workspace.edited_pets());
            (toll_of(census), Some(advice_to_hunters(session, census).unwrap_or_else(usual)))
        }
        None if session.body().is_none() && session.world().has_turnover() && heir.is_none() => (
            tr!("None of this kind is left").to_owned(),
            Some(tr!("Sooner or later, a new one will walk in.")),
        ),
        Some(body) => (fate(&pet_name(session.workspace.now(), body.id), body), None),
        None if session.workspace.playback == Playback::WaitingForBrain => {
            return waiting(banners, session, requests);
        }
        None => return,
    };
    let go_back = |body: &Body, requests: &mut Requests| {
        requests.push(Request::Seek(body.last_tick.saturating_sub(run_up(body))));
        requests.push(Request::SelectPet(body.id));
    };
    banners.add("status", |ui| {
        ui.horizontal(|ui| {
            if is_over && ui.add(Pill::new(tr!("Try again")).strong(true)).clicked() {
                requests.push(Command::Restart);
            }
            if let Some((heir, kinship)) = heir
                && ui.add(Pill::new(going_on_with(kinship)).strong(true)).clicked()
            {
                requests.push(Request::SelectPet(heir.id));
            }
            let label =
                if heir.is_some() { tr!("in time" => "Go back") } else { tr!("Go back to just before") };
            let back = Pill::new(label).icon(icons::REWIND).strong(!is_over && heir.is_none());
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
                && ui.link(widgets::bold(tr!("Why?")).color(colours(ui.ctx()).selection)).clicked()
            {
                go_back(body, requests);
                requests.push(Request::AskWhy((body.death == Some(Death::Starved)).then_some(Kind::Eat)));
            }
        });
    });
}

/// Never to before it was born. A chase is over in a few ticks.
fn run_up(body: &Body) -> Tick {
    let wanted = if body.death == Some(Death::Eaten) { 3 } else { JUST_BEFORE };
    wanted.min(body.age().saturating_sub(1 + u64::from(body.family.parent.is_some())))
}

fn going_on_with(kinship: Kinship) -> &'static str {
    match kinship {
        Kinship::Child => tr!("Go on with its child"),
        Kinship::Parent => tr!("Go on with its parent"),
        Kinship::Relative => tr!("Go on with its family"),
        Kinship::None => tr!("Watch another"),
    }
}

fn full(banners: &mut Banners, session: &Session, requests: &mut Requests) {
    banners.add("full", |ui| {
        ui.label(widgets::small(tr!("No new pet can come until some die.")));
        ui.horizontal(|ui| {
            let count = session.world().living_count();
            let words =
                tr_n!("The world is full, with {count} pet", "The world is full, with {count} pets", count);
            ui.label(widgets::bold(words));
            if ui.add(Pill::new(tr!("of the world" => "Rules")).height(24.0)).clicked() {
                requests.push(Command::Toggle(Panel::Rules));
            }
        });
    });
}

/// A brain can be whole and still have nothing to do until time passes, or until something turns up.
fn waiting(banners: &mut Banners, session: &Session, requests: &mut Requests) {
    banners.add("status", |ui| {
        if !session.gives_actions() {
            ui.label(widgets::small(tr!("The world starts once your pet has something to do.")));
            ui.label(widgets::bold(tr!("Waiting for a brain")));
            return;
        }
        ui.horizontal(|ui| {
            ui.label(widgets::bold(tr!("Ready when you are")));
            if ui.add(Pill::new(tr!("Start the world")).icon(icons::PLAY).strong(true)).clicked() {
                requests.push(Command::PlayPause);
            }
        });
    });
}

/// How a pet that is not alive came to be so.
pub fn fate(name: &str, body: &Body) -> String {
    match body.death {
        Some(Death::Killed) => tr!("{name} died of its wounds", name),
        Some(Death::Eaten) => tr!("{name} was eaten", name),
        Some(Death::Old) => tr!("{name} died of old age", name),
        Some(Death::Removed) => tr!("{name} was taken out", name),
        Some(Death::Starved) | None => tr!("{name} starved", name),
    }
}

fn toll_of(census: &Census) -> String {
    if census.born + census.arrived + census.eaten + census.old == 0 {
        return toll(census.starved as usize, census.killed as usize);
    }
    let ends = [
        (census.starved, tr!("They have died out. Most starved")),
        (census.eaten, tr!("They have died out. Most were eaten")),
        (census.killed, tr!("They have died out. Most died of wounds")),
        (census.old, tr!("They have died out. Most died of old age")),
    ];
    ends.into_iter().max_by_key(|(count, _)| *count).map(|(_, words)| words.to_owned()).unwrap_or_default()
}

fn toll(starved: usize, killed: usize) -> String {
    match (starved, killed) {
        (0, 0) => tr!("This world has no pets").to_owned(),
        (2, 0) => tr!("Both pets starved").to_owned(),
        (0, 2) => tr!("Both pets died of their wounds").to_owned(),
        (count, 0) => tr_n!("Your pet starved", "All {count} pets starved", count),
        (0, count) => tr_n!("Your pet died of its wounds", "All {count} pets died of their wounds", count),
        _ => {
            tr_n!(
                "the first clause is such as: 3 pets starved" => "{starved}, and {count} died of wounds",
                "{starved}, and {count} died of wounds",
                count = killed,
                starved = tr_n!(
                    "goes before: and 2 died of wounds" => "{count} pet starved",
                    "{count} pets starved",
                    count = starved,
                ),
            )
        }
    }
}

/// Hunters starve in two opposite ways, which the count of their prey tells apart.
fn advice_to_hunters(session: &Session, census: &Census) -> Option<&'static str> {
    let (world, species) = (session.world(), &session.workspace.now().revision().species);
    let has_starved = census.starved > census.killed + census.eaten + census.old;
    if !(world.has_turnover() && session.brain().build.eats == Diet::Pets && has_starved) {
        return None;
    }
    let prey = (0..species.len()).map(SpeciesId).filter(|it| *it != session.workspace.edited());
    let at_first: u64 = prey.map(|it| world.census(it).placed).sum();
    Some(if at_first == 0 {
        tr!("There was no other kind to eat. Click Pet, and add one.")
    } else if 2 * (world.living_count() as u64) < at_first {
        tr!("They ate nearly all their food. Teach the other kind to run from them.")
    } else {
        tr!(
            "There was food, but they caught too little. Do they hunt, and wander if they see none? A little more Speed may help."
        )
    })
}

fn advice<'a>(census: &Census, mut bodies: impl Iterator<Item = &'a Body>) -> &'static str {
    if census.starved + census.killed + census.eaten + census.old == 0 {
        tr!("Click Pet and then the grass, to add one.")
    } else if census.starved > 0
        && census.departed.tally.meals == 0
        && bodies.all(|body| body.tally.meals == 0)
    {
        tr!("Nothing was ever eaten. Change the brain, and the same world starts again.")
    } else {
        tr!("Change the brain, and the same world starts again.")
    }
}

#[test]
fn a_toll_names_only_the_deaths_that_there_were() {
    assert_eq!(toll(0, 5), "All 5 pets died of their wounds");
    assert_eq!(toll(5, 0), "All 5 pets starved");
    assert_eq!(toll(1, 4), "1 pet starved, and 4 died of wounds");
}
