//! Choosing a calendar, or doing without.

use crate::components::{Button, Folded, Panel};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::Command;
use campaign::calendar::Preset;
use leptos::prelude::*;
use present::{Named, dates};

#[component]
pub fn ChoosingPanel() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let calendar = campaign.select(|campaign| campaign.state().settings.calendar.clone());
    let name = move || calendar.get().map(|it| it.name.clone()).filter(|name| !name.is_empty());
    let has_calendar = move || calendar.read().is_some();
    let tools = move || {
        view! {
            <Show when=has_calendar>
                <Button icon="pencil" spoken="Edit the calendar" on_tap=move || dialogs.open(Dialog::Calendar)>
                    "Edit"
                </Button>
            </Show>
        }
    };
    let with_none = || {
        view! {
            <p class="hint">
                "With one, every day has a date, a moon and a season. Any of these can be edited into your own."
            </p>
            <Offers />
        }
    };
    view! {
        <Panel title=move || name().unwrap_or("A calendar".into()) tools>
            <Show when=has_calendar fallback=with_none>
                <p class="hint">{move || calendar.get().map(|calendar| dates::summary(&calendar))}</p>
                <Folded summary="Use another, or none">
                    <Offers />
                    <div class="row">
                        <Button icon="trash-2" on_tap=move || campaign.dispatch(Command::Calendar(None))>
                            "Count days only"
                        </Button>
                    </div>
                </Folded>
            </Show>
        </Panel>
    }
}

#[component]
fn Offers() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let offer = move |preset: Preset| {
        let take = move || {
            let now = campaign.now();
            let calendar = preset.calendar(now.moment().day, now.state().season_on(now.moment().day));
            campaign.dispatch(Command::Calendar(Some(calendar.into())));
        };
        let detail = match preset {
            Preset::Plain => "12 months of 30 days, 4 festivals",
            Preset::Gregorian => "January to December",
            Preset::Harptos => "Forgotten Realms (unofficial)",
        };
        view! {
            <Button icon="calendar" detail on_tap=take>
                {preset.name()}
            </Button>
        }
    };
    view! {
        <div class="menu">
            {Preset::ALL.map(offer)}
            <Button
                icon="folder-open"
                detail="Simple Calendar, Fantasy-Calendar"
                on_tap=move || dialogs.open(Dialog::Open)
            >
                "Open a file"
            </Button>
        </div>
    }
}
