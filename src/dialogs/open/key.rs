//! A hex key that was found: how it lies on the map, and what its unknown words stand for.

use super::confirm::Confirmable;
use crate::components::{Choice, Item, ScaleField, Select, Toggle, Warning, terrain_choices};
use crate::dialogs::modal::use_this_dialog;
use crate::services::{Screen, use_campaign};
use campaign::map::Site;
use import::{KeyChoices, KeyDraft, KeyEntry};
use leptos::prelude::*;
use present::words;
use rules::TerrainId;

const MOST_WORDS_ASKED: usize = 60;
const ENTRIES_SHOWN: usize = 3;
const NUMBERS_NAMED: usize = 4;

#[component]
pub fn KeyPreview(draft: KeyDraft) -> impl IntoView {
    let campaign = use_campaign();
    let form = use_this_dialog().form;
    let now = campaign.now();
    let choices = form.draft(draft.choices(now.state()));
    let heading = format!("A hex key with {}", words::count(draft.site_count(), "site", "sites"));
    let sample =
        draft.entries.iter().filter(|entry| !entry.text.is_empty()).take(ENTRIES_SHOWN).map(item).collect_view();
    let has_terrain = draft.has_terrain();
    let unknown = draft.unknown_words();
    let draft = StoredValue::new(draft);

    let mut terrains = vec![Choice::new(None, "Leave the hex as it is")];
    terrains.extend(terrain_choices(&now.state().settings, Some));
    let word_select = |word: String| {
        let label = format!("“{}” is", words::shortened(&word, 40));
        let word = StoredValue::new(word);
        let pick = move |terrain: Option<TerrainId>| match terrain {
            Some(terrain) => _ = choices.write().meanings.insert(word.get_value(), terrain),
            None => _ = choices.write().meanings.remove(&word.get_value()),
        };
        let current = move || choices.read().meanings.get(&word.get_value()).copied();
        view! { <Select label options=terrains.clone() current on_pick=pick /> }
    };
    let words = unknown.into_iter().take(MOST_WORDS_ASKED).map(word_select).collect_view();
    let switch = move |label: String, field: fn(&mut KeyChoices) -> &mut bool| {
        view! {
            <Toggle
                label
                is_on=move || *field(&mut choices.get())
                on_switch=move |is_on: bool| *field(&mut choices.write()) = is_on
            />
        }
    };
    let misfit = campaign.select(move |campaign| match draft.read_value().map(campaign.state(), &choices.read()) {
        Ok(map) => {
            let beyond = draft.read_value().beyond(&map);
            let some: Vec<String> = beyond.iter().take(NUMBERS_NAMED).map(ToString::to_string).collect();
            let count = words::count(beyond.len(), "of its hexes is", "of its hexes are");
            (!beyond.is_empty()).then(|| {
                format!(
                    "{count} not on this map, such as {}. Check Hex numbers, under Size and scale, before you use it.",
                    words::list(&some)
                )
            })
        }
        Err(why) => Some(why.to_string()),
    });
    let set_scale = move |days| {
        choices.write().hex = days;
        Ok(())
    };
    let command = move || {
        let draft = draft.read_value();
        let choices = choices.get_untracked();
        if draft.site_count() == 0 && !(has_terrain && choices.takes_terrain) && !choices.removes_others {
            return Err("This key gives no sites, and no terrain is taken from it.".into());
        }
        Ok(draft.command(campaign.now().state(), &choices)?)
    };
    let is_row_first = campaign.select(move |campaign| {
        draft.read_value().map(campaign.state(), &choices.read()).is_ok_and(|map| map.layout.row_first)
    });
    let has_map = campaign.select(|campaign| campaign.state().map.is_some());
    let merged = campaign.select(move |campaign| draft.read_value().merged(&campaign.state().sites));
    let changes = move || {
        let merged = merged.read();
        let added = merged.added();
        let unchanged = merged.unchanged;
        let changed = merged.changed.len() - added;
        (changed + unchanged > 0).then(|| {
            format!("New: {added}. Brought up to date: {changed}. Unchanged: {unchanged}. What you have written in Waymark stays.")
        })
    };
    view! {
        <Confirmable label="Use this key" screen=Screen::Map command>
            <h3>{heading}</h3>
            <div>{sample}</div>
            <p class="hint">"Its text is for you alone, unless a column is headed “Read aloud”."</p>
            {move || misfit.get().map(|misfit| view! { <Warning>{misfit}</Warning> })}
            <Toggle
                label="Its numbers give the row first, then the column"
                is_on=is_row_first
                on_switch=move |is_on: bool| choices.write().row_first = Some(is_on)
            />
            {has_terrain.then(|| switch("Set the hexes’ terrain from it".into(), |it| &mut it.takes_terrain))}
            <div class="columns" hidden=move || !choices.read().takes_terrain>
                {words}
            </div>
            <p>{changes}</p>
            <Show when=move || {
                !merged.read().others.is_empty()
            }>{switch("Remove the sites that are not in this file".into(), |it| &mut it.removes_others)}</Show>
            <Show when=move || !has_map.get()>
                <p class="hint">
                    "There is no map yet, so one is drawn from the key. You can lay its picture under it later."
                </p>
                <ScaleField hex=move || choices.read().hex on_commit=set_scale />
            </Show>
        </Confirmable>
    }
}

fn item(entry: &KeyEntry) -> impl IntoView + use<> {
    let name = words::joined(&[&entry.at.to_string(), &entry.name], " ");
    view! {
        <Item
            name
            detail=words::joined(&[&entry.ground, &words::shortened(&Site::without_links(&entry.text), 120)], " · ")
        />
    }
}
