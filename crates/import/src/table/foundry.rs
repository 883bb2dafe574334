//! A Foundry RollTable, from 0.6 on.

use super::range::Range;
use super::rough::{Rough, RoughRow};
use crate::Read;
use crate::json::Json;
use crate::markup::{self, BY_ID};
use campaign::events::{Event, Formula, Row};
use campaign::limits;
use present::words::{count, joined, shortened};
use serde_json::Value;
use std::collections::HashSet;

pub(super) fn is_table(document: &Value) -> bool {
    document["results"].is_array()
}

/// `ids` are those of all the tables in its file.
pub(super) fn read(table: &Value, ids: &HashSet<&str>) -> Read<Rough> {
    let formula = table["formula"].text();
    let results = table["results"].items();
    limits::at_most(results.len(), limits::TABLE_ROWS, "rows in a table")?;
    let name = markup::plain(table["name"].text());
    let id = table["_id"].text().into();
    let mut rough = Rough { name, id, dice: Formula::parse(formula), is_clear: true, ..Rough::default() };
    if rough.dice.is_none() && !formula.is_empty() {
        rough.warn(format!("The formula “{}” is not plain dice, so the dice span the rows.", shortened(formula, 60)));
    }
    let mut rows: Vec<RoughRow> = results.iter().filter_map(|result| row(result, ids)).collect();
    if rows.len() < results.len() {
        rough.warn(format!(
            "Left out, for want of any text: {}.",
            count(results.len() - rows.len(), "result", "results")
        ));
    }
    rows.sort_by_key(|row| row.range.map(|range| (range.low, range.high)));
    for row in rows {
        match rough.rows.last_mut().filter(|last| last.range.is_some() && last.range == row.range) {
            Some(last) => {
                merge(&mut last.row, row.row);
                rough.warn("Results with the same range are drawn together, so they share a row here.".into());
            }
            None => rough.rows.push(row),
        }
    }
    Ok(rough)
}

fn row(result: &Value, ids: &HashSet<&str>) -> Option<RoughRow> {
    let keys = if result["text"].text().is_empty() { &["name", "description"][..] } else { &["text"] };
    let parts: Vec<markup::Said> = keys.iter().map(|key| markup::read(result[key].text())).collect();
    let read = joined(&parts.iter().map(|part| &part.text).collect::<Vec<_>>(), ": ");
    let gm = joined(&parts.iter().map(|part| &part.secret).collect::<Vec<_>>(), "\n");
    let linked = table_linked(result, ids, &parts[0].text);
    let read = linked.clone().filter(|_| read.is_empty()).unwrap_or(read);
    let calls = linked.into_iter().chain(parts.into_iter().flat_map(|part| part.calls)).collect();
    let [low, high] = [0, 1].map(|end| result["range"][end].integer());
    let range = low.map(|low| Range::exact(low, high.unwrap_or(low)));
    let row = Row { event: Event { read, gm, ..Event::default() }, calls, ..Row::default() };
    (!row.event.heading().is_empty()).then_some(RoughRow { range, row })
}

/// A compendium's entry does not say what kind it is, so its pack's name or its id must.
fn table_linked(result: &Value, ids: &HashSet<&str>, name: &str) -> Option<String> {
    let first = |keys: &[&str]| keys.iter().map(|key| result[key].text()).find(|text| !text.is_empty());
    let address = first(&["documentUuid", "documentCollection", "collection"])?;
    let id = first(&["documentId", "resultId"]).or(address.rsplit('.').next())?;
    let is_table = match result["documentUuid"].is_string() {
        true => address.split('.').any(|part| part == "RollTable"),
        false => address
            .to_lowercase()
            .split(|it: char| !it.is_alphabetic())
            .any(|word| ["rolltable", "rolltables", "table", "tables"].contains(&word)),
    };
    if ids.contains(id) || (is_table && name.is_empty()) {
        Some(format!("{BY_ID}{id}"))
    } else {
        is_table.then(|| name.into())
    }
}

fn merge(row: &mut Row, other: Row) {
    row.event.read = joined(&[&row.event.read, &other.event.read], "; ");
    row.event.gm = joined(&[&row.event.gm, &other.event.gm], "\n");
    row.calls.extend(other.calls);
}
