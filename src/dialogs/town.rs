//! Letting days pass in a town.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Lines, Stock, Warning, WholeField, required};
use crate::services::use_campaign;
use campaign::party::Change;
use campaign::{Command, limits};
use leptos::prelude::*;
use present::planned;

/// The fewest that restore everything.
const FIRST_OFFERED: u32 = 2;

#[component]
pub fn StayInTownDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let days = RwSignal::new(FIRST_OFFERED);
    let stay = move || dialog.submit(|| Command::Change(Change::StayInTown(days.get_untracked())));
    let not_now = || view! { <Warning>"Finish this leg first: days in town come between legs."</Warning> };
    let is_between_legs = campaign.select(|campaign| !campaign.moment().is_in_mid_leg());
    view! {
        <Modal title="Let days pass in town">
            <Show when=move || is_between_legs.get() fallback=not_now>
                <WholeField
                    label="Days"
                    value=move || Some(i64::from(days.get()))
                    range=1..=i64::from(limits::ROUTE_DAYS)
                    on_commit=move |typed| required(typed).map(|typed| days.set(typed as u32))
                />
                <div class="row">
                    <Button class="primary" on_tap=stay>
                        "Let them pass"
                    </Button>
                </div>
                <Lines each=campaign.select(move |campaign| planned::in_town(days.get(), campaign.moment())) />
                <p class="hint">"The town feeds the party. Two days or more restore everything."</p>
                <Show when=move || campaign.get().moment().party.supplies.tracked>
                    <h3>"For the road"</h3>
                    <Stock />
                </Show>
            </Show>
        </Modal>
    }
}
