//! A table's result as the GM reads it: its text with what was rolled, where it came from, and what went wrong.

use crate::words;
use campaign::events::{Count, Event, Field, How, Lookup, Purpose, Snag, Source, Sum, WrittenDice, dice_in};
use campaign::limits;

const MOST_CALLS_LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Text(String),
    Count {
        total: u64,
        formula: String,
    },
    /// Dice that are left for the GM to tap.
    Dice {
        formula: String,
        sum: Sum,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ResultView {
    /// It may be empty.
    pub title: String,
    pub read_aloud: Vec<Run>,
    /// For the GM alone, each after its label.
    pub notes: Vec<(String, Vec<Run>)>,
    /// "Thornwood, 14 on d20". Empty for an event that came from no table.
    pub source: String,
    /// "Then Dead Explorer, 7 on d20".
    pub calls: String,
    pub warnings: Vec<String>,
}

impl ResultView {
    /// With its foes for a party of this level, if one is given.
    pub fn of(event: &Event, counts: &[Count], source: Option<&Source>, level: Option<u8>) -> Self {
        let label = |level| if event.has_foes_by_level() { format!("Level {level}") } else { "Creatures".into() };
        let foes = level.map(|level| (label(level), Field::Foes(Event::band_of(level))));
        let notes = [("GM".into(), Field::Gm), ("Ground".into(), Field::Ground)].into_iter().chain(foes);
        let notes = notes.map(|(label, field)| (label, runs(event, field, counts)));
        let lookups = source.map_or(&[][..], |source| &source.lookups);
        let calls: Vec<String> = lookups.iter().skip(1).take(MOST_CALLS_LISTED).map(lookup).collect();
        let more = lookups.len().checked_sub(MOST_CALLS_LISTED + 2).map(|more| format!("; and {} more", more + 1));
        let mut warnings: Vec<String> = lookups.iter().filter_map(gap).collect();
        warnings.extend(source.iter().flat_map(|source| &source.snags).map(snag));
        warnings.extend(faulty_dice(event).map(|formula| bad_formula(&formula)));
        warnings.dedup();
        Self {
            title: event.with_counts(counts).title,
            read_aloud: runs(event, Field::Read, counts),
            notes: notes.filter(|(_, runs)| !runs.is_empty()).collect(),
            source: lookups.first().map(lookup).unwrap_or_default(),
            calls: if calls.is_empty() {
                String::new()
            } else {
                format!("Then {}{}.", calls.join("; "), more.unwrap_or_default())
            },
            warnings,
        }
    }
}

fn runs(event: &Event, field: Field, counts: &[Count]) -> Vec<Run> {
    let text = event.text(field);
    let mut runs = Vec::new();
    let mut from = 0;
    for WrittenDice { at, sum, .. } in dice_in(text).into_iter().filter(|dice| dice.purpose != Purpose::Faulty) {
        let formula = text[at.clone()].to_owned();
        runs.push(Run::Text(text[from..at.start].into()));
        runs.push(
            match counts.iter().find(|count| (count.field, count.at, &count.formula) == (field, at.start, &formula)) {
                Some(count) => Run::Count { total: count.total, formula },
                None => Run::Dice { formula, sum },
            },
        );
        from = at.end;
    }
    runs.push(Run::Text(text[from..].into()));
    runs.retain(|run| !matches!(run, Run::Text(text) if text.is_empty()));
    runs
}

/// Only a roll speaks of dice.
fn lookup(Lookup { table, dice, how, .. }: &Lookup) -> String {
    match how {
        How::Rolled(total) => format!("{table}, {total} on {dice}"),
        How::Dealt => format!("From {table}"),
        How::Picked => format!("{table}, picked"),
    }
}

fn gap(lookup: &Lookup) -> Option<String> {
    match lookup {
        Lookup { table, how: How::Rolled(total), row: None, .. } => Some(format!("“{table}” has no row for {total}.")),
        _ => None,
    }
}

fn snag(snag: &Snag) -> String {
    match snag {
        Snag::Missing(table) => format!("There is no table called “{table}”. Open or add one, and roll again."),
        Snag::NoRows(table) => format!("“{table}” has no rows."),
        Snag::Loop(tables) => format!("These calls go round in a loop, so they stop here: {}.", tables.join(" → ")),
        Snag::TooDeep => format!("The limit is {} tables deep, so the calls stop there.", limits::CALL_DEPTH),
        Snag::TooManyDraws => format!("The limit is {} draws for one result, so the calls stop there.", limits::DRAWS),
        Snag::TooLong => {
            format!(
                "The limit is {} characters for an event, so the result stops there.",
                words::thousands(limits::TEXT as u64)
            )
        }
    }
}

pub(crate) fn faulty_dice(event: &Event) -> impl Iterator<Item = String> {
    event.texts().flat_map(|(_, text)| {
        let faulty = dice_in(text).into_iter().filter(|dice| dice.purpose == Purpose::Faulty);
        faulty.map(|dice| words::shortened(&text[dice.at], 30))
    })
}

pub(crate) fn bad_formula(formula: &str) -> String {
    format!("“{formula}” is left as text. Waymark rolls 1 to 100 dice of up to 10,000 sides, with +, − and ×.")
}
