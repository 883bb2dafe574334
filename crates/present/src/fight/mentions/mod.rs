//! Finding creatures and their numbers in one text.

mod numbers;
mod phrases;

pub(super) use numbers::Numbering;

use super::names::Names;
use campaign::Creature;
use campaign::events::Count;
use campaign::events::words::{Word, span, words};
use numbers::Number;
use phrases::Name;
use std::ops::Range;

const KINDS_OF_CREATURE: &str = "dragon wyrmling drake wyrm giant beast monster horror demon devil fiend elemental \
                                 golem hag ooze slime worm serpent hound spirit";

#[derive(Clone, Debug)]
pub(super) struct Mention<'a> {
    /// As it was typed.
    pub name: String,
    pub number: Option<u64>,
    pub numbering: Numbering,
    pub formula: String,
    pub creature: Option<&'a Creature>,
    /// The name says more than its creature's does: "goblin archers".
    pub is_qualified: bool,
    /// It is not known, and its name ends as a creature's does: "green dragon".
    pub sounds_like_one: bool,
    pub opens_a_line: bool,
    pub opens_a_sentence: bool,
    /// Its sentence has spoken of a chance or a condition.
    pub is_by_chance: bool,
    pub is_whole_text: bool,
    /// The words that tie it to the mention before, if they make a list: "and", "led by", or none after a comma.
    pub joint: Option<String>,
}

pub(super) struct Scanner<'t, 'a> {
    text: &'t str,
    words: Vec<Word<'t>>,
    counts: Vec<&'t Count>,
    names: &'t Names<'a>,
}

/// "On a 6".
fn is_on_a_roll(words: &[Word]) -> bool {
    words[0].is_among("on") && words[1].is_among("a an") && words[2].text.parse::<u8>().is_ok()
}

impl<'t, 'a> Scanner<'t, 'a> {
    /// `counts` are those of this text.
    pub fn new(text: &'t str, counts: Vec<&'t Count>, names: &'t Names<'a>) -> Self {
        Self { text, words: words(text), counts, names }
    }

    /// Every creature that it names, and everything else that it counts and that might be one.
    pub fn mentions(&self) -> Vec<Mention<'a>> {
        let mut found = Vec::new();
        let mut at = 0;
        let mut last_end = None;
        while at < self.words.len() {
            let number = self.number_at(at);
            let counted = number.as_ref().and_then(|number| self.name_after(number));
            let (name, number) = match counted {
                Some(name) => (Some(name), number),
                None if number.is_some() => (None, number),
                None => self.name_before_number(at).map_or((None, None), |(name, number)| (Some(name), number)),
            };
            let end = number.iter().map(|it| it.end).chain(name.iter().map(Name::end)).max().unwrap_or(at + 1);
            if let Some(name) = name.filter(|name| self.is_a_creature(name, number.as_ref())) {
                found.push(self.mention(at..end, name, number, last_end));
                last_end = Some(end);
            }
            at = end;
        }
        found
    }

    fn mention(
        &self,
        all: Range<usize>,
        name: Name<'a>,
        number: Option<Number>,
        last_end: Option<usize>,
    ) -> Mention<'a> {
        let joint = last_end.filter(|&end| self.words[end..=all.start].iter().all(|it| !it.gap.contains(['.', '\n'])));
        let joint = joint.map(|end| &self.words[end..all.start]);
        let joint = joint.filter(|between| between.iter().all(|word| word.is_among("and or with plus led by riding")));
        let opening = self.words[..=all.start].iter().rposition(|it| it.gap.contains(['.', ';', '!', '?', '\n']));
        let said_before = &self.words[opening.unwrap_or(0)..all.start];
        Mention {
            name: self.text[span(&self.words[name.words.clone()])].into(),
            number: number.as_ref().map(|number| number.value),
            numbering: number.as_ref().map_or(Numbering::None, |number| number.numbering),
            formula: number.map(|number| number.formula).unwrap_or_default(),
            creature: name.named.map(|named| named.creature),
            is_qualified: name.is_qualified(),
            sounds_like_one: name.named.is_none() && self.words[name.words.end - 1].is_among(KINDS_OF_CREATURE),
            opens_a_line: self.opens_a_line(all.start),
            opens_a_sentence: said_before.is_empty(),
            is_by_chance: said_before.iter().any(|word| word.is_among("chance if"))
                || said_before.windows(3).any(is_on_a_roll),
            is_whole_text: all == (0..self.words.len()),
            joint: joint.map(|between| self.text[span(between)].to_ascii_lowercase()),
        }
    }

    fn opens_a_line(&self, at: usize) -> bool {
        at == 0 || self.words[at].gap.contains(['\n', ':'])
    }

    /// The word at this place, if no mark comes before it.
    fn running(&self, at: usize) -> Option<&Word<'t>> {
        self.words.get(at).filter(|word| word.runs_on())
    }
}
