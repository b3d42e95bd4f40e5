//! Scent on the ground. Only the patches that have some are kept, so it costs nothing anywhere else.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::fingerprint::digest_of;
use super::{Ground, Square};
use crate::digest::Digest;

/// Less than this vanishes.
const FAINTEST: f64 = 0.001;

/// A patch is `1 << SHIFT` squares a side.
const SHIFT: u32 = 3;
const SIDE: usize = 1 << SHIFT;

type Patch = [[f64; SIDE]; SIDE];
/// A patch, with a rim of one square from those around it.
type Rimmed<T> = [[T; SIDE + 2]; SIDE + 2];

/// The key of a square's patch, and the square's row and column in it.
fn address(square: Square) -> (Square, usize, usize) {
    let within = |line: i32| line as usize % SIDE;
    (Square::new(square.column >> SHIFT, square.row >> SHIFT), within(square.row), within(square.column))
}

fn first_square(key: Square) -> Square {
    Square::new(key.column << SHIFT, key.row << SHIFT)
}

/// How much of one scent is on each square.
#[derive(Clone, Debug, Default)]
pub struct Scent {
    patches: FxHashMap<Square, Box<Patch>>,
}

impl Scent {
    #[inline]
    pub fn on(&self, square: Square) -> f64 {
        let (key, row, column) = address(square);
        self.patches.get(&key).map_or(0.0, |patch| patch[row][column])
    }

    /// Each square that has some, in no set order.
    pub fn traces(&self) -> impl Iterator<Item = (Square, f64)> {
        let all = self.patches.iter().flat_map(|(key, patch)| {
            let (first, side) = (first_square(*key), SIDE as i32);
            (0..).map(move |index| first.offset(index % side, index / side)).zip(patch.as_flattened())
        });
        all.filter(|(_, amount)| **amount > 0.0).map(|(square, amount)| (square, *amount))
    }

    fn add(&mut self, square: Square, amount: f64) {
        let (key, row, column) = address(square);
        self.patches.entry(key).or_default()[row][column] += amount;
    }

    /// The scent one tick later. Each square gathers from its neighbours in a fixed order, so the order of the
    /// patches cannot change a sum.
    fn drifted(&self, ground: &Ground, spread: f64, fade: f64) -> Self {
        let drift = |key: Square| {
            let (amounts, open) = (self.rimmed(key), open_squares(ground, key));
            let patch: Patch = std::array::from_fn(|row| {
                std::array::from_fn(|column| {
                    let amount = gathered(&amounts, &open, row + 1, column + 1, spread) * (1.0 - fade);
                    if amount < FAINTEST { 0.0 } else { amount }
                })
            });
            (patch != Patch::default()).then(|| (key, Box::new(patch)))
        };
        Self { patches: self.keys_in_reach().into_iter().filter_map(drift).collect() }
    }

    /// The patches that have scent, and those that it has come to the edge of.
    fn keys_in_reach(&self) -> FxHashSet<Square> {
        let mut keys: FxHashSet<Square> = FxHashSet::default();
        for (key, patch) in &self.patches {
            let in_row = |row: usize| i32::from(patch[row].iter().any(|amount| *amount > 0.0));
            let in_column = |column: usize| i32::from(patch.iter().any(|row| row[column] > 0.0));
            for rows in -in_row(0)..=in_row(SIDE - 1) {
                keys.extend((-in_column(0)..=in_column(SIDE - 1)).map(|columns| key.offset(columns, rows)));
            }
        }
        keys
    }

    fn rimmed(&self, key: Square) -> Rimmed<f64> {
        let around: [[Option<&Patch>; 3]; 3] = [-1, 0, 1].map(|rows| {
            [-1, 0, 1].map(|columns| self.patches.get(&key.offset(columns, rows)).map(|patch| &**patch))
        });
        let split = |line: usize| (line.div_ceil(SIDE), (line + SIDE - 1) % SIDE);
        std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let ((down, row), (across, column)) = (split(row), split(column));
                around[down][across].map_or(0.0, |patch| patch[row][column])
            })
        })
    }

    /// Doubled for the hash map, which keeps spare room.
    fn bytes(&self) -> usize {
        self.patches.len() * (size_of::<Patch>() + 2 * size_of::<(Square, Box<Patch>)>())
    }
}

fn open_squares(ground: &Ground, key: Square) -> Rimmed<bool> {
    let first = first_square(key);
    std::array::from_fn(|row| {
        std::array::from_fn(|column| ground.is_open_air(first.offset(column as i32 - 1, row as i32 - 1)))
    })
}

/// What a square has once it has given a share to each neighbour that will take it, and had one from each.
#[inline]
fn gathered(amounts: &Rimmed<f64>, open: &Rimmed<bool>, row: usize, column: usize, spread: f64) -> f64 {
    if !open[row][column] {
        return 0.0;
    }
    let (mut neighbours, mut theirs) = (0.0, 0.0);
    for other_row in [row - 1, row, row + 1] {
        for other_column in [column - 1, column, column + 1] {
            // Two walls that touch at a corner leave no way between them.
            let has_way = open[row][other_column] || open[other_row][column];
            if (other_row, other_column) != (row, column) && open[other_row][other_column] && has_way {
                neighbours += 1.0;
                theirs += amounts[other_row][other_column];
            }
        }
    }
    amounts[row][column] * (1.0 - neighbours * spread / 8.0) + theirs * spread / 8.0
}

/// Every scent that there is some of, by its folded name. A copy is cheap.
#[derive(Clone, Debug, Default)]
pub struct Scents(Vec<(Arc<str>, Arc<Scent>)>);

impl Scents {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether one is a copy of the other, and neither has changed since.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        let address = |(_, scent): &(Arc<str>, Arc<Scent>)| Arc::as_ptr(scent);
        self.0.iter().map(address).eq(other.0.iter().map(address))
    }

    #[inline]
    pub fn named(&self, name: &str) -> Option<&Scent> {
        self.0.iter().find(|(known, _)| **known == *name).map(|(_, scent)| &**scent)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| &**name)
    }

    pub(super) fn add(&mut self, name: &Arc<str>, square: Square, amount: f64) {
        let place = self.0.binary_search_by(|(known, _)| known.cmp(name)).unwrap_or_else(|place| {
            self.0.insert(place, (Arc::clone(name), Arc::default()));
            place
        });
        Arc::make_mut(&mut self.0[place].1).add(square, amount);
    }

    pub(super) fn spread_and_fade(&mut self, ground: &Ground, spread: f64, fade: f64) {
        self.0.retain_mut(|(_, scent)| {
            *scent = Arc::new(scent.drifted(ground, spread, fade));
            !scent.patches.is_empty()
        });
    }

    /// Leaves out the names, so that renaming a scent changes no fingerprint.
    pub(super) fn digest(&self) -> u64 {
        let of_trace = |(square, amount)| Digest::new().with(digest_of(square)).with_number(amount).finish();
        let of_scent = |scent: &Scent| scent.traces().map(of_trace).fold(0, u64::wrapping_add);
        self.0
            .iter()
            .map(|(_, scent)| Digest::new().with(of_scent(scent)).finish())
            .fold(0, u64::wrapping_add)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(_, scent)| scent.bytes()).sum()
    }
}
