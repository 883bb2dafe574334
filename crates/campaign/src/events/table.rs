//! A table of events, and the dice that it is rolled with.

use super::{Event, Place};
use crate::limits::{self, Checked};
use crate::{RowId, TableId};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formula {
    pub count: u8,
    pub sides: u16,
}

impl Formula {
    pub fn die(sides: usize) -> Self {
        Self { count: 1, sides: sides.clamp(1, 10_000) as u16 }
    }

    /// Reads `d20`, `2d8` or `d%`.
    pub fn parse(text: &str) -> Option<Self> {
        let (count, sides) = text.trim().split_once(['d', 'D'])?;
        let count = if count.is_empty() { 1 } else { count.parse().ok()? };
        let sides = if sides == "%" || sides == "00" { 100 } else { sides.parse().ok()? };
        Some(Self { count, sides }).filter(Self::is_sound)
    }

    fn is_sound(&self) -> bool {
        matches!((self.count, self.sides), (1, 1..=10_000) | (2..=10, 1..=100))
    }

    /// Each total that can come up, with its chance. A d66 or d88 is two dice read as digits.
    pub fn totals(self) -> Vec<(u32, f64)> {
        let sides = u32::from(self.sides);
        if self.count == 1 && matches!(sides, 66 | 88) {
            let digit = sides % 10;
            let total = |face: u32| (11 + face / digit * 10 + face % digit, 1.0 / f64::from(digit * digit));
            return (0..digit * digit).map(total).collect();
        }
        let mut chances = vec![1.0];
        for _ in 0..self.count {
            let mut next = vec![0.0; chances.len() + sides as usize - 1];
            for (total, chance) in chances.iter().enumerate() {
                next[total..][..sides as usize].iter_mut().for_each(|sum| *sum += chance / f64::from(sides));
            }
            chances = next;
        }
        (self.count.into()..).zip(chances).collect()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.count > 1 {
            write!(out, "{}", self.count)?;
        }
        write!(out, "d{}", self.sides)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// A copy of a built-in row keeps its id, so that the two count as one event.
    pub id: RowId,
    pub low: u32,
    pub high: u32,
    pub place: Place,
    pub event: Event,
    /// The names of the tables that it rolls on, which the campaign may lack.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventTable {
    pub id: TableId,
    pub name: String,
    pub dice: Formula,
    pub place: Place,
    /// Drawn from at random. Any table can be picked from by hand.
    pub in_use: bool,
    /// Its rows' text is not read aloud, but joins the GM's note when one is drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_gm: bool,
    pub rows: Vec<Row>,
}

impl EventTable {
    /// One row for each face.
    pub fn of(name: &str, place: Place, events: Vec<Event>) -> Self {
        let dice = Formula::die(events.len());
        let rows = (1..).zip(events).map(|(face, event)| Row { low: face, high: face, event, ..Row::default() });
        Self {
            id: TableId::default(),
            name: name.into(),
            dice,
            place,
            in_use: true,
            for_gm: false,
            rows: rows.collect(),
        }
    }

    /// The chance of each row. One that the dice cannot reach still gets a little, since its author meant it.
    pub(crate) fn chances(&self) -> Vec<f64> {
        let totals = self.dice.totals();
        let chance = |row: &Row| {
            let from = totals.partition_point(|&(total, _)| total < row.low);
            let reached = totals[from..].iter().take_while(|&&(total, _)| total <= row.high);
            reached.map(|(_, chance)| chance).sum::<f64>().max(0.01 / totals.len() as f64)
        };
        self.rows.iter().map(chance).collect()
    }

    pub fn check(&self) -> Checked {
        limits::name(&self.name)?;
        limits::ensure(self.dice.is_sound(), "Dice run from d1 to d10000, or up to 10d100.")?;
        limits::at_most(self.rows.len(), limits::TABLE_ROWS, "rows in a table")?;
        self.rows.iter().try_for_each(|row| {
            limits::ensure(row.low <= row.high, "A range must run from low to high.")?;
            limits::at_most(row.calls.len(), limits::CALLS, "tables called by one row")?;
            row.calls.iter().try_for_each(|name| limits::name(name))?;
            row.event.check()
        })
    }
}
