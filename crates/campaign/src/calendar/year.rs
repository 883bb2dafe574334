//! Months and leap years, and counting days through them.

use crate::MonthId;
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date {
    pub year: i32,
    /// A place among the months.
    pub month: usize,
    /// Counted from 1.
    pub day: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MonthKind {
    Month,
    /// Days between two months, which have no weekday.
    Festival,
    FestivalInTheWeek,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Month {
    pub id: MonthId,
    pub name: String,
    pub kind: MonthKind,
    /// 0 for one that comes only in a leap year.
    pub days: u16,
    pub days_in_leap_year: u16,
}

impl Month {
    pub fn new(name: &str, kind: MonthKind, days: u16) -> Self {
        Self { id: MonthId::default(), name: name.into(), kind, days, days_in_leap_year: days }
    }

    pub fn is_festival(&self) -> bool {
        self.kind != MonthKind::Month
    }

    pub(super) fn is_in_the_week(&self) -> bool {
        self.kind != MonthKind::Festival
    }

    pub fn most_days(&self) -> u16 {
        self.days.max(self.days_in_leap_year)
    }

    fn days_if(&self, is_leap: bool) -> u16 {
        if is_leap { self.days_in_leap_year } else { self.days }
    }
}

/// The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeapYears {
    /// Each is a multiple of the last, and overrules it: 4, 100, 400 is every fourth year, but not every hundredth,
    /// but every four hundredth.
    pub intervals: Vec<u16>,
    /// The year that the intervals are counted from.
    pub counted_from: i32,
}

impl LeapYears {
    pub const GREGORIAN: [u16; 3] = [4, 100, 400];

    pub fn every(intervals: &[u16]) -> Self {
        Self { intervals: intervals.into(), counted_from: 0 }
    }

    pub fn contains(&self, year: i32) -> bool {
        self.before(year.saturating_add(1)) > self.before(year)
    }

    /// How many come before this year, from some fixed start.
    fn before(&self, year: i32) -> i64 {
        let last = i64::from(year) - i64::from(self.counted_from) - 1;
        self.intervals.iter().rev().fold(0, |overruled, &every| last.div_euclid(every.max(1).into()) - overruled)
    }

    pub fn is_nested(&self) -> bool {
        let overrules = |pair: &[u16]| pair[1] > pair[0] && pair[1].is_multiple_of(pair[0]);
        !self.intervals.contains(&0) && self.intervals.windows(2).all(overrules)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Year {
    pub months: Vec<Month>,
    pub leap_years: LeapYears,
}

impl Year {
    pub fn days_in(&self, year: i32, month: usize) -> u16 {
        self.months[month].days_if(self.leap_years.contains(year))
    }

    /// The days before a date, from some fixed start.
    pub fn number_of(&self, date: Date) -> i64 {
        self.count_before(date, |_| true)
    }

    pub(super) fn weekdays_before(&self, date: Date) -> i64 {
        self.count_before(date, Month::is_in_the_week)
    }

    fn count_before(&self, date: Date, counts: fn(&Month) -> bool) -> i64 {
        let length = |months: &[Month], is_leap: bool| -> i64 {
            months.iter().filter(|month| counts(month)).map(|month| i64::from(month.days_if(is_leap))).sum()
        };
        let common = length(&self.months, false);
        let leap = length(&self.months, true);
        let in_years = i64::from(date.year) * common + self.leap_years.before(date.year) * (leap - common);
        let in_months = length(&self.months[..date.month], self.leap_years.contains(date.year));
        in_years + in_months + if counts(&self.months[date.month]) { i64::from(date.day) - 1 } else { 0 }
    }

    /// The reverse of [`Self::number_of`].
    pub fn date_at(&self, number: i64) -> Date {
        let start_of = |year| self.number_of(Date { year, month: 0, day: 1 });
        let mut year = -2 * limits::YEAR;
        let mut too_late = 2 * limits::YEAR;
        while too_late - year > 1 {
            let middle = year.midpoint(too_late);
            if start_of(middle) <= number { year = middle } else { too_late = middle }
        }
        let mut month = 0;
        let mut left = (number - start_of(year)).max(0);
        while month + 1 < self.months.len() && left >= self.days_in(year, month).into() {
            left -= i64::from(self.days_in(year, month));
            month += 1;
        }
        Date { year, month, day: left.min(limits::MONTH_DAYS.into()) as u16 + 1 }
    }

    /// A day past the end of its month is that month's last. A month that the year lacks gives the day after it.
    pub fn nearest(&self, date: Date) -> Date {
        let day = date.day.min(self.days_in(date.year, date.month)).max(1);
        self.date_at(self.number_of(Date { day, ..date }))
    }

    pub fn check(&self) -> Checked {
        limits::at_most(self.months.len(), limits::MONTHS, "months")?;
        for month in &self.months {
            limits::name(&month.name)?;
            limits::within(month.most_days(), 1, limits::MONTH_DAYS.into(), "The days of a month")?;
        }
        let has_days = |is_leap| self.months.iter().any(|month| month.days_if(is_leap) > 0);
        limits::ensure(has_days(false) && has_days(true), "A year needs at least one day.")?;
        limits::whole(self.leap_years.is_nested())
    }

    pub fn check_date(&self, date: Date) -> Checked {
        limits::year(date.year)?;
        let exists = date.month < self.months.len() && (1..=self.days_in(date.year, date.month)).contains(&date.day);
        limits::ensure(exists, "That month has no such day in that year.")
    }
}
