//! Changing the calendar, and keeping planned events on the dates that they were set for.

use super::Reducer;
use crate::calendar::Calendar;
use crate::events::{Pin, Planned};
use crate::limits::{self, Checked};
use crate::{MonthId, MoonId, Notice};
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn set_calendar(&mut self, mut calendar: Option<Calendar>) -> Checked {
        if let Some(calendar) = &mut calendar {
            calendar.check()?;
            let ids = &mut self.state.live.ids;
            let new_months = calendar.year.months.iter_mut().filter(|month| month.id == MonthId::default());
            new_months.for_each(|month| month.id = ids.month());
            calendar.moons.iter_mut().filter(|moon| moon.id == MoonId::default()).for_each(|it| it.id = ids.moon());
        }
        Arc::make_mut(&mut self.state.settings).calendar = calendar.map(Arc::new);
        let mut planned = Vec::clone(&self.state.planned);
        let mut undated = 0;
        for event in planned.iter_mut().filter(|event| self.moment.planned.iter().any(|it| it.id == event.id)) {
            if self.follow_schedule(event, self.moment.day).is_none() {
                event.schedule = None;
                undated += 1;
            }
        }
        self.state.planned = Arc::new(planned);
        if undated > 0 {
            self.notify(Notice::EventsUndated(undated));
        }
        Ok(())
    }

    /// Pins it to the first day of its schedule from its own day or `today`, whichever is earlier. `None`, and no change,
    /// if there is no such day.
    pub(super) fn follow_schedule(&self, planned: &mut Planned, today: u32) -> Option<()> {
        let (Pin::Day(pinned, hour), Some(schedule)) = (planned.pin, planned.schedule) else {
            planned.schedule = None;
            return Some(());
        };
        let from = pinned.min(today);
        let day = schedule.next(from, pinned, self.state.settings.calendar.as_deref())?;
        (from..=limits::CAMPAIGN_DAYS).contains(&day).then(|| planned.pin = Pin::Day(day, hour))
    }
}
