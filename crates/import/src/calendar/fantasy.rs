//! Fantasy-Calendar's export, which counts months from 0 and days from 1.

use super::{bare, count_weekdays_from, cycle, length, months_of, name_or, report_left_out, season, year_number};
use crate::json::Json;
use crate::reading::Reader;
use crate::{Read, wrong};
use campaign::calendar::{Calendar, Date, LeapYears, Month, MonthKind, Moon, Year};
use campaign::limits;
use serde_json::Value;

pub(super) fn read(file: &Value, reader: &mut Reader) -> Read<Calendar> {
    let source = &file["static_data"];
    let current = &file["dynamic_data"];
    let year_data = &source["year_data"];
    let (year, places) = year(year_data, reader)?;
    let date = |year: i32, it: &Value| {
        let month = places.get(usize::try_from(it["timespan"].integer().unwrap_or(0)).ok()?)?;
        Some(Date { year, month: *month, day: it["day"].integer().unwrap_or(1).max(1) as u16 })
    };
    let Some(today) = date(if current.is_null() { 1 } else { year_number(&current["year"])? }, current) else {
        return wrong("That calendar’s current date is in a month that its year lacks.");
    };
    let mut calendar = bare(file["name"].text(), year, today)?;
    let weekdays = year_data["global_week"].items().into_iter().enumerate();
    calendar.weekdays = weekdays.map(|(place, day)| name_or(day.text(), "Day", place)).collect();
    calendar.weeks_restart = year_data["overflow"] == false;
    let first_day = Date { year: i32::from(!source.at("settings.year_zero_exists").is_true()), month: 0, day: 1 };
    count_weekdays_from(&mut calendar, first_day, year_data["first_day"].integer().unwrap_or(1) - 1);
    // Moons and seasons are counted in days since the first.
    let counted = (calendar.year.number_of(today) - calendar.year.number_of(first_day)) as f64;
    let epoch = current["epoch"].number().unwrap_or(counted);
    for (place, it) in source["moons"].items().into_iter().enumerate() {
        calendar.moons.push(moon(it, place, epoch, reader)?);
    }
    let seasons = source.at("seasons.data").items();
    let starts = match source.at("seasons.global_settings.periodic_seasons").is_true() {
        true => periodic_starts(&source["seasons"], epoch, &calendar, reader),
        false => seasons.iter().map(|it| date(today.year, it)).collect(),
    };
    for (place, (it, start)) in seasons.iter().zip(starts).enumerate() {
        let name = name_or(it["name"].text(), "Season", place);
        match start {
            Some(start) => calendar.seasons.push(season(name, "", start, reader)),
            None => reader.warn(format!("The season “{name}” has no start in the year, and is left out.")),
        }
    }
    report_rest(file, reader);
    Ok(calendar)
}

/// With the place that each of the file's months has among those of the year.
fn year(source: &Value, reader: &mut Reader) -> Read<(Year, Vec<usize>)> {
    let mut year = Year { months: Vec::new(), leap_years: LeapYears::default() };
    let mut places = Vec::new();
    let leap_days = source["leap_days"].items();
    for (place, timespan) in months_of(&source["timespans"])?.iter().enumerate() {
        let name = name_or(timespan["name"].text(), "Month", place);
        let kind = if timespan["type"] == "intercalary" { MonthKind::Festival } else { MonthKind::Month };
        let mut month = Month::new(&name, kind, length(&timespan["length"], &name)?);
        match comes(timespan, &mut year.leap_years) {
            Comes::Always => {}
            Comes::InLeapYears => month.days = 0,
            Comes::ByAnotherRule => {
                reader.warn(format!("“{name}” leaps by a rule of its own. Here it comes every year."))
            }
        }
        let mut festivals = Vec::new();
        for leap_day in leap_days.iter().filter(|day| day["timespan"].is(place as i32)) {
            let name = name_or(leap_day["name"].text(), "Leap day", 0);
            let in_common_year = match comes(leap_day, &mut year.leap_years) {
                Comes::Always => 1,
                Comes::InLeapYears => 0,
                Comes::ByAnotherRule => {
                    reader.warn(format!("“{name}” is left out: a calendar here has one rule for leap years."));
                    continue;
                }
            };
            if !leap_day["intercalary"].is_true() {
                month.days += in_common_year;
                month.days_in_leap_year = month.days_in_leap_year.saturating_add(1);
                continue;
            }
            if leap_day["day"].integer().is_some_and(|after| after < month.most_days().into()) {
                reader.warn(format!("“{name}” is moved to the end of {}.", month.name));
            }
            festivals.push(Month { days: in_common_year, ..Month::new(&name, MonthKind::Festival, 1) });
        }
        places.push(year.months.len());
        year.months.push(month);
        year.months.extend(festivals);
    }
    Ok((year, places))
}

enum Comes {
    Always,
    InLeapYears,
    ByAnotherRule,
}

/// The first rule that is met becomes the calendar's.
fn comes(source: &Value, leap_years: &mut LeapYears) -> Comes {
    let interval = &source["interval"];
    let written = interval.integer().map_or(interval.text().to_owned(), |years| years.to_string());
    if matches!(written.as_str(), "" | "0" | "1") {
        return Comes::Always;
    }
    match rule(&written, source["offset"].integer().unwrap_or(0)) {
        Some(rule) if leap_years.intervals.is_empty() || rule == *leap_years => {
            *leap_years = rule;
            Comes::InLeapYears
        }
        _ => Comes::ByAnotherRule,
    }
}

/// "400,!100,4": the rarest first, with `!` on those that take a leap year away.
fn rule(written: &str, offset: i32) -> Option<LeapYears> {
    let interval = |(place, part): (usize, &str)| {
        let part = part.trim();
        if place % 2 == 1 { part.strip_prefix('!')? } else { part }.parse().ok()
    };
    let intervals: Vec<u16> = written.rsplit(',').enumerate().map(interval).collect::<Option<_>>()?;
    let counted_from = offset.checked_rem_euclid((*intervals.last()?).into())?;
    Some(LeapYears { intervals, counted_from }).filter(LeapYears::is_nested)
}

fn moon(source: &Value, place: usize, epoch: f64, reader: &mut Reader) -> Read<Moon> {
    let name = name_or(source["name"].text(), "Moon", place);
    if source["hidden"].is_true() {
        reader.warn(format!("{name} is hidden from players in the file. Here they can see it."));
    }
    if source["custom_phase"].is_true() {
        reader.warn(format!("{name} has its own list of phases. Here it waxes and wanes evenly over as many days."));
        let phases: Vec<i32> =
            source["custom_cycle"].text().split(',').map(|it| it.trim().parse().unwrap_or(0)).collect();
        let full = source["granularity"].integer().unwrap_or(0) / 2;
        let first_full = phases.iter().position(|&phase| phase == full).unwrap_or(phases.len() / 2);
        return Ok(Moon::new(&name, phases.len() as f64, first_full as f64 + 0.5 - epoch));
    }
    let cycle = cycle(&source["cycle"], &name)?;
    // The file's moon is full on the day whose number is nearest.
    Ok(Moon::new(&name, cycle, source["shift"].number().unwrap_or(0.0) + cycle / 2.0 - epoch + 0.5))
}

/// Such seasons follow each other by their lengths, whatever the date. They are fixed where they fall now.
fn periodic_starts(seasons: &Value, epoch: f64, calendar: &Calendar, reader: &mut Reader) -> Vec<Option<Date>> {
    let length = |it: &&Value| ["transition_length", "duration"].iter().filter_map(|key| it[key].number()).sum();
    let lengths: Vec<f64> = seasons["data"].items().iter().map(length).collect();
    let round: f64 = lengths.iter().sum();
    if !(1.0..=limits::CAMPAIGN_DAYS.into()).contains(&round) {
        return vec![None; lengths.len()];
    }
    let year = &calendar.year;
    let today = calendar.anchor.date;
    let days_in_year: f64 = (0..year.months.len()).map(|month| f64::from(year.days_in(today.year, month))).sum();
    if (round - days_in_year).abs() > 1.5 {
        reader.warn("The file’s seasons drift through the year. Here they keep the dates that they have now.");
    }
    let offset = seasons.at("global_settings.season_offset").number().unwrap_or(0.0);
    let mut from_today = -(epoch - offset).rem_euclid(round);
    let start = |length: &f64| {
        let days = from_today.ceil().clamp(-round, round) as i64;
        from_today += length;
        Some(year.date_at(year.number_of(today) + days))
    };
    lengths.iter().map(start).collect()
}

fn report_rest(file: &Value, reader: &mut Reader) {
    let source = &file["static_data"];
    let count = |path: &str| source.at(path).items().len();
    let has_own_week = source.at("year_data.timespans").items().iter().any(|month| month["week"].is_array());
    let adds_weekday = source.at("year_data.leap_days").items().iter().any(|day| day["adds_week_day"].is_true());
    report_left_out(
        &[
            (file["events"].items().len(), "event", "events"),
            (count("eras"), "era", "eras"),
            (count("cycles.data"), "cycle", "cycles"),
            (count("seasons.locations"), "location", "locations"),
        ],
        &[
            (has_own_week || adds_weekday, "weekdays that only some months have"),
            (source.at("clock.enabled").is_true(), "the clock"),
            (source.at("seasons.global_settings.enable_weather").is_true(), "its own weather"),
        ],
        reader,
    );
}
