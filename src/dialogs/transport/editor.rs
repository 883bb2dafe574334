//! Adding a transport, and editing or removing one. Nothing changes until it is saved.

use crate::components::{Button, Choice, Choices, TextField, Toggle, WholeField, required};
use crate::dialogs::modal::{Modal, SaveButton, use_this_dialog};
use crate::services::use_campaign;
use campaign::{Transport, TransportId, limits};
use leptos::prelude::*;
use rules::Ground;

#[component]
pub fn TransportEditorDialog(id: Option<TransportId>) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let known = id.and_then(|id| campaign.now().state().settings.transport(id).cloned());
    let blank = Transport { id: TransportId::default(), name: String::new(), numbers: rules::Transport::ON_FOOT };
    let draft = dialog.form.draft(known.unwrap_or(blank));
    let rename = move |name: String| {
        limits::name(&name)?;
        draft.write().name = name.trim().into();
        Ok(())
    };
    let set_ground = move |ground: Ground| {
        let numbers = &mut draft.write().numbers;
        numbers.ground = ground;
        numbers.miles_downstream.take_if(|_| ground != Ground::RiversAndOpenWater);
    };
    let remove = id.map(|id| {
        let remove = move || dialog.close_with(campaign.edit_settings(|it| it.transports.retain(|it| it.id != id)));
        view! {
            <Button icon="trash-2" on_tap=remove>
                "Remove"
            </Button>
        }
    });
    view! {
        <Modal title="A transport">
            <TextField label="Name" value=move || draft.get().name on_commit=rename />
            <Choices
                label="It can cross"
                options=Choice::named(Ground::ALL)
                current=move || draft.read().numbers.ground
                on_pick=set_ground
            />
            <Speeds draft />
            <Toggle
                label="The party rides in it, with advantage on Travel saves"
                is_on=move || draft.read().numbers.is_ridden
                on_switch=move |is_on: bool| draft.write().numbers.is_ridden = is_on
            />
            <Toggle
                label="It goes by day and night, with no pace and no forced march"
                is_on=move || draft.read().numbers.is_ship
                on_switch=move |is_on: bool| draft.write().numbers.is_ship = is_on
            />
            <div class="row">
                <SaveButton command=move || campaign.edit_settings(|it| it.put_transport(draft.get_untracked())) />
                {remove}
            </div>
        </Modal>
    }
}

#[component]
fn Speeds(draft: RwSignal<Transport>) -> impl IntoView {
    let most = i64::from(limits::MILES_A_DAY);
    let set_flying_speed = move |feet| {
        required(feet).map(|feet| draft.write().numbers.miles = rules::Transport::flying(feet as u16).miles)
    };
    view! {
        <div class="row fields">
            <WholeField
                label="Miles a day"
                value=move || Some(i64::from(draft.read().numbers.miles))
                range=1..=most
                on_commit=move |miles| required(miles).map(|miles| draft.write().numbers.miles = miles as u16)
            />
            <Show when=move || draft.read().numbers.ground == Ground::RiversAndOpenWater>
                <WholeField
                    label="Miles downstream, if more"
                    value=move || draft.read().numbers.miles_downstream.map(i64::from)
                    range=1..=most
                    on_commit=move |miles| {
                        draft.write().numbers.miles_downstream = miles.map(|miles| miles as u16);
                        Ok(())
                    }
                />
            </Show>
            <Show when=move || draft.read().numbers.ground == Ground::Any>
                <WholeField
                    label="Or its flying speed, in feet"
                    value=move || Some(i64::from(draft.read().numbers.flying_speed()))
                    range=1..=most
                    on_commit=set_flying_speed
                />
            </Show>
        </div>
    }
}
