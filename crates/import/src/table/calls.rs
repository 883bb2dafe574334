//! Rows that roll on other tables: by a link, or in words.

use super::rough::Rough;
use crate::markup::{BY_ID, is_foundry_id, rewrite};
use campaign::events::{Formula, Row};
use campaign::limits;
use present::words::shortened;
use std::collections::HashMap;

/// For a call by an id that no table in the file has.
const UNNAMED: &str = "a linked table";
const MOST_WORDS_IN_NAME: usize = 8;
const ROLLS: [&str; 5] = ["roll", "rolls", "reroll", "rolling", "draw"];
/// These make a call only with the word "table", since "you see wolves" is none.
const POINTERS: [&str; 5] = ["see", "use", "consult", "go", "refer"];
const FILLERS: [&str; 16] = [
    "a", "an", "again", "once", "twice", "two", "three", "times", "more", "also", "and", "or", "then", "to", "up",
    "instead",
];

/// In lower case, without what a call may add or leave out.
fn words_of_name(name: &str) -> Vec<String> {
    let is_spare = |word: &String| word == "table" || Formula::parse(word).is_some();
    words(name).into_iter().filter(|word| !is_spare(word)).collect()
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).filter(|word| word != "the").collect()
}

/// Gives each call the name of its table. `others` are the tables that the campaign has.
pub(super) fn resolve(tables: &mut [Rough], others: &[String]) {
    let identified = tables.iter().filter(|table| !table.id.is_empty());
    let mut names =
        Names { by_id: identified.map(|it| (it.id.clone(), it.name.clone())).collect(), by_words: HashMap::new() };
    for name in tables.iter().map(|table| &table.name).chain(others) {
        // "Table 2: Salvage" is called by either half.
        for part in [name.as_str()].into_iter().chain(name.split(':')) {
            names.by_words.entry(words_of_name(part)).or_insert_with(|| name.clone());
        }
    }
    names.by_words.remove(&Vec::new());
    let rows = tables.iter_mut().filter(|table| !table.is_exact).flat_map(|table| &mut table.rows);
    rows.for_each(|rough| names.resolve(&mut rough.row));
}

struct Names {
    by_id: HashMap<String, String>,
    by_words: HashMap<Vec<String>, String>,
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
            None => self
                .by_words
                .get(&words_of_name(call))
                .filter(|it| it.eq_ignore_ascii_case(call))
                .unwrap_or(call)
                .clone(),
        };
        row.calls = calls.iter().map(|call| shortened(&named(call), limits::NAME)).collect();
        let sentences = [&row.event.read, &row.event.gm].into_iter().flat_map(|text| text.split(['.', ';', '\n']));
        for name in sentences.flat_map(|sentence| self.called_in(&words(sentence))) {
            if row.calls.len() < limits::CALLS && !row.calls.contains(name) {
                row.calls.push(name.clone());
            }
        }
    }

    /// "Roll twice on Salvage and Cargo", "see the Salvage table".
    fn called_in(&self, mut words: &[String]) -> Vec<&String> {
        let (mut called, mut is_rolling, mut is_pointing, mut is_aimed) = (Vec::new(), false, false, false);
        while let Some((word, rest)) = words.split_first() {
            let longest = (1..=words.len().min(MOST_WORDS_IN_NAME)).rev().filter(|_| is_rolling || is_pointing);
            let named = longest.into_iter().find_map(|length| Some((self.by_words.get(&words[..length])?, length)));
            if let Some((name, length)) = named.filter(|it| is_aimed || words.get(it.1).is_some_and(|it| it == "table"))
            {
                called.push(name);
                words = &words[length..];
                continue;
            }
            match word.as_str() {
                word if ROLLS.contains(&word) => is_rolling = true,
                word if POINTERS.contains(&word) => is_pointing = true,
                "on" | "from" => is_aimed = is_rolling,
                "table" => is_aimed = is_rolling || is_pointing,
                word if FILLERS.contains(&word) || word.parse::<u8>().is_ok() || Formula::parse(word).is_some() => {}
                _ => (is_rolling, is_pointing, is_aimed) = (false, false, false),
            }
            words = rest;
        }
        called
    }
}
