//! The ways to begin a journey, and to end one that has no destination.

use super::Button;
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_forecasts, use_router};
use campaign::explore::Exploration;
use campaign::leg::CutShort;
use campaign::{Command, ExploreChoice};
use leptos::prelude::*;

/// On a deadly road, its first tap offers to tune that instead.
#[component]
pub fn SetOutButton() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let forecasts = use_forecasts();
    let router = use_router();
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

/// Where something is lacking, it leads to a dialog that offers it.
#[component]
pub fn ExploreButton(#[prop(optional, into)] detail: Option<Signal<String>>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let explore = move || match campaign.now().lack_to_explore() {
        Some(_) => dialogs.open(Dialog::Explore),
        None => campaign.dispatch_then(Command::Explore(ExploreChoice::Begin), || router.go(Screen::Travel)),
    };
    view! {
        <Button icon="compass" nostrip:detail=detail on_tap=explore>
            "Explore"
        </Button>
    }
}

#[component]
pub fn ExplorationEndings() -> impl IntoView {
    let campaign = use_campaign();
    let router = use_router();
    let unless_lost = move |detail: &'static str| {
        campaign.select(move |campaign| {
            let is_lost = campaign.moment().plan.exploration.as_ref().is_some_and(Exploration::is_lost);
            if is_lost { "The players will learn that they were lost" } else { detail }.to_owned()
        })
    };
    let end = move || campaign.dispatch_then(Command::CutShort(CutShort::Abandon), || router.go(Screen::Travel));
    view! {
        <div class="menu">
            <Button
                icon="route"
                detail=unless_lost("Tap it on the map, between legs")
                on_tap=move || router.go(Screen::Map)
            >
                "Choose a destination"
            </Button>
            <Button icon="flag" detail=unless_lost("The party stays where it is") on_tap=end>
                "End the exploration"
            </Button>
        </div>
    }
}
