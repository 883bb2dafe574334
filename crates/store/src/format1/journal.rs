//! Format 1's pages. Their sentences stay as they are, and their notes become the campaign's.

use super::{items, text};
use campaign::journal::{Anchor, Entry, Journal, Note, Page, Remark, Text, TextKind};
use campaign::{NoteId, to_json};
use rules::Days;
use serde_json::Value;

#[derive(Default)]
pub(super) struct Notes(pub Vec<Note>);

impl Notes {
    /// An entry as a remark. A note is kept here, with this anchor, and the remark marks its place.
    pub fn remark(&mut self, entry: &Value, anchor: Anchor) -> Remark {
        let words = text(&entry["text"]).to_owned();
        let kind = match text(&entry["kind"]) {
            kind @ ("note" | "secret") => {
                let id = NoteId(self.0.len() as u32 + 1);
                self.0.push(Note { id, text: words, is_public: kind == "note", anchor });
                return Remark::Note(id);
            }
            "story" => TextKind::Story,
            "event" => TextKind::Event,
            "hook" => TextKind::Hook,
            "roll" => TextKind::Roll,
            "choice" => TextKind::Choice,
            _ => TextKind::Override,
        };
        Remark::Text(Text { kind, title: text(&entry["title"]).into(), text: words })
    }
}

/// The first `count` pages. Those past it were only there for redo.
pub(super) fn pages(old: &Journal, count: usize, notes: &mut Notes) -> Journal {
    let mut journal = Journal::default();
    for line in old.lines(0..count) {
        journal.push(&page(&line, notes).unwrap_or_else(Page::lost));
    }
    journal
}

fn page(line: &str, notes: &mut Notes) -> Option<Page> {
    let old: Value = serde_json::from_str(line).ok()?;
    let days = |key: &str| serde_json::from_str(&to_json(&old[key])).ok();
    let (from, to): (Days, Days) = (days("from")?, days("to")?);
    Some(Page {
        leg: old["leg"].as_u64().and_then(|leg| leg.try_into().ok()),
        from,
        // A page on which the clock was set back was headed by the day that it began.
        to: to.max(from),
        place: text(&old["place"]).into(),
        weather: serde_json::from_str(&to_json(&old["weather"])).ok()?,
        entries: items(&old["entries"])
            .iter()
            .map(|entry| Entry::Remark(notes.remark(entry, Anchor::Marked)))
            .collect(),
        ..Page::default()
    })
}
