//! The screens. None imports another: what two share is a component, and a dialog is opened by its name.

mod arrival;
mod calendar;
mod campaigns;
mod events;
mod handout;
mod help;
mod journal;
mod link;
mod map;
mod party;
mod plan;
mod players;
mod settings;
mod share;
pub mod start;
pub mod travel;

use crate::services::{Route, Screen};
use leptos::prelude::*;

/// Every page that is not in the first load.
#[component]
pub fn OtherScreen(route: Route) -> impl IntoView {
    let screen = match route {
        Route::Screen(screen) => screen,
        Route::PlayersOf(_) => Screen::Players,
        Route::Link(fragment) => return view! { <link::LinkScreen fragment /> }.into_any(),
    };
    match screen {
        Screen::Start => unreachable!("it is in the first load"),
        Screen::Travel => view! { <arrival::ArrivalScreen /> }.into_any(),
        Screen::Plan => view! { <plan::PlanScreen /> }.into_any(),
        Screen::Party => view! { <party::PartyScreen /> }.into_any(),
        Screen::Map => view! { <map::MapScreen /> }.into_any(),
        Screen::Events => view! { <events::EventsScreen /> }.into_any(),
        Screen::Journal => view! { <journal::JournalScreen /> }.into_any(),
        Screen::Calendar => view! { <calendar::CalendarScreen /> }.into_any(),
        Screen::Share => view! { <share::ShareScreen /> }.into_any(),
        Screen::Players => view! { <players::PlayersScreen /> }.into_any(),
        Screen::Handout => view! { <handout::HandoutScreen /> }.into_any(),
        Screen::Campaigns => view! { <campaigns::CampaignsScreen /> }.into_any(),
        Screen::Settings => view! { <settings::SettingsScreen /> }.into_any(),
        Screen::Help => view! { <help::HelpScreen /> }.into_any(),
    }
}
