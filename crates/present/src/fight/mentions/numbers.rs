//! How many there are: rolled dice, a figure, a word or an article.

use super::Scanner;
use campaign::events::Sum;
use campaign::events::words::Word;

const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                       sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ARTICLES: &str = "a an the";
/// The number after one of these counts nothing.
const FIGURES: &str = "a dc ac cr hp level day hex area room page p table";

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

/// The number that one word spells.
pub(super) fn spelled(word: &Word) -> Option<u64> {
    word.place_in(NUMBERS).or_else(|| word.place_in(TENS).map(|place| 10 * (place + 1)))
}

impl Scanner<'_, '_> {
    pub(super) fn number_at(&self, at: usize) -> Option<Number> {
        let word = self.words.get(at)?;
        let plain =
            |value, numbering, length| Number { value, numbering, formula: String::new(), start: at, end: at + length };
        let leads = |place: usize, list| self.running(at + place).is_some_and(|next| next.is_among(list));
        if let Some(count) = self.counts.iter().find(|count| count.at == word.start) {
            let length = self.words[at..].partition_point(|it| it.start < count.place().end).max(1);
            // "2d6 (7) cultists".
            let is_average = |word: &Word| word.gap == " (" && word.text.parse::<u16>().is_ok();
            let length = length + usize::from(self.words.get(at + length).is_some_and(is_average));
            return Some(Number { formula: count.formula.clone(), ..plain(count.total, Numbering::Dice, length) });
        }
        if let Ok(value) = word.text.trim_matches('x').parse() {
            let before = at.checked_sub(1).map(|place| &self.words[place]);
            // The end of a range, or of dice that are no count.
            let is_a_tail = word.gap.contains(['-', '–', '+']) && before.is_some_and(|it| Sum::read(it.text).is_some());
            let is_a_figure = word.runs_on() && before.is_some_and(|it| it.is_among(FIGURES));
            return (!is_a_tail && !is_a_figure).then(|| plain(value, Numbering::Figure, 1));
        }
        let units = self.running(at + 1).and_then(spelled).filter(|&units| units < 10 && word.is_among(TENS));
        match spelled(word) {
            Some(value) => Some(plain(value + units.unwrap_or(0), Numbering::Word, 1 + usize::from(units.is_some()))),
            None if !word.is_among(ARTICLES) => None,
            None if leads(1, "pair couple") && leads(2, "of") => Some(plain(2, Numbering::Word, 3)),
            None if leads(1, "dozen") => Some(plain(12, Numbering::Word, 2)),
            None if word.is_among("the") => Some(plain(1, Numbering::Definite, 1)),
            None => Some(plain(1, Numbering::Article, 1)),
        }
    }
}
