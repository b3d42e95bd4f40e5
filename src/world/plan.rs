//! A world before it starts: its rules and, if it has one, its map.

use crate::language::stored;
use std::collections::BTreeMap;

use super::{
    Aim, Drawing, Goal, Heading, Measure, Paint, Placement, Rule, RuleError, Rules, Scenery, Size, Square,
};

/// The built-in worlds, which every other is based on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Meadow,
    Garden,
    Plains,
    /// The plains, with the monsters that a file of that name gives it.
    Wilds,
    Field,
    /// The field, with newcomers and with the hunters that a file of that name gives it.
    Woods,
}

impl Base {
    pub const ALL: [Self; 6] =
        [Self::Meadow, Self::Garden, Self::Plains, Self::Wilds, Self::Field, Self::Woods];

    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Garden => "garden",
            Self::Plains => "plains",
            Self::Wilds => "wilds",
            Self::Field => "field",
            Self::Woods => "woods",
        }
    }

    /// The name that a new world has in its file.
    fn stored_title(self) -> &'static str {
        match self {
            Self::Meadow => stored!("Meadow"),
            Self::Garden => stored!("Garden"),
            Self::Plains => stored!("Plains"),
            Self::Wilds => stored!("Wilds"),
            Self::Field => stored!("Field"),
            Self::Woods => stored!("Woods"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = crate::text::fold(name);
        Self::ALL.into_iter().find(|base| base.name() == name)
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Meadow => Rules::MEADOW,
            Self::Garden => Rules::GARDEN,
            Self::Plains | Self::Wilds => Rules::PLAINS,
            Self::Field => Rules::FIELD,
            Self::Woods => Rules::WOODS,
        }
    }

    /// Whether it comes with species of its own.
    pub fn has_residents(self) -> bool {
        matches!(self, Self::Wilds | Self::Woods)
    }

    /// That of a world that states none. Where pets are born, none is meant to live for ever.
    pub fn goal(self) -> Goal {
        if self.rules().has_births() {
            // Each seed has hundreds of pets, so fewer seeds will do.
            Goal { aims: vec![Aim::usual(Measure::Count)], seeds: 20, ..Goal::default() }
        } else {
            Goal::default()
        }
    }
}

/// What a map puts on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Tree,
    Rock,
    Grass,
    Wall,
    Pet(Heading),
    /// A pet of the species at this index among those that live in the world.
    Resident(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub size: Size,
    pub marks: BTreeMap<Square, Mark>,
}

impl Map {
    pub(super) fn has(&self, wanted: Mark) -> bool {
        self.squares_with(wanted).next().is_some()
    }

    pub(super) fn squares_with(&self, wanted: Mark) -> impl Iterator<Item = Square> {
        self.marks.iter().filter(move |(_, mark)| **mark == wanted).map(|(square, _)| *square)
    }

    /// How many pets the guests share between them.
    pub fn guest_count(&self) -> usize {
        self.marks.values().filter(|mark| matches!(mark, Mark::Pet(_))).count()
    }

    /// Takes a resident species off the map, and moves the later ones up.
    pub fn remove_resident(&mut self, removed: usize) {
        self.marks.retain(|_, mark| *mark != Mark::Resident(removed));
        for mark in self.marks.values_mut() {
            if let Mark::Resident(index) = mark
                && *index > removed
            {
                *index -= 1;
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorldPlan {
    pub name: String,
    pub base: Base,
    changes: BTreeMap<Rule, f64>,
    /// Gives the size and all that is there at the start, whatever the rules say about those.
    pub map: Option<Map>,
    /// Laid over the map, or over what the seed gives.
    pub drawing: Drawing,
    /// What there is to win.
    pub goal: Goal,
    pub scenery: Scenery,
}

impl WorldPlan {
    pub fn new(base: Base) -> Self {
        Self {
            name: base.stored_title().to_owned(),
            base,
            changes: BTreeMap::new(),
            map: None,
            drawing: Drawing::default(),
            goal: base.goal(),
            scenery: Scenery::default(),
        }
    }

    /// Whether one seed gives both the same ground and the same pets.
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.rules(), other.rules());
        let is_same = |rule: &Rule| !rule.lays_out() || ours.get(*rule) == theirs.get(*rule);
        (self.base, &self.map, &self.drawing) == (other.base, &other.map, &other.drawing)
            && (self.map.is_some() || Rule::ALL.iter().all(is_same))
    }

    pub fn has_grass(&self) -> bool {
        self.map.as_ref().map_or(self.rules().grass > 0.0, |map| map.has(Mark::Grass))
            || self.drawing.has(Paint::Grass)
    }

    /// Whether any is there at the start, or may sprout.
    pub fn has_trees(&self) -> bool {
        let rules = self.rules();
        self.map.as_ref().map_or(rules.trees > 0.0, |map| map.has(Mark::Tree))
            || rules.tree_spawn > 0.0
            || self.drawing.placements().iter().any(|it| matches!(it, Placement::Tree { .. }))
            || self.drawing.has(Paint::Tree)
    }

    pub fn has_walls(&self) -> bool {
        self.map.as_ref().is_some_and(|map| map.has(Mark::Wall)) || self.drawing.has(Paint::Wall)
    }

    /// The rules that this world sets for itself.
    pub fn changes(&self) -> &BTreeMap<Rule, f64> {
        &self.changes
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.base.rules();
        for (rule, value) in &self.changes {
            rules.set(*rule, *value);
        }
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
        if rules.has_turnover() {
            self.set(Rule::MostPets, (rules.most_pets * factor).round().min(*Rule::MostPets.range().end()))?;
        }
        [Rule::Pets, Rule::Rocks, Rule::Trees, Rule::TreeCap]
            .into_iter()
            .try_for_each(|rule| self.set(rule, (rules.get(rule) * factor).round()))
    }
}
