//! When a planned event comes.

use crate::components::{Choice, DayFields, Select, WholeField, required};
use crate::services::use_campaign;
use campaign::events::{Pin, Schedule};
use campaign::limits;
use leptos::prelude::*;
use present::timing::Timing;

#[component]
pub fn TimingFields(timing: RwSignal<Timing>) -> impl IntoView {
    let campaign = use_campaign();
    let calendar = move || campaign.now().state().settings.calendar.clone();
    let day = Memo::new(move |_| timing.get().day_and_hour().map(|(day, _)| day));
    let set_day = move |day| required(day).map(|day| timing.update(|it| *it = it.on_day(day, calendar().as_deref())));
    let set_hour = move |hour| timing.write().pin = Pin::Day(day.get_untracked().unwrap_or(1), hour);
    let hours = || [vec![Choice::new(None, "Any time")], Choice::hours(Some)].concat();
    let interval =
        move || if let Some(Schedule::Every { days }) = timing.get().schedule { Some(i64::from(days)) } else { None };
    let set_interval =
        move |days| required(days).map(|days| timing.write().schedule = Some(Schedule::Every { days: days as u32 }));
    view! {
        <div class="row fields">
            <Select
                label="When"
                options=campaign.select(move |campaign| Choice::labelled(timing.get().occasions(campaign.moment())))
                current=timing
                on_pick=move |picked| timing.set(picked)
            />
            <Show when=move || day.get().is_some()>
                <Select
                    label="Time of day"
                    options=hours()
                    current=move || timing.get().day_and_hour().and_then(|(_, hour)| hour)
                    on_pick=set_hour
                />
                <Select
                    label="How often"
                    options=move || Choice::labelled(timing.get().repeats(calendar().as_deref()))
                    current=timing
                    on_pick=move |picked| timing.set(picked)
                />
            </Show>
            <Show when=move || interval().is_some()>
                <WholeField
                    label="Days between"
                    value=interval
                    range=1..=i64::from(limits::ROUTE_DAYS)
                    on_commit=set_interval
                />
            </Show>
        </div>
        <Show when=move || timing.get().has_own_day()>
            <div class="row fields">
                <DayFields label=move || format!("Day (now {})", campaign.get().moment().day) day on_pick=set_day />
            </div>
        </Show>
    }
}
