//! More: the menu of the rarer things that a GM does on the road.

use super::endings::Endings;
use super::modal::{Modal, use_this_dialog};
use super::rests::Rests;
use crate::components::{
    Button, Choice, CopyLegButton, Folded, Select, Stepper, TransportButton, WholeField, required,
};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::party::Change;
use campaign::{Command, limits};
use leptos::prelude::*;
use present::amounts;
use rules::{Hour, LegStep};

/// In quarters.
const MOST_SPEED_SHIFT: i8 = 4;

#[component]
pub fn LegMenuDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let dialogs = use_dialogs();
    let is_exploring = campaign.is_exploring();
    let staying = move || match campaign.get().moment().plan.mode.has(LegStep::Camp) {
        true => "Only Camp is rolled, and nothing is lost",
        false => "A day passes",
    };
    view! {
        <Modal title="This leg and this journey">
            <div class="menu">
                <Button icon="pencil" on_tap=move || dialogs.open(Dialog::NewNote { past: None })>
                    "Add a note"
                </Button>
                <Button icon="tent" detail=staying on_tap=move || dialog.submit(|| Command::StayPut(true))>
                    "Stay put for a day"
                </Button>
                <Button icon="dices" on_tap=move || dialogs.open(Dialog::RollTable(None))>
                    "Roll a table"
                </Button>
                <Button
                    icon="users"
                    detail="Everyone’s Hit Dice, slots and features"
                    on_tap=move || dialogs.open(Dialog::Cost)
                >
                    "What a fight cost"
                </Button>
                // While exploring, it is beside More.
                <Show when=move || !is_exploring.get()>
                    <TransportButton />
                </Show>
                <CopyLegButton />
                <Show when=move || campaign.get().moment().party.supplies.tracked>
                    <Button icon="apple" on_tap=move || dialogs.open(Dialog::Supplies)>
                        "Add supplies"
                    </Button>
                </Show>
            </div>
            <Rests />
            <h3>"End or turn"</h3>
            <Endings />
            <Folded summary="Override the clock or the speed">
                <ClockFields />
                <SpeedStepper />
            </Folded>
        </Modal>
    }
}

#[component]
fn ClockFields() -> impl IntoView {
    let campaign = use_campaign();
    let now = campaign.select(|campaign| present::status::day_and_hour(campaign.moment()));
    let set = |day, hour: Hour| Command::Change(Change::Clock(hour.on(day)));
    view! {
        <div class="row fields">
            <WholeField
                label="Day of the campaign"
                value=move || Some(i64::from(now.get().0))
                range=1..=i64::from(limits::SET_DAY)
                on_commit=move |day| Ok(campaign.try_dispatch(set(required(day)? as u32, now.get_untracked().1))?)
            />
            <Select
                label="Time of day"
                options=Choice::hours(|hour| hour)
                current=move || now.get().1
                on_pick=move |hour: Hour| campaign.dispatch(set(now.get_untracked().0, hour))
            />
        </div>
    }
}

#[component]
fn SpeedStepper() -> impl IntoView {
    let campaign = use_campaign();
    let speed = campaign.select(|campaign| campaign.moment().numbers.speed());
    let shift = campaign.select(|campaign| campaign.moment().numbers.progress.speed_shift);
    let step = move |by: i8| campaign.dispatch(Command::Change(Change::SpeedShift(shift.get_untracked() + by)));
    view! {
        <Show when=move || campaign.get().moment().plan.mode.rules().speed_varies>
            <Stepper
                what="Speed"
                can_lower=move || { speed.get() > 1 }
                can_raise=move || { shift.get() < MOST_SPEED_SHIFT }
                on_step=step
            >
                {move || format!("Speed {}", amounts::quarters(speed.get().into()))}
            </Stepper>
        </Show>
    }
}
