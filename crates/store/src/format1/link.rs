//! Format 1's player link, whose story had days and no places.

use campaign::map::{Cell, Hex};
use present::Named;
use present::card::{Badge, Card};
use present::chronicle::{Passage, Setting, Voice};
use present::players::{Omitted, Patch, PlayerView, Stand};
use rules::{Edition, TerrainId, Weather};
use serde::Deserialize;

#[derive(Deserialize)]
struct OldPassage {
    days: (u32, u32),
    /// An event or a note.
    apart: bool,
    text: String,
}

/// Postcard goes by the order of the fields.
#[derive(Deserialize)]
struct OldView {
    title: String,
    stand: Stand,
    day: u32,
    place: String,
    weather: Option<Weather>,
    edition: Edition,
    quarters: u8,
    travelled: Vec<TerrainId>,
    ahead: Vec<TerrainId>,
    cards: Vec<Card>,
    badges: Vec<Badge>,
    facts: Vec<String>,
    story: Vec<OldPassage>,
    party: Option<Hex>,
    hexes: Vec<(Hex, Cell, String)>,
}

pub(crate) fn player_view(bytes: &[u8]) -> Option<PlayerView> {
    let old: OldView = postcard::from_bytes(bytes).ok()?;
    let passage = |OldPassage { days, apart, text }| Passage {
        setting: Setting { days, dates: String::new(), place: String::new(), weather: String::new() },
        voice: if apart { Voice::ReadAloud } else { Voice::Story },
        text,
    };
    Some(PlayerView {
        is_exploring: false,
        title: old.title,
        stand: old.stand,
        day: old.day,
        ended: String::new(),
        date: String::new(),
        moon: String::new(),
        place: old.place,
        weather: old.weather,
        weather_name: old.weather.map_or("", Named::name).into(),
        edition: old.edition,
        quarters: old.quarters,
        travelled: old.travelled,
        ahead: old.ahead,
        cards: old.cards,
        badges: old.badges,
        facts: old.facts,
        story: old.story.into_iter().map(passage).collect(),
        patch: Patch { party: old.party, hexes: old.hexes, ..Patch::default() },
        duties: Vec::new(),
        recovery: None,
        omitted: Omitted::default(),
    })
}
