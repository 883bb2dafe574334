//! A condition for each character, in the place of one for everyone.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{Button, GiftSelect, Keyed};
use crate::services::use_campaign;
use campaign::leg::Question;
use campaign::{CharacterId, Command, NightChoice};
use leptos::prelude::*;
use rules::Gift;

#[component]
pub fn NightConditionsDialog() -> impl IntoView {
    let campaign = use_campaign();
    let night = use_this_dialog().subject(|campaign| match campaign.moment().question()? {
        Question::Night(night) => Some(night.clone()),
        _ => None,
    })?;
    let picker = move |gift: ReadSignal<(CharacterId, Option<Gift>)>| {
        let (who, _) = gift.get_untracked();
        let name = campaign.select(move |campaign| campaign.moment().names().of(who).to_owned());
        view! { <GiftSelect label=name who=Some(who) mood=move || night.read().camp.mood current=move || gift.get().1 /> }
    };
    Some(view! {
        <Modal title="A condition for each">
            <Keyed each=move || night.get().gifts key={|&(who, _): &(CharacterId, Option<Gift>)| who} children=picker />
            <div class="row">
                <Button icon="dices" on_tap=move || campaign.dispatch(Command::Night(NightChoice::Roll { each: true }))>
                    "Roll for each"
                </Button>
                <DoneButton />
            </div>
        </Modal>
    })
}
