//! The entries of a page. They are facts: the `present` crate words them.

use super::{Narration, StepRecord};
use crate::leg::{Check, Input, Roll, SceneRecord};
use crate::map::{Compass, Number, Side};
use crate::party::ResourceName;
use crate::{CharacterId, NoteId, RouteChange};
use rules::{ClassLevels, ConditionId, Days, Die, Pace, Rest, TravelMode, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// A leg on the move begins. Its speed is in quarters.
    SetOut {
        pace: Pace,
        speed: u8,
    },
    Step(StepRecord),
    /// A leg's encounter checks, each with its answer.
    Checks(Vec<Check>),
    Scene(SceneRecord),
    Story(Story),
    Narration(Narration),
    Changed(Changed),
    Remark(Remark),
    /// An input that the leg ended without using.
    SetAside(Input),
    /// The day by which a journey that has arrived was due.
    Deadline(u32),
    /// The page was damaged.
    Lost,
}

/// What the characters themselves see happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Story {
    Joins(CharacterId),
    Leaves(CharacterId),
    SitsOut(CharacterId),
    Rejoins(CharacterId),
    ClingsToLife(CharacterId),
    StaysPut,
    TurnsBack,
    /// The party gives up its destination, and goes on.
    Explores,
    /// As the party believes.
    Heads(Compass),
    Searches,
    /// A leg has ended in the middle of it.
    SearchGoesOn,
    /// By water, or else by the map's edge.
    IsBarred {
        is_water: bool,
    },
    /// It has been lost since this day.
    Realises {
        since: u32,
    },
    EndsExploring,
    RestsInSettlement,
    /// So many days pass in a settlement.
    StaysInTown(u32),
    /// A stop on the way. Its name may be empty.
    Reaches {
        name: String,
        is_settlement: bool,
    },
    RanOut {
        food: bool,
        water: bool,
    },
    /// The name may be empty.
    Arrives(String),
    Abandons,
}

/// What a change by the GM came to. Where a character is optional, `None` is every traveller.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Changed {
    Sheet {
        who: CharacterId,
        classes: Vec<ClassLevels>,
    },
    HitDice {
        who: CharacterId,
        die: Die,
        from: u8,
        to: u8,
    },
    Resource {
        who: CharacterId,
        resource: ResourceName,
        from: u8,
        to: u8,
    },
    Exhaustion {
        who: Option<CharacterId>,
        by: i8,
        to: Option<u8>,
    },
    Given {
        who: Option<CharacterId>,
        condition: ConditionId,
    },
    Ended {
        who: CharacterId,
        condition: ConditionId,
    },
    Extended {
        who: CharacterId,
        condition: ConditionId,
    },
    Rest(Rest),
    Stock {
        food: Days,
        water: Days,
    },
    TrackSupplies(bool),
    /// The rations a day that companions and mounts need.
    Mouths(Days),
    Clock(Days),
    Speed(u8),
    /// The GM ended the journey, adding this time.
    Skipped(Days),
}

/// Something noted at a point of the open leg, which has no effect on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    /// The place of a note. It marks nothing once that note is removed.
    Note(NoteId),
    Corrected {
        roll: Roll,
        from: Verdict,
        to: Verdict,
    },
    Route(RouteChange),
    Mode(TravelMode),
    HouseRules,
    /// Where a leg with no destination really ended, and where a lost party thought that it had.
    EndsIn {
        at: Number,
        believed: Option<Number>,
        veered: Option<Side>,
    },
    Text(Text),
}

/// An entry of format 1, which kept sentences and not facts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub kind: TextKind,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextKind {
    Story,
    Event,
    /// An event's text for the GM.
    Hook,
    Roll,
    Choice,
    Override,
}

impl From<Story> for Entry {
    fn from(story: Story) -> Self {
        Self::Story(story)
    }
}

impl From<Changed> for Entry {
    fn from(changed: Changed) -> Self {
        Self::Changed(changed)
    }
}
