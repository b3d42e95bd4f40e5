//! What an experiment found: in words first, then as a table, and with all its figures on request.

use egui::{Grid, RichText, Ui};

use super::form::target_title;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::lab::{Job, Study, Verdict};
use crate::language::{tr, tr_n};
use crate::text::exact_number;

const GAP: f32 = 10.0;
const VALUE_WIDTH: f32 = 84.0;
const SCORE_WIDTH: f32 = 108.0;

pub(super) fn verdict_in_words(study: &Study) -> String {
    let (label, score) = (|it: usize| study.short_label(it), |it: usize| study.score(it).brief());
    let others = 1..study.variants().len();
    let count =
        |wanted: Verdict| others.clone().filter(|it| study.verdict(*it, (study, 0)) == Some(wanted)).count();
    let (better, worse, first) = (count(Verdict::Better), count(Verdict::Worse), label(0));
    let Some(best) = study.best() else {
        return match (study.seeds_done(), study.is_done()) {
            (0, false) => tr!("Running…").to_owned(),
            (0, true) => tr!("It was stopped before any seed was finished.").to_owned(),
            _ => tr!("There was nothing to measure. Try the average, or another measure.").to_owned(),
        };
    };
    match (others.len(), better, worse) {
        (0, ..) => tr!("{name} scored {score}.", name = first, score = score(0)),
        (_, 0, 0) if !study.is_whole() => tr!("It is too soon to tell.").to_owned(),
        (_, 0, 0) if study.seeds_done() < Verdict::FEWEST_SEEDS => {
            tr_n!(
                "It takes at least {count} seed to tell. Try again with more.",
                "It takes at least {count} seeds to tell. Try again with more.",
                count = Verdict::FEWEST_SEEDS
            )
        }
        (1, 0, 0) => tr!(
            "Too close to call: {score} against {other_score}. That could be luck.",
            score = score(0),
            other_score = score(1)
        ),
        (_, 0, 0) => tr!("None was clearly better or worse than {first}. The gaps could be luck.", first),
        (1, ..) => {
            let (winner, loser) = if better > 0 { (1, 0) } else { (0, 1) };
            tr!(
                "{winner} did better than {loser}: {score} against {other_score}.",
                winner = label(winner),
                loser = label(loser),
                score = score(winner),
                other_score = score(loser)
            )
        }
        (_, 0, _) => tr_n!(
            "None did clearly better than {first}, and {count} did clearly worse.",
            "None did clearly better than {first}, and {count} did clearly worse.",
            count = worse,
            first
        ),
        _ if (0..others.end).any(|it| it != best && study.score(it).mean == study.score(best).mean) => {
            tr!(
                "{best} was one of the best, with {score}. {first} got {first_score}.",
                best = label(best),
                score = score(best),
                first,
                first_score = score(0)
            )
        }
        _ => tr!(
            "{best} did best, with {score}. {first} got {first_score}.",
            best = label(best),
            score = score(best),
            first,
            first_score = score(0)
        ),
    }
}

pub(super) fn table(ui: &mut Ui, study: &Study, shows_figures: bool) {
    let variants = study.variants();
    if variants[0].settings.is_empty() {
        grid(0).show(ui, |ui| {
            for (index, variant) in variants.iter().enumerate() {
                name(ui, &format!("{}. {}", index + 1, variant.brain_label()), 150.0);
                cell(ui, study, index, shows_figures);
                ui.end_row();
            }
        });
    } else {
        sweep_table(ui, study, shows_figures);
    }
    if variants.len() > 1 {
        let how = tr!("Each is compared with {first}, on the same seeds.", first = study.short_label(0));
        ui.add(egui::Label::new(widgets::small(how)).wrap());
    }
    if study.hides_gap_in_meals() {
        let hint = tr!("They did eat different amounts. To test that, pick meals under What to measure.");
        ui.add(egui::Label::new(widgets::small(hint).color(colours(ui.ctx()).hint)).wrap());
    }
    if shows_figures {
        let what = tr!("The true average is very likely inside the brackets. They are a 95% interval.");
        ui.add(egui::Label::new(widgets::small(what)).wrap());
    }
    for caveat in (0..variants.len()).flat_map(|it| study.caveats(it)) {
        ui.add(egui::Label::new(widgets::small(caveat).color(colours(ui.ctx()).hint)).wrap());
    }
}

fn grid(id: usize) -> Grid {
    Grid::new(("summary", id)).striped(true).spacing([GAP, 2.0]).min_row_height(22.0)
}

fn name(ui: &mut Ui, text: &str, width: f32) {
    ui.label(widgets::one_line(ui.ctx(), text, fonts::bold(13.5), width));
}

/// A row for each value and a column for each brain. Brains that do not fit go in another table below.
fn sweep_table(ui: &mut Ui, study: &Study, shows_figures: bool) {
    let variants = study.variants();
    let rows = variants.iter().filter(|it| it.name() == variants[0].name()).count();
    let room = ui.available_width() - variants[0].settings.len() as f32 * (VALUE_WIDTH + GAP);
    let firsts: Vec<usize> = (0..variants.len()).step_by(rows).collect();
    for firsts in firsts.chunks((((room + GAP) / (SCORE_WIDTH + GAP)) as usize).max(1)) {
        grid(firsts[0]).show(ui, |ui| {
            for (target, _) in &variants[0].settings {
                name(ui, &target_title(target), VALUE_WIDTH);
            }
            for first in firsts {
                name(ui, &variants[*first].brain_label(), SCORE_WIDTH);
            }
            for (row, variant) in variants.iter().enumerate().take(rows) {
                ui.end_row();
                for (_, value) in &variant.settings {
                    ui.label(widgets::one_line(
                        ui.ctx(),
                        &exact_number(*value),
                        fonts::plain(14.0),
                        VALUE_WIDTH,
                    ));
                }
                for first in firsts {
                    cell(ui, study, first + row, shows_figures);
                }
            }
        });
    }
}

fn cell(ui: &mut Ui, study: &Study, index: usize, shows_figures: bool) {
    let (score, colours) = (study.score(index), colours(ui.ctx()));
    let verdict = match study.verdict(index, (study, 0)).filter(|_| index > 0) {
        Some(Verdict::Better) => {
            Some((tr!("short: a score beside the first one" => "better"), colours.wires[2]))
        }
        Some(Verdict::Worse) => {
            Some((tr!("short: a score beside the first one" => "worse"), colours.problem))
        }
        Some(Verdict::TooClose) if study.is_whole() => {
            Some((tr!("short: a score beside the first one" => "too close"), colours.faint_ink))
        }
        Some(Verdict::TooClose) | None => None,
    };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 0.0);
        ui.spacing_mut().interact_size.y = 22.0;
        ui.horizontal(|ui| {
            ui.label(score.brief());
            if let Some((word, colour)) = verdict {
                ui.label(RichText::new(word).font(fonts::bold(12.5)).color(colour));
            }
        });
        if let Some(interval) = score.interval().filter(|_| shows_figures) {
            ui.add(egui::Label::new(widgets::small(interval)).extend());
        }
    });
}
