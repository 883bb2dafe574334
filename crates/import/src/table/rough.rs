//! A table as it was found, and how its numbers are settled.

use super::range::{self, Range, dice_in};
use super::{TableDraft, weights};
use crate::Read;
use campaign::TableId;
use campaign::events::{EventTable, Formula, Row, Scope};
use present::words::integer;

const MOST_WARNINGS: usize = 10;

#[derive(Default)]
pub(super) struct Rough {
    pub name: String,
    /// That of its column of text.
    pub heading: String,
    /// What other tables in its file may call it by.
    pub id: String,
    pub dice: Option<Formula>,
    pub scope: Option<Scope>,
    /// Waymark wrote it so. Any other is rolled.
    pub is_dealt: bool,
    /// It is there for other tables to call, and does not come up by itself.
    pub is_only_called: bool,
    pub rows: Vec<RoughRow>,
    /// It has a column to read aloud.
    pub is_heard: bool,
    /// Waymark wrote it, so nothing about it is guessed.
    pub is_exact: bool,
    /// Numbers, bullets or a header mark it as a table.
    pub is_clear: bool,
    pub warnings: Vec<String>,
}

pub(super) struct RoughRow {
    /// With none, the row takes the next number.
    pub range: Option<Range>,
    pub row: Row,
}

impl Rough {
    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn take_dice_from(&mut self, heading: &str) {
        match dice_in(heading).collect::<Vec<_>>()[..] {
            [one, other] if heading.contains('+') => match one.plus(other) {
                Some(both) => self.dice = Some(both),
                None => self.warn(format!("Waymark cannot roll {one} + {other}, so other dice span the rows.")),
            },
            [first, ..] => self.dice = Some(first),
            [] => {}
        }
    }

    /// A file's name may hold dice that are not its table's, so they count only where the rows fit them.
    pub fn take_dice_that_fit(&mut self, file_name: &str) {
        let fits = |dice: &Formula| {
            let totals = dice.totals();
            let ranges = self.settled(Some(*dice));
            let ends = (ranges.iter().map(|it| it.0).min(), ranges.iter().map(|it| it.1).max());
            ends == (totals.first().map(|it| it.0 as i32), totals.last().map(|it| it.0 as i32))
        };
        if let Some(dice) = dice_in(file_name).find(fits).filter(|_| self.dice.is_none()) {
            self.dice = Some(dice);
        }
    }

    /// One weight for each row.
    pub fn weigh(&mut self, weights: &[f64]) {
        let (ranges, is_rounded) = weights::ranges(weights);
        self.dice = ranges.last().map(|last| Formula::die(last.high as usize));
        self.rows.iter_mut().zip(ranges).for_each(|(row, range)| row.range = Some(range));
        if is_rounded {
            self.warn("The weights are rounded a little, to fit on one die.".into());
        }
    }

    fn settled(&self, dice: Option<Formula>) -> Vec<(i32, i32)> {
        range::settle(&self.rows.iter().map(|row| row.range).collect::<Vec<_>>(), dice)
    }

    pub fn finish(mut self) -> Read<TableDraft> {
        if !self.is_clear && self.dice.is_none() {
            self.warn(
                "Nothing marks this text as a table, so each line is read as a row. Check that it is one.".into(),
            );
        }
        if self.dice.is_none() && matches!(self.rows.len(), 66 | 88) && self.rows.iter().all(|it| it.range.is_none()) {
            self.weigh(&vec![1.0; self.rows.len()]);
        }
        let rows = self.numbered_rows();
        let least = rows.iter().map(|row| row.low).min().unwrap_or(1);
        let most = rows.iter().map(|row| row.high).max().unwrap_or(1);
        let dice = match self.dice {
            Some(Formula { count: 1, sides, plus_die: None })
                if !self.is_exact && u32::from(sides) == most + 1 && !range::is_usual_die(most + 1) =>
            {
                self.warn(format!("The file rolls d{sides}, one too high for its rows, so d{most} is used."));
                Formula::die(most as usize)
            }
            dice => dice.unwrap_or_else(|| range::spanning(least, most)),
        };
        let table = EventTable {
            id: TableId::default(),
            name: self.name,
            dice,
            is_rolled: !self.is_dealt,
            scope: self.scope.unwrap_or_default(),
            in_use: !self.is_only_called,
            for_gm: !self.is_heard,
            rows,
        };
        table.check()?;
        self.warnings.extend(present::tables::faults(&table));
        Ok(TableDraft { table, warnings: self.warnings })
    }

    fn numbered_rows(&mut self) -> Vec<Row> {
        let ranges = self.settled(self.dice);
        if let Some((low, high)) = ranges.iter().find(|(low, high)| low > high) {
            self.warn(format!("The range {low}–{high} runs backwards, and is read as {high}–{low}."));
        }
        let lowest = ranges.iter().map(|&(low, high)| low.min(high)).min().unwrap_or(0);
        let shift = if lowest < 0 { 1 - lowest } else { 0 };
        if shift > 0 {
            self.dice = None;
            self.warn(format!(
                "Its rolls start at {}, which no die shows, so each is {shift} higher here.",
                integer(lowest)
            ));
        }
        let numbered = |(RoughRow { row, .. }, (low, high)): (RoughRow, (i32, i32))| Row {
            low: (low.min(high) + shift) as u32,
            high: (low.max(high) + shift) as u32,
            ..row
        };
        self.rows.drain(..).zip(ranges).map(numbered).collect()
    }
}
