//! Changing how the story is told, and ending an evening of it.

use super::Reducer;
use crate::Retell;
use crate::journal::{Entry, Evening, Mark, Original, Page, Retelling, Standing, Telling, Wording};
use crate::limits::{Checked, Refusal};
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn retell(&mut self, mark: Mark, change: Retell) -> Checked {
        let entry = self.entry_at(mark).filter(Entry::can_be_retold).ok_or(Refusal::Gone)?;
        let earlier = self.state.retelling(&entry, mark).cloned();
        let wording = match change {
            Retell::AsItWas => None,
            Retell::Reword { text, ending } => {
                Some(Wording::Own { text: text.trim().into(), ending: ending.trim().into() })
            }
            Retell::Swap => Some(self.other_line(&entry, earlier.as_ref())?),
        };
        let is_sealed = mark.page < self.state.live.pages;
        let original = if is_sealed { Original::Sealed(mark) } else { Original::Open(entry.into()) };
        let retold = Arc::make_mut(&mut self.state.retold);
        retold.retain(|other| Some(other) != earlier.as_ref());
        retold.extend(wording.map(|wording| Retelling { original, wording }));
        Ok(())
    }

    /// As it was written, without any retelling.
    fn entry_at(&self, mark: Mark) -> Option<Entry> {
        let page = match mark.page.checked_sub(self.state.live.pages) {
            Some(open) => Telling::of(&self.state, &self.moment, self.library).pages.into_iter().nth(open),
            None => self.journal.pages(mark.page..mark.page + 1).pop(),
        };
        page?.entries.into_iter().nth(mark.entry)
    }

    fn other_line(&self, entry: &Entry, earlier: Option<&Retelling>) -> Checked<Wording> {
        const NO_OTHER: Refusal = Refusal::Because("There is no other line for that. You can reword it or strike it.");
        let mut narration = match (earlier.map(|it| &it.wording), entry) {
            (Some(Wording::Swapped(narration)), _) | (_, Entry::Narration(narration)) => narration.clone(),
            _ => return Err(NO_OTHER),
        };
        let (id, text) = narration.library_line().ok_or(NO_OTHER)?;
        let (other, other_id) =
            self.library.line_after(*id, self.state.settings.tone, &self.state.seen.lines).ok_or(NO_OTHER)?;
        (*id, *text) = (other_id, other.into());
        Ok(Wording::Swapped(narration))
    }

    /// The open leg's retellings go with their entries to these pages. One whose entry a correction took away lapses.
    pub(super) fn seal_retellings(&mut self, pages: &[Page]) {
        if self.state.retold.iter().all(|retelling| matches!(retelling.original, Original::Sealed(_))) {
            return;
        }
        let mut sealed = Vec::new();
        for (page, number) in pages.iter().zip(self.state.live.pages..) {
            for (place, entry) in page.entries.iter().enumerate() {
                let mark = Mark { page: number, entry: place };
                let wording = self.state.retelling(entry, mark).map(|retelling| retelling.wording.clone());
                sealed.extend(wording.map(|wording| Retelling { original: Original::Sealed(mark), wording }));
            }
        }
        let retold = Arc::make_mut(&mut self.state.retold);
        retold.retain(|retelling| matches!(retelling.original, Original::Sealed(_)));
        retold.extend(sealed);
    }

    /// With no leg ended and no scene played since the last time, it is still that evening.
    pub(super) fn end_evening(&mut self) {
        let live = &self.state.live;
        let stood = Standing::of(live.pages, &self.moment);
        let start = match &live.evening {
            Some(last) if (last.stood.pages, last.stood.scenes) == (stood.pages, stood.scenes) => last.told.start,
            Some(last) => last.told.end,
            None => Mark::default(),
        };
        let end = Telling::of(&self.state, &self.moment, self.library).end(live.pages);
        self.state.live.evening = Some(Evening { told: start..end, stood });
    }
}
