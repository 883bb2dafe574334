//! Reading back what has been told, and rewording it.

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{DraftText, EditableLines, NarrationToggle, StoryByDay};
use crate::services::{use_campaign, use_content};
use campaign::journal::Mark;
use campaign::{Campaign, Command, Retell};
use leptos::prelude::*;
use present::journal;
use present::players::Gate;

#[component]
pub fn StoryDialog() -> impl IntoView {
    let campaign = use_campaign();
    let library = use_content().library;
    let this_leg = campaign.select(move |campaign| {
        let open = campaign.pages_within(campaign.state().live.pages..usize::MAX, &library.read());
        open.iter().flat_map(|(number, page)| journal::lines(*number, page, campaign.state())).collect::<Vec<_>>()
    });
    let story = campaign.select(move |campaign| Gate::new(campaign, &library.read()).now(None).story);
    view! {
        <Modal title="The story so far">
            <h3>"This leg: swap, strike or reword a line"</h3>
            <EditableLines lines=this_leg />
            <NarrationToggle />
            <StoryByDay story />
            <p class="hint">"The Journal has the whole of it, with every roll."</p>
        </Modal>
    }
}

/// Only a scene has an `ending`.
#[component]
pub fn RewordDialog(mark: Mark, text: String, ending: Option<String>) -> impl IntoView {
    let dialog = use_this_dialog();
    let place_in_play = move |it: &Campaign| (mark.page >= it.state().live.pages).then(|| it.moment().pages.clone());
    dialog.rely_on(place_in_play, "That line has moved: play has gone on in another tab.");
    let is_scene = ending.is_some();
    let draft = dialog.form.draft((text, ending.unwrap_or_default()));
    let command = move || {
        let (text, ending) = draft.get_untracked();
        Command::Retell(mark, Retell::Reword { text, ending })
    };
    view! {
        <Modal title="Reword the chronicle">
            <DraftText label="What players read" multiline=true draft part=|it: &mut (String, String)| &mut it.0 />
            <Show when=move || is_scene>
                <DraftText
                    label="What happened? Players read this too"
                    multiline=true
                    draft
                    part=|it: &mut (String, String)| &mut it.1
                />
            </Show>
            <div class="row">
                <SaveButton command />
            </div>
        </Modal>
    }
}
