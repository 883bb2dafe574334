//! The rests that the mode allows, as more than one dialog offers them.

use super::modal::use_this_dialog;
use crate::components::Button;
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Command;
use campaign::party::Change;
use leptos::prelude::*;
use rules::Rest;

const RESTS: [(Rest, &str, &str); 2] = [
    (Rest::Short, "Short rest", "Pact slots and short-rest features"),
    (Rest::Long, "Long rest", "Resources, Hit Dice and a level of exhaustion"),
];

#[component]
pub fn Rests() -> impl IntoView {
    let dialog = use_this_dialog();
    let dialogs = use_dialogs();
    let mode = use_campaign().select(|campaign| campaign.moment().plan.mode);
    let button = move |(rest, name, gives): (Rest, &'static str, &'static str)| {
        view! {
            <Button icon="bed" detail=gives on_tap=move || dialog.submit(|| Command::Change(Change::Rest(rest)))>
                {name}
            </Button>
        }
    };
    view! {
        <h3>"Rest the party"</h3>
        <div class="menu">
            {move || RESTS.into_iter().filter(|&(rest, ..)| mode.get().allows(rest)).map(button).collect_view()}
            <Button
                icon="house"
                detail="In town. Two days restore everything"
                on_tap=move || dialogs.open(Dialog::StayInTown)
            >
                "Let days pass"
            </Button>
        </div>
    }
}
