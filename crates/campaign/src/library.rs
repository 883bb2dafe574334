//! The events and narration that ship with the app, read from the files in `content/`.

use crate::events::{Event, EventTable, Place};
use crate::{LineId, RowId, Terrain};
use rules::{Dice, TerrainId, Weather};
use serde::Deserialize;

/// How much likelier a line is for having been written for this ground or weather.
const SUITED_WEIGHT: u32 = 8;

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Line {
    id: LineId,
    moment: String,
    text: String,
    #[serde(default)]
    terrain: Vec<String>,
    #[serde(default)]
    weather: Vec<Weather>,
}

/// It starts empty, and its parts are added as they come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    tables: Vec<EventTable>,
    lines: Vec<Line>,
}

/// An event's id and ground, which stand beside its own fields in the files.
#[derive(Deserialize)]
struct Filing {
    id: RowId,
    #[serde(default)]
    terrain: String,
}

fn filed_events(json: &str) -> serde_json::Result<Vec<(Filing, Event)>> {
    let filings: Vec<Filing> = serde_json::from_str(json)?;
    Ok(filings.into_iter().zip(serde_json::from_str::<Vec<Event>>(json)?).collect())
}

fn table<'a>(name: &str, place: Place, events: impl Iterator<Item = &'a (Filing, Event)> + Clone) -> EventTable {
    let mut table = EventTable::of(name, place, events.clone().map(|(_, event)| event.clone()).collect());
    table.rows.iter_mut().zip(events).for_each(|(row, (filing, _))| row.id = filing.id);
    table
}

impl Library {
    /// The general table is compiled in, and is all that play needs. It stands first.
    pub fn with_general(mut self) -> Self {
        if !self.has_general() {
            let general = filed_events(include_str!("../../../content/events/general.json"));
            self.tables
                .insert(0, table("General", Place::Anywhere, general.expect("the general events are tested").iter()));
        }
        self
    }

    pub fn has_general(&self) -> bool {
        self.tables.first().is_some_and(|first| first.scope.places.is_empty())
    }

    /// From the text of `events/terrain.json` and `narration.json`.
    pub fn with_fetched(&self, terrain_events: &str, narration: &str) -> serde_json::Result<Self> {
        let events = filed_events(terrain_events)?;
        let mut library = Self { lines: serde_json::from_str(narration)?, tables: self.tables.clone() };
        for terrain in TerrainId::standard().map(Some).chain([None]) {
            let here = events.iter().filter(|(filing, _)| Terrain::standard_id(&filing.terrain) == terrain);
            let (name, place) =
                terrain.map_or(("Roads", Place::Road), |id| (Terrain::standard_name(id), Place::Terrain(id)));
            library.tables.push(table(name, place, here));
        }
        Ok(library)
    }

    pub fn tables(&self) -> &[EventTable] {
        &self.tables
    }

    /// A line that suits the moment, and its id. One in `seen` comes back only when all are, the oldest first.
    pub(crate) fn line(
        &self,
        moment: &str,
        look: TerrainId,
        weather: Weather,
        seen: &[LineId],
        dice: &mut Dice,
    ) -> Option<(&str, LineId)> {
        let suits = |line: &&Line| {
            line.moment == moment
                && (line.weather.is_empty() || line.weather.contains(&weather))
                && (line.terrain.is_empty() || line.terrain.iter().any(|it| Terrain::standard_id(it) == Some(look)))
        };
        let lines: Vec<&Line> = self.lines.iter().filter(suits).collect();
        let weight = |line: &&Line| match line.terrain.len() + line.weather.len() {
            _ if seen.contains(&line.id) => 0,
            0 => 1,
            _ => SUITED_WEIGHT,
        };
        let fresh = dice.weighted(&lines.iter().map(weight).collect::<Vec<_>>()).map(|at| &lines[at]);
        let line = fresh.or_else(|| lines.iter().min_by_key(|line| seen.iter().rposition(|&id| id == line.id)))?;
        Some((&line.text, line.id))
    }
}
