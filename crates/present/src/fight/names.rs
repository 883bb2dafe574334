//! Knowing a creature by its name, in the singular or the plural.

use super::Bestiary;
use crate::words::lower;
use campaign::Creature;
use campaign::events::words::{Word, words};

/// How a singular ends, and how its plural may.
const ENDINGS: [(&str, &str); 13] = [
    ("y", "ies"),
    ("f", "ves"),
    ("fe", "ves"),
    ("man", "men"),
    ("mouse", "mice"),
    ("goose", "geese"),
    ("ox", "oxen"),
    ("us", "i"),
    ("ps", "pes"),
    ("a", "ae"),
    ("i", ""),
    ("", "es"),
    ("", "s"),
];

/// A creature that some words name.
#[derive(Clone, Copy)]
pub(super) struct Named<'a> {
    pub creature: &'a Creature,
    pub length: usize,
    pub is_plural: bool,
}

/// The GM's creatures, and then the built-in ones.
pub(super) struct Names<'a>(Vec<(Vec<Word<'a>>, &'a Creature)>);

impl<'a> Names<'a> {
    pub fn new(own: &'a [Creature], bestiary: &'a Bestiary) -> Self {
        Self(own.iter().chain(bestiary.creatures()).map(|creature| (words(&creature.name), creature)).collect())
    }

    /// The longest name that the words start with.
    pub fn leading(&self, said: &[Word]) -> Option<Named<'a>> {
        let first = lower(said.first()?.text);
        let initial = first.chars().next()?;
        let likely = self.0.iter().filter(|(name, _)| {
            name.first().is_some_and(|word| word.text.chars().flat_map(char::to_lowercase).next() == Some(initial))
        });
        let named = likely.filter_map(|(name, creature)| {
            let said = said.get(..name.len())?;
            let mut is_plural = false;
            for (place, (word, own)) in said.iter().zip(name).enumerate() {
                let typed = lower(word.text);
                let own_word = lower(own.text);
                let is_joined = place == 0 || word.runs_on() || word.gap == own.gap;
                (is_joined && (typed == own_word || is_plural_of(&typed, &own_word))).then_some(())?;
                is_plural |= typed != own_word;
            }
            Some(Named { creature, length: name.len(), is_plural })
        });
        named.rev().max_by_key(|named| named.length)
    }
}

fn is_plural_of(word: &str, singular: &str) -> bool {
    ENDINGS.iter().any(|(one, many)| {
        let stem = singular.strip_suffix(one).filter(|stem| word.strip_suffix(many) == Some(stem));
        // "Rates" and "apes" are not alike.
        stem.is_some_and(|stem| match (*one, *many) {
            ("", "es") => stem.ends_with(['s', 'x', 'z', 'h', 'o']),
            ("i", "") => stem.len() > 3,
            _ => true,
        })
    })
}

/// A guess, for a name that the GM can still correct.
pub(super) fn singular(name: &str) -> String {
    const GUESSES: [(&str, &str); 8] = [
        ("lves", "lf"),
        ("rves", "rf"),
        ("sses", "ss"),
        ("ches", "ch"),
        ("xes", "x"),
        ("ies", "y"),
        ("ss", "ss"),
        ("us", "us"),
    ];
    let guess = GUESSES.iter().find_map(|(many, one)| Some(format!("{}{one}", name.strip_suffix(many)?)));
    guess.unwrap_or_else(|| name.strip_suffix('s').unwrap_or(name).into())
}
