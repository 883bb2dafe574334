//! What a players' view had no room for.

use super::PlayerView;
use crate::words;
use serde::{Deserialize, Serialize};

/// The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Omitted {
    /// The last day of the latest passage that is missing.
    pub story_until: Option<u32>,
    /// The earliest passage that is there has lost its end.
    pub end_of_passage: bool,
    pub hexes: usize,
    pub own_cards: bool,
    /// Names are shortened, or lesser parts of the cards and the GM's reveals are dropped.
    pub details: bool,
}

impl PlayerView {
    /// "the story before day 16 and the map's 40 farthest hexes". `None` if it is whole.
    pub fn left_out(&self) -> Option<String> {
        let Omitted { story_until, end_of_passage, hexes, own_cards, details } = self.omitted;
        let story = story_until.map(|until| match self.story.first().map(|passage| passage.setting.days.0) {
            None => "the story".into(),
            Some(first) if first > until => format!("the story before day {first}"),
            Some(first) => format!("the story’s start (up to part of day {first})"),
        });
        let map = match hexes {
            0 => None,
            _ if self.patch.hexes.is_empty() => Some("the map".into()),
            _ => Some(format!("the map’s {}", words::count(hexes, "farthest hex", "farthest hexes"))),
        };
        let parts = [
            story,
            end_of_passage.then(|| "the end of one long passage".into()),
            map,
            own_cards.then(|| "each player’s jobs and rolls".into()),
            details.then(|| "long names and some details".into()),
        ];
        Some(words::list(&parts.into_iter().flatten().collect::<Vec<_>>())).filter(|list| !list.is_empty())
    }
}
