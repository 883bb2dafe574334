//! The campaign's calendar. The clock counts days from 1, and a calendar only says what each is called.

mod moon;
mod presets;
mod year;

pub use moon::{Moon, Phase};
pub use presets::Preset;
pub use year::{Date, LeapYears, Month, MonthKind, Year};

use crate::limits::{self, Checked};
use rules::Season;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    pub name: String,
    pub year: Year,
    /// What follows the number of a year: "DR".
    pub era: String,
    /// It may have none.
    pub weekdays: Vec<String>,
    /// Every month starts on the first weekday.
    pub weeks_restart: bool,
    /// With none, the season is the plan's.
    pub seasons: Vec<SeasonStart>,
    pub moons: Vec<Moon>,
    pub anchor: Anchor,
}

/// One day that is known in full. All others, and the moons, are counted from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    /// Of the campaign.
    pub day: u32,
    pub date: Date,
    /// For a day outside the week, that of the next day within it.
    pub weekday: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonStart {
    pub name: String,
    /// The season whose weather it has.
    pub weather: Season,
    pub month: usize,
    pub day: u16,
}

impl Calendar {
    /// The date of a day of the campaign.
    pub fn date(&self, day: u32) -> Date {
        self.year.date_at(self.year.number_of(self.anchor.date) + self.since_anchor(day))
    }

    /// The day of the campaign that has this date. It is below 1 for one before the campaign.
    pub fn day(&self, date: Date) -> i64 {
        i64::from(self.anchor.day) + self.year.number_of(date) - self.year.number_of(self.anchor.date)
    }

    fn since_anchor(&self, day: u32) -> i64 {
        i64::from(day) - i64::from(self.anchor.day)
    }

    pub fn month(&self, date: Date) -> &Month {
        &self.year.months[date.month]
    }

    /// `None` for a day outside the week.
    pub fn weekday(&self, date: Date) -> Option<&str> {
        self.weekdays.get(self.place_in_week(date)).filter(|_| self.month(date).is_in_the_week()).map(String::as_str)
    }

    fn place_in_week(&self, date: Date) -> usize {
        let place = match self.weeks_restart {
            true => i64::from(date.day) - 1,
            false => {
                self.anchor.weekday as i64 + self.year.weekdays_before(date)
                    - self.year.weekdays_before(self.anchor.date)
            }
        };
        place.rem_euclid(self.weekdays.len().max(1) as i64) as usize
    }

    pub fn start_of(&self, season: &SeasonStart, year: i32) -> Date {
        self.year.nearest(Date { year, month: season.month, day: season.day })
    }

    pub fn season_on(&self, day: u32) -> Option<&SeasonStart> {
        let date = self.date(day);
        let start = |season: &&SeasonStart| (season.month, season.day.min(self.year.days_in(date.year, season.month)));
        let begun = self.seasons.iter().filter(|season| start(season) <= (date.month, date.day));
        begun.max_by_key(start).or(self.seasons.iter().max_by_key(start))
    }

    pub fn phase(&self, moon: &Moon, day: u32) -> Phase {
        moon.phase(self.since_anchor(day))
    }

    /// The first day, from this one on, whose night has this moon full.
    pub fn next_full(&self, moon: &Moon, from: u32) -> u32 {
        from.saturating_add(moon.days_until_full(self.since_anchor(from)))
    }

    /// The same calendar, anchored at this day, so that the day keeps its date and moons when the year is edited.
    pub fn anchored_at(&self, day: u32) -> Self {
        self.with_date(day, self.date(day))
    }

    /// The calendar with this day on another date. The weekdays and moons go with the dates.
    pub fn with_date(&self, day: u32, date: Date) -> Self {
        let date = self.year.nearest(date);
        let mut calendar = self.clone();
        let shift = self.year.number_of(date) - self.year.number_of(self.anchor.date);
        calendar.moons.iter_mut().for_each(|moon| moon.count_from(shift));
        calendar.anchor = Anchor { day, date, weekday: self.place_in_week(date) };
        calendar
    }

    pub fn insert_month(&mut self, place: usize, month: Month) {
        self.year.months.insert(place, month);
        self.named_months().filter(|named| **named >= place).for_each(|named| *named += 1);
    }

    /// What began in it begins in the month that takes its place. The last month left stays.
    pub fn remove_month(&mut self, place: usize) {
        let Some(last) = self.year.months.len().checked_sub(2) else { return };
        self.year.months.remove(place);
        for named in self.named_months() {
            let moved = if *named > place { *named - 1 } else { *named };
            *named = moved.min(last);
        }
    }

    fn named_months(&mut self) -> impl Iterator<Item = &mut usize> {
        self.seasons.iter_mut().map(|season| &mut season.month).chain([&mut self.anchor.date.month])
    }

    pub fn check(&self) -> Checked {
        self.year.check()?;
        limits::optional_name(&self.name)?;
        limits::optional_name(&self.era)?;
        limits::at_most(self.weekdays.len(), limits::WEEKDAYS, "weekdays")?;
        self.weekdays.iter().try_for_each(|name| limits::name(name))?;
        limits::at_most(self.seasons.len(), limits::SEASONS, "seasons")?;
        for season in &self.seasons {
            limits::name(&season.name)?;
            limits::whole(season.month < self.year.months.len())?;
        }
        limits::at_most(self.moons.len(), limits::MOONS, "moons")?;
        self.moons.iter().try_for_each(Moon::check)?;
        limits::whole(self.anchor.weekday <= limits::WEEKDAYS)?;
        self.year.check_date(self.anchor.date)
    }
}
