//! Dice in an event's text. Those that count something are rolled, and the others are left for the table.

use super::words::{Word, words};
use super::{Event, Field, Sum};
use crate::fingerprint;
use rules::Dice;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Dice after one of these are for someone to roll.
const ROLLING: &str = "roll rolls rolling reroll add adds subtract subtracts extra additional";
/// So are those after one of these, unless they measure time: "takes 2d6" is damage, and "takes 2d6 days" a count.
const ROLLING_OR_LASTING: &str =
    "a take takes taking deal deals dealing suffer suffers regain regains heal heals healing restores";
const TIMES: &str = "round rounds minute minutes hour hours day days night nights week weeks month months year years";
const HARM: &str = "damage dmg hp hit healing table";
const KINDS_OF_DAMAGE: &str =
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder";
/// These may stand hard against their dice: "3d6gp".
const UNITS: &str = "cp sp ep gp pp ft lb lbs";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Count,
    /// Damage, or any other roll that is made when it comes up.
    ToRoll,
    /// It looks like dice, and cannot be rolled.
    Faulty,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenDice {
    pub at: Range<usize>,
    pub sum: Sum,
    pub purpose: Purpose,
}

pub fn dice_in(text: &str) -> Vec<WrittenDice> {
    let words = words(text);
    let mut found = Vec::<WrittenDice>::new();
    for (place, word) in words.iter().enumerate() {
        let is_inside_the_last = found.last().is_some_and(|last| word.start < last.at.end);
        let Some((sum, rest)) = Sum::read(&text[word.start..]).filter(|(sum, _)| sum.has_dice() && !is_inside_the_last)
        else {
            continue;
        };
        let mut at = word.start..text.len() - rest.len();
        let tail = rest.split(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
        let purpose = if !tail.is_empty() && !(Word { text: tail, ..*word }).is_among(UNITS) {
            at.end += tail.len();
            Purpose::Faulty
        } else if !sum.is_within_limits() {
            Purpose::Faulty
        } else {
            let later = place + words[place..].partition_point(|next| next.start < at.end);
            purpose_of(word, words[..place].last(), &words[later..])
        };
        found.push(WrittenDice { at, sum, purpose });
    }
    found
}

fn purpose_of(first: &Word, before: Option<&Word>, after: &[Word]) -> Purpose {
    let follows = |list| before.is_some_and(|before| first.runs_on() && before.is_among(list));
    let next = |place: usize| after.get(place).filter(|word| word.runs_on() || word.gap == ") ");
    let leads = |place, list| next(place).is_some_and(|word| word.is_among(list));
    let is_harm = leads(0, HARM)
        || (next(0).is_some() && leads(1, "damage dmg hit") && !leads(0, "and or with who that"))
        || (leads(0, KINDS_OF_DAMAGE) && (next(1).is_none() || leads(1, "and or plus per each on if to")));
    // "11 (2d8 + 2)" gives a figure beside its dice, and "+1d4" or "1d8 + Con" is part of another roll.
    let is_part_of_a_figure = first.gap.ends_with(['+', '−'])
        || (first.gap.trim() == "(" && before.is_some_and(|before| before.text.parse::<u16>().is_ok()))
        || after.first().is_some_and(|word| word.gap.trim() == "+" && word.is_among("str dex con int wis cha"));
    // "Area D4" is a place, where "D4 wolves" opens a row.
    let is_a_label = first.text.starts_with('D') && before.is_some() && first.runs_on();
    if is_harm
        || is_part_of_a_figure
        || is_a_label
        || follows(ROLLING)
        || (follows(ROLLING_OR_LASTING) && !leads(0, TIMES))
    {
        Purpose::ToRoll
    } else {
        Purpose::Count
    }
}

/// What dice in an event came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub field: Field,
    /// Where the formula starts, in bytes.
    pub at: usize,
    pub formula: String,
    pub total: u64,
}

impl Count {
    pub fn place(&self) -> Range<usize> {
        self.at..self.at.saturating_add(self.formula.len())
    }
}

impl Event {
    /// The same dice before the same word give one total in the title and in the text, and again after a rewrite.
    pub(crate) fn roll_counts(&self, dice_for: &dyn Fn(u64) -> Dice) -> Vec<Count> {
        let mut counts = Vec::new();
        for (field, text) in self.texts() {
            let mut keys: Vec<u64> = Vec::new();
            for WrittenDice { at, sum, .. } in dice_in(text).into_iter().filter(|it| it.purpose == Purpose::Count) {
                let mut following = text[at.end..].split(|it: char| !it.is_alphanumeric());
                let counted = following.find(|word| !word.is_empty()).unwrap_or_default();
                let key = fingerprint([&text[at.clone()], counted].concat().to_ascii_lowercase());
                let repeats = keys.iter().filter(|&&earlier| earlier == key).count() as u64;
                keys.push(key);
                let total = sum.roll(&mut dice_for(key.wrapping_add(repeats)));
                counts.push(Count { field, at: at.start, formula: text[at].into(), total });
            }
        }
        counts
    }

    /// With each total in the place of its formula.
    pub fn with_counts(&self, counts: &[Count]) -> Self {
        let mut event = self.clone();
        for count in counts.iter().rev() {
            if let Some(text) = event.text_mut(count.field).filter(|it| it.get(count.place()) == Some(&count.formula)) {
                text.replace_range(count.place(), &count.total.to_string());
            }
        }
        event
    }
}
