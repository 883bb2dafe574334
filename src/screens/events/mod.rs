//! The Events screen: planned events, threads, the tone and the mix, round the panels for tables, checks and creatures.

mod checks;
mod creatures;
mod tables;

use crate::components::{
    Button, Choice, Choices, Item, NarrationToggle, Panel, PlannedList, Stepper, Toggle, use_threads,
};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Tone;
use campaign::events::{Kind, Pin};
use leptos::prelude::*;
use present::{Named, words};

const MOST_WEIGHT: u8 = 9;

#[component]
pub fn EventsScreen() -> impl IntoView {
    view! {
        <div class="page">
            <PlannedEvents />
            <Threads />
            <ToneAndNarration />
            <checks::ChecksPanel />
            <tables::TablesPanel />
            <creatures::CreaturesPanel />
            <Mix />
        </div>
    }
}

#[component]
fn PlannedEvents() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let planned = campaign
        .select(|campaign| campaign.moment().planned.iter().filter(|it| !it.is_thread()).cloned().collect::<Vec<_>>());
    let add = move || dialogs.open(Dialog::PlannedEvent(None, Pin::Next));
    view! {
        <Panel
            title="Planned events"
            tools=move || {
                view! {
                    <Button icon="plus" on_tap=add>
                        "Plan an event"
                    </Button>
                }
            }
        >
            <p class="hint">
                "A planned event is a scene of the leg that reaches its stretch or day, and no event is drawn then. It can repeat and, with a calendar, fall on a date, a festival or a full moon."
            </p>
            <PlannedList events=planned />
        </Panel>
    }
}

#[component]
fn Threads() -> impl IntoView {
    let threads = use_threads();
    view! {
        <Show when=move || !threads.read().is_empty()>
            <Panel title="Open threads">
                <PlannedList events=threads />
            </Panel>
        </Show>
    }
}

#[component]
fn ToneAndNarration() -> impl IntoView {
    let campaign = use_campaign();
    let settings = campaign.settings();
    let tones = Tone::ALL.map(|tone| {
        Choice::new(tone, tone.name()).detail(match tone {
            Tone::Wry => "Fairy tale, with a smile",
            Tone::Serious => "From plain adventure to grim",
            Tone::Both => "Either, as it comes",
        })
    });
    view! {
        <Panel title="Tone">
            <Choices
                label="The built-in events and narration"
                options=tones.to_vec()
                current=move || settings.read().tone
                on_pick=move |tone: Tone| campaign.dispatch(campaign.edit_settings(|it| it.tone = tone))
            />
            <NarrationToggle />
        </Panel>
    }
}

#[component]
fn Mix() -> impl IntoView {
    let campaign = use_campaign();
    let settings = campaign.settings();
    let share = move |kind: Kind| {
        let weight = move || settings.read().mix.weight(kind);
        let total = move || f64::from(settings.read().mix.total());
        let shift = move |by: i8| {
            campaign.dispatch(
                campaign.edit_settings(|it| it.mix = it.mix.with(kind, it.mix.weight(kind).saturating_add_signed(by))),
            );
        };
        view! {
            <Item name=kind.name() detail=move || words::percent(f64::from(weight()) / total())>
                <Stepper
                    what=kind.name()
                    can_lower=move || weight() != 0
                    can_raise=move || { weight() < MOST_WEIGHT }
                    on_step=shift
                >
                    {weight}
                </Stepper>
            </Item>
        }
    };
    view! {
        <Panel title="The mix">
            <div>{Kind::ALL.into_iter().map(share).collect_view()}</div>
            <Toggle
                label="Draw from the built-in events"
                is_on=move || settings.read().built_in_events
                on_switch=move |is_on: bool| campaign.dispatch(campaign.edit_settings(|it| it.built_in_events = is_on))
            />
            <Toggle
                label="An event on every leg in Three Checks too"
                is_on=move || settings.read().rulebook.events_in_three_checks
                on_switch=move |is_on: bool| {
                    campaign.dispatch(campaign.edit_settings(|it| it.rulebook.events_in_three_checks = is_on))
                }
            />
        </Panel>
    }
}
