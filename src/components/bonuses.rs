//! Asking for a bonus that a sheet lacks. Buttons keep the system keyboard down.

use super::{Choice, Choices, Remade};
use crate::services::use_campaign;
use campaign::party::Change;
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use present::{Named, words};
use rules::Bonus;
use std::ops::RangeInclusive;

const USUAL_BONUSES: RangeInclusive<i8> = -2..=13;

#[component]
pub fn BonusChoices(who: CharacterId, bonus: Bonus, #[prop(into)] on_pick: Callback<Command>) -> impl IntoView {
    let character = use_campaign().select(move |campaign| campaign.moment().party.get(who).cloned());
    let pick = move |value: Option<i8>| {
        if let Some(mut character) = character.get_untracked() {
            character.member.set_bonus(bonus, value);
            on_pick.run(Command::Change(Change::Refit(Box::new(character))));
        }
    };
    let name = move || character.get().map(|character| character.sheet.name).unwrap_or_default();
    view! {
        <Choices
            label=move || format!("{}’s {}", name(), bonus.name())
            options=Choice::labelled(USUAL_BONUSES.map(|value| (Some(value), words::signed(value))))
            current=move || character.get().and_then(|character| character.member.bonus(bonus))
            on_pick=pick
        />
    }
}

/// Beside a forecast that counts them as +0. It asks for one at a time.
#[component]
pub fn MissingBonuses(#[prop(into)] missing: Signal<Vec<(CharacterId, Bonus)>>) -> impl IntoView {
    let campaign = use_campaign();
    // A forecast follows the sheets a moment late.
    let unknown = campaign.select(move |campaign| {
        let is_unknown =
            |&(who, bonus): &_| campaign.moment().party.get(who).is_some_and(|it| it.member.bonus(bonus).is_none());
        missing.get().into_iter().filter(is_unknown).collect::<Vec<_>>()
    });
    let first = Memo::new(move |_| unknown.read().first().copied());
    let lead = move || match unknown.read().len() {
        1 => "These figures count 1 unknown bonus as +0.".to_owned(),
        count => format!("These figures count {count} unknown bonuses as +0."),
    };
    view! {
        <Show when=move || first.read().is_some()>
            <div class="stack unknown-bonuses">
                <p class="hint">{lead}</p>
                <Remade key=move || {
                    first.get().map(|(who, bonus)| (who, bonus.name()))
                }>
                    {first
                        .get_untracked()
                        .map(|(who, bonus)| {
                            view! { <BonusChoices who bonus on_pick=move |refit: Command| campaign.dispatch(refit) /> }
                        })}
                </Remade>
            </div>
        </Show>
    }
}
