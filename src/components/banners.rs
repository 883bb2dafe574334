//! Standing warnings, and the notice that passes.

use super::{Button, Warning};
use crate::browser::platform;
use crate::services::{use_campaign, use_display, use_notices, use_saved};
use leptos::prelude::*;

#[component]
pub(super) fn Banners() -> impl IntoView {
    let (campaign, display, notices, saved) = (use_campaign(), use_display(), use_notices(), use_saved());
    view! {
        <Show when=move || saved.has_unsaved_play()>
            <div class="banner alarm" role="status">
                <p>
                    "Not saved: this browser’s storage is full or blocked. Play goes on, but back up before you close this page."
                </p>
                <Button on_tap=move || campaign.ask_for_backup(None)>"Back up all"</Button>
            </div>
        </Show>
        // Updating reloads the page, which would lose what is not saved.
        <Show when=move || display.has_update() && !saved.has_unsaved_play()>
            <div class="banner" role="status">
                <p>"A new version of Waymark is ready."</p>
                <div class="row">
                    <Button on_tap=platform::accept_update>"Update now"</Button>
                    <Button on_tap=move || display.put_off_update()>"Later"</Button>
                </div>
            </div>
        </Show>
        <Show when=move || notices.banner().is_some()>
            <div class="banner" role="status">
                <p>{move || notices.banner()}</p>
                <Button icon="x" spoken="Dismiss" on_tap=move || notices.set_banner(None) />
            </div>
        </Show>
    }
}

/// An open dialog hides the page from everyone, so it has one of its own.
#[component]
pub fn Toast(#[prop(into)] is_shown: Signal<bool>) -> impl IntoView {
    let notices = use_notices();
    let message = move || {
        let message = notices.toast().filter(|_| is_shown.get())?;
        Some(view! { <p class=if message.is_refusal { "notice refusal" } else { "notice" }>{message.text.clone()}</p> })
    };
    view! {
        <div class="notices" role="status">
            {message}
        </div>
    }
}

#[component]
pub fn SafariAdvice() -> impl IntoView {
    platform::needs_installing().then(|| {
        view! {
            <Warning>
                "Safari may delete this site’s campaigns after seven days without a visit. To keep them, tap Share, then Add to Home Screen (on a Mac, Add to Dock). The installed app has its own storage, so back up here and open the file there."
            </Warning>
        }
    })
}
