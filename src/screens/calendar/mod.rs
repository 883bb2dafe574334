//! The Calendar screen: today, the days ahead, and which calendar the campaign keeps.

mod choosing;

use crate::components::{Button, DateFields, DeadlineFields, Folded, Panel, WeekAhead};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::calendar::Date;
use campaign::{Campaign, Command};
use leptos::prelude::*;
use present::dates::{self, Dates};
use present::{weather, words};

#[component]
pub fn CalendarScreen() -> impl IntoView {
    let dialogs = use_dialogs();
    let climate = move || {
        view! {
            <Button icon="cloud-sun" on_tap=move || dialogs.open(Dialog::Climate)>
                "Climate"
            </Button>
        }
    };
    view! {
        <div class="page">
            <Today />
            <choosing::ChoosingPanel />
            <Panel title="The next seven days" tools=climate>
                <WeekAhead />
            </Panel>
        </div>
    }
}

#[component]
fn Today() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let title = campaign.select(|campaign| {
        let moment = campaign.moment();
        words::joined(&[format!("Day {}", moment.day), Dates::of(&moment.settings).in_full(moment.day)], ": ")
    });
    let tools = move || {
        view! {
            <Button icon="house" on_tap=move || dialogs.open(Dialog::StayInTown)>
                "Let days pass"
            </Button>
        }
    };
    view! {
        <Panel title tools>
            <p>{campaign.select(season_and_moons)}</p>
            <SetDate />
            <DeadlineFields />
        </Panel>
    }
}

fn season_and_moons(campaign: &Campaign) -> String {
    let moment = campaign.moment();
    let moons =
        moment.settings.calendar.iter().flat_map(|calendar| {
            calendar.moons.iter().map(|moon| dates::phase_and_next_full(calendar, moon, moment.day))
        });
    words::joined(&[weather::season(moment).to_owned()].into_iter().chain(moons).collect::<Vec<_>>(), " · ")
}

#[component]
fn SetDate() -> impl IntoView {
    let campaign = use_campaign();
    let has_calendar = campaign.select(|campaign| campaign.state().settings.calendar.is_some());
    move || {
        let first = has_calendar.get().then(|| campaign.now().state().settings.calendar.clone())??;
        // The fields outlive the calendar for a moment, when it is removed.
        let calendar = campaign.select(move |it| it.state().settings.calendar.clone().unwrap_or(first.clone()));
        let today = campaign.select(move |campaign| calendar.read().date(campaign.moment().day));
        let picked = RwSignal::new(None);
        let date = Memo::new(move |_| picked.get().unwrap_or(today.get()));
        let pick = move |date: Date| {
            picked.set(Some(date));
            Ok(())
        };
        // Not at each field, since a date that is only passed through would cost events theirs.
        let set = move || {
            let redated = calendar.read_untracked().with_date(campaign.now().moment().day, date.get_untracked());
            campaign.dispatch(Command::Calendar(Some(redated.into())));
        };
        Effect::watch(move || calendar.get(), move |_, _, _| picked.set(None), false);
        Some(view! {
            <Folded summary="Set today’s date">
                <div class="row fields" role="group" aria-label="Today’s date">
                    <DateFields calendar date on_pick=pick />
                    <Button class="primary" on_tap=set>
                        "Set the date"
                    </Button>
                </div>
                <p class="hint">
                    "No time passes: every day of the campaign gets a new date, the deadline’s too. An event that is set for a date keeps it, unless that is then past."
                </p>
            </Folded>
        })
    }
}
