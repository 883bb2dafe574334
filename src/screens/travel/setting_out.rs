//! The Travel screen with no journey under way: what is needed to set out.

use crate::components::{Button, Item, Panel};
use crate::services::{Screen, use_campaign, use_router};
use campaign::{Campaign, Command};
use leptos::prelude::*;
use present::dates::Dates;
use present::{amounts, titles, words};

#[component]
pub fn SettingOut() -> impl IntoView {
    let (campaign, router) = (use_campaign(), use_router());
    let when_and_where = campaign.select(when_and_where);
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
                    <Button class="primary" icon="footprints" on_tap=move || campaign.dispatch(Command::SetOut)>
                        "Set out"
                    </Button>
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
    let (plan, settings) = (&campaign.moment().plan, &campaign.state().settings);
    if plan.ahead.is_empty() {
        return "No route yet.".into();
    }
    format!("{}, {}", titles::plan(plan), amounts::route(&plan.ahead, settings))
}
