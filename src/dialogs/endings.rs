//! The ways to end a journey early, or to turn it round.

use super::modal::Modal;
use crate::components::{Button, ExplorationEndings, ExploreButton};
use crate::services::{Screen, use_campaign, use_router};
use campaign::leg::CutShort;
use campaign::{Command, RouteEdit};
use leptos::prelude::*;
use present::amounts;

#[component]
pub fn EndingsDialog() -> impl IntoView {
    view! {
        <Modal title="End or turn">
            <Endings />
        </Modal>
    }
}

#[component]
pub fn Endings() -> impl IntoView {
    let is_exploring = use_campaign().is_exploring();
    view! {
        <Show when=move || is_exploring.get() fallback=RouteEndings>
            <ExplorationEndings />
        </Show>
    }
}

#[component]
fn RouteEndings() -> impl IntoView {
    let campaign = use_campaign();
    let router = use_router();
    let end = move |command| campaign.dispatch_then(command, || router.go(Screen::Travel));
    let time_ahead = campaign
        .select(|campaign| format!("The rest takes {}", amounts::days(campaign.moment().numbers_ahead().time_ahead())));
    view! {
        <div class="menu">
            <Button icon="flag" detail=time_ahead on_tap=move || end(Command::CutShort(CutShort::ArriveNow))>
                "Arrive now"
            </Button>
            <Button
                icon="sparkles"
                detail="By magic: no time passes"
                on_tap=move || end(Command::CutShort(CutShort::ArriveAtOnce))
            >
                "Arrive at once"
            </Button>
            <Button
                icon="undo-2"
                detail="Over the ground already covered"
                on_tap=move || end(Command::Route(RouteEdit::TurnBack))
            >
                "Turn back"
            </Button>
            <Button
                icon="x"
                detail="To go somewhere else from here"
                on_tap=move || end(Command::CutShort(CutShort::Abandon))
            >
                "Abandon the journey"
            </Button>
            <ExploreButton detail="Leave the route, and go on hex by hex" />
        </div>
    }
}
