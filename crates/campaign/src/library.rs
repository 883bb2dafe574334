//! The events and narration that ship with the app, read from the files in `content/`.

use crate::events::{Event, EventTable, Place};
use crate::{LineId, RowId, Terrain};
use rules::{Dice, TerrainId, Weather};
use serde::{Deserialize, Serialize};

/// How much likelier a line is for having been written for this ground or weather.
const SUITED_WEIGHT: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Wry,
    Serious,
    Both,
}

impl Tone {
    pub const ALL: [Self; 3] = [Self::Wry, Self::Serious, Self::Both];

    fn takes(self, written_in: Self) -> bool {
        self == written_in || self == Self::Both
    }
}

/// What a line must suit.
#[derive(Clone, Copy)]
pub(crate) struct Need<'a> {
    pub moment: &'a str,
    pub look: TerrainId,
    pub weather: Option<Weather>,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Line {
    id: LineId,
    moment: String,
    text: String,
    #[serde(default)]
    terrain: Vec<String>,
    #[serde(default)]
    weather: Vec<Weather>,
    #[serde(skip)]
    tone: Tone,
}

/// It starts empty, and its parts are added as they come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    tables: Vec<EventTable>,
    /// Of each table.
    tones: Vec<Tone>,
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
    /// Under `content/`, in the order that [`Self::with_fetched`] takes them.
    pub const FETCHED: [&str; 5] = [
        "events/terrain.json",
        "narration.json",
        "serious/general.json",
        "serious/terrain.json",
        "serious/narration.json",
    ];

    /// The wry general table is compiled in, and is all that play needs. It stands first.
    pub fn with_general(mut self) -> Self {
        if !self.has_general() {
            let general = filed_events(include_str!("../../../content/events/general.json"));
            self.tables
                .insert(0, table("General", Place::Anywhere, general.expect("the general events are tested").iter()));
            self.tones.insert(0, Tone::Wry);
        }
        self
    }

    pub fn has_general(&self) -> bool {
        self.tables.first().is_some_and(|first| first.scope.places.is_empty())
    }

    pub fn with_fetched(&self, files: [&str; 5]) -> serde_json::Result<Self> {
        let [wry_terrain, wry_lines, serious_general, serious_terrain, serious_lines] = files;
        let mut library = self.clone();
        library.add_terrains(Tone::Wry, wry_terrain)?;
        library.add_table(Tone::Serious, table("General", Place::Anywhere, filed_events(serious_general)?.iter()));
        library.add_terrains(Tone::Serious, serious_terrain)?;
        for (tone, lines) in [(Tone::Wry, wry_lines), (Tone::Serious, serious_lines)] {
            let lines: Vec<Line> = serde_json::from_str(lines)?;
            library.lines.extend(lines.into_iter().map(|line| Line { tone, ..line }));
        }
        Ok(library)
    }

    fn add_terrains(&mut self, tone: Tone, json: &str) -> serde_json::Result<()> {
        let events = filed_events(json)?;
        for terrain in TerrainId::standard().map(Some).chain([None]) {
            let here = events.iter().filter(|(filing, _)| Terrain::standard_id(&filing.terrain) == terrain);
            let (name, place) =
                terrain.map_or(("Roads", Place::Road), |id| (Terrain::standard_name(id), Place::Terrain(id)));
            self.add_table(tone, table(name, place, here));
        }
        Ok(())
    }

    fn add_table(&mut self, tone: Tone, mut table: EventTable) {
        if tone == Tone::Serious {
            table.name += ", serious";
        }
        self.tables.push(table);
        self.tones.push(tone);
    }

    pub fn tables(&self) -> &[EventTable] {
        &self.tables
    }

    /// Until those in this tone have been fetched, it gives what there is.
    pub fn tables_in(&self, tone: Tone) -> impl Iterator<Item = &EventTable> {
        let tone = if self.tones.contains(&tone) { tone } else { Tone::Both };
        self.tables.iter().zip(&self.tones).filter(move |(_, own)| tone.takes(**own)).map(|(table, _)| table)
    }

    /// A line that suits the moment, and its id. One in `seen` comes back only when all are, the oldest first.
    pub(crate) fn line(
        &self,
        Need { moment, look, weather, tone }: Need,
        seen: &[LineId],
        dice: &mut Dice,
    ) -> Option<(&str, LineId)> {
        let suits = |line: &&Line| {
            tone.takes(line.tone)
                && line.moment == moment
                && (line.weather.is_empty() || weather.is_some_and(|weather| line.weather.contains(&weather)))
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

    /// The next line after this one that would do in its place, so that swapping again and again goes through them all.
    pub(crate) fn line_after(&self, id: LineId, tone: Tone, seen: &[LineId]) -> Option<(&str, LineId)> {
        let (before, from_it) = self.lines.split_at(self.lines.iter().position(|line| line.id == id)?);
        let (old, after) = from_it.split_first()?;
        let suits = |line: &&Line| line.terrain.is_empty() && line.weather.is_empty() && line.moment == old.moment;
        let mut others = after.iter().chain(before).filter(suits).filter(|line| tone.takes(line.tone));
        let line = others.clone().find(|line| !seen.contains(&line.id)).or_else(|| others.next())?;
        Some((&line.text, line.id))
    }
}
