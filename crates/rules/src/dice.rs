//! Dice, and a seeded way to roll them.

use crate::Faces;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

/// The size of a Hit Die or a damage die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Die {
    D4,
    D6,
    D8,
    D10,
    D12,
}

impl Die {
    /// Smallest first.
    pub const ALL: [Self; 5] = [Self::D4, Self::D6, Self::D8, Self::D10, Self::D12];

    pub const fn sides(self) -> u8 {
        4 + 2 * self as u8
    }

    pub fn with_sides(sides: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|die| die.sides() == sides)
    }
}

/// Seeded dice. The generator is SplitMix64, so a key gives the same faces on every platform.
#[derive(Clone, Debug)]
pub struct Dice(SplitMix64);

impl Dice {
    /// Dice for one purpose. Different keys give unrelated faces.
    pub fn keyed(key: &[u64]) -> Self {
        let seed = key.iter().fold(0, |seed, part| SplitMix64::seed_from_u64(seed ^ part).next_u64());
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// New dice whose faces do not depend on how many are rolled from these.
    #[inline]
    pub(crate) fn split(&mut self) -> Self {
        Self(SplitMix64::seed_from_u64(self.0.next_u64()))
    }

    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    #[inline]
    pub fn roll(&mut self, die: Die) -> u8 {
        1 + self.below(die.sides().into()) as u8
    }

    /// An index into `weights`, in proportion to them. `None` if they are all 0.
    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let mut left = self.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let chosen = left < weight;
            left = left.saturating_sub(weight);
            chosen
        })
    }

    /// Every face that a d20 test could need. It is one draw however the test is rolled, which keeps two plans
    /// on the same dice.
    #[inline(always)]
    pub fn faces(&mut self) -> Faces {
        let bits = self.0.next_u64();
        let d20 = |shift: u32| 1 + ((((bits >> shift) & 0x3fff_ffff) * 20) >> 30) as u8;
        let d4 = |shift: u32| 1 + ((bits >> shift) & 3) as u8;
        Faces { d20: [d20(4), d20(34)], d4: [d4(0), d4(2)] }
    }
}
