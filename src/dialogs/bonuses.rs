//! Bonuses that a sheet lacks, asked for only when the app must roll or forecast with them.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{Choice, Choices};
use crate::services::use_campaign;
use campaign::party::Change;
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use present::{Named, words};
use rules::Bonus;
use std::ops::RangeInclusive;

const USUAL_BONUSES: RangeInclusive<i8> = -2..=13;

#[component]
pub fn BonusesDialog(needed: Vec<(CharacterId, Bonus)>) -> impl IntoView {
    let is_only_one = needed.len() == 1;
    view! {
        <Modal title="The app needs these bonuses">
            {needed.into_iter().map(|(who, bonus)| view! { <BonusChoices who bonus is_only_one /> }).collect_view()}
            <p class="hint">"Any other number can be typed under Party."</p> <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}

/// Buttons keep the system keyboard down.
#[component]
fn BonusChoices(who: CharacterId, bonus: Bonus, is_only_one: bool) -> impl IntoView {
    let (campaign, dialog) = (use_campaign(), use_this_dialog());
    let character = dialog.subject(move |campaign| campaign.moment().party.get(who).cloned())?;
    let pick = move |value: Option<i8>| {
        let mut character = character.get_untracked();
        character.member.set_bonus(bonus, value);
        let refit = Command::Change(Change::Refit(Box::new(character)));
        if is_only_one { dialog.close_with(refit) } else { campaign.dispatch(refit) }
    };
    Some(view! {
        <Choices
            label=move || format!("{}’s {}", character.read().sheet.name, bonus.name())
            options=Choice::labelled(USUAL_BONUSES.map(|value| (Some(value), words::signed(value))))
            current=move || character.read().member.bonus(bonus)
            on_pick=pick
        />
    })
}
