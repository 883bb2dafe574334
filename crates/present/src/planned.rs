//! When planned events come, in words.

use crate::dates::{self, Dates};
use crate::{Named, titles, words};
use campaign::events::{Pin, Planned, Schedule};
use campaign::{Moment, Settings};

const EVENTS_NAMED: usize = 6;

/// "Day 9 (22 Leafdrop), night, full moon, every time".
pub fn when(planned: &Planned, moment: &Moment) -> String {
    let next = planned.pin_from(first_day_left(planned, moment), moment.settings.calendar.as_deref());
    let schedule = planned.schedule.map(|it| schedule(it, &moment.settings)).unwrap_or_default();
    let last_time = if planned.is_thread() { planned.event.last_time.as_str() } else { "" };
    words::joined(&[&words::joined(&[pin(next, moment), schedule], ", "), last_time], ": ")
}

/// The clock may have run ahead of a repeat that waits to be played, or past today's.
fn first_day_left(planned: &Planned, moment: &Moment) -> u32 {
    let mut scenes = moment.leg.iter().flat_map(|leg| &leg.scenes);
    match (scenes.find(|scene| scene.id.planned() == Some(planned.id) && scene.outcome.is_none()), planned.pin) {
        (Some(waiting), _) => waiting.day,
        (None, Pin::Day(_, hour)) if planned.repeats() => {
            moment.day + u32::from(moment.clock.reaches(hour.unwrap_or(Planned::REPEATS_AT).on(moment.day)))
        }
        (None, _) => moment.day,
    }
}

pub(crate) fn pin(pin: Pin, moment: &Moment) -> String {
    let dates = Dates::of(&moment.settings);
    match pin {
        Pin::Day(day, hour) => {
            let overdue = if day <= moment.clock.floor() && day < moment.day { "overdue" } else { "" };
            words::joined(&[dates.numbered(day).as_str(), hour.map_or("", Named::name), overdue], ", ")
        }
        Pin::Stretch(id) if let Some(stretch) = moment.plan.ahead.iter().find(|stretch| stretch.id == id) => {
            stretch.title(&moment.settings).into()
        }
        Pin::Stretch(_) | Pin::Next => "Next".into(),
        Pin::Unplaced => "Not placed: the party missed it".into(),
        Pin::Thread(day) => format!("Met on {}", dates.day(day)),
    }
}

/// What its next date does not say by itself.
fn schedule(schedule: Schedule, settings: &Settings) -> String {
    match schedule {
        Schedule::Date { .. } | Schedule::Festival { repeats: false, .. } => String::new(),
        Schedule::Festival { .. } | Schedule::Yearly { .. } => "every year".into(),
        Schedule::Monthly { .. } => "every month".into(),
        Schedule::Every { days: 1 } => "every day".into(),
        Schedule::Every { days } => format!("every {days} days"),
        Schedule::FullMoon { moon, repeats } => {
            let named = settings.calendar.as_ref().and_then(|calendar| {
                Some(dates::moon_as("full", calendar, calendar.moons.iter().find(|it| it.id == moon)?))
            });
            named.unwrap_or_default() + if repeats { ", every time" } else { "" }
        }
    }
}

/// What so many days in town would come to, a sentence each.
pub fn in_town(days: u32, moment: &Moment) -> Vec<String> {
    let dates = Dates::of(&moment.settings);
    let leaves = moment.day + days;
    let listed = |repeats: bool, fate: &str| {
        let is_due = |planned: &&Planned| {
            planned.days_from(first_day_left(planned, moment), dates.0).next().is_some_and(|day| day < leaves)
        };
        let due = moment.planned.iter().filter(|planned| planned.repeats() == repeats).filter(is_due);
        let names: Vec<String> = due.take(EVENTS_NAMED).map(|it| format!("“{}”", titles::event(&it.event))).collect();
        (!names.is_empty()).then(|| format!("{fate}: {}.", words::list(&names)))
    };
    let mut marks: Vec<String> = Vec::new();
    for day in moment.day..leaves {
        marks.extend(dates.marks(day).into_iter().filter(|mark| !marks.contains(mark)).collect::<Vec<_>>());
    }
    let is_arrival_day = moment.leg.is_none() && moment.clock.floor() < moment.clock.ceil();
    let is_in_the_wild = moment.leg.is_some() && !moment.numbers.progress.in_settlement;
    let sentences = [
        is_in_the_wild.then(|| "There is no town here on the route. To wait in the wild, use Stay put.".into()),
        is_arrival_day.then(|| "The stay starts tomorrow, after the day on which the journey ended.".into()),
        Some(format!(
            "After {} it will be {}.",
            words::count(days, "day", "days"),
            words::uncapitalised_start(&dates.numbered(leaves))
        )),
        moment.plan.deadline.map(|deadline| format!("The party will be {}.", dates::due(deadline, leaves))),
        (!marks.is_empty()).then(|| format!("In town for: {}.", words::list(&marks))),
        listed(false, "Falls due, and comes first on the road"),
        listed(true, "Comes round in town, with no scene"),
    ];
    sentences.into_iter().flatten().collect()
}
