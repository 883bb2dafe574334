//! A sheet's cells as the rows of one table or several, once its columns have their roles.

use super::dates::may_be_date;
use super::headings::{headed, names_rolls};
use super::range::{Range, dice_in, is_dash};
use super::roles::{Role, holds_ranges, kind_named, sides};
use super::rough::{Rough, RoughRow};
use super::{Block, guess, weights};
use crate::grid::{Cells, Sheet, cell_at};
use crate::json::slug;
use crate::markup::{self, Said};
use crate::reading::Reader;
use crate::terrain_words::{place_in_cell, scope_of_table};
use crate::{LONGEST_MARKUP, Read, TEXT_TOO_LONG, wrong};
use campaign::events::Row;
use campaign::limits;
use present::words::{joined, number, shortened};

pub(super) fn tables(mut block: Block, reader: &mut Reader) -> Read<Vec<Rough>> {
    limits::at_most(block.sheet.rows.len(), limits::TABLE_ROWS, "rows in a table")?;
    if block.sheet.rows.iter().flat_map(|(_, cells)| cells).any(|cell| cell.len() > LONGEST_MARKUP) {
        return Err(TEXT_TOO_LONG.into());
    }
    let choices = reader.choices;
    let given = block.roles.take();
    let mut guessed_weights = false;
    let roles = reader.roles(&mut block.sheet, |sheet| {
        given.unwrap_or_else(|| {
            let roles;
            (roles, guessed_weights) = guess::guess(sheet, choices);
            roles
        })
    });
    let parts = Part::all(&block, &roles);
    let mut is_used = vec![false; block.sheet.rows.len()];
    let mut tables: Vec<Rough> = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let mut table = part.table(&mut is_used, reader)?;
        if guessed_weights && part.column(Role::Weight).is_some() {
            table.warnings.push("The numbers do not rise, so they are read as weights.".into());
        }
        let unread = part.columns.iter().find(|it| it.1 == Role::Gm && names_rolls(block.sheet.heading(it.0)));
        if let Some((column, _)) = unread.filter(|_| !part.has_numbers()) {
            let heading = shortened(block.sheet.heading(*column), 30);
            table.warn(format!("The cells under “{heading}” are not numbers, so every row has the same chance."));
        }
        match tables.last_mut().filter(|left| part.continues(&parts[at - 1], left, &table)) {
            Some(left) => left.rows.extend(table.rows),
            None => tables.push(table),
        }
    }
    for (row, _) in block.sheet.rows.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
        reader.leave_out_cells(row, "no text");
    }
    let is_divided = tables.len() > 1 || roles.contains(&Role::Separate);
    let titles = block.sheet.over_header.iter().flat_map(|(_, cells)| cells).filter(|cell| !cell.is_empty());
    let titles = Some(titles.collect::<Vec<_>>()).filter(|titles| is_divided && titles.len() == tables.len());
    block.sheet.over_header.iter().filter(|_| titles.is_none()).for_each(|row| reader.leave_out_cells(row, "no roll"));
    for (at, table) in tables.iter_mut().enumerate().filter(|_| is_divided) {
        table.name = joined(&[&table.name, titles.as_ref().map_or(&table.heading, |titles| titles[at])], ": ");
    }
    Ok(tables)
}

/// The columns that make one table.
struct Part<'a> {
    block: &'a Block,
    columns: Vec<(usize, Role)>,
    /// The one that is this table's alone, among others that it shares.
    own: Option<usize>,
}

impl<'a> Part<'a> {
    fn all(block: &'a Block, roles: &[Role]) -> Vec<Self> {
        let columns: Vec<(usize, Role)> = roles.iter().copied().enumerate().collect();
        let with = |wanted| columns.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect::<Vec<_>>();
        let separate = |own: usize| {
            let role = if holds_ranges(&block.sheet, own) { Role::Roll } else { Role::Text };
            let shared = columns.iter().copied().filter(|it| it.1 != Role::Separate);
            Self { block, columns: [(own, role)].into_iter().chain(shared).collect(), own: Some(own) }
        };
        let side = |side: std::ops::Range<usize>| Self { block, columns: columns[side].to_vec(), own: None };
        match (with(Role::Separate), with(Role::Roll)) {
            (own, _) if !own.is_empty() => own.into_iter().map(separate).collect(),
            (_, rolls) if rolls.len() > 1 => sides(&block.sheet, &rolls).into_iter().map(side).collect(),
            _ => vec![side(0..roles.len())],
        }
    }

    fn sheet(&self) -> &'a Sheet {
        &self.block.sheet
    }

    fn column(&self, role: Role) -> Option<usize> {
        self.columns.iter().find(|it| it.1 == role).map(|it| it.0)
    }

    fn has_numbers(&self) -> bool {
        self.column(Role::Roll).or(self.column(Role::Weight)).is_some()
    }

    /// A long table may be printed as halves side by side.
    fn continues(&self, earlier: &Self, left: &Rough, right: &Rough) -> bool {
        let headings =
            |part: &Self| joined(&part.columns.iter().map(|it| self.sheet().heading(it.0)).collect::<Vec<_>>(), "|");
        let ends = left.rows.last().and_then(|row| row.range).zip(right.rows.first().and_then(|row| row.range));
        self.own.is_none()
            && headings(self) == headings(earlier)
            && ends.is_none_or(|(last, first)| first.low > last.low)
    }

    fn table(&self, is_used: &mut [bool], reader: &mut Reader) -> Read<Rough> {
        let mut table = self.blank_table(reader);
        let weight_column = self.column(Role::Weight).filter(|_| self.column(Role::Roll).is_none());
        let mut weights = Vec::new();
        for (row, is_used) in self.sheet().rows.iter().zip(is_used) {
            let Some(text) = self.row(&row.1, &mut table, reader) else { continue };
            *is_used = true;
            let weight = weight_column.map(|column| cell_at(&row.1, column)).filter(|cell| !cell.is_empty());
            match (self.range(row)?, weight.map_or(Some(1.0), weights::weight)) {
                (Err(why), _) => reader.leave_out_cells(row, why),
                (_, None) => reader.leave_out_cells(row, "its weight is not a number"),
                _ if weight.is_some() && ["total", "totals", "sum"].contains(&slug(text.event.heading()).as_str()) => {
                    reader.leave_out_cells(row, "it sums up the others");
                }
                (_, Some(0.0)) => reader.leave_out_cells(row, "its weight is 0"),
                (Ok(range), Some(weight)) => {
                    table.rows.push(RoughRow { range, row: text });
                    weights.push(weight);
                }
            }
        }
        if let Some(column) = weight_column {
            let total: f64 = weights.iter().sum();
            if self.sheet().mostly(column, |cell| cell.ends_with('%')) && (total - 100.0).abs() > 1.0 {
                table
                    .warnings
                    .push(format!("The percentages add up to {}, so each is a share of that.", number(total)));
            }
            table.weigh(&weights);
        }
        Ok(table)
    }

    fn blank_table(&self, reader: &Reader) -> Rough {
        let block = self.block;
        let sheet = self.sheet();
        let text = self.own.or(self.column(Role::Read)).or(self.column(Role::Text));
        let heading = markup::plain(text.map_or("", |column| sheet.heading(column)));
        let has_known_heading = self.columns.iter().any(|it| headed(sheet.heading(it.0)).is_some());
        let mut table = Rough {
            name: if block.is_exact { sheet.title.clone() } else { markup::plain(&sheet.title) },
            id: block.id.clone(),
            scope: block.scope.clone().or_else(|| scope_of_table(&heading, reader.choices)),
            is_dealt: block.is_dealt,
            is_only_called: block.is_only_called,
            heading,
            is_heard: self.column(Role::Read).is_some(),
            is_exact: block.is_exact,
            is_clear: block.is_marked
                || self.own.is_some()
                || has_known_heading
                || (self.has_numbers() && sheet.rows.len() > 1),
            ..Rough::default()
        };
        let roll_heading = self.column(Role::Roll).map_or("", |column| sheet.heading(column));
        let says_dice = [roll_heading, &block.dice, &sheet.title].into_iter().find(|it| dice_in(it).next().is_some());
        table.take_dice_from(says_dice.unwrap_or_default());
        table
    }

    /// The inner error is why the row is left out.
    fn range(&self, (line, cells): &Cells) -> Read<Result<Option<Range>, &'static str>> {
        let Some(cell) = self.column(Role::Roll).map(|column| cell_at(cells, column)) else { return Ok(Ok(None)) };
        let high = self.column(Role::High).and_then(|column| Range::whole(cell_at(cells, column)));
        Ok(match Range::whole(cell) {
            Some(range) => Ok(Some(Range { high: high.unwrap_or(range).high, ..range })),
            None if may_be_date(cell) => {
                return wrong(format!(
                    "Line {line}: a spreadsheet has turned a range into the date “{cell}”. Format that column as text \
                     and type the ranges again."
                ));
            }
            None => Err(if cell.is_empty() { "no roll" } else { "its roll is not a number or a range" }),
        })
    }

    /// `None` if it has no text, or no part in this table.
    fn row(&self, cells: &[String], table: &mut Rough, reader: &Reader) -> Option<Row> {
        if self.own.is_some_and(|own| is_dash(cell_at(cells, own))) {
            return None;
        }
        let mut row = Row::default();
        let mut texts = Vec::new();
        let mut notes = Vec::new();
        let is_lone_note =
            self.columns.iter().filter(|it| it.1 == Role::Gm && !cell_at(cells, it.0).is_empty()).count() < 2;
        for &(column, role) in &self.columns {
            let cell = cell_at(cells, column);
            let heading = self.sheet().heading(column);
            let is_blank = if self.block.is_exact { cell.is_empty() } else { is_dash(cell) };
            if is_blank || matches!(role, Role::Roll | Role::High | Role::Weight | Role::Ignore) {
                continue;
            }
            let Said { text, secret, calls } =
                if self.block.is_exact { Said { text: cell.into(), ..Said::default() } } else { markup::read(cell) };
            let lines = || cell.lines().map(|line| line.trim().to_owned());
            match role {
                Role::Kind if let Some(kind) = kind_named(cell) => row.event.kind = Some(kind),
                Role::Terrain if let Some(place) = place_in_cell(&text, reader.choices) => row.place = place,
                Role::Title if row.event.title.is_empty() && limits::optional_name(&text).is_ok() => {
                    row.event.title = text;
                }
                Role::Ground => row.event.ground = text,
                Role::Foes => row.event.foes.extend(lines()),
                Role::Calls => row.calls.extend(lines()),
                Role::Read => texts.push(text),
                Role::Text if !table.is_heard => texts.push(text),
                _ => {
                    if role == Role::Terrain {
                        table.warn(format!(
                            "Waymark knows no terrain “{}”, so its rows apply anywhere.",
                            shortened(cell, 30)
                        ));
                    }
                    let speaks_for_itself = role == Role::Gm && is_lone_note && text.contains(char::is_alphabetic);
                    let needs_no_label = speaks_for_itself || matches!(headed(heading), Some(Role::Gm | Role::Text));
                    notes.push(if needs_no_label { text } else { joined(&[heading, &text], ": ") });
                }
            }
            notes.push(secret);
            row.calls.extend(calls);
        }
        (row.event.read, row.event.gm) = (joined(&texts, " — "), joined(&notes, "\n"));
        (!row.event.heading().is_empty()).then_some(row)
    }
}
