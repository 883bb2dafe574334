//! The built-in events and narration. Only the general events are there from the start.

use super::Display;
use crate::browser::files::fetch_text;
use campaign::Library;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Content {
    pub library: ReadSignal<Arc<Library>>,
}

impl Content {
    pub(super) fn new(display: Display) -> Self {
        let (library, set_library) = signal(Arc::new(Library::default()));
        Effect::new(move || {
            if display.has_painted() {
                spawn_local(async move {
                    if let Some(whole) = fetch_library().await {
                        set_library.set(Arc::new(whole));
                    }
                });
            }
        });
        Self { library }
    }
}

async fn fetch_library() -> Option<Library> {
    let (events, narration) = (fetch_text("content/events/terrain.json"), fetch_text("content/narration.json"));
    Library::whole(&events.await?, &narration.await?).ok()
}
