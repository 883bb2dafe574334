//! The GM's changes to the story. They lie over the pages, which are never rewritten, so each can be taken back.

use super::{Entry, Narration, Page, Remark, TextKind};
use crate::State;
use crate::leg::SceneOutcome;
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

/// A place in the journal. The open leg's pages are numbered on from the sealed ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Mark {
    pub page: usize,
    pub entry: usize,
}

/// The entry that is told differently.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Original {
    Sealed(Mark),
    /// A correction moves the open leg's entries about, so each is known by what it is.
    Open(Box<Entry>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wording {
    /// Another of the library's lines.
    Swapped(Narration),
    /// Empty text strikes it. Only a scene has an ending.
    Own { text: String, ending: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Retelling {
    pub original: Original,
    pub wording: Wording,
}

impl Original {
    /// `mark` is `None` on an open page.
    pub fn is(&self, entry: &Entry, mark: Option<Mark>) -> bool {
        match (self, mark) {
            (Self::Sealed(own), _) => Some(*own) == mark,
            (Self::Open(_), Some(_)) => false,
            (Self::Open(own), None) => match (&**own, entry) {
                (Entry::Scene(own), Entry::Scene(scene)) => (&own.event, &own.ending) == (&scene.event, &scene.ending),
                (Entry::Story(own), Entry::Story(story)) => own == story,
                (Entry::Narration(own), Entry::Narration(narration)) => own == narration,
                _ => false,
            },
        }
    }
}

impl Retelling {
    pub fn check(&self) -> Checked {
        match &self.wording {
            Wording::Swapped(_) => Ok(()),
            Wording::Own { text, ending } => limits::text(text).and(limits::text(ending)),
        }
    }
}

impl Entry {
    /// Whether it is part of the story, and not of the arithmetic. A note is edited as a note.
    pub fn can_be_retold(&self) -> bool {
        match self {
            Self::Story(_) | Self::Narration(_) => true,
            Self::Scene(scene) => scene.outcome == SceneOutcome::Played,
            Self::Remark(Remark::Text(text)) => matches!(text.kind, TextKind::Story | TextKind::Event),
            _ => false,
        }
    }

    fn retell(&mut self, wording: &Wording) {
        match (self, wording.clone()) {
            (Self::Scene(scene), Wording::Own { text, ending }) => (scene.event.read, scene.ending) = (text, ending),
            (Self::Remark(Remark::Text(old)), Wording::Own { text, .. }) => old.text = text,
            (entry, Wording::Own { text, .. }) => *entry = Self::Narration(Narration::Own(text)),
            (entry, Wording::Swapped(narration)) => *entry = Self::Narration(narration),
        }
    }
}

impl State {
    pub(crate) fn retelling(&self, entry: &Entry, mark: Mark) -> Option<&Retelling> {
        let sealed = Some(mark).filter(|mark| mark.page < self.live.pages);
        self.retold.iter().find(|retelling| retelling.original.is(entry, sealed))
    }

    /// Makes the page with this number what is read. Every entry keeps its place.
    pub(crate) fn retell(&self, number: usize, page: &mut Page) {
        for (place, entry) in page.entries.iter_mut().enumerate().filter(|(_, entry)| entry.can_be_retold()) {
            if let Some(retelling) = self.retelling(entry, Mark { page: number, entry: place }) {
                entry.retell(&retelling.wording);
                page.retold.push(place);
            }
        }
    }
}
