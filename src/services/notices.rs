//! What the GM is told: a toast that goes by itself, and a banner that stands.

use crate::browser::files::{self, Offered};
use crate::browser::platform;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;
use std::time::Duration;
use wasm_bindgen::JsValue;

pub struct Message {
    pub text: String,
    pub is_refusal: bool,
}

#[derive(Clone, Copy)]
pub struct Notices {
    toast: RwSignal<Option<Arc<Message>>>,
    /// Stands until it is dismissed, or play goes on.
    banner: RwSignal<Option<String>>,
}

impl Notices {
    pub(super) fn new() -> Self {
        Self { toast: RwSignal::new(None), banner: RwSignal::new(None) }
    }

    pub fn toast(self) -> Option<Arc<Message>> {
        self.toast.get()
    }

    pub fn tell(self, text: impl Into<String>) {
        self.post(Message { text: text.into(), is_refusal: false });
    }

    pub fn refuse(self, text: impl Into<String>) {
        self.post(Message { text: text.into(), is_refusal: true });
    }

    fn post(self, message: Message) {
        let reading_time = Duration::from_millis(3_000 + 60 * message.text.len() as u64);
        let message = Arc::new(message);
        self.toast.set(Some(message.clone()));
        let take_down = move || self.toast.maybe_update(|now| now.take_if(|now| Arc::ptr_eq(now, &message)).is_some());
        set_timeout(take_down, reading_time);
    }

    pub fn clear_toast(self) {
        self.toast.maybe_update(|toast| toast.take().is_some());
    }

    pub fn banner(self) -> Option<String> {
        self.banner.get()
    }

    pub fn set_banner(self, text: Option<String>) {
        if *self.banner.read_untracked() != text {
            self.banner.set(text);
        }
    }

    /// Hands the GM a file, and says how that went.
    pub fn offer_file(self, stem: &str, extension: &str, text: &str) {
        self.offer_file_then(stem, extension, &text.into(), "The file".into(), || ());
    }

    /// `next` is done only if the file got out.
    pub fn offer_file_then(
        self,
        stem: &str,
        extension: &str,
        content: &JsValue,
        what: String,
        next: impl FnOnce() + 'static,
    ) {
        let offered = files::offer(stem, extension, content);
        spawn_local(async move {
            match offered.await {
                Offered::Downloaded => self.tell(format!("{what} was sent to your downloads.")),
                Offered::Shared => self.tell(format!("{what} was handed over.")),
                Offered::Cancelled => return self.refuse("No file was saved: sharing was cancelled."),
                Offered::Unsure => {
                    return self.refuse("The file could not be shared, and may not have been downloaded. Try again.");
                }
            }
            next();
        });
    }

    /// Copies to the clipboard, and says how that went.
    pub fn copy(self, text: String, what: String) {
        spawn_local(async move {
            match platform::copy(&text).await {
                Ok(_) => self.tell(format!("{what} is copied.")),
                Err(_) => self.refuse("This browser would not copy it. Select the text, or download it instead."),
            }
        });
    }
}
