//! The calendar's editor. Nothing changes until it is saved, and today keeps its date.

mod months;
mod moons;
mod seasons;

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{Choice, DraftText, Folded, Select, TextField, Toggle};
use crate::services::{Entered, use_campaign};
use campaign::calendar::Calendar;
use campaign::{Command, limits};
use leptos::prelude::*;
use present::dates::Dates;

#[component]
pub fn CalendarDialog() -> impl IntoView {
    let dialog = use_this_dialog();
    let today = use_campaign().now().moment().day;
    let calendar = dialog.subject(|campaign| campaign.state().settings.calendar.clone())?.get_untracked();
    dialog.rely_on(|campaign| campaign.state().settings.calendar.clone(), "Another tab has changed the calendar.");
    let draft = dialog.form.draft(calendar.anchored_at(today));
    // Today's month may have been shortened or removed.
    let dated = |mut calendar: Calendar| {
        calendar.anchor.date = calendar.year.nearest(calendar.anchor.date);
        calendar
    };
    let command = move || Command::Calendar(Some(dated(draft.get_untracked()).into()));
    let outcome = move || {
        let calendar = dated(draft.get());
        let date = Dates(Some(&calendar)).in_full(today);
        calendar.year.check().map_or_else(String::from, |()| format!("Today will be {date}."))
    };
    Some(view! {
        <Modal title="Edit the calendar">
            <div class="row fields">
                <DraftText label="Name" draft part=|it: &mut Calendar| &mut it.name />
                <DraftText label="After the year, such as DR" draft part=|it: &mut Calendar| &mut it.era />
            </div>
            <Folded summary="Months, festivals and leap years">
                <months::Months draft />
            </Folded>
            <Folded summary="Weekdays">
                <Week draft />
            </Folded>
            <Folded summary="Seasons">
                <seasons::Seasons draft />
            </Folded>
            <Folded summary="Moons">
                <moons::Moons draft />
            </Folded>
            <div class="row">
                <SaveButton command />
                <p class="hint">{outcome}</p>
            </div>
        </Modal>
    })
}

/// For a name that cannot be empty.
fn rename(typed: &str, name: &mut String) -> Entered {
    limits::name(typed)?;
    *name = typed.trim().into();
    Ok(())
}

#[component]
fn Week(draft: RwSignal<Calendar>) -> impl IntoView {
    let set = move |typed: String| {
        let names = typed.split([',', '\n']).map(str::trim).filter(|name| !name.is_empty());
        let names: Vec<String> = names.map(Into::into).collect();
        limits::at_most(names.len(), limits::WEEKDAYS, "weekdays")?;
        names.iter().try_for_each(|name| limits::name(name))?;
        draft.update(|calendar| {
            calendar.anchor.weekday %= names.len().max(1);
            calendar.weekdays = names;
        });
        Ok(())
    };
    view! {
        <TextField
            label="Weekdays, with commas between (empty for none)"
            multiline=true
            value=move || draft.read().weekdays.join(", ")
            on_commit=set
        />
        <Toggle
            label="Every month starts on the first weekday"
            is_on=move || draft.read().weeks_restart
            on_switch=move |is_on: bool| draft.write().weeks_restart = is_on
        />
        <Show when=move || !draft.read().weeks_restart && !draft.read().weekdays.is_empty()>
            <Select
                label="Today’s weekday"
                options=move || Choice::labelled(draft.get().weekdays.into_iter().enumerate())
                current=move || draft.read().anchor.weekday
                on_pick=move |weekday| draft.write().anchor.weekday = weekday
            />
        </Show>
    }
}
