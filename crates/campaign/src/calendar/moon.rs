//! A moon and its phases.

use crate::MoonId;
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

/// A moon's times are whole billionths of a day, so that they are the same after every save.
const DAY: i128 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moon {
    pub id: MoonId,
    pub name: String,
    cycle: u64,
    /// From the start of the calendar's anchor to a full moon.
    full_after: u64,
}

/// The full and the new moon are the one day on which each falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    New,
    Waxing,
    Full,
    Waning,
}

fn billionths(days: f64) -> i128 {
    ((days * DAY as f64).round() as i64).into()
}

impl Moon {
    /// Both are in days. `full_after` is counted from the start of the calendar's anchor, and may be negative.
    pub fn new(name: &str, cycle: f64, full_after: f64) -> Self {
        let mut moon = Self { id: MoonId::default(), name: name.into(), cycle: 0, full_after: 0 };
        moon.set_cycle(cycle);
        moon.full_after = moon.within_cycle(billionths(full_after));
        moon
    }

    /// In days.
    pub fn cycle(&self) -> f64 {
        self.cycle as f64 / DAY as f64
    }

    pub fn set_cycle(&mut self, days: f64) {
        self.cycle = billionths(days).max(0) as u64;
    }

    /// 0 is the night of the anchor.
    pub fn set_full_in(&mut self, days: u32) {
        self.full_after = self.within_cycle(i128::from(days) * DAY + DAY / 2);
    }

    fn within_cycle(&self, time: i128) -> u64 {
        time.rem_euclid(self.cycle.max(1).into()) as u64
    }

    fn until_full(&self, since_anchor: i64) -> u64 {
        self.within_cycle(i128::from(self.full_after) - i128::from(since_anchor) * DAY)
    }

    pub fn days_until_full(&self, since_anchor: i64) -> u32 {
        (self.until_full(since_anchor) / DAY as u64) as u32
    }

    /// For an anchor that moves so many days on.
    pub(super) fn count_from(&mut self, days: i64) {
        self.full_after = self.until_full(days);
    }

    pub(super) fn phase(&self, since_anchor: i64) -> Phase {
        let until_full = self.until_full(since_anchor);
        let half = self.cycle / 2;
        match until_full.checked_sub(half) {
            _ if until_full < DAY as u64 => Phase::Full,
            Some(until_new) if until_new < DAY as u64 => Phase::New,
            Some(_) => Phase::Waning,
            None => Phase::Waxing,
        }
    }

    pub fn check(&self) -> Checked {
        limits::name(&self.name)?;
        limits::within((self.cycle / DAY as u64) as i64, 1, limits::MOON_DAYS.into(), "The days of a moon’s cycle")
    }
}
