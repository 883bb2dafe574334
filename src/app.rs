//! The root: it starts the services, and shows the page that the route names.

use crate::browser::{files, platform};
use crate::components::{Frame, Remade, Toast};
use crate::later::{self, LaterBackground, LaterPage};
use crate::screens::start::{StartScreen, answer_start};
use crate::screens::travel::TravelScreen;
use crate::services::{
    self, Dialog, Route, Screen, Source, use_campaign, use_dialogs, use_display, use_notices, use_router,
};
use leptos::ev;
use leptos::prelude::*;

/// Screens keep signals of their own, so each is built afresh when any of this changes.
#[derive(Clone, PartialEq, Hash)]
struct Page {
    route: Route,
    campaign: Option<String>,
    /// Travel gives way to the summary of the journey.
    shows_arrival: bool,
}

#[component]
pub fn App() -> impl IntoView {
    services::provide();
    later::provide();
    answer_start();
    accept_drops();
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let display = use_display();
    let router = use_router();

    Effect::new(move || {
        if display.has_painted() {
            campaign.fetch_readers();
        }
    });

    let is_under_way = campaign.select(|campaign| campaign.moment().leg.is_some());
    Effect::new(move || platform::keep_awake(is_under_way.get()));

    let has_just_ended = campaign.select(|campaign| campaign.state().just_ended().is_some());
    let page = Memo::new(move |_| {
        let route = match router.route() {
            Route::Screen(screen) if screen.needs_campaign() && campaign.id().is_none() => Route::Screen(Screen::Start),
            route => route,
        };
        let shows_arrival = route == Route::Screen(Screen::Travel) && has_just_ended.get();
        Page { route, campaign: campaign.id(), shows_arrival }
    });
    let framed_screen = Memo::new(move |_| page.read().route.screen().filter(|&screen| screen != Screen::Players));
    Effect::new(move || {
        if framed_screen.get().is_some_and(Screen::needs_campaign) && campaign.take_owed_previously() {
            dialogs.open(Dialog::Previously);
        }
    });
    let content = move || {
        view! {
            <Remade key=move || page.get()>
                <Content page=page.get_untracked() />
            </Remade>
        }
    };

    view! {
        <Show when=move || {
            !campaign.is_opening()
        }>
            {display.begin()} <Show when=move || framed_screen.read().is_some() fallback=content>
                <Frame screen=framed_screen>{content()}</Frame>
            </Show> <LaterBackground /> <Toast is_shown=move || !dialogs.is_open() />
        </Show>
    }
}

#[component]
fn Content(page: Page) -> impl IntoView {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    match page.route {
        Route::Screen(Screen::Start) => view! { <StartScreen /> }.into_any(),
        Route::Screen(Screen::Travel) if !page.shows_arrival => view! { <TravelScreen /> }.into_any(),
        route => view! { <LaterPage route /> }.into_any(),
    }
}

fn accept_drops() {
    let dialogs = use_dialogs();
    let notices = use_notices();
    let router = use_router();
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let dropped = files::listed(event.data_transfer().and_then(|transfer| transfer.files()));
        if dropped.is_empty() {
            return;
        }
        event.prevent_default();
        if router.is_on(Screen::Players) {
            notices.refuse("Files are not opened in the players’ view. Leave it first.");
        } else {
            dialogs.open(Dialog::Preview(dropped.into_iter().map(Source::File).collect()));
        }
    });
}
