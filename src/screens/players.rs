//! The players' view, live at the table.

use crate::components::{Button, Icon, PlayersPage, Warning};
use crate::services::{Dialog, use_campaign, use_dialogs, use_player_view, use_router, use_saved};
use leptos::prelude::*;

#[component]
pub fn PlayersScreen() -> impl IntoView {
    let campaign = use_campaign();
    let router = use_router();
    let saved = use_saved();
    let is_its_own = move |id: String| router.route().campaign().is_none_or(|named| named == id);
    let has_campaign = move || campaign.id().is_some_and(is_its_own) && !campaign.is_deleted();
    let is_behind = move || campaign.id().is_some_and(|id| saved.is_unsaved_elsewhere(&id));
    view! {
        <Show when=has_campaign fallback=NothingToShow>
            <PlayersPage view=use_player_view()>
                <Show when=is_behind>
                    <div role="status">
                        <Warning>"This screen has fallen behind: the GM’s latest play is not saved."</Warning>
                    </div>
                </Show>
                <LeaveButton />
            </PlayersPage>
        </Show>
    }
}

/// It has none of the GM's tabs, which would lead to other campaigns.
#[component]
fn NothingToShow() -> impl IntoView {
    document().set_title("Waymark");
    view! {
        <div class="frame players">
            <header>
                <h1>
                    <Icon name="signpost" />
                    <span>"Waymark"</span>
                </h1>
                <LeaveButton />
            </header>
            <main>
                <p role="status">
                    "There is nothing to show: this window’s campaign has been deleted, or is not on this device. It appears here as soon as it is back."
                </p>
            </main>
        </div>
    }
}

#[component]
fn LeaveButton() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button
            icon="lock"
            on_tap=move || {
                dialogs
                    .open(Dialog::LeavePlayersView {
                        link: None,
                    })
            }
        >
            "Leave"
        </Button>
    }
}
