//! What came of one roll, or of a step that needed none.

use crate::CharacterId;
use crate::leg::{Basis, Roll, Terms, is_zero};
use crate::party::{Party, ResourceName};
use rules::{Boon, ConditionId, Days, Fact, Gift, Hardships, LegStep, Shortage, Tier, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepRecord {
    pub step: LegStep,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rolled: Option<Rolled>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outcomes: Vec<Outcome>,
    /// How many were travelling, to tell when something happened to them all.
    pub travellers: u8,
}

impl StepRecord {
    pub fn roll(&self) -> Option<Roll> {
        self.rolled.as_ref().map(|rolled| Roll { step: self.step, who: rolled.who, round: rolled.round })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    pub who: CharacterId,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub round: u8,
    pub terms: Terms,
    pub verdict: Verdict,
    /// `None` for damage, and for a roll that was skipped.
    pub tier: Option<Tier>,
    /// A natural 20 that counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub critical: bool,
    pub shown: Shown,
    /// What a total was called on, if that is no longer so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called_on: Option<Basis>,
}

/// Where a result came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shown {
    /// The table, with the GM's reason if there was one.
    Called(String),
    /// The app's dice: those that counted, and the d4s that added and subtracted.
    Dice(Vec<u8>, Option<u8>, Option<u8>),
}

/// A [`Fact`] of the rules, by id, as the journal keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Lost { who: CharacterId, dice: u8, had: u8, exhausted: Option<u8> },
    Recovered { who: CharacterId, dice: u8, eased: Option<u8> },
    // `distance` is on foot.
    Moved { distance: Days, time: Days },
    OnRoad,
    OnRiver,
    Strayed { favored: bool },
    Veers { from_next_leg: bool },
    // As for `Moved`.
    MarchedOn { hour: u8, distance: Days },
    Exhausted { who: CharacterId, level: Option<u8> },
    Found { who: CharacterId, food: u32, water: u32 },
    WentShort { shortage: Shortage, hardships: Hardships },
    Slept,
    Hit { damage: u16, dealt: u16, time: Days },
    Missed { favored: bool },
    PoorRoute { favored: bool },
    CampSpoiled,
    Chose(Boon),
    Sheltered,
    RestlessDay,
    Regained { who: CharacterId, resource: ResourceName, amount: u8 },
    Refreshed { who: CharacterId },
    Gained { who: CharacterId, gift: Gift },
    Ended { who: CharacterId, condition: ConditionId },
    CastGoodberry { who: CharacterId, casts: u32, tracked: bool },
    RanOut { food: bool, water: bool },
}

impl Outcome {
    /// `None` for a roll, which is no outcome.
    pub(crate) fn of(fact: Fact, party: &Party) -> Option<Self> {
        let character = |place: usize| &party.characters[place];
        let id = |place| character(place).id;
        Some(match fact {
            Fact::Lost { who, dice, had, exhausted } => Self::Lost { who: id(who), dice, had, exhausted },
            Fact::Recovered { who, dice, eased, .. } => Self::Recovered { who: id(who), dice, eased },
            Fact::Eased { who, level } => Self::Recovered { who: id(who), dice: 0, eased: Some(level) },
            Fact::Moved { distance, time } => Self::Moved { distance, time },
            Fact::OnRoad => Self::OnRoad,
            Fact::OnRiver => Self::OnRiver,
            Fact::Strayed { favored } => Self::Strayed { favored },
            Fact::Veers { from_next_leg } => Self::Veers { from_next_leg },
            Fact::MarchedOn { hour, distance, .. } => Self::MarchedOn { hour, distance },
            Fact::Exhausted { who, level } => Self::Exhausted { who: id(who), level },
            Fact::Found { who, food, water } => Self::Found { who: id(who), food, water },
            Fact::WentShort { shortage, hardships } => Self::WentShort { shortage, hardships },
            Fact::Slept => Self::Slept,
            Fact::Hit { damage, dealt, time } => Self::Hit { damage, dealt, time },
            Fact::Missed { favored, .. } => Self::Missed { favored },
            Fact::PoorRoute { favored } => Self::PoorRoute { favored },
            Fact::CampSpoiled => Self::CampSpoiled,
            Fact::Chose(boon) => Self::Chose(boon),
            Fact::Sheltered => Self::Sheltered,
            Fact::RestlessDay => Self::RestlessDay,
            Fact::Regained { who, resource, amount } => {
                Self::Regained { who: id(who), resource: character(who).resource_name(resource), amount }
            }
            Fact::Refreshed { who } => Self::Refreshed { who: id(who) },
            Fact::Gained { who, gift } => Self::Gained { who: id(who), gift },
            Fact::Ended { who, condition } => Self::Ended { who: id(who), condition },
            Fact::CastGoodberry { who, casts } => {
                Self::CastGoodberry { who: id(who), casts, tracked: character(who).member.tracked }
            }
            Fact::RanOut { food, water } => Self::RanOut { food, water },
            _ => return None,
        })
    }
}
