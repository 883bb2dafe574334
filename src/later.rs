//! The part of the app that is fetched last: the dialogs, and every screen but Start and Travel. Playing needs none of it.
//!
//! The build moves whatever is reached only through [`fetch`] into a wasm file of its own. Naming one of those
//! functions from Start, Travel or the frame still works, but brings it back into the first load.

use crate::components::{Fetched, Remade, StandIn};
use crate::dialogs::DialogStack;
use crate::screens::OtherScreen;
use crate::services::{self, NOT_FETCHED, Route, use_dialogs, use_display, use_notices};
use leptos::prelude::*;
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
            services::use_campaign().accept_every_command();
            services::follow_the_plan();
            view! { <DialogStack /> }.into_any()
        },
    })
}

pub fn provide() {
    provide_context(Fetched::new(fetch));
}

#[component]
pub fn LaterBackground() -> impl IntoView {
    let parts = expect_context::<Fetched<Parts>>();
    let dialogs = use_dialogs();
    let display = use_display();
    let notices = use_notices();
    Effect::new(move || {
        if dialogs.is_open() || display.has_painted() {
            parts.attempts.start();
        }
    });
    Effect::new(move || {
        if parts.attempts.has_failed() && untrack(|| dialogs.is_open()) {
            dialogs.close_all();
            notices.refuse(NOT_FETCHED);
        }
    });
    view! {
        {move || parts.get().map(|parts| untrack(parts.background))}
        // It keeps taps from the page, as the dialog will. A tap on it gives up waiting.
        <Show when=move || dialogs.is_open() && parts.get().is_none()>
            <div class="veil" role="status" on:click=move |_| dialogs.close_all()>
                <p class="notice">"Loading…"</p>
            </div>
        </Show>
    }
}

#[component]
pub fn LaterPage(route: Route) -> impl IntoView {
    let parts = expect_context::<Fetched<Parts>>();
    view! {
        <Remade key=move || {
            parts.get().is_some()
        }>
            {match parts.get() {
                Some(parts) => (parts.page)(route.clone()),
                None => {
                    view! {
                        <div class="page">
                            <StandIn attempts=parts.attempts />
                        </div>
                    }
                        .into_any()
                }
            }}
        </Remade>
    }
}
