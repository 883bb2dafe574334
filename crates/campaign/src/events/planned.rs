//! Events that the GM has planned, and where each waits.

use super::{Event, Schedule};
use crate::calendar::Calendar;
use crate::limits::{self, Checked};
use crate::{EventId, Plan, StretchId};
use rules::{Days, Hour};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pin {
    Next,
    Stretch(StretchId),
    /// A day of the campaign. With no hour, any leg that touches the day will do.
    Day(u32, Option<Hour>),
    /// Its stretch was never reached, or its day passed without it. It waits for the GM to place it again.
    Unplaced,
    /// A scene that was played on this day, and that the GM means to bring back.
    Thread(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planned {
    pub id: EventId,
    pub pin: Pin,
    pub event: Event,
    /// Only with a pin on a day. One that repeats does so from that day on.
    #[serde(default)]
    pub schedule: Option<Schedule>,
}

impl Planned {
    /// When a repeat falls, if it was given no time of day.
    pub const REPEATS_AT: Hour = Hour::Midday;

    /// A result that is kept for the next event. Its totals may have made it too long.
    pub fn next(id: EventId, mut event: Event) -> Self {
        event.cut_to_limits();
        Self { id, pin: Pin::Next, event, schedule: None }
    }

    pub fn repeats(&self) -> bool {
        self.schedule.is_some_and(Schedule::repeats)
    }

    pub fn is_thread(&self) -> bool {
        matches!(self.pin, Pin::Thread(_))
    }

    /// Its pin, moved on to its first day from this one if it repeats.
    pub fn pin_from(&self, day: u32, calendar: Option<&Calendar>) -> Pin {
        match (self.pin, self.days_from(day, calendar).next()) {
            (Pin::Day(_, hour), Some(next)) => Pin::Day(next, hour),
            (pin, _) => pin,
        }
    }

    /// The days, from this one on, that it is set for.
    pub fn days_from<'a>(&self, from: u32, calendar: Option<&'a Calendar>) -> impl Iterator<Item = u32> + use<'a> {
        let pinned = if let Pin::Day(day, _) = self.pin { Some(day) } else { None };
        let repeating = self.schedule.filter(|schedule| schedule.repeats());
        let next = move |from: u32| match repeating {
            Some(schedule) => schedule.next(from.max(pinned?), pinned?, calendar),
            None => pinned.filter(|&day| day >= from),
        };
        std::iter::successors(next(from), move |day| next(day.checked_add(1)?))
    }

    pub(crate) fn check(&self) -> Checked {
        if let Pin::Day(day, _) = self.pin {
            limits::within(day, 1, 2 * i64::from(limits::CAMPAIGN_DAYS), "A day")?;
        }
        self.schedule.into_iter().try_for_each(Schedule::check)?;
        self.event.check()
    }
}

/// Moves the events of stretches that an edit took off the route: to the nearest stretch that is left, or, if it is
/// a whole new way, to the day on which the party would have met them.
pub(crate) fn repin(events: &mut [Planned], before: &Plan, after: &Plan, clock: Days) {
    let is_kept = |id: &StretchId| after.ahead.iter().any(|stretch| stretch.id == *id);
    for planned in events {
        let Pin::Stretch(id) = planned.pin else { continue };
        let Some(at) = before.ahead.iter().position(|stretch| stretch.id == id) else { continue };
        let (earlier, later) = before.ahead.split_at(at);
        let is_overdue = after.behind.iter().any(|stretch| stretch.id == id);
        let heir = later.iter().chain(earlier.iter().rev()).map(|stretch| stretch.id).find(is_kept);
        let reached = clock + earlier.iter().map(|stretch| stretch.length).sum();
        if !is_overdue {
            planned.pin = heir.map_or(Pin::Day(reached.floor() + 1, None), Pin::Stretch);
        }
    }
}
