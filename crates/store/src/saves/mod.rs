//! The campaigns in one store, as one tab knows them. Other tabs write to the same store, and anyone may clear it.

mod deleting;
mod listing;
mod opening;
mod rivals;
mod room;
mod writing;

pub use listing::Listed;
pub use opening::Opening;
pub use rivals::Rival;
pub use room::{NoRoom, Usage};
pub use writing::{SaveError, Saved};

use crate::Store;
use crate::head::{Head, WrittenParts};
use crate::keys::{BACKED_UP, HEADS, key};
use campaign::{Campaign, to_json};
use std::collections::{HashMap, HashSet};

/// Whether a head, given as its text, opens whole with the records that it can fetch.
type ReadBack = fn(&str, &dyn Fn(&str) -> Option<String>) -> bool;

/// What this tab knows of a campaign that it has opened.
#[derive(Clone, Debug, Default)]
struct Opened {
    serial: u64,
    saved_at: u64,
    /// The good head has been found gone or replaced, and no save has made up for that yet.
    is_lost: bool,
    /// The slot that holds the good head.
    slot: usize,
    /// The good head. `None` until there is one in the store.
    head: Option<Head>,
    /// The first line of each head, as last seen.
    headers: [Option<String>; 2],
    /// The records that are in the store and sound, and that may be removed once no head names them.
    stored: HashSet<String>,
    /// Keys to set aside before anything is written.
    damaged: Vec<String>,
    /// While the good head is of an earlier format, how to read back the one that replaces it. Opening supplies
    /// this, so that saving alone needs none of the readers, which are not in the first load.
    read_back: Option<ReadBack>,
    parts: WrittenParts,
}

/// A campaign that is newer than its save. It is listed, opened and backed up in the save's place.
#[derive(Clone, Debug)]
pub struct Held {
    pub campaign: Campaign,
    changed_at: u64,
    /// The store would not take it. Otherwise it is about to be written.
    pub was_refused: bool,
}

#[derive(Debug, Default)]
pub struct Saves<S> {
    pub store: S,
    opened: HashMap<String, Opened>,
    held: HashMap<String, Held>,
}

impl<S: Store> Saves<S> {
    pub fn new(store: S) -> Self {
        Self { store, opened: HashMap::new(), held: HashMap::new() }
    }

    /// What follows the campaign's id in each of its keys.
    pub(crate) fn names_of(&self, id: &str) -> HashSet<String> {
        let start = key(id, "");
        self.store.keys_under(&start).iter().map(|key| key[start.len()..].to_owned()).collect()
    }

    fn headers(&self, id: &str) -> [Option<String>; 2] {
        HEADS.map(|head| self.store.first_line(&key(id, head)))
    }

    /// Whether any of the save that this tab last read or wrote has gone from the store.
    pub fn has_losses(&self, id: &str) -> bool {
        self.opened.get(id).is_some_and(|opened| opened.has_losses(&self.names_of(id)))
    }

    /// Keeps a changed campaign until [`Self::write_held`] has saved it.
    pub fn hold(&mut self, id: &str, campaign: &Campaign, now: u64) {
        let was_refused = self.is_refused(id);
        self.held.insert(id.into(), Held { campaign: campaign.clone(), changed_at: now, was_refused });
    }

    /// Holds a campaign whose save has been lost. It keeps the time of that save, so that it cannot pass for new play.
    pub fn hold_again(&mut self, id: &str, campaign: &Campaign) {
        if !self.held.contains_key(id) {
            self.hold(id, campaign, self.opened.get(id).map_or(0, |opened| opened.saved_at));
        }
    }

    pub fn held_ids(&self) -> Vec<String> {
        self.held.keys().cloned().collect()
    }

    fn is_refused(&self, id: &str) -> bool {
        self.held.get(id).is_some_and(|held| held.was_refused)
    }

    /// The id of each campaign that the store has refused, with the time of its last change.
    pub fn refused(&self) -> Vec<(String, u64)> {
        self.held.iter().filter(|(_, held)| held.was_refused).map(|(id, held)| (id.clone(), held.changed_at)).collect()
    }

    /// The records of every campaign that the store has refused, as a JSON list of keys with their texts. `None` if
    /// there is none.
    pub fn refused_records(&mut self) -> Option<String> {
        let mut entries = Vec::new();
        for (id, held) in self.held.iter().filter(|(_, held)| held.was_refused) {
            let parts = &mut self.opened.entry(id.clone()).or_default().parts;
            let (head, records) = Head::of(&held.campaign, 1, held.changed_at, parts);
            entries.push(vec![key(id, HEADS[0]), head.text()]);
            entries.extend(records.iter().map(|record| vec![key(id, &record.name), record.stored.to_string()]));
        }
        (!entries.is_empty()).then(|| to_json(&entries))
    }

    /// Gives up what is held, so that what another tab saved can be opened.
    pub fn take_held(&mut self, id: &str) -> Option<Held> {
        self.held.remove(id)
    }

    /// A name for the next save, which is the same in every tab that would write it. `None` if nothing is held.
    pub fn next_turn(&self, id: &str) -> Option<String> {
        let last = self.opened.get(id).and_then(|opened| opened.headers[opened.slot].as_deref());
        self.held.contains_key(id).then(|| key(id, last.unwrap_or_default()))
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

impl Opened {
    fn named(&self) -> HashSet<String> {
        self.head.iter().flat_map(Head::record_names).map(Into::into).collect()
    }

    fn can_make_room(&self) -> bool {
        self.damaged.is_empty() && self.read_back.is_none()
    }

    /// `present` holds the names that the store has for this campaign.
    fn has_losses(&self, present: &HashSet<String>) -> bool {
        let is_gone = |name: &str| self.stored.contains(name) && !present.contains(name);
        let lacks_part = |head: &Head| !present.contains(HEADS[self.slot]) || head.record_names().any(is_gone);
        self.is_lost || self.head.as_ref().is_some_and(lacks_part)
    }
}
