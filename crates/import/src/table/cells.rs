//! Tables laid out in cells: CSV, TSV and Markdown.

use super::range::{self, Range};
use super::{Rough, dice_in, event, place};
use crate::grid::{self, Cells};
use crate::json::slug;
use crate::{Read, markup, wrong};
use campaign::events::{Event, Kind, Place};
use present::Named;
use present::words::shortened;

/// What a column's header says it holds.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Roll,
    Low,
    High,
    Weight,
    Kind,
    Terrain,
    Title,
    Text,
    Gm,
    Other,
}

fn role(header: &str) -> Role {
    match slug(header.split('(').next().unwrap_or_default()).as_str() {
        "from" | "low" | "min" | "start" => Role::Low,
        "to" | "high" | "max" | "end" => Role::High,
        "weight" | "chance" | "frequency" | "odds" | "probability" => Role::Weight,
        "kind" | "type" | "category" => Role::Kind,
        "terrain" | "biome" | "environment" => Role::Terrain,
        "title" => Role::Title,
        "text" | "event" | "result" | "encounter" | "description" | "readaloud" | "effect" => Role::Text,
        "gm" | "dm" | "gmnote" | "gmnotes" | "dmnote" | "dmnotes" | "note" | "notes" | "secret" | "hook" => Role::Gm,
        "roll" | "range" | "die" | "dice" => Role::Roll,
        _ if header.len() < 24 && dice_in(header).is_some() => Role::Roll,
        _ => Role::Other,
    }
}

pub(crate) fn names_rolls(header: &str) -> bool {
    matches!(role(header), Role::Roll | Role::Low | Role::Weight)
}

/// The row of dashes under a Markdown header.
pub(crate) fn is_rule(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell.contains('-')) && cells.iter().all(|cell| cell.chars().all(|it| "-: ".contains(it)))
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_numbered(cells: &[String]) -> bool {
    cells.iter().any(|cell| Range::whole(cell).is_some() || range::is_date(cell))
}

fn is_header(cells: &[String]) -> bool {
    !is_numbered(cells) && cells.iter().filter(|cell| role(cell) != Role::Other).count() >= 2
}

/// The delimiter of a file that is all cells. Markdown, and lists with a comma here and there, have none.
pub(super) fn delimiter(text: &str) -> Option<u8> {
    if text.lines().any(|line| {
        line.trim_start().starts_with('|')
            || (line.contains('|') && line.trim_matches(['|', '-', ':', ' ']).is_empty() && line.contains('-'))
    }) {
        return None;
    }
    let score = |delimiter: u8| {
        let rows: Vec<Cells> = grid::cells(text, delimiter).take(300).collect();
        let headed = rows.iter().take(10).any(|(_, cells)| is_header(cells));
        let good = rows.iter().filter(|(_, cells)| filled(cells) > 1 && (headed || is_numbered(cells))).count();
        (2 * good >= rows.len() && good > 0).then_some((headed, good))
    };
    grid::DELIMITERS
        .into_iter()
        .rev()
        .filter_map(|it| Some((score(it)?, it)))
        .max_by_key(|(score, _)| *score)
        .map(|(_, it)| it)
}

#[derive(Default)]
struct Block {
    title: String,
    header: Vec<String>,
    rows: Vec<Cells>,
}

/// A row with no number is a title or a header, and starts the next table. Where no row has one, all are rows.
pub(super) fn tables(rows: Vec<Cells>, title: &str, warnings: &mut Vec<String>) -> Read<Vec<Rough>> {
    let has_numbers = 2 * rows.iter().filter(|(_, cells)| is_numbered(cells)).count()
        >= rows.iter().filter(|(_, cells)| filled(cells) > 1).count().max(2) - 1;
    let mut blocks = vec![Block { title: title.into(), ..Block::default() }];
    let mut between: Vec<Cells> = Vec::new();
    let mut lose = |rows: &[Cells]| {
        warnings.extend(rows.iter().take(10).map(|(line, cells)| {
            format!("Line {line} has no number, and is left out: “{}”.", shortened(cells.join(" ").trim(), 40))
        }));
    };
    let header_at = rows.iter().position(|(_, cells)| is_header(cells));
    let mut rows = rows.into_iter().enumerate().peekable();
    while let Some((at, row)) = rows.next() {
        let over_rule = rows.peek().is_some_and(|(_, (_, next))| is_rule(next));
        if is_rule(&row.1) {
            continue;
        }
        let is_row = if has_numbers {
            is_numbered(&row.1)
        } else {
            !is_header(&row.1) && header_at.is_none_or(|header| at > header)
        };
        if over_rule || !is_row || row.1[0].starts_with('#') && filled(&row.1) == 1 {
            between.push(row);
            continue;
        }
        let first = |cells: &[String]| cells.iter().find_map(|cell| Range::whole(cell)).map(|range| range.low);
        let last = blocks.last().and_then(|block| block.rows.last());
        let headed = between.last().is_some_and(|(_, cells)| is_header(cells));
        // A header that is repeated half-way down, as on a second page, starts nothing new.
        let restarts = last.is_some_and(|(_, last)| {
            if has_numbers { first(&row.1).is_some_and(|low| low > 0 && Some(low) <= first(last)) } else { headed }
        });
        if last.is_some() && !between.is_empty() && restarts {
            blocks.push(Block::default());
        }
        let Some(block) = blocks.last_mut() else { break };
        if block.rows.is_empty() {
            block.header =
                between.pop_if(|(_, cells)| filled(cells) > 1 || role(&cells[0]) == Role::Text).unwrap_or_default().1;
            if let Some((_, cells)) = between.first() {
                block.title = cells
                    .iter()
                    .find(|cell| !cell.is_empty())
                    .map_or("", |cell| cell.trim_start_matches('#').trim())
                    .into();
            }
        } else if !headed {
            lose(&between);
        }
        between.clear();
        block.rows.push(row);
    }
    lose(&between);
    let tables = blocks.into_iter().filter(|block| !block.rows.is_empty()).map(|block| block.unfolded().read());
    Ok(tables.collect::<Read<Vec<_>>>()?.into_iter().flatten().collect())
}

impl Block {
    fn width(&self) -> usize {
        self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0)
    }

    fn header(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |(_, cells)| cells.get(column).map_or("", String::as_str))
    }

    /// A long table printed as two halves side by side goes back into one.
    fn unfolded(mut self) -> Self {
        let half = self.header.len() / 2;
        if half > 1 && self.header[..half] == self.header[half..] {
            let right: Vec<Cells> =
                self.rows.iter_mut().map(|(line, cells)| (*line, cells.split_off(half.min(cells.len())))).collect();
            self.rows.extend(right.into_iter().filter(|(_, cells)| filled(cells) > 0));
            self.header.truncate(half);
        }
        self
    }

    fn holds_ranges(&self, column: usize) -> bool {
        let cells: Vec<&str> = self.column(column).filter(|cell| !range::is_dash(cell)).collect();
        3 * cells.iter().filter(|cell| Range::whole(cell).is_some() || range::is_date(cell)).count() > 2 * cells.len()
    }

    /// Mostly rising, as rolls do and challenge ratings or weights do not.
    fn rises(&self, column: usize) -> bool {
        let lows: Vec<u32> =
            self.column(column).filter_map(Range::whole).map(|range| range.low).filter(|&low| low > 0).collect();
        5 * lows.windows(2).filter(|pair| pair[0] >= pair[1]).count() < lows.len().max(1)
    }

    fn read(self) -> Read<Vec<Rough>> {
        let numeric: Vec<usize> = (0..self.width()).filter(|&column| self.holds_ranges(column)).collect();
        let with_role = |wanted| numeric.iter().copied().find(|&column| role(self.header(column)) == wanted);
        let by_terrain: Vec<usize> = numeric
            .iter()
            .copied()
            .filter(|&it| self.rises(it) && role(self.header(it)) == Role::Other && !self.header(it).is_empty())
            .collect();
        let names_terrain = by_terrain.iter().any(|&column| place(self.header(column)).is_some());
        let is_sparse = by_terrain.iter().any(|&column| self.column(column).any(range::is_dash));
        let roll = with_role(Role::Low).or(with_role(Role::Roll));
        if roll.is_none() && (names_terrain || (is_sparse && by_terrain.len() > 1)) {
            let each = by_terrain.iter().map(|&column| {
                let (header, mut rough) = (self.header(column), self.table(Some(column), None, &by_terrain, true)?);
                rough.name = if self.title.is_empty() { header.into() } else { format!("{}: {header}", self.title) };
                rough.place = place(header).unwrap_or_default();
                Ok(rough)
            });
            return each.collect();
        }
        let weight = with_role(Role::Weight);
        let spans = |&column: &usize| self.column(column).filter_map(Range::whole).any(|range| range.spans);
        let roll = roll.or(numeric.iter().copied().find(spans)).or(weight);
        let roll = roll
            .or(numeric.iter().copied().find(|&column| self.rises(column)))
            .or(numeric.first().copied().filter(|_| self.header.is_empty()));
        let high = with_role(Role::High).filter(|_| with_role(Role::Low).is_some());
        let used: Vec<usize> = [roll, high, weight].into_iter().flatten().collect();
        let mut rough = self.table(roll, high, &used, false)?;
        if let Some(column) = roll.filter(|column| !spans(column) && high.is_none()) {
            let mut numbers: Vec<&str> = self.column(column).collect();
            numbers.sort_unstable();
            let repeats = numbers.windows(2).any(|pair| pair[0] == pair[1]);
            let guessed = role(self.header(column)) == Role::Other && !self.rises(column) && repeats;
            rough.warnings.extend(guessed.then(|| "The numbers do not rise, so they are read as weights.".into()));
            if guessed || roll == weight {
                weigh(&mut rough);
            }
        }
        Ok(vec![rough])
    }

    /// One table, rolled on column `roll`. With `sparse`, a row with no number there is not part of it.
    fn table(&self, roll: Option<usize>, high: Option<usize>, used: &[usize], sparse: bool) -> Read<Rough> {
        let dice = roll.and_then(|column| dice_in(self.header(column))).or(dice_in(&self.title));
        let mut rough = Rough { name: markup::plain(&self.title), dice, ..Rough::default() };
        for (line, cells) in &self.rows {
            let cell = |column: Option<usize>| column.map(|column| cells.get(column).map_or("", String::as_str));
            let mut range = cell(roll).and_then(Range::whole);
            match cell(roll).filter(|_| range.is_none()) {
                Some(date) if range::is_date(date) => {
                    return wrong(format!(
                        "Line {line}: a spreadsheet has turned a range into the date “{date}”. Format that column as text and type the ranges again."
                    ));
                }
                Some(cell) if sparse && range::is_dash(cell) => continue,
                Some(cell) => {
                    rough.warnings.push(format!(
                        "Line {line} is left out: “{}” is not a number or a range.",
                        shortened(cell, 30)
                    ));
                    continue;
                }
                None => {}
            }
            if let (Some(range), Some(end)) = (&mut range, cell(high).and_then(Range::whole)) {
                range.high = end.high;
            }
            let (place, event) = self.event(cells, used, &mut rough.warnings);
            rough.rows.push((range, place, event));
        }
        Ok(rough)
    }

    fn event(&self, cells: &[String], used: &[usize], warnings: &mut Vec<String>) -> (Place, Event) {
        let (mut at, mut read, mut found) = (Place::Anywhere, Vec::new(), Event::default());
        for (column, cell) in
            cells.iter().enumerate().filter(|(column, cell)| !range::is_dash(cell) && !used.contains(column))
        {
            let (header, text) = (self.header(column), event(cell).read);
            match role(header) {
                Role::Kind if let Some(kind) = Kind::ALL.into_iter().find(|kind| slug(kind.name()) == slug(cell)) => {
                    found.kind = Some(kind)
                }
                Role::Terrain if let Some(place) = place(cell) => at = place,
                Role::Terrain => {
                    let warning = format!(
                        "The terrain “{}” is not a standard one, so its rows apply anywhere.",
                        shortened(cell, 30)
                    );
                    warnings.extend((warnings.len() < 10 && !warnings.contains(&warning)).then_some(warning));
                }
                Role::Title if text.len() <= campaign::limits::NAME => found.title = text,
                Role::Gm => found.gm = [found.gm.as_str(), &text].join(" ").trim().into(),
                _ if Range::whole(cell).is_some() && !header.is_empty() && role(header) != Role::Text => {
                    read.push(format!("{header} {text}"))
                }
                _ => read.push(text),
            }
        }
        (at, Event { read: read.join(" — "), ..found })
    }
}

/// Turns weights into ranges, one after another. A weight of 0 takes its row out.
fn weigh(rough: &mut Rough) {
    let mut total = 0;
    rough.dice = None;
    rough.rows.retain_mut(|(range, ..)| {
        let weight = range.map_or(1, |range| range.low);
        *range = Some(Range::exact(total + 1, total + weight));
        total += weight;
        weight > 0
    });
}
