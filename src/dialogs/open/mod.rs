//! "Open": one way in for every picked, dropped or pasted file. Nothing changes until its preview is confirmed.

mod calendar;
mod confirm;
mod files;
mod key;
mod link;
mod map;
mod party;
mod picture;
mod preview;
mod reading;
mod restore;
mod tables;

pub use preview::PreviewDialog;

use super::modal::{Modal, use_this_dialog};
use crate::browser;
use crate::components::{Button, Icon, TextField};
use crate::services::{Dialog, Source, use_dialogs, use_notices};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

/// It stays under the preview, so what was pasted is still here if that cannot be read.
#[component]
pub fn OpenDialog() -> impl IntoView {
    let dialogs = use_dialogs();
    let notices = use_notices();
    let pasted = use_this_dialog().form.draft(String::new());
    let keep = move |text| {
        pasted.set(text);
        Ok(())
    };
    let pick = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let picked: Vec<_> = browser::files::listed(input.files()).into_iter().map(Source::File).collect();
        // Otherwise the same file, once mended, could not be picked again.
        input.set_value("");
        if !picked.is_empty() {
            dialogs.push(Dialog::Preview(picked));
        }
    };
    view! {
        <Modal title="Open">
            <p>
                "Characters from Foundry, D&D Beyond, Roll20 or a spreadsheet; event tables; a map, as a picture or from Text Mapper; a hex key; a calendar; a Waymark backup or link. Nothing leaves this device."
            </p>
            <label class="drop">
                <Icon name="folder-open" />
                "Choose files, or drop them here"
                <input type="file" multiple on:change=pick />
            </label>
            <TextField label="Or paste text, cells or a link" multiline=true value=pasted on_commit=keep />
            <div class="row">
                <Button
                    class="primary"
                    on_tap=move || dialogs.push(Dialog::Preview(vec![Source::Pasted(pasted.get_untracked())]))
                >
                    "Read it"
                </Button>
                <Button
                    icon="download"
                    on_tap=move || notices.offer_file("waymark party", "csv", import::PARTY_TEMPLATE)
                >
                    "Party template"
                </Button>
                <Button icon="circle-question-mark" on_tap=move || dialogs.push(Dialog::HowToExport)>
                    "How to export"
                </Button>
            </div>
        </Modal>
    }
}
