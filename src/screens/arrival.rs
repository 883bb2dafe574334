//! In the place of Travel, the summary of a journey that has just ended.

use crate::components::{
    Button, ExploreButton, Figure, JourneyProgress, Panel, PartyCards, SafariAdvice, SuddenTripButton,
};
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_router};
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use present::arrival::Summary;
use present::card::CardView;

#[component]
pub fn ArrivalScreen() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let summary = campaign.select(Summary::of);
    let figures = move || {
        summary.get().figures.into_iter().map(|it| view! { <Figure value=it.value note=it.note /> }).collect_view()
    };
    let plan_the_way_back = move || {
        let last = campaign.now().state().past.len().saturating_sub(1);
        campaign.dispatch_then(Command::Reverse(last), || router.go(Screen::Plan));
    };
    view! {
        <div class="travel">
            <Show when=move || summary.read().has_route>
                <JourneyProgress />
            </Show>
            <div class="idle">
                <Panel
                    title=move || summary.get().title
                    tools=move || view! { <span class="hint">{move || summary.get().day}</span> }
                >
                    <div class="figures">{figures}</div>
                    <p class="story">{move || summary.get().events}</p>
                    <p class="hint">
                        "The days, Hit Dice, exhaustion and conditions carry over to the next journey. Tap a card to rest the party."
                    </p>
                    <div class="row">
                        <Button class="primary" icon="book-open" on_tap=move || router.go(Screen::Journal)>
                            "Read the chronicle"
                        </Button>
                        <Button icon="route" on_tap=move || router.go(Screen::Plan)>
                            "Plan the next journey"
                        </Button>
                        <SuddenTripButton />
                        <ExploreButton />
                        <Show when=move || summary.read().has_route>
                            <Button icon="undo-2" on_tap=plan_the_way_back>
                                "Plan the way back"
                            </Button>
                        </Show>
                        <Button icon="house" on_tap=move || dialogs.open(Dialog::StayInTown)>
                            "Let days pass"
                        </Button>
                        <Button icon="download" on_tap=move || campaign.back_up_this()>
                            "Back up the campaign"
                        </Button>
                    </div>
                    <SafariAdvice />
                </Panel>
            </div>
            <PartyCards
                cards=campaign.select(|campaign| CardView::party(campaign.moment()))
                on_tap=move |who: CharacterId| dialogs.open(Dialog::Sheet(who))
            />
        </div>
    }
}
