//! The sections of a preview, each confirmed by its own button.

use crate::components::Button;
use crate::dialogs::modal::use_this_dialog;
use crate::services::{Dialogs, Router, Screen, use_campaign, use_dialogs, use_notices, use_router};
use campaign::Command;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Unconfirmed {
    sections: StoredValue<usize>,
    has_confirmed: RwSignal<bool>,
}

impl Unconfirmed {
    /// `has_confirmed` is set by the first section to finish.
    pub fn provide(has_confirmed: RwSignal<bool>) {
        provide_context(Self { sections: StoredValue::new(0), has_confirmed });
    }
}

/// A part of the preview that the dialog stays open for.
#[derive(Clone, Copy)]
pub struct Section {
    is_finished: RwSignal<bool>,
    unconfirmed: Unconfirmed,
    dialogs: Dialogs,
    router: Router,
}

impl Section {
    pub fn new() -> Self {
        let unconfirmed = expect_context::<Unconfirmed>();
        *unconfirmed.sections.write_value() += 1;
        Self { is_finished: RwSignal::new(false), unconfirmed, dialogs: use_dialogs(), router: use_router() }
    }

    pub fn is_finished(self) -> bool {
        self.is_finished.get()
    }

    /// The last section to finish leads to its `screen`.
    pub fn finish(self, screen: Screen) {
        self.is_finished.set(true);
        self.unconfirmed.has_confirmed.set(true);
        *self.unconfirmed.sections.write_value() -= 1;
        if self.unconfirmed.sections.get_value() == 0 {
            self.dialogs.close_all();
            self.router.go(screen);
        }
    }
}

/// A section that goes into the open campaign. With none open, confirming starts one.
#[component]
pub fn Confirmable(
    #[prop(into)] label: Signal<String>,
    screen: Screen,
    command: impl Fn() -> Result<Command, String> + Send + Sync + 'static,
    children: Children,
) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let notices = use_notices();
    let section = Section::new();
    let confirm = move || {
        if dialog.is_sound() {
            match command().and_then(|command| campaign.take_in(command)) {
                Ok(()) => section.finish(screen),
                Err(why) => notices.refuse(why),
            }
        }
    };
    view! {
        <div class="stack" hidden=move || section.is_finished()>
            {children()}
            <div class="row">
                <Button class="primary" on_tap=confirm>
                    {label}
                </Button>
            </div>
        </div>
    }
}
