//! Edits, alone and in long random series.

use std::collections::BTreeSet;
use std::sync::Arc;

use petworld::internal::brain::{
    Brain, Colour, Cue, Dial, Edit, EditError, Node, NodeId, Note, Position, Role, Setting, Socket,
};
use petworld::internal::compile::{ScopeId, compile, hints};
use petworld::internal::files::{self, BrainFile, built_in};
use petworld::internal::nodes::{CATALOGUE, Field};
use petworld::internal::sim::Species;
use petworld::internal::workspace::Workspace;
use petworld::internal::workspace::compound_edits::EditSandbox;
use petworld::internal::world::Base;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::generate::random_brain;
use crate::support::*;

const NAMES: [&str; 7] = ["Zed", "zed ", "Ärger \"2\"", "", "Forage", "things", "when 1"];

fn ids(ids: &[u32]) -> BTreeSet<NodeId> {
    ids.iter().copied().map(NodeId).collect()
}

/// Picks random parts of one expert.
pub struct Picker<'a> {
    dice: &'a mut Pcg64Mcg,
    species: &'a Species,
    host: &'a str,
}

impl Picker<'_> {
    fn any<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        items.into_iter().choose(self.dice)
    }

    fn name(&mut self) -> String {
        self.any(NAMES).unwrap().to_owned()
    }

    fn at(&mut self) -> Position {
        Position::new(self.dice.random_range(-900.0..900.0), self.dice.random_range(-900.0..900.0))
    }

    fn node_that(&mut self, test: impl Fn(&Node) -> bool) -> Option<NodeId> {
        let nodes = &self.species.brain().experts[self.host].nodes;
        self.any(nodes.iter().filter(|(_, node)| test(node))).map(|(id, _)| *id)
    }

    fn node(&mut self) -> Option<NodeId> {
        self.node_that(|_| true)
    }

    /// A node and some of those that feed it.
    fn nodes(&mut self) -> Option<BTreeSet<NodeId>> {
        let mut nodes = BTreeSet::from([self.node()?]);
        for _ in 0..self.dice.random_range(0..6) {
            let sources: Vec<NodeId> = nodes
                .iter()
                .filter_map(|id| self.species.brain().node(*id))
                .flat_map(Node::wires)
                .map(|it| it.1)
                .collect();
            nodes.extend(self.any(sources));
        }
        Some(nodes)
    }

    fn sandbox(&self) -> EditSandbox {
        EditSandbox::new(self.species, self.species.program().scope_of(self.host).unwrap())
    }

    fn socket(&mut self) -> Option<Socket> {
        let node = self.node()?;
        let wired = self.species.brain().experts[self.host].wires().map(|(_, socket)| socket);
        self.any(self.sandbox().free_sockets(node).into_iter().chain(wired.take(2)).chain([Socket::Answer]))
    }

    /// An edit that must not alter a run.
    pub fn arrangement(&mut self) -> Option<Edit> {
        let brain = self.species.brain();
        Some(match self.dice.random_range(0..9) {
            0..3 => Edit::Group(self.nodes()?),
            3 => Edit::Ungroup(self.node_that(|node| node.expert().is_some())?),
            4 => Edit::OwnCopy(self.node_that(|node| node.expert().is_some())?),
            5 => Edit::RenameExpert { from: self.host.to_owned(), to: self.name() },
            6 => Edit::RenameInput {
                from: self.any(brain.experts[self.host].inputs())?.to_owned(),
                to: self.name(),
            },
            7 => Edit::RenameDial { from: self.any(brain.dials.keys())?.clone(), to: self.name() },
            _ => Edit::Arrange { nodes: [(self.node()?, self.at())].into(), answer: Some(self.at()) },
        })
    }

    pub fn edit(&mut self) -> Option<Edit> {
        let (brain, row) = (self.species.brain(), self.dice.random_range(1..5));
        let with_rows = self.node_that(|node| !node.shown_rows().is_empty());
        Some(match self.dice.random_range(0..32) {
            0..3 => Edit::Add(Node::of(self.any(CATALOGUE)?), self.at()),
            3 => Edit::Add(Node::using(self.any(brain.experts.keys())?), self.at()),
            4 => Edit::NewExpert(self.at()),
            5 => Edit::Paste(Arc::new(brain.fragment(self.host, &self.nodes()?)), self.at()),
            6 => Edit::Paste(
                Arc::new(shipped("classic").fragment_using(self.any(["Combat", "Forage", "Hungry?"])?)),
                self.at(),
            ),
            7 => self.sandbox().delete_healing(&self.nodes()?),
            8..12 => Edit::wire(self.node()?, self.socket()?),
            12 => Edit::Set(
                self.socket()?,
                self.any([
                    None,
                    Some(Setting::word("no")),
                    Some(Setting::Number(-2.5)),
                    Some(Setting::Number(1e300)),
                ])?,
            ),
            13 => {
                let node = self.node()?;
                let port = self.any(brain.node(node)?.kind()?.ports)?;
                let Field::Choice(choice) = port.field else { return None };
                crate::laws::set(node.0, port.name, Setting::word(self.any(choice.words)?.name))
            }
            14 => Edit::AddRow(with_rows?),
            15 => Edit::RemoveRow(with_rows?, row),
            16 => Edit::MoveRow(with_rows?, row, 2),
            17 => Edit::SwitchOff {
                node: self.node()?,
                row: self.any([None, Some(row)])?,
                is_off: self.dice.random(),
            },
            18 => {
                Edit::MakeDial { socket: self.socket()?, name: "Knob".to_owned(), value: -7.0, at: self.at() }
            }
            19 => Edit::SetDial(self.any(brain.dials.keys())?.clone(), Dial::around(3.0)),
            20 => Edit::RemoveDial(self.any(brain.dials.keys())?.clone()),
            21 => Edit::RemoveExpert(self.any(brain.experts.keys())?.clone()),
            22 => Edit::All(vec![
                Edit::Describe(self.name()),
                Edit::SetCue(self.any(Cue::ALL)),
                Edit::Recolour(Colour([1, 2, 255])),
            ]),
            23 => Edit::SetNotes(vec![Note { at: self.at(), text: self.name() + "\n" }]),
            24 => Edit::RenameBrain(self.name()),
            25 => Edit::Recast(self.node()?, Role::Kind(self.any(CATALOGUE)?)),
            26 => self.sandbox().splice(self.node()?, &self.socket()?)?,
            _ => self.arrangement()?,
        })
    }
}

/// Tries one random edit, and returns it if it was made.
pub fn try_random(
    workspace: &mut Workspace,
    dice: &mut Pcg64Mcg,
    pick: fn(&mut Picker) -> Option<Edit>,
) -> Option<Edit> {
    let species = workspace.species_to_edit();
    let host = species.brain().experts.keys().choose(dice).unwrap();
    let edit = pick(&mut Picker { dice, species: &species, host })?;
    workspace.edit(host, &edit).ok()?;
    workspace.end_gesture();
    Some(edit)
}

#[test]
fn any_series_of_edits_compiles_survives_a_save_and_undoes_to_the_first_file() {
    let mut kinds_made = std::collections::HashSet::new();
    for (seed, name) in (0..24).zip(built_in::brain_names().cycle()) {
        let (first, mut dice) = (built_in::brain(name).unwrap(), Pcg64Mcg::seed_from_u64(seed));
        let mut workspace = Workspace::new(first.brain.clone(), map(">.T.o.<"), seed).unwrap();
        for _ in 0..200 {
            let Some(edit) = try_random(&mut workspace, &mut dice, |picker| picker.edit()) else { continue };
            kinds_made.extend(edit.parts().into_iter().map(std::mem::discriminant));
            workspace.step().unwrap();
            hints(workspace.brain(), workspace.species().program(), (&meadow()).into());
            let text = BrainFile::from(Brain::clone(workspace.brain())).formatted();
            let reopened = files::read_brain("saved", &text)
                .unwrap_or_else(|error| panic!("seed {seed}, {edit:?}: {error}"));
            assert_eq!(reopened.formatted(), text, "seed {seed}, {edit:?}");
            assert_eq!(
                compile(&reopened.brain).unwrap().problems(),
                workspace.species().program().problems()
            );
        }
        let last = workspace.brain().clone();
        while workspace.can_undo() {
            workspace.undo().unwrap();
        }
        assert_eq!(
            first.updated(workspace.brain(), Base::Meadow.into()).bytes(),
            first.bytes(),
            "seed {seed}"
        );
        assert!(workspace.brain().next_id >= last.next_id);
        while workspace.can_redo() {
            workspace.redo().unwrap();
        }
        assert!(workspace.brain().is_same_as(&last), "seed {seed}");
    }
    assert_eq!(kinds_made.len(), 26, "some kind of edit was never made");
}

#[test]
fn arranging_in_mid_run_never_alters_the_run() {
    let brains =
        built_in::brain_names().flat_map(|name| vec![shipped(name); 4]).chain((0..12).map(random_brain));
    let mut regroupings = 0;
    for (seed, brain) in (0..).zip(brains) {
        let mut dice = Pcg64Mcg::seed_from_u64(seed);
        let mut untouched = simulation(meadow(), [brain.clone()], seed);
        let mut workspace = Workspace::new(brain, meadow(), seed).unwrap();
        for tick in 0..240 {
            let edit = (tick % 3 == 0)
                .then(|| try_random(&mut workspace, &mut dice, |picker| picker.arrangement()))
                .flatten();
            regroupings += usize::from(matches!(edit, Some(Edit::Group(_) | Edit::Ungroup(_))));
            if tick % 20 == 19 {
                workspace.undo().unwrap();
            }
            workspace.step().unwrap();
            advance(&mut untouched, 1);
            assert_eq!(
                workspace.now().world().fingerprint(),
                untouched.world().fingerprint(),
                "seed {seed}, tick {tick}, {edit:?}"
            );
        }
        let saved = files::read_brain("saved", &BrainFile::from(Brain::clone(workspace.brain())).formatted())
            .unwrap()
            .brain;
        let mut reopened = simulation(meadow(), [saved], seed);
        advance(&mut reopened, 240);
        assert_eq!(reopened.world().fingerprint(), untouched.world().fingerprint(), "seed {seed}");
    }
    assert!(regroupings > 500, "{regroupings}");
}

#[test]
fn a_selection_with_two_outgoing_values_is_refused() {
    let brain = brain("can; turn; rules then1=@1 then2=@2");
    assert_eq!(brain.edited("Brain", &Edit::Group(ids(&[1, 2]))), Err(EditError::ManyAnswers(2)));
}

#[test]
fn grouping_works_out_inputs_from_the_cut_wires() {
    let grouped = brain("see; can things=@1; step things=@1; rules then1=@2 then2=@3")
        .edited("Brain", &Edit::Group(ids(&[2, 3, 4])))
        .unwrap();
    assert_eq!(Vec::from_iter(grouped.experts["My expert"].inputs()), ["trees"]);
    assert_eq!(grouped.experts["Brain"].nodes.len(), 2);
}

#[test]
fn a_pasted_expert_shares_its_twins_and_numbers_a_clash() {
    let paste = Edit::Paste(Arc::new(shipped("classic").fragment_using("Forage")), Position::default());
    let once = shipped("forager").edited("Brain", &paste).unwrap();
    let added: Vec<&String> = once.experts.keys().skip(shipped("forager").experts.len()).collect();
    assert_eq!(BTreeSet::from_iter(added.iter().map(|it| it.as_str())), ["Eat", "Move", "Forage 2"].into());
    assert_eq!(once.experts["Forage"], shipped("forager").experts["Forage"]);
    assert_eq!(once.edited("Brain", &paste).unwrap().experts.len(), once.experts.len());
}

#[test]
fn a_pasted_dial_that_clashes_harms_neither() {
    let paste = Edit::Paste(Arc::new(shipped("classic").fragment_using("Hungry?")), Position::default());
    let pasted = shipped("forager").edited("Brain", &paste).unwrap();
    assert_eq!((pasted.dials["Hungry from"].value, pasted.dials["Hungry from 2"].value), (30.0, 50.0));
    let twice = pasted.edited("Brain", &paste).unwrap();
    assert_eq!((twice.dials.len(), twice.experts.len()), (pasted.dials.len(), pasted.experts.len()));
}

fn first_value(brain: Brain, path: &str) -> String {
    wire(&simulation(map(">.T...T"), [brain], 1), path)
}

#[test]
fn rows_move_with_their_wires_and_their_switches() {
    let after = |edits: Vec<Edit>| {
        first_value(brain("rules then1=1 then2=2 then3=3").edited("Brain", &Edit::All(edits)).unwrap(), "1")
    };
    let off = |row| Edit::SwitchOff { node: NodeId(1), row: Some(row), is_off: true };
    assert_eq!(after(vec![Edit::MoveRow(NodeId(1), 1, 3)]), "2");
    assert_eq!(after(vec![Edit::MoveRow(NodeId(1), 3, 1)]), "3");
    assert_eq!(after(vec![off(3), Edit::MoveRow(NodeId(1), 3, 1)]), "1");
    assert_eq!(after(vec![off(1)]), "2");
    assert_eq!(after(vec![off(2), Edit::RemoveRow(NodeId(1), 1)]), "3");
}

#[test]
fn a_node_that_is_off_lets_its_input_through_or_gives_nothing() {
    let off = |node| {
        brain("see; filter ranking=@1; reduce ranking=@2 to=count")
            .edited("Brain", &Edit::SwitchOff { node: NodeId(node), row: None, is_off: true })
    };
    assert_eq!([1, 2, 3].map(|node| first_value(off(node).unwrap(), "3")), ["0", "2", "nothing"]);
}

#[test]
fn deleting_heals_a_wire_only_where_the_type_passes_through() {
    let species = Species::new(brain("see; filter ranking=@1; weight ranking=@2; step things=@3")).unwrap();
    let after = |doomed| {
        species
            .brain()
            .edited("Brain", &EditSandbox::new(&species, ScopeId::TOP).delete_healing(&ids(doomed)))
            .unwrap()
    };
    assert_eq!(after(&[2, 3]).node(NodeId(4)).unwrap().wire("things"), Some(NodeId(1)));
    assert_eq!(after(&[4]).experts["Brain"].says, None);
}

#[test]
fn a_huge_dial_and_a_pasted_input_in_another_case_still_save_and_open() {
    let fragment = brain("input name=FOOD").fragment("Brain", &ids(&[1]));
    let socket = Socket::Port(NodeId(2), "degrees".to_owned());
    let dial = Edit::MakeDial { socket, name: "Far".to_owned(), value: -1.5e308, at: Position::default() };
    let edited = brain("input name=food; turn")
        .edited("Brain", &Edit::All(vec![Edit::Paste(Arc::new(fragment), Position::default()), dial]))
        .unwrap();
    assert_eq!(
        files::read_brain("saved", &BrainFile::from(edited.clone()).formatted()).unwrap().brain,
        edited
    );
}
