//! A character's Hit Dice, by size.

use crate::{Check, Die, Pool, Tier};
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// How many Hit Dice a result gives or takes. Fractions are of the maximum, rounded down, and at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portion {
    One,
    Quarter,
    Half,
}

impl Portion {
    #[inline]
    pub fn of(self, maximum: u8) -> u8 {
        match self {
            Self::One => 1,
            Self::Quarter => (maximum / 4).max(1),
            Self::Half => (maximum / 2).max(1),
        }
    }
}

/// What a Travel save or a Camp check costs a character with so many Hit Dice in all.
#[inline]
pub(crate) fn dice_lost(check: Check, tier: Tier, maximum: u8) -> u8 {
    let (on_fail, on_disaster) = match check {
        Check::Travel => (Portion::Quarter, Portion::Half),
        Check::Camp => (Portion::One, Portion::Quarter),
        Check::Navigate => return 0,
    };
    let on_any_failure = select_unpredictable(tier == Tier::Fail, on_fail.of(maximum), on_disaster.of(maximum));
    select_unpredictable(tier.succeeds(), 0, on_any_failure)
}

/// Losses take the smallest die first, and recoveries give back the largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Die, Pool)>", into = "Vec<(Die, Pool)>")]
pub struct HitDice {
    total: Pool,
    /// By [`Die::ALL`]. With one size only `total` is kept up to date, which spares the forecast a loop.
    sizes: [Pool; 5],
    mixed: bool,
}

impl HitDice {
    pub fn left(&self) -> u8 {
        self.total.left()
    }

    /// One for each level.
    pub fn max(&self) -> u8 {
        self.total.max()
    }

    pub fn of_size(&self, die: Die) -> Pool {
        let pool = self.sizes[die as usize];
        if self.mixed || pool.max() == 0 { pool } else { self.total }
    }

    /// The sizes that the character has, largest first.
    pub fn sizes(&self) -> impl Iterator<Item = (Die, Pool)> + '_ {
        Die::ALL.into_iter().rev().map(|die| (die, self.of_size(die))).filter(|(_, pool)| pool.max() > 0)
    }

    /// Spends or regains dice of one size, within what there is. It never exhausts.
    pub fn adjust(&mut self, die: Die, by: i8) {
        let adjusted = |(size, pool): (Die, Pool)| (size, if size == die { pool.adjusted(by) } else { pool });
        *self = self.sizes().map(adjusted).collect::<Vec<_>>().into();
    }

    #[inline(always)]
    pub(crate) fn lose(&mut self, count: u8) {
        self.total.take(count);
        if self.mixed {
            self.sizes.iter_mut().fold(count, |owed, pool| owed - pool.take(owed));
        }
    }

    /// Returns how many came back.
    #[inline(always)]
    pub(crate) fn recover(&mut self, count: u8) -> u8 {
        if self.mixed {
            self.sizes.iter_mut().rev().fold(count, |due, pool| due - pool.give(due));
        }
        self.total.give(count)
    }
}

/// Pools of the same size are merged.
impl From<Vec<(Die, Pool)>> for HitDice {
    fn from(pools: Vec<(Die, Pool)>) -> Self {
        let merge = |a: Pool, b: Pool| Pool::new(a.left().saturating_add(b.left()), a.max().saturating_add(b.max()));
        let mut sizes = [Pool::default(); 5];
        for (die, pool) in pools {
            sizes[die as usize] = merge(sizes[die as usize], pool);
        }
        let total = sizes.into_iter().fold(Pool::default(), merge);
        let mixed = sizes.iter().filter(|pool| pool.max() > 0).count() > 1;
        Self { total, sizes: if mixed { sizes } else { sizes.map(|pool| Pool::full(pool.max())) }, mixed }
    }
}

impl From<HitDice> for Vec<(Die, Pool)> {
    fn from(dice: HitDice) -> Self {
        dice.sizes().collect()
    }
}
