//! Answering one encounter check with one tap.

use super::Button;
use campaign::leg::{Check, CheckAnswer};
use leptos::prelude::*;

/// A larger die is answered by its result alone.
const MOST_KEYS: u8 = 20;

#[component]
pub fn CheckKeys(#[prop(into)] check: Signal<Check>, #[prop(into)] on_answer: Callback<CheckAnswer>) -> impl IntoView {
    let sides = Memo::new(move |_| check.read().sides);
    let key = move |face: u8| {
        let class = move || if face >= check.read().threshold { "disaster" } else { "" };
        view! {
            <button type="button" class=class on:click=move |_| on_answer.run(CheckAnswer::Called(face))>
                {face}
            </button>
        }
    };
    view! {
        <div class="keypad">
            <div class="keys" role="group" aria-label="The roll">
                {move || (1..=sides.get()).filter(|_| sides.get() <= MOST_KEYS).map(key).collect_view()}
            </div>
            <div class="tiers" role="group" aria-label="Or name the result">
                <Button on_tap=move || on_answer.run(CheckAnswer::Quiet)>"Quiet"</Button>
                <Button class="disaster" on_tap=move || on_answer.run(CheckAnswer::Encounter)>
                    "Encounter"
                </Button>
            </div>
        </div>
    }
}
