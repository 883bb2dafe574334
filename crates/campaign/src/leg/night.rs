//! The choices of a night in camp: a resource for each, and the condition.

use super::find;
use crate::journal::StepRecord;
use crate::party::Party;
use crate::{CharacterId, State};
use rules::{Check, Gift, Member, Mood, Resource, Rulebook};
use serde::{Deserialize, Serialize};

/// What a camp's result brings: whether resources return, and the mood of its condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    pub recovers: bool,
    pub mood: Option<Mood>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NightInputs {
    pub recoveries: Vec<(CharacterId, Option<Resource>)>,
    /// The GM's picks, for one character or for everyone.
    pub gifts: Vec<(Option<CharacterId>, Option<Gift>)>,
    pub gift_rolls: u32,
    pub gift_each: bool,
    /// The kind of camp that the GM accepted these choices for.
    pub settled: Option<Camp>,
}

/// What one character could recover tonight.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub who: CharacterId,
    /// Only what is spent, each with its yield.
    pub options: Vec<(Resource, u8)>,
    pub pick: Option<Resource>,
}

/// The camp's choices, as they stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub camp: Camp,
    pub offers: Vec<Offer>,
    /// For each traveller, if the camp gives a condition.
    pub gifts: Vec<(CharacterId, Option<Gift>)>,
    /// What ending the leg now would do.
    pub preview: Option<StepRecord>,
}

impl Night {
    /// With no preview.
    pub(super) fn of(camp: Camp, inputs: &NightInputs, party: &Party, state: &State) -> Self {
        let book = &state.settings.rulebook;
        let offers = party.adventurers().filter(|_| camp.recovers).filter_map(|character| {
            let options: Vec<_> = character.member.recoverable(book).collect();
            let pick = inputs.recovery(character.id, &character.member, book);
            (!options.is_empty()).then_some(Offer { who: character.id, options, pick })
        });
        let gifts = party.adventurers().filter_map(|it| Some((it.id, inputs.gift(it.id, camp.mood?, state))));
        Self { camp, offers: offers.collect(), gifts: gifts.collect(), preview: None }
    }

    /// The condition that everyone gets, if it is the same for all.
    pub fn shared_gift(&self) -> Option<Option<Gift>> {
        let (_, first) = self.gifts.first()?;
        self.gifts.iter().all(|(_, gift)| gift == first).then_some(*first)
    }
}

impl NightInputs {
    /// The player's pick while it is still spent, or else the best there is.
    pub(super) fn recovery(&self, who: CharacterId, member: &Member, book: &Rulebook) -> Option<Resource> {
        let is_offered =
            |pick: &Option<Resource>| pick.is_none() || member.recoverable(book).any(|(it, _)| Some(it) == *pick);
        find(&self.recoveries, &who).copied().filter(is_offered).unwrap_or_else(|| member.best_recovery(book))
    }

    /// The GM's pick while it suits the camp's mood, or else the roll.
    pub(super) fn gift(&self, who: CharacterId, mood: Mood, state: &State) -> Option<Gift> {
        let choices: Vec<_> = state.settings.rulebook.conditions_of(mood).map(|(id, _)| id).collect();
        let suits = |pick: &&Option<Gift>| pick.is_none_or(|gift| choices.contains(&gift.condition));
        let picked = [Some(who), None].iter().find_map(|key| find(&self.gifts, key).filter(suits));
        picked.copied().unwrap_or_else(|| {
            let whose = if self.gift_each { who.dice_key() + 1 } else { 0 };
            let roll = state.dice("condition", whose, self.gift_rolls).below(choices.len() as u32);
            Some(Gift { condition: *choices.get(roll as usize)?, forgets: Check::Travel })
        })
    }
}
