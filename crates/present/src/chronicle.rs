//! A journey as a story by day. It has none of the arithmetic, which stays in the journal.

use crate::dates::{self, Dates};
use crate::document::{Block, Document};
use crate::journal::{self, LineKind};
use crate::{titles, weather, words};
use campaign::journal::Page;
use campaign::{Campaign, Library, Settings};
use serde::{Deserialize, Serialize};

/// When and where a passage happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    /// The first and the last whole day.
    pub days: (u32, u32),
    /// Any of these may be empty.
    pub dates: String,
    pub place: String,
    pub weather: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// Sentences that run on into a paragraph.
    Story,
    ReadAloud,
    Note,
    /// The GM's own.
    Aside,
    /// A line of the library's. It runs on like the story, and is the first to go where room is short.
    Narration,
    /// What happened in a scene.
    Ending,
    /// What came of a roll.
    Result,
}

impl Voice {
    pub fn runs_on(self) -> bool {
        matches!(self, Self::Story | Self::Narration)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub setting: Setting,
    pub voice: Voice,
    pub text: String,
}

impl Setting {
    /// What took no time between two legs belongs with what came before it.
    pub(crate) fn of(page: &Page, place: &str, before: Option<&Self>, settings: &Settings) -> Self {
        match before {
            Some(before) if page.leg.is_none() && page.from == page.to => before.clone(),
            _ => Self {
                days: page.days(),
                dates: Dates::of(settings).span(page.days()),
                place: place.into(),
                weather: page.weather.map_or("", |kind| weather::name(kind, settings)).into(),
            },
        }
    }

    pub fn when(&self) -> String {
        dates::heading(self.days, &self.dates)
    }

    fn heading(&self) -> String {
        let weather = words::uncapitalised(&self.weather);
        words::joined(&[self.when(), words::joined(&[&self.place, &weather], ", ")], ": ")
    }
}

/// Each passage comes with the title of its event, which may be empty.
pub(crate) fn document<'a>(title: &str, passages: impl Iterator<Item = (&'a Passage, &'a str)>) -> Document {
    let mut blocks = vec![Block::Title(title.into())];
    let mut last: Option<&Passage> = None;
    for (passage, title) in passages {
        if last.is_none_or(|last| last.setting.days != passage.setting.days) {
            blocks.push(Block::Heading(passage.setting.heading()));
        }
        let runs_on = last.is_some_and(|last| last.voice.runs_on());
        let text = passage.text.clone();
        match (passage.voice, blocks.last_mut()) {
            (Voice::Story | Voice::Narration, Some(Block::Prose(prose))) if runs_on => prose.extend([" ", &text]),
            (Voice::Result, Some(Block::List(results))) => results.push(text),
            (Voice::Result, _) => blocks.push(Block::List(vec![text])),
            (Voice::Story | Voice::Narration | Voice::Note | Voice::Ending, _) => blocks.push(Block::Prose(text)),
            (Voice::ReadAloud, _) => blocks.push(Block::Event(title.into(), text)),
            (Voice::Aside, _) => blocks.push(Block::Aside(text)),
        }
        last = Some(passage);
    }
    Document(blocks)
}

/// A past journey or the present one, with titles, hooks and every note. The players' is in [`crate::players`].
pub fn for_gm(campaign: &Campaign, past: Option<usize>, library: &Library) -> Document {
    let state = campaign.state();
    let mut passages: Vec<(Passage, String)> = Vec::new();
    for (number, page) in campaign.pages(past, usize::MAX, library) {
        let before = passages.last().map(|(passage, _)| &passage.setting);
        let setting = Setting::of(&page, &page.place, before, &state.settings);
        let is_told = |line: &journal::Line| !line.text.is_empty() || !line.title.is_empty();
        for line in journal::lines(number, &page, state).into_iter().filter(is_told) {
            let voice = match line.kind {
                LineKind::Story => Voice::Story,
                LineKind::Ending => Voice::Ending,
                LineKind::Event => Voice::ReadAloud,
                LineKind::Note { is_public: true, .. } => Voice::Note,
                LineKind::Note { is_public: false, .. } | LineKind::Hook => Voice::Aside,
                LineKind::Roll | LineKind::Choice | LineKind::Override => continue,
            };
            passages.push((Passage { setting: setting.clone(), voice, text: line.text }, line.title));
        }
    }
    let title = past.and_then(|at| state.past.get(at)).map_or(titles::plan(&campaign.moment().plan), titles::past);
    document(&title, passages.iter().map(|(passage, title)| (passage, title.as_str())))
}
