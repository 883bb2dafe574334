//! The GM's notes. They belong to the campaign, so that one on a sealed page can still be changed.

use crate::NoteId;
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    /// An entry of some page marks its place.
    Marked,
    /// It was written between journeys, and opens the next.
    NextJourney,
    /// It was added to a finished journey, after the entries of this page.
    EndOfPage(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub id: NoteId,
    pub text: String,
    /// It is part of the players' story.
    pub is_public: bool,
    pub anchor: Anchor,
}

impl Note {
    pub(crate) fn check_text(text: &str) -> Checked {
        limits::ensure(!text.trim().is_empty(), "A note cannot be empty.")?;
        limits::text(text)
    }
}
