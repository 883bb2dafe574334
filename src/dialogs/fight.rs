//! Before and after a fight: the party's passive Perception, and what everyone spent.

use super::counters::{CounterStepper, counters};
use super::modal::{DoneButton, Modal};
use crate::components::{Button, Indexed, Keyed, WholeField};
use crate::services::use_campaign;
use campaign::party::{Change, Character};
use campaign::{Command, limits};
use leptos::prelude::*;
use rules::Rest;

#[component]
pub fn PerceptionDialog() -> impl IntoView {
    let campaign = use_campaign();
    let travellers = campaign.select(|campaign| campaign.moment().party.travellers().cloned().collect::<Vec<_>>());
    let field = move |character: ReadSignal<Character>| {
        let set = move |score: Option<i64>| {
            let mut character = character.get_untracked();
            character.member.passive_perception = score.map(|score| score as u8);
            Ok(campaign.try_dispatch(Command::Change(Change::Refit(Box::new(character))))?)
        };
        view! {
            <WholeField
                label=move || character.read().sheet.name.clone()
                value=move || character.read().member.passive_perception.map(i64::from)
                range=limits::PASSIVE_PERCEPTION.0..=limits::PASSIVE_PERCEPTION.1
                on_commit=set
            />
        }
    };
    view! {
        <Modal title="Passive Perception">
            <div class="row fields">
                <Keyed each=travellers key=|character: &Character| character.id children=field />
            </div>
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}

#[component]
pub fn CostDialog() -> impl IntoView {
    let campaign = use_campaign();
    let adventurers = campaign.select(|campaign| campaign.moment().party.adventurers().cloned().collect::<Vec<_>>());
    view! {
        <Modal title="What it cost">
            <div class="cost">
                <Keyed each=adventurers key=|character: &Character| character.id let(character)>
                    <CostRow character />
                </Keyed>
            </div>
            <div class="row">
                <DoneButton />
                <Button icon="bed" on_tap=move || campaign.dispatch(Command::Change(Change::Rest(Rest::Short)))>
                    "Short rest"
                </Button>
            </div>
        </Modal>
    }
}

#[component]
fn CostRow(character: ReadSignal<Character>) -> impl IntoView {
    let name = move || character.read().sheet.name.clone();
    view! {
        <h3>{name}</h3>
        <div class="spending">
            <Indexed each=move || counters(&character.read()) let(_place, counter)>
                <div>
                    <span class="field-label">{move || counter.get().name}</span>
                    <CounterStepper counter what=move || format!("{}, {}", name(), counter.read().name) />
                </div>
            </Indexed>
        </div>
    }
}
