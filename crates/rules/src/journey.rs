//! A party on a route.

use crate::{Crew, Days, Member, Position, Route, Rulebook, Supplies, TerrainId, TravelMode};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Regular,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Regular, Self::Fast];

    /// The time that a distance takes at this pace and a speed in quarters.
    #[inline]
    pub fn time(self, distance: Days, speed: u8) -> Days {
        let thirds = match self {
            Self::Slow => 4,
            Self::Regular => 3,
            Self::Fast => 2,
        };
        distance.scaled(thirds * 4, 3 * u64::from(speed))
    }
}

/// What the navigator's player picks after a great result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boon {
    Speed,
    Advantage,
}

/// What the party has decided for a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Orders {
    /// Not used in Three Checks.
    pub pace: Pace,
    /// Used in Three Checks only.
    pub leg_days: Days,
    pub navigate: Crew,
    pub camp: Crew,
    /// Spend a day in place, with only Camp rolled.
    pub stay_put: bool,
}

impl Default for Orders {
    fn default() -> Self {
        let crew = Crew::default();
        Self { pace: Pace::Regular, leg_days: Days::ONE, navigate: crew, camp: crew, stay_put: false }
    }
}

/// How far a journey has got, and what the last leg left for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    pub position: Position,
    pub elapsed: Days,
    /// The last route's effect on speed, in quarters.
    pub speed_shift: i8,
    /// Everyone has advantage on the next Travel save.
    pub good_route: bool,
    pub in_settlement: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Journey {
    pub rulebook: Rulebook,
    pub route: Route,
    /// At most [`Self::PARTY_LIMIT`] members.
    pub party: Vec<Member>,
    pub orders: Orders,
    pub progress: Progress,
    /// `None` while supplies are not tracked.
    pub supplies: Option<Supplies>,
}

impl Journey {
    pub const PARTY_LIMIT: usize = 16;

    /// At the start of the route, with the first member in every role.
    pub fn new(rulebook: Rulebook, route: Route, party: Vec<Member>) -> Self {
        Self { rulebook, route, party, orders: Orders::default(), progress: Progress::default(), supplies: None }
    }

    #[inline]
    pub fn travel_mode(&self) -> TravelMode {
        self.route.travel_mode()
    }

    #[inline]
    pub fn has_arrived(&self) -> bool {
        self.progress.position.stretch >= self.route.stretches().len()
    }

    /// What is left, in the route's measure: hit points where there is a pool.
    pub fn remaining(&self) -> u64 {
        self.route.total() - self.route.covered(self.progress.position)
    }

    pub fn days_ahead(&self) -> Days {
        self.route.days_ahead(self.progress.position)
    }

    /// Whether every number lies where play keeps it. Ask this of a journey that was read from outside.
    pub fn is_sound(&self) -> bool {
        let (age, progress) = (Days::whole(100_000), &self.progress);
        let stock = self.supplies.is_none_or(|it| it.food.max(it.water) <= age);
        let fit = |member: &Member| (1..=20).contains(&member.level()) && member.exhaustion <= Member::COLLAPSE;
        (self.route.holds(progress.position) && progress.elapsed <= age && progress.speed_shift.unsigned_abs() <= 4)
            && (self.orders.leg_days > Days::ZERO && self.orders.leg_days <= age)
            && (stock && self.party.len() <= Self::PARTY_LIMIT && self.party.iter().all(fit))
    }

    /// The time that the rest of the route takes at the present pace, if nothing goes wrong.
    pub fn time_ahead(&self) -> Days {
        let pace = if self.travel_mode().rules().has_pace { self.orders.pace } else { Pace::Regular };
        pace.time(self.days_ahead(), 4)
    }

    /// Those who travel, with their places in the party.
    #[inline]
    pub fn present(&self) -> impl Iterator<Item = (usize, &Member)> {
        self.party.iter().enumerate().filter(|(_, member)| member.present)
    }

    /// The first traveller at exhaustion 6.
    #[inline]
    pub fn collapsed(&self) -> Option<usize> {
        self.party.iter().position(|member| member.has_collapsed() && member.present)
    }

    /// The speed of a leg that started now, in quarters: 4 is normal, and it is never below 1.
    #[inline]
    pub fn speed(&self) -> u8 {
        if !self.travel_mode().rules().speed_varies {
            return 4;
        }
        let slowest = self.present().map(|(_, member)| member.speed_shift(&self.rulebook)).min().unwrap_or(0);
        self.progress.speed_shift.saturating_add(4 + slowest).max(1) as u8
    }

    /// Whether a ranger who favors this ground is with the party.
    #[inline]
    pub fn is_favored(&self, terrain: TerrainId) -> bool {
        self.present().any(|(_, member)| member.favored.contains(&terrain))
    }
}
