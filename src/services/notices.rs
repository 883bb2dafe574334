//! What the GM is told: a toast that goes by itself, and a banner that stands.

use crate::browser::platform;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;
use std::time::Duration;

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
