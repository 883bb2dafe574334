//! Calendars, from Simple Calendar and Fantasy-Calendar. A draft is anchored at the file's current date.

mod fantasy;
mod simple;

use crate::json::Json;
use crate::reading::Reader;
use crate::{Read, wrong};
use campaign::calendar::{Anchor, Calendar, Date, SeasonStart, Year};
use campaign::limits;
use present::{Named, words};
use rules::Season;
use serde_json::Value;
use std::ops::RangeInclusive;

/// `None` if the JSON is neither tool's.
pub(crate) fn read_json(file: &Value, stem: &str, reader: &mut Reader) -> Read<Option<Calendar>> {
    let mut calendar = if file.get("static_data").is_some() {
        fantasy::read(file, reader)?
    } else if file.get("calendar").is_some() || file.get("calendars").is_some() {
        simple::read(file, reader)?
    } else {
        return Ok(None);
    };
    if calendar.name.is_empty() {
        calendar.name = words::shortened(stem, limits::NAME);
    }
    calendar.check()?;
    Ok(Some(calendar))
}

/// So that a misspelt or missing length is refused, and not taken for 0.
fn whole(value: &Value, what: &str, range: RangeInclusive<i32>) -> Read<i32> {
    let number = value.number().filter(|number| !value.is_boolean() && number.fract() == 0.0);
    match number.filter(|number| (f64::from(*range.start())..=f64::from(*range.end())).contains(number)) {
        Some(number) => Ok(number as i32),
        None => {
            wrong(format!("In that calendar, {what} must be a whole number from {} to {}.", range.start(), range.end()))
        }
    }
}

fn length(value: &Value, month: &str) -> Read<u16> {
    Ok(whole(value, &format!("the length of “{}”", words::shortened(month, 40)), 0..=limits::MONTH_DAYS.into())? as u16)
}

fn cycle(value: &Value, moon: &str) -> Read<f64> {
    match value.number().filter(|days| (1.0..=limits::MOON_DAYS.into()).contains(days)) {
        Some(days) => Ok(days),
        None => {
            let moon = words::shortened(moon, 40);
            wrong(format!("In that calendar, the cycle of “{moon}” must be from 1 to {} days.", limits::MOON_DAYS))
        }
    }
}

/// One with no name is called by its kind and place: "Month 3".
fn name_or(text: &str, kind: &str, place: usize) -> String {
    if text.is_empty() { format!("{kind} {}", place + 1) } else { text.into() }
}

fn months_of(list: &Value) -> Read<&Vec<Value>> {
    match list.as_array().filter(|months| !months.is_empty()) {
        Some(months) => Ok(limits::at_most(months.len(), limits::MONTHS, "months").map(|()| months)?),
        None => wrong("That calendar has no months. Export it again, with its settings."),
    }
}

fn year_number(value: &Value) -> Read<i32> {
    whole(value, "the current year", -limits::YEAR..=limits::YEAR)
}

/// With nothing but its year and today's date, which is the campaign's first day until the GM takes it in.
fn bare(name: &str, year: Year, today: Date) -> Read<Calendar> {
    year.check()?;
    if year.check_date(today).is_err() {
        return wrong("That calendar’s current date is not in its year. Set the date there, and export it again.");
    }
    Ok(Calendar {
        name: name.into(),
        year,
        era: String::new(),
        weekdays: Vec::new(),
        weeks_restart: false,
        seasons: Vec::new(),
        moons: Vec::new(),
        anchor: Anchor { day: 1, date: today, weekday: 0 },
    })
}

/// Gives today the weekday that follows from another date's.
fn count_weekdays_from(calendar: &mut Calendar, date: Date, weekday: i32) {
    let weekday = weekday.rem_euclid(calendar.weekdays.len().max(1) as i32) as usize;
    let anchored_there = Calendar { anchor: Anchor { day: 1, date, weekday }, ..calendar.clone() };
    calendar.anchor = anchored_there.with_date(1, calendar.anchor.date).anchor;
}

/// `hint` is anything else that the file says of its kind. One that nothing places is mild.
fn season(name: String, hint: &str, start: Date, reader: &mut Reader) -> SeasonStart {
    const WORDS: [(&str, Season); 5] = [
        ("spring", Season::Spring),
        ("summer", Season::Summer),
        ("autumn", Season::Autumn),
        ("fall", Season::Autumn),
        ("winter", Season::Winter),
    ];
    let known = |text: &str| WORDS.iter().find(|(word, _)| words::lower(text).contains(word)).map(|&(_, it)| it);
    let weather = known(hint).or_else(|| known(&name)).unwrap_or_else(|| {
        let guess = Season::default();
        reader.warn(format!(
            "The season “{name}” has the weather of {}. Edit the calendar to change that.",
            guess.name()
        ));
        guess
    });
    SeasonStart { name, weather, month: start.month, day: start.day }
}

/// Each is how many the file has of something, and what one and several are called.
fn report_left_out(counted: &[(usize, &str, &str)], others: &[(bool, &str)], reader: &mut Reader) {
    let counted =
        counted.iter().filter(|(count, ..)| *count > 0).map(|(count, one, many)| words::count(count, one, many));
    let all: Vec<String> =
        counted.chain(others.iter().filter(|(has, _)| *has).map(|(_, what)| (*what).into())).collect();
    if !all.is_empty() {
        reader.warn(format!("Left out: {}.", words::list(&all)));
    }
}
