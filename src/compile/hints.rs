//! Finds what is legal but is unlikely to be meant.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Fault, Lack, Problem, Program, Work};
use crate::brain::{Brain, Expert, NodeId};
use crate::nodes::gist::{By, Deed, Seen};
use crate::nodes::{Gist, NodeKind, Operand, RULES, Slot};
use crate::text::nearest;
use crate::value::{Kind, Kinds, Scalar};
use crate::world::{Diet, Land, WorldPlan};

/// What a world has that a brain might need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldFeatures {
    pub land: Land,
    pub has_births: bool,
    pub has_grass: bool,
    pub has_trees: bool,
    pub has_walls: bool,
    pub has_map: bool,
    pub has_hunger: bool,
}

impl From<&WorldPlan> for WorldFeatures {
    fn from(plan: &WorldPlan) -> Self {
        let rules = plan.rules();
        Self {
            land: rules.land,
            has_births: rules.has_births(),
            has_grass: plan.has_grass(),
            has_trees: plan.has_trees(),
            has_walls: plan.has_walls(),
            has_map: plan.map.is_some(),
            has_hunger: rules.hunger_per_tick + rules.step_cost + rules.sight_cost > 0.0,
        }
    }
}

pub fn hints(brain: &Brain, program: &Program, world: WorldFeatures) -> Vec<Problem> {
    let mut hints: Vec<Problem> = Vec::new();
    let (mut seen, acting_alone): (BTreeSet<&str>, _) = (BTreeSet::new(), brain.experts_that_act_alone());
    for (_, scope) in program.scopes().filter(|(_, scope)| seen.insert(&scope.expert)) {
        let Some(expert) = brain.expert(&scope.expert) else { continue };
        if expert.says.is_none() {
            hints.push(Problem::at_answer(&scope.expert, Fault::NoAnswer));
        }
        let used: BTreeSet<NodeId> = expert.wires().map(|(source, _)| source).collect();
        hints.extend(used.iter().filter_map(|node| empty_input(brain, &scope.expert, *node)));
        for (node, slot) in scope.slots() {
            if !used.contains(&node)
                && !expert.nodes.get(&node).is_some_and(|it| it.acts_alone(&acting_alone))
            {
                hints.push(Problem::at_op(program, slot, None, Fault::GoesNowhere));
            }
            if let Some(lack) = lack_at(program, slot, brain.build.eats, world) {
                hints.push(Problem::at_op(program, slot, None, Fault::Lacks(lack)));
            } else if let Some(needs) = program.signature(slot).missing_object(brain.build.eats) {
                hints.push(Problem::at_op(program, slot, None, Fault::NeverPossible { needs }));
            }
            hints.extend(smells_only_here(program, slot));
            if *program.op(slot).kind == RULES {
                hints.extend(dead_rules(program, slot, world.land));
            }
        }
    }
    hints.extend(unlearnt_headings(program));
    let actions = program.answer().and_then(|answer| program.wire_type(answer).kinds());
    if world.has_hunger && actions.is_some_and(|kinds| !kinds.has(Kind::Eat)) {
        hints.push(Problem::at_answer(&brain.top, Fault::NeverEats));
    }
    hints
}

/// For the Smell nodes whose scent none of these programs marks. They are those of all the species in the world.
pub fn unmarked_scents<'a>(program: &Program, all: impl Iterator<Item = &'a Program>) -> Vec<Problem> {
    if program.signalling().smells.is_empty() {
        return Vec::new();
    }
    let marked: BTreeSet<&str> =
        all.flat_map(|it| &it.signalling().marks).map(|(scent, _)| &**scent).collect();
    let mut smells = program.signalling().smells.clone();
    smells.retain(|(scent, _)| !marked.contains(&**scent));
    smells.dedup_by_key(|(_, slot)| program.op(*slot).node);
    let hint = |(scent, slot): (Arc<str>, Slot)| {
        let guess = nearest(&scent, marked.iter().copied());
        Problem::at_op(program, slot, Some(0), Fault::NeverMarked { scent: scent.to_string(), guess })
    };
    smells.into_iter().map(hint).collect()
}

fn smells_only_here(program: &Program, slot: Slot) -> Option<Problem> {
    let Gist::Weight { ranking, measure, .. } = program.signature(slot).gist() else { return None };
    let (smell, ranking) = (measure.amounts?, ranking?);
    let fault = Fault::SmellsOnlyHere { smell: program.op(smell).node, ranking: program.op(ranking).node };
    matches!(program.signature(smell).gist(), Gist::Smell { ranking: None, .. })
        .then(|| Problem::at_op(program, slot, None, fault))
}

fn lack_at(program: &Program, slot: Slot, diet: Diet, world: WorldFeatures) -> Option<Lack> {
    let node = program.signature(slot);
    let is_wrong_food = |food: Diet| {
        node.missing_object(diet).is_some() && node.may_hold(1, Kinds::of(Deed::Eat.objects(food)))
    };
    Some(match node.gist() {
        _ if program.op(slot).is_off => return None,
        Gist::Can { deed: Deed::Breed, .. } if !world.has_births => Lack::Births,
        Gist::Can { deed: Deed::Eat, .. } if is_wrong_food(Diet::Pets) => Lack::TasteForPets,
        Gist::Can { deed: Deed::Eat, .. } if is_wrong_food(Diet::Plants) => Lack::TasteForPlants,
        Gist::See(Seen::Grass) if !world.has_grass && world.has_map => Lack::GrassOnTheMap,
        Gist::See(Seen::Grass) if !world.has_grass => Lack::Grass,
        Gist::See(Seen::Trees) if world.has_grass && !world.has_trees => Lack::Trees,
        Gist::See(Seen::Walls) if !world.has_walls => Lack::Walls,
        Gist::Weight { measure, .. } | Gist::Filter { measure, .. }
            if measure.by == Some(By::SameWay) && !world.land.has_facing() =>
        {
            Lack::Front
        }
        Gist::Dial if !world.has_births && matches!(node.operands, [Operand::OwnDial(_)]) => {
            Lack::BirthsToDiffer
        }
        _ => return None,
    })
}

/// The first pin that a node cannot do without, and that is given nothing.
fn empty_input(brain: &Brain, expert: &str, id: NodeId) -> Option<Problem> {
    let node = brain.expert(expert)?.nodes.get(&id).filter(|node| !node.is_off)?;
    let main = node.kind().and_then(NodeKind::main_port).map(|port| port.name);
    let inputs = node.expert().and_then(|name| brain.expert(name)).into_iter().flat_map(Expert::inputs);
    let input = inputs.chain(main).find(|it| !node.ports.contains_key(*it))?;
    Some(Problem {
        expert: expert.to_owned(),
        node: Some(id),
        port: Some(input.to_owned()),
        kind: node.kind(),
        fault: Fault::EmptyInput,
    })
}

fn unlearnt_headings(program: &Program) -> impl Iterator<Item = Problem> {
    let (learnt, unlearnt): (Vec<_>, Vec<_>) =
        program.headings().iter().partition(|(_, heading)| !heading.learners.is_empty());
    unlearnt.into_iter().filter_map(move |(name, heading)| {
        let guess = nearest(name, learnt.iter().map(|(name, _)| &***name));
        let fault = Fault::NeverLearnt { heading: name.to_string(), guess };
        Some(Problem::at_op(program, *heading.recallers.first()?, Some(0), fault))
    })
}

fn dead_rules(program: &Program, slot: Slot, land: Land) -> Vec<Problem> {
    let op = program.op(slot);
    let (always, never) = (Operand::Value(true.into()), Operand::Value(false.into()));
    // The rules so far that never give nothing, each with its `when`.
    let mut sure: Vec<(u32, &Operand)> = Vec::new();
    let mut dead: Vec<Problem> = Vec::new();
    for (index, [when, then]) in op.operands.as_chunks::<2>().0.iter().enumerate() {
        let (Some(row), false) = (op.ports[index * 2].row, *then == Operand::Unwired) else { continue };
        let winner =
            sure.iter().find(|(_, earlier)| **earlier == always || *earlier == when).map(|(row, _)| *row);
        if winner.is_some() || *when == never {
            dead.push(Problem::at_op(program, slot, Some(index * 2), Fault::NeverFires { row, winner }));
        } else if always_gives(program, then, land) {
            sure.push((row, when));
        }
    }
    dead
}

fn always_gives<'a>(program: &'a Program, mut operand: &'a Operand, land: Land) -> bool {
    let is_typed_in = |operand: &Operand| match operand {
        Operand::Value(value) => *value != Scalar::Nothing,
        other => matches!(other, Operand::Word(_)),
    };
    while let Operand::Wire(source) = operand {
        let op = program.op(*source);
        match op.work {
            Work::Pass(index) => operand = &op.operands[index],
            Work::Run if !land.has_facing() && (op.kind.needs_front)(&program.signature(*source)) => {
                return false;
            }
            Work::Run => return op.kind.always_gives && op.operands.iter().all(is_typed_in),
            Work::GiveNothing => return false,
        }
    }
    is_typed_in(operand)
}
