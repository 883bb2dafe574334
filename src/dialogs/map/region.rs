//! Naming a region, and giving it a threshold of its own.

use crate::components::{Button, DraftText, ThresholdField};
use crate::dialogs::modal::{Modal, SaveButton, use_this_dialog};
use campaign::map::Map;
use campaign::{Command, RegionId};
use leptos::prelude::*;

#[component]
pub fn RegionDialog(id: Option<RegionId>) -> impl IntoView {
    let dialog = use_this_dialog();
    let map = dialog.subject(|campaign| campaign.state().map.clone())?;
    let region = map.read_untracked().regions().iter().find(|region| Some(region.id) == id).cloned();
    let threshold = dialog.form.draft(region.as_ref().and_then(|region| region.threshold));
    let name = dialog.form.draft(region.map(|region| region.name).unwrap_or_default());
    let edited = move |edit: &dyn Fn(&mut Map)| {
        let mut map = Map::clone(&map.get_untracked());
        edit(&mut map);
        Command::EditMap(map)
    };
    let set_threshold = move |least: Option<u8>| {
        threshold.set(least);
        Ok(())
    };
    let save = move |map: &mut Map| {
        let id = map.name_region(id, &name.get_untracked());
        map.set_threshold(id, threshold.get_untracked());
    };
    let remove = move |id| {
        view! {
            <Button icon="trash-2" on_tap=move || dialog.close_with(edited(&|map| map.remove_region(id)))>
                "Remove"
            </Button>
        }
    };
    Some(view! {
        <Modal title=if id.is_some() { "This region" } else { "A new region" }>
            <DraftText label="Name, for the GM only" autofocus=true draft=name part=|name: &mut String| name />
            <ThresholdField value=threshold on_commit=set_threshold />
            <div class="row">
                <SaveButton command=move || edited(&save) />
                {id.map(remove)}
            </div>
        </Modal>
    })
}
