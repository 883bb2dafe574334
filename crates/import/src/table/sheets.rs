//! Finding the tables among rows of cells, each with its title and its header.

use super::dates::{is_date, may_be_date};
use super::headings::{headed, is_plainly_a_heading, names_text};
use super::range::Range;
use super::roles::Role;
use super::weights::weight;
use crate::Read;
use crate::grid::{self, Cells, Sheet, cell_at, count_filled, is_rule};
use crate::reading::{Choices, Reader};
use crate::terrain_words::place_of_table;
use campaign::limits;

const ROWS_ABOVE_HEADER: usize = 10;
const MOST_CELLS: usize = 2_000_000;

fn is_numbered(cells: &[String]) -> bool {
    let is_fraction = |cell: &String| cell.starts_with('0') && weight(cell).is_some();
    cells.iter().any(|cell| Range::whole(cell).is_some() || is_fraction(cell)) || is_date(cell_at(cells, 0))
}

fn column_headed(header: &[String], role: Role) -> Option<usize> {
    header.iter().position(|cell| headed(cell) == Some(role))
}

fn is_header(cells: &[String]) -> bool {
    let names_numbers = |cell: &String| match headed(cell) {
        Some(Role::Weight) => true,
        Some(Role::Roll) => !cell.starts_with(|it: char| it.is_ascii_digit()),
        _ => false,
    };
    let has_two_known = || cells.iter().filter(|cell| is_plainly_a_heading(cell)).nth(1).is_some();
    !is_numbered(cells) && count_filled(cells) > 1 && (has_two_known() || cells.iter().any(names_numbers))
}

/// In the first row, one known heading is enough: "Monster, GM only".
fn first_header(rows: &[Cells]) -> Option<usize> {
    let first = rows.iter().position(|(_, cells)| count_filled(cells) > 1)?;
    let cells = &rows[first].1;
    let terrains = cells.iter().filter(|cell| place_of_table(cell, &Choices::default()).is_some()).count();
    let starts_with_one = !is_numbered(cells) && (terrains > 1 || cells.iter().any(|it| is_plainly_a_heading(it)));
    rows.iter().position(|(_, cells)| is_header(cells)).or(starts_with_one.then_some(first))
}

/// In a file typed by hand, a comma and a space within the last column are part of its text.
pub(super) fn rows(text: &str, delimiter: u8) -> Read<Vec<Cells>> {
    let sample: Vec<Cells> = grid::first_cells(text, delimiter).collect();
    let widths = sample.iter().filter(|(_, cells)| !is_numbered(cells)).map(|(_, cells)| cells.len());
    let columns = if delimiter == b',' { widths.max().unwrap_or(0).max(2) } else { grid::MOST_COLUMNS };
    let mut total = 0;
    let counted = |row: Cells| {
        total += row.1.len();
        limits::at_most(total, MOST_CELLS, "cells in a file")?;
        Ok(row)
    };
    grid::cells_with_last_whole(text, delimiter, columns).map(counted).collect()
}

pub(super) fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.trim_matches(['|', '-', ':', ' ']).is_empty()
}

/// The delimiter of a file that is all cells. Markdown, and lists with a comma here and there, have none.
pub(super) fn delimiter(text: &str) -> Option<u8> {
    let is_markdown_row = |line: &str| line.trim_start().starts_with('|') && line.contains(char::is_alphanumeric);
    if text.lines().any(is_markdown_rule) || text.lines().filter(|line| is_markdown_row(line)).nth(1).is_some() {
        return None;
    }
    let score = |delimiter: u8| {
        let rows: Vec<Cells> = grid::first_cells(text, delimiter).collect();
        let is_headed = first_header(&rows[..rows.len().min(ROWS_ABOVE_HEADER)]).is_some();
        let is_split = |cells: &[String]| count_filled(cells) > 1 || (is_headed && cells.len() > 1);
        let good = rows.iter().filter(|(_, cells)| is_split(cells) && (is_headed || is_numbered(cells))).count();
        // Writers put a space after a comma, and spreadsheets do not.
        let is_even = rows.len() > 1
            && rows.iter().all(|(_, cells)| count_filled(cells) > 1 && cells[0].contains(char::is_alphanumeric))
            && rows.iter().all(|(_, cells)| cells.len() == rows[0].1.len() && cells[0] != "o")
            && (delimiter == b'\t' || !text.contains(&format!("{} ", char::from(delimiter))));
        ((2 * good >= rows.len() && good > 0) || is_even).then_some((is_headed, good))
    };
    let scored = grid::DELIMITERS.into_iter().rev().filter_map(|it| Some((score(it)?, it)));
    scored.max_by_key(|(score, _)| *score).map(|(_, delimiter)| delimiter)
}

/// How rows are told from titles and headers.
struct Layout {
    first_header: Option<usize>,
    roll_column: Option<usize>,
    /// Otherwise all that is under a header is a row, as where a blank weight means 1.
    goes_by_numbers: bool,
}

impl Layout {
    fn of(rows: &[Cells]) -> Self {
        let first_header = first_header(rows);
        let header = first_header.map_or(&[][..], |at| &rows[at].1);
        let mut layout = Self { first_header, roll_column: column_headed(header, Role::Roll), goes_by_numbers: false };
        let numbered = rows.iter().filter(|(_, cells)| layout.has_roll(cells)).count();
        let split = rows.iter().filter(|(_, cells)| count_filled(cells) > 1).count();
        let has_other_header = layout.roll_column.is_none() && first_header.is_some();
        let is_weighted = has_other_header && column_headed(header, Role::Weight).is_some();
        layout.goes_by_numbers = !is_weighted && (if has_other_header { 1 } else { 2 }) * numbered + 1 >= split.max(2);
        layout
    }

    fn has_roll(&self, cells: &[String]) -> bool {
        is_numbered(cells) || self.roll_column.is_some_and(|column| may_be_date(cell_at(cells, column)))
    }

    fn is_row(&self, at: usize, cells: &[String]) -> bool {
        let is_comment = cells[0].starts_with('#') && count_filled(cells) == 1;
        match self.goes_by_numbers {
            _ if is_comment => false,
            true => self.has_roll(cells),
            false => !is_header(cells) && self.first_header.is_none_or(|header| at > header),
        }
    }

    /// A header that is repeated half-way down, as on a second page, starts nothing new.
    fn restarts(&self, last: &[String], next: &[String], is_headed: bool) -> bool {
        let first = |cells: &[String]| cells.iter().find_map(|cell| Range::whole(cell)).map(|range| range.low);
        if self.goes_by_numbers {
            first(next).is_some_and(|low| low != 0 && Some(low) <= first(last))
        } else {
            is_headed
        }
    }
}

/// A row with no number is a title or a header, and starts the next table. Where no row has one, all are rows.
pub(super) fn find(rows: Vec<Cells>, title: &str, reader: &mut Reader) -> Vec<Sheet> {
    let layout = Layout::of(&rows);
    let mut sheets = Vec::new();
    let mut sheet = Sheet { title: title.into(), ..Sheet::default() };
    let mut between = Vec::<Cells>::new();
    let mut is_over_rule = false;
    let mut rows = rows.into_iter().enumerate().peekable();
    while let Some((at, row)) = rows.next() {
        if is_rule(&row.1) {
            continue;
        }
        if rows.next_if(|(_, (_, next))| is_rule(next)).is_some() && (at == 0 || !layout.has_roll(&row.1)) {
            is_over_rule = true;
            between.push(row);
            continue;
        }
        if !layout.is_row(at, &row.1) {
            between.push(row);
            continue;
        }
        let is_headed = std::mem::take(&mut is_over_rule) || between.last().is_some_and(|(_, cells)| is_header(cells));
        let restarts = sheet.rows.last().is_some_and(|(_, last)| layout.restarts(last, &row.1, is_headed));
        if restarts && !between.is_empty() {
            sheets.push(std::mem::take(&mut sheet));
        }
        if sheet.rows.is_empty() {
            // One header may serve several tables, and its secret columns must stay so in all of them.
            let earlier = sheets.last().and_then(|it: &Sheet| it.header.clone()).filter(|it| it.1.len() >= row.1.len());
            let least_filled = if earlier.is_some() { count_filled(&row.1).max(2) } else { 2 };
            let is_own = |cells: &[String]| is_headed || count_filled(cells) >= least_filled || names_text(&cells[0]);
            // A row with a mistyped roll may stand between the header and the first good one.
            let known = between.iter().rposition(|(_, cells)| is_header(cells)).filter(|_| !is_headed);
            let known = known.map(|at| between.remove(at));
            sheet.header = known.or_else(|| between.pop_if(|(_, cells)| is_own(cells))).or(earlier);
            sheet.over_header =
                between.pop_if(|row| count_filled(&row.1) > 1 && sheet.header.as_ref().is_some_and(|it| row.0 < it.0));
            if let Some(title) =
                between.iter().position(|(_, cells)| count_filled(cells) == 1).filter(|_| sheet.title.is_empty())
            {
                sheet.title = between.remove(title).1.concat().trim_start_matches('#').trim().into();
            }
        } else {
            between.pop_if(|(_, cells)| sheet.header.as_ref().is_some_and(|(_, header)| header == cells));
        }
        leave_out(&mut between, reader);
        sheet.rows.push(row);
    }
    leave_out(&mut between, reader);
    sheets.extend((!sheet.rows.is_empty()).then_some(sheet));
    sheets
}

fn leave_out(rows: &mut Vec<Cells>, reader: &mut Reader) {
    rows.drain(..).filter(|(_, cells)| count_filled(cells) > 0).for_each(|row| reader.leave_out_cells(&row, "no roll"));
}
