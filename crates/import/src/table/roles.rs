//! What a table's column can hold.

use super::dates::{is_date, may_be_date};
use super::headings::headed;
use super::range::{Range, is_dash};
use crate::grid::Sheet;
use crate::json::slug;
use crate::reading::{self, FileKind};
use campaign::events::Kind;
use present::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Roll,
    /// The end of a range that the Roll column starts.
    High,
    Weight,
    Title,
    /// For the GM, unless they say that players hear this table.
    Text,
    Read,
    Gm,
    Terrain,
    Kind,
    /// A table of its own: its ranges with the other columns' text, or its text with their roll.
    Separate,
    Ground,
    Foes,
    Calls,
    Ignore,
}

impl reading::Role for Role {
    const KIND: FileKind = FileKind::Tables;
    const NAMED: &[(Self, &str)] = &[
        (Self::Roll, "Roll"),
        (Self::High, "End of the roll"),
        (Self::Weight, "Weight"),
        (Self::Title, "Title"),
        (Self::Text, "Text"),
        (Self::Read, "Read aloud"),
        (Self::Gm, "GM only"),
        (Self::Terrain, "Terrain"),
        (Self::Kind, "Kind of event"),
        (Self::Separate, "A table of its own"),
        (Self::Ground, "Ground for a fight"),
        (Self::Foes, "Foes by level"),
        (Self::Calls, "Tables to roll on"),
        (Self::Ignore, "Ignore"),
    ];
}

pub(super) fn kind_named(cell: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| slug(kind.name()) == slug(cell))
}

pub(super) fn holds_ranges(sheet: &Sheet, column: usize) -> bool {
    let says_roll = headed(sheet.heading(column)) == Some(Role::Roll);
    let is_roll = |cell: &&str| {
        Range::whole(cell).is_some() || if says_roll { may_be_date(cell) } else { column == 0 && is_date(cell) }
    };
    let cells = || sheet.filled(column).filter(|cell| !is_dash(cell));
    // A heading that says so outweighs a few cells that do not.
    (if says_roll { 5 } else { 3 }) * cells().filter(is_roll).count() > 2 * cells().count()
}

/// The columns of each of several tables that stand side by side.
pub(super) fn sides(sheet: &Sheet, rolls: &[usize]) -> Vec<std::ops::Range<usize>> {
    let has_text_first = (0..rolls[0]).any(|column| sheet.is_worded(column));
    let edges: Vec<usize> = match has_text_first {
        true => rolls[..rolls.len() - 1].iter().map(|roll| roll + 1).collect(),
        false => rolls[1..].to_vec(),
    };
    [&[0][..], &edges, &[sheet.width()]].concat().windows(2).map(|pair| pair[0]..pair[1]).collect()
}
