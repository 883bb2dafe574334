//! One page of the journal: a leg, or what happened between two.

use super::Entry;
use crate::CharacterId;
use crate::party::Party;
use crate::weather::WeatherKind;
use rules::{Days, TravelMode};
use serde::{Deserialize, Serialize};

/// What characters were called at the time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names(Vec<(CharacterId, String)>);

impl Names {
    pub fn of_party(party: &Party) -> Self {
        let mut names = Self::default();
        names.learn(party);
        names
    }

    /// Empty for someone who is not among them.
    pub fn of(&self, who: CharacterId) -> &str {
        self.0.iter().find(|(id, _)| *id == who).map_or("", |(_, name)| name)
    }

    pub fn map(&self, rename: impl Fn(&str) -> String) -> Self {
        Self(self.0.iter().map(|(id, name)| (*id, rename(name))).collect())
    }

    /// Takes the party's names as they are now, and keeps those of anyone who has left it.
    pub(crate) fn learn(&mut self, party: &Party) {
        self.0.retain(|&(id, _)| party.get(id).is_none());
        self.0.extend(party.characters.iter().map(|character| (character.id, character.sheet.name.clone())));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub leg: Option<u32>,
    /// `None` on a page that speaks of no check.
    pub mode: Option<TravelMode>,
    /// The campaign's clock as it began and as it ended.
    pub from: Days,
    pub to: Days,
    /// The title of the stretch that gave the leg its ground.
    pub place: String,
    /// Where the party was, if it had not reached `place`.
    pub short_of_place: Option<String>,
    pub weather: Option<WeatherKind>,
    /// Players are not told how its Navigation or Orientation went.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_way_secret: bool,
    pub names: Names,
    pub entries: Vec<Entry>,
    /// The places of the entries that the GM has retold.
    #[serde(skip)]
    pub retold: Vec<usize>,
}

impl Page {
    pub fn lost() -> Self {
        Self { entries: vec![Entry::Lost], ..Self::default() }
    }

    /// The first and the last whole day that it touches.
    pub fn days(&self) -> (u32, u32) {
        days_between(self.from, self.to, self.leg.is_some())
    }

    /// A place that the party has stood in.
    pub fn known_place(&self) -> &str {
        self.short_of_place.as_deref().unwrap_or(&self.place)
    }
}

/// At a whole day, a leg that has taken no time yet is on the next day, and anything else still on the last.
pub(crate) fn days_between(from: Days, to: Days, is_leg: bool) -> (u32, u32) {
    let last = to.ceil().max(1);
    if !is_leg && from == to {
        return (last, last);
    }
    let first = from.min(to).floor().saturating_add(1);
    (first, last.max(first))
}
