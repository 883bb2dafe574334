//! A table of events, and rolling or dealing one of its rows.

use super::{Event, Formula, How, Mix, Place, Scope, Spot};
use crate::limits::{self, Checked};
use crate::{RowId, Settings, TableId};
use rules::Dice;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// After so many rolls that gave only rows which cannot be used, one that can is dealt.
const MOST_ROLLS: usize = 500;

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
    /// By its dice and with repeats. Otherwise it is dealt, with none until every row has been seen.
    #[serde(default)]
    pub is_rolled: bool,
    #[serde(default)]
    pub scope: Scope,
    /// It comes up by itself. Any table can be called, or rolled by hand.
    pub in_use: bool,
    /// Its rows' text is not read aloud, but joins the GM's note when one is drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_gm: bool,
    pub rows: Vec<Row>,
}

impl Row {
    /// Whether it is for this ground, and of a kind that the mix has.
    pub fn can_come_up(&self, spot: &Spot, mix: Mix, settings: &Settings) -> bool {
        self.place.holds(spot, settings) && self.event.kind.is_none_or(|kind| mix.weight(kind) > 0)
    }
}

impl EventTable {
    /// A dealt one, with a row for each face.
    pub fn of(name: &str, place: Place, events: Vec<Event>) -> Self {
        let dice = Formula::die(events.len());
        let rows = (1..).zip(events).map(|(face, event)| Row { low: face, high: face, event, ..Row::default() });
        Self {
            id: TableId::default(),
            name: name.into(),
            dice,
            is_rolled: false,
            scope: place.into(),
            in_use: true,
            for_gm: false,
            rows: rows.collect(),
        }
    }

    pub fn rows_for(&self, total: u32) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(move |row| (row.low..=row.high).contains(&total))
    }

    /// Rolls or deals one of the rows that are open. `None` if none is. A roll may fall in a gap, and have no row.
    pub(super) fn turn_to(
        &self,
        is_open: &dyn Fn(&Row) -> bool,
        seen: &[RowId],
        dice: &mut Dice,
    ) -> Option<(Option<&Row>, How)> {
        self.rows.iter().find(|row| is_open(row))?;
        let rolls = if self.is_rolled { MOST_ROLLS } else { 0 };
        for _ in 0..rolls {
            let total = self.dice.roll(dice);
            let open: Vec<&Row> = self.rows_for(total).filter(|row| is_open(row)).collect();
            if !open.is_empty() || self.rows_for(total).next().is_none() {
                return Some((open.get(dice.below(open.len() as u32) as usize).copied(), How::Rolled(total)));
            }
        }
        let seen: HashSet<RowId> = seen.iter().copied().collect();
        let unseen = self.deal(&|row| is_open(row) && !seen.contains(&row.id), dice);
        Some((unseen.or_else(|| self.deal(is_open, dice)), How::Dealt))
    }

    /// The same, among the open rows that are `preferred` if there are any.
    pub(super) fn turn_to_preferring(
        &self,
        preferred: &dyn Fn(&Row) -> bool,
        is_open: &dyn Fn(&Row) -> bool,
        seen: &[RowId],
        dice: &mut Dice,
    ) -> Option<(Option<&Row>, How)> {
        self.turn_to(&|row| is_open(row) && preferred(row), seen, dice).or_else(|| self.turn_to(is_open, seen, dice))
    }

    /// A row with a wider range tends to come sooner.
    pub(super) fn deal(&self, is_open: &dyn Fn(&Row) -> bool, dice: &mut Dice) -> Option<&Row> {
        let weight = |(row, chance): (&Row, f64)| u32::from(is_open(row)) * (1 + (chance * 1e6) as u32);
        Some(&self.rows[dice.weighted(&self.rows.iter().zip(self.chances()).map(weight).collect::<Vec<_>>())?])
    }

    /// The chance of each row. One that the dice cannot reach still gets a little, since its author meant it.
    fn chances(&self) -> Vec<f64> {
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
