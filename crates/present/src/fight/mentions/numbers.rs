//! How many there are: rolled dice, a figure, a word or an article.

use super::Scanner;
use campaign::events::Sum;

pub(super) const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";
const ARTICLES: &str = "a an the";
/// The number after one of these counts nothing.
const FIGURES: &str = "dc ac cr hp level day hex area room page p table";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Numbering {
    /// "Wolves".
    None,
    /// "The wolf", which may be one that has been counted.
    Definite,
    /// "A wolf", or a name by itself.
    Article,
    Word,
    Figure,
    Dice,
}

pub(super) struct Number {
    pub value: u64,
    pub numbering: Numbering,
    pub formula: String,
    /// The places of its first word, and of the word after it.
    pub start: usize,
    pub end: usize,
}

impl Scanner<'_, '_> {
    pub(super) fn number_at(&self, at: usize) -> Option<Number> {
        let word = self.words.get(at)?;
        let plain =
            |value, numbering, length| Number { value, numbering, formula: String::new(), start: at, end: at + length };
        let leads = |place: usize, list| self.running(at + place).is_some_and(|next| next.is_among(list));
        if let Some(count) = self.counts.iter().find(|count| count.at == word.start) {
            let length = self.words[at..].partition_point(|it| it.start < count.place().end);
            return Some(Number {
                formula: count.formula.clone(),
                ..plain(count.total, Numbering::Dice, length.max(1))
            });
        }
        if let Ok(value) = word.text.trim_matches('x').parse() {
            let before = at.checked_sub(1).map(|place| &self.words[place]);
            // The end of a range, or of dice that are no count.
            let is_a_tail = word.gap.contains(['-', '–', '+']) && before.is_some_and(|it| Sum::read(it.text).is_some());
            let is_a_figure = word.runs_on() && before.is_some_and(|it| it.is_among(FIGURES));
            return (!is_a_tail && !is_a_figure).then(|| plain(value, Numbering::Figure, 1));
        }
        match NUMBERS.split(' ').position(|number| word.is_among(number)) {
            Some(place) => Some(plain(place as u64 + 1, Numbering::Word, 1)),
            None if !word.is_among(ARTICLES) => None,
            None if leads(1, "pair couple") && leads(2, "of") => Some(plain(2, Numbering::Word, 3)),
            None if leads(1, "dozen") => Some(plain(12, Numbering::Word, 2)),
            None if word.is_among("the") => Some(plain(1, Numbering::Definite, 1)),
            None => Some(plain(1, Numbering::Article, 1)),
        }
    }
}
