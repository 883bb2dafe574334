//! Format 1's tables, which get ids, and the hashes by which it knew their rows.

use super::{items, text, with};
use campaign::events::{Formula, How, Lookup};
use campaign::{Part, RowId, TableId, fingerprint, to_json};
use serde_json::{Value, json};
use std::collections::HashSet;

pub(super) struct Tables {
    tables: Vec<Value>,
    /// Each of the GM's rows, by the hash of its text.
    rows: Vec<(u64, RowId)>,
}

impl Tables {
    pub fn of(old: &Value) -> Self {
        let mut migrated = Self { tables: Vec::new(), rows: Vec::new() };
        for (table, id) in items(old).iter().zip(1..) {
            let rows = items(&table["rows"]).iter().map(|row| {
                let id = RowId(RowId::FIRST_OWN.0 + migrated.rows.len() as u64 + 1);
                migrated.rows.push((fingerprint(text(&row["event"]["read"])) & u64::from(u32::MAX), id));
                with(row, [("id", json!(id))])
            });
            let places = Vec::from_iter(Some(&table["place"]).filter(|place| *place != "anywhere"));
            let table =
                with(table, [("id", json!(id)), ("scope", json!({ "places": places })), ("rows", rows.collect())]);
            migrated.tables.push(table);
        }
        migrated
    }

    pub fn count(&self) -> usize {
        self.tables.len()
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn parts(&self) -> impl Iterator<Item = (Part, String)> + '_ {
        (1..).zip(&self.tables).map(|(id, table)| (Part::Table(TableId(id)), to_json(table)))
    }

    /// The rows behind a list of hashes. A built-in row's id is the hash that its text had in format 1.
    pub fn seen(&self, hashes: &Value) -> Vec<RowId> {
        let mut seen = HashSet::new();
        let built_in: Vec<_> =
            items(hashes).iter().filter_map(Value::as_u64).filter(|&hash| seen.insert(hash)).collect();
        let own = self.rows.iter().filter(|(hash, _)| seen.contains(hash)).map(|(_, id)| *id);
        built_in.into_iter().map(RowId).chain(own).collect()
    }

    /// An event on the table, whose source was the sentence "General, 17 on d30", although it was dealt.
    pub fn drawn(&self, old: &Value) -> Value {
        json!({ "event": old["event"], "source": self.source(old) })
    }

    fn source(&self, old: &Value) -> Option<Value> {
        let hash = old["key"].as_u64()?;
        let (rest, dice) = text(&old["source"]).rsplit_once(" on ")?;
        let (table, _) = rest.rsplit_once(", ")?;
        let row = self.rows.iter().find(|(own, _)| *own == hash).map_or(RowId(hash), |(_, id)| *id);
        let lookup =
            Lookup { table: table.into(), dice: Formula::parse(dice)?, how: How::Dealt, row: Some(row), is_card: true };
        Some(json!({ "lookups": [lookup] }))
    }
}
