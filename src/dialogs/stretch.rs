//! Editing one stretch.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{
    Button, Choice, Choices, Folded, NumberField, Select, TerrainSelector, TextField, ThresholdField, Toggle,
    TransportChoices, WholeField,
};
use crate::services::{Dialog, Entered, OpenCampaign, use_campaign, use_dialogs};
use campaign::events::Pin;
use campaign::limits;
use campaign::{Command, Measure, RouteEdit, Stretch, StretchEdit, StretchId};
use leptos::prelude::*;
use present::{Named, terms};
use rules::{Danger, Stop, TerrainId};

#[derive(Clone, Copy)]
struct Editor {
    campaign: OpenCampaign,
    id: StretchId,
    stretch: Memo<Stretch>,
    has_pool: Memo<bool>,
}

impl Editor {
    fn set(self, edit: StretchEdit) {
        self.campaign.dispatch(Command::Route(RouteEdit::Change(self.id, edit)));
    }

    fn enter(self, edit: StretchEdit) -> Entered {
        Ok(self.campaign.try_dispatch(Command::Route(RouteEdit::Change(self.id, edit)))?)
    }
}

#[component]
pub fn StretchDialog(id: StretchId) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let dialogs = use_dialogs();
    let stretch =
        dialog.subject(move |campaign| campaign.moment().plan.ahead.iter().find(|it| it.id == id).cloned())?;
    let has_pool = campaign.select(|campaign| campaign.moment().plan.mode.rules().has_pool);
    let editor = Editor { campaign, id, stretch, has_pool };
    let cannot_move = |later| campaign.select(move |campaign| campaign.moment().plan.place_to_move(id, later).is_err());
    let cannot_advance = cannot_move(false);
    let cannot_follow = cannot_move(true);
    let shift = move |later| campaign.dispatch(Command::Route(RouteEdit::Move { id, later }));
    Some(view! {
        <Modal title="This stretch">
            <Ground editor />
            <Transport editor />
            <End editor />
            <Overrides editor />
            <Encounters editor />
            <div class="row">
                <Button icon="arrow-up" disabled=cannot_advance on_tap=move || shift(false)>
                    "Earlier"
                </Button>
                <Button icon="arrow-down" disabled=cannot_follow on_tap=move || shift(true)>
                    "Later"
                </Button>
                <Button icon="scroll-text" on_tap=move || dialogs.push(Dialog::PlannedEvent(None, Pin::Stretch(id)))>
                    "Plan an event"
                </Button>
                <Button icon="trash-2" on_tap=move || dialog.close_with(Command::Route(RouteEdit::Remove(id)))>
                    "Remove"
                </Button>
                <DoneButton />
            </div>
        </Modal>
    })
}

#[component]
fn Ground(editor: Editor) -> impl IntoView {
    let Editor { campaign, stretch, has_pool, .. } = editor;
    let settings = campaign.settings();
    let set_length = move |amount| {
        let settings = settings.get_untracked();
        let extent = settings
            .unit()
            .to_days(amount)
            .ok_or_else(|| format!("The limit is {} days for a route.", limits::ROUTE_DAYS))?;
        editor.enter(StretchEdit::extent(extent, settings.measure))
    };
    let advice = campaign.select(move |campaign| {
        let biome = campaign.state().settings.terrain(stretch.read().terrain).numbers.biome;
        let dcs = present::route::starting_dcs(&stretch.read(), campaign.moment());
        let length = match stretch.read().measured {
            Some(_) => "Its length is from the map.".into(),
            None => {
                format!("{} ground is {}: count that in the length.", biome.name(), terms::difficult_ground_hint(biome))
            }
        };
        format!("{dcs}. {length}")
    });
    let dangers =
        || Danger::ALL.map(|danger| Choice::new(danger, danger.name()).detail(format!("d{}", danger.die().sides())));
    view! {
        <div class="row fields">
            <TextField
                label="Name, which players see once there"
                value=move || stretch.get().name
                on_commit=move |name| editor.enter(StretchEdit::Name(name))
            />
            <NumberField
                label="Length"
                value=move || settings.read().unit().amount(stretch.read().extent(settings.read().measure))
                on_commit=set_length
            />
            <Select
                label="In"
                options=Choice::named(&Measure::ALL)
                current=move || settings.read().measure
                on_pick=move |measure: Measure| campaign.dispatch(campaign.edit_settings(|it| it.measure = measure))
            />
        </div>
        <TerrainSelector
            label="Terrain"
            current=move || stretch.read().terrain
            on_pick=move |id: TerrainId| editor.set(StretchEdit::Terrain(id))
        />
        <p class="hint">{advice}</p>
        <div class="row">
            <Toggle
                label="Follows a road"
                is_on=move || stretch.read().road
                on_switch=move |is_on: bool| editor.set(StretchEdit::Road(is_on))
            />
            <Toggle
                label="Follows a river"
                is_on=move || stretch.read().river
                on_switch=move |is_on: bool| editor.set(StretchEdit::River(is_on))
            />
            <Show when=move || stretch.read().river>
                <Toggle
                    label="Downstream"
                    is_on=move || stretch.read().downstream
                    on_switch=move |is_on: bool| editor.set(StretchEdit::Downstream(is_on))
                />
            </Show>
        </div>
        <Show when=move || has_pool.get()>
            <Choices
                label="Danger"
                options=dangers().to_vec()
                current=move || stretch.read().danger
                on_pick=move |danger: Danger| editor.set(StretchEdit::Danger(danger))
            />
        </Show>
    }
}

#[component]
fn End(editor: Editor) -> impl IntoView {
    let stretch = editor.stretch;
    let stops = vec![
        Choice::new(Stop::None, "Nothing").detail("A leg can run on past it"),
        Choice::new(Stop::Halt, "A stop").detail("A leg ends here: a ford, a ruin"),
        Choice::new(Stop::Settlement, "A settlement").detail("A stop with beds, to rest in"),
    ];
    view! {
        <div class="row fields">
            <Choices
                label="It ends in"
                options=stops
                current=move || stretch.read().stop
                on_pick=move |stop: Stop| editor.set(StretchEdit::Stop(stop))
            />
            <Show when=move || stretch.read().stop != Stop::None>
                <TextField
                    label="Called"
                    value=move || stretch.get().place
                    on_commit=move |place| editor.enter(StretchEdit::Place(place))
                />
            </Show>
        </div>
    }
}

/// A GM with no table and no checks has no use for it.
#[component]
fn Encounters(editor: Editor) -> impl IntoView {
    let Editor { campaign, stretch, .. } = editor;
    let tables = campaign.select(|campaign| {
        let own = campaign.state().tables.iter().map(|table| (Some(table.id), table.name.as_str()));
        Choice::labelled([(None, "Those that apply")].into_iter().chain(own))
    });
    let table =
        campaign.select(move |campaign| stretch.read().table.filter(|&id| campaign.state().table(id).is_some()));
    let has_checks = campaign.select(|campaign| campaign.state().settings.rulebook.encounters.is_on());
    view! {
        <Show when=move || { has_checks.get() || tables.read().len() > 1 }>
            <Folded summary="Encounters here">
                <Select
                    label="Which of your tables"
                    options=tables
                    current=table
                    on_pick=move |table| editor.set(StretchEdit::Table(table))
                />
                <ThresholdField
                    value=move || stretch.read().threshold
                    on_commit={move |least: Option<u8>| editor.enter(StretchEdit::Threshold(least))}
                />
            </Folded>
        </Show>
    }
}

#[component]
fn Transport(editor: Editor) -> impl IntoView {
    let Editor { campaign, id, stretch, .. } = editor;
    let is_last = campaign.select(move |campaign| campaign.moment().plan.ahead.last().is_none_or(|it| it.id == id));
    let keep_on = move || {
        campaign.dispatch(Command::Route(RouteEdit::GoBy(stretch.get_untracked().transport().cloned(), Some(id))))
    };
    view! {
        <div class="row fields">
            <TransportChoices
                label="Transport"
                current=move || stretch.read().transport().map(|it| it.id)
                on_pick=move |transport| editor.set(StretchEdit::Transport(transport))
            />
            <Show when=move || !is_last.get()>
                <Button on_tap=keep_on>"Keep it from here on"</Button>
            </Show>
        </div>
    }
}

#[component]
fn Overrides(editor: Editor) -> impl IntoView {
    let Editor { campaign, id, stretch, has_pool } = editor;
    let points_label = campaign.select(move |campaign| {
        let moment = campaign.moment();
        let size = moment.plan.ahead.iter().zip(&moment.sizes).find(|(it, _)| it.id == id).map_or(0, |(_, &size)| size);
        format!("Journey HP (now {size}; empty for the average)")
    });
    view! {
        <Folded summary=move || if has_pool.get() { "Multiplier and journey HP" } else { "Multiplier" }>
            <NumberField
                label="Multiply the days by (0.5 is twice as fast)"
                value=move || f64::from(stretch.read().mount) / 100.0
                on_commit=move |by| editor.enter(StretchEdit::Mount((by * 100.0).round() as u16))
            />
            <Show when=move || has_pool.get()>
                <div class="row fields">
                    <WholeField
                        label=points_label
                        value=move || stretch.read().hit_points.map(i64::from)
                        range=1..=limits::STRETCH_HIT_POINTS
                        on_commit=move |points| editor.enter(StretchEdit::HitPoints(points.map(|points| points as u16)))
                    />
                    <Button icon="dices" on_tap=move || campaign.dispatch(Command::RollHitPoints(id))>
                        "Roll them"
                    </Button>
                </div>
            </Show>
        </Folded>
    }
}
