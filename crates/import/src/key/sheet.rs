//! A key in cells. There may be notes above its header, or no header.

use super::{KeyEntry, NO_HEX, are_hexes, one_line, sight_named};
use crate::character::spreadsheet;
use crate::grid::{self, Cells, DELIMITERS};
use crate::reading::{self, FileKind, Reader};
use crate::table::names_rolls;
use crate::word_lists::meaning;
use crate::{Read, wrong};
use campaign::limits;
use campaign::map::{Number, Sight};

const ROWS_ABOVE_HEADER: usize = 30;
const LONGEST_HEADING: usize = 30;
/// A column whose cells are longer than this on average holds descriptions, and not names.
const LONGEST_NAMES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Hex,
    Column,
    Row,
    Terrain,
    Name,
    Settlement,
    Text,
    Read,
    Sight,
    Other,
    Ignore,
}

impl reading::Role for Role {
    const KIND: FileKind = FileKind::Key;
    const NAMED: &[(Self, &str)] = &[
        (Self::Hex, "Hex"),
        (Self::Column, "Hex’s column"),
        (Self::Row, "Hex’s row"),
        (Self::Terrain, "Terrain"),
        (Self::Name, "Name"),
        (Self::Settlement, "Name of a settlement"),
        (Self::Read, "Read aloud"),
        (Self::Text, "GM only"),
        (Self::Other, "GM only, with its heading"),
        (Self::Sight, "Hidden or visible"),
        (Self::Ignore, "Ignore"),
    ];
}

/// By a heading's letters alone.
const HEADINGS: [(Role, &str); 9] = [
    (
        Role::Hex,
        "hex hexes hexkey hexno hexnum hexnumber hexid hexref hexcode coord coords coordinate coordinates xxyy ccrr",
    ),
    (Role::Column, "x xx xindex xcoord hexx col column"),
    (Role::Row, "y yy yindex ycoord hexy row"),
    (Role::Terrain, "terrain terraintype biome ground"),
    (Role::Name, "name title feature features site sitename location landmark place poi pointofinterest"),
    (Role::Settlement, "settlement settlements town city village"),
    (Role::Text, "description desc text note notes contents content details gm gmnote gmnotes dmnotes secret secrets"),
    (Role::Read, "readaloud read boxedtext players playertext forplayers"),
    (Role::Sight, "visibility sight hidden"),
];

fn role_of(heading: &str) -> Role {
    let letters: String = heading.chars().filter(|it| it.is_alphabetic()).flat_map(char::to_lowercase).collect();
    meaning(&HEADINGS, &letters).unwrap_or(Role::Other)
}

struct Sheet<'a> {
    roles: Vec<Role>,
    headings: &'a [String],
    rows: &'a [Cells],
}

type Guess = fn(&[Cells]) -> Option<Sheet>;

pub(super) fn read(text: &str, reader: &mut Reader) -> Read<Option<Vec<KeyEntry>>> {
    let is_split =
        |&delimiter: &u8| grid::first_cells(text, delimiter).take(ROWS_ABOVE_HEADER).any(|row| row.1.len() > 1);
    let guesses: [Guess; 2] = [|rows| Sheet::under_header(rows), |rows| Sheet::with_no_header(rows)];
    for guess in guesses {
        let starts_as_key = |&delimiter: &u8| guess(&grid::plain_cells(grid::head(text), delimiter)).is_some();
        for delimiter in DELIMITERS.into_iter().filter(is_split).filter(starts_as_key) {
            let rows = grid::plain_cells(text, delimiter);
            if let Some(guess) = guess(&rows) {
                return entries(&rows, guess, reader).map(Some);
            }
        }
    }
    Ok(None)
}

pub(super) fn is_in_cells(text: &str) -> bool {
    let starts_with_cell = |(_, cells): &Cells| cells.len() > 1 && !cells[0].contains(' ');
    grid::first_cells(text, grid::likeliest_delimiter(text)).take(ROWS_ABOVE_HEADER).any(|row| starts_with_cell(&row))
}

/// With nothing to say which column holds the hex, the first that could does.
pub(super) fn read_regardless(text: &str, reader: &mut Reader) -> Read<Vec<KeyEntry>> {
    let rows = grid::plain_cells(text, grid::likeliest_delimiter(text));
    let is_header = |(_, cells): &&Cells| !cells.iter().any(|cell| cell.contains(|it: char| it.is_ascii_digit()));
    let headings = rows.first().filter(is_header).map_or(&[][..], |(_, cells)| cells);
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let roles = (0..width).map(|column| role_of(grid::cell_at(headings, column))).collect();
    let below_headings = if headings.is_empty() { &rows[..] } else { &rows[1..] };
    let mut guess = Sheet { roles, headings, rows: below_headings };
    let hexes = (0..width).find(|&column| guess.mostly(column, |cell| hex_number(cell, false).is_some()));
    if let Some(column) = hexes {
        guess.roles[column] = Role::Hex;
    }
    entries(&rows, guess.with_text(), reader)
}

/// `guess` is of the last of these rows.
fn entries(rows: &[Cells], guess: Sheet, reader: &mut Reader) -> Read<Vec<KeyEntry>> {
    let has_header = !guess.headings.is_empty();
    let (above, rows) = rows.split_at(rows.len() - guess.rows.len() - usize::from(has_header));
    let mut cells = grid::Sheet { rows: rows.to_vec(), ..grid::Sheet::default() };
    cells.set_has_header(has_header);
    let roles = reader.roles(&mut cells, |cells| {
        (0..cells.width()).map(|column| guess.roles.get(column).copied().unwrap_or(Role::Other)).collect()
    });
    let sheet = Sheet { roles, headings: cells.header.as_ref().map_or(&[], |(_, cells)| cells), rows: &cells.rows };
    above.iter().for_each(|row| reader.leave_out_cells(row, NO_HEX));
    let mut entries = Vec::new();
    for (row, number) in sheet.rows.iter().zip(sheet.numbers()) {
        match number {
            Some(at) => entries.push(sheet.entry(at, &row.1)),
            None => reader.leave_out_cells(row, NO_HEX),
        }
    }
    if entries.is_empty() {
        return wrong("That looks like a hex key, but no row has a hex number such as 0412.");
    }
    Ok(entries)
}

impl<'a> Sheet<'a> {
    fn under_header(rows: &'a [Cells]) -> Option<Self> {
        let heads_a_table = |cells: &[String]| grid::count_filled(cells) > 1 && cells.iter().any(|it| names_rolls(it));
        let candidates = rows.iter().take(ROWS_ABOVE_HEADER).take_while(|(_, cells)| !heads_a_table(cells));
        candidates.enumerate().find_map(|(at, (_, headings))| {
            let roles = headings.iter().map(|heading| role_of(heading)).collect();
            let mut sheet = Self { roles, headings, rows: &rows[at + 1..] };
            // "Location" and "Key" are the hex where their cells say so.
            let names_a_place =
                |heading: &str| ["location", "key", "id", "#"].contains(&heading.to_lowercase().as_str());
            let unnamed = (0..headings.len()).find(|&it| names_a_place(&headings[it]) && sheet.holds_hexes(it));
            if let Some(column) = unnamed.filter(|_| !sheet.has_numbers()) {
                sheet.roles[column] = Role::Hex;
            }
            let is_header = sheet.has_numbers() && headings.len() > 1 && !sheet.rows.is_empty();
            // A table's row may be the word "Hex", but is not followed by numbers or headed like a key.
            let is_key =
                || sheet.roles.iter().filter(|&&it| it != Role::Other).count() > 1 || sheet.numbers()[0].is_some();
            (is_header && is_key()).then(|| sheet.with_text())
        })
    }

    fn with_no_header(rows: &'a [Cells]) -> Option<Self> {
        let is_numeric =
            |(_, cells): &Cells| cells.iter().any(|cell| hex_number(cell, false).is_some() || small(cell).is_some());
        let start = rows.iter().take(ROWS_ABOVE_HEADER).position(is_numeric)?;
        let heads_something_else =
            |(_, cells): &Cells| cells.iter().any(|cell| names_rolls(cell)) || spreadsheet::is_header(cells);
        if rows[..start].iter().any(heads_something_else) {
            return None;
        }
        let width = rows.iter().map(|(_, cells)| cells.len()).max()?;
        let mut sheet = Self { roles: vec![Role::Other; width], headings: &[], rows: &rows[start..] };
        if let Some(column) = (0..width).find(|&column| sheet.holds_hexes(column)) {
            sheet.roles[column] = Role::Hex;
        } else if width > 2 && sheet.starts_with_coordinates() {
            sheet.roles[..2].copy_from_slice(&[Role::Column, Role::Row]);
        }
        let is_terrain = |cell: &str| {
            cell.len() <= LONGEST_NAMES
                && KeyEntry { ground: cell.into(), ..KeyEntry::new(Number(0, 0)) }.terrain().is_some()
        };
        if let Some(column) = sheet.worded().into_iter().find(|&column| sheet.mostly(column, is_terrain)) {
            sheet.roles[column] = Role::Terrain;
        }
        let mut sheet = sheet.with_text();
        if let Some(column) = sheet.worded().into_iter().find(|&column| sheet.mean_length(column) <= LONGEST_NAMES) {
            sheet.roles[column] = Role::Name;
        }
        let is_split = sheet.rows.iter().filter(|(_, cells)| cells.len() > 1).count() * 2 > sheet.rows.len();
        (sheet.has_numbers() && is_split).then_some(sheet)
    }

    /// With no known column for it, the wordiest of the others is the text.
    fn with_text(mut self) -> Self {
        let is_known = self.roles.iter().any(|role| matches!(role, Role::Text | Role::Read));
        if let Some(column) = self.worded().into_iter().max_by_key(|&it| self.mean_length(it)).filter(|_| !is_known) {
            self.roles[column] = Role::Text;
        }
        self
    }

    fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == role)
    }

    fn has_numbers(&self) -> bool {
        self.column(Role::Hex).or(self.column(Role::Column).and(self.column(Role::Row))).is_some()
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        grid::filled(self.rows, column)
    }

    fn mostly(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        grid::mostly(self.rows, column, holds)
    }

    fn mean_length(&self, column: usize) -> usize {
        self.filled(column).map(str::len).sum::<usize>() / self.filled(column).count().max(1)
    }

    /// The columns of words that have no role yet.
    fn worded(&self) -> Vec<usize> {
        let has_words = |&column: &usize| self.mostly(column, |cell| cell.contains(char::is_alphabetic));
        (0..self.roles.len()).filter(|&column| self.roles[column] == Role::Other).filter(has_words).collect()
    }

    /// Nothing that could be a range or a price counts, since no heading vouches for it.
    fn holds_hexes(&self, column: usize) -> bool {
        let is_plain = |cell: &&str| cell.bytes().all(|it| it.is_ascii_digit() || (it == b'.' && cell.len() == 5));
        let numbers: Vec<Number> =
            self.filled(column).filter(is_plain).filter_map(|it| hex_number(it, false)).collect();
        let is_padded = self.filled(column).any(|cell| cell.starts_with('0'));
        5 * numbers.len() >= 4 * self.rows.len() && are_hexes(&numbers) && (column == 0 || is_padded)
    }

    /// A table's From and To never start twice at one number, nor run backwards.
    fn starts_with_coordinates(&self) -> bool {
        let pair = |(_, cells): &Cells| small(cells.first()?).zip(small(cells.get(1)?));
        let pairs: Vec<(i16, i16)> = self.rows.iter().filter_map(pair).collect();
        let unlike_ranges = pairs.windows(2).filter(|two| two[1].0 <= two[0].0 || two[1].1 < two[1].0).count();
        let is_counted = pairs.iter().zip(1..).all(|(pair, count)| pair.0 == count);
        5 * pairs.len() >= 4 * self.rows.len() && 3 * unlike_ranges >= pairs.len() && !is_counted
    }

    /// One for each row.
    fn numbers(&self) -> Vec<Option<Number>> {
        // A spreadsheet takes 04.10 for a decimal, and shows it as 4.1 beside 4.01.
        let is_decimal =
            |cell: &str| cell.split_once('.').is_some_and(|(whole, part)| whole.len() == 1 && part.len() == 2);
        let are_decimals = self.column(Role::Hex).is_some_and(|column| self.filled(column).any(is_decimal));
        let number = |(_, cells): &Cells| {
            let cell = |role| cells.get(self.column(role)?);
            let in_two = || Some(Number(small(cell(Role::Column)?)?, small(cell(Role::Row)?)?));
            cell(Role::Hex).and_then(|cell| hex_number(cell, are_decimals)).or_else(in_two)
        };
        self.rows.iter().map(number).collect()
    }

    fn entry(&self, at: Number, cells: &[String]) -> KeyEntry {
        let mut entry = KeyEntry::new(at);
        for (column, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let heading = self.headings.get(column).map_or("", |it| it.split('(').next().unwrap_or(it).trim());
            match self.roles.get(column).copied().unwrap_or(Role::Other) {
                Role::Hex | Role::Column | Role::Row | Role::Ignore => {}
                Role::Terrain if entry.ground.is_empty() => entry.ground = one_line(cell, limits::NAME),
                Role::Name if entry.name.is_empty() && cell.chars().count() <= limits::NAME => {
                    entry.name = one_line(cell, limits::NAME);
                }
                Role::Settlement if entry.settlement.is_empty() && is_a_name(cell) => {
                    entry.settlement = one_line(cell, limits::NAME);
                }
                Role::Text if entry.text.is_empty() => entry.text.clone_from(cell),
                Role::Read if entry.read.is_empty() => entry.read.clone_from(cell),
                Role::Sight if let Some(sight) = sight(heading, cell) => entry.sight = Some(sight),
                _ if !heading.is_empty() => {
                    entry.extras.push(format!("{}: {cell}", one_line(heading, LONGEST_HEADING)))
                }
                _ if cell.contains(char::is_alphabetic) => entry.extras.push(cell.clone()),
                _ => {}
            }
        }
        if entry.name.is_empty() {
            entry.name.clone_from(&entry.settlement);
        }
        entry
    }
}

/// A column of settlements may only say whether there is one.
fn is_a_name(cell: &str) -> bool {
    let is_an_answer =
        ["yes", "no", "y", "n", "x", "true", "false", "none", "n/a"].contains(&cell.to_lowercase().as_str());
    cell.contains(char::is_alphabetic) && !is_an_answer && cell.chars().count() <= limits::NAME
}

fn small(cell: &str) -> Option<i16> {
    cell.parse().ok().filter(|number| (0..1_000).contains(number))
}

/// A spreadsheet drops the zero that 0412 starts with.
fn hex_number(cell: &str, is_decimal: bool) -> Option<Number> {
    let cell = cell.trim_start_matches(['\'', '#', '*', '[']).trim_end_matches(['*', ']']);
    let cell = cell.strip_prefix("Hex ").or(cell.strip_prefix("hex ")).unwrap_or(cell);
    match cell.split_once('.') {
        Some((_, part)) if is_decimal && part.len() == 1 => Number::parse(&format!("{cell}0")),
        None if cell.len() == 3 && small(cell).is_some() => Number::parse(&format!("0{cell}")),
        _ => Number::parse(cell),
    }
}

fn sight(heading: &str, cell: &str) -> Option<Sight> {
    let is_tick_box = heading.eq_ignore_ascii_case("hidden");
    match cell.to_lowercase().as_str() {
        "yes" | "y" | "true" | "x" | "1" if is_tick_box => Some(Sight::Hidden),
        "no" | "n" | "false" | "0" if is_tick_box => Some(Sight::Visible),
        word => sight_named(word),
    }
}
