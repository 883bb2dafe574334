//! The bar along the top of the GM's screens.

use super::banners::Banners;
use super::{Button, Icon};
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_router};
use campaign::Campaign;
use leptos::prelude::*;

const TABS: &[Screen] = &[Screen::Plan, Screen::Travel, Screen::Party, Screen::Map, Screen::Events, Screen::Journal];
const TABS_WITH_NO_CAMPAIGN: &[Screen] = &[Screen::Start, Screen::Campaigns];

/// `screen` is `None` for an opened link.
#[component]
pub fn Frame(#[prop(into)] screen: Signal<Option<Screen>>, children: Children) -> impl IntoView {
    let campaign = use_campaign();
    let has_campaign = move || campaign.id().is_some();
    Effect::new(move || {
        document().set_title(&screen.get().map_or("Waymark".into(), |screen| format!("{} · Waymark", screen.title())));
    });
    let class = move || match screen.get() {
        Some(Screen::Travel) => "frame fills upright",
        Some(Screen::Plan | Screen::Map) => "frame fills",
        Some(Screen::Start) => "frame above-start",
        _ => "frame",
    };
    let tabs = move || {
        let tabs = if has_campaign() { TABS } else { TABS_WITH_NO_CAMPAIGN };
        tabs.iter().map(|&tab| view! { <Tab tab current=screen /> }).collect_view()
    };
    let is_backup_due = Memo::new(move |_| campaign.is_backup_due());
    view! {
        <div class=class>
            <header>
                <h1>
                    <Icon name="signpost" />
                    <span>{campaign.select(title)}</span>
                </h1>
                // It takes its room from the title, so that no other control moves.
                <Show when=move || is_backup_due.get()>
                    <Button
                        class="due"
                        icon="download"
                        spoken="Back up: you have played since the last backup"
                        on_tap=move || campaign.ask_for_backup(campaign.id())
                    >
                        "Back up"
                    </Button>
                </Show>
                <nav aria-label="Screens">{tabs}</nav>
                <Show when=has_campaign fallback=HelpButton>
                    <Tools />
                </Show>
            </header>
            <main>
                <Banners />
                {children()}
            </main>
        </div>
    }
}

fn title(campaign: &Campaign) -> String {
    let state = campaign.state();
    let plan = &campaign.moment().plan;
    if state.plan.ahead.is_empty() || plan.to.name.is_empty() {
        state.live.name.clone()
    } else {
        present::titles::plan(plan)
    }
}

#[component]
fn Tab(tab: Screen, current: Signal<Option<Screen>>) -> impl IntoView {
    view! {
        <a href=tab.fragment() aria-current=move || (current.get() == Some(tab)).then_some("page")>
            <Icon name=tab.icon() />
            {tab.title()}
        </a>
    }
}

#[component]
fn HelpButton() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button icon="circle-question-mark" on_tap=move || dialogs.open(Dialog::Help)>
            "Help"
        </Button>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let has_no_undo = campaign.select(|campaign| campaign.history().undo.is_empty());
    let has_no_redo = campaign.select(|campaign| campaign.history().redo.is_empty());
    view! {
        <div class="row tools">
            <Button icon="undo-2" spoken="Undo" disabled=has_no_undo on_tap=move || campaign.undo()>
                "Undo"
            </Button>
            <Button icon="redo-2" spoken="Redo" disabled=has_no_redo on_tap=move || campaign.redo() />
            <Button class="roomy" icon="eye" spoken="Players" on_tap=move || router.go(Screen::Players)>
                "Players"
            </Button>
            <Button class="roomy" icon="qr-code" spoken="Share" on_tap=move || router.go(Screen::Share)>
                "Share"
            </Button>
            <Button class="roomy" icon="circle-question-mark" spoken="Help" on_tap=move || dialogs.open(Dialog::Help) />
            <Button icon="menu" spoken="Menu" on_tap=move || dialogs.open(Dialog::Menu) />
        </div>
    }
}
