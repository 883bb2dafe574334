//! Finding a table among the GM's and the built-in ones, and taking a result from it by hand.

use super::follow::Follower;
use super::instructions::TableNames;
use super::{Count, Drawn, EventTable, How, Lookup, Row, Spot};
use crate::limits::{self, Checked, Refusal};
use crate::{Library, RowId, State, TableId, are_namesakes};
use rules::Dice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKey {
    Own(TableId),
    /// By its place in the [`Library`].
    BuiltIn(usize),
}

/// How the GM asks a table for a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    /// It is rolled or dealt, as it says.
    ByTheApp,
    /// Real dice.
    Total(u32),
    Row(RowId),
}

/// The last result that the GM took from a table outside any scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LooseRoll {
    /// How many there have been, which keys the next one's dice.
    pub number: u32,
    pub drawn: Drawn,
    pub counts: Vec<Count>,
}

impl State {
    /// The GM's own first.
    pub fn all_tables<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = (TableKey, &'a EventTable)> + Clone {
        let own = self.tables.iter().map(|table| (TableKey::Own(table.id), &**table));
        own.chain(library.tables().iter().enumerate().map(|(place, table)| (TableKey::BuiltIn(place), table)))
    }

    pub fn table_at<'a>(&'a self, key: TableKey, library: &'a Library) -> Option<&'a EventTable> {
        match key {
            TableKey::Own(id) => self.table(id).map(|table| &**table),
            TableKey::BuiltIn(place) => library.tables().get(place),
        }
    }

    pub fn table_names(&self, library: &Library) -> TableNames {
        TableNames::new(self.all_tables(library).map(|(_, table)| table.name.as_str()))
    }

    pub fn table_called<'a>(&'a self, name: &str, library: &'a Library, names: &TableNames) -> Option<&'a EventTable> {
        let named = |name| self.all_tables(library).map(|(_, table)| table).find(|it| are_namesakes(&it.name, name));
        named(name).or_else(|| named(names.meant_by(name)?))
    }

    /// The table that a result came from, while it has its name.
    pub(crate) fn table_of(&self, lookup: &Lookup, library: &Library) -> Option<TableKey> {
        let mut namesakes = self.all_tables(library).filter(|(_, table)| table.name == lookup.table);
        let with_the_row = namesakes.clone().find(|(_, table)| table.rows.iter().any(|row| Some(row.id) == lookup.row));
        with_the_row.or_else(|| namesakes.next()).map(|(key, _)| key)
    }

    /// The table of the last loose roll, or else the first.
    pub fn table_rolled_last(&self, library: &Library) -> TableKey {
        let last =
            self.loose_roll().and_then(|roll| self.table_of(roll.drawn.source.as_ref()?.lookups.first()?, library));
        last.or(self.tables.first().map(|table| TableKey::Own(table.id))).unwrap_or(TableKey::BuiltIn(0))
    }

    pub fn loose_roll(&self) -> Option<&LooseRoll> {
        self.seen.loose_roll.as_ref()
    }

    /// Rows for other ground are passed over where the table has any for this.
    pub(crate) fn take_from(
        &self,
        (key, throw): (TableKey, Throw),
        library: &Library,
        spot: Option<Spot>,
        dice: &mut Dice,
    ) -> Checked<Drawn> {
        let table = self.table_at(key, library).ok_or(Refusal::Gone)?;
        let is_here = |row: &Row| spot.is_none_or(|spot| row.place.holds(&spot, &self.settings));
        let (row, how) = match throw {
            Throw::ByTheApp => {
                let turned = table.turn_to_preferring(&is_here, &|_| true, &self.seen.rows, dice);
                turned.ok_or(Refusal::Because("That table has no rows."))?
            }
            Throw::Total(total) => {
                let is_possible = table.dice.totals().iter().any(|&(possible, _)| possible == total);
                let row = table.rows_for(total).find(|row| is_here(row)).or_else(|| table.rows_for(total).next());
                limits::ensure(is_possible || row.is_some(), "That table’s dice cannot give that total.")?;
                (row, How::Rolled(total))
            }
            Throw::Row(id) => (Some(table.rows.iter().find(|row| row.id == id).ok_or(Refusal::Gone)?), How::Picked),
        };
        Ok(Follower::run(self, library, spot, dice, (table, row, how)))
    }
}
