//! An event table's ranges, and what is wrong with them.

mod calls;
mod scope;

pub use calls::Callable;
pub use scope::{place, summary, why_never};

use crate::words::shortened;
use campaign::events::{EventTable, Row};
use std::cmp::Reverse;

fn span(low: u32, high: u32) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

pub fn range(row: &Row) -> String {
    span(row.low, row.high)
}

/// Gaps, overlaps and rows out of the dice's reach, a sentence each.
pub fn faults(table: &EventTable) -> Vec<String> {
    let totals = table.dice.totals();
    let mut gaps = Vec::new();
    let mut overlaps = Vec::new();
    let mut waiting: Vec<&Row> = table.rows.iter().collect();
    waiting.sort_by_key(|row| Reverse(row.low));
    let mut holding: Vec<&Row> = Vec::new();
    for &(total, _) in &totals {
        holding.extend(std::iter::from_fn(|| waiting.pop_if(|row| row.low <= total)));
        holding.retain(|row| total <= row.high);
        match holding.split_first() {
            None => gaps.push(total),
            Some((first, rest)) if rest.iter().any(|row| row.place == first.place) => overlaps.push(total),
            _ => {}
        }
    }
    let least = totals[0].0;
    let most = totals[totals.len() - 1].0;
    let beyond = table.rows.iter().filter(|row| row.high < least || row.low > most).map(range).collect();
    let reach = format!("A roll of {} cannot reach", table.dice);
    [("Gap: no row for", runs(&gaps)), ("Overlap: more than one row for", runs(&overlaps)), (&reach, beyond)]
        .into_iter()
        .filter(|(_, spans)| !spans.is_empty())
        .map(|(fault, spans)| format!("{fault} {}.", shortened(&spans.join(", "), 120)))
        .collect()
}

fn runs(totals: &[u32]) -> Vec<String> {
    totals.chunk_by(|a, b| a + 1 == *b).map(|run| span(run[0], run[run.len() - 1])).collect()
}
