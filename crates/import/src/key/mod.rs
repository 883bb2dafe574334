//! Hex keys: what lies in each numbered hex, from a spreadsheet or from notes.

mod merging;
mod notes;
mod placing;
mod sheet;

pub use merging::Merged;
pub use placing::KeyChoices;

use crate::reading::Reader;
use crate::{Read, terrain_words};
use campaign::limits;
use campaign::map::{Number, Sight, Site};
use present::words::shortened;
use rules::TerrainId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const NO_HEX: &str = "no hex number";

/// One row or heading. It may give a hex its terrain and no site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyEntry {
    pub at: Number,
    pub name: String,
    /// For the GM.
    pub text: String,
    pub read: String,
    /// Other columns, each after its heading.
    pub extras: Vec<String>,
    pub sight: Option<Sight>,
    /// Its terrain, in the key's own words.
    pub ground: String,
    /// The name of one in its hex, if the key has a column for them.
    pub settlement: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyDraft {
    pub entries: Vec<KeyEntry>,
}

impl KeyEntry {
    fn new(at: Number) -> Self {
        Self {
            at,
            name: String::new(),
            text: String::new(),
            read: String::new(),
            extras: Vec::new(),
            sight: None,
            ground: String::new(),
            settlement: String::new(),
        }
    }

    /// In "Sandy Desert, Coast", the first that is known is the ground, and the rest describe it.
    pub fn terrain(&self) -> Option<TerrainId> {
        self.ground.split([',', '/', ';']).find_map(|part| terrain_words::terrain(&[part.trim().to_lowercase()]))
    }

    fn is_site(&self) -> bool {
        !self.name.is_empty() || !self.text.is_empty() || !self.read.is_empty()
    }

    fn site(&self) -> Option<Site> {
        let notes = [&self.text].into_iter().chain(&self.extras).filter(|note| !note.is_empty());
        self.is_site().then(|| Site {
            name: self.name.clone(),
            read: self.read.clone(),
            gm: notes.map(String::as_str).collect::<Vec<_>>().join("\n"),
            sight: self.sight.unwrap_or_default(),
            ..Site::new(self.at)
        })
    }
}

impl KeyDraft {
    pub fn site_count(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_site()).count()
    }

    pub fn has_terrain(&self) -> bool {
        self.entries.iter().any(|entry| !entry.ground.is_empty())
    }

    pub fn unknown_words(&self) -> Vec<String> {
        let unknown = self.entries.iter().filter(|entry| !entry.ground.is_empty() && entry.terrain().is_none());
        unknown.map(|entry| entry.ground.clone()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn checked(entries: Vec<KeyEntry>) -> Read<Self> {
        let draft = Self { entries };
        limits::at_most(draft.site_count(), limits::SITES, "sites")?;
        for site in draft.entries.iter().filter_map(KeyEntry::site) {
            let fits = limits::optional_name(&site.name).and(limits::text(&site.read)).and(limits::text(&site.gm));
            fits.or_else(|why| crate::wrong(format!("Hex {}: {why}", site.at)))?;
        }
        Ok(draft)
    }
}

/// Cells with a column of hexes, or Markdown with a heading for each. `None` for any other text.
pub(crate) fn read(text: &str, reader: &mut Reader) -> Read<Option<KeyDraft>> {
    if crate::text_mapper::is_styled(text) {
        return Ok(None);
    }
    let entries = match notes::under_headings(text, reader) {
        Some(entries) => Some(entries),
        None => sheet::read(text, reader)?,
    };
    entries.map(KeyDraft::checked).transpose()
}

/// Lines that each start with a hex. A Text Mapper map has those too, so it is tried first.
pub(crate) fn read_list(text: &str, reader: &mut Reader) -> Read<Option<KeyDraft>> {
    notes::in_lines(text, reader).map(KeyDraft::checked).transpose()
}

/// For a text that the GM has said is a key.
pub(crate) fn read_regardless(text: &str, reader: &mut Reader) -> Read<KeyDraft> {
    match read(text, reader)? {
        Some(key) => Ok(key),
        None if !sheet::is_in_cells(text)
            && let Some(key) = read_list(text, reader)? =>
        {
            Ok(key)
        }
        None => KeyDraft::checked(sheet::read_regardless(text, reader)?),
    }
}

/// Whether numbers that have no heading to say so are hexes, and not the rolls of a d1000 or a d666.
fn are_hexes(numbers: &[Number]) -> bool {
    let is_consecutive =
        numbers.iter().zip(1..).all(|(number, roll)| i32::from(number.0) * 100 + i32::from(number.1) == roll);
    let is_d666 = numbers.iter().all(|it| [it.0, it.1 / 10, it.1 % 10].iter().all(|die| (1..=6).contains(die)));
    numbers.iter().any(|number| number.0 > 0) && !is_consecutive && !is_d666
}

fn sight_named(word: &str) -> Option<Sight> {
    match word.trim().to_lowercase().as_str() {
        "landmark" => Some(Sight::Landmark),
        "visible" => Some(Sight::Visible),
        "hidden" | "secret" => Some(Sight::Hidden),
        _ => None,
    }
}

fn one_line(text: &str, most: usize) -> String {
    shortened(&text.split_whitespace().collect::<Vec<_>>().join(" "), most)
}
