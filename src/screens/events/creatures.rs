//! The creatures that the GM has given figures.

use crate::components::{Button, Item, Keyed, Panel};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Creature;
use leptos::prelude::*;

/// The first is added from a fight card, so it takes no room until then.
#[component]
pub fn CreaturesPanel() -> impl IntoView {
    let dialogs = use_dialogs();
    let creatures = use_campaign().select(|campaign| campaign.state().creatures.to_vec());
    let item = move |creature: ReadSignal<Creature>| {
        view! {
            <Item name=move || creature.get().name detail=move || present::fight::summary(&creature.read())>
                <Button
                    icon="pencil"
                    spoken=move || format!("Edit {}", creature.read().name)
                    on_tap=move || dialogs.open(Dialog::Creature(Box::new(creature.get_untracked())))
                />
            </Item>
        }
    };
    view! {
        <Show when=move || !creatures.read().is_empty()>
            <Panel title="Your creatures">
                <div>
                    <Keyed each=creatures key=|creature: &Creature| creature.id children=item />
                </div>
            </Panel>
        </Show>
    }
}
