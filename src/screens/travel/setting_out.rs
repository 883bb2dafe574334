//! The Travel screen with no journey under way: what is needed to set out.

use crate::components::{Button, ExploreButton, Fetched, Item, Panel, SetOutButton, SuddenTripButton, when_fetched};
use crate::services::{Screen, use_campaign, use_router};
use campaign::Campaign;
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use present::dates::Dates;
use present::{amounts, titles, words};

/// Whoever has no journey has been to the other screens, or is on their way there.
#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn fetch_checklist() -> Result<fn() -> AnyView, SplitLoaderError> {
    Ok(|| view! { <Checklist /> }.into_any())
}

#[component]
pub fn SettingOut() -> impl IntoView {
    when_fetched(Fetched::new(fetch_checklist))
}

#[component]
fn Checklist() -> impl IntoView {
    let campaign = use_campaign();
    let router = use_router();
    let when_and_where = campaign.select(when_and_where);
    let has_route = campaign.select(|campaign| !campaign.moment().plan.ahead.is_empty());
    view! {
        <div class="idle">
            <Panel title="Before you set out" tools=move || view! { <span class="hint">{when_and_where}</span> }>
                <Item name="The party" detail=campaign.select(party)>
                    <Button icon="users" on_tap=move || router.go(Screen::Party)>
                        "Party"
                    </Button>
                </Item>
                <Item name="The route" detail=campaign.select(route)>
                    <Button icon="route" on_tap=move || router.go(Screen::Plan)>
                        "Plan"
                    </Button>
                </Item>
                <div class="row">
                    <Show when=move || has_route.get()>
                        <SetOutButton />
                    </Show>
                    <SuddenTripButton />
                    <ExploreButton />
                </div>
            </Panel>
        </div>
    }
}

fn when_and_where(campaign: &Campaign) -> String {
    let moment = campaign.moment();
    words::joined(&[&Dates::of(&moment.settings).numbered(moment.day), &moment.place.name], ", at ")
}

fn party(campaign: &Campaign) -> String {
    match campaign.moment().party.travellers().count() {
        0 => "Nobody yet. A name and a level are enough.".into(),
        travellers => words::count(travellers, "traveller", "travellers"),
    }
}

fn route(campaign: &Campaign) -> String {
    let plan = &campaign.moment().plan;
    let settings = &campaign.state().settings;
    if plan.ahead.is_empty() {
        return "No route yet.".into();
    }
    format!("{}, {}", titles::plan(plan), amounts::route(&plan.ahead, settings))
}
