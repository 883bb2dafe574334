//! Simple Calendar's and Fantasy-Calendar's exports.

use crate::{as_saved, found, read, try_read, with};
use campaign::calendar::{Calendar, Phase};
use import::Found;
use present::dates::Dates;
use rules::Season;
use serde_json::{Value, json};

/// Day 1 is 9 Rain 804, the last day before its festival.
pub fn simple() -> Value {
    let month = |name, days, leap, intercalary| json!({ "name": name, "numberOfDays": days, "numberOfLeapYearDays": leap, "intercalary": intercalary, "startingWeekday": null });
    json!({
        "calendar": {
            "currentDate": { "year": 804, "month": 0, "day": 8 },
            "leapYear": { "rule": "custom", "customMod": 4 },
            "months": [month("Rain", 9, 9, false), month("Feast", 1, 1, true), month("Leapfeast", 0, 1, true), month("Snow", 12, 12, false)],
            "weekdays": [{ "name": "One" }, { "name": "Two" }, { "name": "Three" }, { "name": "Four" }],
            "year": { "postfix": " AK", "firstWeekday": 1, "yearZero": 803 },
            "seasons": [{ "name": "Fall", "startingMonth": 0, "startingDay": 2 }, { "name": "The Long Cold", "icon": "winter", "startingMonth": 3, "startingDay": 0 }],
            "moons": [{ "name": "Pale", "cycleLength": 10.5, "firstNewMoon": { "yearReset": "none", "year": 804, "month": 0, "day": 4 }, "cycleDayAdjust": 0.5 }],
        },
        "notes": [{ "name": "Market" }, { "name": "Duel" }],
    })
}

/// Day 1 is 9 Rain 2.
pub fn fantasy() -> Value {
    json!({
        "name": "Vale Reckoning",
        "static_data": {
            "year_data": {
                "first_day": 2,
                "overflow": true,
                "global_week": ["One", "Two", "Three", "Four"],
                "timespans": [{ "name": "Rain", "type": "month", "length": 9, "interval": 1 }, { "name": "Feast", "type": "intercalary", "length": 1, "interval": 1 }, { "name": "Snow", "type": "month", "length": "12", "interval": 1 }],
                "leap_days": [{ "name": "Leapfeast", "intercalary": true, "timespan": 1, "day": 1, "interval": "!8,2", "offset": 0 }],
            },
            "moons": [{ "name": "Pale", "cycle": 10.123456789, "shift": 27.1 }],
            "seasons": { "data": [{ "name": "Summer", "timespan": 0, "day": 3 }, { "name": "Winter", "timespan": 2, "day": 1 }], "global_settings": { "periodic_seasons": false } },
            "eras": [{ "name": "Of the Vale" }],
        },
        "dynamic_data": { "year": 2, "timespan": 0, "day": 9, "epoch": 30 },
        "events": [{ "name": "Market" }],
    })
}

#[track_caller]
fn calendar(file: &Value) -> Calendar {
    let Found::Calendar(calendar) = found(&file.to_string()) else { panic!("not a calendar") };
    calendar
}

fn first_days(calendar: &Calendar) -> [String; 4] {
    [1, 2, 3, 4].map(|day| Dates(Some(calendar)).in_full(day))
}

fn seasons(calendar: &Calendar) -> [Season; 4] {
    [1, 2, 3, 4].map(|day| calendar.season_on(day).unwrap().weather)
}

fn first_full_moon(calendar: &Calendar) -> Option<u32> {
    (1..20).find(|&day| calendar.phase(&calendar.moons[0], day) == Phase::Full)
}

#[test]
fn simple_calendar_keeps_its_date_week_seasons_and_moon() {
    let calendar = calendar(&simple());
    assert_eq!(
        first_days(&calendar),
        ["Three, 9 Rain 804 AK", "Feast 804 AK", "Leapfeast 804 AK", "Four, 1 Snow 804 AK"]
    );
    assert_eq!(seasons(&calendar), [Season::Autumn, Season::Autumn, Season::Autumn, Season::Winter]);
    // It is 4½ days old on day 1, and full from 5¼.
    assert_eq!(first_full_moon(&calendar), Some(2));
    let summary = read(simple());
    assert_eq!(summary["calendar"]["months"][2], json!({ "name": "Leapfeast", "days": 0 }));
    assert_eq!(
        (&summary["calendar"]["moons"], &summary["warnings"]),
        (&json!([{ "name": "Pale", "cycle": 10.5 }]), &json!(["Left out: 2 notes."]))
    );
}

#[test]
fn a_worlds_export_gives_its_first_calendar_and_counts_the_rest() {
    let one = with(simple()["calendar"].clone(), &[("/name", json!("Ours"))]);
    let file = json!({ "exportVersion": 2, "calendars": [one, {}], "notes": { "default": [{}, {}, {}] } });
    assert_eq!(
        (calendar(&file).name, &read(&file)["warnings"]),
        ("Ours".into(), &json!(["Left out: 1 more calendar and 3 notes."]))
    );
}

#[test]
fn fantasy_calendar_keeps_its_date_week_seasons_and_moon() {
    let calendar = calendar(&fantasy());
    assert_eq!(
        first_days(&calendar),
        ["Three, 9 Rain, year 2", "Feast, year 2", "Leapfeast, year 2", "Four, 1 Snow, year 2"]
    );
    assert_eq!([1, 2, 8, 10].map(|year| calendar.year.leap_years.contains(year)), [false, true, false, true]);
    assert_eq!(seasons(&calendar), [Season::Summer, Season::Summer, Season::Summer, Season::Winter]);
    // It is full at 32.16 in the file's count, where day 1 is 30.
    assert_eq!(first_full_moon(&calendar), Some(3));
    let summary = read(fantasy());
    assert_eq!(
        (&summary["calendar"]["moons"][0]["cycle"], &summary["warnings"]),
        (&json!(10.123456789), &json!(["Left out: 1 event and 1 era."]))
    );
}

#[test]
fn seasons_that_go_by_their_lengths_start_where_they_fall() {
    let season = |name| json!({ "name": name, "transition_length": 10, "duration": 1 });
    let periodic = json!({ "data": [season("Summer"), season("Winter")], "global_settings": { "periodic_seasons": true, "season_offset": -1 } });
    let calendar = calendar(&with(fantasy(), &[("/static_data/seasons", periodic)]));
    assert_eq!(seasons(&calendar), [Season::Summer, Season::Summer, Season::Winter, Season::Winter]);
}

#[test]
fn what_does_not_carry_over_is_named() {
    let other_rule = json!({ "name": "Oddday", "timespan": 0, "interval": "5" });
    for (file, words) in [
        (with(fantasy(), &[("/static_data/year_data/leap_days/-", other_rule)]), "“Leapfeast” is left out"),
        (with(fantasy(), &[("/static_data/year_data/leap_days/0/timespan", json!(0))]), "moved to the end of Rain"),
        (with(fantasy(), &[("/static_data/moons/0/hidden", json!(true))]), "Pale is hidden from players"),
        (with(simple(), &[("/calendar/seasons/0/name", json!("Wet"))]), "“Wet” has the weather of Spring"),
        (with(simple(), &[("/calendar/months/3/startingWeekday", json!(2))]), "a weekday of their own"),
        (with(simple(), &[("/calendar/moons/0/firstNewMoon/yearReset", json!("leap-year"))]), "Pale is set back"),
    ] {
        assert!(read(&file)["warnings"].to_string().contains(words), "{words}: {}", read(&file)["warnings"]);
    }
}

#[test]
fn a_broken_calendar_is_refused_with_its_cause() {
    let many = Value::from(vec![simple()["calendar"]["months"][0].clone(); 101]);
    for (file, words) in [
        (with(simple(), &[("/calendar/months", json!([]))]), "has no months"),
        (with(simple(), &[("/calendar/months", many)]), "The limit is 100 months."),
        (
            with(simple(), &[("/calendar/months/0/numberOfDays", json!("many"))]),
            "the length of “Rain” must be a whole number",
        ),
        (with(simple(), &[("/calendar/currentDate/day", json!(9))]), "current date is not in its year"),
        (
            with(simple(), &[("/calendar/seasons/0/startingMonth", json!(4))]),
            "“Fall” starts in a month that the year lacks",
        ),
        (with(simple(), &[("/calendar/moons/0/cycleLength", json!(0))]), "the cycle of “Pale”"),
        (json!({ "calendars": [] }), "has no calendar"),
        (with(fantasy(), &[("/static_data/year_data/timespans/0/length", json!(-3))]), "the length of “Rain”"),
        (with(fantasy(), &[("/dynamic_data/timespan", json!(7))]), "a month that its year lacks"),
        (json!({ "static_data": null }), "has no months"),
    ] {
        let why = try_read(file.to_string()).unwrap_err();
        assert!(why.contains(words), "{words}: {why}");
    }
}

#[test]
fn a_calendar_reads_the_same_however_it_was_saved() {
    for file in [simple(), fantasy()] {
        for saved in as_saved(&format!("{file:#}")) {
            assert_eq!(try_read(saved).unwrap(), read(&file));
        }
    }
}
