//! Tuning the road to the danger and the scenes that the GM wants.

mod finding;
mod sudden_trip;

pub use sudden_trip::SuddenTripDialog;

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Choice, Choices, Warning};
use crate::services::{TuningState, follow_tuning, use_campaign, use_router};
use campaign::Command;
use campaign::forecast::{Risk, TuningQuestion, Wish};
use finding::Finding;
use leptos::prelude::*;
use present::{Named, tuning, words};

const SCENES: [u32; 7] = [1, 2, 3, 5, 8, 12, 20];

fn scene_choices() -> impl Iterator<Item = (Option<u32>, String)> {
    SCENES.into_iter().map(|scenes| (Some(scenes), scenes.to_string()))
}

/// With a `chance_of_death`, it stands between Set out and the road.
#[component]
pub fn TuneDialog(chance_of_death: Option<f64>) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let router = use_router();
    let wish = RwSignal::new(Wish { risk: Risk::HardButFair, scenes: None, keeps_pace: false });
    let request = campaign.select(move |campaign| TuningQuestion::of(campaign.state(), campaign.moment(), wish.get()));
    let state = follow_tuning(request);
    let is_in_mid_leg = campaign.select(|campaign| campaign.moment().is_in_mid_leg());
    let change = campaign.select(move |campaign| match state.get() {
        TuningState::Found(found) if !is_in_mid_leg.get() => found.0.command(campaign.state()),
        _ => None,
    });
    let set_out = move |tuning: Option<Command>| dialog.set_out_after(tuning, router);
    let apply = move || match (change.get_untracked(), chance_of_death) {
        (change, Some(_)) => set_out(change),
        (Some(change), None) => dialog.close_with(change),
        (None, None) => {}
    };
    let alarm = chance_of_death.map(|chance| {
        view! { <Warning>{format!("As it stands, someone dies on {} of such trips.", words::percent(chance))}</Warning> }
    });
    let in_force = campaign.select(|campaign| tuning::in_force(campaign.state()).map(|changes| changes.join(" · ")));
    let replaced = move || {
        in_force
            .get()
            .map(|changes| view! { <p class="hint">{format!("This replaces the present tuning: {changes}.")}</p> })
    };
    let as_it_is = chance_of_death.map(|_| view! { <Button on_tap=move || set_out(None)>"Set out as it is"</Button> });
    view! {
        <Modal title="Tune the road">
            {alarm} <WishChoices wish /> <Finding request state wish /> {replaced}
            <Show when=move || is_in_mid_leg.get()>
                <Warning>"Finish this leg first: the road is tuned between legs."</Warning>
            </Show> <div class="row">
                <Button class="primary" disabled=move || change.read().is_none() on_tap=apply>
                    {if chance_of_death.is_some() { "Tune it and set out" } else { "Apply" }}
                </Button>
                {as_it_is}
            </div>
        </Modal>
    }
}

#[component]
fn WishChoices(wish: RwSignal<Wish>) -> impl IntoView {
    let can_kill = use_campaign().select(|campaign| campaign.moment().plan.mode.takes_hit_dice());
    let risks = || Risk::ALL.map(|risk| Choice::new(risk, risk.name()).detail(tuning::risk_detail(risk))).to_vec();
    view! {
        <Show
            when=move || can_kill.get()
            fallback=|| {
                view! { <p class="hint">"In this mode the road alone takes no life, so only its scenes are tuned."</p> }
            }
        >
            <Choices
                label="How dangerous should it be?"
                options=risks()
                current=move || wish.read().risk
                on_pick=move |risk: Risk| wish.write().risk = risk
            />
        </Show>
        <Choices
            label="About how many scenes is there time for, besides sites and planned events?"
            options=Choice::labelled([(None, "Any".into())].into_iter().chain(scene_choices()))
            current=move || wish.read().scenes
            on_pick=move |scenes| wish.write().scenes = scenes
        />
    }
}
