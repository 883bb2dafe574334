//! What a character can spend: Hit Dice, slots and features.

use crate::components::Stepper;
use crate::services::use_campaign;
use campaign::party::{Change, Character};
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use present::titles;
use rules::{Die, Pool, Resource};

#[derive(Clone, Copy, PartialEq)]
enum Counted {
    HitDice(Die),
    Resource(Resource),
}

#[derive(Clone, PartialEq)]
pub struct Counter {
    who: CharacterId,
    counted: Counted,
    pub name: String,
    pool: Pool,
}

pub fn counters(character: &Character) -> Vec<Counter> {
    let who = character.id;
    let member = &character.member;
    let dice = member.hit_dice.sizes().map(|(die, pool)| Counter {
        who,
        counted: Counted::HitDice(die),
        name: format!("Hit Dice (d{})", die.sides()),
        pool,
    });
    let resources = member.resources.iter().filter(|_| member.tracked).map(|(resource, pool)| Counter {
        who,
        counted: Counted::Resource(resource),
        name: titles::resource(&character.resource_name(resource)),
        pool,
    });
    dice.chain(resources).collect()
}

#[component]
pub fn CounterStepper(counter: ReadSignal<Counter>, #[prop(into)] what: Signal<String>) -> impl IntoView {
    let campaign = use_campaign();
    let pool = move || counter.read().pool;
    let step = move |by: i8| {
        let Counter { who, counted, .. } = counter.get_untracked();
        campaign.dispatch(Command::Change(match counted {
            Counted::HitDice(die) => Change::HitDie(who, die, by),
            Counted::Resource(resource) => Change::Spend(who, resource, by),
        }));
    };
    view! {
        <Stepper what can_lower=move || pool().left() != 0 can_raise=move || pool().spent() != 0 on_step=step>
            {move || format!("{} of {}", pool().left(), pool().max())}
        </Stepper>
    }
}
