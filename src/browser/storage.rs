//! localStorage, which may be blocked.
//!
//! Only gloo-storage's handle is used. Its `get` and `set` wrap every value in JSON, and ours are plain text with a
//! checksum, which the recovery page and earlier releases read as they lie.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use store::{Store, StoreError};

pub struct Local(Option<web_sys::Storage>);

impl Local {
    /// gloo throws where storage is blocked, so the window is asked first.
    pub fn probe() -> Self {
        Self(window().local_storage().ok().flatten().map(|_| LocalStorage::raw()))
    }

    pub fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(StoreError)
    }

    fn remove(&mut self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        self.0
            .iter()
            .flat_map(|storage| (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?))
            .collect()
    }
}
