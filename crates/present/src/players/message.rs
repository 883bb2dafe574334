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
/// No passage is cut shorter.
const SHORTEST_PASSAGE: usize = 120;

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
    pub(super) fn message(&self, title: &str, lacks_start: bool) -> Document {
        let fits = |message: &Document| message.markdown().encode_utf16().count() <= MESSAGE_CHARACTERS;
        let title = words::shortened(title, LONGEST_TITLE);
        let close = self.close();
        let longest = self.story.iter().map(|passage| passage.text.chars().count()).max().unwrap_or(0);
        let cut_to =
            |paring, letters| message_of(&title, &pared(&self.story, paring, letters), &close, paring, lacks_start);
        let least = |paring| if paring > Paring::Narration { SHORTEST_PASSAGE } else { longest };
        let parings = [Paring::Nothing, Paring::Narration, Paring::LongPassages, Paring::Headings];
        if let Some(paring) = parings.into_iter().find(|&paring| fits(&cut_to(paring, least(paring)))) {
            return cut_to(
                paring,
                most_that_fit(longest, |letters| letters <= least(paring) || fits(&cut_to(paring, letters))),
            );
        }
        let story = pared(&self.story, Paring::Headings, SHORTEST_PASSAGE);
        let latest = |count: usize| message_of(&title, &story[story.len() - count..], &close, Paring::Headings, true);
        latest(most_that_fit(story.len(), |count| fits(&latest(count))))
    }

    /// How the party stands, and who rolls next.
    fn close(&self) -> String {
        let next = words::shortened(&self.who_is_next(), LONGEST_CLOSE * 2 / 3);
        let standing = words::joined(&[self.standing() + ".", self.ailments()], " ");
        let standing = words::shortened(&standing, LONGEST_CLOSE - next.chars().count());
        words::joined(&[standing, next], "\n")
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
    fn who_is_next(&self) -> String {
        let is_waiting = self.duties.iter().any(|duties| duties.rolls_now);
        let rollers = self.cards.iter().zip(&self.duties).filter(|(_, duties)| duties.rolls_now || !is_waiting);
        let rolls = rollers.filter_map(|(card, it)| Some((words::brief_name(&card.name), it.rolls.first()?.clone())));
        let lines = grouped(rolls).into_iter().map(|(names, roll)| format!("{}, {roll}", words::list(&names)));
        match lines.collect::<Vec<_>>().join("\n") {
            _ if self.stand != Stand::OnTheRoad => String::new(),
            lines if lines.is_empty() => "No roll is wanted now.".into(),
            lines if is_waiting => format!("Next to roll:\n{lines}"),
            lines => format!("The GM has the floor. Still to roll:\n{lines}"),
        }
    }
}

fn message_of(title: &str, story: &[Passage], close: &str, paring: Paring, lacks_start: bool) -> Document {
    let Document(mut blocks) = chronicle::document(title, story.iter().map(|passage| (passage, "")));
    blocks.retain(|block| paring < Paring::Headings || !matches!(block, Block::Heading(_)));
    let caveat = match lacks_start {
        true => Some("(The earlier part is left out, to fit one message.)"),
        false => (paring > Paring::Narration).then_some("(Shortened to fit one message.)"),
    };
    blocks.splice(1..1, caveat.map(|caveat| Block::Prose(caveat.into())));
    blocks.extend([Block::Heading("Now".into()), Block::Prose(close.into())]);
    Document(blocks)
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

fn pared(story: &[Passage], paring: Paring, letters: usize) -> Vec<Passage> {
    let is_colour = |passage: &Passage| matches!(passage.voice, Voice::Narration | Voice::Aside);
    let kept: Vec<&Passage> = story.iter().filter(|it| paring == Paring::Nothing || !is_colour(it)).collect();
    let pare = |(place, passage): (usize, &&Passage)| {
        let has_ending = kept.get(place + 1).is_some_and(|next| next.voice == Voice::Ending);
        let is_dropped = paring == Paring::Headings && passage.voice == Voice::ReadAloud && has_ending;
        (!is_dropped).then(|| Passage { text: words::shortened(&passage.text, letters), ..(*passage).clone() })
    };
    kept.iter().enumerate().filter_map(pare).collect()
}

/// The most, up to `all`, for which `fits` holds.
pub fn most_that_fit(all: usize, mut fits: impl FnMut(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, all);
    while low < high {
        let middle = (low + high).div_ceil(2);
        if fits(middle) { low = middle } else { high = middle - 1 }
    }
    low
}
