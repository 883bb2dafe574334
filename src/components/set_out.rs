//! The ways to begin a journey.

use super::Button;
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_forecasts, use_router};
use campaign::Command;
use leptos::prelude::*;

/// On a deadly road, its first tap offers to tune that instead.
#[component]
pub fn SetOutButton() -> impl IntoView {
    let (campaign, dialogs, forecasts, router) = (use_campaign(), use_dialogs(), use_forecasts(), use_router());
    let set_out = move || match forecasts.take_warning(campaign) {
        Some(chance) => dialogs.open(Dialog::Tune { chance_of_death: Some(chance) }),
        None => campaign.dispatch_then(Command::SetOut, || router.go(Screen::Travel)),
    };
    view! {
        <Button class="primary" icon="footprints" on_tap=set_out>
            "Set out"
        </Button>
    }
}

#[component]
pub fn SuddenTripButton() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button icon="zap" on_tap=move || dialogs.open(Dialog::SuddenTrip)>
            "A sudden trip"
        </Button>
    }
}
