//! Which of the numbers that start lines are rolls, judged by the lines around them.

use super::lines::{Line, Numbered};
use super::range::Range;

pub(super) fn settle(lines: &mut [Line]) {
    join_numbers_to_next_lines(lines);
    unnumber_wrapped_lines(lines);
    unnumber_counts(lines);
    number_headings(lines);
}

fn numbered_at(lines: &[Line]) -> Vec<(usize, Numbered)> {
    let numbered =
        |(at, line): (usize, &Line)| if let Line::Numbered(it) = line { Some((at, it.clone())) } else { None };
    lines.iter().enumerate().filter_map(numbered).collect()
}

/// A table copied from a web page has each range on a line of its own, above a text that may start with a number.
fn join_numbers_to_next_lines(lines: &mut [Line]) {
    let rows = numbered_at(lines);
    let alone = rows.iter().filter(|(_, row)| row.text.is_empty()).count();
    let are_all_alone = alone > 1 && 3 * alone > rows.len();
    let mut last: Option<Range> = None;
    for at in 0..lines.len() {
        let Line::Numbered(row) = lines[at].clone() else { continue };
        let is_roll = are_all_alone || row.range.spans() || last.is_some_and(|it| row.range.follows(it));
        if row.text.is_empty() && !is_roll {
            lines[at] = Line::Stray(row.whole);
            continue;
        }
        last = Some(row.range);
        let Some(next) = lines[at + 1..].iter_mut().find(|line| **line != Line::Blank) else { continue };
        let text = match next {
            Line::Text(text) | Line::Bullet(text) => text,
            Line::Numbered(next) if !next.text.is_empty() && !next.is_marked => &next.whole,
            _ => continue,
        };
        if row.text.is_empty() {
            let joined = Numbered { text: text.clone(), is_marked: true, ..row };
            *next = Line::Blank;
            lines[at] = Line::Numbered(joined);
        }
    }
}

/// A row may wrap just before a number: "…a ford" and "10 feet deep".
fn unnumber_wrapped_lines(lines: &mut [Line]) {
    let rows = numbered_at(lines);
    let mut last: Option<&Numbered> = None;
    for (place, (at, row)) in rows.iter().enumerate() {
        let is_wrapped = last.is_some_and(|last| {
            let breaks_in = rows.get(place + 1).is_some_and(|(_, next)| next.range.follows(last.range));
            let goes_on = row.text.starts_with(char::is_lowercase) && !last.text.starts_with(char::is_lowercase);
            let is_under_words = !matches!(lines[at - 1], Line::Blank | Line::Heading(_));
            !row.is_marked
                && is_under_words
                && (breaks_in || goes_on && (last.is_marked || !row.range.follows(last.range)))
        });
        match is_wrapped {
            true => lines[*at] = Line::Text(row.whole.clone()),
            false => last = Some(row),
        }
    }
}

/// Unmarked numbers are rolls only where most of them follow on from each other. Otherwise they count things.
fn unnumber_counts(lines: &mut [Line]) {
    let rows = numbered_at(lines);
    let follows = |last: Range, next: Range| next.follows(last) || (last.spans() && next.low >= last.high);
    let following = rows.windows(2).filter(|pair| follows(pair[0].1.range, pair[1].1.range)).count();
    let prose = lines.iter().filter(|line| matches!(line, Line::Text(_))).count();
    let is_unbroken = rows.len() > 2 && following + 1 == rows.len() && rows[0].1.range.low == 1;
    let are_rolls = 2 * following >= rows.len().max(2) - 1 && (following > 2 || is_unbroken || prose <= rows.len());
    for (at, row) in rows.into_iter().filter(|(_, row)| !row.is_marked && !are_rolls) {
        lines[at] = Line::Text(row.whole);
    }
}

/// With nothing else numbered, "### 1. Wolves" and "### 2. Cart" are rows, each with the paragraphs under it.
fn number_headings(lines: &mut [Line]) {
    let row = |(at, line): (usize, &Line)| match line {
        Line::Heading(text) => Some((at, Numbered::starting(text).filter(|row| !row.text.is_empty())?)),
        _ => None,
    };
    let rows: Vec<(usize, Numbered)> = lines.iter().enumerate().filter_map(row).collect();
    let follow_on = rows.len() > 1 && rows.windows(2).all(|pair| pair[1].1.range.follows(pair[0].1.range));
    if !follow_on || lines.iter().any(|line| matches!(line, Line::Numbered(_) | Line::Cells(_) | Line::Bullet(_))) {
        return;
    }
    for (at, mut row) in rows {
        let mut paragraphs = Vec::new();
        for line in lines[at + 1..].iter_mut().take_while(|line| matches!(line, Line::Text(_) | Line::Blank)) {
            if let Line::Text(text) = std::mem::replace(line, Line::Blank) {
                paragraphs.push(text);
            }
        }
        row.text = present::words::joined(&[row.text, paragraphs.join(" ")], ": ");
        lines[at] = Line::Numbered(row);
    }
}
