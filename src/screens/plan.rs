//! The Plan screen: the route, and what to expect of it.

use crate::components::{
    Button, ExplorationEndings, ExploreButton, Forecast, JobsButton, JourneyProgress, Keyed, ModeButton, PaceButton,
    Panel, Scrolls, SetOutButton, Stepper, SuddenTripButton, TerrainSelector, TextField, Toggle, TransportButton,
    WayHome, terrain_icon,
};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::{Campaign, Command, Measure, PlanEdit, RouteEdit, StretchEdit};
use leptos::prelude::*;
use present::route::{self, StretchView};
use present::{Named, amounts, key, weather, words};
use rules::{Days, TerrainId};

const FIRST_LENGTH: Days = Days::whole(3);

#[component]
pub fn PlanScreen() -> impl IntoView {
    let is_exploring = use_campaign().is_exploring();
    view! {
        <Show when=move || is_exploring.get() fallback=RoutePlan>
            <ExploringPlan />
        </Show>
    }
}

#[component]
fn ExploringPlan() -> impl IntoView {
    view! {
        <div class="page">
            <Panel title="Exploring" tools=ModeAndTransport>
                <p>"The party has no destination. Give it its headings on Travel."</p>
                <WayHome />
                <ExplorationEndings />
                <Orders />
            </Panel>
        </div>
    }
}

#[component]
fn ModeAndTransport() -> impl IntoView {
    view! {
        <ModeButton />
        <TransportButton />
    }
}

#[component]
fn RoutePlan() -> impl IntoView {
    let dialogs = use_dialogs();
    let assumptions =
        move || view! { <Button on_tap=move || dialogs.open(Dialog::Assumptions)>"Deadline and fights"</Button> };
    view! {
        <div class="plan">
            <JourneyProgress />
            <div class="beside">
                <RoutePanel />
                <Scrolls label="Forecast">
                    <Panel title="What to expect" tools=assumptions>
                        <Forecast />
                    </Panel>
                </Scrolls>
            </div>
        </div>
    }
}

#[component]
fn RoutePanel() -> impl IntoView {
    let campaign = use_campaign();
    let stretches = campaign.select(|campaign| route::stretches(campaign.moment()));
    let add = move |terrain: TerrainId| {
        let now = campaign.now();
        let stretch = now.moment().plan.new_stretch(terrain, FIRST_LENGTH, &now.moment().settings);
        campaign.dispatch(Command::Route(RouteEdit::Add(stretch)));
    };
    let tools = move || {
        view! {
            <span class="hint">{campaign.select(|campaign| route::total(campaign.moment()))}</span>
            <ModeAndTransport />
        }
    };
    view! {
        <Panel title="Route" tools>
            <div class="scrolls stack">
                <Ends />
                <p class="hint">{campaign.select(ground_behind)}</p>
                <div>
                    <Keyed each=stretches key=|stretch: &StretchView| stretch.id let(stretch)>
                        <StretchLine stretch />
                    </Keyed>
                </div>
                <p class="hint">{campaign.select(sites_ahead)}</p>
                <span class="field-label">"Add a stretch"</span>
                <TerrainSelector label="Add a stretch" on_pick=add />
                <Show when=move || stretches.read().is_empty()>
                    <div class="row">
                        <SuddenTripButton />
                        <ExploreButton />
                    </div>
                </Show>
            </div>
            <Orders />
        </Panel>
    }
}

fn ground_behind(campaign: &Campaign) -> Option<String> {
    let behind = Some(&campaign.moment().plan.behind).filter(|behind| !behind.is_empty())?;
    Some(format!("Behind the party: {}, which no edit changes.", amounts::route(behind, &campaign.state().settings)))
}

fn sites_ahead(campaign: &Campaign) -> Option<String> {
    let count = Some(key::sites_along(campaign, campaign.moment().plan.hexes_ahead())).filter(|&count| count > 0)?;
    Some(format!("The way enters {}, which the forecast’s events leave out.", words::count(count, "site", "sites")))
}

#[component]
fn Ends() -> impl IntoView {
    let campaign = use_campaign();
    let from = campaign.select(|campaign| campaign.moment().plan.from.clone());
    let to = campaign.select(|campaign| campaign.moment().plan.to.clone());
    let edit = move |edit| Ok(campaign.try_dispatch(Command::Plan(edit))?);
    view! {
        <div class="columns">
            <TextField label="From" value=from on_commit=move |name| edit(PlanEdit::From(name)) />
            <TextField label="To" value=move || to.get().name on_commit=move |name| edit(PlanEdit::To(name)) />
        </div>
        <Show when=move || !to.read().name.is_empty() || !to.read().is_known>
            <Toggle
                label="Players know the destination"
                is_on=move || to.read().is_known
                on_switch=move |is_known: bool| campaign.dispatch(Command::Plan(PlanEdit::ToIsKnown(is_known)))
            />
        </Show>
    }
}

#[component]
fn StretchLine(stretch: ReadSignal<StretchView>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let id = stretch.read_untracked().id;
    let step = campaign.select(|campaign| {
        let settings = &campaign.state().settings;
        if settings.measure == Measure::Hexes { settings.hex } else { Days::ONE }
    });
    let resize = move |by: i8| {
        let extent = stretch.get_untracked().extent;
        let step = step.get_untracked();
        let edit = StretchEdit::extent(
            if by < 0 { extent - step } else { extent + step },
            campaign.now().state().settings.measure,
        );
        campaign.dispatch(Command::Route(RouteEdit::Change(id, edit)));
    };
    let edit = move || dialogs.open(Dialog::Stretch(id));
    let title = move || stretch.get().title;
    let look = Memo::new(move |_| stretch.read().look);
    view! {
        <div class="stretch">
            {move || {
                view! {
                    <Button class="bare" icon=terrain_icon(look.get()) detail=move || stretch.get().facts on_tap=edit>
                        {title}
                    </Button>
                }
            }}
            <Stepper
                what=move || format!("Length of {}", title())
                can_lower=move || { stretch.read().extent > step.get() }
                can_raise=true
                on_step=resize
            >
                {move || stretch.get().length}
            </Stepper> <Button icon="pencil" spoken=move || format!("Edit {}", title()) on_tap=edit />
        </div>
    }
}

#[component]
fn Orders() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let is_under_way = campaign.select(|campaign| campaign.moment().leg.is_some());
    let is_exploring = campaign.is_exploring();
    let weather = campaign.select(|campaign| {
        let moment = campaign.moment();
        let climate = || format!("{}, {}", moment.plan.climate.name(), words::uncapitalised(weather::season(moment)));
        words::shortened(
            &moment.plan.fixed_weather.map_or_else(climate, |it| weather::name(it, &moment.settings).into()),
            30,
        )
    });
    view! {
        <div class="row foot">
            <Button
                icon="cloud-sun"
                spoken=move || format!("Weather: {}", weather.get())
                on_tap=move || dialogs.open(Dialog::Climate)
            >
                {weather}
            </Button>
            <PaceButton />
            <JobsButton />
            <Show when=move || is_under_way.get() fallback=SetOutButton>
                <Show when=move || !is_exploring.get()>
                    <Button icon="flag" on_tap=move || dialogs.open(Dialog::Endings)>
                        "End or turn"
                    </Button>
                </Show>
            </Show>
        </div>
    }
}
