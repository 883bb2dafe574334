//! A stretch of the players' story as one chat message.

use super::{PlayerView, Stand};
use crate::chronicle::{self, Passage, Voice};
use crate::document::{Block, Document};
use crate::words;

/// Discord's limit. It is counted in UTF-16 units, which are never fewer than characters.
pub const MESSAGE_CHARACTERS: usize = 2_000;
/// These two leave room for the rest even if every character of theirs is escaped.
const LONGEST_TITLE: usize = 100;
const LONGEST_CLOSE: usize = 600;

/// How much of the story is given up, each more than the last.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Paring {
    Nothing,
    Narration,
    LongPassages,
    /// And the set-up of any scene that has an ending.
    Headings,
}

impl PlayerView {
    /// Its story, how the party stands and who rolls next. It is pared until it fits, and says so.
    pub fn message(&self, title: &str) -> Document {
        let fits = |message: &Document| message.markdown().encode_utf16().count() <= MESSAGE_CHARACTERS;
        let whole = [Paring::Nothing, Paring::Narration, Paring::LongPassages].into_iter();
        let mut whole = whole.map(|paring| self.message_of(title, &pared(&self.story, paring), paring, false));
        whole.find(fits).unwrap_or_else(|| {
            let story = pared(&self.story, Paring::Headings);
            let from = |first: usize| self.message_of(title, &story[first..], Paring::Headings, first > 0);
            from((0..story.len()).collect::<Vec<_>>().partition_point(|&first| !fits(&from(first))))
        })
    }

    fn message_of(&self, title: &str, story: &[Passage], paring: Paring, lacks_start: bool) -> Document {
        let title = words::shortened(title, LONGEST_TITLE);
        let Document(mut blocks) = chronicle::document(&title, story.iter().map(|passage| (passage, "")));
        blocks.retain(|block| paring < Paring::Headings || !matches!(block, Block::Heading(_)));
        let caveat = match lacks_start || self.omitted.story_until.is_some() {
            true => Some("(The earlier part is left out, to fit one message.)"),
            false => (paring > Paring::Narration).then_some("(Shortened to fit one message.)"),
        };
        blocks.splice(1..1, caveat.map(|caveat| Block::Prose(caveat.into())));
        let next = words::shortened(&self.who_is_next(), LONGEST_CLOSE * 2 / 3);
        let standing = words::joined(&[self.standing() + ".", self.ailments()], " ");
        let standing = words::shortened(&standing, LONGEST_CLOSE - next.chars().count());
        blocks.extend([Block::Heading("Now".into()), Block::Prose(words::joined(&[standing, next], "\n"))]);
        Document(blocks)
    }

    /// "Bren is Hungry and at exhaustion 1."
    fn ailments(&self) -> String {
        let ailing = self.cards.iter().filter(|card| card.present).filter_map(|card| {
            let mut all: Vec<String> = card.badges(&self.badges).map(|badge| badge.name.clone()).collect();
            all.extend((card.exhaustion > 0).then(|| format!("at exhaustion {}", card.exhaustion)));
            (!all.is_empty()).then(|| (words::brief_name(&card.name), words::list(&all)))
        });
        let alike = |(names, what): (Vec<String>, String)| {
            format!("{} {} {what}.", words::list(&names), if names.len() == 1 { "is" } else { "are" })
        };
        grouped(ailing).into_iter().map(alike).collect::<Vec<_>>().join(" ")
    }

    /// A line for each roll that is wanted now or, while the GM has the floor, for each that is still to come.
    pub fn who_is_next(&self) -> String {
        let is_waiting = self.duties.iter().any(|duties| duties.rolls_now);
        let rollers = self.cards.iter().zip(&self.duties).filter(|(_, duties)| duties.rolls_now || !is_waiting);
        let rolls = rollers.filter_map(|(card, it)| Some((words::brief_name(&card.name), it.rolls.first()?.clone())));
        let lines = grouped(rolls).into_iter().map(|(names, roll)| format!("{}, {roll}", words::list(&names)));
        match lines.collect::<Vec<_>>().join("\n") {
            _ if self.stand != Stand::OnTheRoad => String::new(),
            lines if lines.is_empty() => "Nobody has a roll left in this leg.".into(),
            lines if is_waiting => format!("Next to roll:\n{lines}"),
            lines => format!("The GM has the floor. Still to roll:\n{lines}"),
        }
    }
}

/// The names that share each text.
fn grouped(all: impl Iterator<Item = (String, String)>) -> Vec<(Vec<String>, String)> {
    let mut groups: Vec<(Vec<String>, String)> = Vec::new();
    for (name, text) in all {
        match groups.iter_mut().find(|(_, shared)| *shared == text) {
            Some((names, _)) => names.push(name),
            None => groups.push((vec![name], text)),
        }
    }
    groups
}

fn pared(story: &[Passage], paring: Paring) -> Vec<Passage> {
    let is_colour = |passage: &Passage| matches!(passage.voice, Voice::Narration | Voice::Aside);
    let kept: Vec<&Passage> = story.iter().filter(|it| paring == Paring::Nothing || !is_colour(it)).collect();
    let pare = |(place, passage): (usize, &&Passage)| {
        let has_ending = kept.get(place + 1).is_some_and(|next| next.voice == Voice::Ending);
        let text = match (paring, passage.voice) {
            (Paring::Nothing | Paring::Narration, _) => passage.text.clone(),
            (Paring::Headings, Voice::ReadAloud) if has_ending => return None,
            (_, Voice::ReadAloud) => words::shortened(first_sentence(&passage.text), 140),
            _ => words::shortened(&passage.text, 300),
        };
        Some(Passage { text, ..(*passage).clone() })
    };
    kept.iter().enumerate().filter_map(pare).collect()
}

fn first_sentence(text: &str) -> &str {
    text.split_inclusive(". ").next().unwrap_or(text).trim_end()
}
