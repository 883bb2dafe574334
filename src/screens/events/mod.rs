//! The Events screen: planned events and the mix, round the panels for tables, checks and creatures.

mod checks;
mod creatures;
mod tables;

use crate::components::{Button, Item, Keyed, Panel, Stepper, Toggle};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Command;
use campaign::events::{Kind, Pin, Planned};
use leptos::prelude::*;
use present::{Named, titles, words};

const MOST_WEIGHT: u8 = 9;

#[component]
pub fn EventsScreen() -> impl IntoView {
    view! {
        <div class="page">
            <PlannedEvents />
            <checks::ChecksPanel />
            <tables::TablesPanel />
            <creatures::CreaturesPanel />
            <Mix />
        </div>
    }
}

#[component]
fn PlannedEvents() -> impl IntoView {
    let (campaign, dialogs) = (use_campaign(), use_dialogs());
    let planned = campaign.select(|campaign| campaign.moment().planned.to_vec());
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
                "A planned event is played once, as a scene of the leg that reaches its stretch or day, and no event is drawn then. Days count from the start of the campaign."
            </p>
            <div>
                <Keyed each=planned key=|planned: &Planned| planned.id let(planned)>
                    <PlannedItem planned />
                </Keyed>
            </div>
        </Panel>
    }
}

#[component]
fn PlannedItem(planned: ReadSignal<Planned>) -> impl IntoView {
    let (campaign, dialogs, id) = (use_campaign(), use_dialogs(), planned.read_untracked().id);
    let name = move || titles::event(&planned.read().event);
    let edit = move || dialogs.open(Dialog::PlannedEvent(Some(id), planned.get_untracked().pin));
    view! {
        <Item name detail=campaign.select(move |campaign| titles::pin(planned.read().pin, campaign.moment()))>
            <Button icon="pencil" spoken=move || format!("Edit {}", name()) on_tap=edit />
            <Button
                icon="trash-2"
                spoken=move || format!("Remove {}", name())
                on_tap=move || campaign.dispatch(Command::RemoveEvent(id))
            />
        </Item>
    }
}

#[component]
fn Mix() -> impl IntoView {
    let campaign = use_campaign();
    let settings = campaign.settings();
    let share = move |kind: Kind| {
        let weight = move || settings.read().mix[kind as usize];
        let total = move || settings.read().mix.iter().copied().map(f64::from).sum::<f64>();
        let shift = move |by: i8| {
            campaign.dispatch(
                campaign.edit_settings(|it| it.mix[kind as usize] = it.mix[kind as usize].saturating_add_signed(by)),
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
