//! A campaign that came in a GM's link, to add or to leave.

use super::{Button, Item};
use crate::browser::location;
use crate::services::{Screen, use_campaign, use_dialogs, use_router};
use campaign::Campaign;
use leptos::prelude::*;
use present::{titles, words};

#[component]
pub fn GmLinkOffer(offered: Campaign) -> impl IntoView {
    let (campaign, dialogs, router) = (use_campaign(), use_dialogs(), use_router());
    let (state, moment) = (offered.state(), offered.moment());
    let name = state.live.name.clone();
    let detail = format!(
        "{}: {}, {}. It has no journal or notes. It is added beside your campaigns, and replaces none.",
        titles::plan(&state.plan),
        words::count(moment.party.characters.len(), "character", "characters"),
        words::count(moment.plan.ahead.len(), "stretch", "stretches"),
    );
    let screen = if state.live.journey.is_some() { Screen::Travel } else { Screen::Plan };
    let add = move || {
        // The link's secrets stay out of the browser's history.
        location::replace(screen.fragment());
        campaign.adopt(offered.clone());
        dialogs.close_all();
        router.go(screen);
    };
    view! {
        <Item name detail>
            <Button class="primary" on_tap=add>
                "Add as a new campaign"
            </Button>
        </Item>
    }
}
