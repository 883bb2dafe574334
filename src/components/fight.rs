//! The fight card, under the text of a result that names creatures.

use super::Button;
use crate::services::{Dialog, use_dialogs, use_notices};
use leptos::prelude::*;
use present::fight::{FightView, FoeView};

#[component]
pub fn FightCard(fight: FightView) -> impl IntoView {
    let FightView { difficulty, working, facts, foes, .. } = fight;
    view! {
        <section class="fight" aria-label="The fight">
            <p>
                <b>{difficulty}</b>
                {facts.into_iter().map(|fact| format!(" · {fact}")).collect::<String>()}
            </p>
            <ul>{foes.into_iter().map(|foe| view! { <FoeRow foe /> }).collect_view()}</ul>
            <p class="hint">{working}" These are not whole stat blocks."</p>
        </section>
    }
}

#[component]
fn FoeRow(foe: FoeView) -> impl IntoView {
    let dialogs = use_dialogs();
    let FoeView { label, aside, creature, figures, is_known } = foe;
    let attacks = creature.attacks.clone();
    let traits = creature.traits.clone();
    let spoken = format!("{label}: {}", if is_known { "change its figures" } else { "give it figures" });
    view! {
        <li>
            <button
                type="button"
                class="foe"
                aria-label=spoken
                on:click=move |_| dialogs.push(Dialog::Creature(Box::new(creature.clone())))
            >
                <span>
                    <b>{label}</b>
                    {(!aside.is_empty()).then(|| view! { <span class="formula">{format!(" ({aside})")}</span> })}
                </span>
            </button>
            <span class="foe-figures">{figures.map(|figure| view! { <span>{figure}" "</span> })}</span>
            <span class="hint">
                {if is_known { traits } else { "Not known. Tap its name to give it figures.".into() }}
            </span>
            <span class="attacks">{attacks}</span>
        </li>
    }
}

#[component]
pub fn FightTools(fight: FightView) -> impl IntoView {
    let dialogs = use_dialogs();
    let notices = use_notices();
    let text = fight.plain_text();
    let perception = view! { <Button on_tap=move || dialogs.push(Dialog::Perception)>"Add Perception"</Button> };
    view! {
        <div class="fight-tools">
            <Button icon="copy" on_tap=move || notices.copy(text.clone(), "The fight".into())>
                "Copy the fight"
            </Button>
            <Button on_tap=move || dialogs.push(Dialog::Cost)>"What it cost"</Button>
            {fight.lacks_perception.then_some(perception)}
        </div>
    }
}
