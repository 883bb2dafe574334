//! Spell slots and features: what a camp gives back one at a time.

use crate::Edition;
use serde::{Deserialize, Serialize};

/// Uses that are left, never more than the maximum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Pool {
    left: u8,
    max: u8,
}

impl Pool {
    pub fn new(left: u8, max: u8) -> Self {
        Self { left: left.min(max), max }
    }

    pub fn full(max: u8) -> Self {
        Self { left: max, max }
    }

    pub fn left(self) -> u8 {
        self.left
    }

    pub fn max(self) -> u8 {
        self.max
    }

    pub fn spent(self) -> u8 {
        self.max - self.left
    }

    pub fn adjusted(self, by: i8) -> Self {
        Self::new(self.left.saturating_add_signed(by), self.max)
    }

    /// With a new maximum and as much spent as before, as after a level-up.
    pub fn resized(self, max: u8) -> Self {
        Self::new(max.saturating_sub(self.spent()), max)
    }

    /// Returns how many were taken.
    #[inline]
    pub(crate) fn take(&mut self, count: u8) -> u8 {
        let taken = count.min(self.left);
        self.left -= taken;
        taken
    }

    /// Returns how many were given.
    #[inline]
    pub(crate) fn give(&mut self, count: u8) -> u8 {
        let given = count.min(self.spent());
        self.left += given;
        given
    }
}

impl From<(u8, u8)> for Pool {
    fn from((left, max): (u8, u8)) -> Self {
        Self::new(left, max)
    }
}

impl From<Pool> for (u8, u8) {
    fn from(pool: Pool) -> Self {
        (pool.left, pool.max)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feature {
    pub name: String,
    pub uses: Pool,
    /// It returns on a short rest, and so at every camp.
    pub short_rest: bool,
}

impl Feature {
    /// The uses that a short rest returns.
    fn uses_from_short_rest(&self, edition: Edition) -> u8 {
        const ONE_USE_IN_2024: [&str; 4] = ["Rage", "Second Wind", "Wild Shape", "Channel Divinity"];
        // Sheets add to a name: "Channel Divinity: Turn Undead", "Rage (3/day)".
        let name = self.name.split([':', '(']).next().unwrap_or_default().trim();
        match self.short_rest {
            true => u8::MAX,
            false => {
                u8::from(edition == Edition::Y2024 && ONE_USE_IN_2024.iter().any(|it| it.eq_ignore_ascii_case(name)))
            }
        }
    }
}

/// Something that a character spends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    /// All the slots of a spell level, from 1 to 9.
    Slots(u8),
    Pact,
    /// By its place in the character's list.
    Feature(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resources {
    /// From spell level 1.
    pub slots: [Pool; 9],
    pub pact: Pool,
    pub pact_level: u8,
    pub features: Vec<Feature>,
}

impl Resources {
    /// Everything that the character has.
    pub fn iter(&self) -> impl Iterator<Item = (Resource, Pool)> + '_ {
        let slots = (1..=9).map(Resource::Slots).zip(self.slots);
        let features = (0..=u8::MAX).map(Resource::Feature).zip(self.features.iter().map(|feature| feature.uses));
        slots.chain([(Resource::Pact, self.pact)]).chain(features).filter(|(_, pool)| pool.max() > 0)
    }

    pub fn get(&self, resource: Resource) -> Option<Pool> {
        self.iter().find(|&(other, _)| other == resource).map(|(_, pool)| pool)
    }

    /// Spends or regains uses, within what there is.
    pub fn adjust(&mut self, resource: Resource, by: i8) {
        if let Some(pool) = self.get_mut(resource) {
            *pool = pool.adjusted(by);
        }
    }

    /// Whether it comes back at every camp, without being picked.
    pub fn returns_freely(&self, resource: Resource) -> bool {
        match resource {
            Resource::Slots(_) => false,
            Resource::Pact => true,
            Resource::Feature(index) => self.features.get(usize::from(index)).is_some_and(|it| it.short_rest),
        }
    }

    /// Whether all that is spent of it comes back at the next camp, without being picked.
    pub(crate) fn is_refilled_by_short_rest(&self, resource: Resource, edition: Edition) -> bool {
        let Resource::Feature(index) = resource else { return self.returns_freely(resource) };
        self.features.get(usize::from(index)).is_some_and(|it| it.uses.spent() <= it.uses_from_short_rest(edition))
    }

    pub(crate) fn get_mut(&mut self, resource: Resource) -> Option<&mut Pool> {
        match resource {
            Resource::Slots(level) => self.slots.get_mut(usize::from(level).checked_sub(1)?),
            Resource::Pact => Some(&mut self.pact),
            Resource::Feature(index) => self.features.get_mut(usize::from(index)).map(|it| &mut it.uses),
        }
    }

    /// Returns whether anything came back.
    #[inline]
    pub(crate) fn short_rest(&mut self, edition: Edition) -> bool {
        let mut any = self.pact.give(u8::MAX) > 0;
        for feature in &mut self.features {
            any |= feature.uses.give(feature.uses_from_short_rest(edition)) > 0;
        }
        any
    }

    pub(crate) fn restore_all(&mut self) {
        let features = self.features.iter_mut().map(|feature| &mut feature.uses);
        for pool in self.slots.iter_mut().chain([&mut self.pact]).chain(features) {
            pool.give(u8::MAX);
        }
    }

    /// Spends the cheapest slot there is, and returns whether there was one. Pact slots are cheapest: they return.
    pub(crate) fn spend_cheapest_slot(&mut self) -> bool {
        self.pact.take(1) == 1 || self.slots.iter_mut().any(|pool| pool.take(1) == 1)
    }
}
