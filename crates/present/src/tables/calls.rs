//! What would go wrong with a table's calls and dice, said before it is rolled.

use super::range;
use crate::results::{bad_formula, faulty_dice};
use crate::words;
use campaign::events::{EventTable, RowCalls, TableNames, Target};
use campaign::{Library, State, are_namesakes};

const MOST_LISTED: usize = 3;

/// The tables that a campaign can call.
pub struct Callable<'a> {
    state: &'a State,
    library: &'a Library,
    names: TableNames,
}

impl<'a> Callable<'a> {
    pub fn new(state: &'a State, library: &'a Library) -> Self {
        Self { state, library, names: state.table_names(library) }
    }

    /// What each row calls: a table, or the name of one that is missing.
    fn called_by(&self, table: &'a EventTable) -> Vec<Vec<Result<&'a EventTable, String>>> {
        let found = |target: &Target| match target {
            Target::Same => Ok(table),
            Target::Table(name) => self.state.table_called(name, self.library, &self.names).ok_or(name.clone()),
            Target::Missing(name) => Err(name.clone()),
        };
        let of_row = |row| RowCalls::of(row, &|| &self.names).all().map(|call| found(&call.target)).collect();
        table.rows.iter().map(of_row).collect()
    }

    /// For each row, "Rolls on Salvage" or nothing.
    pub fn phrases(&self, table: &'a EventTable) -> Vec<String> {
        let phrase = |called: Vec<Result<&EventTable, String>>| {
            let mut names: Vec<String> =
                called.into_iter().map(|it| it.map_or_else(|name| name, |it| it.name.clone())).collect();
            names.dedup();
            if names.is_empty() { String::new() } else { format!("Rolls on {}", words::list(&names)) }
        };
        self.called_by(table).into_iter().map(phrase).collect()
    }

    /// A sentence for each call to a table that is not there.
    pub fn missing(&self, table: &'a EventTable) -> impl Iterator<Item = String> + use<'a> {
        let calls = table.rows.iter().zip(self.called_by(table));
        let missing = calls.flat_map(|(row, called)| called.into_iter().filter_map(move |it| Some((row, it.err()?))));
        missing.map(|(row, name)| format!("Row {} calls “{name}”, and there is no such table.", range(row)))
    }

    /// Missing tables, a name that is taken, a loop with no way out, and dice that cannot be rolled: a sentence each.
    pub fn faults(&self, table: &'a EventTable) -> Vec<String> {
        let namesake = self.state.tables.iter().find(|other| are_namesakes(&other.name, &table.name));
        let namesake = namesake
            .filter(|first| first.id != table.id)
            .map(|_| "An earlier table has this name, so calls go to that one.".into());
        let faulty = table.rows.iter().flat_map(|row| faulty_dice(&row.event).map(move |formula| (row, formula)));
        let faulty = faulty.map(|(row, formula)| format!("Row {}: {}", range(row), bad_formula(&formula)));
        let endless = self
            .never_ends(table)
            .then(|| "Every row leads into a loop of calls, so no result is ever reached.".into());
        self.missing(table).take(MOST_LISTED).chain(namesake).chain(endless).chain(faulty.take(MOST_LISTED)).collect()
    }

    /// A table ends if it has a row whose calls all do.
    fn never_ends(&self, table: &'a EventTable) -> bool {
        let is = |one: &EventTable, other: &EventTable| std::ptr::eq(one, other);
        let mut endless: Vec<(&EventTable, Vec<Vec<&EventTable>>)> = Vec::new();
        let mut waiting = vec![table];
        while let Some(next) = waiting.pop() {
            if endless.iter().all(|(known, _)| !is(known, next)) {
                let rows: Vec<Vec<_>> =
                    self.called_by(next).into_iter().map(|it| it.into_iter().flatten().collect()).collect();
                if !rows.is_empty() && rows.iter().all(|called| !called.is_empty()) {
                    waiting.extend(rows.iter().flatten());
                    endless.push((next, rows));
                }
            }
        }
        loop {
            let ends =
                |called: &Vec<&EventTable>| called.iter().all(|it| endless.iter().all(|(other, _)| !is(other, it)));
            match endless.iter().position(|(_, rows)| rows.iter().any(ends)) {
                Some(at) => _ = endless.swap_remove(at),
                None => return endless.iter().any(|(other, _)| is(other, table)),
            }
        }
    }
}
