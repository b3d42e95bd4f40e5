//! What a pet inherits in its brain: its own value on each dial that varies.

use crate::digest::Digest;
use crate::world::Heritable;

/// What a pet's own value is filed under, so that it outlives a change to the dial's name or place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GeneKey {
    pub stream: u32,
    /// How many dials before it have the same stream.
    pub twin: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct VaryingDial {
    pub name: String,
    pub key: GeneKey,
    pub heritable: Heritable,
}

/// One pet's offset from each dial, sorted by key. The first pets and newcomers have none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Genes(Box<[(GeneKey, f64)]>);

impl Genes {
    fn offset(&self, key: GeneKey) -> f64 {
        self.0.binary_search_by_key(&key, |(own, _)| *own).map_or(0.0, |place| self.0[place].1)
    }

    pub fn value(&self, dial: &VaryingDial) -> f64 {
        dial.heritable.own(self.offset(dial.key))
    }

    /// A baby's. A pet that breeds alone is both parents.
    pub fn inherited(parents: [&Self; 2], dials: &[VaryingDial], dice: Digest) -> Self {
        let gene = |dial: &VaryingDial| {
            let offsets = parents.map(|parent| parent.offset(dial.key));
            (dial.key, dial.heritable.inherit(offsets, dice.with(dial.key.stream.into())))
        };
        let mut genes: Box<[(GeneKey, f64)]> = dials.iter().map(gene).collect();
        genes.sort_unstable_by_key(|(key, _)| *key);
        Self(genes)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

/// The dials of a program that vary, as one pet reads them.
#[derive(Clone, Copy)]
pub struct OwnDials<'a> {
    pub dials: &'a [VaryingDial],
    pub genes: &'a Genes,
}

impl OwnDials<'_> {
    pub(super) fn value(self, index: usize) -> Option<f64> {
        Some(self.genes.value(self.dials.get(index)?))
    }
}
