//! A scene of a leg: what brought it about, what the GM has said of it, and what the journal keeps.

use super::find;
use super::visit::Visit;
use crate::events::{Count, Deck, Drawn, Event, Occasion, Planned, Source, Spot, TableKey};
use crate::map::{Number, Site};
use crate::{EventId, Library, SiteId, State};
use rules::{CheckTime, Days, Dice, Hour, LegStep};
use serde::{Deserialize, Serialize};

/// A scene is known by what brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SceneId {
    Planned(EventId),
    Site(SiteId),
    /// The event that the mode calls for in a leg with no other scene.
    Drawn,
    /// An encounter check that hit.
    Check(CheckTime),
    /// A planned event that repeats, on one of its days.
    Repeat(EventId, u32),
}

impl SceneId {
    pub fn planned(self) -> Option<EventId> {
        if let Self::Planned(id) | Self::Repeat(id, _) = self { Some(id) } else { None }
    }

    /// Tells its dice from those of the leg's other scenes.
    pub(crate) fn dice_key(self) -> u64 {
        match self {
            Self::Drawn => 0,
            Self::Planned(id) => id.0.into(),
            Self::Repeat(id, day) => u64::from(day) << 32 | u64::from(id.0),
            Self::Site(id) => u64::from(id.0) << 32,
            Self::Check(CheckTime { day, hour, nth }) => {
                u64::from(day) << 32 | 1 << 31 | (hour as u64) << 8 | u64::from(nth)
            }
        }
    }
}

impl State {
    /// They are the same until the scene is swapped. `key` tells apart several for one purpose.
    pub(crate) fn scene_dice(&self, scene: SceneId, purpose: &str, key: u64) -> Dice {
        let input = self.live.journey.as_ref().and_then(|journey| find(&journey.inputs.scenes, &scene));
        self.dice(purpose, key ^ scene.dice_key(), input.map_or(0, |input| input.swaps))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SceneOutcome {
    Played,
    PutOff,
    Skipped,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SceneInput {
    /// For a planned scene, what is played in its event's place.
    pub drawn: Option<Drawn>,
    /// Where the app drew it for; `None` if the GM chose it.
    pub drawn_for: Option<Spot>,
    /// What the dice in its text came to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<Count>,
    pub swaps: u32,
    /// With no destination, when it fell as it came to the table. A further heading lengthens the march, and must not
    /// move it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Days>,
    pub outcome: Option<SceneOutcome>,
    /// Its planned event as the GM answered it. The scene stands, wherever that event is moved afterwards.
    pub answered: Option<Planned>,
    /// The same for its site.
    pub visit: Option<Visit>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ending: String,
    pub comes_back: bool,
}

/// Where a scene's event came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Planned(EventId),
    Site(SiteId, Number),
    Table(Source),
    Written,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub id: SceneId,
    pub step: LegStep,
    pub clock: Days,
    pub day: u32,
    pub hour: Hour,
    /// Its stretch's title.
    pub place: String,
    /// `None` until it is drawn, and where no table has an event for the ground.
    /// Its dice stand as formulas: see [`Self::as_rolled`].
    pub event: Option<(Event, Origin)>,
    pub counts: Vec<Count>,
    pub spot: Spot,
    pub outcome: Option<SceneOutcome>,
    /// There is ground beyond it to give back.
    pub can_stop: bool,
    /// The march ends at it.
    pub is_stop: bool,
    /// What happened, in the GM's words for the chronicle.
    pub ending: String,
    /// Once played or skipped, it is kept as a thread.
    pub comes_back: bool,
    pub(crate) visit: Option<Visit>,
}

/// A scene that is over, as the journal keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneRecord {
    pub day: u32,
    pub hour: Hour,
    pub place: String,
    pub event: Event,
    pub outcome: SceneOutcome,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_stop: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ending: String,
}

impl Scene {
    /// Its event as it is told, with totals in the place of its dice.
    pub fn as_rolled(&self) -> Option<Event> {
        self.event.as_ref().map(|(event, _)| event.with_counts(&self.counts))
    }

    pub fn is_played(&self) -> bool {
        self.outcome == Some(SceneOutcome::Played)
    }

    pub fn source(&self) -> Option<&Source> {
        if let Some((_, Origin::Table(source))) = &self.event { Some(source) } else { None }
    }

    pub(crate) fn occasion(&self) -> Occasion {
        if matches!(self.id, SceneId::Check(_)) { Occasion::Check } else { Occasion::Event }
    }

    /// The table that its event came from, or else the one that would most likely be turned to.
    pub fn table_in_use(&self, state: &State, library: &Library) -> Option<TableKey> {
        let likeliest = || {
            let table = Deck::new(state, library, self.spot, self.occasion()).likeliest_table()?;
            state.all_tables(library).find(|(_, other)| std::ptr::eq(*other, table)).map(|(key, _)| key)
        };
        self.source().and_then(|source| state.table_of(source.lookups.first()?, library)).or_else(likeliest)
    }

    pub(super) fn record(&self) -> Option<SceneRecord> {
        let told = self.as_rolled()?;
        let gm = if self.visit.is_some() { Site::without_links(&told.gm) } else { told.gm };
        let event = Event { gm, ground: String::new(), foes: Vec::new(), last_time: String::new(), ..told };
        let place = self.place.clone();
        let ending = self.ending.clone();
        let Self { day, hour, is_stop, .. } = *self;
        Some(SceneRecord { day, hour, place, event, outcome: self.outcome?, is_stop, ending })
    }

    /// The site that it has dealt with. One whose place another event took waits for the party's return.
    pub fn visited(&self) -> Option<SiteId> {
        match (&self.event, self.outcome) {
            (Some((_, Origin::Site(id, _))), Some(_)) => Some(*id),
            _ => None,
        }
    }

    /// The planned event that it has used up, by playing or skipping it.
    pub fn used_up(&self) -> Option<EventId> {
        match (self.id, &self.event, self.outcome?) {
            (SceneId::Planned(id), Some((_, Origin::Planned(_))), SceneOutcome::Played | SceneOutcome::Skipped) => {
                Some(id)
            }
            _ => None,
        }
    }
}
