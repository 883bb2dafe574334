//! An event that came from a table, and how it came.

use super::{Event, Formula};
use crate::RowId;
use serde::{Deserialize, Serialize};

/// An event that was not planned. It is stored whole, so that it stays the same whatever becomes of its tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    /// With the results of its calls in it, and its dice still as formulas.
    pub event: Event,
    /// `None` if the GM wrote it on the spot. A rewrite keeps it.
    pub source: Option<Source>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    /// The table that was turned to, and then each call in its order.
    pub lookups: Vec<Lookup>,
    pub snags: Vec<Snag>,
}

/// One result from one table, as that was then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lookup {
    pub table: String,
    pub dice: Formula,
    pub how: How,
    /// `None` for a total that the table has no row for.
    pub row: Option<RowId>,
    /// The row stays out until the rest of its deck has been seen.
    pub is_card: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    Rolled(u32),
    Dealt,
    Picked,
}

/// Why a call was not followed. The rest of the result stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Snag {
    Missing(String),
    NoRows(String),
    /// The tables that lead round it, with the first again at the end.
    Loop(Vec<String>),
    TooDeep,
    TooManyDraws,
    TooLong,
}

impl Source {
    pub fn first_card(&self) -> Option<RowId> {
        self.lookups.first().filter(|lookup| lookup.is_card)?.row
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = RowId> + '_ {
        self.lookups.iter().filter(|lookup| lookup.is_card).filter_map(|lookup| lookup.row)
    }
}
