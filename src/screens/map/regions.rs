//! Choosing the region to paint.

use super::brush::Brush;
use crate::components::{Button, Choice, Choices};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::RegionId;
use leptos::prelude::*;

#[component]
pub fn RegionPicker(brush: RwSignal<Brush>) -> impl IntoView {
    let dialogs = use_dialogs();
    let regions = use_campaign()
        .select(|campaign| campaign.state().map.iter().flat_map(|map| map.regions().to_vec()).collect::<Vec<_>>());
    let pick = move |region: Option<RegionId>| brush.update(|brush| *brush = Brush { region, erases: false, ..*brush });
    // One that has just been added is the one to paint, and one that has gone cannot be.
    Effect::new(move |known: Option<usize>| {
        let regions = regions.get();
        let is_listed = regions.iter().any(|region| Some(region.id) == brush.get_untracked().region);
        if !is_listed || known.is_some_and(|known| regions.len() > known) {
            pick(regions.last().map(|region| region.id));
        }
        regions.len()
    });
    view! {
        <Show when=move || !regions.read().is_empty()>
            <Choices
                label="Region"
                options=move || Choice::labelled(regions.get().into_iter().map(|it| (Some(it.id), it.name)))
                current=move || brush.get().region
                on_pick=pick
            />
        </Show>
        <div class="row">
            <Button icon="plus" on_tap=move || dialogs.open(Dialog::Region(None))>
                "Add a region"
            </Button>
            <Show when=move || brush.get().region.is_some()>
                <Button icon="pencil" on_tap=move || dialogs.open(Dialog::Region(brush.get_untracked().region))>
                    "Edit the region"
                </Button>
            </Show>
        </div>
    }
}
