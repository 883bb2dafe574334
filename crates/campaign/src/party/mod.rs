//! The party: its characters, its supplies and its standing orders.

mod change;
mod character;
mod features;
mod guide;
mod in_play;

pub use change::Change;
pub use character::{Character, ResourceName, Sheet};
pub use features::is_same_feature;
pub use guide::Guide;
pub(crate) use in_play::PartyInPlay;

use crate::CharacterId;
use crate::limits::{self, Checked, Refusal};
use rules::{Days, Job, Pace};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub characters: Vec<Character>,
    pub supplies: Supplies,
    pub orders: Orders,
    /// It has had its one long rest since the last leg.
    pub has_rested: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supplies {
    /// Otherwise nothing is eaten, and the stock is kept as it stands.
    pub tracked: bool,
    pub stock: rules::Supplies,
    pub followers: Vec<Follower>,
}

/// A companion or a mount: it eats, and makes no rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Follower {
    pub name: String,
    /// A day's need, in whole rations and hundredths of one.
    pub rations: u8,
    #[serde(default)]
    pub hundredths: u8,
}

impl Follower {
    pub fn new(name: &str, need: Days) -> Self {
        let hundredths = (need.scaled(100, 1) + Days::ONE.scaled(1, 2)).floor();
        let rations = (hundredths / 100).min(u8::MAX.into()) as u8;
        Self { name: name.into(), rations, hundredths: (hundredths % 100) as u8 }
    }

    /// In rations a day.
    pub fn need(&self) -> Days {
        Days::whole(self.rations.into()) + Days::ONE.scaled(self.hundredths.into(), 100)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crew {
    pub roller: CharacterId,
    pub helper: Option<CharacterId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    pub pace: Pace,
    pub leg_days: Days,
    /// A job that is not listed goes to whoever is suggested.
    pub crews: Vec<(Job, Crew)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foragers: Vec<CharacterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Pace(Pace),
    LegDays(Days),
    Crew(Job, Crew),
    Forage(CharacterId, bool),
}

impl Order {
    /// Whether it takes the place of the other.
    pub(crate) fn replaces(self, other: Self) -> bool {
        match (self, other) {
            (Self::Crew(job, _), Self::Crew(other, _)) => job == other,
            (Self::Forage(who, _), Self::Forage(other, _)) => who == other,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }
}

impl Default for Orders {
    fn default() -> Self {
        Self { pace: Pace::Regular, leg_days: Days::ONE, crews: Vec::new(), foragers: Vec::new() }
    }
}

impl Orders {
    pub fn crew(&self, job: Job) -> Option<Crew> {
        self.crews.iter().find(|(other, _)| *other == job).map(|(_, crew)| *crew)
    }

    pub(crate) fn give(&mut self, order: Order) {
        match order {
            Order::Pace(pace) => self.pace = pace,
            Order::LegDays(days) => self.leg_days = days,
            Order::Crew(job, crew) => match self.crews.iter_mut().find(|(other, _)| *other == job) {
                Some((_, old)) => *old = crew,
                None => self.crews.push((job, crew)),
            },
            Order::Forage(who, false) => self.foragers.retain(|&other| other != who),
            Order::Forage(who, true) if self.foragers.contains(&who) => {}
            Order::Forage(who, true) => self.foragers.push(who),
        }
    }
}

impl Party {
    pub fn get(&self, who: CharacterId) -> Option<&Character> {
        self.characters.iter().find(|character| character.id == who)
    }

    pub(crate) fn get_mut(&mut self, who: CharacterId) -> Checked<&mut Character> {
        self.characters.iter_mut().find(|character| character.id == who).ok_or(Refusal::Gone)
    }

    /// The first with this name who is no guide.
    pub fn named(&self, name: &str) -> Option<&Character> {
        self.players_characters().find(|character| crate::are_namesakes(&character.sheet.name, name))
    }

    /// Whether someone else in it has this character's name.
    pub fn has_namesake_of(&self, character: &Character) -> bool {
        let mut others = self.characters.iter().filter(|other| other.id != character.id);
        others.any(|other| crate::are_namesakes(&other.sheet.name, &character.sheet.name))
    }

    /// Where the rules, which go by places, have them.
    pub fn place_of(&self, who: CharacterId) -> Option<usize> {
        self.characters.iter().position(|character| character.id == who)
    }

    /// Everyone but the guides.
    pub fn players_characters(&self) -> impl Iterator<Item = &Character> + Clone {
        self.characters.iter().filter(|character| !character.member.is_guide)
    }

    /// The travellers who are no guides: those who make saves, and whom the road wears down.
    pub fn adventurers(&self) -> impl Iterator<Item = &Character> + Clone {
        self.characters.iter().filter(|character| character.member.bears_the_road())
    }

    /// Those who are not sitting out, guides too.
    pub fn travellers(&self) -> impl Iterator<Item = &Character> + Clone {
        self.characters.iter().filter(|character| character.member.present)
    }

    /// The adventurers' mean level, which picks an Encounter's creatures.
    pub fn level(&self) -> u8 {
        let (total, count) =
            self.adventurers().fold((0, 0), |(total, count), it| (total + usize::from(it.member.level()), count + 1));
        ((total + count / 2) / count.max(1)) as u8
    }

    /// A crew as the rules have it, by id.
    pub fn crew_at(&self, crew: rules::Crew) -> Option<Crew> {
        let id = |place: usize| self.characters.get(place).map(|character| character.id);
        Some(Crew { roller: id(crew.roller)?, helper: crew.helper.and_then(id) })
    }

    /// A crew by place. `None` if its roller has left.
    pub fn places_of(&self, crew: Crew) -> Option<rules::Crew> {
        Some(rules::Crew { roller: self.place_of(crew.roller)?, helper: crew.helper.and_then(|it| self.place_of(it)) })
    }

    pub(crate) fn check(&self) -> Checked {
        limits::at_most(self.characters.len(), limits::PARTY, "characters")?;
        for (place, character) in self.characters.iter().enumerate() {
            character.check()?;
            limits::whole(self.place_of(character.id) == Some(place))?;
        }
        check_followers(&self.supplies.followers)?;
        limits::rations(self.supplies.stock.food.max(self.supplies.stock.water))?;
        limits::leg(self.orders.leg_days)
    }
}

fn check_followers(followers: &[Follower]) -> Checked {
    limits::at_most(followers.len(), limits::FOLLOWERS, "companions and mounts")?;
    followers.iter().try_for_each(|follower| {
        limits::name(&follower.name)?;
        limits::ensure(follower.need() <= Days::whole(100), "A mouth needs from 0 to 100 rations a day.")
    })
}
