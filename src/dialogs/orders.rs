//! The party's orders: its pace, the length of a leg, and who does what.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{Button, Choice, Choices, Indexed, NumberField};
use crate::services::use_campaign;
use campaign::Command;
use campaign::party::{Crew, Order};
use leptos::prelude::*;
use present::Named;
use present::choices::{self, JobChoices};
use rules::{Days, Pace};

const LEG_LENGTHS: [(u32, &str); 5] = [(1, "A day"), (2, "2 days"), (3, "3 days"), (7, "A week"), (30, "A month")];

#[component]
pub fn PaceDialog() -> impl IntoView {
    let (campaign, dialog) = (use_campaign(), use_this_dialog());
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
            <p class="hint">
                "A fast pace is usually quickest. It brings more misses, more events and a less watchful party."
            </p>
        </Modal>
    }
}

#[component]
pub fn LegLengthDialog() -> impl IntoView {
    let (campaign, dialog) = (use_campaign(), use_this_dialog());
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

#[component]
pub fn RolesDialog() -> impl IntoView {
    let campaign = use_campaign();
    let jobs = campaign.select(|campaign| choices::jobs(campaign.moment()));
    let advice = move || match jobs.read().is_empty() {
        true => "Add a character and a stretch first.",
        false => "Each shows the chance of success on this leg. A helper must be proficient, and gives advantage.",
    };
    view! {
        <Modal title="Who does what">
            <p class="hint">{advice}</p>
            <Indexed each=jobs let(_place, job)>
                <JobChoosers job />
            </Indexed>
            <div class="row">
                <Button class="primary" on_tap=move || campaign.dispatch(Command::BestCrews)>
                    "Assign the best"
                </Button>
            </div>
        </Modal>
    }
}

#[component]
fn JobChoosers(job: ReadSignal<JobChoices>) -> impl IntoView {
    let campaign = use_campaign();
    let assign = move |crew: Crew| campaign.dispatch(Command::Order(Order::Crew(job.get_untracked().job, crew)));
    let current = move || job.read().current;
    view! {
        <Choices
            label=move || format!("Rolls {}", job.read().step.name())
            options=move || Choice::offered(job.get().rollers)
            current
            on_pick=assign
        />
        <Choices
            label=move || format!("Helps with {}", job.read().step.name())
            options=move || Choice::offered(job.get().helpers)
            current
            on_pick=assign
        />
    }
}
