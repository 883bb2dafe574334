//! Looking a word up in a list that is written as one text, with spaces between its words.

pub(crate) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub(crate) fn is_among_or_plural(words: &str, word: &str) -> bool {
    is_among(words, word) || word.strip_suffix('s').is_some_and(|singular| is_among(words, singular))
}

/// What the first list that has the word stands for.
pub(crate) fn meaning<T: Copy>(lists: &[(T, &str)], word: &str) -> Option<T> {
    lists.iter().find(|(_, words)| is_among(words, word)).map(|&(meaning, _)| meaning)
}
