//! A planned event or an open thread, as a line of a list.

use super::{Button, Item, Keyed};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Command;
use campaign::events::{Pin, Planned};
use leptos::prelude::*;
use present::{planned, titles};

#[component]
pub fn PlannedList(#[prop(into)] events: Signal<Vec<Planned>>) -> impl IntoView {
    view! {
        <div>
            <Keyed each=events key=|event: &Planned| event.id let(event)>
                <PlannedItem event />
            </Keyed>
        </div>
    }
}

pub fn use_threads() -> Memo<Vec<Planned>> {
    use_campaign().select(|campaign| campaign.moment().planned.iter().filter(|it| it.is_thread()).cloned().collect())
}

#[component]
fn PlannedItem(event: ReadSignal<Planned>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let id = event.read_untracked().id;
    let name = move || titles::event(&event.read().event);
    let edit = move || dialogs.push(Dialog::PlannedEvent(Some(id), Pin::Next));
    let edit = match event.read_untracked().is_thread() {
        true => view! {
            <Button spoken=move || format!("Plan again: {}", name()) on_tap=edit>
                "Plan again"
            </Button>
        }
        .into_any(),
        false => view! { <Button icon="pencil" spoken=move || format!("Edit {}", name()) on_tap=edit /> }.into_any(),
    };
    view! {
        <Item name detail=campaign.select(move |campaign| planned::when(&event.read(), campaign.moment()))>
            {edit}
            <Button
                icon="trash-2"
                spoken=move || format!("Remove {}", name())
                on_tap=move || campaign.dispatch(Command::RemoveEvent(id))
            />
        </Item>
    }
}
