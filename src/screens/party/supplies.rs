//! Food and water, and the companions and mounts who share them.

use crate::components::{Button, Indexed, NumberField, Panel, Place, Stock, TextField, Toggle};
use crate::services::{OpenCampaign, use_campaign};
use campaign::Command;
use campaign::party::{Change, Follower};
use leptos::prelude::*;
use rules::Days;

fn edit_followers(campaign: OpenCampaign, edit: impl FnOnce(&mut Vec<Follower>)) -> Command {
    let mut followers = campaign.now().moment().party.supplies.followers.clone();
    edit(&mut followers);
    Command::Change(Change::Followers(followers))
}

#[component]
pub fn SuppliesPanel() -> impl IntoView {
    let campaign = use_campaign();
    let is_tracked = campaign.select(|campaign| campaign.moment().party.supplies.tracked);
    let followers = campaign.select(|campaign| campaign.moment().party.supplies.followers.clone());
    let track = move |is_on: bool| campaign.dispatch(Command::Change(Change::TrackSupplies(is_on)));
    let add = move |name: &str, rations| {
        campaign.dispatch(edit_followers(campaign, |all| all.push(Follower::new(name, Days::whole(rations)))));
    };
    view! {
        <Panel
            title="Supplies"
            tools=move || view! { <Toggle label="Track food and water" is_on=is_tracked on_switch=track /> }
        >
            <Show when=move || is_tracked.get()>
                <Stock />
                <Indexed each=followers let(place, follower)>
                    <FollowerFields place follower />
                </Indexed>
                <div class="row">
                    <Button icon="plus" on_tap=move || add("Companion", 1)>
                        "Add a companion"
                    </Button>
                    <Button icon="plus" on_tap=move || add("Horse", 4)>
                        "Add a mount"
                    </Button>
                    <p class="hint">"A Tiny mouth needs 0.25 rations a day, a Large one 4 and a Huge one 16."</p>
                </div>
            </Show>
        </Panel>
    }
}

#[component]
fn FollowerFields(place: Place, follower: ReadSignal<Follower>) -> impl IntoView {
    let campaign = use_campaign();
    let replace = move |new: Follower| {
        let put = |all: &mut Vec<Follower>| {
            if let Some(old) = all.get_mut(place.now()) {
                old.clone_from(&new);
            }
        };
        Ok(campaign.try_dispatch(edit_followers(campaign, put))?)
    };
    let remove =
        move || campaign.dispatch_then(edit_followers(campaign, |all| _ = all.remove(place.now())), || place.give_up());
    view! {
        <div class="row fields">
            <TextField
                label="Companion or mount"
                value=move || follower.get().name
                on_commit=move |name| replace(Follower {
                    name: name.trim().into(),
                    ..follower.get_untracked()
                })
            />
            <NumberField
                label="Rations a day"
                value=move || follower.read().need().to_f64()
                on_commit=move |rations: f64| {
                    let need = Days::from_f64(rations).unwrap_or(Days::whole(u8::MAX.into()));
                    replace(Follower::new(&follower.get_untracked().name, need))
                }
            />
            <Button icon="trash-2" spoken=move || format!("Remove {}", follower.read().name) on_tap=remove />
        </div>
    }
}
