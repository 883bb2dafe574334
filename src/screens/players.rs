//! The players' view, live at the table.

use crate::components::{Button, PlayersPage};
use crate::services::{Dialog, use_dialogs, use_player_view};
use leptos::prelude::*;

#[component]
pub fn PlayersScreen() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <PlayersPage view=use_player_view()>
            <Button icon="lock" on_tap=move || dialogs.open(Dialog::LeavePlayersView)>
                "Leave"
            </Button>
        </PlayersPage>
    }
}
