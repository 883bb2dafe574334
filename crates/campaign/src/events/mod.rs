//! What happens on the road: events, the GM's tables and plans of them, and drawing one.

mod calls;
mod counts;
mod draw;
mod drawn;
mod follow;
mod formula;
mod instructions;
mod lookup;
mod mix;
mod planned;
mod schedule;
mod scope;
mod sum;
mod table;
pub mod words;

pub use calls::RowCalls;
pub use counts::{Count, Purpose, WrittenDice, dice_in};
pub(crate) use draw::{Deck, Occasion, reshuffle};
pub use drawn::{Drawn, How, Lookup, Snag, Source};
pub use formula::Formula;
pub use instructions::{TableNames, Target};
pub use lookup::{LooseRoll, TableKey, Throw};
pub use mix::Mix;
pub(crate) use planned::repin;
pub use planned::{Pin, Planned};
pub use schedule::Schedule;
pub use scope::{Light, Place, Scope, Spot};
pub use sum::Sum;
pub use table::{EventTable, Row};

use crate::limits::{self, Checked};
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

/// One of an event's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Title,
    Read,
    Gm,
    Ground,
    /// By its band of levels.
    Foes(usize),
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
    /// For a thread, what happened when it was last played.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub last_time: String,
}

impl Event {
    /// Its title, or else its text.
    pub fn heading(&self) -> &str {
        [&self.title, &self.read].into_iter().find(|text| !text.is_empty()).unwrap_or(&self.gm)
    }

    /// Which of its lists of foes is for a party of this level.
    pub fn band_of(level: u8) -> usize {
        [5, 11, 17].iter().filter(|&&first| level >= first).count()
    }

    /// A list that was the same for every level stays so, and an event that had none gets one for all.
    pub fn set_foes(&mut self, band: usize, foes: &str) {
        if self.has_foes_by_level() && band < self.foes.len() {
            self.foes[band] = foes.into();
        } else {
            self.foes = vec![foes.into(); if foes.is_empty() { 0 } else { Self::band_of(limits::LEVEL) + 1 }];
        }
    }

    pub fn has_foes_by_level(&self) -> bool {
        self.foes.windows(2).any(|pair| pair[0] != pair[1])
    }

    pub fn text(&self, field: Field) -> &str {
        match field {
            Field::Title => &self.title,
            Field::Read => &self.read,
            Field::Gm => &self.gm,
            Field::Ground => &self.ground,
            Field::Foes(band) => self.foes.get(band).map_or("", String::as_str),
        }
    }

    fn text_mut(&mut self, field: Field) -> Option<&mut String> {
        match field {
            Field::Title => Some(&mut self.title),
            Field::Read => Some(&mut self.read),
            Field::Gm => Some(&mut self.gm),
            Field::Ground => Some(&mut self.ground),
            Field::Foes(band) => self.foes.get_mut(band),
        }
    }

    fn fields(&self) -> impl Iterator<Item = Field> + use<> {
        [Field::Title, Field::Read, Field::Gm, Field::Ground].into_iter().chain((0..self.foes.len()).map(Field::Foes))
    }

    pub fn texts(&self) -> impl Iterator<Item = (Field, &str)> {
        self.fields().map(|field| (field, self.text(field)))
    }

    /// For one that the app has put together. Returns whether anything was too long.
    fn cut_to_limits(&mut self) -> bool {
        let mut has_cut = false;
        for field in self.fields() {
            let limit = if field == Field::Title { limits::NAME } else { limits::TEXT };
            if let Some(text) = self.text_mut(field)
                && let Some((beyond, _)) = text.char_indices().nth(limit)
            {
                text.truncate(beyond);
                has_cut = true;
            }
        }
        has_cut
    }

    /// It may have nothing to read aloud.
    pub fn check(&self) -> Checked {
        let is_blank = [&self.title, &self.read, &self.gm].iter().all(|text| text.trim().is_empty());
        limits::ensure(!is_blank, "An event needs some text.")?;
        limits::optional_name(&self.title)?;
        [&self.read, &self.gm, &self.ground].into_iter().chain(&self.foes).try_for_each(|text| limits::text(text))
    }
}
