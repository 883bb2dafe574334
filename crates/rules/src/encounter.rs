//! Encounter checks: a die against a threshold, made once as the clock passes each one's time of day.

use crate::{Days, Hour, March, Route, Stop};
use serde::{Deserialize, Serialize};

/// One of a day's checks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EncounterCheck {
    pub name: String,
    pub hour: Hour,
    /// The least face that brings an encounter, where the ground has no threshold of its own.
    pub threshold: u8,
}

impl EncounterCheck {
    pub const USUAL_THRESHOLD: u8 = 18;

    pub fn new(name: &str, hour: Hour, threshold: u8) -> Self {
        Self { name: name.into(), hour, threshold }
    }

    /// The threshold on ground that may have its own.
    pub fn threshold_on(&self, local: Option<u8>) -> u8 {
        local.unwrap_or(self.threshold)
    }
}

/// The checks of every day. With none, which is the default, they are off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EncounterChecks {
    /// Of the die that they are all made with.
    pub sides: u8,
    pub daily: Vec<EncounterCheck>,
}

impl Default for EncounterChecks {
    fn default() -> Self {
        Self { sides: 20, daily: Vec::new() }
    }
}

/// When a check is made, which tells it from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CheckTime {
    /// Counted from 1.
    pub day: u32,
    pub hour: Hour,
    /// How many checks come before it at the same hour.
    pub nth: u8,
}

impl CheckTime {
    pub fn clock(self) -> Days {
        self.hour.on(self.day)
    }
}

impl EncounterChecks {
    pub const MOST_IN_A_DAY: usize = 6;

    /// One by day and one by night, each on 18 or more on a d20.
    pub fn day_and_night() -> Self {
        let check = |name, hour| EncounterCheck::new(name, hour, EncounterCheck::USUAL_THRESHOLD);
        Self { daily: vec![check("Day", Hour::Midday), check("Night", Hour::Night)], ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        !self.daily.is_empty()
    }

    /// `None` if they differ.
    pub fn shared_threshold(&self) -> Option<u8> {
        let first = self.daily.first()?.threshold;
        self.daily.iter().all(|check| check.threshold == first).then_some(first)
    }

    /// Each check keeps its chance, as nearly as the new die allows, and never loses it all.
    pub fn change_die(&mut self, sides: u8) {
        for check in &mut self.daily {
            let hits = (check.threshold..=self.sides).count() * usize::from(sides);
            let hits = (hits + usize::from(self.sides) / 2) / usize::from(self.sides.max(1));
            check.threshold = sides.saturating_sub(hits.max(1) as u8) + 1;
        }
        self.sides = sides;
    }

    /// The mean number of encounters in a whole day, on ground with no threshold of its own.
    pub fn expected_in_a_day(&self) -> f64 {
        let hits = |check: &EncounterCheck| (check.threshold.max(1)..=self.sides).count() as f64;
        self.daily.iter().map(hits).sum::<f64>() / f64::from(self.sides.max(1))
    }

    /// The checks that a march passes, day by day, and within a day in the order of [`Self::daily`].
    pub fn during<'a>(
        &'a self,
        march: &'a March,
        route: &'a Route,
    ) -> impl Iterator<Item = (CheckTime, &'a EncounterCheck)> + 'a {
        let of_day = move |day| {
            self.daily.iter().enumerate().map(move |(place, check)| {
                let nth = self.daily[..place].iter().filter(|earlier| earlier.hour == check.hour).count() as u8;
                (CheckTime { day, hour: check.hour, nth }, check)
            })
        };
        (march.starts.floor() + 1..=march.ends.ceil()).flat_map(of_day).filter(move |(time, _)| {
            let is_passed = march.ends.reaches(time.clock()) && !march.starts.reaches(time.clock());
            is_passed && !(time.hour == Hour::Night && is_under_a_roof(time.day, march, route))
        })
    }
}

/// Whether the night of this day is spent in a settlement, or beyond the journey's end.
fn is_under_a_roof(day: u32, march: &March, route: &Route) -> bool {
    let ends_there = march.to == route.end() || (march.to != march.from && route.stop_at(march.to) == Stop::Settlement);
    // A camp never moves the clock, so the night of the day that they reached it falls in the march that leaves.
    let slept_there = march.starts_in_settlement && (march.stays_put || day == march.starts.ceil());
    slept_there || (ends_there && Days::whole(day).reaches(march.ends))
}
