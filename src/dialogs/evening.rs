//! The end of an evening's play, and the start of the next.

use super::modal::Modal;
use crate::components::{Button, DocumentView, PlannedList, SafariAdvice, use_threads};
use crate::services::{use_campaign, use_content, use_dialogs, use_notices};
use leptos::prelude::*;
use present::document::Document;
use present::leg::LegView;
use present::players::Gate;
use present::{status, words};

fn use_recap() -> Memo<Document> {
    let library = use_content().library;
    use_campaign().select(move |campaign| Gate::new(campaign, &library.read()).recap())
}

#[component]
fn CopyRecapButton(recap: Memo<Document>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let notices = use_notices();
    view! {
        <Button class icon="copy" on_tap=move || notices.copy(recap.read_untracked().markdown(), "The recap".into())>
            "Copy the recap"
        </Button>
    }
}

#[component]
pub fn EveningEndedDialog() -> impl IntoView {
    let campaign = use_campaign();
    let recap = use_recap();
    view! {
        <Modal title="That is all for tonight">
            <div class="row">
                <CopyRecapButton recap class="primary" />
                <Button icon="download" on_tap=move || campaign.back_up_this()>
                    "Back up the campaign"
                </Button>
            </div>
            <p class="hint">
                "The recap is for your players, and fits one Discord message. To change it, edit the chronicle in the Journal. You will see it again when you next open this campaign."
            </p>
            <SafariAdvice />
            <DocumentView document=recap />
        </Modal>
    }
}

#[component]
pub fn PreviouslyDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let library = use_content().library;
    let recap = use_recap();
    let threads = use_threads();
    let standing = campaign.select(move |campaign| {
        let moment = campaign.moment();
        let leg = LegView::of(campaign, &library.read());
        let lines = [status::recap(moment, &leg), status::deadline(moment)];
        words::joined(&lines.map(Option::unwrap_or_default), " ")
    });
    view! {
        <Modal title="Previously">
            <p class="aside" hidden=move || standing.read().is_empty()>
                <b>"GM "</b>
                {standing}
            </p>
            <div class="row">
                <Button class="primary" on_tap=move || dialogs.close()>
                    "Play on"
                </Button>
                <CopyRecapButton recap />
            </div>
            <Show when=move || !threads.read().is_empty()>
                <h3>"Open threads"</h3>
                <PlannedList events=threads />
            </Show>
            <DocumentView document=recap />
        </Modal>
    }
}
