//! The part of the app that is fetched after the first screen. Starting and playing a leg need none of it.
//!
//! The build moves whatever is reached only through [`fetch`] into a wasm file of its own. Naming one of those
//! functions from Start, Travel or the frame still works, but brings it back into the first load.

use crate::components::{Button, Warning};
use crate::dialogs::DialogStack;
use crate::screens::OtherScreen;
use crate::services::{self, NOT_FETCHED, Route, Screen, use_dialogs, use_display, use_notices};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};

#[derive(Clone, Copy)]
struct Parts {
    page: fn(Route) -> AnyView,
    /// What stays for as long as the app runs.
    background: fn() -> AnyView,
}

#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn fetch() -> Result<Parts, SplitLoaderError> {
    Ok(Parts {
        page: |route| view! { <OtherScreen route /> }.into_any(),
        background: || {
            services::follow_the_plan();
            view! { <DialogStack /> }.into_any()
        },
    })
}

#[derive(Clone, Copy)]
pub struct Later {
    parts: RwSignal<Option<Parts>>,
    has_failed: RwSignal<bool>,
}

impl Later {
    pub fn provide() {
        provide_context(Self { parts: RwSignal::new(None), has_failed: RwSignal::new(false) });
    }

    /// It may be called again, after a failure or while a fetch is under way.
    fn fetch(self) {
        if self.parts.read_untracked().is_some() {
            return;
        }
        self.has_failed.set(false);
        spawn_local(async move {
            match fetch().await {
                Ok(parts) if self.parts.read_untracked().is_none() => self.parts.set(Some(parts)),
                Ok(_) => {}
                Err(_) => self.has_failed.set(true),
            }
        });
    }
}

#[component]
pub fn LaterBackground() -> impl IntoView {
    let later = expect_context::<Later>();
    let (dialogs, display, notices) = (use_dialogs(), use_display(), use_notices());
    Effect::new(move || {
        if dialogs.is_open() || display.has_painted() {
            later.fetch();
        }
    });
    Effect::new(move || {
        if later.has_failed.get() && untrack(|| dialogs.is_open()) {
            dialogs.close_all();
            notices.refuse(NOT_FETCHED);
        }
    });
    move || later.parts.get().map(|parts| untrack(parts.background))
}

#[component]
pub fn LaterPage(route: Route) -> impl IntoView {
    let later = expect_context::<Later>();
    later.fetch();
    let is_for_players = route.screen().is_none_or(|screen| screen == Screen::Players);
    view! {
        <Show when=move || later.parts.read().is_none()>
            <div class="page" class:frame=is_for_players>
                <Show when=move || later.has_failed.get() fallback=|| view! { <p class="hint">"Loading…"</p> }>
                    <Warning>{NOT_FETCHED}</Warning>
                    <div class="row">
                        <Button class="primary" on_tap=move || later.fetch()>
                            "Try again"
                        </Button>
                    </div>
                </Show>
            </div>
        </Show>
        {move || later.parts.get().map(|parts| untrack(|| (parts.page)(route.clone())))}
    }
}
