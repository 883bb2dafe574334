//! What a table's column can hold, and what its heading says of that.

use super::dates::{is_date, may_be_date};
use super::range::{Range, dice_in, is_dash};
use crate::grid::Sheet;
use crate::json::slug;
use crate::reading::{self, FileKind};
use campaign::events::Kind;
use present::Named;

const LONGEST_HEADING: usize = 24;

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

/// Words that keep a column from the players, wherever they stand in its heading.
const SECRET_WORDS: &str = "gm gms dm dms referee keeper secret secrets spoiler spoilers private gamemaster \
                            dungeonmaster gmonly dmonly gmnote gmnotes dmnote dmnotes not never don dont";
const BESIDE_SECRET_WORDS: &str = "s for the only eyes note notes info text description";
const HEADINGS: [(Role, &str); 9] = [
    (Role::Roll, "roll rolls range die dice dieroll diceroll from low min start"),
    (Role::High, "to high max end"),
    (Role::Weight, "weight weights weighting chance frequency odds probability likelihood percent percentage"),
    (Role::Kind, "kind type category"),
    (Role::Terrain, "terrain biome environment"),
    (Role::Title, "title"),
    (Role::Text, "text event events result results encounter encounters description effect outcome entry"),
    (Role::Read, "players player forplayers fortheplayers playertext playerdescription playersknow playerssee"),
    (Role::Gm, "note notes hook hidden gamemasternotes dungeonmasternotes"),
];

pub(super) fn is_secret(heading: &str) -> bool {
    let heading = heading.to_lowercase().replace(" master", "master");
    heading.split(|it: char| !it.is_alphabetic()).any(|word| SECRET_WORDS.split(' ').any(|secret| secret == word))
}

/// What a heading says by itself.
pub(super) fn headed(heading: &str) -> Option<Role> {
    let heading = &heading[..heading.floor_char_boundary(campaign::limits::NAME)];
    let word = slug(heading.split('(').next().unwrap_or_default());
    let known = HEADINGS.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|it| it.0);
    match known {
        _ if is_secret(heading) && !["gmreadaloud", "dmreadaloud"].contains(&word.as_str()) => Some(Role::Gm),
        _ if ["readaloud", "boxedtext", "readout"].iter().any(|words| slug(heading).contains(words)) => {
            Some(Role::Read)
        }
        None if heading.trim() == "%" => Some(Role::Weight),
        None if heading.len() < LONGEST_HEADING && dice_in(heading).next().is_some() => Some(Role::Roll),
        known => known,
    }
}

/// Unlike "Secret door" or "1d4 wolves", which as cells are more likely a row's.
pub(super) fn is_plainly_a_heading(cell: &str) -> bool {
    let is_heading_word =
        |word: &str| is_secret(word) || BESIDE_SECRET_WORDS.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    match headed(cell) {
        Some(Role::Gm) if is_secret(cell) => {
            cell.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).all(is_heading_word)
        }
        Some(Role::Roll) => !cell.starts_with(|it: char| it.is_ascii_digit()) || !cell.contains(' '),
        role => role.is_some() && cell.len() < LONGEST_HEADING,
    }
}

pub(crate) fn names_rolls(heading: &str) -> bool {
    matches!(headed(heading), Some(Role::Roll | Role::Weight))
}

pub(crate) fn names_text(heading: &str) -> bool {
    matches!(headed(heading), Some(Role::Text | Role::Read))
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
