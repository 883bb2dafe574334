//! Renaming a saved campaign, and deleting one for good.

use super::modal::{DoneButton, Modal};
use crate::components::{Button, TextField};
use crate::services::{use_campaign, use_dialogs};
use campaign::Command;
use leptos::prelude::*;

#[component]
pub fn RenameDialog(id: String, name: String) -> impl IntoView {
    let campaign = use_campaign();
    let name = RwSignal::new(name);
    let rename =
        move |typed: String| campaign.dispatch_to(&id, Command::Rename(typed.clone())).map(|()| name.set(typed));
    view! {
        <Modal title="Rename">
            <TextField label="Name" autofocus=true value=name on_commit=rename />
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}

#[component]
pub fn DestroyDialog(id: String) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let id = StoredValue::new(id);
    let destroy = move || {
        dialogs.close();
        campaign.destroy(&id.get_value());
    };
    view! {
        <Modal title="Delete for good?">
            <p>"This cannot be undone."</p>
            <div class="row">
                <Button on_tap=move || campaign.back_up(Some(&id.get_value()))>"Download it first"</Button>
                <Button class="primary" on_tap=destroy>
                    "Delete it"
                </Button>
            </div>
        </Modal>
    }
}
