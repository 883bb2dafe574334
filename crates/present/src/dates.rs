//! Days, dates, moons and deadlines in words. Every date that anyone reads is worded here.

use crate::words::{self, count};
use campaign::Settings;
use campaign::calendar::{Calendar, Date, Moon, Phase};

/// From so many nights before, a full moon is counted down to.
const NIGHTS_OF_WARNING: u32 = 3;
/// A smaller number with no era would not read as a year.
const LEAST_BARE_YEAR: i32 = 100;

/// Days are those of the campaign. With no calendar, whatever needs one is empty.
#[derive(Clone, Copy)]
pub struct Dates<'a>(pub Option<&'a Calendar>);

impl<'a> Dates<'a> {
    pub fn of(settings: &'a Settings) -> Self {
        Self(settings.calendar.as_deref())
    }

    fn worded(self, word: impl FnOnce(&Calendar) -> String) -> String {
        self.0.map(word).unwrap_or_default()
    }

    /// "17 Leafdrop", or "Midsummer".
    pub fn date(self, day: u32) -> String {
        self.worded(|calendar| day_and_month(calendar, calendar.date(day)))
    }

    /// "Marketday, 17 Leafdrop 1492 DR".
    pub fn in_full(self, day: u32) -> String {
        // One that is only numbered, as "1st", would read as part of the date.
        let weekday = self.0.and_then(|calendar| calendar.weekday(calendar.date(day)));
        let weekday = weekday.filter(|name| !name.starts_with(|first: char| first.is_ascii_digit()));
        words::joined(&[weekday.unwrap_or_default(), &self.span((day, day))], ", ")
    }

    /// "17–20 Leafdrop 1492 DR".
    pub fn span(self, (first, last): (u32, u32)) -> String {
        self.worded(|calendar| {
            let (from, to) = (calendar.date(first), calendar.date(last));
            let start = if from == to {
                String::new()
            } else if from.year != to.year {
                format!("{} to ", with_year(calendar, from))
            } else if from.month != to.month {
                format!("{} to ", day_and_month(calendar, from))
            } else {
                format!("{}–", from.day)
            };
            start + &with_year(calendar, to)
        })
    }

    /// For a sentence: "17 Leafdrop", or with no calendar "day 4".
    pub fn day(self, day: u32) -> String {
        if self.0.is_some() { self.date(day) } else { format!("day {day}") }
    }

    /// "Day 4 (17 Leafdrop)".
    pub fn numbered(self, day: u32) -> String {
        heading((day, day), &self.date(day))
    }

    /// "15 to 19 Leafdrop", or with no calendar "12 to 16".
    pub fn between(self, first: u32, last: u32) -> String {
        match self.0.map(|calendar| (calendar.date(first), calendar.date(last))) {
            None => format!("{first} to {last}"),
            Some((from, to)) if from.year != to.year => self.span((first, last)),
            Some((from, to)) if from.month == to.month => format!("{} to {}", from.day, self.date(last)),
            Some(_) => format!("{} to {}", self.date(first), self.date(last)),
        }
    }

    /// The day's number in its month, or else in the campaign.
    pub fn number(self, day: u32) -> u32 {
        self.0.map_or(day, |calendar| calendar.date(day).day.into())
    }

    /// "full moon tonight". Of several moons, those that are full, or else the one that will be next.
    pub fn moon(self, day: u32) -> String {
        self.worded(|calendar| {
            let wait = |moon: &Moon| calendar.next_full(moon, day) - day;
            let soonest = calendar.moons.iter().map(wait).min();
            let told = calendar.moons.iter().filter(|moon| Some(wait(moon)) == soonest);
            told.map(|moon| phase(calendar, moon, day)).collect::<Vec<_>>().join(", ")
        })
    }

    /// What marks a day out: a festival and any full moon.
    pub fn marks(self, day: u32) -> Vec<String> {
        let Some(calendar) = self.0 else { return Vec::new() };
        let date = calendar.date(day);
        let festival = Some(calendar.month(date)).filter(|month| month.is_festival() && date.day == 1);
        let full = calendar.moons.iter().filter(|moon| calendar.phase(moon, day) == Phase::Full);
        festival
            .map(|month| month.name.clone())
            .into_iter()
            .chain(full.map(|it| moon_as("full", calendar, it)))
            .collect()
    }
}

fn day_and_month(calendar: &Calendar, date: Date) -> String {
    match calendar.month(date) {
        month if month.is_festival() && month.most_days() == 1 => month.name.clone(),
        month => format!("{} {}", date.day, month.name),
    }
}

fn with_year(calendar: &Calendar, date: Date) -> String {
    let before = if calendar.era.is_empty() && date.year < LEAST_BARE_YEAR { ", year" } else { "" };
    words::joined(&[&(day_and_month(calendar, date) + before), &words::integer(date.year), &calendar.era], " ")
}

/// "full moon", or among several "Selûne full".
pub(crate) fn moon_as(state: &str, calendar: &Calendar, moon: &Moon) -> String {
    if calendar.moons.len() == 1 { format!("{state} moon") } else { format!("{} {state}", moon.name) }
}

/// "waning moon, full on 3 Mists".
pub fn phase_and_next_full(calendar: &Calendar, moon: &Moon, day: u32) -> String {
    match (phase(calendar, moon, day), calendar.next_full(moon, day)) {
        (phase, full) if full - day <= NIGHTS_OF_WARNING => phase,
        (phase, full) => format!("{phase}, full on {}", Dates(Some(calendar)).date(full)),
    }
}

/// "A year of 365 days, with 12 months, 6 festivals, 4 seasons, 1 moon and leap years."
pub fn summary(calendar: &Calendar) -> String {
    let months = &calendar.year.months;
    let days = months.iter().map(|it| u32::from(it.days)).sum::<u32>();
    let festivals = months.iter().filter(|it| it.is_festival()).count();
    let counted = [
        (festivals, "festival", "festivals"),
        (calendar.weekdays.len(), "weekday", "weekdays"),
        (calendar.seasons.len(), "season", "seasons"),
        (calendar.moons.len(), "moon", "moons"),
    ];
    let mut parts = vec![count(months.len() - festivals, "month", "months")];
    parts.extend(
        counted.into_iter().filter(|(number, ..)| *number > 0).map(|(number, one, many)| count(number, one, many)),
    );
    parts.extend((!calendar.year.leap_years.intervals.is_empty()).then(|| "leap years".into()));
    format!("A year of {}, with {}.", count(days, "day", "days"), words::list(&parts))
}

fn phase(calendar: &Calendar, moon: &Moon, day: u32) -> String {
    let named = |state| moon_as(state, calendar, moon);
    match (calendar.next_full(moon, day) - day, calendar.phase(moon, day)) {
        (0, _) => format!("{} tonight", named("full")),
        (1, _) => format!("{} tomorrow", named("full")),
        (wait @ ..=NIGHTS_OF_WARNING, _) => format!("{} in {wait} days", named("full")),
        (_, Phase::New) => named("new"),
        (_, Phase::Waxing | Phase::Full) => named("waxing"),
        (_, Phase::Waning) => named("waning"),
    }
}

/// "Days 4–7 (17–20 Leafdrop 1492 DR)". `dates` may be empty.
pub fn heading((first, last): (u32, u32), dates: &str) -> String {
    let days = if first == last { format!("Day {first}") } else { format!("Days {first}–{last}") };
    if dates.is_empty() { days } else { format!("{days} ({dates})") }
}

/// On the road: "due in 12 days".
pub fn due(deadline: u32, today: u32) -> String {
    match deadline.checked_sub(today) {
        Some(0) => "due today".into(),
        Some(1) => "due tomorrow".into(),
        Some(days) => format!("due in {days} days"),
        None => punctuality(deadline, today),
    }
}

/// On arriving: "5 days late".
pub fn punctuality(deadline: u32, arrival: u32) -> String {
    match count(deadline.abs_diff(arrival), "day", "days") {
        _ if arrival == deadline => "on the day".into(),
        days if arrival < deadline => format!("{days} early"),
        days => format!("{days} late"),
    }
}
