//! Renumbering the map's hexes. What is painted on them stays where it is.

use crate::components::hex_map::{Chart, Emphasis, HexCanvas, TerrainStyle};
use crate::components::{NumberingFields, Toggle};
use crate::dialogs::modal::{Modal, SaveButton, use_this_dialog};
use crate::services::pictures::use_picture;
use crate::services::use_campaign;
use campaign::Command;
use campaign::map::{Hex, Map, Site};
use leptos::prelude::*;

#[component]
pub fn NumbersDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let map = dialog.subject(|campaign| campaign.state().map.clone())?;
    dialog.rely_on(|campaign| campaign.state().map.as_ref().map(|map| map.id()), "Another tab has opened another map.");
    let layout = dialog.form.draft(map.read_untracked().layout);
    let sites_move = RwSignal::new(true);
    let selected = RwSignal::new(
        Some(Hex(1, 1)).filter(|&hex| map.read_untracked().holds(hex)).or(map.read_untracked().hexes().next())?,
    );
    let picture = use_picture(campaign.select(|campaign| campaign.picture().cloned()));
    let renumbered = move || {
        let mut map = Map::clone(&map.read());
        map.layout = layout.get();
        map
    };
    let chart = campaign.select(move |campaign| {
        let chart = Chart::of(renumbered().into(), picture.read().art(), Emphasis::Grid);
        Some(Chart { terrains: TerrainStyle::all(&campaign.state().settings), selected: Some(selected.get()), ..chart })
    });
    let command = move || {
        let old = map.get_untracked().layout;
        let new = untrack(renumbered);
        let now = campaign.now();
        let stay = |site: &Site| Site { at: new.number(old.hex(site.at)), ..site.clone() };
        let staying = now.state().sites.iter().filter(|_| !sites_move.get_untracked()).map(stay).collect();
        Command::Together(vec![Command::PutSites(staying), Command::EditMap(new)])
    };
    let select = move |tapped: Vec<Hex>| selected.set(tapped[0]);
    let has_sites = !campaign.now().state().sites.is_empty();
    Some(view! {
        <Modal title="Hex numbers">
            <p class="hint">
                "Tap a hex, and give the number that it should have. The others follow. Terrain stays where it is, so if it came from a key, open that again afterwards."
            </p>
            <HexCanvas chart on_touch=select />
            <NumberingFields layout hex=selected />
            <Show when=move || has_sites>
                <Toggle
                    label="Sites keep their numbers, and move to the hexes that get them"
                    is_on=sites_move
                    on_switch=move |is_on: bool| sites_move.set(is_on)
                />
            </Show>
            <div class="row">
                <SaveButton command />
            </div>
        </Modal>
    })
}
