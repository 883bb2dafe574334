//! A party on a route.

use crate::{Crew, Days, Member, Position, Route, Rulebook, Stop, Stretch, Supplies, TerrainId, TravelMode};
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
    /// One bit for each place in the party.
    #[serde(default)]
    foragers: u16,
    /// The party means to stay put for as long as anyone's exhaustion is at least this.
    #[serde(default)]
    pub rest_at: Option<u8>,
}

impl Default for Orders {
    fn default() -> Self {
        let crew = Crew::default();
        Self {
            pace: Pace::Regular,
            leg_days: Days::ONE,
            navigate: crew,
            camp: crew,
            stay_put: false,
            foragers: 0,
            rest_at: None,
        }
    }
}

impl Orders {
    /// Whether the member at this place has been told to forage.
    #[inline]
    pub fn forages(&self, who: usize) -> bool {
        who < Journey::PARTY_LIMIT && self.foragers >> who & 1 == 1
    }

    /// By their places in the party.
    pub fn set_foragers(&mut self, places: impl IntoIterator<Item = usize>) {
        self.foragers =
            places.into_iter().filter(|&who| who < Journey::PARTY_LIMIT).fold(0, |bits, who| bits | 1 << who);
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
        let age = Days::whole(100_000);
        let progress = &self.progress;
        let stock = self.supplies.is_none_or(|it| it.food.max(it.water) <= age);
        let fit = |member: &Member| (1..=20).contains(&member.level()) && member.exhaustion <= Member::COLLAPSE;
        (self.route.holds(progress.position) && progress.elapsed <= age && progress.speed_shift.unsigned_abs() <= 4)
            && (self.orders.leg_days > Days::ZERO && self.orders.leg_days <= age)
            && (stock && self.party.len() <= Self::PARTY_LIMIT && self.party.iter().all(fit))
    }

    /// The time that the rest of the route takes at the present pace, if nothing goes wrong.
    pub fn time_ahead(&self) -> Days {
        let at = self.progress.position;
        let leg_is_a_day = self.travel_mode().rules().leg_is_a_day;
        let mut time = Days::ZERO;
        let mut behind = self.route.days_into(at);
        for stretch in self.route.stretches().iter().skip(at.stretch) {
            let distance = stretch.length - std::mem::take(&mut behind);
            let pace = self.fixed_pace_on(stretch).unwrap_or(self.orders.pace);
            time += if leg_is_a_day { Days::ONE.share(distance, pace.days_march()) } else { pace.time(distance, 4) };
            // The day that reaches a stop counts in full.
            if leg_is_a_day && stretch.stop != Stop::None {
                time = Days::whole(time.ceil());
            }
        }
        if leg_is_a_day { Days::whole(time.ceil()) } else { time }
    }

    /// The pace of a leg that starts on this ground, if the party has no choice of it.
    #[inline]
    pub fn fixed_pace_on(&self, ground: &Stretch) -> Option<Pace> {
        let mode = self.travel_mode().rules();
        if !mode.has_pace || ground.is_by_ship {
            return Some(Pace::Regular);
        }
        let is_slowed = mode.leg_is_a_day && self.present().any(|(_, it)| it.is_slowed(self.rulebook.edition));
        is_slowed.then_some(Pace::Slow)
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

    /// In quarters.
    pub const NORMAL_SPEED: u8 = 4;

    /// The speed of a leg that started now, in quarters. It is never below 1.
    #[inline]
    pub fn speed(&self) -> u8 {
        if !self.travel_mode().rules().speed_varies {
            return Self::NORMAL_SPEED;
        }
        let shifts = self.party.iter().filter(|it| it.bears_the_road()).map(|it| it.speed_shift(&self.rulebook));
        let slowest = shifts.min().unwrap_or(0);
        self.progress.speed_shift.saturating_add(Self::NORMAL_SPEED as i8 + slowest).max(1) as u8
    }

    /// Whether the road's own rolls could take anyone to exhaustion 6 within so many legs, were they all to fail.
    pub fn could_kill_within(&self, legs: u32) -> bool {
        let book = &self.rulebook;
        // The Travel save, the Camp check and Worn Out each give one at most, and the leg that arrives has no camp.
        let levels = match (book.one_level_a_leg, book.camp_eases) {
            _ if !self.travel_mode().takes_hit_dice() => 0,
            (true, true) => 1,
            (true, false) => legs,
            (false, eases) => (3 - u32::from(eases)) * legs.saturating_sub(1) + 1,
        };
        let worst = self.present().map(|(_, member)| member.exhaustion).max().unwrap_or(0);
        u32::from(worst) + levels >= Member::COLLAPSE.into()
    }

    /// Whether a ranger who favors this ground is with the party.
    #[inline]
    pub fn is_favored(&self, terrain: TerrainId) -> bool {
        self.present().any(|(_, member)| member.favored.contains(&terrain))
    }
}
