//! A world before it starts: its rules and, if it has one, its map.

use std::collections::BTreeMap;

use super::{Heading, Rule, RuleError, Rules, Size, Square};

/// The built-in worlds, which every other is based on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Meadow,
    Garden,
}

impl Base {
    pub const ALL: [Self; 2] = [Self::Meadow, Self::Garden];

    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Garden => "garden",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = crate::text::fold(name);
        Self::ALL.into_iter().find(|base| base.name() == name)
    }

    fn rules(self) -> Rules {
        match self {
            Self::Meadow => Rules::MEADOW,
            Self::Garden => Rules::GARDEN,
        }
    }
}

/// What a map puts on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Tree,
    Rock,
    Pet(Heading),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub size: Size,
    pub marks: BTreeMap<Square, Mark>,
}

impl Map {
    pub fn pet_count(&self) -> usize {
        self.marks.values().filter(|mark| matches!(mark, Mark::Pet(_))).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorldPlan {
    pub name: String,
    pub base: Base,
    changes: BTreeMap<Rule, f64>,
    /// Gives the size and all that is there at the start, whatever the rules say about those.
    pub map: Option<Map>,
}

impl WorldPlan {
    pub fn new(base: Base) -> Self {
        Self { name: crate::text::capitalised(base.name()), base, changes: BTreeMap::new(), map: None }
    }

    /// Whether one seed gives both the same ground and the same pets.
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.rules(), other.rules());
        let is_same = |rule: &Rule| !rule.lays_out() || ours.get(*rule) == theirs.get(*rule);
        (self.base, &self.map) == (other.base, &other.map)
            && (self.map.is_some() || Rule::ALL.iter().all(is_same))
    }

    pub fn is_built_in(&self) -> bool {
        self.changes.is_empty() && self.map.is_none()
    }

    /// The rules that this world sets for itself.
    pub fn changes(&self) -> &BTreeMap<Rule, f64> {
        &self.changes
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.base.rules();
        self.changes.iter().for_each(|(rule, value)| rules.set(*rule, *value));
        rules
    }

    pub fn set(&mut self, rule: Rule, value: f64) -> Result<(), RuleError> {
        self.changes.insert(rule, rule.check(value)?);
        Ok(())
    }

    /// Makes the area, and all that is in it, so many times as great.
    pub fn scale(&mut self, factor: f64) -> Result<(), RuleError> {
        let rules = self.rules();
        self.set(Rule::Size, (rules.size * factor.sqrt()).round())?;
        self.set(Rule::TreeSpawn, rules.tree_spawn * factor)?;
        [Rule::Pets, Rule::Rocks, Rule::Trees, Rule::TreeCap]
            .into_iter()
            .try_for_each(|rule| self.set(rule, (rules.get(rule) * factor).round()))
    }
}
