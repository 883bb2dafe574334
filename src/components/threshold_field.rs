//! A stretch's or a region's own threshold for encounter checks.

use super::WholeField;
use crate::services::{Entered, use_campaign};
use campaign::limits;
use leptos::prelude::*;

/// It takes no room while there are no checks, unless it has a value.
#[component]
pub fn ThresholdField(
    #[prop(into)] value: Signal<Option<u8>>,
    #[prop(into)] on_commit: Callback<Option<u8>, Entered>,
) -> impl IntoView {
    let checks = use_campaign().select(|campaign| campaign.state().settings.rulebook.encounters.clone());
    let label = move || {
        let sides = checks.read().sides;
        format!("An encounter on this or more of the d{sides} (empty for the usual, {} for never)", sides + 1)
    };
    view! {
        <Show when=move || checks.read().is_on() || value.get().is_some()>
            <WholeField
                label
                value=move || value.get().map(i64::from)
                range=1..=i64::from(limits::THRESHOLD)
                on_commit=move |least| on_commit.run(least.map(|least| least as u8))
            />
        </Show>
    }
}
