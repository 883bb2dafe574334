//! A backup file is a store's records as JSON. The recovery page writes the same without any of this code.

use crate::keys::{TRASHED, key};
use crate::restore::VERSION;
use crate::{Listing, Memory, Opening, Saves, Store, Unreadable};
use campaign::map::PictureId;
use campaign::{Campaign, limits, to_json};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap};

#[derive(Serialize, Deserialize)]
struct File {
    waymark: u32,
    #[serde(default)]
    records: Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("That file is larger than the limit of 20 MB.")]
    TooLarge,
    #[error("That backup is cut short. Copy the whole file and try again.")]
    CutShort,
    #[error("That is not a Waymark backup, or it has been changed since it was saved.")]
    Foreign,
    #[error("That backup holds no campaign.")]
    Empty,
    #[error("That backup cannot be opened. {0}")]
    Unreadable(Unreadable),
}

impl From<serde_json::Error> for BackupError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutShort } else { Self::Foreign }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoBackup {
    #[error("There is nothing to back up: that is no longer in this browser’s storage.")]
    Nothing,
    #[error("No backup was made, since it would be past the limit of 20 MB. Back up one campaign at a time.")]
    TooLarge,
    #[error("No backup was made, since the file did not read back as it was written.")]
    Differs,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    pub id: String,
    pub listing: Listing,
    pub opening: Opening,
}

/// A file that has been read back.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub text: String,
    /// By their ids.
    pub campaigns: Vec<(String, Listing)>,
    /// How many more could not be read, and went in as they lay.
    pub unreadable: usize,
    /// How many of the `campaigns` are the last good state of a damaged save.
    pub damaged: usize,
    /// Those that their maps show, which are still to be added.
    pub pictures: BTreeSet<PictureId>,
}

impl<S: Store> Saves<S> {
    /// The campaigns with these ids, with any play that is not saved. The one `on_screen` goes in as it is there,
    /// whatever has become of its save.
    pub fn backup(&self, ids: &[String], on_screen: Option<(&str, &Campaign)>, now: u64) -> Result<Backup, NoBackup> {
        let mut file = Saves::new(Memory::new());
        let mut written = HashMap::new();
        let mut unreadable = 0;
        let mut damaged = 0;
        for id in ids {
            let shown = on_screen.filter(|(shown, _)| shown == id).map(|(_, campaign)| Opening::whole(campaign));
            match shown.or_else(|| self.look_at(id).ok()) {
                Some(Opening { campaign, damaged: is_damaged, .. }) => {
                    damaged += usize::from(is_damaged);
                    let saved_at = self.listing(id).map_or(now, |listing| listing.saved_at);
                    file.save(id, &campaign, saved_at).expect("memory is never full");
                    written.insert(id.as_str(), campaign);
                }
                None if self.has(id) => {
                    file.store.extend(self.records(id));
                    unreadable += 1;
                }
                None => {}
            }
        }
        let text = to_json(&File { waymark: VERSION, records: file.store });
        let read = match read_backup(&text) {
            Ok((read, _)) => read,
            Err(BackupError::TooLarge) => return Err(NoBackup::TooLarge),
            Err(BackupError::Empty) => return Err(NoBackup::Nothing),
            Err(_) => Vec::new(),
        };
        let is_whole = |Restored { id, opening, .. }: &Restored| {
            !opening.damaged && written.get(id.as_str()).is_some_and(|it| it.state() == opening.campaign.state())
        };
        if read.len() != written.len() || !read.iter().all(is_whole) {
            return Err(NoBackup::Differs);
        }
        let pictures = read.iter().filter_map(|it| it.opening.campaign.picture().cloned()).collect();
        let campaigns = read.into_iter().map(|it| (it.id, it.listing)).collect();
        Ok(Backup { text, campaigns, unreadable, damaged, pictures })
    }

    /// Everything stored for a campaign, damaged or not, as a backup file.
    pub fn salvage(&self, id: &str) -> String {
        to_json(&File { waymark: VERSION, records: self.records(id) })
    }

    /// Without the mark of deletion, which would keep a restore from offering it.
    fn records(&self, id: &str) -> Memory {
        let keys = self.names_of(id).into_iter().filter(|name| name != TRASHED).map(|name| key(id, &name));
        keys.filter_map(|key| self.store.get(&key).map(|text| (key, text))).collect()
    }
}

/// The campaigns in a backup, and how many more it holds that cannot be read.
pub fn read_backup(text: &str) -> Result<(Vec<Restored>, usize), BackupError> {
    if text.len() > limits::FILE_BYTES {
        return Err(BackupError::TooLarge);
    }
    let file: File = serde_json::from_str(text)?;
    if file.waymark > VERSION {
        return Err(BackupError::Unreadable(Unreadable::Newer));
    }
    let mut saves = Saves::new(file.records);
    let mut restored = Vec::new();
    let mut unread = Vec::new();
    for listed in saves.list().into_iter().filter(|listed| !listed.trashed) {
        match listed.listing.and_then(|listing| Ok((listing, saves.open(&listed.id)?))) {
            Ok((listing, opening)) => restored.push(Restored { id: listed.id, listing, opening }),
            Err(why) => unread.push(why),
        }
    }
    if restored.is_empty() {
        return Err(unread.first().map_or(BackupError::Empty, |&why| BackupError::Unreadable(why)));
    }
    Ok((restored, unread.len()))
}
