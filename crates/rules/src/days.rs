//! Time and distance, both counted in days.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Sub};

/// A span of time, or the distance that a regular pace covers in it.
///
/// It is a whole number of ticks, so that sums are exact:
///
/// ```
/// use rules::{Days, Unit};
/// let stretch = Unit::Miles.to_days(8.0).unwrap();
/// assert_eq!([stretch; 6].into_iter().sum::<Days>(), Days::whole(2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Days(pub(crate) u64);

impl Days {
    /// Divisible by 1 to 16, by 24 and 36, and by 1,000.
    pub(crate) const TICKS: u64 = 216_216_000;
    /// Less than this is rounding, never ground still to cover.
    pub(crate) const SLACK: Self = Self(Self::TICKS / 2_000);
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(days: u32) -> Self {
        Self(days as u64 * Self::TICKS)
    }

    /// `None` unless `days` is from 0 to a million.
    pub fn from_f64(days: f64) -> Option<Self> {
        (0.0..=1e6).contains(&days).then(|| Self((days * Self::TICKS as f64).round() as u64))
    }

    /// The exact count, for ordering and weighing. How many make a day may change.
    pub fn ticks(self) -> u64 {
        self.0
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::TICKS as f64
    }

    /// The whole days that have gone by.
    pub fn floor(self) -> u32 {
        ((self.0 + Self::SLACK.0) / Self::TICKS) as u32
    }

    /// The day, counted from 1, on which a span of this length ends.
    pub fn ceil(self) -> u32 {
        (self - Self::SLACK).0.div_ceil(Self::TICKS) as u32
    }

    /// This span times a fraction, to the nearest tick.
    #[inline]
    pub fn scaled(self, numerator: u64, denominator: u64) -> Self {
        // WebAssembly has no overflow flag, so a saturating product is a slow call. Real spans never need it.
        let cannot_overflow = self.0.leading_zeros() + numerator.leading_zeros() >= u64::BITS;
        let product = if cannot_overflow { self.0 * numerator } else { saturating_product(self.0, numerator) };
        Self(product.saturating_add(denominator / 2) / denominator)
    }

    /// As much of this span as `part` is of `whole`; nothing if `whole` is zero.
    pub fn share(self, part: Self, whole: Self) -> Self {
        let ticks = (u128::from(self.0) * u128::from(part.0)).checked_div(whole.0.into()).unwrap_or(0);
        Self(u64::try_from(ticks).unwrap_or(u64::MAX))
    }

    /// Whether this is at or past `other`, rounding aside.
    pub fn reaches(self, other: Self) -> bool {
        self + Self::SLACK >= other
    }
}

#[cold]
#[inline(never)]
fn saturating_product(a: u64, b: u64) -> u64 {
    a.saturating_mul(b)
}

impl Add for Days {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Days {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at zero.
impl Sub for Days {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl std::iter::Sum for Days {
    fn sum<I: Iterator<Item = Self>>(spans: I) -> Self {
        spans.fold(Self::ZERO, Add::add)
    }
}

/// What a GM measures a route in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Days,
    Miles,
    Kilometres,
    Hexes { per_day: f64 },
}

impl Unit {
    fn per_day(self) -> f64 {
        match self {
            Self::Days => 1.0,
            Self::Miles => 24.0,
            Self::Kilometres => 36.0,
            Self::Hexes { per_day } => per_day,
        }
    }

    /// `None` for an amount that is negative, not a number or past a million days.
    pub fn to_days(self, amount: f64) -> Option<Days> {
        Days::from_f64(amount / self.per_day())
    }

    pub fn amount(self, days: Days) -> f64 {
        days.to_f64() * self.per_day()
    }
}
