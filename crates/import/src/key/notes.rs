//! A key in notes: `## 0412 The Glass Well` with its text below, or a line for each hex.

use super::{KeyEntry, NO_HEX, are_hexes, one_line, sight_named};
use crate::markup::without_markdown;
use crate::reading::{FileKind, Reader};
use campaign::limits;
use campaign::map::Number;

const SEPARATORS: [char; 10] = [' ', ':', '.', ',', '/', ')', '-', '–', '—', '\t'];
/// Words before a colon are a name only if they are this few.
const LONGEST_NAME: usize = 6;
const ROLLS_UNDER_1000: usize = 999;

/// A hex's number at the start of some words, and what follows it. `joints` may stand between its two parts.
fn numbered<'a>(words: &'a str, joints: &[char]) -> Option<(Number, &'a str)> {
    let words = words.trim_start();
    let words = words.get(..4).filter(|start| start.eq_ignore_ascii_case("hex ")).map_or(words, |_| &words[4..]);
    let words = words.trim_start_matches(['[', '#', '(']);
    let rest = words.trim_start_matches(|it: char| it.is_ascii_digit() || joints.contains(&it));
    let digits = words[..words.len() - rest.len()].trim_end_matches(joints);
    // "1.2" numbers a section, and "0101-0150" is a range.
    let is_hex = digits.split(joints).all(|part| part.len() >= 2) || digits.contains('-');
    let rest = words[digits.len()..].trim_start_matches(']');
    let after_dash = rest.trim_start().strip_prefix(['-', '–']).and_then(|it| it.trim_start().get(..4));
    let stands_alone =
        (rest.is_empty() || rest.starts_with(SEPARATORS)) && after_dash.and_then(Number::parse).is_none();
    (is_hex && stands_alone).then_some((Number::parse(digits)?, rest.trim_start_matches(SEPARATORS)))
}

/// Its depth and its words.
fn heading(line: &str) -> Option<(usize, String)> {
    let words = line.trim_start().trim_start_matches('#');
    let depth = line.trim_start().len() - words.len();
    (depth > 0 && words.starts_with(' ')).then(|| (depth, without_markdown(words.trim_end_matches('#').trim())))
}

/// With the number before the name, or in brackets after it.
fn headed(words: &str) -> Option<KeyEntry> {
    let leading = numbered(words, &['.', '-']).map(|(at, title)| titled(at, title));
    leading.or_else(|| {
        let (title, inside) = words.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
        numbered(inside, &['.']).filter(|(_, rest)| rest.is_empty()).map(|(at, _)| titled(at, title))
    })
}

pub(super) fn under_headings(text: &str, reader: &mut Reader) -> Option<Vec<KeyEntry>> {
    let mut entries = Vec::<KeyEntry>::new();
    let mut open_depth = None;
    let mut unnumbered = Vec::new();
    for (line, line_number) in text.lines().zip(1..) {
        let heading = heading(line);
        if let Some((depth, entry)) = heading.as_ref().and_then(|(depth, words)| Some((*depth, headed(words)?))) {
            entries.push(entry);
            open_depth = Some(depth);
            continue;
        }
        open_depth.take_if(|open| heading.as_ref().is_some_and(|(depth, _)| depth <= open));
        match (entries.last_mut().filter(|_| open_depth.is_some()), heading) {
            (Some(entry), heading) => {
                add_line(entry, &heading.map_or_else(|| without_markdown(line.trim()), |it| it.1))
            }
            (None, _) if line.contains(char::is_alphanumeric) => unnumbered.push((line_number, line)),
            (None, _) => {}
        }
    }
    // A table's heading may have a number too: "1000 Trinkets".
    let are_enough = entries.len() > 1 || entries.first().is_some_and(|only| (1..10).contains(&only.at.0));
    // Tables for levels 1-4 and 5-10 are headed with ranges, and so are the rows of some tables.
    let are_ranges = entries.len() > 1
        && entries.windows(2).all(|pair| pair[1].at.0 == pair[0].at.1 + 1)
        && text.lines().filter_map(heading).any(|(_, words)| words.trim_start_matches('0').starts_with("1-"))
        && entries[0].at.0 < entries[0].at.1;
    accepted(entries, are_enough && !are_ranges, &unnumbered, reader)
}

/// If they are plainly a key, or the GM has said that they are.
fn accepted(
    entries: Vec<KeyEntry>,
    is_plain: bool,
    unnumbered: &[(u64, &str)],
    reader: &mut Reader,
) -> Option<Vec<KeyEntry>> {
    if entries.is_empty() || !(is_plain || reader.choices.kind == Some(FileKind::Key)) {
        return None;
    }
    reader.takes_it_for(FileKind::Key);
    unnumbered.iter().for_each(|(line, text)| reader.leave_out(*line, text, NO_HEX));
    Some(entries)
}

pub(super) fn in_lines(text: &str, reader: &mut Reader) -> Option<Vec<KeyEntry>> {
    let mut entries = Vec::<KeyEntry>::new();
    let mut other_numbers = 0;
    let mut unnumbered = Vec::new();
    for (line, line_number) in text.lines().zip(1..).filter(|(line, _)| line.contains(char::is_alphanumeric)) {
        if let Some(entry) = listed(line).filter(|_| heading(line).is_none()) {
            entries.push(entry);
            continue;
        }
        other_numbers += usize::from(line.trim_start().starts_with(|it: char| it.is_ascii_digit()));
        match entries.last_mut().filter(|_| heading(line).is_none()) {
            Some(entry) => add_line(entry, without_markdown(line).trim()),
            None => unnumbered.push((line_number, line)),
        }
    }
    let numbers: Vec<Number> = entries.iter().map(|entry| entry.at).collect();
    // Mostly other numbers would be the rows of a table.
    let is_plain = numbers.len() > other_numbers.max(1) && other_numbers < ROLLS_UNDER_1000 && are_hexes(&numbers);
    accepted(entries, is_plain, &unnumbered, reader)
}

/// Its name is in bold with the number, or stands before a colon.
fn listed(line: &str) -> Option<KeyEntry> {
    let line = line.trim_start().strip_prefix("* ").unwrap_or(line).trim_start_matches(['-', ' ']);
    let bold = line.strip_prefix("**").and_then(|it| it.split_once("**"));
    let in_bold = bold.and_then(|(bold, text)| Some((numbered(bold, &['.']).filter(|it| !it.1.is_empty())?, text)));
    let entry = |at, title, text: &str| KeyEntry {
        text: text.trim_start_matches(SEPARATORS).trim().into(),
        ..titled(at, title)
    };
    if let Some(((at, title), text)) = in_bold {
        return Some(entry(at, title.trim_end_matches(['.', ':']), &without_markdown(text)));
    }
    let line = without_markdown(line);
    let (at, rest) = numbered(&line, &['.'])?;
    let named = rest.split_once(':').filter(|(name, _)| name.split_whitespace().count() <= LONGEST_NAME);
    let (title, text) = named.unwrap_or(("", rest));
    Some(entry(at, title, text))
}

/// A terrain, or a word such as "hidden", may follow the name in brackets.
fn titled(at: Number, title: &str) -> KeyEntry {
    let plain = KeyEntry { name: one_line(title, limits::NAME), ..KeyEntry::new(at) };
    let Some((name, inside)) = title.trim().strip_suffix(')').and_then(|it| it.rsplit_once('(')) else { return plain };
    let (sights, grounds): (Vec<&str>, Vec<&str>) = inside.split(',').partition(|it| sight_named(it).is_some());
    let sight = sights.first().and_then(|it| sight_named(it));
    let entry = KeyEntry {
        name: one_line(name, limits::NAME),
        ground: grounds.join(",").trim().into(),
        sight,
        ..plain.clone()
    };
    if entry.terrain().is_some() || grounds.is_empty() { entry } else { KeyEntry { sight, ..plain } }
}

fn add_line(entry: &mut KeyEntry, line: &str) {
    let (label, value) = line.trim_start_matches(['-', '>', ' ']).split_once(':').unwrap_or_default();
    let value = value.trim_start_matches(':').trim();
    let (text, line) = match label.to_lowercase().as_str() {
        "terrain" => return entry.ground = one_line(value, limits::NAME),
        "read aloud" | "read-aloud" if !value.is_empty() => (&mut entry.read, value),
        _ if line.contains(char::is_alphanumeric) => (&mut entry.text, line),
        _ => return,
    };
    *text += if text.is_empty() { "" } else { "\n" };
    *text += line;
}
