//! The party's orders, as Plan and Travel both offer them.

use super::Button;
use crate::services::{Dialog, use_campaign, use_dialogs};
use leptos::prelude::*;
use present::{Named, amounts, transport, words};

/// The pace, or the length of a leg: whichever the mode has.
#[component]
pub fn PaceButton() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let has_pace = campaign.select(|campaign| campaign.moment().plan.mode.rules().has_pace);
    let label = campaign.select(move |campaign| {
        let moment = campaign.moment();
        match has_pace.get() {
            true => format!("{} pace", moment.pace().name()),
            false => format!("Legs of {}", amounts::days(moment.party.orders.leg_days)),
        }
    });
    let open = move || dialogs.open(if has_pace.get_untracked() { Dialog::Pace } else { Dialog::LegLength });
    view! {
        <Button icon="gauge" on_tap=open>
            {label}
        </Button>
    }
}

#[component]
pub fn TransportButton() -> impl IntoView {
    let dialogs = use_dialogs();
    let name =
        use_campaign().select(|campaign| words::brief_name(transport::name(transport::in_use(campaign.moment()))));
    view! {
        <Button
            icon="caravan"
            spoken=move || format!("Transport: {}", name.get())
            on_tap=move || dialogs.open(Dialog::Transport)
        >
            {name}
        </Button>
    }
}

#[component]
pub fn ModeButton() -> impl IntoView {
    let dialogs = use_dialogs();
    let mode = use_campaign().select(|campaign| campaign.moment().plan.mode.name());
    view! {
        <Button icon="dices" spoken=move || format!("Mode: {}", mode.get()) on_tap=move || dialogs.push(Dialog::Mode)>
            {mode}
        </Button>
    }
}

#[component]
pub fn JobsButton() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button icon="users" on_tap=move || dialogs.open(Dialog::Jobs)>
            "Jobs"
        </Button>
    }
}
