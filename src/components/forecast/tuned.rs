//! The way to a tuned road, and back.

use crate::components::{Button, Item};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Command;
use leptos::prelude::*;
use present::tuning;

#[component]
pub fn TuningItem() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let in_force = campaign.select(|campaign| tuning::in_force(campaign.state()));
    let name =
        move || if in_force.read().is_some() { "The road is tuned" } else { "Not the trip that you want?" }.to_owned();
    let detail =
        move || in_force.get().map_or("Say how dangerous, and how many scenes.".into(), |changes| changes.join(" · "));
    view! {
        <Item name detail>
            <Show when=move || in_force.read().is_some()>
                <Button on_tap=move || {
                    campaign.dispatch(Command::RestoreWrittenRules)
                }>"Restore the written rules"</Button>
            </Show>
            <Button
                icon="sliders-horizontal"
                on_tap=move || {
                    dialogs
                        .push(Dialog::Tune {
                            chance_of_death: None,
                        })
                }
            >
                "Tune the road"
            </Button>
        </Item>
    }
}
