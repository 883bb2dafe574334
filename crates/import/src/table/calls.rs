//! Rows that roll on other tables: by a link, or in words.

use super::rough::Rough;
use crate::markup::{BY_ID, is_foundry_id, rewrite};
use campaign::events::{Row, RowCalls, TableNames, Target};
use campaign::limits;
use present::words::shortened;
use std::collections::{HashMap, HashSet};

/// For a call by an id that no table in the file has.
const UNNAMED: &str = "a linked table";

/// Gives each call the name of its table. `others` are the tables that the campaign has.
pub(super) fn resolve(tables: &mut [Rough], others: &[String]) {
    let identified = tables.iter().filter(|table| !table.id.is_empty());
    let names = Names {
        by_id: identified.map(|it| (it.id.clone(), it.name.clone())).collect(),
        by_words: TableNames::new(tables.iter().map(|table| &table.name).chain(others).map(String::as_str)),
    };
    let rows = tables.iter_mut().filter(|table| !table.is_exact).flat_map(|table| &mut table.rows);
    rows.for_each(|rough| names.resolve(&mut rough.row));
    mark_those_only_called(tables);
}

/// Of tables that all call each other, the first comes up by itself.
fn mark_those_only_called(tables: &mut [Rough]) {
    let calls = tables.iter().flat_map(|table| {
        table.rows.iter().flat_map(|rough| &rough.row.calls).filter(|&name| *name != table.name).cloned()
    });
    let called: HashSet<String> = calls.collect();
    let is_a_ring = tables.iter().all(|table| called.contains(&table.name));
    for table in tables.iter_mut().skip(usize::from(is_a_ring)) {
        table.is_only_called |= called.contains(&table.name);
    }
}

struct Names {
    by_id: HashMap<String, String>,
    by_words: TableNames,
}

impl Names {
    fn of_id(&self, id: &str) -> String {
        self.by_id.get(id).map_or(if is_foundry_id(id) { UNNAMED } else { id }, String::as_str).into()
    }

    fn resolve(&self, row: &mut Row) {
        let mut calls = std::mem::take(&mut row.calls);
        calls.retain(|call| !call.trim_start_matches(BY_ID).trim().is_empty());
        calls.truncate(limits::CALLS);
        for text in [&mut row.event.title, &mut row.event.read, &mut row.event.gm] {
            *text = rewrite(text, &[BY_ID], |_, rest| {
                let call = calls.iter().filter(|call| rest.starts_with(*call)).max_by_key(|call| call.len())?;
                Some((self.of_id(&call[1..]), &rest[call.len()..]))
            });
        }
        let named = |call: &String| match call.strip_prefix(BY_ID) {
            Some(id) => self.of_id(id),
            None => self.by_words.meant_by(call).filter(|it| it.eq_ignore_ascii_case(call)).unwrap_or(call).into(),
        };
        let linked = calls.iter().map(|call| shortened(&named(call), limits::NAME)).collect();
        let in_words = RowCalls::of(row, &|| &self.by_words);
        row.calls = linked;
        for call in in_words.all() {
            match &call.target {
                Target::Table(name) if row.calls.len() < limits::CALLS && !row.calls.contains(name) => {
                    row.calls.push(name.clone());
                }
                Target::Table(_) | Target::Missing(_) | Target::Same => {}
            }
        }
    }
}
