//! Copying the leg, for a player who is not at the table.

use super::Button;
use crate::services::{use_campaign, use_content, use_notices};
use leptos::prelude::*;
use present::players::Gate;

#[component]
pub fn CopyLegButton() -> impl IntoView {
    let campaign = use_campaign();
    let library = use_content().library;
    let notices = use_notices();
    let copy = move || {
        let message = Gate::new(&campaign.now(), &library.read_untracked()).leg();
        notices.copy(message.markdown(), "The leg, as players may know it,".into());
    };
    let has_no_leg = campaign.select(|it| it.moment().leg.is_none() && it.state().past.is_empty());
    view! {
        <Button icon="copy" detail="One chat message, for a player far away" disabled=has_no_leg on_tap=copy>
            "Copy this leg"
        </Button>
    }
}
