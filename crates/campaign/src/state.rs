//! Everything about a campaign that is saved and that undo reaches.

use crate::events::{EventTable, LooseRoll, Planned};
use crate::extras::Extras;
use crate::ids::Ids;
use crate::journal::{Evening, Note, Retelling};
use crate::leg::Inputs;
use crate::limits::{self, Checked};
use crate::map::{Hex, Map, Site};
use crate::party::{Party, PartyInPlay};
use crate::weather::WeatherKind;
use crate::{
    Creature, EventId, LineId, NoteId, Part, Past, Plan, Revealed, RowId, Settings, SiteId, TableId, fingerprint,
};
use rules::{Days, Dice, Position, TravelMode, Weather};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// It is in [`Part`]s, so that a tap rewrites only what it touched.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub live: Live,
    pub settings: Arc<Settings>,
    pub plan: Arc<Plan>,
    /// The events that wait, for this journey or a later one.
    pub planned: Arc<Vec<Planned>>,
    /// In the order of their ids.
    pub notes: Arc<Vec<Note>>,
    /// In the order of their ids.
    pub tables: Vec<Arc<EventTable>>,
    /// The GM's own figures.
    pub creatures: Arc<Vec<Creature>>,
    pub map: Option<Arc<Map>>,
    /// The map's key, in the order of their ids.
    pub sites: Arc<Vec<Site>>,
    pub past: Arc<Vec<Past>>,
    pub(crate) seen: Arc<Seen>,
    pub(crate) retold: Arc<Vec<Retelling>>,
    pub(crate) extras: &'static Extras,
}

/// What nearly every tap changes. During a journey the clock, the place and the party are as the open leg found them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub name: String,
    pub(crate) seed: u32,
    pub(crate) ids: Ids,
    /// The time since the campaign began. It runs on from journey to journey.
    pub clock: Days,
    pub place: Whereabouts,
    pub party: Party,
    pub revealed: Revealed,
    /// How many of the journal's pages count.
    pub pages: usize,
    pub(crate) journeys_ended: u32,
    pub journey: Option<Journey>,
    /// By the day of the campaign.
    #[serde(default)]
    pub(crate) chosen_weather: Vec<(u32, WeatherKind)>,
    #[serde(default)]
    pub evening: Option<Evening>,
}

/// Where the party is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    /// The place that it last arrived at, until it sets out again.
    pub name: String,
    pub hex: Option<Hex>,
}

/// A journey under way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    /// The campaign's clock as it began.
    pub started: Days,
    /// Counted from 1.
    pub leg: u32,
    /// Counted from the start of the plan's way ahead.
    pub(crate) position: Position,
    /// The last route's effect on speed, in quarters.
    pub(crate) speed_shift: i8,
    /// Everyone has advantage on the next Travel save.
    pub(crate) good_route: bool,
    pub(crate) in_settlement: bool,
    /// Chosen for the next leg, whichever day that starts on. Only a save of format 1 has any.
    #[serde(default)]
    pub(crate) next_weather: Option<Weather>,
    pub(crate) inputs: Inputs,
}

/// The rows and sites that the campaign has met, and the lines that this journey has told, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen {
    pub rows: Vec<RowId>,
    pub lines: Vec<LineId>,
    #[serde(default)]
    pub sites: Vec<SiteId>,
    /// The hidden ones among them that players have been told of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub found: Vec<SiteId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loose_roll: Option<LooseRoll>,
}

impl State {
    pub(crate) fn new(name: &str, mode: TravelMode, seed: u32) -> Self {
        let settings = Settings::default();
        Self {
            live: Live { name: name.into(), seed, ..Live::default() },
            settings: Arc::new(settings.suited_to(mode).unwrap_or(settings)),
            plan: Arc::new(Plan::new(mode)),
            planned: Arc::default(),
            notes: Arc::default(),
            tables: Vec::new(),
            creatures: Arc::default(),
            map: None,
            sites: Arc::default(),
            past: Arc::default(),
            seen: Arc::default(),
            retold: Arc::default(),
            extras: Extras::NONE,
        }
    }

    /// Dice for one purpose in the open leg, so that undoing a step and taking it again gives the same draw.
    pub(crate) fn dice(&self, purpose: &str, detail: u64, attempt: u32) -> Dice {
        let Live { seed, journeys_ended, journey, .. } = &self.live;
        let leg = journey.as_ref().map_or(0, |journey| journey.leg);
        Dice::keyed(&[
            (*seed).into(),
            (*journeys_ended).into(),
            leg.into(),
            fingerprint(purpose),
            detail,
            attempt.into(),
        ])
    }

    pub fn table(&self, id: TableId) -> Option<&Arc<EventTable>> {
        self.tables.get(self.tables.binary_search_by_key(&id, |table| table.id).ok()?)
    }

    pub fn note(&self, id: NoteId) -> Option<&Note> {
        self.notes.get(self.notes.binary_search_by_key(&id, |note| note.id).ok()?)
    }

    pub fn site(&self, id: SiteId) -> Option<&Site> {
        self.sites.get(self.sites.binary_search_by_key(&id, |site| site.id).ok()?)
    }

    pub(crate) fn planned_event(&self, id: EventId) -> Option<&Planned> {
        self.planned.iter().find(|planned| planned.id == id)
    }

    /// The sealed pages of the journey that is under way or being planned.
    pub fn current_pages(&self) -> Range<usize> {
        self.past.last().map_or(0, |past| past.pages.end).min(self.live.pages)..self.live.pages
    }

    /// The sealed pages of a past journey, or else of the present one.
    pub fn pages_of(&self, past: Option<usize>) -> Range<usize> {
        past.and_then(|at| self.past.get(at)).map_or(self.current_pages(), |past| past.pages.clone())
    }

    /// The last journey, until the party sets out on the next.
    pub fn last_ended(&self) -> Option<&Past> {
        self.past.last().filter(|_| self.live.journey.is_none())
    }

    /// The last journey, until the GM starts to plan the next.
    pub fn just_ended(&self) -> Option<&Past> {
        self.last_ended().filter(|_| self.plan.ahead.is_empty())
    }

    /// Every limit, and everything that play relies on. Parts shared with `checked` are passed over.
    pub(crate) fn check(&self, checked: Option<&Self>) -> Checked {
        let is_new = |part| checked.is_none_or(|old| !self.shares(old, part));
        if is_new(Part::Settings) {
            self.settings.check()?;
        }
        if is_new(Part::Plan) {
            self.plan.check(&self.settings)?;
        }
        if is_new(Part::Planned) {
            limits::at_most(self.planned.len(), limits::PLANNED_EVENTS, "planned events")?;
            self.planned.iter().try_for_each(Planned::check)?;
        }
        if is_new(Part::Notes) {
            limits::whole(self.notes.is_sorted_by(|a, b| a.id < b.id))?;
        }
        limits::at_most(self.tables.len(), limits::TABLES, "tables")?;
        limits::whole(self.tables.is_sorted_by(|a, b| a.id < b.id))?;
        self.tables.iter().filter(|table| is_new(Part::Table(table.id))).try_for_each(|table| table.check())?;
        if is_new(Part::Creatures) {
            limits::at_most(self.creatures.len(), limits::CREATURES, "creatures of your own")?;
            self.creatures.iter().try_for_each(Creature::check)?;
        }
        if is_new(Part::Map) {
            self.map.iter().try_for_each(|map| map.check())?;
        }
        if is_new(Part::Sites) {
            limits::at_most(self.sites.len(), limits::SITES, "sites")?;
            limits::whole(self.sites.is_sorted_by(|a, b| a.id < b.id))?;
            self.sites.iter().try_for_each(Site::check)?;
        }
        if is_new(Part::Retold) {
            self.retold.iter().try_for_each(Retelling::check)?;
        }
        for past in self.past.iter().filter(|_| checked.is_none()) {
            limits::clock(past.started.max(past.ended))?;
            past.route.iter().try_for_each(|stretch| stretch.check(&self.settings))?;
        }
        self.plan.exploration.iter().try_for_each(|exploration| exploration.check(self))?;
        self.check_live()
    }

    /// All that a roll, a change to the party or setting out can break.
    pub(crate) fn check_live(&self) -> Checked {
        limits::name(&self.live.name)?;
        self.live.party.check()?;
        let by_the_rules = PartyInPlay::at_start_of_leg(self).journey;
        limits::whole(by_the_rules.is_sound())?;
        let Some(journey) = &self.live.journey else { return Ok(()) };
        limits::clock(journey.started)?;
        limits::whole(journey.leg < limits::LEGS)?;
        journey.inputs.check()?;
        limits::has_way_ahead(!by_the_rules.has_arrived() || self.plan.is_exploring())
    }
}
