//! The campaigns in one store. Records are written first and a head last, into the older of two slots, so that a
//! save which stops half-way leaves the last one whole.

use crate::head::{Head, Read, WrittenParts};
use crate::restore::VERSION;
use crate::{Listing, PREFIX, Store, StoreError, Unreadable};
use campaign::{Campaign, fingerprint};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

const HEADS: [&str; 2] = ["head-a", "head-b"];
const ASIDE: &str = "aside-";
pub(crate) const TRASHED: &str = "trashed";
const BACKED_UP: &str = "backed-up";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("another tab has saved this campaign since it was opened")]
    Overtaken,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: String,
    pub listing: Result<Listing, Unreadable>,
    pub trashed: bool,
    /// A damaged copy is set aside.
    pub has_aside: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub campaign: Campaign,
    /// Some of it could not be read, or an earlier save was opened in its place.
    pub damaged: bool,
    /// It was saved in an earlier format, whose steps of undo could not be kept.
    pub lost_undo: bool,
}

type ReadHead = fn(&Head, &dyn Fn(&str) -> Option<String>) -> Option<Read>;

/// What this tab knows of a campaign that it has open.
#[derive(Clone, Debug, Default)]
struct Opened {
    serial: u64,
    /// The slot that holds the good head.
    slot: usize,
    /// The first line of each head, as last seen.
    headers: [Option<String>; 2],
    /// The records that the good head names.
    named: HashSet<String>,
    /// The records that are in the store and sound.
    stored: HashSet<String>,
    /// Keys to set aside before anything is written.
    damaged: Vec<String>,
    /// While the good head is of an earlier format, how to read back the one that replaces it. Opening supplies
    /// this, so that saving alone needs none of the readers, which are not in the first load.
    read_back: Option<ReadHead>,
    parts: WrittenParts,
}

#[derive(Debug, Default)]
pub struct Saves<S> {
    pub store: S,
    opened: HashMap<String, Opened>,
    /// Play that the store would not take.
    unsaved: HashMap<String, (Campaign, u64)>,
}

fn key(id: &str, name: &str) -> String {
    [PREFIX, id, "/", name].concat()
}

/// `None` for a key that is no head.
fn id_of_head(key: &str) -> Option<&str> {
    let (id, name) = key.strip_prefix(PREFIX)?.split_once('/')?;
    HEADS.contains(&name).then_some(id)
}

impl<S: Store> Saves<S> {
    pub fn new(store: S) -> Self {
        Self { store, opened: HashMap::new(), unsaved: HashMap::new() }
    }

    /// Whether this key is one of the campaign's heads, and so the last write of a save.
    pub fn is_head_of(id: &str, changed: &str) -> bool {
        id_of_head(changed) == Some(id)
    }

    pub(crate) fn keys_of(&self, id: &str) -> Vec<String> {
        let start = key(id, "");
        self.store.keys().into_iter().filter(|key| key.starts_with(&start)).collect()
    }

    fn headers(&self, id: &str) -> [Option<String>; 2] {
        HEADS.map(|head| self.store.get(&key(id, head)).map(|text| text.lines().take(1).collect()))
    }

    /// The heads that parse, newest first, with their slots.
    fn heads(&self, id: &str) -> Result<Vec<(usize, Head)>, Unreadable> {
        let mut heads = Vec::new();
        for (slot, name) in HEADS.iter().enumerate() {
            match self.store.get(&key(id, name)).map(|text| Head::parse(&text)) {
                Some(Ok(head)) => heads.push((slot, head)),
                Some(Err(Unreadable::Newer)) => return Err(Unreadable::Newer),
                _ => {}
            }
        }
        if matches!(&heads[..], [(_, a), (_, b)] if b.manifest.serial > a.manifest.serial) {
            heads.reverse();
        }
        Ok(heads)
    }

    pub fn has_any(&self) -> bool {
        self.has_unsaved() || self.store.keys().iter().any(|key| id_of_head(key).is_some())
    }

    /// The latest first.
    pub fn list(&self) -> Vec<Listed> {
        let keys = self.store.keys();
        let headed = keys.iter().filter_map(|key| id_of_head(key));
        let ids: HashSet<&str> = headed.chain(self.unsaved.keys().map(String::as_str)).collect();
        let listed = |id: &str| {
            let listing = match self.unsaved.get(id) {
                Some((campaign, at)) => Ok(Listing::of(campaign, *at)),
                None => self
                    .heads(id)
                    .and_then(|heads| Ok(heads.first().ok_or(Unreadable::Damaged)?.1.manifest.listing.clone())),
            };
            let has_aside = keys.iter().any(|other| other.starts_with(&key(id, ASIDE)));
            Listed { id: id.into(), listing, trashed: keys.contains(&key(id, TRASHED)), has_aside }
        };
        let mut all: Vec<Listed> = ids.into_iter().map(listed).collect();
        all.sort_unstable_by_key(|it| {
            (Reverse(it.listing.as_ref().map_or(0, |listing| listing.saved_at)), it.id.clone())
        });
        all
    }

    /// Reads without opening: the newest head that gives a campaign, and whatever was found damaged.
    fn read_stored(&self, id: &str) -> Result<(Opening, Opened), Unreadable> {
        let (heads, headers) = (self.heads(id)?, self.headers(id));
        let stored = |name: &str| self.store.get(&key(id, name));
        let opened =
            heads.iter().enumerate().find_map(|(rank, (slot, head))| Some((rank, *slot, head, head.open(&stored)?)));
        let (rank, slot, head, read) = opened.ok_or(Unreadable::Damaged)?;
        let other_is_damaged = headers[1 - slot].is_some() && (heads.len() == 1 || rank > 0);
        let damaged: Vec<String> =
            read.lost.into_iter().chain(other_is_damaged.then(|| HEADS[1 - slot].into())).collect();
        let named: HashSet<String> = head.record_names().map(Into::into).collect();
        let keys = self.keys_of(id);
        let names = keys.iter().filter_map(|key| key.rsplit('/').next());
        // While anything is damaged, records that no good head names may be all that is left of it.
        let sweeps = damaged.is_empty() && !names.clone().any(|name| name.starts_with(ASIDE));
        let is_record = |name: &&str| name.len() == 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        let stored = names
            .filter(is_record)
            .filter(|name| (sweeps || named.contains(*name)) && !damaged.iter().any(|it| it == name));
        let (serial, stored) = (heads[0].1.manifest.serial, stored.map(Into::into).collect());
        let is_outdated = head.version < VERSION;
        let read_back = is_outdated.then_some(Head::open as ReadHead);
        let opening = Opening {
            campaign: read.campaign,
            damaged: !damaged.is_empty(),
            lost_undo: is_outdated && head.has_steps(),
        };
        Ok((opening, Opened { serial, slot, headers, named, stored, damaged, read_back, parts: read.parts }))
    }

    pub fn read(&self, id: &str) -> Result<Campaign, Unreadable> {
        self.unsaved.get(id).map_or_else(|| Ok(self.read_stored(id)?.0.campaign), |(campaign, _)| Ok(campaign.clone()))
    }

    /// Opens a campaign for saving. Opening writes nothing.
    pub fn open(&mut self, id: &str) -> Result<Opening, Unreadable> {
        if let Some((campaign, _)) = self.unsaved.get(id) {
            return Ok(Opening { campaign: campaign.clone(), damaged: false, lost_undo: false });
        }
        let (opening, opened) = self.read_stored(id)?;
        self.opened.insert(id.into(), opened);
        Ok(opening)
    }

    /// Whether the store holds something other than what this tab last read or wrote.
    pub fn is_overtaken(&self, id: &str) -> bool {
        self.headers(id) != self.opened.get(id).map(|opened| opened.headers.clone()).unwrap_or_default()
    }

    /// A campaign that the store will not take is kept in memory, and still listed, opened and backed up.
    pub fn save(&mut self, id: &str, campaign: &Campaign, now: u64) -> Result<(), SaveError> {
        if self.is_overtaken(id) {
            return Err(SaveError::Overtaken);
        }
        let written = self.write(id, campaign, now);
        match written {
            Ok(()) => self.unsaved.remove(id),
            Err(_) => self.unsaved.insert(id.into(), (campaign.clone(), now)),
        };
        Ok(written?)
    }

    fn write(&mut self, id: &str, campaign: &Campaign, now: u64) -> Result<(), StoreError> {
        let (store, opened) = (&mut self.store, self.opened.entry(id.into()).or_default());
        for text in opened.damaged.iter().filter_map(|name| store.get(&key(id, name))).collect::<Vec<_>>() {
            store.set(&key(id, &format!("{ASIDE}{:016x}", fingerprint(&text))), &text)?;
        }
        opened.damaged.clear();
        let serial = opened.serial.saturating_add(1);
        let (head, records) = Head::write(campaign, serial, now, &mut opened.parts);
        let (slot, mut added) = (1 - opened.slot, Vec::new());
        let mut missing = records.iter().filter(|record| !opened.stored.contains(&*record.name));
        let written = missing
            .try_for_each(|record| {
                store.set(&key(id, &record.name), &record.stored).map(|()| added.push(&*record.name))
            })
            .and_then(|()| store.set(&key(id, HEADS[slot]), &head))
            .and_then(|()| retire_earlier_format(store, id, slot, opened));
        if written.is_err() {
            added.into_iter().for_each(|name| store.remove(&key(id, name)));
            return written;
        }
        let named: HashSet<String> = records.iter().map(|record| record.name.to_string()).collect();
        let kept: HashSet<String> = named.union(&opened.named).cloned().collect();
        opened.stored.difference(&kept).for_each(|name| store.remove(&key(id, name)));
        opened.headers[slot] = Some(head.lines().take(1).collect());
        opened.serial = serial;
        opened.slot = slot;
        opened.named = named;
        opened.stored = kept;
        Ok(())
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Gives up the copy that could not be saved, so that what another tab saved can be opened.
    pub fn take_unsaved(&mut self, id: &str) -> Option<Campaign> {
        self.unsaved.remove(id).map(|(campaign, _)| campaign)
    }

    /// Tries again to save whatever the store would not take.
    pub fn retry(&mut self) {
        for (id, (campaign, at)) in self.unsaved.clone() {
            self.save(&id, &campaign, at).ok();
        }
    }

    pub fn set_trashed(&mut self, id: &str, trashed: bool) -> Result<(), StoreError> {
        if trashed {
            return self.store.set(&key(id, TRASHED), "1");
        }
        self.store.remove(&key(id, TRASHED));
        Ok(())
    }

    pub fn destroy(&mut self, id: &str) {
        self.keys_of(id).iter().for_each(|key| self.store.remove(key));
        self.opened.remove(id);
        self.unsaved.remove(id);
    }

    pub fn discard_aside(&mut self, id: &str) {
        self.keys_of(id).iter().filter(|it| it.starts_with(&key(id, ASIDE))).for_each(|key| self.store.remove(key));
    }

    /// The journal's length at the last backup.
    pub fn pages_backed_up(&self, id: &str) -> usize {
        self.store.get(&key(id, BACKED_UP)).and_then(|pages| pages.parse().ok()).unwrap_or(0)
    }

    /// Only the reminder depends on this, so a store that refuses it does no harm.
    pub fn note_backup(&mut self, id: &str, pages: usize) {
        self.store.set(&key(id, BACKED_UP), &pages.to_string()).ok();
    }
}

/// Gives up the earlier format's head, and so the room that its records take, once the new head in `slot` has been
/// read back whole. If it cannot be, the new head goes instead.
fn retire_earlier_format(store: &mut impl Store, id: &str, slot: usize, opened: &mut Opened) -> Result<(), StoreError> {
    let Some(read_back) = opened.read_back else { return Ok(()) };
    let head = store.get(&key(id, HEADS[slot])).and_then(|text| Head::parse(&text).ok());
    let is_whole =
        head.and_then(|head| read_back(&head, &|name| store.get(&key(id, name)))).is_some_and(|it| it.lost.is_empty());
    let retired = if is_whole { 1 - slot } else { slot };
    store.remove(&key(id, HEADS[retired]));
    opened.headers[retired] = None;
    if !is_whole {
        return Err(StoreError);
    }
    opened.named.clear();
    opened.read_back = None;
    Ok(())
}
