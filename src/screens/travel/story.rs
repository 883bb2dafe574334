//! What there is to read aloud: this leg's lines, the latest largest, and the question for the players.

use crate::components::{Button, Lines, Scrolls};
use crate::services::{Dialog, use_dialogs};
use leptos::prelude::*;
use present::leg::LegView;

#[component]
pub fn Story(leg: Memo<LegView>) -> impl IntoView {
    let dialogs = use_dialogs();
    let lines = Memo::new(move |_| leg.read().lines.clone());
    let cue = Memo::new(move |_| leg.read().cue.clone().unwrap_or_default());
    view! {
        <div class="telling">
            <Scrolls label="To read aloud">
                <div class="lines">
                    <Lines each=lines class="narration" />
                    <div class="cue" hidden=move || cue.read().is_empty()>
                        <span class="mark">"Ask "</span>
                        {cue}
                    </div>
                </div>
            </Scrolls>
            <Button icon="history" spoken="The story so far" on_tap=move || dialogs.open(Dialog::StorySoFar) />
        </div>
    }
}
