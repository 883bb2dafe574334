//! The encounter checks of a GM who rolls their own, one after another.

use crate::components::{Button, CheckKeys};
use crate::services::use_campaign;
use campaign::leg::{Check, CheckAnswer};
use campaign::{Campaign, CheckChoice, Command};
use leptos::prelude::*;
use present::checks;

fn first_pending(campaign: &Campaign) -> Option<Check> {
    campaign.moment().leg.as_ref()?.checks.iter().find(|check| check.answer.is_none()).cloned()
}

#[component]
pub fn ChecksQuestion() -> impl IntoView {
    let campaign = use_campaign();
    let first = first_pending(&campaign.now())?;
    // Once the last is answered, the keys outlive it for a moment.
    let check =
        Memo::new(move |last: Option<&Check>| first_pending(&campaign.get()).unwrap_or(last.unwrap_or(&first).clone()));
    let choose = move |choice| campaign.dispatch(Command::Check(choice));
    let answer = move |answer: CheckAnswer| choose(CheckChoice::Answer(check.get_untracked().time, answer));
    Some(view! {
        <div class="question">
            <div class="asking">
                <h2 aria-live="polite">{move || checks::title(&check.read())}</h2>
                <span class="dc">{move || format!("d{}", check.read().sides)}</span>
                <p class="hint">{move || checks::stakes(&check.read())}</p>
            </div>
            <CheckKeys check on_answer=answer />
            <div class="actions">
                <Button on_tap=move || choose(CheckChoice::RestAreQuiet)>"The rest are quiet"</Button>
                <Button class="primary last ahead" icon="dices" on_tap=move || choose(CheckChoice::RollTheRest)>
                    "Roll the rest for me"
                </Button>
            </div>
        </div>
    })
}
