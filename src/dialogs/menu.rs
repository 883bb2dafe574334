//! Ending the evening, and going to the screens that have no tab or back from the players' view.

use super::modal::Modal;
use crate::components::Button;
use crate::services::{Dialog, Route, Screen, use_campaign, use_dialogs, use_router};
use campaign::Command;
use leptos::prelude::*;

#[component]
pub fn MenuDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let link = move |screen: Screen, class: &'static str| {
        view! {
            <Button class icon=screen.icon() on_tap=move || router.go(screen)>
                {screen.title()}
            </Button>
        }
    };
    let back_up = move || {
        dialogs.close();
        campaign.back_up_this();
    };
    let end_evening = move || campaign.dispatch_then(Command::EndEvening, || dialogs.open(Dialog::EveningEnded));
    let has_played = campaign.select(|campaign| campaign.moment().leg.is_some() || campaign.state().live.pages > 0);
    view! {
        <Modal title="Menu">
            <div class="menu">
                <Show when=move || has_played.get()>
                    <Button icon="moon" on_tap=end_evening>
                        "End for tonight"
                    </Button>
                    <Button icon="history" on_tap=move || dialogs.open(Dialog::Previously)>
                        "Previously"
                    </Button>
                </Show>
                // A wider screen has these three in its top bar.
                {[Screen::Players, Screen::Share].map(|screen| link(screen, "cramped"))}
                <Button class="cramped" icon="circle-question-mark" on_tap=move || dialogs.open(Dialog::Help)>
                    "Help"
                </Button>
                {[Screen::Calendar, Screen::Handout, Screen::Campaigns, Screen::Settings]
                    .map(|screen| link(screen, ""))}
                <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                    "Open a file or link"
                </Button>
                <Button icon="download" on_tap=back_up>
                    "Back up now"
                </Button>
            </div>
        </Modal>
    }
}

/// With the fragment of a `link` that was opened there, it leads to that.
#[component]
pub fn LeavePlayersViewDialog(link: Option<String>) -> impl IntoView {
    let dialogs = use_dialogs();
    let router = use_router();
    let (warning, label, route) = match link {
        Some(link) => (
            "A link was opened in this window. Following it may show the GM’s screens.",
            "Open the link",
            Route::Link(link),
        ),
        None => (
            "The GM’s screen shows DCs, the road ahead and notes.",
            "Show the GM’s screen",
            Route::Screen(Screen::Travel),
        ),
    };
    view! {
        <Modal title="Leave the players’ view?">
            <p>{warning}</p>
            <div class="row">
                <Button class="primary" on_tap=move || dialogs.close()>
                    "Stay here"
                </Button>
                <Button on_tap=move || router.visit(route.clone())>{label}</Button>
            </div>
        </Modal>
    }
}
