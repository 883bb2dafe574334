//! A state as separate pieces of JSON. Undo and saving both work a part at a time.

use crate::events::EventTable;
use crate::extras::Extras;
use crate::{State, TableId};
use rules::TravelMode;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// [`State::parts`] gives them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Live,
    Settings,
    Plan,
    Planned,
    Notes,
    Map,
    Sites,
    Past,
    Seen,
    Creatures,
    Retold,
    Table(TableId),
}

impl Part {
    /// Those that every state has. Each table is one more.
    pub const FIXED: [Self; 11] = [
        Self::Live,
        Self::Settings,
        Self::Plan,
        Self::Planned,
        Self::Notes,
        Self::Map,
        Self::Sites,
        Self::Past,
        Self::Seen,
        Self::Creatures,
        Self::Retold,
    ];

    /// Whether no campaign can be played without it.
    pub fn is_vital(self) -> bool {
        matches!(self, Self::Live | Self::Settings | Self::Plan)
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("campaign types have no map keys or numbers that JSON lacks")
}

impl State {
    pub fn parts(&self) -> impl Iterator<Item = Part> + '_ {
        Part::FIXED.into_iter().chain(self.tables.iter().map(|table| Part::Table(table.id)))
    }

    /// `None` for a table that it does not have.
    pub fn part_json(&self, part: Part) -> Option<String> {
        match part {
            Part::Live => Some(to_json(&self.live)),
            Part::Settings => Some(to_json(&self.settings)),
            Part::Plan => Some(to_json(&self.plan)),
            Part::Map => Some(to_json(&self.map)),
            Part::Seen => Some(to_json(&self.seen)),
            _ => (self.extras.list_json)(self, part),
        }
    }

    pub(crate) fn list_json(&self, part: Part) -> Option<String> {
        Some(match part {
            Part::Planned => to_json(&self.planned),
            Part::Notes => to_json(&self.notes),
            Part::Sites => to_json(&self.sites),
            Part::Past => to_json(&self.past),
            Part::Creatures => to_json(&self.creatures),
            Part::Retold => to_json(&self.retold),
            Part::Table(id) => to_json(self.table(id)?),
            Part::Live | Part::Settings | Part::Plan | Part::Map | Part::Seen => return None,
        })
    }

    /// Whether both hold the very same copy of a part, and so nothing in it can differ.
    pub fn shares(&self, other: &Self, part: Part) -> bool {
        match part {
            Part::Live => false,
            Part::Settings => Arc::ptr_eq(&self.settings, &other.settings),
            Part::Plan => Arc::ptr_eq(&self.plan, &other.plan),
            Part::Planned => Arc::ptr_eq(&self.planned, &other.planned),
            Part::Notes => Arc::ptr_eq(&self.notes, &other.notes),
            Part::Map => self.map.as_ref().map(Arc::as_ptr) == other.map.as_ref().map(Arc::as_ptr),
            Part::Sites => Arc::ptr_eq(&self.sites, &other.sites),
            Part::Past => Arc::ptr_eq(&self.past, &other.past),
            Part::Seen => Arc::ptr_eq(&self.seen, &other.seen),
            Part::Creatures => Arc::ptr_eq(&self.creatures, &other.creatures),
            Part::Retold => Arc::ptr_eq(&self.retold, &other.retold),
            Part::Table(id) => self.table(id).map(Arc::as_ptr) == other.table(id).map(Arc::as_ptr),
        }
    }

    /// The one way from text to a state: `None` unless it is sound. A part that is not vital may be left out.
    pub fn from_parts(parts: &[(Part, String)]) -> Option<Self> {
        let mut state = Self { extras: Extras::ALL, ..Self::new("", TravelMode::ALL[0], 0) };
        for (part, json) in parts {
            state.read_part(*part, json)?;
        }
        let is_given = |wanted: &Part| parts.iter().any(|(part, _)| part == wanted);
        let has_vital_parts = Part::FIXED.iter().filter(|part| part.is_vital()).all(is_given);
        (has_vital_parts && state.check(None).is_ok()).then_some(state)
    }

    /// A table's `null` removes it. The state is not checked.
    pub(crate) fn read_part(&mut self, part: Part, json: &str) -> Option<()> {
        match part {
            Part::Live => self.live = serde_json::from_str(json).ok()?,
            Part::Settings => self.settings = serde_json::from_str(json).ok()?,
            Part::Plan => self.plan = serde_json::from_str(json).ok()?,
            Part::Planned => self.planned = serde_json::from_str(json).ok()?,
            Part::Notes => self.notes = serde_json::from_str(json).ok()?,
            Part::Map => self.map = serde_json::from_str(json).ok()?,
            Part::Sites => self.sites = serde_json::from_str(json).ok()?,
            Part::Past => self.past = serde_json::from_str(json).ok()?,
            Part::Seen => self.seen = serde_json::from_str(json).ok()?,
            Part::Creatures => self.creatures = serde_json::from_str(json).ok()?,
            Part::Retold => self.retold = serde_json::from_str(json).ok()?,
            Part::Table(id) => self.set_table(id, serde_json::from_str(json).ok()?),
        }
        Some(())
    }

    pub(crate) fn set_table(&mut self, id: TableId, table: Option<Arc<EventTable>>) {
        self.tables.retain(|other| other.id != id);
        if let Some(table) = table {
            self.tables.insert(self.tables.partition_point(|other| other.id < id), table);
        }
    }
}
