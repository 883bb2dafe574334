//! One row of a table: its range, its ground, its event and its calls.

use super::event::EventFields;
use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Choice, Select, WholeField, place_choices, required};
use crate::services::{use_campaign, use_content, use_dialogs, use_notices};
use campaign::Refusal;
use campaign::events::{Place, Row};
use leptos::prelude::*;

const HIGHEST_ROLL: i64 = 10_000;

#[component]
pub fn TableRowDialog(row: Row, for_gm: bool, on_save: Callback<Row, Result<(), Refusal>>) -> impl IntoView {
    let dialog = use_this_dialog();
    let dialogs = use_dialogs();
    let notices = use_notices();
    let settings = use_campaign().settings();
    let Row { id, low, high, place, event, calls } = row;
    let (low, high) = (dialog.form.draft(low), dialog.form.draft(high));
    let place = dialog.form.draft(place);
    let draft = dialog.form.draft(event);
    let calls = dialog.form.draft(calls);
    let set_low = move |roll: Option<i64>| {
        low.set(required(roll)? as u32);
        high.update(|high| *high = low.get_untracked().max(*high));
        Ok(())
    };
    let set_high = move |roll: Option<i64>| match required(roll)? as u32 {
        roll if roll < low.get_untracked() => Err("It cannot be less than From.".into()),
        roll => {
            high.set(roll);
            Ok(())
        }
    };
    let save = move || {
        if dialog.is_sound() {
            let low = low.get();
            let high = high.get();
            let calls = calls.get();
            let row = Row { id, low, high, place: place.get(), event: draft.get(), calls };
            on_save.run(row).map_or_else(|why| notices.refuse(why), |()| dialogs.close());
        }
    };
    view! {
        <Modal title="A row">
            <div class="row fields">
                <WholeField
                    label="From"
                    value=move || Some(i64::from(low.get()))
                    range=0..=HIGHEST_ROLL
                    on_commit=set_low
                />
                <WholeField
                    label="To"
                    value=move || Some(i64::from(high.get()))
                    range=0..=HIGHEST_ROLL
                    on_commit=set_high
                />
                <Select
                    label="Where"
                    options=move || place_choices(&settings.read())
                    current=place
                    on_pick=move |it: Place| place.set(it)
                />
            </div>
            <EventFields draft text_label=if for_gm { "Text, not read aloud" } else { "Read aloud" } />
            <p class="hint">
                "Counts such as “2d6 wolves” are rolled, and “Roll twice” or “Roll on the Salvage table” is followed."
            </p>
            <CallFields calls />
            <div class="row">
                <Button class="primary" on_tap=save>
                    "Save"
                </Button>
                <Button on_tap=move || dialogs.dismiss()>"Back"</Button>
            </div>
        </Modal>
    }
}

#[component]
fn CallFields(calls: RwSignal<Vec<String>>) -> impl IntoView {
    let now = use_campaign().now();
    let library = use_content().library.get_untracked();
    let names: Vec<String> = now.state().all_tables(&library).map(|(_, table)| table.name.clone()).collect();
    let options = Choice::labelled(
        [(None, "Choose a table…")]
            .into_iter()
            .chain(names.iter().enumerate().map(|(at, name)| (Some(at), name.as_str()))),
    );
    let add = move |at: Option<usize>| calls.write().extend(at.map(|at| names[at].clone()));
    let chip = move |(at, name): (usize, String)| {
        view! {
            <Button icon="x" spoken=format!("Remove the call to {name}") on_tap=move || _ = calls.write().remove(at)>
                {name}
            </Button>
        }
    };
    view! {
        <div class="row fields">
            {move || calls.get().into_iter().enumerate().map(chip).collect_view()}
            <Select label="Also roll on" options current=Signal::stored(None) on_pick=add />
        </div>
    }
}
