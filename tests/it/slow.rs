//! A slow, obvious evaluator. It walks the brain itself, with no compiler, and runs every node of
//! every use on every tick. The ranking, memory and deciding nodes are written afresh here. Only
//! those that sense, measure or calculate are borrowed from the catalogue.

use std::collections::{BTreeMap, BTreeSet};

use bumpalo::Bump;
use petworld::internal::brain::{Brain, Expert, Node, NodeId, Setting};
use petworld::internal::digest::Digest;
use petworld::internal::nodes::{
    Argument, EvalContext, Field, Instruction, Management, Meaning, NodeKind, Operand, OwnDials, Slot,
    kind_named,
};
use petworld::internal::value::{Entry, Item, Key, Scalar, Value, Viewpoint};
use petworld::internal::world::{Action, Senses, Stillness};

type Path = Vec<NodeId>;

/// What one pet remembers, by the path to each node.
#[derive(Default)]
pub struct SlowMind {
    past: BTreeMap<Path, Vec<Value>>,
    met: BTreeMap<Path, BTreeMap<Key, (Entry, u64)>>,
    counts: BTreeMap<Path, u32>,
    held: BTreeMap<Path, Value>,
    parts: BTreeMap<Path, usize>,
    managers: BTreeMap<Path, Management>,
    learnt: BTreeMap<String, Value>,
    stillness: Stillness,
    /// Its own value on each dial that varies.
    pub dials: BTreeMap<String, f64>,
    /// What its last thought showed, and how much of each scent it marked.
    pub shown: f64,
    pub marked: BTreeMap<String, f64>,
}

struct Thought<'a> {
    brain: &'a Brain,
    mind: &'a mut SlowMind,
    senses: Senses<'a>,
    seed: u64,
    values: BTreeMap<Path, Value>,
    chosen: BTreeMap<Path, String>,
}

impl SlowMind {
    /// A baby's, reckoned from the rule as the manual gives it. A pet that breeds alone is both parents.
    pub fn born_to(parents: [&Self; 2], brain: &Brain, dice: Digest) -> Self {
        let inherited = brain.dials.iter().filter(|(_, dial)| dial.varies > 0.0).map(|(name, dial)| {
            let dice = dice.with(dial.stream.unwrap().into());
            let parent = parents[usize::from(dice.with(0).fraction() < 0.5)];
            let own = parent.dials.get(name).unwrap_or(&dial.value)
                + dial.varies * (2.0 * dice.with(1).fraction() - 1.0);
            // A pet keeps how far it is from the dial, which can lose the last digit.
            let offset = own.clamp(dial.min, dial.max) - dial.value;
            (name.clone(), (dial.value + offset).clamp(dial.min, dial.max))
        });
        Self { dials: inherited.collect(), ..Self::default() }
    }

    /// The action, and the value on every wire.
    pub fn think(&mut self, brain: &Brain, senses: Senses, seed: u64) -> (Action, BTreeMap<Path, Value>) {
        self.stillness = self.stillness.after(senses);
        let stillness = self.stillness.clone();
        let senses = senses.counting(if brain.nodes().any(|(_, it)| it.word("by") == Some("ticks still")) {
            &stillness
        } else {
            Stillness::NONE
        });
        let mut thought =
            Thought { brain, mind: self, senses, seed, values: BTreeMap::new(), chosen: BTreeMap::new() };
        let paths = thought.paths_within(&[]);
        paths.iter().for_each(|path| _ = thought.value(path));
        let answer = vec![thought.expert(&[]).says.unwrap()];
        let action = thought.ranked(&thought.values[&answer]).first().and_then(|best| best.item().action());
        let mut came_through = BTreeSet::new();
        action
            .into_iter()
            .for_each(|action| thought.follow(answer.clone(), Item::Action(action).key(), &mut came_through));
        paths.iter().for_each(|path| thought.afterwards(path, came_through.contains(path)));
        thought.learn(&paths);
        thought.signal(&paths);
        (action.unwrap_or(Action::Rest), thought.values)
    }
}

fn sibling(path: &[NodeId], id: NodeId) -> Path {
    [&path[..path.len() - 1], &[id]].concat()
}

fn fresher(first: Entry, second: Entry, weight: f64) -> Entry {
    if second.sensed > first.sensed { second } else { first }.weighing(weight)
}

impl<'a> Thought<'a> {
    /// The expert that is used at the end of a path.
    fn expert(&self, path: &[NodeId]) -> &'a Expert {
        self.brain
            .expert(path.last().map_or(&self.brain.top, |id| self.brain.node(*id).unwrap().expert().unwrap()))
            .unwrap()
    }

    fn node(&self, path: &[NodeId]) -> &'a Node {
        self.brain.node(path[path.len() - 1]).unwrap()
    }

    fn paths_within(&self, user: &[NodeId]) -> Vec<Path> {
        let mut paths = Vec::new();
        for (id, node) in &self.expert(user).nodes {
            let path = [user, &[*id]].concat();
            paths.extend(node.expert().map(|_| self.paths_within(&path)).unwrap_or_default());
            paths.push(path);
        }
        paths
    }

    fn ranked(&self, value: &Value) -> Vec<Entry> {
        Viewpoint::of(&self.senses).best_first(value.entries())
    }

    fn port(&mut self, path: &[NodeId], name: &str) -> Value {
        let node = self.node(path);
        match (
            node.ports.get(name),
            node.kind().and_then(|kind| kind.port_named(name)).map(|id| id.port.field),
        ) {
            (Some(Setting::Wire(id)), _) => self.value(&sibling(path, *id)),
            (Some(&Setting::Number(number)), _)
            | (None, Some(Field::Number(number) | Field::Ticks(number) | Field::NumberOrSpecies(number))) => {
                Value::scalar_of(number)
            }
            (Some(Setting::Word(name)), Some(Field::NumberOrSpecies(_))) => Value::scalar_of(
                self.senses.species_named(&name.to_lowercase()).map_or(0.0, |it| it.0 as f64 + 1.0),
            ),
            (Some(Setting::Word(word)), _) => Value::scalar_of(word == "yes"),
            (None, Some(Field::YesNo(answer))) => Value::scalar_of(answer),
            (None, Some(Field::Stream)) => Value::scalar_of(f64::from(path[path.len() - 1].0)),
            (None, _) => Value::NOTHING,
        }
    }

    fn is_yes(&mut self, path: &[NodeId], name: &str) -> bool {
        self.port(path, name) == Value::scalar_of(true)
    }

    fn count(&mut self, path: &[NodeId], name: &str) -> u32 {
        self.port(path, name).scalar().number().map_or(0, |number| number.round() as u32)
    }

    fn value(&mut self, path: &[NodeId]) -> Value {
        if !self.values.contains_key(path) {
            let value = self.work_out(path);
            self.values.insert(path.to_vec(), value);
        }
        self.values[path].clone()
    }

    fn work_out(&mut self, path: &[NodeId]) -> Value {
        let node = self.node(path);
        let Some(kind) = node.kind() else {
            return self.value(&[path, &[self.expert(path).says.unwrap()]].concat());
        };
        let ranking = self.port(path, "ranking");
        match (kind.name, node.word("to")) {
            ("input", _) => self.port(&path[..path.len() - 1], node.input_name().unwrap()),
            ("dial", _) => {
                let name = node.dial_name().unwrap();
                Value::scalar_of(self.mind.dials.get(name).copied().unwrap_or(self.brain.dials[name].value))
            }
            ("show", _) | ("mark", _) if !self.is_yes(path, "when") => Value::NOTHING,
            ("show", _) => {
                Value::scalar_of(self.port(path, "value").scalar().number().map(|it| it.clamp(0.0, 100.0)))
            }
            ("mark", _) => Value::scalar_of(
                self.port(path, "amount").scalar().number().filter(|it| (0.0..=1e4).contains(it)),
            ),
            ("learn", _) => self.port(path, "value"),
            ("recall", _) => {
                self.mind.learnt.get(node.word("heading").unwrap()).cloned().unwrap_or(Value::NOTHING)
            }
            ("filter", _) => self.filter(path, &ranking),
            ("weight", _) => self.weight(path, &ranking),
            ("merge", _) => self.merge(path),
            ("remove", _) => {
                let without = self.port(path, "without");
                Value::ranking(
                    ranking
                        .entries()
                        .iter()
                        .copied()
                        .filter(|it| without.entries().iter().all(|other| other.key() != it.key())),
                )
            }
            ("reduce", Some("best")) => Value::ranking(self.ranked(&ranking).first().copied()),
            ("reduce", Some("worst")) => Value::ranking(self.ranked(&ranking).pop()),
            ("reduce", Some(to @ ("top" | "nth"))) => {
                let n = self.count(path, "n");
                Value::ranking(
                    (1..)
                        .zip(self.ranked(&ranking))
                        .filter(|(place, _)| *place == n || (to == "top" && *place < n))
                        .map(|it| it.1),
                )
            }
            ("rules", _) => {
                let fires = |row: &u32| {
                    self.is_yes(path, &format!("when {row}"))
                        && !self.port(path, &format!("then {row}")).is_nothing()
                };
                node.rows()
                    .into_iter()
                    .find(fires)
                    .map_or(Value::NOTHING, |row| self.choose(path, format!("then {row}")))
            }
            ("history" | "recent" | "streak" | "latch" | "hold" | "sequence", _) => {
                self.remember(path, kind.name, &ranking)
            }
            ("manager", _) => self.manage(path),
            _ => self.borrow(path, kind),
        }
    }

    fn choose(&mut self, path: &[NodeId], port: String) -> Value {
        self.chosen.insert(path.to_vec(), port.clone());
        self.port(path, &port)
    }

    /// Runs a meaning from the catalogue on this node's ports, all of them worked out beforehand.
    fn borrow(&mut self, path: &[NodeId], kind: &NodeKind) -> Value {
        let (node, arena, mut known) = (self.node(path), Bump::new(), Vec::new());
        let operands = kind.ports.iter().map(|port| match (port.field, node.ports.get(port.name)) {
            (Field::Choice(choice), Some(Setting::Word(word))) => {
                Operand::Word(choice.words.iter().position(|it| it.name == word).unwrap())
            }
            (Field::Choice(_), None) => Operand::Word(0),
            (Field::Name(_), Some(Setting::Word(name))) => Operand::Name(name.as_str().into()),
            (Field::Blank(_), None) => Operand::Unwired,
            _ => {
                known.push(self.port(path, port.name).to_signal(&arena));
                Operand::Wire(Slot(known.len() as u32 - 1))
            }
        });
        let arguments: Box<[Argument]> = operands.map(Argument::from).collect();
        let Meaning::Pure(eval) = kind.meaning else { unreachable!() };
        let instruction = |place: usize, arguments| {
            let slot = Slot(place as u32);
            Instruction { eval, arguments, cost: 0, slot, op: slot, memory: None }
        };
        // Those before the last only hold the ports' values, and never run.
        let mut tape: Vec<Instruction> =
            (0..known.len()).map(|place| instruction(place, Box::default())).collect();
        tape.push(instruction(known.len(), arguments));
        let notebook = Default::default();
        let dials = OwnDials { dials: &[], genes: &Default::default() };
        let context = EvalContext::new(&tape, self.senses, self.seed, &mut [], &notebook, dials, &arena);
        for (register, value) in context.registers.iter().zip(&known) {
            register.set(Some(*value));
        }
        context.value(Slot(known.len() as u32)).into()
    }

    fn filter(&mut self, path: &[NodeId], ranking: &Value) -> Value {
        let (node, column, than) =
            (self.node(path), self.borrow(path, kind_named("measure").unwrap()), self.port(path, "than"));
        let passes = |entry: &Entry| match (
            node.word("is").unwrap_or("below"),
            column.scalar_for(entry),
            than.scalar_for(entry),
        ) {
            ("below", Scalar::Number(a), Scalar::Number(b)) => a < b,
            ("above", Scalar::Number(a), Scalar::Number(b)) => a > b,
            ("equal", Scalar::Number(a), Scalar::Number(b)) => a == b,
            ("yes", Scalar::YesNo(true), _) | ("no", Scalar::YesNo(false), _) => true,
            _ => false,
        };
        Value::ranking(
            ranking
                .entries()
                .iter()
                .copied()
                .filter(|entry| passes(entry) != (node.word("mode") == Some("drop"))),
        )
    }

    fn weight(&mut self, path: &[NodeId], ranking: &Value) -> Value {
        let times = |factor: &dyn Fn(&Entry) -> f64| {
            Value::ranking(ranking.entries().iter().map(|it| it.weighing(it.weight * factor(it))))
        };
        if let Some(factor) = self.port(path, "by").scalar().number() {
            return times(&|_| factor.clamp(0.0, 1.0));
        }
        let (node, column) = (self.node(path), self.borrow(path, kind_named("measure").unwrap()));
        let mut amounts: Vec<f64> =
            ranking.entries().iter().filter_map(|entry| column.scalar_for(entry).amount()).collect();
        amounts.sort_by(f64::total_cmp);
        let Some((&low, &high)) = amounts.first().zip(amounts.last()) else { return Value::NOTHING };
        times(&|entry| match column.scalar_for(entry).amount() {
            None => 0.0,
            Some(_) if high - low <= 1e-9 * high.abs().max(low.abs()) => 1.0,
            Some(amount) if node.word("best") == Some("highest") => (amount - low) / (high - low),
            Some(amount) => (high - amount) / (high - low),
        })
    }

    fn merge(&mut self, path: &[NodeId]) -> Value {
        let (node, mut rows) = (self.node(path), Vec::new());
        let how = node.word("how").unwrap_or("blend");
        for row in node.rows() {
            rows.push((
                self.port(path, &format!("ranking {row}")),
                self.port(path, &format!("emphasis {row}")).scalar().number(),
            ));
        }
        rows.retain(|(ranking, emphasis)| how == "both" || (!ranking.is_nothing() && emphasis.is_some()));
        let highest = rows.iter().filter_map(|(_, emphasis)| *emphasis).fold(0.0, f64::max);
        let mut votes: BTreeMap<Key, Vec<Entry>> = BTreeMap::new();
        for (ranking, emphasis) in rows.iter().filter(|_| how == "both" || highest > 0.0) {
            let share = if how == "both" { 1.0 } else { emphasis.unwrap().max(0.0) / highest };
            ranking
                .entries()
                .iter()
                .for_each(|it| votes.entry(it.key()).or_default().push(it.weighing(share * it.weight)));
        }
        let combined = |join: fn(f64, f64) -> f64| -> Vec<Entry> {
            votes
                .values()
                .map(|votes| {
                    votes.iter().copied().reduce(|a, b| fresher(a, b, join(a.weight, b.weight))).unwrap()
                })
                .collect()
        };
        let best_of_kind = |all: &[Entry], like: &Entry| {
            all.iter().filter(|it| it.kind() == like.kind()).map(|it| it.weight).fold(0.0, f64::max)
        };
        let (sums, bests) = (combined(|a, b| a + b), combined(f64::max));
        match how {
            "both" => Value::ranking(
                combined(|a, b| a * b).into_iter().filter(|it| votes[&it.key()].len() == rows.len()),
            ),
            "best" => Value::ranking(bests),
            _ => Value::ranking(sums.iter().map(|it| {
                if it.weight == 0.0 {
                    *it
                } else {
                    it.weighing(it.weight / best_of_kind(&sums, it) * best_of_kind(&bests, it))
                }
            })),
        }
    }

    fn remember(&mut self, path: &[NodeId], kind: &str, ranking: &Value) -> Value {
        let (key, count, ticks) = (
            path.to_vec(),
            self.mind.counts.get(path).copied().unwrap_or(0),
            self.count(path, "ticks").min(1000),
        );
        let (value, count) = match kind {
            "history" => {
                let ago = self.count(path, "ago").min(1000) as usize;
                let past = self.mind.past.entry(key.clone()).or_default();
                (
                    past.len()
                        .checked_sub(ago)
                        .and_then(|index| past.get(index))
                        .cloned()
                        .unwrap_or(Value::NOTHING),
                    0,
                )
            }
            "recent" => {
                let (senses, now, met) =
                    (self.senses, self.senses.tick(), self.mind.met.entry(key.clone()).or_default());
                for entry in ranking.entries() {
                    met.insert(
                        entry.key(),
                        (
                            fresher(*entry, met.get(&entry.key()).map_or(*entry, |old| old.0), entry.weight),
                            now,
                        ),
                    );
                }
                met.retain(|_, (it, then)| {
                    now - *then < ticks.into()
                        && (it.sensed == now || !it.item().thing().is_some_and(|it| senses.sees_gone(&it)))
                });
                (
                    Value::ranking(met.values().map(|(it, then)| {
                        it.weighing(it.weight * (1.0 - (now - then) as f64 / f64::from(ticks)))
                    })),
                    0,
                )
            }
            "streak" if self.is_yes(path, "when") => (Value::scalar_of(f64::from(count + 1)), count + 1),
            "streak" => (Value::scalar_of(0.0), 0),
            "latch" if (count == 1 || self.is_yes(path, "on")) && !self.is_yes(path, "off") => {
                (Value::scalar_of(true), 1)
            }
            "latch" => (Value::scalar_of(false), 0),
            "hold" if count > 0 => (self.mind.held[path].clone(), count - 1),
            "hold" if ticks > 0 && self.is_yes(path, "when") => {
                (self.choose(path, "value".to_owned()), ticks - 1)
            }
            "hold" => (Value::NOTHING, 0),
            _ => self.sequence(path, count),
        };
        self.mind.held.insert(key.clone(), value.clone());
        self.mind.counts.insert(key, count);
        value
    }

    fn sequence(&mut self, path: &[NodeId], times_done: u32) -> (Value, u32) {
        let (rows, current) = (self.node(path).rows().len(), self.mind.parts.get(path).copied().unwrap_or(0));
        for part in (0..rows).map(|skipped| (current + skipped) % rows) {
            let port = format!("do {}", part + 1);
            if self.count(path, &format!("times {}", part + 1)) > 0 && !self.port(path, &port).is_nothing() {
                return (self.choose(path, port), times_done);
            }
        }
        (Value::NOTHING, times_done)
    }

    /// Borrows the real sums. What is checked here is which wires they are fed, and when.
    fn manage(&mut self, path: &[NodeId]) -> Value {
        let (count, reward, turn) = (
            self.node(path).rows().len(),
            self.port(path, "reward").scalar().number(),
            self.count(path, "ticks").min(1000),
        );
        let dice = Digest::new().with(self.seed).with(self.senses.tick()).with(self.senses.body.id.0.into());
        let luck = dice.with_number(path[path.len() - 1].0.into()).fraction();
        let management = self.mind.managers.entry(path.to_vec()).or_default();
        management.begin_tick(count, reward, turn, (self.senses.tick(), luck));
        let first = management.in_charge;
        let mut ports = (0..count).map(|further| format!("option {}", (first + further) % count + 1));
        ports
            .find(|port| !self.port(path, port).is_nothing())
            .map_or(Value::NOTHING, |port| self.choose(path, port))
    }

    /// Gathers the nodes that the action came through.
    fn follow(&self, path: Path, action: Key, through: &mut BTreeSet<Path>) {
        if !self.values[&path].entries().iter().any(|entry| entry.key() == action)
            || !through.insert(path.clone())
        {
            return;
        }
        let (node, outer) = (self.node(&path), &path[..path.len() - 1]);
        let is_carrying = |port: &str| {
            port.starts_with("ranking")
                || (port == "value" && node.word("heading").is_some())
                || self.chosen.get(&path).is_some_and(|chosen| chosen == port)
        };
        let sources: Vec<Path> = match node.input_name() {
            _ if node.expert().is_some() => vec![[&path[..], &[self.expert(&path).says.unwrap()]].concat()],
            Some(name) => self.node(outer).wire(name).map(|id| sibling(outer, id)).into_iter().collect(),
            None => {
                node.wires().filter(|(port, _)| is_carrying(port)).map(|(_, id)| sibling(&path, id)).collect()
            }
        };
        sources.into_iter().for_each(|source| self.follow(source, action, through));
    }

    fn signal(&mut self, paths: &[Path]) {
        (self.mind.shown, self.mind.marked) = Default::default();
        for path in paths {
            let (node, amount) = (self.node(path), self.values[path].scalar().number().unwrap_or(0.0));
            match node.kind().map(|kind| kind.name) {
                Some("show") => self.mind.shown = self.mind.shown.max(amount),
                Some("mark") => {
                    *self.mind.marked.entry(node.word("scent").unwrap().to_owned()).or_default() += amount
                }
                _ => {}
            }
        }
    }

    /// For rankings and for a number that is replaced, which are all that the shipped and the generated brains learn.
    fn learn(&mut self, paths: &[Path]) {
        for how in ["forget", "replace", "add"] {
            let mut replaced = BTreeSet::new();
            for path in paths {
                let node = self.node(path);
                let Some(heading) = node.word("heading").filter(|_| node.word("how") == Some(how)) else {
                    continue;
                };
                if !self.is_yes(path, "when") {
                    continue;
                }
                let value = self.port(path, "value");
                if value.scalar().number().is_some() {
                    self.mind.learnt.insert(heading.to_owned(), value);
                    continue;
                }
                let old = self.mind.learnt.remove(heading).unwrap_or(Value::NOTHING);
                let is_wiped = how == "replace" && replaced.insert(heading);
                let kept = old
                    .entries()
                    .iter()
                    .filter(|it| !is_wiped && (how != "forget" || !value.holds(it.key())));
                let added = value.entries().iter().filter(|_| how != "forget");
                self.mind.learnt.insert(heading.to_owned(), Value::ranking(kept.chain(added).copied()));
            }
        }
    }

    fn afterwards(&mut self, path: &Path, was_obeyed: bool) {
        match self.node(path).kind().map(|kind| kind.name) {
            Some("history") => {
                let value = self.port(path, "value");
                self.mind.past.get_mut(path).unwrap().push(value);
            }
            Some("manager") => self.mind.managers.get_mut(path).unwrap().note_obedience(was_obeyed),
            Some("sequence") if was_obeyed => {
                let part = self.chosen[path]["do ".len()..].parse::<usize>().unwrap() - 1;
                let is_same_part = self.mind.parts.get(path).copied().unwrap_or(0) == part;
                let done = if is_same_part { self.mind.counts[path] + 1 } else { 1 };
                let is_finished = done >= self.count(path, &format!("times {}", part + 1));
                self.mind
                    .parts
                    .insert(path.clone(), (part + usize::from(is_finished)) % self.node(path).rows().len());
                self.mind.counts.insert(path.clone(), if is_finished { 0 } else { done });
            }
            _ => {}
        }
    }
}
