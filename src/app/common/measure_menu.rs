//! The list of all that can be measured, and what each is called on the screen.

use egui::{Response, ScrollArea, Ui};

use crate::app::ui::{fonts, widgets};
use crate::brain::NodeId;
use crate::compile::ScopeId;
use crate::language::{Message, msg, tr};
use crate::nodes::Slot;
use crate::sentences::Namer;
use crate::sim::Species;
use crate::text::capitalised;
use crate::value::{Shape, WireType};
use crate::world::{Measure, Metric, Score, Scoring};

/// A wire goes by the name that it has in this brain.
pub fn measure_title(measure: &Measure, species: &Species) -> String {
    let Measure::Wire(path) = measure else { return measure.title() };
    let Some(slot) = species.wire_at(path) else { return tr!("A wire").to_owned() };
    let op = species.program().op(slot);
    let name = Namer { species, scope: op.scope }.name(op.node);
    match species.program().wire_type(slot) {
        WireType::Ranking(_) | WireType::Each(..) => tr!("How many: {name}", name),
        WireType::YES_NO => tr!("{question} (% yes)", question = capitalised(&name)),
        _ => capitalised(&name),
    }
}

pub fn metric_title(metric: &Metric, species: &Species) -> String {
    metric.title_with(&measure_title(&metric.measure, species))
}

pub fn scoring_title(scoring: &Scoring, species: &Species) -> String {
    scoring
        .metric()
        .map_or(tr!("Pets that met the goal (%)").to_owned(), |metric| metric_title(metric, species))
}

fn help(measure: &Measure) -> Option<&'static str> {
    match measure {
        Measure::Order => Some(tr!("1 if they all face one way, and near 0 if they face every way.")),
        Measure::Eaten => Some(tr!("How many of this kind have been eaten by others.")),
        Measure::Speed => Some(tr!("The length of its step, where 1 is the world's usual.")),
        Measure::Sight => Some(tr!("How far it sees, where 1 is the world's usual.")),
        Measure::Shows => {
            Some(tr!("What a pet displays with Show. If each shows 100 or nothing, this is the % that glow."))
        }
        Measure::Piles => Some(tr!("Rocks that touch make one pile. A rock by itself is a pile too.")),
        Measure::Score(Score::Straying) => {
            Some(tr!("The furthest that a pet has been from its home, in squares."))
        }
        _ => None,
    }
}

/// Opens on a click of the button. `above` adds choices of the caller's own. Returns any that is picked.
pub fn show(button: &Response, species: &Species, above: impl FnOnce(&mut Ui)) -> Option<Measure> {
    let mut picked: Option<Measure> = None;
    widgets::menu(button).show(|ui| {
        above(ui);
        ui.horizontal_top(|ui| {
            for (heading, measures) in columns(species).into_iter().filter(|(_, it)| !it.is_empty()) {
                ui.vertical(|ui| column(ui, heading, measures, species, &mut picked));
            }
        });
    });
    picked
}

fn columns(species: &Species) -> [(Message, Vec<Measure>); 3] {
    let (scores, rest) =
        Measure::fixed().partition(|it| matches!(it, Measure::Score(_) | Measure::Born | Measure::Eaten));
    let is_worth_listing = |(node, slot): &(NodeId, Slot)| {
        species.program().wire_type(*slot).shape() != Some(Shape::Actions)
            && species.brain().node(*node).is_some_and(|it| it.dial_name().is_none())
    };
    let top = species.program().scope(ScopeId::TOP).slots().filter(is_worth_listing);
    let dials = species.brain().dials.keys().cloned().map(Measure::Dial);
    let own = dials.chain(top.map(|(node, _)| Measure::Wire(vec![node.0]))).collect();
    [(msg!("Right now"), rest), (msg!("So far"), scores), (msg!("In this brain"), own)]
}

fn column(
    ui: &mut Ui,
    heading: Message,
    measures: Vec<Measure>,
    species: &Species,
    picked: &mut Option<Measure>,
) {
    const HEIGHT: f32 = 290.0;
    ui.spacing_mut().item_spacing.y = 1.0;
    widgets::heading(ui, heading.text());
    ScrollArea::vertical().id_salt(heading).max_height(HEIGHT).min_scrolled_height(HEIGHT).show(ui, |ui| {
        for measure in measures {
            let title =
                widgets::one_line(ui.ctx(), &measure_title(&measure, species), fonts::plain(14.0), 235.0);
            let mut response = ui.button(title);
            if let Some(help) = help(&measure) {
                response = response.on_hover_text(help);
            }
            if response.clicked() {
                *picked = Some(measure);
            }
        }
    });
}
