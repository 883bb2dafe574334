//! Where in the journal the evenings of play ended.

use super::{Entry, Mark};
use crate::{Campaign, Library, Moment};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The last evening that the GM ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    pub told: Range<Mark>,
    pub(crate) stood: Standing,
}

/// How far play has got. Unlike a [`Mark`], it does not depend on the narration having been fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub pages: usize,
    /// Both are of the open leg.
    pub scenes: usize,
    pub rolls: usize,
}

impl Standing {
    pub fn of(pages: usize, moment: &Moment) -> Self {
        let entries = moment.pages.iter().flat_map(|page| &page.entries);
        let scenes = entries.filter(|entry| matches!(entry, Entry::Scene(_))).count();
        Self { pages, scenes, rolls: moment.records().count() }
    }
}

impl Campaign {
    /// Whether the GM has ended the evening, and nothing has been played since.
    pub fn is_between_evenings(&self) -> bool {
        let live = &self.state().live;
        live.evening.as_ref().is_some_and(|evening| evening.stood == Standing::of(live.pages, self.moment()))
    }

    /// The evening that was ended last or, if play has gone on, all that has been played since.
    pub fn latest_evening(&self, library: &Library) -> Range<Mark> {
        match &self.state().live.evening {
            Some(evening) if self.is_between_evenings() => evening.told.clone(),
            evening => {
                let end = self.telling(library).end(self.state().live.pages);
                evening.as_ref().map_or(Mark::default(), |it| it.told.end)..end
            }
        }
    }
}
