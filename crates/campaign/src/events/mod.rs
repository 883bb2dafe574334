//! What happens on the road: events, the GM's tables and plans of them, and drawing one.

mod draw;
mod planned;
mod table;

pub(crate) use draw::Deck;
pub use draw::{Drawn, Source};
pub(crate) use planned::repin;
pub use planned::{Pin, Planned};
pub use table::{EventTable, Formula, Row};

use crate::limits::{self, Checked};
use rules::TerrainId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Discovery,
    Encounter,
    Roleplay,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Discovery, Self::Encounter, Self::Roleplay];
}

/// Where a table or a row applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Anywhere,
    Road,
    Terrain(TerrainId),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub kind: Option<Kind>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// To read aloud. Players receive no other part, unless the GM reveals their notes.
    pub read: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub gm: String,
    /// How the ground shapes a fight.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ground: String,
    /// Creatures for levels 1–4, 5–10, 11–16 and 17–20.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub foes: Vec<String>,
}

impl Event {
    /// Its title, or else its text.
    pub fn heading(&self) -> &str {
        [&self.title, &self.read].into_iter().find(|text| !text.is_empty()).unwrap_or(&self.gm)
    }

    pub fn foes_for(&self, level: u8) -> Option<&str> {
        self.foes.get([5, 11, 17].iter().filter(|&&tier| level >= tier).count()).map(String::as_str)
    }

    /// It may have nothing to read aloud.
    pub fn check(&self) -> Checked {
        let is_blank = [&self.title, &self.read, &self.gm].iter().all(|text| text.trim().is_empty());
        limits::ensure(!is_blank, "An event needs some text.")?;
        limits::optional_name(&self.title)?;
        [&self.read, &self.gm, &self.ground].into_iter().chain(&self.foes).try_for_each(|text| limits::text(text))
    }
}
