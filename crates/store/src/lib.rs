//! Internal to Waymark, and free to change: campaigns in a key-value store, in backup files and in links.
//! `docs/formats.md` describes all three, and they are promised where this code is not.

mod backup;
mod format1;
mod head;
pub mod link;
mod restore;
mod saves;

pub use backup::{BackupError, Restored, read_backup};
pub use head::{Listing, Unreadable};
pub use saves::{Listed, Opening, SaveError, Saves};

use std::collections::BTreeMap;

/// Every key starts with this, since other sites may share the origin.
pub const PREFIX: &str = "waymark/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the storage is full or blocked")]
pub struct StoreError;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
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

    fn keys(&self) -> Vec<String> {
        BTreeMap::keys(self).cloned().collect()
    }
}
