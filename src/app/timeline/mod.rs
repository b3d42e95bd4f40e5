//! Time: playing, rewinding, and watching a wire.

pub mod graphs;
pub mod pinned_wire;
mod ranking_table;
mod scale;
pub mod scrubber;
pub mod transport;
