//! The map's size and scale, and the label of a hex.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{Button, ScaleField, TextField, Toggle, WholeField, required};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::map::{Hex, Map, Paint};
use campaign::{Command, limits};
use leptos::prelude::*;

#[component]
pub fn MapSizeDialog() -> impl IntoView {
    let (campaign, dialog, dialogs) = (use_campaign(), use_this_dialog(), use_dialogs());
    let map = dialog.subject(|campaign| campaign.state().map.clone())?;
    let edited = move |edit: &dyn Fn(&mut Map)| {
        let mut map = Map::clone(&map.get_untracked());
        edit(&mut map);
        Command::EditMap(map)
    };
    let (columns, rows) = (move || map.read().size().0, move || map.read().size().1);
    let resize =
        move |columns, rows| Ok(campaign.try_dispatch(Command::EditMap(map.get_untracked().resized(columns, rows)))?);
    let sides = || 1..=i64::from(limits::MAP_SIDE);
    Some(view! {
        <Modal title="Size and scale">
            <ScaleField
                hex=move || map.read().hex
                on_commit=move |hex| Ok(campaign.try_dispatch(edited(&|map| map.hex = hex))?)
            />
            <div class="row fields">
                <WholeField
                    label="Columns"
                    value=move || Some(i64::from(columns()))
                    range=sides()
                    on_commit=move |count| resize(required(count)? as u8, rows())
                />
                <WholeField
                    label="Rows"
                    value=move || Some(i64::from(rows()))
                    range=sides()
                    on_commit=move |count| resize(columns(), required(count)? as u8)
                />
            </div>
            <Toggle
                label="Off the road, moderate ground takes 1½ times as long, and harsh ground twice"
                is_on=move || map.read().difficult_ground
                on_switch=move |is_on: bool| campaign.dispatch(edited(&|map| map.difficult_ground = is_on))
            />
            <Toggle
                label="The party has a boat: routes may cross open water"
                is_on=move || map.read().boat
                on_switch=move |is_on: bool| campaign.dispatch(edited(&|map| map.boat = is_on))
            />
            <div class="row">
                <DoneButton />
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

#[component]
pub fn HexLabelDialog(hex: Hex) -> impl IntoView {
    let campaign = use_campaign();
    let value =
        campaign.select(move |campaign| campaign.state().map.as_ref().map_or("", |map| map.label(hex)).to_owned());
    let set = move |label| Ok(campaign.try_dispatch(Command::Paint(vec![hex], Paint::Label(label)))?);
    view! {
        <Modal title=format!("Hex {hex}")>
            <TextField label="Label" value on_commit=set />
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}
