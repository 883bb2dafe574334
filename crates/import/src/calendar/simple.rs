//! Simple Calendar's export, which counts months and days from 0.

use super::{
    bare, count_weekdays_from, cycle, length, months_of, name_or, report_left_out, season, whole, year_number,
};
use crate::json::Json;
use crate::reading::Reader;
use crate::{Read, wrong};
use campaign::calendar::{Calendar, Date, LeapYears, Month, MonthKind, Moon, Year};
use campaign::limits;
use serde_json::Value;

pub(super) fn read(file: &Value, reader: &mut Reader) -> Read<Calendar> {
    let all = file.get("calendar").map_or(file["calendars"].items(), |only| vec![only]);
    let Some(source) = all.first() else { return wrong("That export has no calendar. Export it again, with one.") };
    let leap_years = leap_years(&source["leapYear"])?;
    let months = months_of(&source["months"])?.iter().enumerate().map(|(place, it)| month(it, place, &leap_years));
    let year = Year { months: months.collect::<Read<_>>()?, leap_years };
    let current = &source["currentDate"];
    let this_year = year_number(current.get("year").unwrap_or(source.at("year.numericRepresentation")))?;
    let today = date(this_year, &current["month"], &current["day"]);
    let mut calendar = bare(source["name"].text(), year, today)?;
    calendar.era = source.at("year.postfix").text().into();
    read_weekdays(source, &mut calendar, reader);
    for (place, it) in source["seasons"].items().into_iter().enumerate() {
        let name = name_or(it["name"].text(), "Season", place);
        let start = date(0, &it["startingMonth"], &it["startingDay"]);
        if start.month >= calendar.year.months.len() {
            return wrong(format!("In that calendar, the season “{name}” starts in a month that the year lacks."));
        }
        calendar.seasons.push(season(name, it["icon"].text(), start, reader));
    }
    for (place, it) in source["moons"].items().into_iter().enumerate() {
        calendar.moons.push(moon(it, place, &calendar, reader)?);
    }
    report_rest(file, source, all.len() - 1, reader);
    Ok(calendar)
}

fn date(year: i32, month: &Value, day: &Value) -> Date {
    let from_zero = |value: &Value| value.integer().unwrap_or(0).max(0);
    Date { year, month: from_zero(month) as usize, day: from_zero(day) as u16 + 1 }
}

fn leap_years(rule: &Value) -> Read<LeapYears> {
    Ok(match rule["rule"].text() {
        "gregorian" => LeapYears::every(&LeapYears::GREGORIAN),
        "custom" if !rule["customMod"].is(0) => {
            LeapYears::every(&[whole(&rule["customMod"], "the years between leap years", 1..=10_000)? as u16])
        }
        _ => LeapYears::default(),
    })
}

fn month(source: &Value, place: usize, leap_years: &LeapYears) -> Read<Month> {
    let name = name_or(source["name"].text(), "Month", place);
    let kind = match (source["intercalary"].is_true(), source["intercalaryInclude"].is_true()) {
        (false, _) => MonthKind::Month,
        (true, false) => MonthKind::Festival,
        (true, true) => MonthKind::FestivalInTheWeek,
    };
    let mut month = Month::new(&name, kind, length(&source["numberOfDays"], &name)?);
    let in_leap_year = &source["numberOfLeapYearDays"];
    if !in_leap_year.is_null() && (!leap_years.intervals.is_empty() || month.days == 0) {
        month.days_in_leap_year = length(in_leap_year, &name)?;
    }
    Ok(month)
}

fn read_weekdays(source: &Value, calendar: &mut Calendar, reader: &mut Reader) {
    let weekdays = source["weekdays"].items().into_iter().enumerate();
    calendar.weekdays = weekdays.map(|(place, day)| name_or(day["name"].text(), "Day", place)).collect();
    let months = source["months"].items().into_iter().filter(|month| !month["intercalary"].is_true());
    let starts: Vec<Option<i32>> = months.map(|month| month["startingWeekday"].integer()).collect();
    calendar.weeks_restart = starts.iter().all(|&start| start == Some(1));
    if !calendar.weeks_restart && starts.iter().any(Option::is_some) {
        reader.warn("Some months start on a weekday of their own. Here the week runs on through them.");
    }
    let year_zero = year_number(source.at("year.yearZero")).unwrap_or(0);
    let first_weekday = source.at("year.firstWeekday").integer().unwrap_or(0);
    count_weekdays_from(calendar, Date { year: year_zero, month: 0, day: 1 }, first_weekday);
}

fn moon(source: &Value, place: usize, calendar: &Calendar, reader: &mut Reader) -> Read<Moon> {
    let name = name_or(source["name"].text(), "Moon", place);
    let cycle = cycle(&source["cycleLength"], &name)?;
    let first = &source["firstNewMoon"];
    let today = calendar.anchor.date;
    let (year, years_since_reset) = last_reset(first, calendar);
    if years_since_reset.is_some() {
        reader.warn(format!("{name} is set back every few years in the file. Here it keeps its cycle from today."));
    }
    let mut new_moon = date(year, &first["month"], &first["day"]);
    new_moon.month = new_moon.month.min(calendar.year.months.len() - 1);
    let since = (calendar.year.number_of(today) - calendar.year.number_of(new_moon)) as f64;
    let age = since + years_since_reset.unwrap_or(0.0) + source["cycleDayAdjust"].number().unwrap_or(0.0);
    // The file's moon is full on the day that starts from half a cycle to a day later.
    Ok(Moon::new(&name, cycle, cycle / 2.0 - age + 1.0))
}

/// The year that the moon is counted from and, if it is reset, the share of the years between resets that has passed.
fn last_reset(first: &Value, calendar: &Calendar) -> (i32, Option<f64>) {
    let every = match first["yearReset"].text() {
        "leap-year" => calendar.year.leap_years.intervals.first().map(|&years| years.into()),
        "x-years" => first["yearX"].integer(),
        _ => None,
    };
    let this_year = calendar.anchor.date.year;
    match every.filter(|&years| years > 0).map(|years| (this_year.rem_euclid(years), years)) {
        Some((passed, years)) => (this_year - passed, Some(f64::from(passed) / f64::from(years))),
        None => (first["year"].number().unwrap_or(0.0).clamp((-limits::YEAR).into(), limits::YEAR.into()) as i32, None),
    }
}

fn report_rest(file: &Value, source: &Value, other_calendars: usize, reader: &mut Reader) {
    // A world's export lists its notes by calendar.
    let notes = file["notes"].items().into_iter().map(|it| it.as_array().map_or(1, Vec::len)).sum();
    let any = |list: &str, has: fn(&Value) -> bool| source[list].items().into_iter().any(has);
    report_left_out(
        &[
            (other_calendars, "more calendar", "more calendars"),
            (notes, "note", "notes"),
            (source.at("year.yearNames").items().len(), "name of a year", "names of years"),
        ],
        &[
            (!source.at("year.prefix").text().is_empty(), "the words before the year"),
            (any("months", |month| month["numericRepresentationOffset"].is_true()), "days not numbered from 1"),
            (any("moons", |moon| moon["phases"].is_array()), "the names of the moon’s phases"),
            (source["time"].is_object(), "the clock"),
            (any("seasons", |season| season["sunriseTime"].is_true()), "times of sunrise and sunset"),
        ],
        reader,
    );
}
