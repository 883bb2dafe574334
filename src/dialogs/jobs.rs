//! Who does what: the crews, the foragers and the watch.

use super::modal::{DoneButton, Modal};
use crate::components::{Button, Choice, Choices, Indexed, Keyed};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Command;
use campaign::party::{Change, Crew, Order};
use leptos::prelude::*;
use present::Named;
use present::jobs::{self, DayJob, JobChoices};

#[component]
pub fn JobsDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let crews = campaign.select(|campaign| jobs::crews(campaign.moment()));
    let day_jobs = campaign.select(|campaign| jobs::day_jobs(campaign.moment()));
    let orders_wait = campaign.select(|campaign| campaign.moment().leg.iter().any(|leg| !leg.next_orders.is_empty()));
    let advice = move || match crews.read().is_empty() {
        true => "Add a character and a stretch first.",
        false if orders_wait.get() => "These are the jobs from the next leg on. A roll that is made keeps its roller.",
        false => "Each shows the chance of success on this leg. A helper must be proficient, and gives advantage.",
    };
    view! {
        <Modal title="Jobs">
            <p class="hint">{advice}</p>
            <Indexed each=crews let(_place, job)>
                <CrewChoosers job />
            </Indexed>
            <Show when=move || !day_jobs.read().is_empty()>
                <Foragers day_jobs />
                <Watchers day_jobs />
            </Show>
            <div class="row">
                <Button on_tap=move || campaign.dispatch(Command::BestCrews)>"Assign the best"</Button>
                <Button icon="plus" on_tap=move || dialogs.push(Dialog::Guide(None))>
                    "Add a guide"
                </Button>
                <DoneButton />
            </div>
        </Modal>
    }
}

#[component]
fn CrewChoosers(job: ReadSignal<JobChoices>) -> impl IntoView {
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

/// Its children are buttons, any number of which may be pressed.
#[component]
fn Several(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="field">
            <span class="field-label">{label}</span>
            <div class="choices" role="group" aria-label=label>
                {children()}
            </div>
        </div>
    }
}

#[component]
fn Foragers(day_jobs: Memo<Vec<DayJob>>) -> impl IntoView {
    let campaign = use_campaign();
    let has_supplies = campaign.select(|campaign| campaign.moment().party.supplies.tracked);
    let forager = move |job: ReadSignal<DayJob>| {
        let switch = move || {
            let DayJob { who, forages, .. } = job.get_untracked();
            campaign.dispatch(Command::Order(Order::Forage(who, !forages)));
        };
        view! {
            <Button pressed=move || job.read().forages detail=move || job.get().foraging on_tap=switch>
                {move || job.get().name}
            </Button>
        }
    };
    let track_supplies = move || {
        view! {
            <Button icon="apple" on_tap=move || campaign.dispatch(Command::Change(Change::TrackSupplies(true)))>
                "Track food and water"
            </Button>
        }
    };
    view! {
        <Several label="Forages">
            <Show when=move || has_supplies.get() fallback=track_supplies>
                <Keyed each=day_jobs key=|job: &DayJob| job.who children=forager />
            </Show>
        </Several>
    }
}

/// Whoever has nothing else to do keeps watch, so the only choice here is to call a forager back.
#[component]
fn Watchers(day_jobs: Memo<Vec<DayJob>>) -> impl IntoView {
    let campaign = use_campaign();
    let watcher = move |job: ReadSignal<DayJob>| {
        view! {
            <Button
                pressed=move || job.read().is_watchful
                disabled=move || job.read().is_busy
                detail=move || job.get().watching
                on_tap=move || campaign.dispatch(Command::Order(Order::Forage(job.get_untracked().who, false)))
            >
                {move || job.get().name}
            </Button>
        }
    };
    view! {
        <Several label="Keeps watch by day (at night, all take turns)">
            <Keyed each=day_jobs key=|job: &DayJob| job.who children=watcher />
        </Several>
    }
}
