//! What one player is told of their own character.

use super::{PlayerView, Stand};
use crate::card::Badge;
use crate::document::{Block, Document};
use crate::{Named, terms, words};
use rules::{Edition, Effect, Portion};
use serde::{Deserialize, Serialize};

/// What a character has to do in the leg under way, and what their card's badges leave unsaid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Duties {
    /// Empty for none.
    pub job: String,
    /// Those still to come, in order.
    pub rolls: Vec<String>,
    /// The first of them is wanted now.
    pub rolls_now: bool,
    /// For each of their badges.
    pub camps_left: Vec<u8>,
    /// The check that Forgetful will spoil, or nothing.
    pub forgets: String,
}

/// The ways in which this table's rules give Hit Dice back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recovery {
    pub has_saves: bool,
    pub has_camps: bool,
    pub has_long_rests: bool,
    pub camp_eases: bool,
}

impl PlayerView {
    /// For the character at this place. `None` if the view has no more than their card.
    pub fn own_card(&self, place: usize) -> Option<Document> {
        let card = self.cards.get(place)?;
        let duties = self.duties.get(place)?;
        let recovery = self.recovery?;
        let mut blocks = Vec::new();
        let mut section = |title: &str, lines: Vec<String>, otherwise: &str| {
            let body = if lines.is_empty() { Block::Prose(otherwise.into()) } else { Block::List(lines) };
            blocks.extend([Block::Heading(title.into()), body]);
        };
        if self.stand == Stand::OnTheRoad && card.present {
            let job = Some(duties.job.clone()).filter(|job| !job.is_empty());
            section("Your job", job.into_iter().collect(), "You have no job in this leg.");
            let mut rolls = duties.rolls.clone();
            rolls.iter_mut().take(duties.rolls_now.into()).for_each(|roll| roll.insert_str(0, "Now. "));
            section("What you will roll", rolls, "Nothing more in this leg.");
        }
        let badges = card.badges(&self.badges).zip(&duties.camps_left);
        let mut ailments: Vec<_> = badges.map(|(badge, &camps)| condition(badge, camps, duties, recovery)).collect();
        ailments.extend((card.exhaustion > 0).then(|| exhaustion(card.exhaustion, self.edition, recovery)));
        section("Conditions", ailments, "You have none.");
        section("Getting Hit Dice back", hit_dice(card.hit_dice.1, self.edition, recovery), "");
        Some(Document(blocks))
    }
}

fn condition(badge: &Badge, camps: u8, duties: &Duties, recovery: Recovery) -> String {
    let effect = |effect: Effect| match effect {
        Effect::Forget if duties.forgets.is_empty() => "its disadvantage is used up".into(),
        Effect::Forget => format!("disadvantage on your next {} roll", duties.forgets),
        Effect::HalfSlots => "a spell level that you recover gives only half of its missing slots".into(),
        Effect::Faster => "the party is a quarter faster, if you all have it".into(),
        Effect::Slower => "the party is a quarter slower".into(),
        Effect::SavesUp | Effect::SavesDown | Effect::ChecksUp | Effect::ChecksDown => effect.name().into(),
        Effect::Find | Effect::LoseHitDie => String::new(),
    };
    let effects: Vec<String> = badge.effects().map(effect).collect();
    let does = if effects.is_empty() { "no effect on rolls".into() } else { words::joined(&effects, "; ") };
    let (one, many) = if recovery.has_camps { ("camp", "camps") } else { ("long rest", "long rests") };
    let ends = if camps > 1 { format!("{camps} more {many}") } else { format!("the next {one}") };
    format!("{}: {does}. It ends after {ends}.", badge.name)
}

fn exhaustion(level: u8, edition: Edition, recovery: Recovery) -> String {
    let eases = match recovery {
        Recovery { has_long_rests: true, .. } => "A long rest removes one level.",
        Recovery { camp_eases: true, .. } => "Every camp removes one level, and so does regaining any Hit Dice.",
        Recovery { .. } => "Regaining any Hit Dice removes one level.",
    };
    format!("Exhaustion {level}: {}. {eases}", terms::exhaustion_effect(level, edition))
}

fn hit_dice(most: u8, edition: Edition, recovery: Recovery) -> Vec<String> {
    let quarter = Portion::Quarter.of(most);
    let half = Portion::Half.of(most);
    let lines = [
        recovery.has_saves.then(|| "A great Travel save gives you 1.".into()),
        recovery
            .has_camps
            .then(|| format!("A good camp gives you {quarter}, and a great one {half}. Sleep alone gives none.")),
        recovery.has_long_rests.then(|| format!("A long rest gives you {}.", edition.hit_dice_from_long_rest(most))),
        Some("Two days in a settlement give them all back, and end exhaustion and conditions.".into()),
    ];
    lines.into_iter().flatten().collect()
}
