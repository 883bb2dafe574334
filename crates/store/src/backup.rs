//! A backup file is a store's records as JSON. The recovery page writes the same without any of this code.

use crate::restore::VERSION;
use crate::saves::TRASHED;
use crate::{Listing, Memory, Opening, Saves, Store, Unreadable};
use campaign::{limits, to_json};
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    pub id: String,
    pub listing: Listing,
    pub opening: Opening,
}

impl<S: Store> Saves<S> {
    /// Includes play that is not saved. A campaign that cannot be read goes in as it lies.
    pub fn backup(&self, ids: &[String]) -> String {
        let mut file = Saves::new(Memory::new());
        for listed in self.list().into_iter().filter(|listed| ids.contains(&listed.id)) {
            match (self.read(&listed.id), listed.listing) {
                (Ok(campaign), Ok(listing)) => {
                    file.save(&listed.id, &campaign, listing.saved_at).expect("memory is never full")
                }
                _ => file.store.extend(self.records(&listed.id)),
            }
        }
        to_json(&File { waymark: VERSION, records: file.store })
    }

    /// Everything stored for a campaign, damaged or not, as a backup file.
    pub fn salvage(&self, id: &str) -> String {
        to_json(&File { waymark: VERSION, records: self.records(id) })
    }

    /// Without the mark of deletion, which would keep a restore from offering it.
    fn records(&self, id: &str) -> Memory {
        self.keys_of(id)
            .into_iter()
            .filter(|key| !key.ends_with(TRASHED))
            .filter_map(|key| self.store.get(&key).map(|text| (key, text)))
            .collect()
    }
}

/// The campaigns in a backup, and how many more it holds that cannot be read.
pub fn read_backup(text: &str) -> Result<(Vec<Restored>, usize), BackupError> {
    if text.len() > limits::FILE_BYTES {
        return Err(BackupError::TooLarge);
    }
    let file: File = serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { BackupError::CutShort } else { BackupError::Foreign })?;
    if file.waymark > VERSION {
        return Err(BackupError::Unreadable(Unreadable::Newer));
    }
    let (mut saves, mut restored, mut unread) = (Saves::new(file.records), Vec::new(), Vec::new());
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
