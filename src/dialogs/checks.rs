//! Correcting the open leg's encounter checks.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{CheckKeys, Choice, Choices};
use crate::services::use_campaign;
use campaign::leg::{Check, CheckAnswer, SceneId};
use campaign::{CheckChoice, Command};
use leptos::prelude::*;
use present::checks;
use rules::CheckTime;

#[component]
pub fn ChecksDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let all =
        dialog.subject(|it| Some(it.moment().leg.as_ref()?.checks.clone()).filter(|checks| !checks.is_empty()))?;
    dialog.rely_on_this_leg();
    let chosen = RwSignal::new(all.read_untracked()[0].time);
    let check = Memo::new(move |_| {
        let all = all.read();
        all.iter().find(|check| check.time == chosen.get()).unwrap_or(&all[0]).clone()
    });
    let choice = |check: &Check| Choice::new(check.time, checks::title(check)).detail(checks::outcome(check));
    let answer = move |answer: CheckAnswer| {
        dialog.submit(|| Command::Check(CheckChoice::Answer(check.get_untracked().time, answer)));
    };
    let is_played = campaign.select(move |campaign| {
        campaign.moment().scene(SceneId::Check(check.read().time)).is_some_and(|it| it.is_played())
    });
    Some(view! {
        <Modal title="This leg’s encounter checks">
            <Choices
                label="Change"
                options=move || Vec::from_iter(all.read().iter().map(choice))
                current=move || check.read().time
                on_pick=move |time: CheckTime| chosen.set(time)
            />
            <p class="hint">
                {move || checks::stakes(&check.read())}
                {move || {
                    is_played
                        .get()
                        .then_some(" Its scene has been played, and stays whatever you enter. Undo takes it back.")
                }}
            </p>
            <CheckKeys check on_answer=answer />
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    })
}
