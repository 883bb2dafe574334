//! localStorage and sessionStorage, which may be blocked.
//!
//! Only gloo-storage's handles are used. Its `get` and `set` wrap every value in JSON, and ours are plain text with a
//! checksum, which the recovery page and earlier releases read as they lie.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use js_sys::{JsString, Object};
use leptos::prelude::window;
use store::{Store, StoreError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A storage whose values stay JavaScript's strings.
    type Uncopied;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &Uncopied, key: &str) -> Result<Option<JsString>, JsValue>;
}

pub struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    /// gloo throws where storage is blocked, so the window is asked first.
    pub fn local() -> Self {
        Self(window().local_storage().ok().flatten().map(|_| LocalStorage::raw()))
    }

    /// It outlasts a reload, and no other tab sees it.
    pub fn of_this_tab() -> Self {
        Self(window().session_storage().ok().flatten().map(|_| SessionStorage::raw()))
    }

    pub fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}

impl Store for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    /// Every tap asks this of both heads several times, and copying a whole one into wasm is slow.
    fn first_line(&self, key: &str) -> Option<String> {
        let text = self.0.as_ref()?.unchecked_ref::<Uncopied>().get_item(key).ok()??;
        text.split_limit("\n", 1).get(0).as_string()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(StoreError)
    }

    fn remove(&mut self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys_under(&self, start: &str) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| Object::keys(storage.unchecked_ref::<Object>()));
        keys.filter_map(|key| key.as_string()).filter(|key| key.starts_with(start)).collect()
    }
}
