//! The sections of a preview, each confirmed by its own button.

use crate::browser::clock;
use crate::components::Button;
use crate::dialogs::modal::use_this_dialog;
use crate::services::{Screen, use_campaign, use_dialogs, use_notices, use_router};
use campaign::{Campaign, Command};
use leptos::prelude::*;
use rules::TravelMode;

/// How many sections have yet to be confirmed.
#[derive(Clone, Copy)]
pub struct Confirmations(StoredValue<usize>);

impl Confirmations {
    pub fn provide() {
        provide_context(Self(StoredValue::new(0)));
    }

    /// Counts the calling component as one that the dialog stays open for.
    pub fn await_one() -> Self {
        let confirmations = expect_context::<Self>();
        *confirmations.0.write_value() += 1;
        confirmations
    }

    /// Returns whether that was the last.
    fn receive_one(self) -> bool {
        *self.0.write_value() -= 1;
        self.0.get_value() == 0
    }
}

/// With no campaign open, confirming starts one. The last section to be confirmed leads to its `screen`.
#[component]
pub fn Confirmable(
    #[prop(into)] label: String,
    screen: Screen,
    command: impl Fn() -> Result<Command, String> + Send + Sync + 'static,
    children: Children,
) -> impl IntoView {
    let (campaign, dialog, dialogs, notices) = (use_campaign(), use_this_dialog(), use_dialogs(), use_notices());
    let (confirmations, router) = (Confirmations::await_one(), use_router());
    let is_done = RwSignal::new(false);
    let finish = move || {
        is_done.set(true);
        if confirmations.receive_one() {
            dialogs.close_all();
            router.go(screen);
        }
    };
    let confirm = move || {
        if !dialog.is_sound() {
            return;
        }
        let command = match command() {
            Ok(command) => command,
            Err(why) => return notices.refuse(why),
        };
        if campaign.id().is_none() {
            campaign.adopt(Campaign::new("My campaign", TravelMode::Combined, clock::random()));
        }
        campaign.dispatch_then(command, finish);
    };
    view! {
        <div class="stack" hidden=is_done>
            {children()}
            <div class="row">
                <Button class="primary" on_tap=confirm>
                    {label}
                </Button>
            </div>
        </div>
    }
}
