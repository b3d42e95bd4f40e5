//! The sliders beside the world: the brain's dials, the body's, and any rules that the project has made dials of.

mod slider;
mod variation;

use egui::{Rect, Ui, vec2};

use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::widgets::{self, TextField, Typed};
use crate::app::ui::{fingers, fonts};
use crate::brain::{Dial, Edit};
use crate::language::{localised, tr};
use crate::sim::{RuleDial, Workbench};
use crate::workspace::WorldEdit;
use crate::world::{Build, Measure};
use slider::{DialSlider, NAME_SIZE, ROW_HEIGHT};
use variation::Variation;

/// Enough that selection shows within a lesson, and little enough that a family still looks alike.
const USUAL_BODY_VARIATION: f64 = 0.1;

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (brain, workbench) = (session.brain(), session.workspace.workbench());
    let has_births = session.world().rules().has_births();
    if brain.dials.is_empty() && workbench.rule_dials.is_empty() && !has_births {
        ui.label(widgets::small(if fingers::are_in_use(ui.ctx()) {
            tr!("No dials yet. Add a Dial node, or hold your finger on any number.")
        } else {
            tr!("No dials yet. Add a Dial node, or right-click any number.")
        }));
    }
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    // A project with a question shows only what bears on it.
    let offers_variation = has_births && workbench.question.is_none();
    for (name, dial) in &brain.dials {
        let has_switch = offers_variation || dial.stream.is_some();
        let height = ROW_HEIGHT + if has_switch { 2.0 + variation::height(dial.varies) } else { 0.0 };
        let place = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        // A brain may have far more dials than are in view.
        if ui.is_rect_visible(place) {
            brain_dial(ui, session, name, *dial, has_switch, requests);
        } else {
            ui.allocate_space(place.size());
        }
    }
    for part in [BodyPart::Speed, BodyPart::Sight] {
        let is_graphed = workbench.graphs.iter().any(|graph| graph.measure == part.measure());
        if offers_variation || part.of(brain.build).1 > 0.0 || (has_births && is_graphed) {
            body_dial(ui, session, part, requests);
        }
    }
    for dial in &workbench.rule_dials {
        rule_dial(ui, session, *dial, requests);
    }
}

/// An end that is put past the other takes that one along, so that a range can be moved in either order.
fn with_min(dial: Dial, min: f64) -> Dial {
    let max = if min < dial.max { dial.max } else { (min + (dial.max - dial.min)).min(f64::MAX) };
    Dial { min, max, ..dial }
}

fn with_max(dial: Dial, max: f64) -> Dial {
    let min = if max > dial.min { dial.min } else { (max - (dial.max - dial.min)).max(f64::MIN) };
    Dial { min, max, ..dial }
}

fn brain_dial(
    ui: &mut Ui,
    session: &Session,
    name: &str,
    dial: Dial,
    has_switch: bool,
    requests: &mut Requests,
) {
    let set = |dial: Dial| {
        Edit::SetDial(name.to_owned(), Dial { value: dial.value.max(dial.min).min(dial.max), ..dial })
    };
    let title = &*localised(name);
    let (top, slider) =
        (&session.brain().top, DialSlider { name: title, value: dial.value, range: dial.min..=dial.max });
    let variation = Variation {
        name: title,
        measure: Measure::Dial(name.to_owned()),
        range: dial.min..=dial.max,
        varies: dial.varies,
        usual: dial.usual_variation(),
    };
    let vary = |varies: f64| set(Dial { varies, ..dial });
    let row = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(NAME_SIZE, egui::Sense::hover());
        let renamed = TextField::new(("dial", name), tr!("Dial's name"), title, fonts::plain(14.0))
            .show_in(ui, rect)
            .map(|to| Edit::RenameDial { from: name.to_owned(), to });
        let (track, slid) = slider.show(ui);
        let from_menu = slider.menu(ui, |ui| {
            let range = ui.horizontal(|ui| {
                ui.label(tr!("range: From 0 to 9" => "From"));
                let min =
                    slider.number(ui, &tr!("Lowest {dial}", dial = title), dial.min, f64::MIN..=f64::MAX);
                ui.label(tr!("range: From 0 to 9" => "to"));
                let max =
                    slider.number(ui, &tr!("Highest {dial}", dial = title), dial.max, f64::MIN..=f64::MAX);
                min.map(|min| set(with_min(dial, min))).or(max.map(|max| set(with_max(dial, max))))
            });
            let switched = if has_switch { Typed::Nothing } else { variation.switch(ui).map(vary) };
            if ui.button(tr!("Remove this dial")).clicked() {
                ui.close();
                return Typed::Finished(Edit::RemoveDial(name.to_owned()));
            }
            range.inner.or(switched)
        });
        let slid = slid.map(|value| set(Dial { value, ..dial }));
        requests.typed_edit(top, renamed.or(slid).or(from_menu.unwrap_or(Typed::Nothing)));
        track
    });
    if has_switch {
        let varies = variation.show(ui, row.inner, session, requests);
        requests.typed_edit(top, varies.map(vary));
    }
}

#[derive(Clone, Copy)]
enum BodyPart {
    Speed,
    Sight,
}

impl BodyPart {
    fn measure(self) -> Measure {
        match self {
            Self::Speed => Measure::Speed,
            Self::Sight => Measure::Sight,
        }
    }

    /// Its factor, and how much that varies.
    fn of(self, build: Build) -> (f64, f64) {
        match self {
            Self::Speed => (build.speed, build.speed_varies),
            Self::Sight => (build.sight, build.sight_varies),
        }
    }

    fn set(self, build: Build, factor: f64, varies: f64) -> Build {
        match self {
            Self::Speed => Build { speed: factor, speed_varies: varies, ..build },
            Self::Sight => Build { sight: factor, sight_varies: varies, ..build },
        }
    }
}

fn body_dial(ui: &mut Ui, session: &Session, part: BodyPart, requests: &mut Requests) {
    let (build, name) = (session.brain().build, part.measure().title());
    let (factor, varies) = part.of(build);
    let set = |factor: f64, varies: f64| {
        WorldEdit::SetBuild(session.workspace.edited(), part.set(build, factor, varies))
    };
    let row = ui.horizontal(|ui| {
        slider::fixed_name(ui, &name, tr!("Part of the body. At 1, it is the usual for this world."));
        let (track, slid) = DialSlider { name: &name, value: factor, range: Build::FACTORS }.show(ui);
        requests.typed(slid.map(|factor| set(factor, varies)));
        track
    });
    let variation = Variation {
        name: &name,
        measure: part.measure(),
        range: Build::FACTORS,
        varies,
        usual: USUAL_BODY_VARIATION,
    };
    let varies = variation.show(ui, row.inner, session, requests);
    requests.typed(varies.map(|varies| set(factor, varies)));
}

fn rule_dial(ui: &mut Ui, session: &Session, dial: RuleDial, requests: &mut Requests) {
    let RuleDial { rule, min, max } = dial;
    let value = session.world().rules().get(rule);
    let slider = DialSlider { name: rule.title(), value, range: min.min(value)..=max.max(value) };
    ui.horizontal(|ui| {
        slider::fixed_name(ui, rule.title(), rule.help());
        let (_, slid) = slider.show(ui);
        requests.typed(
            slid.map(|value| WorldEdit::SetRule(rule, if rule.is_whole() { value.round() } else { value })),
        );
        slider.menu(ui, |ui| {
            if ui.button(tr!("Remove this dial")).clicked() {
                ui.close();
                let mut workbench = Workbench::clone(session.workspace.workbench());
                workbench.rule_dials.retain(|other| other.rule != rule);
                requests.push(workbench);
            }
        });
    });
}
