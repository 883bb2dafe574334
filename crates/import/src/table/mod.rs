//! Event tables: from Foundry, from cells and from lists, and out again as CSV.

mod cells;
mod list;
mod range;

pub(crate) use cells::{is_rule, names_rolls};

use crate::json::Json;
use crate::{Read, grid, markup, wrong};
use campaign::events::{Event, EventTable, Formula, Place, Row};
use campaign::{Refusal, RowId, Settings, TableId, Terrain, limits};
use present::Named;
use present::words::shortened;
use range::Range;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableDraft {
    pub table: EventTable,
    pub warnings: Vec<String>,
}

/// A table as it was found, before its numbers are settled.
#[derive(Default)]
struct Rough {
    name: String,
    dice: Option<Formula>,
    place: Place,
    /// With no range, a row takes the next number.
    rows: Vec<(Option<Range>, Place, Event)>,
    warnings: Vec<String>,
}

fn event(text: &str) -> Event {
    Event { read: markup::plain(text), ..Event::default() }
}

/// The dice that a heading names: "Weather (2d8)", "d6+X".
fn dice_in(text: &str) -> Option<Formula> {
    text.split(|it: char| !it.is_ascii_alphanumeric() && it != '%').find_map(Formula::parse)
}

fn place(name: &str) -> Option<Place> {
    let name = name.trim().to_lowercase();
    let known = match name.as_str() {
        "" | "any" | "anywhere" | "all" => return Some(Place::Anywhere),
        "road" | "roads" => return Some(Place::Road),
        "plains" | "plain" | "grasslands" => "grassland",
        "coastal" => "coast",
        "hill" => "hills",
        "mountain" => "mountains",
        "sea" | "ocean" | "water" => "open water",
        "underdark" | "caves" => "underground",
        "woods" => "light woods",
        "marsh" => "bog",
        "tundra" => "arctic",
        other => other,
    };
    Terrain::standard_id(known).map(Place::Terrain)
}

impl Rough {
    fn finish(mut self, fallback_name: &str) -> Read<TableDraft> {
        if self.rows.len() > limits::TABLE_ROWS {
            return Err(Refusal::TooMany { what: "rows in a table", limit: limits::TABLE_ROWS }.into());
        }
        let mut rows: Vec<Row> = Vec::new();
        let ranges = range::settle(&self.rows.iter().map(|row| row.0).collect::<Vec<_>>());
        for ((low, high), (_, place, mut event)) in ranges.into_iter().zip(self.rows) {
            if event.read.is_empty() {
                event.read = std::mem::take(&mut event.title);
            }
            if low > high {
                self.warnings.push(format!("The range {low}–{high} runs backwards, and is read as {high}–{low}."));
            }
            match event.read.is_empty() {
                true => self.warnings.push(format!("The row for {low} has no text, and is left out.")),
                false => rows.push(Row { id: RowId::default(), low: low.min(high), high: low.max(high), place, event }),
            }
        }
        let name =
            [self.name.trim(), fallback_name, "Table"].into_iter().find(|name| !name.is_empty()).unwrap_or_default();
        if rows.is_empty() {
            return wrong(format!("The table “{}” has no rows with any text.", shortened(name, 60)));
        }
        let (least, most) =
            rows.iter().fold((u32::MAX, 0), |(least, most), row| (least.min(row.low), most.max(row.high)));
        let dice = match self.dice {
            Some(Formula { count: 1, sides })
                if u32::from(sides) == most + 1 && !matches!(sides, 4 | 6 | 8 | 10 | 12 | 20 | 100) =>
            {
                self.warnings.push(format!("The file rolls d{sides}, one too high for its rows, so d{most} is used."));
                Formula::die(most as usize)
            }
            Some(dice) => dice,
            None => spanning(least, most),
        };
        let table = EventTable {
            id: TableId::default(),
            name: shortened(name, limits::NAME),
            dice,
            place: self.place,
            in_use: true,
            rows,
        };
        table.check()?;
        self.warnings.truncate(10);
        self.warnings.extend(present::tables::faults(&table));
        Ok(TableDraft { table, warnings: self.warnings })
    }
}

/// The dice whose totals run from `least` to `most`.
fn spanning(least: u32, most: u32) -> Formula {
    match (least, most) {
        (2..=4, _) if most.is_multiple_of(least) && [4, 6, 8, 10, 12, 20].contains(&(most / least)) => {
            Formula { count: least as u8, sides: (most / least) as u16 }
        }
        _ => Formula::die(most as usize),
    }
}

pub(crate) fn read_foundry(table: &Value) -> Read<TableDraft> {
    let formula = table["formula"].text();
    let mut rough =
        Rough { name: markup::plain(table["name"].text()), dice: Formula::parse(formula), ..Rough::default() };
    if rough.dice.is_none() && !formula.is_empty() {
        rough
            .warnings
            .push(format!("The formula “{}” is not plain dice, so the dice span the rows.", shortened(formula, 60)));
    }
    for result in table["results"].items().into_iter().take(limits::TABLE_ROWS + 1) {
        let [text, name, description] = ["text", "name", "description"].map(|key| markup::plain(result[key].text()));
        let joined = [name, description].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ");
        let [low, high] = [0, 1].map(|end| result["range"][end].integer().map(|it| it.max(0) as u32));
        let range = low.map(|low| Range::exact(low, high.unwrap_or(low)));
        rough.rows.push((
            range,
            Place::Anywhere,
            Event { read: if text.is_empty() { joined } else { text }, ..Event::default() },
        ));
    }
    rough.rows.sort_by_key(|(range, ..)| range.map(|range| range.low));
    rough.finish("")
}

pub(crate) fn read_text(text: &str, file_name: &str, warnings: &mut Vec<String>) -> Read<Vec<TableDraft>> {
    if text.lines().nth(limits::TABLES * limits::TABLE_ROWS).is_some() {
        return Err(Refusal::TooMany { what: "rows in a table", limit: limits::TABLE_ROWS }.into());
    }
    if text.lines().any(|line| line.len() > 16 * limits::TEXT) {
        return Err(Refusal::TooLong { what: "A note or event", limit: limits::TEXT }.into());
    }
    let roughs = match cells::delimiter(text) {
        Some(delimiter) => cells::tables(grid::cells(text, delimiter).collect(), "", warnings)?,
        None => list::tables(text, warnings)?,
    };
    if roughs.len() > limits::TABLES {
        return Err(Refusal::TooMany { what: "tables", limit: limits::TABLES }.into());
    }
    let mut drafts: Vec<TableDraft> = Vec::new();
    let mut names: Vec<String> = Vec::new();
    for rough in roughs {
        let mut draft = rough.finish(file_name)?;
        let twins = names.iter().filter(|name| **name == draft.table.name).count();
        names.push(draft.table.name.clone());
        if twins > 0 {
            draft.table.name = format!("{} ({})", shortened(&draft.table.name, limits::NAME - 6), twins + 1);
        }
        drafts.push(draft);
    }
    if drafts.is_empty() { wrong("No character, table or map was found in that text.") } else { Ok(drafts) }
}

/// A range goes in two columns, since a spreadsheet would turn "1-3" into a date.
pub fn table_csv(table: &EventTable, settings: &Settings) -> String {
    let header =
        [&format!("From ({})", table.dice), "To", "Kind", "Terrain", "Title", "Text", "GM note"].map(String::from);
    let row = |row: &Row| {
        let place = match if row.place == Place::Anywhere { table.place } else { row.place } {
            Place::Anywhere => "",
            Place::Road => "Road",
            Place::Terrain(id) => &settings.terrain(id).name,
        };
        let Event { kind, title, read, gm, ground, foes } = &row.event;
        let note = [gm, ground, &foes.join("; ")]
            .map(String::as_str)
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        vec![
            row.low.to_string(),
            row.high.to_string(),
            kind.map_or("", Named::name).into(),
            place.into(),
            title.clone(),
            read.clone(),
            note,
        ]
    };
    grid::write([vec![table.name.clone()], header.into()].into_iter().chain(table.rows.iter().map(row)))
}
