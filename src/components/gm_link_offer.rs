//! A campaign that came in a GM's link, to add or to leave.

use super::{AddIfRoom, Item, Warning};
use crate::services::{Newcomer, Screen, use_campaign, use_saved};
use campaign::Campaign;
use leptos::prelude::*;
use present::handover;
use store::link::Handover;

/// `on_added` hears the screen on which it goes on.
#[component]
pub fn GmLinkOffer(offered: Handover, #[prop(into)] on_added: Callback<Screen>) -> impl IntoView {
    let open = use_campaign();
    let saved = use_saved();
    let Handover { campaign, left_out } = offered;
    let name = campaign.state().live.name.clone();
    let detail = format!("{} It is added beside your campaigns, and replaces none.", handover::carried(&campaign));
    let screen = if campaign.state().live.journey.is_some() { Screen::Travel } else { Screen::Plan };
    let campaign = StoredValue::new(campaign);
    let add = move || {
        open.adopt(Newcomer::new(campaign.get_value(), "from a link"));
        on_added.run(screen);
    };
    let check_room = move || campaign.with_value(|campaign: &Campaign| saved.room_for([campaign]));
    view! {
        <Item name detail />
        <Warning>
            {handover::left_out(left_out)} " To take everything, ask for the campaign’s backup file, and open that."
        </Warning>
        <AddIfRoom label="Add as a new campaign" check_room add />
    }
}
