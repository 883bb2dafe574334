//! The help's chapters, and finding words in them.

use crate::words;
use std::cmp::Reverse;

/// People type questions, and these would decide nothing.
const FILLERS: [&str; 14] = ["a", "an", "can", "do", "does", "how", "i", "in", "is", "my", "of", "the", "to", "what"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chapter {
    pub id: String,
    pub title: String,
    pub passages: Vec<Passage>,
}

/// What stands under one heading. A chapter's opening has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    pub heading: String,
    /// This and the markup begin with the heading.
    pub text: String,
    pub html: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// Its title.
    pub chapter: String,
    pub html: String,
}

/// How well a passage answers. Each field counts for more than all those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    words_found: usize,
    whole_in_heading: usize,
    begun_in_heading: usize,
    whole_in_text: usize,
}

impl Fit {
    fn of(wanted: &[String], chapter: &Chapter, passage: &Passage) -> Self {
        let heading = stems(if passage.heading.is_empty() { &chapter.title } else { &passage.heading });
        let text = stems(&format!("{} {}", chapter.title, passage.text));
        let begun_in = |stems: &[String]| {
            wanted.iter().filter(|word| stems.iter().any(|stem| stem.starts_with(word.as_str()))).count()
        };
        let whole_in = |stems: &[String]| stems.iter().filter(|stem| wanted.contains(stem)).count();
        Self {
            words_found: begun_in(&text),
            whole_in_heading: whole_in(&heading),
            begun_in_heading: begun_in(&heading),
            whole_in_text: whole_in(&text),
        }
    }
}

/// Its words, in lower case and without a plural's "s".
fn stems(text: &str) -> Vec<String> {
    let stem = |word: &str| word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word).to_owned();
    let lower = words::lower(text);
    let meant =
        lower.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty() && !FILLERS.contains(word));
    meant.map(stem).collect()
}

/// The passages that have the most of the typed words, or words that begin with them. The best comes first.
pub fn search(chapters: &[Chapter], typed: &str) -> Vec<Found> {
    let wanted = stems(typed);
    if wanted.is_empty() {
        return Vec::new();
    }
    let passages = chapters.iter().flat_map(|chapter| chapter.passages.iter().map(move |passage| (chapter, passage)));
    let mut fits: Vec<_> =
        passages.map(|(chapter, passage)| (Fit::of(&wanted, chapter, passage), chapter, passage)).collect();
    let most_found = fits.iter().map(|(fit, ..)| fit.words_found).max().unwrap_or_default();
    fits.retain(|(fit, ..)| most_found > 0 && fit.words_found == most_found);
    fits.sort_by_key(|&(fit, ..)| Reverse(fit));
    let found = |(_, chapter, passage): (Fit, &Chapter, &Passage)| Found {
        chapter: chapter.title.clone(),
        html: passage.html.clone(),
    };
    fits.into_iter().map(found).collect()
}
