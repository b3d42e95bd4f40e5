//! Seeded random pointer and key input while the world runs. `SOAK_SEEDS=200` tries more.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::kittest::Queryable;
use petworld::internal::files::{self, BrainFile};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::driver::*;
use crate::support::*;

/// Mostly the middle of some control, since a blind click seldom hits one.
fn somewhere(window: &Window, dice: &mut Pcg64Mcg) -> Pos2 {
    let controls: Vec<Pos2> = window
        .harness
        .query_all_by(|node| node.label().is_some() && node.bounding_box().is_some())
        .map(|it| it.rect().center())
        .collect();
    match (dice.random_range(0..4), controls.choose(dice)) {
        (0..3, Some(at)) => *at,
        _ => pos2(dice.random_range(0.0..LAPTOP.x), dice.random_range(0.0..LAPTOP.y)),
    }
}

fn fiddle(window: &mut Window, dice: &mut Pcg64Mcg) {
    let at = somewhere(window, dice);
    window.send(Event::PointerMoved(at));
    match dice.random_range(0..12) {
        gesture @ 0..7 => {
            let button =
                if dice.random_bool(0.1) { PointerButton::Secondary } else { PointerButton::Primary };
            let to = if gesture < 2 { somewhere(window, dice) } else { at };
            window.button(at, button, true);
            [0.5, 1.0].into_iter().for_each(|along| window.send(Event::PointerMoved(at.lerp(to, along))));
            window.button(to, button, false);
        }
        7..10 => {
            let modifiers =
                *[Modifiers::NONE, Modifiers::NONE, CTRL, CTRL.plus(Modifiers::SHIFT)].choose(dice).unwrap();
            let key =
                *if dice.random_bool(0.3) { &[Key::Enter, Key::Escape, Key::Tab][..] } else { Key::ALL }
                    .choose(dice)
                    .unwrap();
            window.frame(
                0.02,
                [true, false]
                    .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                    .to_vec(),
            );
        }
        10 => window.send(Event::Text(
            (*["7", "-1", "0", "1e308", "é", "a b", "="].choose(dice).unwrap()).to_owned(),
        )),
        _ if dice.random_bool(0.5) => window.send(Event::Zoom(dice.random_range(0.3..3.0))),
        _ => {
            let delta = vec2(0.0, dice.random_range(-300.0..300.0));
            window.send(Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta,
                modifiers: Modifiers::NONE,
                phase: egui::TouchPhase::Move,
            });
        }
    }
    window.frame(0.2, Vec::new());
}

#[test]
fn random_input_never_panics_and_leaves_a_brain_that_opens() {
    for seed in 0..std::env::var("SOAK_SEEDS").map_or(4, |it| it.parse().unwrap()) {
        let mut dice = Pcg64Mcg::seed_from_u64(seed);
        let mut window =
            Window::with(shipped(["forager", "classic", "learner", "decider"][seed as usize % 4]));
        println!("seed {seed}");
        for _ in 0..400 {
            // Every dialog is answered, so that no path is typed and nothing is saved outside the test's folder.
            window.answers.0.replace([vec![window.path("monkey.ron")], Vec::new(), Vec::new()].into());
            fiddle(&mut window, &mut dice);
        }
        let saved =
            files::read_brain("monkey", &BrainFile::from(window.brain().clone()).formatted()).unwrap();
        assert_eq!(saved.brain.nodes().count(), window.brain().nodes().count());
    }
}
