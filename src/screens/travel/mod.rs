//! The Travel screen: the landscape, the leg's steps, what it asks for now, and the party.

mod asides;
mod checks;
mod exploring;
mod focus;
mod keypad;
mod night;
mod prompt;
mod questions;
mod scene;
mod setting_out;
mod status;
mod steps;
mod story;

use crate::components::{JourneyProgress, PartyCards};
use crate::services::{Dialog, use_campaign, use_content, use_dialogs};
use campaign::CharacterId;
use exploring::Exploring;
use focus::Focus;
use leptos::prelude::*;
use present::card::CardView;
use present::leg::LegView;
use prompt::PromptPanel;
use setting_out::SettingOut;
use status::{Announcer, StatusBar};
use steps::StepsPanel;

#[component]
pub fn TravelScreen() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let is_under_way = campaign.select(|campaign| campaign.moment().leg.is_some());
    let is_exploring = campaign.is_exploring();
    view! {
        <div class="travel">
            <StatusBar />
            <Show when=move || !is_exploring.get() fallback=Exploring>
                <JourneyProgress />
                <Show when=move || is_under_way.get() fallback=SettingOut>
                    <OpenLeg />
                </Show>
            </Show>
            <PartyCards
                cards=move || CardView::party(campaign.get().moment())
                on_tap=move |who: CharacterId| dialogs.open(Dialog::Sheet(who))
            />
        </div>
    }
}

#[component]
fn OpenLeg() -> impl IntoView {
    let library = use_content().library;
    let leg = use_campaign().select(move |campaign| LegView::of(campaign, &library.read()));
    let focus = Focus::new(leg);
    view! {
        <div class="table">
            <StepsPanel leg focus />
            <PromptPanel leg focus />
            <Announcer leg />
        </div>
    }
}
