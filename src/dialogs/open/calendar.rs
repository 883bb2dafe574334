//! A calendar that was found.

use super::confirm::Confirmable;
use crate::services::{Screen, use_campaign};
use campaign::Command;
use campaign::calendar::Calendar;
use leptos::prelude::*;
use present::dates::{self, Dates};
use present::words;

#[component]
pub fn CalendarPreview(calendar: Calendar) -> impl IntoView {
    let campaign = use_campaign();
    let months: Vec<String> = calendar.year.months.iter().map(|it| format!("{} ({})", it.name, it.days)).collect();
    let name = calendar.name.clone();
    let summary = dates::summary(&calendar);
    let today = format!("Today will be {}, as in the file.", Dates(Some(&calendar)).in_full(calendar.anchor.day));
    let replaces = campaign.now().state().settings.calendar.is_some();
    let has_played = campaign.now().moment().day > 1;
    let command = move || {
        let today = campaign.now().moment().day;
        Ok(Command::Calendar(Some(calendar.with_date(today, calendar.anchor.date).into())))
    };
    view! {
        <Confirmable label="Use this calendar" screen=Screen::Calendar command>
            <h3>"A calendar: " {name}</h3>
            <p>{summary} " " {today}</p>
            <p class="hint">{words::joined(&months, ", ")}</p>
            <Show when=move || has_played>
                <p class="hint">
                    "Every day that has been played is dated back from that. You can set today’s date afterwards."
                </p>
            </Show>
            <Show when=move || replaces>
                <p class="hint">"It takes the place of this campaign’s calendar. Undo brings that back."</p>
            </Show>
        </Confirmable>
    }
}
