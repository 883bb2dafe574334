//! Choosing what the party travels by from here on.

mod editor;

pub use editor::TransportEditorDialog;

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, TransportChoices};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::{Command, RouteEdit};
use leptos::prelude::*;

#[component]
pub fn TransportDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let dialogs = use_dialogs();
    let current = campaign.select(|campaign| present::transport::in_use(campaign.moment()).map(|it| it.id));
    view! {
        <Modal title="Transport">
            <div class="modes">
                <TransportChoices
                    label="From here on, wherever it can go"
                    current
                    has_figures=true
                    on_pick=move |transport| dialog.close_with(Command::Route(RouteEdit::GoBy(transport, None)))
                />
            </div>
            <p class="hint">
                "New stretches and routes on the map go by it too. Riders in a wagon or a vessel have advantage on Travel saves. To change a transport’s figures, see Settings."
            </p>
            <div class="row">
                <Button icon="plus" on_tap=move || dialogs.push(Dialog::TransportEditor(None))>
                    "Add your own"
                </Button>
            </div>
        </Modal>
    }
}
