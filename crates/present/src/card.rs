//! A character's card.

use crate::{Named, terms, titles};
use campaign::party::{Character, Party};
use campaign::{CharacterId, Moment, Settings};
use rules::{Edition, Effect, Mood, Resource};
use serde::{Deserialize, Serialize};

/// A condition that someone has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Badge {
    pub name: String,
    pub positive: bool,
    /// One bit for each of [`Effect::ALL`].
    effects: u16,
}

impl Badge {
    /// Those that last.
    pub(crate) fn effects(&self) -> impl Iterator<Item = Effect> {
        Effect::ALL.into_iter().filter(|&effect| self.effects >> effect as u16 & 1 == 1)
    }

    pub fn effect(&self) -> String {
        let short = |effect: Effect| match effect {
            Effect::Forget => "disadvantage once",
            Effect::HalfSlots => "half slots back",
            _ => effect.name(),
        };
        self.effects().map(short).collect::<Vec<_>>().join(", ")
    }
}

/// A character as a card shows them, to the GM and the players alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub calling: String,
    pub present: bool,
    /// Left, and the maximum.
    pub hit_dice: (u8, u8),
    pub exhaustion: u8,
    /// One bit for each of the badges that come with the cards.
    badges: u32,
    /// Left and the maximum, for each spell level from 1 that they have, then for pact slots as level 0.
    pub slots: Vec<(u8, u8, u8)>,
    /// Features that are not full: name, left and maximum.
    pub spent: Vec<(String, u8, u8)>,
}

impl Card {
    pub fn badges<'a>(&self, all: &'a [Badge]) -> impl Iterator<Item = &'a Badge> + use<'a> {
        let mask = self.badges;
        all.iter().zip(0..32).filter(move |(_, bit)| mask >> bit & 1 == 1).map(|(badge, _)| badge)
    }

    /// A card for each character but the guides, and the badges that they share.
    pub fn all(party: &Party, settings: &Settings) -> (Vec<Self>, Vec<Badge>) {
        let party = party.players_characters();
        let known = (0..).map(rules::ConditionId).zip(settings.rulebook.conditions());
        let held: Vec<_> = known.filter(|&(id, _)| party.clone().any(|it| it.member.conditions.contains(id))).collect();
        let badges = held.iter().map(|&(id, condition)| {
            let effects =
                condition.effects.iter().filter(|it| !it.is_instant()).fold(0, |bits, &it| bits | 1 << it as u16);
            Badge { name: settings.condition_name(id).into(), positive: condition.mood == Mood::Positive, effects }
        });
        let cards = party.clone().map(|character| {
            let member = &character.member;
            let mut slots = Vec::new();
            let mut spent = Vec::new();
            for (resource, pool) in member.resources.iter().filter(|_| member.tracked) {
                match resource {
                    Resource::Slots(level) => slots.push((level, pool.left(), pool.max())),
                    Resource::Pact => slots.push((0, pool.left(), pool.max())),
                    _ => spent.extend(
                        (pool.spent() > 0)
                            .then(|| (titles::resource(&character.resource_name(resource)), pool.left(), pool.max())),
                    ),
                }
            }
            Self {
                name: character.sheet.name.clone(),
                calling: titles::calling(&character.sheet.classes),
                present: member.present,
                hit_dice: (member.hit_dice.left(), member.level()),
                exhaustion: member.exhaustion,
                badges: held
                    .iter()
                    .rev()
                    .fold(0, |bits, &(id, _)| bits << 1 | u32::from(member.conditions.contains(id))),
                slots,
                spent,
            }
        });
        (cards.collect(), badges.collect())
    }
}

/// A card with all that it needs to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct CardView {
    /// For players, who are told no ids, it is made from the card's place.
    pub id: CharacterId,
    pub card: Card,
    pub badges: Vec<Badge>,
    /// "navigates, helps".
    pub role: String,
    /// What their exhaustion does.
    pub exhaustion_effect: String,
}

impl CardView {
    pub fn new(id: CharacterId, card: Card, all_badges: &[Badge], edition: Edition) -> Self {
        Self {
            id,
            badges: card.badges(all_badges).cloned().collect(),
            role: if card.present { String::new() } else { "sitting out".into() },
            exhaustion_effect: terms::exhaustion_effect(card.exhaustion, edition),
            card,
        }
    }

    /// The GM's own, with each traveller's role.
    pub fn party(moment: &Moment) -> Vec<Self> {
        let party = &moment.party;
        let edition = moment.settings.rulebook.edition;
        let (cards, badges) = Card::all(party, &moment.settings);
        let crews: Vec<_> = moment.plan.mode.jobs().filter_map(|(job, _)| Some((job, moment.crew(job)?))).collect();
        let foragers = moment.foragers();
        let view = |(character, card): (&Character, Card)| {
            let mut view = Self::new(character.id, card, &badges, edition);
            let leads = crews.iter().filter(|(_, crew)| crew.roller == view.id).map(|&(job, _)| terms::job_verb(job));
            let helps = crews.iter().any(|(_, crew)| crew.helper == Some(view.id));
            if character.member.present && character.member.must_be_carried(edition) {
                view.role = "speed 0: carried".into();
            } else if character.member.present {
                view.role = leads
                    .chain(helps.then_some("helps"))
                    .chain(foragers.contains(&view.id).then_some("forages"))
                    .collect::<Vec<_>>()
                    .join(", ");
            }
            view
        };
        party.players_characters().zip(cards).map(view).collect()
    }
}
