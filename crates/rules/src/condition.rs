//! Travel conditions: what they are, and which a character has.

use crate::{Check, LegStep, TravelMode};
use serde::{Deserialize, Serialize};

/// A condition's place in the rulebook's list. The ten standard ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ConditionId(pub u8);

impl ConditionId {
    pub const LUCKY: Self = Self(0);
    pub const WELL_FED: Self = Self(1);
    pub const WELL_RESTED: Self = Self(2);
    pub const WELL_PREPARED: Self = Self(3);
    pub const FORGETFUL: Self = Self(4);
    pub const HUNGRY: Self = Self(5);
    pub const TIRED: Self = Self(6);
    pub const PARANOID: Self = Self(7);
    pub const FRAZZLED: Self = Self(8);
    pub const WORN_OUT: Self = Self(9);
    /// A rulebook holds at most this many conditions.
    pub const LIMIT: usize = 32;

    /// Those whose bits are set.
    #[inline]
    pub(crate) fn among(mut bits: u32) -> impl Iterator<Item = Self> {
        (0..bits.count_ones()).map(move |_| {
            let lowest = Self(bits.trailing_zeros() as u8);
            bits &= !lowest.bit();
            lowest
        })
    }

    #[inline]
    pub(crate) fn bit(self) -> u32 {
        1u32.checked_shl(self.0.into()).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Positive,
    Negative,
}

/// What conditions are made of. The same effect from two conditions does not stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Find,
    SavesUp,
    ChecksUp,
    Faster,
    Forget,
    SavesDown,
    ChecksDown,
    Slower,
    HalfSlots,
    LoseHitDie,
}

impl Effect {
    /// In the order of the standard conditions, which have one each.
    pub const ALL: [Self; 10] = {
        use Effect::*;
        [Find, SavesUp, ChecksUp, Faster, Forget, SavesDown, ChecksDown, Slower, HalfSlots, LoseHitDie]
    };

    /// It happens once, when the condition is given.
    pub fn is_instant(self) -> bool {
        matches!(self, Self::Find | Self::LoseHitDie)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub mood: Mood,
    pub effects: Vec<Effect>,
    /// No longer given at camp. It keeps its place, so that later ids stay as they are.
    pub retired: bool,
}

impl Condition {
    /// The ten standard conditions, in the order of their ids.
    pub fn standard() -> Vec<Self> {
        let mood = |id: usize| if id < ConditionId::FORGETFUL.0.into() { Mood::Positive } else { Mood::Negative };
        let condition = |(id, effect)| Self { mood: mood(id), effects: vec![effect], retired: false };
        Effect::ALL.into_iter().enumerate().map(condition).collect()
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    /// Whether giving it changes anything in this mode. A label with no effects is for the table to play.
    pub fn matters_in(&self, mode: TravelMode) -> bool {
        let matters = |effect: &Effect| match effect {
            Effect::SavesUp | Effect::SavesDown => mode.has(LegStep::Travel),
            Effect::Faster | Effect::Slower => mode.rules().speed_varies,
            Effect::HalfSlots => mode.has(LegStep::Night),
            Effect::Find | Effect::ChecksUp | Effect::ChecksDown | Effect::Forget | Effect::LoseHitDie => true,
        };
        self.effects.is_empty() || self.effects.iter().any(matters)
    }

    /// Whether it stays on a character. One with no effects is a label, and does.
    pub fn lasts(&self) -> bool {
        self.effects.is_empty() || self.effects.iter().any(|effect| !effect.is_instant())
    }
}

/// A condition as it is handed to a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    pub condition: ConditionId,
    /// The check that suffers, if the condition has [`Effect::Forget`].
    pub forgets: Check,
}

/// The lasting conditions on one character.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub(crate) active: u32,
    pub(crate) forgets: Option<Check>,
    /// One entry for each extra camp that a condition outlasts.
    extended: Vec<ConditionId>,
}

impl Conditions {
    pub fn contains(&self, id: ConditionId) -> bool {
        self.active & id.bit() != 0
    }

    pub fn iter(&self) -> impl Iterator<Item = ConditionId> + '_ {
        ConditionId::among(self.active)
    }

    /// The check that Forgetful will spoil.
    pub fn forgets(&self) -> Option<Check> {
        self.forgets
    }

    /// The camps that a condition lasts through, the next one included.
    pub fn camps_left(&self, id: ConditionId) -> usize {
        usize::from(self.contains(id)) + self.extended.iter().filter(|&&other| other == id).count()
    }

    pub fn end(&mut self, id: ConditionId) {
        self.end_all(id.bit());
    }

    /// Makes a condition that the character has last through one more camp.
    pub fn extend(&mut self, id: ConditionId) {
        if self.contains(id) {
            self.extended.push(id);
        }
    }

    pub(crate) fn end_all(&mut self, mask: u32) {
        self.active &= !mask;
        self.extended.retain(|id| id.bit() & mask == 0);
    }

    /// Ends what was not extended, and returns the bits that ended.
    #[inline]
    pub(crate) fn pass_camp(&mut self) -> u32 {
        let mut kept = 0;
        if !self.extended.is_empty() {
            self.extended.retain(|id| {
                let spare = kept & id.bit() != 0;
                kept |= id.bit();
                spare
            });
        }
        std::mem::replace(&mut self.active, kept) & !kept
    }
}
