//! In the place of Travel, the summary of a journey that has just ended.

use crate::components::{
    Button, ExploreButton, Figure, JourneyProgress, Panel, PartyCards, SafariAdvice, SuddenTripButton,
};
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_router};
use campaign::{Campaign, CharacterId, Command, Ending, Stretch};
use leptos::prelude::*;
use present::card::CardView;
use present::dates::{self, Dates};
use present::{Named, amounts, words};

const EVENTS_NAMED: usize = 12;

#[derive(Clone, Default, PartialEq)]
struct Summary {
    title: String,
    day: String,
    /// Each value, and what it is of.
    figures: Vec<(String, String)>,
    events: String,
    has_route: bool,
}

impl Summary {
    fn of(campaign: &Campaign) -> Self {
        let Some(past) = campaign.state().just_ended() else { return Self::default() };
        let title = match past.ending {
            Ending::Abandoned => "The journey is abandoned".into(),
            Ending::Explored => "The exploration is over".into(),
            Ending::Arrived if past.to.name.is_empty() => "The party has arrived".into(),
            Ending::Arrived => format!("Arrived at {}", past.to.name),
        };
        let dates = Dates::of(&campaign.state().settings);
        let deadline = past.deadline.filter(|_| past.ending == Ending::Arrived);
        let title = words::joined(
            &[title, deadline.map(|day| dates::punctuality(day, past.last_day())).unwrap_or_default()],
            ", ",
        );
        let events = present::journal::event_titles(&campaign.journal().pages(past.pages.clone()));
        let mut named: Vec<String> =
            events.iter().filter(|title| !title.is_empty()).take(EVENTS_NAMED).cloned().collect();
        let ground =
            amounts::ground(past.wandered + past.route.iter().map(Stretch::distance).sum(), &campaign.state().settings);
        let mut figures = vec![
            (words::capitalised(&amounts::days(past.ended - past.started)), format!("for {ground}")),
            (words::count(past.legs, "leg", "legs"), past.mode.name().into()),
        ];
        figures.extend(deadline.map(|day| (words::capitalised(&dates.day(day)), "was the deadline".into())));
        figures
            .extend((!events.is_empty()).then(|| (words::count(events.len(), "event", "events"), "on the way".into())));
        let has_stayed = campaign.moment().clock > past.ended;
        let now = if has_stayed {
            format!("Now {}", words::uncapitalised_start(&dates.numbered(campaign.moment().day)))
        } else {
            String::new()
        };
        let day = words::joined(&[dates.numbered(past.last_day()), now], ". ");
        let unnamed = events.len() - named.len();
        named.extend((unnamed > 0 && !named.is_empty()).then(|| format!("{unnamed} more")));
        let events = if named.is_empty() { String::new() } else { format!("{}.", words::list(&named)) };
        Self { title, day, figures, events, has_route: past.ending != Ending::Explored }
    }
}

#[component]
pub fn ArrivalScreen() -> impl IntoView {
    let (campaign, dialogs, router) = (use_campaign(), use_dialogs(), use_router());
    let summary = campaign.select(Summary::of);
    let figures =
        move || summary.get().figures.into_iter().map(|(value, note)| view! { <Figure value note /> }).collect_view();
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
