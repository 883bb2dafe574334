//! The built-in events, narration and creatures. None of them is in the first load.

use super::Display;
use crate::browser::files::fetch_text;
use campaign::Library;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use present::fight::Bestiary;
use std::sync::Arc;
use std::time::Duration;

const RETRY_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Awaited,
    Failed,
    /// It has failed, and the GM has put the warning away.
    DoneWithout,
    Loaded,
}

#[derive(Clone, Copy)]
pub struct Content {
    pub library: ReadSignal<Arc<Library>>,
    set_library: WriteSignal<Arc<Library>>,
    stage: RwSignal<Stage>,
    /// `None` until it has been fetched.
    pub bestiary: RwSignal<Option<Arc<Bestiary>>>,
    /// `None` until it is first asked for.
    bestiary_stage: RwSignal<Option<Stage>>,
}

/// `None` unless every file has come, and is sound.
#[wasm_split(play, fallible, wasm_split_path = leptos::wasm_split)]
fn with_fetched(content: Content, texts: Vec<String>) -> Result<Option<Library>, SplitLoaderError> {
    let files = texts.iter().map(String::as_str).collect::<Vec<_>>().try_into().ok();
    Ok(files.and_then(|files| content.library.read_untracked().with_fetched(files).ok()))
}

impl Content {
    pub(super) fn new(display: Display) -> Self {
        let (library, set_library) = signal(Arc::new(Library::default()));
        let stage = RwSignal::new(Stage::Awaited);
        let bestiary = RwSignal::default();
        let bestiary_stage = RwSignal::default();
        let content = Self { library, set_library, stage, bestiary, bestiary_stage };
        Effect::new(move || {
            if display.has_painted() {
                content.fetch();
            }
        });
        let retry = move || {
            if matches!(content.stage.get_untracked(), Stage::Failed | Stage::DoneWithout) {
                content.fetch();
            }
        };
        set_interval(retry, RETRY_AFTER);
        window_event_listener_untyped("online", move |_| retry());
        content
    }

    pub fn fetch(self) {
        spawn_local(async move {
            let mut texts = Vec::new();
            for request in Library::FETCHED.map(|path| fetch_text(&format!("content/{path}"))) {
                texts.extend(request.await);
            }
            let whole = with_fetched(self, texts).await.ok().flatten();
            match (whole, self.stage.get_untracked()) {
                (_, Stage::Loaded) | (None, Stage::Failed | Stage::DoneWithout) => {}
                (None, Stage::Awaited) => self.stage.set(Stage::Failed),
                (Some(whole), _) => {
                    self.set_library.set(Arc::new(whole));
                    self.stage.set(Stage::Loaded);
                }
            }
        });
    }

    /// Call it only from code that loads later, and before any event is drawn.
    pub fn add_general_events(self) {
        let library = self.library.get_untracked();
        if !library.has_general() {
            self.set_library.set(Arc::new(Library::clone(&library).with_general()));
        }
    }

    /// Call it only from code that loads later. After a failure it tries again.
    pub fn fetch_creatures(self) {
        if matches!(self.bestiary_stage.get_untracked(), Some(Stage::Awaited | Stage::Loaded)) {
            return;
        }
        self.bestiary_stage.set(Some(Stage::Awaited));
        spawn_local(async move {
            let bestiary = fetch_text("content/creatures.jsonl").await.and_then(|lines| Bestiary::read(&lines).ok());
            self.bestiary_stage.set(Some(if bestiary.is_some() { Stage::Loaded } else { Stage::Failed }));
            self.bestiary.set(bestiary.map(Arc::new));
        });
    }

    pub fn lacks_creatures(self) -> bool {
        self.bestiary_stage.get() == Some(Stage::Failed)
    }

    pub fn has_failed(self) -> bool {
        self.stage.get() == Stage::Failed
    }

    /// It goes on trying.
    pub fn do_without(self) {
        self.stage.set(Stage::DoneWithout);
    }
}
