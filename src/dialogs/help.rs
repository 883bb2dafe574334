//! The help, over whatever it was asked about, so that the GM keeps their place.

use super::modal::Modal;
use crate::components::Help;
use crate::services::{Screen, use_campaign, use_router};
use leptos::prelude::*;

#[component]
pub fn ScreenHelpDialog() -> impl IntoView {
    let campaign = use_campaign();
    let first = match untrack(|| use_router().route()).screen() {
        Some(screen) if screen.needs_campaign() && untrack(|| campaign.id()).is_none() => "start",
        Some(Screen::Start | Screen::Help) => "start",
        Some(Screen::Travel) if campaign.is_exploring().get_untracked() => "exploring",
        Some(Screen::Travel) => "travel",
        Some(Screen::Plan) => "plan",
        Some(Screen::Party) => "party",
        Some(Screen::Map) => "map",
        Some(Screen::Events) => "events",
        Some(Screen::Journal) => "journal",
        Some(Screen::Calendar) => "calendar",
        Some(Screen::Campaigns) => "campaigns",
        Some(Screen::Settings) => "settings",
        // With no screen, a link has been opened.
        Some(Screen::Share | Screen::Players | Screen::Handout) | None => "share",
    };
    view! { <HelpDialog first /> }
}

#[component]
pub fn HelpDialog(first: &'static str) -> impl IntoView {
    view! {
        <Modal title="Help">
            <Help first />
        </Modal>
    }
}
