//! The record of play. Pages are only ever added at the end, and old ones are packed into chunks.

mod entry;
mod evening;
mod narrate;
mod narration;
mod note;
mod page;
mod retelling;
mod step;

pub use entry::{Changed, Entry, Remark, Story, Text, TextKind};
pub use evening::Evening;
pub(crate) use evening::Standing;
pub use narrate::Telling;
pub use narration::{Line, Narration};
pub use note::{Anchor, Note};
pub(crate) use page::days_between;
pub use page::{Names, Page};
pub use retelling::Mark;
pub(crate) use retelling::{Original, Retelling, Wording};
pub use step::{Outcome, Rolled, Shown, StepRecord};

use crate::{Record, to_json};
use std::ops::Range;

/// It may hold pages past the state's count: undo leaves them for redo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    /// Each holds [`Self::PAGES_IN_A_CHUNK`] pages, a line each.
    pub chunks: Vec<Record>,
    /// A page each.
    pub tail: Vec<Record>,
}

impl Journal {
    pub const PAGES_IN_A_CHUNK: usize = 24;

    pub(crate) fn len(&self) -> usize {
        self.chunks.len() * Self::PAGES_IN_A_CHUNK + self.tail.len()
    }

    /// Unpacks only the chunks that the range touches. A page that was lost to damage says so.
    pub fn pages(&self, range: Range<usize>) -> Vec<Page> {
        self.lines(range).iter().map(|line| serde_json::from_str(line).unwrap_or_else(|_| Page::lost())).collect()
    }

    /// Each page's JSON; empty for one that is lost.
    pub fn lines(&self, range: Range<usize>) -> Vec<String> {
        let range = range.start..range.end.min(self.len());
        let first = (range.start / Self::PAGES_IN_A_CHUNK).min(self.chunks.len());
        let mut lines = Vec::new();
        for chunk in self.chunks.iter().take(range.end.div_ceil(Self::PAGES_IN_A_CHUNK)).skip(first) {
            let text = chunk.text().unwrap_or_default();
            lines.extend(text.lines().chain(std::iter::repeat("")).take(Self::PAGES_IN_A_CHUNK).map(String::from));
        }
        if range.end > self.chunks.len() * Self::PAGES_IN_A_CHUNK {
            lines.extend(self.tail.iter().map(|page| page.text().unwrap_or_default()));
        }
        lines.into_iter().skip(range.start - first * Self::PAGES_IN_A_CHUNK).take(range.len()).collect()
    }

    /// Drops whatever follows so many pages, and adds these.
    pub(crate) fn write_after(&mut self, kept: usize, pages: &[Page]) {
        self.truncate(kept);
        pages.iter().for_each(|page| self.push(page));
    }

    fn truncate(&mut self, pages: usize) {
        let chunks = pages / Self::PAGES_IN_A_CHUNK;
        if chunks < self.chunks.len() {
            let kept = self.lines(chunks * Self::PAGES_IN_A_CHUNK..pages);
            self.tail = kept.iter().map(|line| Record::new(line)).collect();
            self.chunks.truncate(chunks);
        }
        self.tail.truncate(pages - self.chunks.len() * Self::PAGES_IN_A_CHUNK);
    }

    pub fn push(&mut self, page: &Page) {
        self.tail.push(Record::new(&to_json(page)));
        if self.tail.len() >= Self::PAGES_IN_A_CHUNK {
            let lines: Vec<String> = self.tail.drain(..).map(|page| page.text().unwrap_or_default()).collect();
            self.chunks.push(Record::new(&lines.join("\n")));
        }
    }
}
