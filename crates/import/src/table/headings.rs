//! What the words of a column's heading say that it holds.

use super::range::dice_in;
use super::roles::Role;
use crate::json::slug;
use crate::word_lists::{is_among_or_plural, meaning};

const LONGEST_PLAIN_HEADING: usize = 24;
const HEADINGS: [(Role, &str); 9] = [
    (Role::Roll, "roll rolls range die dice dieroll diceroll from low min start"),
    (Role::High, "to high max end"),
    (Role::Weight, "weight weights weighting chance frequency odds probability likelihood percent percentage"),
    (Role::Kind, "kind type category"),
    (Role::Terrain, "terrain biome environment"),
    (Role::Title, "title"),
    (Role::Text, "text event events result results encounter encounters description effect outcome entry"),
    (Role::Read, "players player"),
    (Role::Gm, "note notes hook"),
];
/// Over a list of one column these are a header too, though they say nothing of its role.
const SUBJECTS: &str = "monster creature name item rumour rumor weather hazard discovery discoverie npc";

const THE_GM: &str = "gm dm referee keeper gamemaster dungeonmaster gmonly dmonly gmnote dmnote";
const HIDDEN: &str = "secret spoiler private hidden";
const BESIDE_THOSE: &str = "s for the only eye note info text description from player";
const NEGATIONS: &str = "not never don dont";
const TELLING: &str = "aloud boxed boxedtext readaloud readout";
const BESIDE_PLAYERS: &str = "see hear know tell show facing text description info for notice";

/// A heading's words, in lower case.
struct Words(Vec<String>);

impl Words {
    fn of(heading: &str) -> Self {
        let heading = heading.to_lowercase().replace(" master", "master").replace('.', "");
        Self(heading.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).map(Into::into).collect())
    }

    fn has(&self, any: &str) -> bool {
        self.0.iter().any(|word| is_among_or_plural(any, word))
    }

    /// "GM only", "DM's notes", "Secrets": nothing but that.
    fn are_only_secret(&self) -> bool {
        let is_of_secrets =
            |word: &String| [THE_GM, HIDDEN, BESIDE_THOSE].iter().any(|words| is_among_or_plural(words, word));
        (self.has(THE_GM) || self.has(HIDDEN)) && self.0.iter().all(is_of_secrets)
    }

    fn hide_it(&self) -> bool {
        self.has(HIDDEN) || (self.has(NEGATIONS) && (self.has(TELLING) || self.has("player read tell share show")))
    }

    fn tell_it(&self) -> bool {
        self.has(TELLING) || (self.has("player") && self.has(BESIDE_PLAYERS))
    }
}

pub(super) fn is_only_secret(heading: &str) -> bool {
    Words::of(heading).are_only_secret()
}

pub(super) fn headed(heading: &str) -> Option<Role> {
    let heading = &heading[..heading.floor_char_boundary(campaign::limits::NAME)];
    let (main, aside) = heading.split_once('(').unwrap_or((heading, ""));
    let word = slug(main);
    let words = Words::of(heading);
    match meaning(&HEADINGS, &word) {
        _ if words.hide_it() => Some(Role::Gm),
        _ if words.tell_it() => Some(Role::Read),
        // "Description (DM)" is the GM's, and "Encounter (DM's choice)" is not.
        Some(_) if is_only_secret(aside) => Some(Role::Gm),
        None if words.has(THE_GM) => Some(Role::Gm),
        None if heading.trim() == "%" => Some(Role::Weight),
        None if heading.len() < LONGEST_PLAIN_HEADING && dice_in(heading).next().is_some() => Some(Role::Roll),
        known => known,
    }
}

/// Unlike "Secret door" or "1d4 wolves", which as cells are more likely a row's.
pub(super) fn is_plainly_a_heading(cell: &str) -> bool {
    match headed(cell) {
        Some(Role::Gm) => is_only_secret(cell) || !cell.contains(' '),
        Some(Role::Roll) => !cell.starts_with(|it: char| it.is_ascii_digit()) || !cell.contains(' '),
        role => role.is_some() && cell.len() < LONGEST_PLAIN_HEADING,
    }
}

pub(crate) fn names_rolls(heading: &str) -> bool {
    matches!(headed(heading), Some(Role::Roll | Role::Weight))
}

pub(crate) fn names_text(heading: &str) -> bool {
    matches!(headed(heading), Some(Role::Text | Role::Read))
}

pub(super) fn heads_one_column(line: &str) -> bool {
    let word = slug(line);
    line.len() < LONGEST_PLAIN_HEADING
        && (word == "readaloud" || is_among_or_plural(SUBJECTS, &word) || names_text(&word))
}
