//! The map's size and scale, and the label of a hex.

use super::modal::{DoneButton, Modal, SaveButton, use_this_dialog};
use crate::components::{Button, ScaleField, TextField, Toggle, Warning, WholeField, required};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::map::{Hex, Paint};
use campaign::{Command, limits};
use leptos::prelude::*;

/// Nothing changes until it is saved, since a smaller size drops hexes.
#[component]
pub fn MapSizeDialog() -> impl IntoView {
    let (dialog, dialogs) = (use_this_dialog(), use_dialogs());
    let map = dialog.subject(|campaign| campaign.state().map.clone())?;
    let (form, original) = (dialog.form, map.get_untracked());
    let (columns, rows) = (form.draft(original.size().0), form.draft(original.size().1));
    let (hex, is_difficult, has_boat) =
        (form.draft(original.hex), form.draft(original.difficult_ground), form.draft(original.boat));
    let command = move || {
        let mut edited = map.get_untracked().resized(columns.get_untracked(), rows.get_untracked());
        edited.hex = hex.get_untracked();
        edited.difficult_ground = is_difficult.get_untracked();
        edited.boat = has_boat.get_untracked();
        Command::EditMap(edited)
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
    let is_smaller = move || columns.get() < map.read().size().0 || rows.get() < map.read().size().1;
    Some(view! {
        <Modal title="Size and scale">
            <ScaleField hex on_commit=set_scale />
            <div class="row fields">{side("Columns", columns)} {side("Rows", rows)}</div>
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
            <div class="row">
                <SaveButton command />
                <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                    "Open another map"
                </Button>
                <Button icon="trash-2" on_tap=move || dialog.close_with(Command::OpenMap(None))>
                    "Remove the map"
                </Button>
            </div>
            <Show when=is_smaller>
                <Warning>
                    "Saving drops the hexes beyond the new edge, with all that is on them. Undo brings them back."
                </Warning>
            </Show>
        </Modal>
    })
}

#[component]
pub fn HexLabelDialog(hex: Hex) -> impl IntoView {
    let campaign = use_campaign();
    let value =
        campaign.select(move |campaign| campaign.state().map.as_ref().map_or("", |map| map.label(hex)).to_owned());
    let set = move |label| Ok(campaign.try_dispatch(Command::Paint(vec![hex], Paint::Label(label)))?);
    view! {
        <Modal title=format!("Hex {hex}")>
            <TextField label="Label" autofocus=true value on_commit=set />
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}
