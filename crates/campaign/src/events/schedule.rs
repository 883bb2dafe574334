//! Planned events that go by the calendar, or come again.

use crate::calendar::{Calendar, Date};
use crate::limits::{self, Checked};
use crate::{MonthId, MoonId};
use serde::{Deserialize, Serialize};

/// No leap day is rarer than this, in any calendar that a campaign will outlast.
const YEARS_SEARCHED: i32 = 100;

/// What the GM set an event for. The event's pin holds the day that this comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Schedule {
    Date {
        year: i32,
        month: MonthId,
        day: u16,
    },
    /// Its first day.
    Festival {
        festival: MonthId,
        repeats: bool,
    },
    FullMoon {
        moon: MoonId,
        repeats: bool,
    },
    Yearly {
        month: MonthId,
        day: u16,
    },
    /// A month that is too short has it on its last day.
    Monthly {
        day: u16,
    },
    /// From the day of its pin. It needs no calendar.
    Every {
        days: u32,
    },
}

impl Schedule {
    pub fn repeats(self) -> bool {
        match self {
            Self::Date { .. } => false,
            Self::Festival { repeats, .. } | Self::FullMoon { repeats, .. } => repeats,
            Self::Yearly { .. } | Self::Monthly { .. } | Self::Every { .. } => true,
        }
    }

    /// Its first day from `from` on, for an event that is pinned to `pinned`. A date is its day even if that has passed.
    /// `None` if the calendar lacks what it names.
    pub fn next(self, from: u32, pinned: u32, calendar: Option<&Calendar>) -> Option<u32> {
        let place = |id| calendar?.year.months.iter().position(|month| month.id == id);
        match self {
            Self::Every { days } => pinned.checked_add(from.saturating_sub(pinned).checked_next_multiple_of(days)?),
            Self::Date { year, month, day } => {
                let date = calendar?.year.nearest(Date { year, month: place(month)?, day });
                calendar?.day(date).try_into().ok()
            }
            Self::FullMoon { moon, .. } => {
                Some(calendar?.next_full(calendar?.moons.iter().find(|it| it.id == moon)?, from))
            }
            Self::Festival { festival, .. } => Self::Yearly { month: festival, day: 1 }.next(from, pinned, calendar),
            Self::Yearly { month, day } => {
                let month = place(month)?;
                first_in_a_month(calendar?, from, |place, days| (place == month && day <= days).then_some(day))
            }
            Self::Monthly { day } => {
                let months = &calendar?.year.months;
                first_in_a_month(calendar?, from, |place, days| (!months[place].is_festival()).then(|| day.min(days)))
            }
        }
    }

    pub(super) fn check(self) -> Checked {
        match self {
            Self::Every { days } => limits::within(days, 1, limits::ROUTE_DAYS.into(), "The days between repeats"),
            Self::Date { year, .. } => limits::year(year),
            _ => Ok(()),
        }
    }
}

/// `day_in` is given each month's place and length.
fn first_in_a_month(calendar: &Calendar, from: u32, day_in: impl Fn(usize, u16) -> Option<u16>) -> Option<u32> {
    let today = calendar.date(from);
    for year in today.year..today.year + YEARS_SEARCHED {
        for month in 0..calendar.year.months.len() {
            let day = day_in(month, calendar.year.days_in(year, month)).filter(|&day| day > 0);
            if let Some(date) = day.map(|day| Date { year, month, day }).filter(|&date| date >= today) {
                return calendar.day(date).try_into().ok();
            }
        }
    }
    None
}
