//! Every change that can be made to a brain, and the one function that makes them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::naming::{checked_name, unused_name};
use super::{
    Brain, Colour, Cue, Dial, Figure, Hierarchy, Node, NodeId, Note, Outfit, Position, Role, Setting, Wording,
};
use crate::language::{localised, stored, tr, tr_n};
use crate::limits::Limit;
use crate::nodes;
use crate::world::Build;

/// Where a wire can end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Socket {
    Port(NodeId, String),
    Answer,
}

impl Socket {
    pub fn node(&self) -> Option<NodeId> {
        match self {
            Self::Port(node, _) => Some(*node),
            Self::Answer => None,
        }
    }
}

/// A change made from inside one expert.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Several edits that stand or fall together.
    All(Vec<Edit>),
    /// An input or a dial that has no name yet is given one.
    Add(Node, Position),
    /// Makes an empty expert and a node that uses it.
    NewExpert(Position),
    /// Copies in the nodes of another brain's top expert, with the experts and dials that they need.
    Paste(Arc<Brain>, Position),
    Remove(BTreeSet<NodeId>),
    /// Without a setting, the port goes back to its default.
    Set(Socket, Option<Setting>),
    Arrange {
        nodes: BTreeMap<NodeId, Position>,
        answer: Option<Position>,
    },
    /// Leaves a node to be laid out when it is shown.
    Unplace(NodeId),
    /// Makes a node another kind, keeping its ports.
    Recast(NodeId, Role),
    /// Gives a node a name of its own. An empty one takes the name away.
    Label(NodeId, String),
    AddRow(NodeId),
    RemoveRow(NodeId, u32),
    /// Takes a row from the first place to the second. Those in between make room.
    MoveRow(NodeId, u32, u32),
    SwitchOff {
        node: NodeId,
        row: Option<u32>,
        is_off: bool,
    },
    Group(BTreeSet<NodeId>),
    Ungroup(NodeId),
    /// Gives this use of an expert a copy of its own.
    OwnCopy(NodeId),
    RenameExpert {
        from: String,
        to: String,
    },
    RemoveExpert(String),
    /// Removes the unchanged copies of this library's experts that nothing uses.
    Sweep(Arc<Brain>),
    RenameInput {
        from: String,
        to: String,
    },
    /// Replaces the number typed in a port by a new dial.
    MakeDial {
        socket: Socket,
        name: String,
        value: f64,
        at: Position,
    },
    SetDial(String, Dial),
    RenameDial {
        from: String,
        to: String,
    },
    RemoveDial(String),
    Describe(String),
    SetCue(Option<Cue>),
    SetWording(Wording),
    SetNotes(Vec<Note>),
    RenameBrain(String),
    Recolour(Colour),
    SetFigure(Figure),
    SetOutfit(Outfit),
    SetBuild(Build),
}

impl Edit {
    pub fn wire(from: NodeId, to: Socket) -> Self {
        Self::Set(to, Some(Setting::Wire(from)))
    }

    /// Whether it is sure to leave every run as it was.
    pub fn is_arrangement(&self) -> bool {
        self.parts().into_iter().all(|part| {
            matches!(
                part,
                Self::Arrange { .. }
                    | Self::Group(_)
                    | Self::Ungroup(_)
                    | Self::OwnCopy(_)
                    | Self::RenameExpert { .. }
                    | Self::RenameInput { .. }
                    | Self::RenameDial { .. }
                    | Self::Describe(_)
                    | Self::SetCue(_)
                    | Self::SetWording(_)
                    | Self::Label(..)
                    | Self::SetNotes(_)
                    | Self::RenameBrain(_)
                    | Self::Recolour(_)
                    | Self::SetFigure(_)
                    | Self::SetOutfit(_)
                    | Self::Unplace(_)
            )
        })
    }

    /// The single edits that this one is made of.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::All(edits) => edits.iter().flat_map(Self::parts).collect(),
            single => vec![single],
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("{}", tr!("That is no longer in the brain."))]
    Gone,
    #[error("{}", tr!("Type a name first."))]
    EmptyName,
    #[error("{}", tr!("A name can have up to 40 letters. Try a shorter one."))]
    LongName,
    #[error("{}", tr!("\"{name}\" is taken. Try another name.", name = localised(.0)))]
    NameTaken(String),
    #[error("{}", tr!("That number is too big. Try a smaller one."))]
    NotFinite,
    #[error("{}", tr!("A dial's value must lie between its lowest and its highest."))]
    UnsoundDial,
    #[error("{}", tr!("Sight and speed go from 0 to 4 times the usual."))]
    UnsoundBuild,
    #[error("{}", tr!("\"{name}\" is still in use. Delete the nodes that use it first.", name = localised(.0)))]
    InUse(String),
    #[error("{}", tr!("Select some nodes first. Input nodes stay where they are."))]
    NothingToGroup,
    #[error("{}", tr_n!(
        "An expert gives one answer, but {count} value leaves these nodes. Select fewer nodes, or more.",
        "An expert gives one answer, but {count} values leave these nodes. Select fewer nodes, or more.",
        count = .0
    ))]
    ManyAnswers(usize),
    #[error("{}", tr!("Only an expert that is switched on, and is not inside itself, can be unpacked or copied."))]
    NotAnExpert,
}

impl Brain {
    /// The brain after an edit made inside the named expert. An edit that fails changes nothing.
    pub fn edited(&self, expert: &str, edit: &Edit) -> Result<Self, EditError> {
        let mut brain = self.clone();
        brain.apply(expert, edit)?;
        Hierarchy::of(&brain).check_limits()?;
        Ok(brain)
    }

    fn apply(&mut self, host: &str, edit: &Edit) -> Result<(), EditError> {
        match edit {
            Edit::All(edits) => edits.iter().try_for_each(|edit| self.apply(host, edit))?,
            Edit::Add(node, at) => {
                let node = self.with_a_name(host, node);
                self.add(host, node, *at)?;
            }
            Edit::NewExpert(at) => {
                let name = self.add_expert(stored!("My expert"));
                self.add(host, Node::using(&name), *at)?;
            }
            Edit::Paste(fragment, at) => self.paste(host, fragment, *at)?,
            Edit::Remove(nodes) => self.remove(host, nodes)?,
            Edit::Set(socket, setting) => self.set(host, socket, setting.clone())?,
            Edit::Arrange { nodes, answer } => {
                let expert = self.expert_mut(host)?;
                expert.answer_at = answer.or(expert.answer_at);
                let here: Vec<(&NodeId, &Position)> =
                    nodes.iter().filter(|(id, _)| expert.nodes.contains_key(id)).collect();
                self.layout.extend(here);
            }
            Edit::Unplace(node) => _ = self.layout.remove(node),
            Edit::Recast(node, role) => self.node_mut(*node)?.role = role.clone(),
            Edit::Label(node, name) if name.trim().is_empty() => self.node_mut(*node)?.label = None,
            Edit::Label(node, name) => self.node_mut(*node)?.label = Some(checked_name(name, [])?),
            Edit::AddRow(node) => self.node_mut(*node)?.add_row(),
            Edit::RemoveRow(node, row) => self.node_mut(*node)?.remove_row(*row),
            Edit::MoveRow(node, from, to) => self.node_mut(*node)?.move_row(*from, *to),
            Edit::SwitchOff { node, row, is_off } => self.node_mut(*node)?.switch_off(*row, *is_off),
            Edit::Group(nodes) => self.group(host, nodes)?,
            Edit::Ungroup(node) => self.ungroup(host, *node)?,
            Edit::OwnCopy(node) => self.own_copy(host, *node)?,
            Edit::RenameExpert { from, to } => self.rename_expert(from, to)?,
            Edit::RemoveExpert(name) => self.remove_expert(name)?,
            Edit::Sweep(library) => self.sweep(library),
            Edit::RenameInput { from, to } => self.rename_input(host, from, to)?,
            Edit::MakeDial { socket, name, value, at } => {
                let name = self.add_dial(name, Dial::around(*value));
                let dial = self.add(host, Node::named(&nodes::DIAL, &name), *at)?;
                self.set(host, socket, Some(Setting::Wire(dial)))?;
            }
            Edit::SetDial(_, dial) if !dial.is_sound() => return Err(EditError::UnsoundDial),
            Edit::SetDial(name, dial) => {
                *self.dials.get_mut(name).ok_or(EditError::Gone)? = *dial;
                self.give_dials_streams();
            }
            Edit::RenameDial { from, to } => self.rename_dial(from, to)?,
            Edit::RemoveDial(name) if self.is_dial_used(name) => return Err(EditError::InUse(name.clone())),
            Edit::RemoveDial(name) => _ = self.dials.shift_remove(name),
            Edit::Describe(note) => self.expert_mut(host)?.note = crate::text::squeeze(note),
            Edit::SetCue(cue) => self.expert_mut(host)?.cue = *cue,
            Edit::SetWording(wording) => self.expert_mut(host)?.wording.clone_from(wording),
            Edit::SetNotes(notes) => self.expert_mut(host)?.notes = notes.clone(),
            Edit::RenameBrain(name) => self.name = checked_name(name, [])?,
            Edit::Recolour(colour) => self.colour = Some(*colour),
            Edit::SetFigure(figure) => self.figure = *figure,
            Edit::SetOutfit(outfit) => self.outfit = *outfit,
            Edit::SetBuild(build) if !build.is_sound() => return Err(EditError::UnsoundBuild),
            Edit::SetBuild(build) => self.build = *build,
        }
        Ok(())
    }

    pub(super) fn add(&mut self, host: &str, node: Node, at: Position) -> Result<NodeId, EditError> {
        let id = self.take_ids(1)?[0];
        self.expert_mut(host)?.nodes.insert(id, node);
        self.layout.insert(id, at);
        Ok(id)
    }

    fn with_a_name(&mut self, host: &str, node: &Node) -> Node {
        let mut node = node.clone();
        if node.kind() == Some(&nodes::INPUT) && node.input_name().is_none() {
            node.set_name(&unused_name(
                stored!("input"),
                self.expert(host).into_iter().flat_map(|it| it.inputs()),
            ));
        }
        if node.kind() == Some(&nodes::DIAL) && node.dial_name().is_none() {
            node.set_name(&self.add_dial(stored!("My dial"), Dial::around(50.0)));
        }
        node
    }

    /// Returns the name that the dial got.
    pub(super) fn add_dial(&mut self, wanted_name: &str, dial: Dial) -> String {
        let name = unused_name(wanted_name, self.dials.keys().map(String::as_str));
        // One that is pasted from another brain must not draw the same numbers as one of this brain's.
        let is_free = |stream: &u32| self.dials.values().all(|other| other.stream != Some(*stream));
        self.dials.insert(name.clone(), Dial { stream: dial.stream.filter(is_free), ..dial });
        self.give_dials_streams();
        name
    }

    pub fn is_dial_used(&self, name: &str) -> bool {
        self.nodes().any(|(_, node)| node.dial_name() == Some(name))
    }

    fn set(&mut self, host: &str, socket: &Socket, setting: Option<Setting>) -> Result<(), EditError> {
        let expert = self.expert_mut(host)?;
        match (socket, setting) {
            (_, Some(Setting::Wire(source))) if !expert.nodes.contains_key(&source) => {
                return Err(EditError::Gone);
            }
            (_, Some(Setting::Number(number))) if !number.is_finite() => return Err(EditError::NotFinite),
            (Socket::Answer, Some(Setting::Wire(source))) => expert.says = Some(source),
            (Socket::Answer, _) => expert.says = None,
            (Socket::Port(node, port), setting) => {
                let node = expert.nodes.get_mut(node).ok_or(EditError::Gone)?;
                match setting {
                    Some(setting) => _ = node.ports.insert(port.clone(), setting),
                    None => node.clear(port),
                }
            }
        }
        Ok(())
    }

    fn remove(&mut self, host: &str, doomed: &BTreeSet<NodeId>) -> Result<(), EditError> {
        let expert = self.expert_mut(host)?;
        let cut: Vec<(NodeId, Socket)> =
            expert.wires().filter(|(source, _)| doomed.contains(source)).collect();
        cut.iter().try_for_each(|(_, socket)| self.set(host, socket, None))?;
        let expert = self.expert_mut(host)?;
        let removed: BTreeMap<NodeId, Node> =
            doomed.iter().filter_map(|id| expert.nodes.remove_entry(id)).collect();
        let still_there = expert.inputs();
        let lost_inputs: Vec<&str> = removed
            .values()
            .filter_map(Node::input_name)
            .filter(|name| !still_there.contains(name))
            .collect();
        for input in lost_inputs {
            self.change_nodes(|node| node.expert() == Some(host), |node| _ = node.ports.remove(input));
        }
        self.layout.retain(|id, _| !removed.contains_key(id));
        Ok(())
    }

    pub(super) fn remove_expert(&mut self, name: &str) -> Result<(), EditError> {
        if name == self.top || self.use_count(name) > 0 {
            return Err(EditError::InUse(name.to_owned()));
        }
        let expert = self.experts.shift_remove(name).ok_or(EditError::Gone)?;
        self.layout.retain(|id, _| !expert.nodes.contains_key(id));
        Ok(())
    }
}
