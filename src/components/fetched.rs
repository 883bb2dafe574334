//! Code that is not in the first load, and what stands in for it meanwhile.

use super::{Button, Remade, Warning};
use crate::services::NOT_FETCHED;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

/// What a function marked `#[wasm_split]` returns, once its wasm file has come.
#[derive(Clone, Copy)]
pub struct Fetched<T: 'static> {
    value: RwSignal<Option<T>>,
    pub attempts: Attempts,
}

#[derive(Clone, Copy)]
pub struct Attempts {
    start: Callback<()>,
    has_failed: RwSignal<bool>,
}

impl<T: Copy + Send + Sync> Fetched<T> {
    /// Nothing is fetched until the first of its `attempts`.
    pub fn new<Load: Future<Output = Result<T, SplitLoaderError>> + 'static>(load: fn() -> Load) -> Self {
        let value = RwSignal::new(None);
        let has_failed = RwSignal::new(false);
        // Its owner may be gone by the time that the file comes.
        let is_wanted = move || value.try_with_untracked(Option::is_none) == Some(true);
        let start = Callback::new(move |()| {
            if is_wanted() {
                has_failed.set(false);
                spawn_local(async move {
                    match load().await {
                        Ok(loaded) if is_wanted() => value.set(Some(loaded)),
                        Ok(_) => {}
                        Err(_) => _ = has_failed.try_set(true),
                    }
                });
            }
        });
        Self { value, attempts: Attempts { start, has_failed } }
    }

    pub fn get(self) -> Option<T> {
        self.value.get()
    }
}

impl Attempts {
    /// It may be called again, after a failure or while a fetch is under way.
    pub fn start(self) {
        self.start.run(());
    }

    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }
}

/// It starts a fetch, since something is now waiting for it.
#[component]
pub fn StandIn(attempts: Attempts) -> impl IntoView {
    attempts.start();
    view! {
        <Show when=move || attempts.has_failed() fallback=|| view! { <p class="hint">"Loading…"</p> }>
            <Warning>{NOT_FETCHED}</Warning>
            <div class="row">
                <Button class="primary" on_tap=move || attempts.start()>
                    "Try again"
                </Button>
            </div>
        </Show>
    }
}

/// A part of a screen whose code comes later, and until then its stand-in.
pub fn when_fetched(part: Fetched<fn() -> AnyView>) -> impl IntoView {
    let draw =
        move || part.get().map_or_else(|| view! { <StandIn attempts=part.attempts /> }.into_any(), |draw| draw());
    view! { <Remade key=move || part.get().is_some()>{draw()}</Remade> }
}
