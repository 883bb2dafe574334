//! What players know. Nothing here can reach a campaign.

use super::{Duties, Omitted, Patch, Recovery};
use crate::card::{Badge, Card};
use crate::chronicle::{self, Passage};
use crate::document::Document;
use crate::{dates, words};
use rules::{Edition, TerrainId, Weather};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stand {
    Preparing,
    OnTheRoad,
    Arrived,
    Abandoned,
}

/// A link holds this in postcard, where fields and variants go by their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    pub title: String,
    pub stand: Stand,
    pub day: u32,
    /// The day on which the journey ended, if time has passed since. Otherwise it is empty.
    pub ended: String,
    /// These two are empty with no calendar.
    pub date: String,
    pub moon: String,
    pub place: String,
    /// The kind that it looks like, and its own name.
    pub weather: Option<Weather>,
    pub weather_name: String,
    pub edition: Edition,
    /// How far the journey has got, from 0 to 4.
    pub quarters: u8,
    /// The kinds of ground crossed, in order and with no lengths.
    pub travelled: Vec<TerrainId>,
    /// Empty unless revealed.
    pub ahead: Vec<TerrainId>,
    pub cards: Vec<Card>,
    pub badges: Vec<Badge>,
    /// Supplies, and whatever the GM has revealed, a line each.
    pub facts: Vec<String>,
    pub story: Vec<Passage>,
    pub patch: Patch,
    /// For each card, or for none.
    pub duties: Vec<Duties>,
    pub recovery: Option<Recovery>,
    pub omitted: Omitted,
    /// The journey has, or had, no destination.
    pub is_exploring: bool,
}

impl PlayerView {
    /// "Day 7 · Thornwood · Downpour".
    pub fn standing(&self) -> String {
        let day = dates::heading((self.day, self.day), &self.date);
        let ended = |how: &str| match self.ended.as_str() {
            "" => format!("{how} on {}", words::uncapitalised_start(&day)),
            earlier => format!("{day} · {how} on {earlier}"),
        };
        match self.stand {
            Stand::Preparing => words::joined(&["Preparing to set out", &self.date], " · "),
            Stand::Arrived if self.is_exploring => ended("Ended"),
            Stand::Arrived => ended("Arrived"),
            Stand::Abandoned => ended("Abandoned"),
            Stand::OnTheRoad => words::joined(&[&day, &self.place, &self.weather_name, &self.moon], " · "),
        }
    }

    pub fn progress(&self) -> &'static str {
        match self.quarters {
            _ if self.is_exploring => "",
            _ if self.stand == Stand::Abandoned => "The journey was abandoned",
            0 => "In the first quarter of the way",
            1 => "Past a quarter of the way",
            2 => "Past half-way",
            3 => "Past three quarters of the way",
            _ => "At the journey’s end",
        }
    }

    pub fn chronicle(&self) -> Document {
        chronicle::document(&self.title, self.story.iter().map(|passage| (passage, "")))
    }
}
