//! Columns that lost their delimiters on the way from a page: lined up with spaces, or with each cell on a line.

use super::headings::{is_plainly_a_heading, names_rolls};
use super::lines::Numbered;
use super::range::Range;
use super::sheets::is_markdown_rule;
use crate::grid::{self, Cells, filled_lines};
use crate::markup::without_markdown;

/// A typist may leave two spaces after a full stop.
const GAP: &str = "   ";
/// With only a roll and a text, it is read as a list.
const FEWEST_COLUMNS: usize = 3;

pub(super) fn rows(text: &str) -> Option<Vec<Cells>> {
    if text.lines().any(is_markdown_rule) {
        return None;
    }
    let find = |text| a_cell_on_each_line(text).or_else(|| lined_up(text));
    find(grid::head(text)).and_then(|_| find(text))
}

/// "1. Wolves    hungry", or a list printed in two columns: "1. Wolves    4. Bears".
fn lined_up(text: &str) -> Option<Vec<Cells>> {
    let is_in_tabbed_cells =
        |(_, line): (u64, &str)| line.split_once('\t').is_some_and(|it| Range::whole(it.0).is_some());
    if filled_lines(text).any(is_in_tabbed_cells) {
        return None;
    }
    let cells = |line: &str| {
        let parts = line.split('\t').flat_map(|part| part.split(GAP)).map(str::trim).filter(|part| !part.is_empty());
        let mut cells = Vec::new();
        for part in parts.take(grid::MOST_COLUMNS).map(without_markdown) {
            match Numbered::starting(&part).filter(|it| !it.text.is_empty() && (it.is_marked || cells.is_empty())) {
                Some(Numbered { number, text, .. }) => cells.extend([number, text]),
                None => cells.push(part),
            }
        }
        cells
    };
    let rows: Vec<Cells> = filled_lines(text).map(|(at, line)| (at, cells(line))).collect();
    let numbered = || rows.iter().filter(|(_, cells)| cells.first().is_some_and(|first| Range::whole(first).is_some()));
    let wide = numbered().filter(|(_, cells)| cells.len() >= FEWEST_COLUMNS).count();
    let is_table = wide > 1 && 2 * wide > numbered().count() && rows.len() <= numbered().count() * 9 / 8 + 2;
    is_table.then_some(rows)
}

/// A web page's table pastes so: its headings, then each row's roll and texts.
fn a_cell_on_each_line(text: &str) -> Option<Vec<Cells>> {
    let lines: Vec<(u64, &str)> = filled_lines(text).collect();
    let first_roll = lines.iter().position(|(_, line)| Range::whole(line).is_some())?;
    let header = lines[..first_roll].iter().rposition(|(_, line)| names_rolls(line) && !line.contains(' '))?;
    let width = first_roll - header;
    let could_be_heading =
        |(_, line): &(u64, &str)| is_plainly_a_heading(line) || line.chars().all(char::is_alphabetic);
    let has_header = lines[header + 1..first_roll].iter().all(could_be_heading);
    if !has_header || !(FEWEST_COLUMNS..grid::MOST_COLUMNS).contains(&width) {
        return None;
    }
    let (mut rows, mut last): (Vec<Cells>, Option<Range>) = (Vec::new(), None);
    for (place, (at, line)) in lines.into_iter().enumerate() {
        let is_full = rows.last().is_none_or(|(_, cells)| cells.len() >= width);
        let roll = Range::whole(line).filter(|roll| is_full || last.is_some_and(|last| roll.follows(last)));
        last = roll.or(last);
        match rows.last_mut().filter(|_| place > header && roll.is_none() && !is_full) {
            Some((_, cells)) => cells.push(line.into()),
            None => rows.push((at, vec![line.into()])),
        }
    }
    Some(rows)
}
