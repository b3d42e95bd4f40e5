//! Small random changes to a brain.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::invention::Inventor;
use crate::brain::{Brain, Dial, Edit, EditError, Setting, Socket};
use crate::limits;
use crate::nodes::Field;
use crate::sim::Species;
use crate::text::tidy;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mutation {
    Tune,
    AddRule,
    DropRule,
    MoveRule,
    NewCondition,
}

use Mutation::{AddRule, DropRule, MoveRule, NewCondition, Tune};

/// Each as often as it should be tried.
const WITH_INVENTION: &[Mutation] =
    &[Tune, Tune, Tune, AddRule, AddRule, AddRule, AddRule, DropRule, MoveRule, NewCondition];
const TRIES: u32 = 20;

pub(super) struct Mutator<'a> {
    pub dice: &'a mut Pcg64Mcg,
    pub may_invent: bool,
    /// The brain that it all began with. Experts that were lying unused in it are kept.
    pub founder: &'a Brain,
}

impl Mutator<'_> {
    /// A changed brain with no new problem or, if none can be found, the parent.
    pub fn offspring(&mut self, parent: &Species) -> Species {
        let is_sound = |child: &Species| {
            child.program().problems().len() <= parent.program().problems().len()
                && !child.brain().is_wired_like(parent.brain())
        };
        let mut children =
            (0..TRIES).filter_map(|_| parent.with_brain(self.mutated(parent.brain()).ok()?).ok());
        children.find(is_sound).unwrap_or_else(|| parent.clone())
    }

    fn mutated(&mut self, parent: &Brain) -> Result<Brain, EditError> {
        let (mut brain, mut clauses) = (parent.clone(), parent.clauses());
        let mutation = WITH_INVENTION.choose(self.dice).filter(|_| self.may_invent).unwrap_or(&Tune);
        let (count, inventor) = (clauses.len() as u32, &mut Inventor { brain: &mut brain, dice: self.dice });
        let (one, gap) = (
            inventor.dice.random_range(0..count.max(1)) as usize,
            inventor.dice.random_range(0..=count) as usize,
        );
        match mutation {
            Tune => return self.tuned(parent),
            AddRule => clauses.insert(gap, inventor.clause()?),
            _ if clauses.len() < 2 => return Err(EditError::Gone),
            DropRule => _ = clauses.remove(one),
            MoveRule => {
                let clause = clauses.remove(one);
                clauses.insert(gap.min(clauses.len()), clause);
            }
            NewCondition => clauses[one].when = inventor.condition()?,
        }
        brain.set_clauses(&clauses)?;
        brain.drop_unused_experts(|name| {
            self.founder.expert(name).is_some() && self.founder.use_count(name) == 0
        });
        Ok(brain)
    }

    /// One dial or one typed number is nudged.
    fn tuned(&mut self, brain: &Brain) -> Result<Brain, EditError> {
        // Mostly small, and now and then large.
        let nudge = self.dice.random_range(-1.0..1.0_f64) * self.dice.random::<f64>();
        let mut edits: Vec<(&str, Edit)> = Vec::new();
        for (name, dial) in brain.dials.iter().filter(|(name, _)| brain.is_dial_used(name)) {
            let (span, nudged) = (dial.max - dial.min, dial.value + nudge * (dial.max - dial.min) / 2.0);
            let value = if (tidy(nudged) - nudged).abs() < span / 50.0 { tidy(nudged) } else { nudged }
                .clamp(dial.min, dial.max);
            edits.push((&brain.top, Edit::SetDial(name.clone(), Dial { value, ..*dial })));
        }
        for (host, (id, node)) in
            brain.experts.iter().flat_map(|(name, it)| it.nodes.iter().map(move |node| (name, node)))
        {
            for (port, setting) in &node.ports {
                let Setting::Number(number) = setting else { continue };
                let nudged = number + nudge * number.abs().max(1.0);
                let number = match node.kind().and_then(|kind| kind.port_named(port)).map(|id| id.port.field)
                {
                    Some(Field::Stream) => continue,
                    Some(Field::Ticks(_)) => nudged.round().clamp(1.0, limits::MEMORY_TICKS.into()),
                    _ => tidy(nudged),
                };
                edits.push((host, Edit::Set(Socket::Port(*id, port.clone()), Some(Setting::Number(number)))));
            }
        }
        let (host, edit) = edits.choose(self.dice).ok_or(EditError::Gone)?;
        brain.edited(host, edit)
    }
}
