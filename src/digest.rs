//! A keyed hash for fingerprints and random draws.
//!
//! Saved brains must run alike in every release, so the mixing is fixed here and not left to a
//! crate that is free to improve it. It is the SplitMix64 finaliser, applied after each word.

#[derive(Clone, Copy, Debug, Default)]
pub struct Digest(u64);

impl Digest {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with(self, word: u64) -> Self {
        let mut bits = (self.0 ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)] {
            bits = (bits ^ (bits >> shift)).wrapping_mul(factor);
        }
        Self(bits ^ (bits >> 31))
    }

    pub fn with_number(self, number: f64) -> Self {
        // Adding zero turns -0 into 0, which has other bits.
        self.with((number + 0.0).to_bits())
    }

    pub fn with_bytes(self, bytes: &[u8]) -> Self {
        bytes.iter().fold(self, |digest, byte| digest.with((*byte).into()))
    }

    pub fn finish(self) -> u64 {
        self.0
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(self) -> f64 {
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }
}
