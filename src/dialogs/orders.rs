//! The party's orders: its pace, and the length of a leg.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{Choice, Choices, NumberField, Warning};
use crate::services::use_campaign;
use campaign::Command;
use campaign::party::Order;
use leptos::prelude::*;
use present::choices;
use rules::{Days, LegStep, Pace};

const LEG_LENGTHS: [(u32, &str); 5] = [(1, "A day"), (2, "2 days"), (3, "3 days"), (7, "A week"), (30, "A month")];

#[component]
pub fn PaceDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let fixed = campaign.select(|campaign| choices::fixed_pace(campaign.moment()));
    let waits = campaign.select(|campaign| {
        campaign.moment().leg.as_ref().is_some_and(|leg| leg.has_moved || leg.step == LegStep::Damage)
    });
    let advice = campaign.select(|campaign| match campaign.moment().plan.mode.rules().has_pool {
        true => "A fast pace is usually quickest. It brings more misses, more events, a less watchful party and no foraging.",
        false => "Losing the way halves the day’s ground. At a fast pace the party is less watchful, and cannot forage.",
    });
    view! {
        <Modal title="Pace">
            <div class="modes">
                <Choices
                    label="The navigator picks"
                    options=campaign.select(|campaign| Choice::offered(choices::paces(campaign.moment())))
                    current=campaign.select(|campaign| campaign.moment().next_party().orders.pace)
                    on_pick=move |pace: Pace| dialog.close_with(Command::Order(Order::Pace(pace)))
                />
            </div>
            {move || fixed.get().map(|why| view! { <Warning>{why}</Warning> })}
            <Show when=move || waits.get()>
                <Warning>"This leg is on its way, so a new pace starts with the next."</Warning>
            </Show>
            <p class="hint">{advice}</p>
        </Modal>
    }
}

#[component]
pub fn LegLengthDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let length = campaign.select(|campaign| campaign.moment().next_party().orders.leg_days);
    let order = |days| Command::Order(Order::LegDays(days));
    view! {
        <Modal title="The length of a leg">
            <Choices
                label="Each leg lasts"
                options=Choice::labelled(LEG_LENGTHS.map(|(days, name)| (Days::whole(days), name)))
                current=length
                on_pick=move |days: Days| dialog.close_with(order(days))
            />
            <NumberField
                label="Or any number of days"
                value=move || length.get().to_f64()
                on_commit=move |days| Ok(campaign.try_dispatch(order(Days::from_f64(days).unwrap_or_default()))?)
            />
            <p class="hint">"Results do not grow with the length, so longer legs mean fewer rolls and less wear."</p>
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}
