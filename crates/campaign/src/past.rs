//! Journeys that are over.

use crate::map::Hex;
use crate::{Destination, Stretch};
use rules::{Days, Stop, TravelMode};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Arrived,
    Abandoned,
    /// It had no destination when the GM ended it.
    Explored,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Past {
    pub from: String,
    /// Where it was bound, whether or not it got there.
    pub to: Destination,
    pub mode: TravelMode,
    pub ending: Ending,
    /// The campaign's clock as it began and as it ended.
    pub started: Days,
    pub ended: Days,
    pub legs: u32,
    pub pages: Range<usize>,
    pub route: Vec<Stretch>,
    /// The distance that it covered besides its route.
    #[serde(default)]
    pub wandered: Days,
    /// How many of the last stretches the party passed over by magic.
    #[serde(default)]
    pub stretches_unseen: usize,
    /// How many quarters of the way were behind the party. Format 1 did not keep it.
    #[serde(default)]
    pub quarters: Option<u8>,
    pub origin: Option<Hex>,
    /// What it set out from.
    #[serde(default)]
    pub start: Stop,
    #[serde(default)]
    pub deadline: Option<u32>,
}

impl Past {
    /// The name of the place where it ended, if that has one.
    pub fn reached(&self) -> &str {
        match self.ending {
            Ending::Arrived | Ending::Explored => &self.to.name,
            Ending::Abandoned => "",
        }
    }

    /// From 0 to 4. An abandoned one is short of the end of the way.
    pub fn quarters_behind(&self) -> u8 {
        match self.ending {
            Ending::Arrived | Ending::Explored => 4,
            Ending::Abandoned => self.quarters.unwrap_or(2).min(3),
        }
    }

    /// The day on which it ended, counted from 1.
    pub fn last_day(&self) -> u32 {
        self.ended.ceil().max(self.started.floor() + 1)
    }
}
