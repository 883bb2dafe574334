//! A creature's figures: enough to start a fight, and never a whole stat block.

use crate::CreatureId;
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

/// Any figure may be missing from one that the GM wrote.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Creature {
    /// Only the GM's own have one.
    pub id: CreatureId,
    /// In the singular. One of the GM's takes the place of a built-in one of the same name.
    pub name: String,
    pub xp: Option<u32>,
    pub armor_class: Option<u8>,
    pub hit_points: Option<u16>,
    pub initiative: Option<i8>,
    pub stealth: Option<i8>,
    pub speed: String,
    pub attacks: String,
    pub traits: String,
    /// The GM has said that this word names no creature.
    pub is_ignored: bool,
}

impl Creature {
    pub(crate) fn check(&self) -> Checked {
        limits::name(&self.name)?;
        limits::optional_name(&self.speed)?;
        [&self.attacks, &self.traits].into_iter().try_for_each(|text| limits::text(text))
    }
}
