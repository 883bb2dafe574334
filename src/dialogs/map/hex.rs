//! One hex: what is in it, and its label.

use crate::components::{HexCard, TextField};
use crate::dialogs::modal::{DoneButton, Modal, use_this_dialog};
use crate::services::use_campaign;
use campaign::Command;
use campaign::map::{Hex, Number, Paint};
use leptos::prelude::*;

/// For a link that is followed away from the Map screen.
#[component]
pub fn HexDialog(number: Number) -> impl IntoView {
    let shown = RwSignal::new(number);
    view! {
        <Modal title="From the key">
            <HexCard number=shown on_link=Callback::new(move |number| shown.set(number)) />
        </Modal>
    }
}

#[component]
pub fn HexLabelDialog(hex: Hex) -> impl IntoView {
    let campaign = use_campaign();
    let map = use_this_dialog().subject(|campaign| campaign.state().map.clone())?;
    let set = move |label| Ok(campaign.try_dispatch(Command::Paint(vec![hex], Paint::Label(label)))?);
    Some(view! {
        <Modal title=format!("Hex {}", map.read_untracked().number(hex))>
            <TextField label="Label" autofocus=true value=move || map.read().label(hex).to_owned() on_commit=set />
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    })
}
