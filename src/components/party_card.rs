//! The party's cards: Hit Dice, exhaustion, conditions and slots.

use super::Keyed;
use campaign::CharacterId;
use leptos::prelude::*;
use present::card::{Badge, CardView};
use present::words;

/// Above this, Hit Dice are drawn as a bar, since pips would be too small to count.
const MOST_PIPS: u8 = 8;
/// Above this, slots stand in columns, each level over what is left of it.
const MOST_SLOTS_IN_A_LINE: usize = 3;

/// A card to tap for each character.
#[component]
pub fn PartyCards(
    #[prop(into)] cards: Signal<Vec<CardView>>,
    #[prop(into)] on_tap: Callback<CharacterId>,
    /// Where a tap picks a card out, the one that is.
    #[prop(optional, into)]
    picked: Option<Signal<Option<CharacterId>>>,
) -> impl IntoView {
    view! {
        <div class="cards">
            <Keyed each=cards key=|view: &CardView| view.id let(view)>
                <button
                    type="button"
                    class=move || if view.read().card.present { "card" } else { "card absent" }
                    aria-pressed=picked.map(|picked| move || (picked.get() == Some(view.read().id)).to_string())
                    on:click=move |_| on_tap.run(view.get_untracked().id)
                >
                    <CardFace view />
                </button>
            </Keyed>
        </div>
    }
}

#[component]
pub fn CardFace(view: ReadSignal<CardView>) -> impl IntoView {
    let badges =
        move || view.read().badges.iter().map(|badge| view! { <ConditionBadge badge=badge.clone() /> }).collect_view();
    let exhaustion = move || {
        let CardView { card, exhaustion_effect, .. } = &*view.read();
        let level = format!("Exhaustion {}", card.exhaustion);
        let effect = format!(": {exhaustion_effect} ");
        (card.exhaustion > 0)
            .then(|| view! { <span class="badge bad strong">{level}<span class="effect">{effect}</span></span> })
    };
    let spent = move || {
        let spent =
            view.read().card.spent.iter().map(|(name, left, most)| format!("{name} {left}/{most}")).collect::<Vec<_>>();
        spent.join(", ")
    };
    view! {
        <div class="card-head">
            <span class="name">{move || view.read().card.name.clone()}</span>
            <span class="hint">{move || view.read().role.clone()}</span>
        </div>
        {move || view! { <HitDice left=view.read().card.hit_dice.0 most=view.read().card.hit_dice.1 /> }}
        <div class="badges">
            {exhaustion} {badges} <span class="hint spent-features">{spent}</span>
            <span class="hint calling">{move || view.read().card.calling.clone()}</span>
        </div>
        {move || view! { <Slots slots=view.read().card.slots.clone() /> }}
    }
}

#[component]
fn HitDice(left: u8, most: u8) -> impl IntoView {
    let pip = |die| {
        let class = if die < left { "pip full" } else { "pip" };
        view! { <span class=class /> }
    };
    let pips = (0..most.min(campaign::limits::LEVEL)).map(pip);
    let class = if most > MOST_PIPS { "pips many" } else { "pips" };
    view! {
        <div class="dice">
            <div class=class>{pips.collect_view()}</div>
            <span class="count">{format!("{left}/{most}")}</span>
            <span class="hint">" Hit Dice "</span>
        </div>
    }
}

#[component]
fn ConditionBadge(badge: Badge) -> impl IntoView {
    let effect = format!(" {} ", badge.effect());
    view! {
        <span class=if badge.positive {
            "badge good"
        } else {
            "badge bad"
        }>{badge.name} <span class="effect">{effect}</span></span>
    }
}

/// Each is a level, what is left and the maximum. Level 0 is pact slots.
#[component]
fn Slots(slots: Vec<(u8, u8, u8)>) -> impl IntoView {
    let class = if slots.len() > MOST_SLOTS_IN_A_LINE { "slots many" } else { "slots" };
    let slot = |(level, left, most): (u8, u8, u8)| {
        view! {
            <div class=if left < most { "slot spent" } else { "slot" }>
                <span class="level">{if level == 0 { "Pact".into() } else { words::ordinal(level) }}</span>
                <span>{format!(" {left}")}<span class="most">{format!("/{most} ")}</span></span>
            </div>
        }
    };
    view! { <div class=class>{slots.into_iter().map(slot).collect_view()}</div> }
}
