//! The hexes of one stretch, and how far along it each is reached.

use super::Hex;
use rules::Days;
use serde::{Deserialize, Serialize};

/// The default is that of a stretch which is not on the map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path {
    /// Those that it enters. Ground behind the party may have none, if it ends short of the first.
    pub hexes: Vec<Hex>,
    /// The planned days to the first. They are fewer than a `step` if the stretch starts part-way across it.
    first: Days,
    /// The planned days from each to the next.
    step: Days,
}

impl Path {
    pub fn new(hexes: Vec<Hex>, first: Days, step: Days) -> Self {
        Self { hexes, first, step }
    }

    pub fn is_on_map(&self) -> bool {
        self.step > Days::ZERO
    }

    pub(crate) fn step(&self) -> Days {
        self.step
    }

    /// The planned days to the hex at this place.
    pub(crate) fn days_to(&self, place: usize) -> Days {
        self.first + self.step.scaled(place as u64, 1)
    }

    /// The hex whose ground the party is crossing after so many days.
    pub(crate) fn hex_at(&self, days: Days) -> Option<Hex> {
        let place = (0..self.hexes.len()).find(|&place| self.days_to(place).reaches(days));
        place.map(|place| self.hexes[place]).or(self.hexes.last().copied())
    }

    /// How far the party is towards the next hex after so many days, if they take it past all of these.
    pub(crate) fn beyond(&self, length: Days) -> Days {
        let beyond = length + self.step - self.days_to(self.hexes.len());
        if Days::ZERO.reaches(beyond) || !self.is_on_map() { Days::ZERO } else { beyond }
    }

    /// Cuts off and returns the first `days`.
    pub(crate) fn cut(&mut self, days: Days) -> Self {
        let reached = (0..self.hexes.len()).take_while(|&place| days.reaches(self.days_to(place))).count();
        let covered = Self::new(self.hexes.drain(..reached).collect(), self.first, self.step);
        self.first = self.days_to(reached) - days;
        covered
    }

    /// For a stretch whose days change from `before` to `after`.
    pub(crate) fn rescale(&mut self, before: Days, after: Days) {
        self.first = self.first.share(after, before);
        self.step = self.step.share(after, before);
    }
}
