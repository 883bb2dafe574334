//! The map's size and scale.

use crate::components::{Button, Choice, ScaleField, Select, Toggle, Warning, WholeField, required};
use crate::dialogs::modal::{Modal, SaveButton, use_this_dialog};
use crate::services::{Dialog, use_dialogs};
use campaign::map::Map;
use campaign::{Command, limits};
use leptos::prelude::*;
use present::words;

/// Nothing changes until it is saved, since a smaller size drops hexes.
#[component]
pub fn MapSizeDialog() -> impl IntoView {
    let dialog = use_this_dialog();
    let dialogs = use_dialogs();
    let map = dialog.subject(|campaign| campaign.state().map.clone())?;
    dialog.rely_on(|campaign| campaign.state().map.as_ref().map(|map| map.id()), "Another tab has opened another map.");
    let form = dialog.form;
    let original = map.get_untracked();
    let (columns, rows) = (form.draft(original.size().0), form.draft(original.size().1));
    let hex = form.draft(original.hex);
    let pointy = form.draft(original.layout.pointy);
    let is_difficult = form.draft(original.difficult_ground);
    let has_boat = form.draft(original.boat);
    let has_picture = original.picture.is_some();
    let shows_hexes = original.shows_hexes();
    let resized = move || map.read().resized((columns.get(), rows.get()));
    let lost = Memo::new(move |_| map.read().lost_to(&resized()));
    let agreed_to_lose = RwSignal::new(0);
    form.require(move || match lost.get_untracked() {
        lost if lost > agreed_to_lose.get_untracked() => {
            Err("That size cuts off painted hexes. Tick the box to agree.".into())
        }
        _ => Ok(()),
    });
    let command = move || {
        let mut edited: Map = untrack(resized);
        edited.hex = hex.get_untracked();
        edited.difficult_ground = is_difficult.get_untracked();
        edited.boat = has_boat.get_untracked();
        if pointy.get_untracked() == edited.layout.pointy {
            return Command::EditMap(edited);
        }
        edited.turned().map_or(Command::EditMap(edited), Command::RedrawMap)
    };
    let set_scale = move |days| {
        hex.set(days);
        Ok(())
    };
    let side = |label: &'static str, count: RwSignal<u8>| {
        view! {
            <WholeField
                label
                value=move || Some(i64::from(count.get()))
                range=1..=i64::from(limits::MAP_SIDE)
                on_commit=move |typed| required(typed).map(|typed| count.set(typed as u8))
            />
        }
    };
    Some(view! {
        <Modal title="Size and scale">
            <Show when=move || shows_hexes fallback=|| view! { <p>"This map’s scale comes from its scale bar."</p> }>
                <ScaleField hex on_commit=set_scale />
            </Show>
            <Show when=move || !has_picture>
                <div class="row fields">
                    {side("Columns", columns)} {side("Rows", rows)}
                    <Select
                        label="Hexes"
                        options=Choice::labelled([(false, "Flat-topped"), (true, "Pointy")])
                        current=pointy
                        on_pick=move |picked: bool| pointy.set(picked)
                    />
                </div>
            </Show>
            <Show when=move || pointy.get() != map.read().layout.pointy>
                <Warning>
                    "Every hex keeps its number, and gets some new neighbours. Check the roads and the route."
                </Warning>
            </Show>
            <Toggle
                label="Off the road, moderate ground takes 1½ times as long, and harsh ground twice"
                is_on=is_difficult
                on_switch=move |is_on: bool| is_difficult.set(is_on)
            />
            <Toggle
                label="The party has a boat: routes may cross open water"
                is_on=has_boat
                on_switch=move |is_on: bool| has_boat.set(is_on)
            />
            <Show when=move || { lost.get() > 0 }>
                <Toggle
                    label=move || {
                        format!(
                            "Cut off {} beyond the new edge",
                            words::count(lost.get(), "painted hex", "painted hexes"),
                        )
                    }
                    is_on=move || { agreed_to_lose.get() >= lost.get() }
                    on_switch=move |agrees: bool| agreed_to_lose.set(if agrees { lost.get_untracked() } else { 0 })
                />
            </Show>
            <div class="row">
                <SaveButton command />
                <Show when=move || shows_hexes>
                    <Button on_tap=move || dialogs.open(Dialog::HexNumbers)>"Hex numbers"</Button>
                </Show>
                <Show when=move || has_picture>
                    <Button on_tap=move || {
                        dialogs.open(Dialog::Grid)
                    }>{if shows_hexes { "Adjust the grid" } else { "Adjust the scale" }}</Button>
                </Show>
                <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                    "Open another map"
                </Button>
                <Button icon="trash-2" on_tap=move || dialog.close_with(Command::OpenMap(None))>
                    "Remove the map"
                </Button>
            </div>
        </Modal>
    })
}
