//! Where the journey stands, for the eye and for screen readers.

use crate::services::{Screen, use_campaign, use_forecasts};
use campaign::Secret;
use leptos::prelude::*;
use present::journal::Row;
use present::leg::LegView;
use present::status::Status;

#[component]
pub fn StatusBar() -> impl IntoView {
    let campaign = use_campaign();
    let forecasts = use_forecasts();
    let status = campaign.select(Status::of);
    let are_notes_public = campaign.select(|campaign| campaign.state().live.revealed.contains(Secret::Notes));
    let is_exploring = campaign.is_exploring();
    let outlook = Memo::new(move |_| match forecasts.outlook() {
        Some(outlook) if !status.read().day.is_empty() && !is_exploring.get() => format!(" · {outlook}"),
        _ => String::new(),
    });
    view! {
        <div class=move || if status.read().is_long { "status long" } else { "status" }>
            <div class="here">
                <span class="when">{move || status.read().day.clone()}</span>
                " "
                <span class="hint">{move || status.read().setting.clone()}</span>
            </div>
            <Show when=move || are_notes_public.get()>
                <a class="badge bad strong" href=Screen::Share.fragment()>
                    "Players can read your GM notes"
                </a>
            </Show>
            <div class="ahead">
                <span class="left">{move || status.read().left.clone()}</span>
                <span class="hint deadline">{move || status.read().due.clone()}</span>
                <span class="hint outlook">{outlook}</span>
            </div>
        </div>
    }
}

/// Reads out the results that are new. On a phone, where the steps are out of sight, it shows them too.
#[component]
pub fn Announcer(leg: Memo<LegView>) -> impl IntoView {
    let results = Memo::new(move |_| {
        leg.read().rows.iter().filter(|row| !row.is_pending()).map(Row::sentence).collect::<Vec<_>>()
    });
    let heard = StoredValue::new(results.get_untracked());
    let news = move || {
        let before = std::mem::replace(&mut *heard.write_value(), results.get());
        results.get().into_iter().filter(|result| !before.contains(result)).collect::<Vec<_>>().join(" ")
    };
    view! {
        <div class="news" aria-live="polite">
            {news}
        </div>
    }
}
