//! Fields for a date, and for a day of the campaign.

use super::{Button, Choice, Select, WholeField, required};
use crate::services::{Entered, use_campaign, use_notices};
use campaign::calendar::{Calendar, Date};
use campaign::events::Schedule;
use campaign::{Command, PlanEdit, limits};
use leptos::prelude::*;
use std::sync::Arc;

pub fn month_choices(calendar: &Calendar) -> Vec<Choice<usize>> {
    Choice::labelled(calendar.year.months.iter().map(|month| &month.name).enumerate())
}

/// `on_pick` may be given a day that its month lacks.
#[component]
pub fn DateFields(
    #[prop(into)] calendar: Signal<Arc<Calendar>>,
    #[prop(into)] date: Signal<Date>,
    #[prop(into)] on_pick: Callback<Date, Entered>,
) -> impl IntoView {
    let notices = use_notices();
    let pick = move |date| _ = on_pick.run(date).map_err(|why| notices.refuse(why));
    let days = move || {
        let most = calendar.read().year.months.get(date.get().month).map_or(1, |month| month.most_days());
        Choice::labelled((1..=most).map(|day| (day, day.to_string())))
    };
    let set_year = move |year| on_pick.run(Date { year: required(year)? as i32, ..date.get_untracked() });
    let pick_day = move |day| pick(Date { day, ..date.get_untracked() });
    let pick_month = move |month| pick(Date { month, ..date.get_untracked() });
    view! {
        <Select label="Date" options=days current=move || date.get().day on_pick=pick_day />
        <Select
            label="Month"
            options=move || month_choices(&calendar.read())
            current=move || date.get().month
            on_pick=pick_month
        />
        <WholeField
            label="Year"
            value=move || Some(i64::from(date.get().year))
            range=i64::from(-limits::YEAR)..=i64::from(limits::YEAR)
            on_commit=set_year
        />
    }
}

/// A day to come, by its number and, with a calendar, by its date as well.
#[component]
pub fn DayFields(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] day: Signal<Option<u32>>,
    #[prop(into)] on_pick: Callback<Option<u32>, Entered>,
) -> impl IntoView {
    let campaign = use_campaign();
    let calendar = campaign.select(move |it| it.state().settings.calendar.clone().filter(|_| day.get().is_some()));
    let by_date = move || {
        let calendar = calendar.get()?;
        let dated = calendar.clone();
        let picked = calendar.clone();
        let date = Memo::new(move |_| dated.date(day.get().unwrap_or(1)));
        let pick = move |new: Date| {
            let day = day_meant(new, date.get_untracked(), campaign.now().moment().day, &picked);
            on_pick.run(Some(day.ok_or("That date is not within the campaign.")?))
        };
        Some(view! { <DateFields calendar date on_pick=pick /> })
    };
    view! {
        <WholeField
            label
            value=move || day.get().map(i64::from)
            range=1..=i64::from(limits::CAMPAIGN_DAYS)
            on_commit=move |day| on_pick.run(day.map(|day| day as u32))
        />
        {by_date}
    }
}

/// Another day or month is the next one to come, since the fields pass through dates that the GM does not mean.
fn day_meant(new: Date, old: Date, today: u32, calendar: &Calendar) -> Option<u32> {
    let month = calendar.month(new);
    let day = if new.year == old.year {
        Schedule::Yearly { month: month.id, day: new.day.min(month.most_days()) }.next(today, today, Some(calendar))?
    } else {
        calendar.day(calendar.year.nearest(new)).try_into().ok()?
    };
    (1..=limits::CAMPAIGN_DAYS).contains(&day).then_some(day)
}

#[component]
pub fn DeadlineFields() -> impl IntoView {
    let campaign = use_campaign();
    let set = move |day| Ok(campaign.try_dispatch(Command::Plan(PlanEdit::Deadline(day)))?);
    let deadline = campaign.select(|campaign| campaign.moment().plan.deadline);
    let offers_date = move || deadline.get().is_none() && campaign.get().state().settings.calendar.is_some();
    let start_from_the_plan = move || {
        let now = campaign.now();
        let planned = now.moment().clock + now.moment().plan.length_ahead();
        campaign.dispatch(Command::Plan(PlanEdit::Deadline(Some(planned.ceil().max(now.moment().day)))));
    };
    view! {
        <div class="row fields">
            <DayFields
                label=move || format!("Deadline: arrive by day (now {}; empty for none)", campaign.get().moment().day)
                day=deadline
                on_pick=set
            />
            <Show when=offers_date>
                <Button icon="calendar" on_tap=start_from_the_plan>
                    "Set it by date"
                </Button>
            </Show>
        </div>
        <p class="hint">{campaign.select(|campaign| present::status::deadline(campaign.moment()))}</p>
    }
}
