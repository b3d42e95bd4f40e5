//! A project's question, dials and graphs, and the set-up of its lab.

use std::sync::Arc;

use serde::Deserialize;

use super::brain_reader::read_inside;
use super::brain_text::BrainText;
use super::fields::{Finite, Parsed};
use super::part::Part;
use super::writer::Writer;
use super::{FileError, brain_writer};
use crate::language::tr;
use crate::limits;
use crate::sim::{
    Entrant, ExperimentSetup, Graph, GraphKind, Lineup, Question, RuleDial, Subject, SweepRange, SweepTarget,
    Workbench,
};
use crate::world::{Better, Measure, Metric, PetId, Rule, Scoring, SpeciesId};

#[derive(Deserialize)]
#[serde(rename = "Question", deny_unknown_fields)]
pub(super) struct QuestionText {
    asks: String,
    #[serde(default)]
    suggests: String,
}

impl From<&QuestionText> for Question {
    fn from(text: &QuestionText) -> Self {
        Self { asks: text.asks.clone(), suggests: text.suggests.clone() }
    }
}

/// The rule's name, and the two ends of its slider.
pub(super) type RuleDialText = (String, Finite, Finite);

pub(super) fn read_rule_dial((name, min, max): &RuleDialText, part: &Part) -> Result<RuleDial, FileError> {
    let rule = Rule::named(name).map_err(|error| part.malformed(error))?;
    match (RuleDial { rule, min: min.0, max: max.0 }) {
        dial if dial.is_sound() => Ok(dial),
        _ if rule.lays_out() => Err(part.malformed(tr!(
            "\"{rule}\" starts the world again when it changes, so it cannot be a dial. Leave it out.",
            rule = rule.name()
        ))),
        _ => Err(part.malformed(tr!(
            "Give the lower end of this dial first. Each end is {range}.",
            range = rule.range_in_words()
        ))),
    }
}

#[derive(Deserialize)]
#[serde(rename = "Graph", deny_unknown_fields)]
pub(super) struct GraphText {
    measure: Parsed<Measure>,
    of: Option<SubjectText>,
    shown_as: Option<KindText>,
}

#[derive(Clone, Copy, Deserialize)]
enum KindText {
    EachPet,
    Histogram,
}

#[derive(Clone, Copy, Deserialize)]
enum SubjectText {
    Pet(u32),
    Species(usize),
}

#[derive(Default, Deserialize)]
#[serde(rename = "Lab", default, deny_unknown_fields)]
pub(super) struct LabText {
    measure: Option<Parsed<Metric>>,
    lower: Option<bool>,
    on_report_card: bool,
    first_seed: Option<u32>,
    seeds: Option<u32>,
    ticks: Option<u64>,
    sweeps: Vec<SweepText>,
    lineup: Option<LineupText>,
}

/// The name, the two ends, and how many values.
#[derive(Deserialize)]
enum SweepText {
    Dial(String, Finite, Finite, u32),
    Rule(String, Finite, Finite, u32),
}

#[derive(Deserialize)]
#[serde(rename = "Lineup", deny_unknown_fields)]
struct LineupText {
    own: bool,
    #[serde(default)]
    others: Vec<EntrantText>,
}

#[derive(Deserialize)]
#[serde(rename = "Entrant", deny_unknown_fields)]
struct EntrantText {
    source: String,
    ticked: bool,
    brain: BrainText,
}

pub(super) fn read(graphs: &[GraphText], lab: &LabText, project: &Part) -> Result<Workbench, FileError> {
    if graphs.len() > Workbench::MOST_GRAPHS {
        return Err(project.field("graphs").malformed(tr!("The limit is 12 graphs. Remove some.")));
    }
    let scoring = lab.measure.as_ref().map_or(Scoring::PassMark, |Parsed(metric)| {
        let chosen = lab.lower.map(|is_lower| if is_lower { Better::Less } else { Better::More });
        Scoring::Measured(metric.clone(), chosen.unwrap_or(metric.usually_better()))
    });
    Ok(Workbench {
        graphs: graphs.iter().map(read_graph).collect(),
        scoring,
        is_scoring_on_report_card: lab.on_report_card,
        experiment: read_experiment(lab, &project.field("lab"))?,
        ..Workbench::default()
    })
}

fn read_graph(text: &GraphText) -> Graph {
    let subject = text.of.map(|subject| match subject {
        SubjectText::Pet(pet) => Subject::Pet(PetId(pet)),
        SubjectText::Species(species) => Subject::Species(SpeciesId(species)),
    });
    let kind = match text.shown_as {
        None => GraphKind::OverTime,
        Some(KindText::EachPet) => GraphKind::EachPet,
        Some(KindText::Histogram) => GraphKind::Histogram,
    };
    Graph { measure: text.measure.0.clone(), subject, kind }
}

fn read_experiment(lab: &LabText, part: &Part) -> Result<ExperimentSetup, FileError> {
    let usual = ExperimentSetup::default();
    let setup = ExperimentSetup {
        first_seed: lab.first_seed.unwrap_or(usual.first_seed),
        seeds: lab.seeds.unwrap_or(usual.seeds),
        ticks: lab.ticks,
        sweeps: part.field("sweeps").read_each(&lab.sweeps, read_sweep)?,
        lineup: lab.lineup.as_ref().map(|text| read_lineup(text, &part.field("lineup"))).transpose()?,
    };
    let is_within_limits = (1..=ExperimentSetup::MOST_SEEDS).contains(&setup.seeds)
        && setup.ticks.is_none_or(|ticks| (1..=limits::GOAL_TICKS).contains(&ticks))
        && setup.sweeps.len() <= ExperimentSetup::MOST_SWEEPS
        && setup.sweeps.iter().all(|sweep| (2..=ExperimentSetup::MOST_STEPS).contains(&sweep.steps));
    if !is_within_limits {
        let message = tr!(
            "The limits for an experiment are 1 to 1,000 seeds, 1 to 100,000 ticks, and two sweeps of 2 to 20 values."
        );
        return Err(part.malformed(message));
    }
    Ok(setup)
}

fn read_sweep(text: &SweepText, part: &Part) -> Result<SweepRange, FileError> {
    let (SweepText::Dial(name, from, to, steps) | SweepText::Rule(name, from, to, steps)) = text;
    let target = match text {
        SweepText::Dial(..) => SweepTarget::Dial(name.clone()),
        SweepText::Rule(..) => SweepTarget::Rule(Rule::named(name).map_err(|it| part.malformed(it))?),
    };
    Ok(SweepRange { target, ends: (from.0, to.0), steps: *steps })
}

fn read_lineup(text: &LineupText, part: &Part) -> Result<Lineup, FileError> {
    let entrant = |it: &EntrantText, part: &Part| {
        Ok(Entrant {
            source: it.source.clone(),
            brain: Arc::new(read_inside(&it.brain, &part.field("brain"))?),
            is_in: it.ticked,
        })
    };
    Ok(Lineup { has_own: text.own, others: part.field("others").read_each(&text.others, entrant)? })
}

pub(super) fn write(out: &mut Writer, workbench: &Workbench) {
    if let Some(Question { asks, suggests }) = &workbench.question {
        out.block("question", ['(', ')'], |out| {
            out.quoted("asks", asks);
            out.quoted("suggests", suggests);
        });
    }
    out.list("rule_dials", &workbench.rule_dials, |out, RuleDial { rule, min, max }| {
        out.item(format_args!("({:?}, {min:?}, {max:?})", rule.name()));
    });
    out.list("graphs", &workbench.graphs, |out, graph| {
        let subject = match graph.subject {
            Some(Subject::Pet(pet)) => format!(", of: Pet({})", pet.0),
            Some(Subject::Species(species)) => format!(", of: Species({})", species.0),
            None => String::new(),
        };
        let kind = match graph.kind {
            GraphKind::OverTime => "",
            GraphKind::EachPet => ", shown_as: EachPet",
            GraphKind::Histogram => ", shown_as: Histogram",
        };
        out.item(format_args!("(measure: {:?}{subject}{kind})", graph.measure.to_string()));
    });
    let Workbench { scoring, is_scoring_on_report_card, experiment, .. } = workbench;
    if *scoring != Scoring::default()
        || *is_scoring_on_report_card
        || *experiment != ExperimentSetup::default()
    {
        out.block("lab", ['(', ')'], |out| write_lab(out, workbench));
    }
}

fn write_lab(out: &mut Writer, workbench: &Workbench) {
    if let Scoring::Measured(metric, better) = &workbench.scoring {
        out.quoted("measure", &metric.to_string());
        out.entry("lower", *better == Better::Less);
    }
    if workbench.is_scoring_on_report_card {
        out.entry("on_report_card", true);
    }
    let setup = &workbench.experiment;
    out.entry("first_seed", setup.first_seed);
    out.entry("seeds", setup.seeds);
    if let Some(ticks) = setup.ticks {
        out.entry("ticks", ticks);
    }
    out.list("sweeps", &setup.sweeps, |out, SweepRange { target, ends: (from, to), steps }| {
        let sort = if matches!(target, SweepTarget::Dial(_)) { "Dial" } else { "Rule" };
        out.item(format_args!("{sort}({:?}, {from:?}, {to:?}, {steps})", target.name()));
    });
    if let Some(lineup) = &setup.lineup {
        out.block("lineup", ['(', ')'], |out| {
            out.entry("own", lineup.has_own);
            out.list("others", &lineup.others, write_entrant);
        });
    }
}

fn write_entrant(out: &mut Writer, entrant: &Entrant) {
    out.bracketed('(', ')', |out| {
        out.quoted("source", &entrant.source);
        out.entry("ticked", entrant.is_in);
        brain_writer::write_inside(out, "brain", &entrant.brain);
    });
}
