//! What is known of a node's ports before it runs: the words chosen and the types wired in.

use super::words::Words;
use super::{Field, Gist, NodeKind, Operand, Slot};
use crate::value::{Kind, Kinds, Plain, Scalar, Shape, Shapes, WireType};
use crate::world::Diet;

/// Why a node cannot work. `port` is a place in the node's order of ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeError {
    Type {
        port: usize,
        wanted: Shapes,
        got: Shape,
    },
    /// Two ports must be about the same sort of item, and one has things and the other actions.
    Items {
        port: usize,
    },
    Word {
        port: usize,
        instead: Option<&'static str>,
    },
    /// The port has the name of a species, and is not compared with one.
    StraySpecies {
        port: usize,
    },
}

pub struct Signature<'a> {
    pub kind: &'a NodeKind,
    pub operands: &'a [Operand],
    /// The type of every slot that an operand may be wired to.
    pub types: &'a [WireType],
}

impl<'a> Signature<'a> {
    pub fn gist(&self) -> Gist<'a> {
        (self.kind.gist)(self)
    }

    /// Whether a port has any effect. A wire may be left in one that has none.
    pub fn matters(&self, index: usize) -> bool {
        self.kind.port_at(index).is_some_and(|port| (port.matters)(self))
    }

    pub(super) fn operand(&self, index: usize) -> &'a Operand {
        self.operands.get(index).unwrap_or(&Operand::Unwired)
    }

    pub(super) fn wire(&self, index: usize) -> Option<Slot> {
        self.operand(index).wire()
    }

    /// The type that the node gives, or the first reason that it cannot work.
    pub fn check(&self) -> Result<WireType, TypeError> {
        let ports = || (0..self.operands.len()).filter_map(|at| Some((at, self.kind.port_at(at)?)));
        for (index, port) in ports() {
            let is_name = matches!(port.field, Field::DialName | Field::InputName);
            if !is_name {
                self.require(index, port.takes)?;
            }
        }
        for (index, port) in ports() {
            if let (Field::Choice(choice), Some(Operand::Word(word))) = (port.field, self.operands.get(index))
                && !(choice.fits)(self, *word)
            {
                let instead = (0..choice.words.len()).find(|other| (choice.fits)(self, *other));
                return Err(TypeError::Word {
                    port: index,
                    instead: instead.map(|at| choice.words[at].name),
                });
            }
        }
        (self.kind.gives)(self)
    }

    pub fn port(&self, index: usize) -> WireType {
        match self.operands.get(index) {
            Some(Operand::Wire(slot)) => self.types.get(slot.index()).copied().unwrap_or_default(),
            Some(Operand::Value(Scalar::Number(_)) | Operand::OwnDial(_)) => WireType::NUMBER,
            Some(Operand::Value(Scalar::YesNo(_))) => WireType::YES_NO,
            _ => WireType::Unknown,
        }
    }

    /// The word chosen for a port, unless it is wired.
    pub(super) fn chosen<W: Words>(&self, index: usize) -> Option<W> {
        match self.operands.get(index) {
            Some(Operand::Word(word)) => Some(W::from_index(*word)),
            _ => None,
        }
    }

    pub(super) fn word<W: Words>(&self, index: usize) -> W {
        self.chosen(index).unwrap_or(W::from_index(0))
    }

    pub(super) fn require(&self, port: usize, wanted: Shapes) -> Result<(), TypeError> {
        match self.port(port).shape() {
            Some(got) if !wanted.has(got) => Err(TypeError::Type { port, wanted, got }),
            _ => Ok(()),
        }
    }

    /// Refuses a name on this port unless what it is compared with is, or may yet be, a species.
    pub(super) fn require_species(&self, port: usize, compared_with: Option<Plain>) -> Result<(), TypeError> {
        let has_name = self.operands.get(port).is_some_and(|operand| operand.name().is_some());
        if has_name && compared_with.is_some_and(|plain| plain != Plain::Species) {
            Err(TypeError::StraySpecies { port })
        } else {
            Ok(())
        }
    }

    /// Whether its `than` port is compared with a species.
    pub fn compares_species(&self) -> bool {
        let plain = if *self.kind == super::FILTER {
            super::measure::plain_of(self, 2)
        } else {
            self.port(0).plain()
        };
        plain == Some(Plain::Species)
    }

    /// Whether it measures how long pets have been still, which the pet must then count on every tick.
    pub fn measures_stillness(&self) -> bool {
        super::measure::is_of_stillness(self)
    }

    /// The kind of thing that its action is done to, if its wire can never carry one.
    pub fn missing_object(&self, diet: Diet) -> Option<Kind> {
        super::doing::missing_object(self, diet)
    }

    /// Whether a port could hold any of these kinds. An unwired one could hold anything.
    pub fn may_hold(&self, port: usize, kinds: Kinds) -> bool {
        self.port(port).kinds().is_none_or(|held| held.overlaps(kinds))
    }

    /// The one type that serves for this column of every row.
    pub(super) fn common_to_rows(&self, column: usize) -> Result<WireType, TypeError> {
        let first = self.kind.ports.len() + column;
        let mut ports = (first..self.operands.len()).step_by(self.kind.row.len().max(1));
        ports.try_fold(WireType::Unknown, |common, port| {
            let wanted = common.shape().map_or(Shapes::ANY, |shape| Shapes::of(&[shape]));
            self.require(port, wanted)?;
            common.or(self.port(port)).ok_or(TypeError::Items { port })
        })
    }

    /// The items of the first of these ports that has any, provided that the others line up.
    pub(super) fn lined_up(&self, ports: &[usize]) -> Result<Option<Kinds>, TypeError> {
        let mut with_items = ports.iter().filter_map(|port| Some((*port, self.port(*port).kinds()?)));
        let first = with_items.next().map(|(_, kinds)| kinds);
        match with_items.find(|(_, kinds)| Some(kinds.are_actions()) != first.map(Kinds::are_actions)) {
            Some((port, _)) => Err(TypeError::Items { port }),
            None => Ok(first),
        }
    }

    /// A plain result, or one for each item if any of these ports has one for each.
    pub(super) fn plain_or_each(&self, plain: Plain, ports: &[usize]) -> Result<WireType, TypeError> {
        let kinds = self.lined_up(ports)?.unwrap_or_default();
        let is_each = ports.iter().any(|port| matches!(self.port(*port), WireType::Each(..)));
        Ok(if is_each { WireType::Each(plain, kinds) } else { WireType::Plain(plain) })
    }
}
