//! The words of a GM's text, each with its place in it.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Word<'a> {
    /// Letters and digits.
    pub text: &'a str,
    pub start: usize,
    /// What stands between it and the word before.
    pub gap: &'a str,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// `list` has words in lower case, with spaces between them.
    pub fn is_among(&self, list: &str) -> bool {
        self.place_in(list).is_some()
    }

    /// Counted from 1, so that a list of numbers gives its value.
    pub fn place_in(&self, list: &str) -> Option<u64> {
        (1..).zip(list.split(' ')).find(|(_, listed)| listed.eq_ignore_ascii_case(self.text)).map(|(place, _)| place)
    }

    /// Whether no mark parts it from the word before. A hyphen or an apostrophe does not.
    pub fn runs_on(&self) -> bool {
        matches!(self.gap, "-" | "'" | "’" | "'-" | "’-") || self.gap.chars().all(|it| matches!(it, ' ' | '\u{a0}'))
    }
}

pub fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut from = 0;
    while let Some(gap) = text[from..].find(char::is_alphanumeric) {
        let start = from + gap;
        let end = text[start..].find(|it: char| !it.is_alphanumeric()).map_or(text.len(), |length| start + length);
        words.push(Word { text: &text[start..end], start, gap: &text[from..start] });
        from = end;
    }
    words
}

/// From the start of the first to the end of the last.
pub fn span(words: &[Word]) -> Range<usize> {
    words.first().map_or(0, |first| first.start)..words.last().map_or(0, Word::end)
}
