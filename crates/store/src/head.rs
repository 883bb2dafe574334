//! A campaign's head: a checked header, a list of its records, and its small parts.

use crate::restore::{self, Stored, VERSION};
use campaign::journal::Journal;
use campaign::{Campaign, History, Part, Record, State, fingerprint, to_json};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A longer part is a record of its own, which taps that leave it alone do not rewrite. So is every table.
const INLINE_BYTES: usize = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("It was saved by a newer version of Waymark, and has been left untouched. Update the app to open it.")]
    Newer,
    #[error("It is damaged, and has been left untouched.")]
    Damaged,
}

/// What the list of campaigns shows without opening one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub pages: usize,
    /// "Thornwick to High Cairn, leg 3".
    pub standing: String,
}

impl Listing {
    pub(crate) fn of(campaign: &Campaign, saved_at: u64) -> Self {
        let state = campaign.state();
        Self {
            name: state.live.name.clone(),
            saved_at,
            pages: state.live.pages,
            standing: present::status::standing(state),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    /// Rises with every save. The higher of the two heads is the newer.
    pub serial: u64,
    #[serde(rename = "card")]
    pub listing: Listing,
    chunks: Vec<Arc<str>>,
    tail: Vec<Arc<str>>,
    undo: Vec<Arc<str>>,
    redo: Vec<Arc<str>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Head {
    pub version: u32,
    pub manifest: Manifest,
    /// Each part's JSON, or `@` and the name of a record.
    parts: Vec<(Part, String)>,
}

/// How a part stands in the head.
#[derive(Clone, Debug)]
enum Written {
    Inline(Arc<str>),
    Apart(Record),
}

/// The parts as last saved, so that one which has not changed is not written out or compressed again.
#[derive(Clone, Debug, Default)]
pub(crate) struct WrittenParts {
    state: Option<State>,
    parts: Vec<(Part, Written)>,
}

impl WrittenParts {
    fn unchanged(&self, part: Part, state: &State) -> Option<Written> {
        let (_, written) = &self.parts[self.parts.binary_search_by_key(&part, |(known, _)| *known).ok()?];
        self.state.as_ref()?.shares(state, part).then(|| written.clone())
    }

    fn update(&mut self, state: &State) {
        let write = |part| match state.part_json(part).unwrap_or_default() {
            json if json.len() > INLINE_BYTES || matches!(part, Part::Table(_)) => Written::Apart(Record::new(&json)),
            json => Written::Inline(json.into()),
        };
        let parts = state.parts().map(|part| (part, self.unchanged(part, state).unwrap_or_else(|| write(part))));
        *self = Self { parts: parts.collect(), state: Some(state.clone()) };
    }
}

pub(crate) struct Read {
    pub campaign: Campaign,
    pub parts: WrittenParts,
    /// The names of the records that it had to do without.
    pub lost: Vec<String>,
}

impl Head {
    /// With every record that it names.
    pub fn of(campaign: &Campaign, serial: u64, now: u64, written: &mut WrittenParts) -> (Self, Vec<Record>) {
        let journal = campaign.journal();
        let history = campaign.history();
        let lists = [&journal.chunks, &journal.tail, &history.undo, &history.redo];
        let [chunks, tail, undo, redo] = lists.map(|list| list.iter().map(|record| record.name.clone()).collect());
        let manifest = Manifest { serial, listing: Listing::of(campaign, now), chunks, tail, undo, redo };
        let mut records: Vec<Record> = lists.into_iter().flatten().cloned().collect();
        let mut parts = Vec::new();
        written.update(campaign.state());
        for (part, written) in &written.parts {
            match written {
                Written::Inline(json) => parts.push((*part, json.to_string())),
                Written::Apart(record) => {
                    parts.push((*part, format!("@{}", record.name)));
                    records.push(record.clone());
                }
            }
        }
        (Self { version: VERSION, manifest, parts }, records)
    }

    /// Only for a head of the present version.
    pub fn text(&self) -> String {
        let mut lines = vec![to_json(&self.manifest)];
        lines.extend(self.parts.iter().map(|(part, content)| restore::line(*part, content)));
        let body = lines.join("\n");
        format!("waymark {VERSION} {:016x}\n{body}", fingerprint(&body))
    }

    pub fn without_steps(&self) -> Self {
        let mut bare = self.clone();
        bare.manifest.undo.clear();
        bare.manifest.redo.clear();
        bare
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let (header, body) = text.split_once('\n').unwrap_or((text, ""));
        let version = header.strip_prefix("waymark ").and_then(|rest| rest.split(' ').next()?.parse::<u32>().ok());
        match version {
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            Some(version @ 1..) if header == format!("waymark {version} {:016x}", fingerprint(body)) => {
                Self::parse_body(version, body).ok_or(Unreadable::Damaged)
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    fn parse_body(version: u32, body: &str) -> Option<Self> {
        let mut lines = body.split('\n');
        let manifest = serde_json::from_str(lines.next()?).ok()?;
        let parts = lines.enumerate().map(|(at, line)| restore::part_of(line, at, version));
        let parts = parts.map(|part| part.map(|(part, content)| (part, content.to_owned()))).collect::<Option<_>>()?;
        Some(Self { version, manifest, parts })
    }

    pub fn has_steps(&self) -> bool {
        !self.manifest.undo.is_empty() || !self.manifest.redo.is_empty()
    }

    pub fn record_names(&self) -> impl Iterator<Item = &str> {
        let Manifest { chunks, tail, undo, redo, .. } = &self.manifest;
        let listed = [chunks, tail, undo, redo].into_iter().flatten().map(|name| &**name);
        listed.chain(self.parts.iter().filter_map(|(_, content)| content.strip_prefix('@')))
    }

    /// Opens as much as can be read.
    pub fn open(&self, stored: &dyn Fn(&str) -> Option<String>) -> Option<Read> {
        let mut lost = Vec::new();
        let mut fetch = |name: &str| {
            let record = stored(name).map(|text| Record::stored(&text)).filter(|record| *record.name == *name);
            lost.extend(record.is_none().then(|| name.to_owned()));
            record
        };
        let mut parts = Vec::new();
        let mut records = Vec::new();
        for (part, content) in &self.parts {
            let Some(name) = content.strip_prefix('@') else {
                parts.push((*part, content.clone()));
                continue;
            };
            if let Some(record) = fetch(name) {
                parts.extend(record.text().map(|json| (*part, json)));
                records.push((*part, Written::Apart(record)));
            }
        }
        let Manifest { chunks, tail, undo, redo, .. } = &self.manifest;
        let [chunks, tail, undo, redo] = [chunks, tail, undo, redo]
            .map(|names| names.iter().map(|name| fetch(name).unwrap_or_else(|| Record::new(""))).collect());
        // Steps are differences, which mean nothing once a part or a step is missing.
        let history = if lost.is_empty() { History { undo, redo } } else { History::default() };
        let campaign = Stored { version: self.version, parts, journal: Journal { chunks, tail }, history }.restore()?;
        let state = (self.version == VERSION).then(|| campaign.state().clone());
        Some(Read { campaign, parts: WrittenParts { state, parts: records }, lost })
    }
}
