//! The editor's months, festivals and leap years.

use super::rename;
use crate::components::{Button, Choice, Indexed, Place, Select, TextField, Toggle, WholeField, required};
use campaign::calendar::{Calendar, LeapYears, Month, MonthKind};
use campaign::limits;
use leptos::prelude::*;

const KINDS: [MonthKind; 3] = [MonthKind::Month, MonthKind::Festival, MonthKind::FestivalInTheWeek];
const LONGEST_LEAP_INTERVAL: i64 = 10_000;
const NEW_MONTH_DAYS: u16 = 30;

#[component]
pub fn Months(draft: RwSignal<Calendar>) -> impl IntoView {
    view! {
        <LeapRule draft />
        <Indexed each=move || draft.read().year.months.clone() let(place, month)>
            <MonthRow draft place month />
        </Indexed>
        <p class="hint">
            "A festival stands between two months. For a leap day of its own, give a festival 0 days, and 1 in a leap year."
        </p>
    }
}

#[component]
fn LeapRule(draft: RwSignal<Calendar>) -> impl IntoView {
    let intervals = Memo::new(move |_| draft.read().year.leap_years.intervals.clone());
    let set = move |intervals: &[u16]| draft.write().year.leap_years.intervals = intervals.into();
    let set_every = move |years: Option<i64>| {
        set(years.map(|years| years as u16).as_slice());
        Ok(())
    };
    let skip_centuries = move |skips: bool| set(if skips { &LeapYears::GREGORIAN } else { &LeapYears::GREGORIAN[..1] });
    view! {
        <WholeField
            label="Years between leap years (empty for none)"
            value=move || intervals.read().first().copied().map(i64::from)
            range=1..=LONGEST_LEAP_INTERVAL
            on_commit=set_every
        />
        <Show when=move || intervals.read().first() == LeapYears::GREGORIAN.first()>
            <Toggle
                label="Not in three centuries out of four, as in the real calendar"
                is_on=move || intervals.get() == LeapYears::GREGORIAN
                on_switch=skip_centuries
            />
        </Show>
    }
}

#[component]
fn MonthRow(draft: RwSignal<Calendar>, place: Place, month: ReadSignal<Month>) -> impl IntoView {
    let edit = move |edit: &dyn Fn(&mut Month)| edit(&mut draft.write().year.months[place.now()]);
    let range = || 0..=i64::from(limits::MONTH_DAYS);
    // A leap year has as many more as it had.
    let set_days = move |days: u16| {
        edit(&|it| (it.days, it.days_in_leap_year) = (days, (it.days_in_leap_year + days).saturating_sub(it.days)));
    };
    let set_leap_days = move |days| required(days).map(|days| edit(&|it| it.days_in_leap_year = days as u16));
    let add =
        move || draft.write().insert_month(place.now() + 1, Month::new("New month", MonthKind::Month, NEW_MONTH_DAYS));
    let remove = move || {
        let at = place.now();
        place.give_up();
        draft.write().remove_month(at);
    };
    let count = Memo::new(move |_| draft.read().year.months.len());
    view! {
        <div class="row fields of-calendar" role="group" aria-label=move || month.get().name>
            <TextField
                label="Name"
                value=move || month.get().name
                on_commit=move |name| rename(&name, &mut draft.write().year.months[place.now()].name)
            />
            <Select
                label="Kind"
                options=Choice::named(&KINDS)
                current=move || month.read().kind
                on_pick=move |kind| edit(&|it| it.kind = kind)
            />
            <WholeField
                label="Days"
                value=move || Some(i64::from(month.read().days))
                range=range()
                on_commit=move |days| required(days).map(|days| set_days(days as u16))
            />
            <Show when=move || !draft.read().year.leap_years.intervals.is_empty()>
                <WholeField
                    label="In a leap year"
                    value=move || Some(i64::from(month.read().days_in_leap_year))
                    range=range()
                    on_commit=set_leap_days
                />
            </Show>
            <Button
                icon="plus"
                spoken=move || format!("Add a month after {}", month.read().name)
                disabled=move || count.get() == limits::MONTHS
                on_tap=add
            />
            <Button
                icon="trash-2"
                spoken=move || format!("Remove {}", month.read().name)
                disabled=move || count.get() == 1
                on_tap=remove
            />
        </div>
    }
}
