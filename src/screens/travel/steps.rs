//! The small panel: this leg's ground, weather and orders, and its steps with their rolls.

use super::Focus;
use crate::components::{
    Button, Indexed, JobsButton, Keyed, Lines, PaceButton, Scrolls, TransportButton, terrain_icon, weather_icon,
};
use crate::services::{Dialog, use_campaign, use_dialogs, use_display};
use campaign::leg::Roll;
use leptos::prelude::*;
use present::Named;
use present::journal::Row;
use present::leg::{LegView, Stage, StepView};
use rules::{LegStep, Tier};

/// Above this, a step's rolls stand two abreast, so that the leg still fits a tablet on its side.
const MOST_ROLLS_IN_A_COLUMN: usize = 4;

pub fn tier_class(tier: Option<Tier>) -> &'static str {
    match tier {
        Some(Tier::Great) => "great",
        Some(Tier::Success) => "success",
        Some(Tier::Fail) => "fail",
        Some(Tier::Disaster) => "disaster",
        None => "",
    }
}

#[component]
pub fn StepsPanel(leg: Memo<LegView>, focus: Focus) -> impl IntoView {
    // On a slow tablet, the keypad is not kept waiting for them.
    let display = use_display();
    let steps = move || if display.has_painted() { leg.read().steps.clone() } else { Vec::new() };
    let focused = Memo::new(move |_| focus.row().and_then(|row| row.roll));
    view! {
        <section class="panel leg" aria-label="This leg">
            <Chips />
            <Scrolls label="Steps">
                <ol class="steps">
                    <Keyed each=steps key=|step: &StepView| step.id let(step)>
                        <Step step focus focused />
                    </Keyed>
                </ol>
            </Scrolls>
        </section>
    }
}

#[component]
pub fn Chips() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let is_exploring = campaign.is_exploring();
    let ground_and_sky = campaign.select(|campaign| {
        let moment = campaign.moment();
        let terrain = moment.settings.terrain(moment.stretch.as_ref()?.terrain);
        let kind = moment.leg.as_ref()?.sky.kind;
        let weather = present::weather::name(kind, &moment.settings).to_owned();
        Some((
            terrain.name.clone(),
            terrain_icon(terrain.look),
            weather,
            weather_icon(moment.settings.climates.counts_as(kind)),
        ))
    });
    let conditions = move || {
        let (ground, ground_icon, weather, sky_icon) = ground_and_sky.get()?;
        Some(view! {
            <Button icon=ground_icon spoken=format!("Ground: {ground}") on_tap=move || dialogs.open(Dialog::Ground)>
                {ground}
            </Button>
            <Button icon=sky_icon spoken=format!("Weather: {weather}") on_tap=move || dialogs.open(Dialog::Weather)>
                {weather}
            </Button>
        })
    };
    view! {
        <div class="chips">
            {conditions} <PaceButton /> <Show when=move || is_exploring.get()>
                <TransportButton />
            </Show> <JobsButton />
            <Button icon="ellipsis" spoken="More for this leg" on_tap=move || dialogs.open(Dialog::LegMenu)>
                "More"
            </Button>
        </div>
    }
}

#[component]
fn Step(step: ReadSignal<StepView>, focus: Focus, focused: Memo<Option<Roll>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let class = move || match step.read().stage {
        Stage::Done => "step done",
        Stage::Now => "step now",
        Stage::ToCome => "step to-come",
    };
    let rows = move |are_rolls: bool| {
        step.read().rows.iter().filter(|row| row.roll.is_some() == are_rolls).cloned().collect::<Vec<_>>()
    };
    let rolls = move || rows(true);
    let remarks = move || rows(false);
    let columns = move || if rolls().len() > MOST_ROLLS_IN_A_COLUMN { "rolls abreast" } else { "rolls" };
    view! {
        <li class=class aria-current=move || (step.read().stage == Stage::Now).then_some("step")>
            <div class="step-head">
                <span class="step-name">{move || step.read().name.clone()}</span>
                " "
                <span class="hint">{move || step.read().note.clone()}</span>
            </div>
            <div class=columns>
                <Keyed each=rolls key=|row: &Row| row.roll let(row)>
                    <RollRow row focus focused />
                </Keyed>
            </div>
            <Indexed each=remarks let(_place, row)>
                <Remark row focus />
            </Indexed>
            <Show when=move || !step.read().lines.is_empty()>
                <div class="remark">
                    <div>
                        <Lines each=move || step.read().lines.clone() />
                    </div>
                    <Button
                        class="link-like"
                        spoken="Change an encounter check"
                        on_tap=move || dialogs.open(Dialog::Checks)
                    >
                        "Change"
                    </Button>
                </div>
            </Show>
        </li>
    }
}

#[component]
fn RollRow(row: ReadSignal<Row>, focus: Focus, focused: Memo<Option<Roll>>) -> impl IntoView {
    let roll = row.read_untracked().roll;
    let spoken = move || {
        let row = row.read();
        let action = if row.is_pending() { "enter the total".into() } else { format!("correct {}", row.total()) };
        format!("{}, {}, {}: {action}", row.name, row.step.name(), row.sum)
    };
    let result = move || {
        let row = row.read();
        if row.is_pending() { row.sum.clone() } else { row.brief.clone() }
    };
    let warning = move || {
        let row = row.read();
        row.peril.clone().or(row.stale.as_ref().map(|_| "Its terms have changed.".into()))
    };
    view! {
        <button
            type="button"
            class="roll"
            aria-label=spoken
            aria-pressed=move || (focused.get() == roll).to_string()
            on:click=move |_| focus.move_to(&row.get_untracked())
        >
            <span class="roller">{move || row.read().name.clone()}</span>
            <span class="total">{move || row.read().total()}</span>
            <span class=move || {
                format!("result {}", tier_class(row.read().tier))
            }>{result} " " <span class="peril">{warning}</span></span>
        </button>
    }
}

/// Something that happened without a roll. Of these, only the boon was a choice.
#[component]
fn Remark(row: ReadSignal<Row>, focus: Focus) -> impl IntoView {
    view! {
        <div class="remark">
            <p>{move || row.read().brief.clone()}</p>
            <Show when=move || row.read().step == LegStep::Boon>
                <Button class="link-like" spoken="Change the boon" on_tap=move || focus.move_to(&row.get_untracked())>
                    "Change"
                </Button>
            </Show>
        </div>
    }
}
