//! Internal to Waymark, and free to change: campaigns in a key-value store, in backup files and in links.
//! `docs/formats.md` describes all three, and they are promised where this code is not.

mod backup;
mod format1;
mod head;
mod keys;
pub mod link;
mod pictures;
mod restore;
mod saves;

pub use backup::{Backup, BackupError, NoBackup, Restored, read_backup};
pub use head::{Listing, Unreadable};
pub use keys::{PREFIX, is_news};
pub use pictures::Parcel;
pub use saves::{Held, Listed, NoRoom, Opening, Rival, SaveError, Saved, Saves, Usage};

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the storage is full or blocked")]
pub struct StoreError;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn first_line(&self, key: &str) -> Option<String> {
        self.get(key).map(|text| first_line(&text))
    }
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    /// Those that start with this.
    fn keys_under(&self, start: &str) -> Vec<String>;
}

fn first_line(text: &str) -> String {
    text.split('\n').take(1).collect()
}

pub type Memory = BTreeMap<String, String>;

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        BTreeMap::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        BTreeMap::remove(self, key);
    }

    fn keys_under(&self, start: &str) -> Vec<String> {
        self.range(start.to_owned()..).map(|(key, _)| key).take_while(|key| key.starts_with(start)).cloned().collect()
    }
}
