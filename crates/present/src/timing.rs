//! What the GM can choose for when a planned event comes, and whether it comes again.

use crate::dates::Dates;
use crate::{planned, words};
use campaign::Moment;
use campaign::calendar::Calendar;
use campaign::events::{Pin, Planned, Schedule};
use rules::Hour;

const FIRST_INTERVAL: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub pin: Pin,
    pub schedule: Option<Schedule>,
}

impl Timing {
    pub fn once(pin: Pin) -> Self {
        Self { pin, schedule: None }
    }

    /// For editing. One that repeats is shown on its next day.
    pub fn of(planned: &Planned, moment: &Moment) -> Self {
        let from = moment.first_day_of_leg().unwrap_or(moment.day);
        Self { pin: planned.pin_from(from, moment.settings.calendar.as_deref()), schedule: planned.schedule }
    }

    pub fn day_and_hour(self) -> Option<(u32, Option<Hour>)> {
        if let Pin::Day(day, hour) = self.pin { Some((day, hour)) } else { None }
    }

    /// The GM names the day, where a festival or a moon would decide it.
    pub fn has_own_day(self) -> bool {
        self.day_and_hour().is_some()
            && !matches!(self.schedule, Some(Schedule::Festival { .. } | Schedule::FullMoon { .. }))
    }

    /// On another day, and repeating in the same way.
    pub fn on_day(self, day: u32, calendar: Option<&Calendar>) -> Self {
        let by_date = calendar.map(|calendar| {
            let date = calendar.date(day);
            let month = calendar.month(date).id;
            match self.schedule {
                Some(Schedule::Yearly { .. }) => Schedule::Yearly { month, day: date.day },
                Some(Schedule::Monthly { .. }) => Schedule::Monthly { day: date.day },
                _ => Schedule::Date { year: date.year, month, day: date.day },
            }
        });
        let schedule = self.schedule.filter(|it| matches!(it, Schedule::Every { .. })).or(by_date);
        Self { pin: Pin::Day(day, self.day_and_hour().and_then(|(_, hour)| hour)), schedule }
    }

    /// This one is among them.
    pub fn occasions(self, moment: &Moment) -> Vec<(Self, String)> {
        let calendar = moment.settings.calendar.as_deref();
        let on_a_day = if self.has_own_day() { self } else { Self::once(Pin::Next).on_day(moment.day + 1, calendar) };
        let label = if calendar.is_some() { "On a date" } else { "On a day" };
        let mut all = vec![(Self::once(Pin::Next), "At the next event".to_owned()), (on_a_day, label.into())];
        all.extend(calendar.into_iter().flat_map(|calendar| self.by_the_calendar(calendar, moment.day)));
        let titles: Vec<&str> = moment.plan.ahead.iter().map(|stretch| stretch.title(&moment.settings)).collect();
        for (place, (stretch, title)) in moment.plan.ahead.iter().zip(&titles).enumerate() {
            let has_namesake = titles.iter().filter(|&other| other == title).count() > 1;
            let which = if has_namesake { format!(" (stretch {})", place + 1) } else { String::new() };
            all.push((Self::once(Pin::Stretch(stretch.id)), format!("In {title}{which}")));
        }
        if all.iter().all(|(offered, _)| *offered != self) {
            all.push((self, planned::pin(self.pin, moment)));
        }
        all
    }

    fn by_the_calendar(self, calendar: &Calendar, today: u32) -> Vec<(Self, String)> {
        let repeats = self.schedule.is_some_and(Schedule::repeats);
        let moons = calendar.moons.iter().map(|moon| {
            let label = if calendar.moons.len() > 1 {
                format!("When {} is full", moon.name)
            } else {
                "At the full moon".into()
            };
            (Schedule::FullMoon { moon: moon.id, repeats }, Some(Hour::Night), label)
        });
        let festivals = calendar.year.months.iter().filter(|month| month.is_festival());
        let festivals =
            festivals.map(|it| (Schedule::Festival { festival: it.id, repeats }, None, format!("At {}", it.name)));
        let offer = |(schedule, hour, label): (Schedule, Option<Hour>, String)| {
            let next =
                Self { pin: Pin::Day(schedule.next(today, today, Some(calendar))?, hour), schedule: Some(schedule) };
            let timing = if self.schedule == Some(schedule) { self } else { next };
            let day = timing.day_and_hour()?.0;
            let date = Some(Dates(Some(calendar)).date(day)).filter(|date| !label.contains(date)).unwrap_or_default();
            Some((timing, format!("{label} ({})", words::joined(&[date, format!("day {day}")], ", "))))
        };
        moons.chain(festivals).filter_map(offer).collect()
    }

    /// This one is among them. None, unless it is on a day.
    pub fn repeats(self, calendar: Option<&Calendar>) -> Vec<(Self, String)> {
        let Some((day, _)) = self.day_and_hour() else { return Vec::new() };
        let with = |schedule| Self { schedule, ..self };
        let all = match self.schedule {
            Some(Schedule::Festival { festival, .. }) => [(false, "once"), (true, "every year")]
                .map(|(repeats, label)| (with(Some(Schedule::Festival { festival, repeats })), label))
                .into(),
            Some(Schedule::FullMoon { moon, .. }) => [(false, "once"), (true, "every time")]
                .map(|(repeats, label)| (with(Some(Schedule::FullMoon { moon, repeats })), label))
                .into(),
            _ => self.repeats_by_day(day, calendar),
        };
        all.into_iter().map(|(timing, label)| (timing, words::capitalised(label))).collect()
    }

    fn repeats_by_day(self, day: u32, calendar: Option<&Calendar>) -> Vec<(Self, &'static str)> {
        let mut kinds = vec![(None, "once"), (Some(Schedule::Every { days: FIRST_INTERVAL }), "every so many days")];
        if calendar.is_some() {
            kinds.push((Some(Schedule::Monthly { day: 1 }), "every month"));
            kinds.push((Some(Schedule::Yearly { month: Default::default(), day: 1 }), "every year"));
        }
        let kind_of =
            |schedule: Option<Schedule>| schedule.filter(|it| it.repeats()).as_ref().map(std::mem::discriminant);
        let offer = |(schedule, label)| match kind_of(schedule) == kind_of(self.schedule) {
            true => (self, label),
            false => (Self { schedule, ..self }.on_day(day, calendar), label),
        };
        kinds.into_iter().map(offer).collect()
    }
}
