//! How big things may get. Past a limit the answer is a refusal that names it.

use crate::language::{Message, localised, tr};

pub const FILE_BYTES: u64 = 16 << 20;
pub const NODES: usize = 20_000;
pub const EXPERT_DEPTH: usize = 64;
pub const EXPANDED_NODES: usize = 200_000;
pub const MEMORY_TICKS: u32 = 1_000;
pub const ITEMS: usize = 1_024;
/// Counted in nodes run and items handled, never in time, so that every machine stops alike.
pub const WORK_PER_TICK: u64 = 10_000_000;
pub const WORLD_SIDE: u32 = 4_096;
pub const PETS: u64 = 100_000;
pub const SPECIES: usize = 250;
/// Things placed, moved or removed by hand before the first tick.
pub const PLACEMENTS: usize = 20_000;
/// By all of a world's drawing, and by one stroke of it.
pub const PAINTED_SQUARES: u64 = 1_000_000;
pub const STROKE_SQUARES: usize = 10_000;
/// The names that one brain's Mark and Smell nodes may use.
pub const SCENTS: usize = 4;
/// What one Mark node may leave on one tick.
pub const MARK_AMOUNT: f64 = 10_000.0;
pub const SCENT_BYTES: usize = 256 << 20;
pub const MEMORY_BYTES: u64 = 2 << 30;
/// What a recording may spend on snapshots, markers and stripes. Past it they are thinned.
pub const RECORDING_BYTES: usize = 128 << 20;
/// What a recording may spend on compiled brains. Past it the older ones are compiled again when needed.
pub const RECORDED_PROGRAM_BYTES: usize = 128 << 20;
pub const RECORDED_TEXT_BYTES: usize = 64 << 20;
pub const RECORDED_TICKS: u64 = 1_000_000_000;
/// Past either of these, Undo forgets its oldest steps. The second counts nodes and placements.
pub const UNDO_STEPS: usize = 500;
pub const UNDO_PARTS: usize = 500_000;

pub const GOAL_TICKS: u64 = 100_000;
pub const GOAL_SEEDS: u64 = 100;
pub const GOAL_AIMS: usize = 20;
/// In one experiment or tournament.
pub const RUNS: u64 = 1_000_000;
/// In one tournament, which keeps a result for each brain in each match.
pub const ROWS: u64 = 4_000_000;
/// Firefox refuses an address that is much longer.
pub const SHORT_LINK_LETTERS: usize = 1_000_000;
/// Release 1 made plain links this long, and scripts may count on it.
pub const LINK_LETTERS: usize = 2_000_000;

/// A limit that was passed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("{}", tr!("The limit for a file is 16 MiB, and this one is bigger."))]
    FileBytes,
    #[error("{}", tr!("The limit is 20,000 nodes in one brain. Remove some nodes."))]
    Nodes,
    #[error("{}", tr!("The limit is 64 experts inside one another. Use fewer levels."))]
    ExpertDepth,
    #[error("{}", tr!("The limit is 200,000 nodes once every use of an expert is counted. Use experts fewer times."))]
    ExpandedNodes,
    #[error("{}", tr!(
        "The limit for a memory is 1,000 ticks. In \"{expert}\", give {node} a smaller number.",
        expert = localised(expert),
        node = title,
    ))]
    MemoryTicks { expert: String, node: u32, title: Message },
    #[error("{}", tr!("The limit for a world is 4,096 squares a side. Make it smaller."))]
    WorldSide,
    #[error("{}", tr!("The limit is 100,000 pets. Ask for fewer."))]
    Pets,
    #[error("{}", tr!("The limit is 250 species in one world. Use fewer."))]
    Species,
    #[error("{}", tr!("The limit is 20,000 changes to the ground. Choose a world again to start a new drawing."))]
    Placements,
    #[error("{}", tr!("The limit for a drawing is 1,000,000 squares. Choose a world again to start a new one."))]
    PaintedSquares,
    #[error("{}", tr!("The limit is 10,000 squares at a time. Draw a smaller shape, or wall it in before you fill it."))]
    StrokeSquares,
    #[error("{}", tr!("That is a lot to draw once the world has begun. Go back to tick 0, and draw it there."))]
    LoosePlacements,
    #[error("{}", tr!("The limit for a drawing is 250 Home items. Keep just the last one for each species."))]
    Homes,
    #[error("{}", tr!("The limit for all the scent in a world is 256 MiB. Make it fade faster or use fewer pets, and start again."))]
    ScentBytes,
    #[error("{}", tr!("The limit for all the pets' memories is 2 GiB. Use fewer pets or shorter memories."))]
    MemoryBytes,
    #[error("{}", tr!("This brain has used up its node numbers. Copy its nodes into a new brain."))]
    NodeIds,
    #[error("{}", tr!("The limit for all the brains in one recording is 64 MiB. To start a new one, make a copy of your pet in My pets and open that."))]
    RecordedText,
    #[error("{}", tr!("The limit for a recording is 1,000,000,000 ticks."))]
    RecordedTicks,
    #[error("{}", tr!("The limit for a link is 2,000,000 letters, and 16 MiB once unpacked. Share a file instead."))]
    Link,
    #[error("{}", tr!("The limit for a short link is 1,000,000 letters, and 16 MiB once unpacked. Share a file instead."))]
    ShortLink,
    #[error("{}", tr!("The limit is 1,000,000 runs at a time. Use fewer seeds, and join the rows afterwards."))]
    Runs,
    #[error("{}", tr!("The limit is 4,000,000 rows at a time, one for each brain in each match. Use fewer seeds, and join the rows afterwards."))]
    Rows,
}
