//! Counting and adding to the party's food and water.

use super::{Button, NumberField};
use crate::services::use_campaign;
use campaign::Command;
use campaign::party::Change;
use leptos::prelude::*;
use rules::Days;

#[derive(Clone, Copy)]
enum Ration {
    Food,
    Water,
}

impl Ration {
    fn name(self) -> &'static str {
        match self {
            Self::Food => "food",
            Self::Water => "water",
        }
    }

    fn more(self, rations: Days) -> Change {
        match self {
            Self::Food => Change::Restock { food: rations, water: Days::ZERO },
            Self::Water => Change::Restock { food: Days::ZERO, water: rations },
        }
    }

    fn counted(self, rations: Days) -> Change {
        match self {
            Self::Food => Change::Count { food: Some(rations), water: None },
            Self::Water => Change::Count { food: None, water: Some(rations) },
        }
    }
}

#[component]
pub fn Stock() -> impl IntoView {
    let left = use_campaign().select(|campaign| present::status::supplies_left(campaign.moment()).unwrap_or_default());
    let is_owing =
        use_campaign().select(|campaign| campaign.moment().leg_numbers.is_some_and(|leg| leg.owes_rations()));
    view! {
        <Rations ration=Ration::Food />
        <Rations ration=Ration::Water />
        <p class="hint">{left} ". A ration lasts one mouth a day."</p>
        <p class="hint" hidden=move || !is_owing.get()>
            "What the party has gone without on this leg is taken from the stock first."
        </p>
    }
}

#[component]
fn Rations(ration: Ration) -> impl IntoView {
    let campaign = use_campaign();
    let what = ration.name();
    let held = campaign.select(move |campaign| {
        let stock = campaign.moment().party.supplies.stock;
        match ration {
            Ration::Food => stock.food.to_f64(),
            Ration::Water => stock.water.to_f64(),
        }
    });
    let count = move |rations| {
        let rations = Days::from_f64(rations).ok_or("Rations must be from 0 to 100000.")?;
        Ok(campaign.try_dispatch(Command::Change(ration.counted(rations)))?)
    };
    let add = move |rations| campaign.dispatch(Command::Change(ration.more(rations)));
    let add_a_day = move || add(campaign.now().moment().numbers.daily_need(false).max(Days::ONE));
    view! {
        <div class="row fields">
            <NumberField label=format!("Rations of {what}") value=held on_commit=count />
            <Button spoken=format!("+1 ration of {what}") repeats=true on_tap=move || add(Days::ONE)>
                "+1"
            </Button>
            <Button spoken=format!("+1 day for all: {what}") repeats=true on_tap=add_a_day>
                "+1 day for all"
            </Button>
        </div>
    }
}
