//! A map that was found: its scale, and what its unknown words and its paths stand for.

use super::confirm::Confirmable;
use crate::components::{Choice, ScaleField, Select, Toggle, terrain_choices};
use crate::dialogs::modal::use_this_dialog;
use crate::services::{Screen, use_campaign};
use campaign::Command;
use import::MapDraft;
use leptos::prelude::*;
use present::words;
use rules::{Days, TerrainId};
use std::collections::BTreeMap;

const MOST_WORDS_ASKED: usize = 100;

#[component]
pub fn MapPreview(draft: MapDraft) -> impl IntoView {
    let form = use_this_dialog().form;
    let now = use_campaign().now();
    let hex = form.draft(Days::ONE.scaled(1, 4));
    let meanings = form.draft(BTreeMap::<String, Option<TerrainId>>::new());
    let roads = form.draft(Vec::<String>::new());
    let meaning = move |word: &str| meanings.read().get(word).copied().unwrap_or(Some(TerrainId::GRASSLAND));

    let mut terrains = vec![Choice::new(None, "Blank: no route crosses it")];
    terrains.extend(terrain_choices(&now.state().settings, Some));
    let word_select = |word: String| {
        let label = format!("“{word}” is");
        let word = StoredValue::new(word);
        let pick = move |terrain: Option<TerrainId>| _ = meanings.write().insert(word.get_value(), terrain);
        view! { <Select label options=terrains.clone() current=move || meaning(&word.read_value()) on_pick=pick /> }
    };
    let path_toggle = |kind: String| {
        let label = format!("“{kind}” paths are roads");
        let kind = StoredValue::new(kind);
        let switch = move |is_road: bool| {
            let roads = &mut roads.write();
            roads.retain(|other| *other != *kind.read_value());
            roads.extend(is_road.then(|| kind.get_value()));
        };
        view! { <Toggle label is_on=move || roads.read().contains(&kind.read_value()) on_switch=switch /> }
    };
    let heading = format!("A map of {}", words::count(draft.hexes.len(), "hex", "hexes"));
    let words = draft.unknown_words().into_iter().take(MOST_WORDS_ASKED).map(word_select).collect_view();
    let paths = draft.paths.iter().map(|(kind, _)| path_toggle(kind.clone())).collect_view();
    let replaces = now.state().map.is_some();
    let set_scale = move |days| {
        hex.set(days);
        Ok(())
    };
    let command = move || {
        let mut map = draft.map(&meaning, &roads.get_untracked()).map_err(|why| why.to_string())?;
        map.hex = hex.get_untracked();
        Ok(Command::OpenMap(Some(map)))
    };
    view! {
        <Confirmable label="Use this map" screen=Screen::Map command>
            <h3>{heading}</h3>
            <ScaleField hex on_commit=set_scale />
            <div class="columns">{words} {paths}</div>
            <Show when=move || replaces>
                <p class="hint">
                    "It takes the place of this campaign’s map, with its key and the party’s trail. Undo brings them back."
                </p>
            </Show>
        </Confirmable>
    }
}
