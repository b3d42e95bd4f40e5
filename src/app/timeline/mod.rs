//! Time: playing, rewinding, and watching a wire.

pub mod pinned_wire;
pub mod scrubber;
pub mod transport;
