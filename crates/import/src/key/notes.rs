//! A key in notes: `## 0412 The Glass Well` with its text below, or a line for each hex.

use super::{KeyEntry, are_hexes, one_line};
use crate::markup;
use campaign::limits;
use campaign::map::Number;

const SEPARATORS: [char; 7] = [' ', ':', '.', '-', '–', '—', '\t'];
/// Words before a colon are a name only if they are this few.
const LONGEST_NAME: usize = 6;

/// A hex's number at the start of a line, and what follows it.
fn numbered(line: &str) -> Option<(Number, &str)> {
    let line = line.trim_start();
    let line = line.get(..4).filter(|start| start.eq_ignore_ascii_case("hex ")).map_or(line, |_| &line[4..]);
    let line = line.trim_start_matches(['[', '#']);
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
    let digits = line[..line.len() - rest.len()].trim_end_matches('.');
    // "1.2" numbers a section, and "0101-0150" is a range.
    let is_hex = digits.split('.').all(|part| part.len() >= 2);
    let rest = rest.trim_start_matches(']');
    let is_range = rest
        .trim_start()
        .strip_prefix(['-', '–'])
        .is_some_and(|it| Number::parse(it.trim_start().get(..4).unwrap_or("")).is_some());
    let stands_alone = rest.is_empty() || rest.starts_with(SEPARATORS);
    (is_hex && stands_alone && !is_range).then_some((Number::parse(digits)?, rest.trim_start_matches(SEPARATORS)))
}

/// Its depth and its words.
fn heading(line: &str) -> Option<(usize, String)> {
    let words = line.trim_start().trim_start_matches('#');
    let depth = line.trim_start().len() - words.len();
    (depth > 0 && words.starts_with(' ')).then(|| (depth, markup::without_markdown(words.trim_end_matches('#').trim())))
}

pub(super) fn under_headings(text: &str) -> Option<Vec<KeyEntry>> {
    let (mut entries, mut open_depth) = (Vec::<KeyEntry>::new(), None);
    for line in text.lines() {
        match heading(line).as_ref().map(|(depth, words)| (*depth, words.as_str())) {
            Some((depth, words)) if let Some((at, title)) = numbered(words) => {
                entries.push(titled(at, title));
                open_depth = Some(depth);
            }
            Some((depth, _)) if open_depth.is_none_or(|open| depth <= open) => open_depth = None,
            inner if let Some(entry) = entries.last_mut().filter(|_| open_depth.is_some()) => {
                add_line(
                    entry,
                    &inner.map_or_else(|| markup::without_markdown(line.trim()), |(_, words)| words.into()),
                );
            }
            _ => {}
        }
    }
    // A table's heading may start with a number too: "1000 Trinkets".
    let is_key = entries.len() > 1 || entries.first().is_some_and(|only| (1..10).contains(&only.at.0));
    is_key.then_some(entries)
}

pub(super) fn in_lines(text: &str) -> Option<Vec<KeyEntry>> {
    let mut entries = Vec::<KeyEntry>::new();
    for line in text.lines().filter(|line| heading(line).is_none()).map(markup::without_markdown) {
        match (numbered(line.trim_start_matches(['-', '*', ' '])), entries.last_mut()) {
            (Some((at, rest)), _) => {
                let named = rest.split_once(':').filter(|(name, _)| name.split_whitespace().count() <= LONGEST_NAME);
                let (title, text) = named.unwrap_or(("", rest));
                entries.push(KeyEntry { text: text.trim().into(), ..titled(at, title) });
            }
            // Other numbers are the rows of a table.
            (None, _) if line.trim_start().starts_with(|it: char| it.is_ascii_digit()) => return None,
            (None, Some(entry)) => add_line(entry, line.trim()),
            (None, None) => {}
        }
    }
    let numbers: Vec<Number> = entries.iter().map(|entry| entry.at).collect();
    (numbers.len() > 1 && are_hexes(&numbers)).then_some(entries)
}

/// A terrain may follow the name, in brackets.
fn titled(at: Number, title: &str) -> KeyEntry {
    let entry = |name: &str, ground: &str| KeyEntry {
        name: one_line(name, limits::NAME),
        ground: ground.into(),
        ..KeyEntry::new(at)
    };
    let bracketed = title.trim().strip_suffix(')').and_then(|it| it.rsplit_once('('));
    bracketed.map(|(name, ground)| entry(name, ground)).filter(|it| it.terrain().is_some()).unwrap_or(entry(title, ""))
}

fn add_line(entry: &mut KeyEntry, line: &str) {
    let labelled = line.trim_start_matches(['-', ' ']).split_once(':');
    match labelled.filter(|(label, _)| label.eq_ignore_ascii_case("terrain")) {
        Some((_, ground)) => entry.ground = one_line(ground.trim_start_matches(':'), limits::NAME),
        None if !line.contains(char::is_alphanumeric) => {}
        None if entry.text.is_empty() => entry.text = line.into(),
        None => entry.text += &format!("\n{line}"),
    }
}
