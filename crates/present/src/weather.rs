//! The weather in words, and the days ahead as the GM sees them.

use crate::dates::Dates;
use crate::{Named, titles, words};
use campaign::weather::{SeasonWeather, WeatherKind};
use campaign::{Campaign, Moment, Settings};
use rules::Severity;

const DAYS_AHEAD: u32 = 7;

pub fn name(kind: WeatherKind, settings: &Settings) -> &str {
    match kind {
        WeatherKind::Standard(weather) => weather.name(),
        WeatherKind::Own(place) => settings.climates.own.get(usize::from(place)).map_or("", |own| &own.name),
    }
}

/// By the calendar's name for it, if it has seasons.
pub fn season(moment: &Moment) -> &str {
    let by_date = moment.settings.calendar.as_ref().and_then(|calendar| calendar.season_on(moment.day));
    by_date.map_or(moment.plan.season.name(), |season| &season.name)
}

/// About how often a kind is drawn, on ground that allows them all.
pub fn share(kind: WeatherKind, usual: &SeasonWeather, settings: &Settings) -> f64 {
    let is_severe = |kind| settings.climates.counts_as(kind).severity() == Severity::Severe;
    let total = |severe: bool| -> f64 {
        let rivals = settings.climates.kinds().into_iter().filter(|&other| is_severe(other) == severe);
        rivals.map(|other| f64::from(usual.weight(other))).sum()
    };
    let severe_days = if total(true) > 0.0 { f64::from(usual.severe_percent) / 100.0 } else { 0.0 };
    let days = if is_severe(kind) { severe_days } else { 1.0 - severe_days };
    days * f64::from(usual.weight(kind)) / total(is_severe(kind)).max(1.0)
}

/// For the GM alone.
#[derive(Clone, Debug, PartialEq)]
pub struct DayView {
    pub day: u32,
    /// "Day 5 (18 Leafdrop)".
    pub heading: String,
    /// "Cool · full moon · The duel".
    pub detail: String,
    pub weather: WeatherKind,
    pub is_chosen: bool,
}

pub fn week_ahead(campaign: &Campaign) -> Vec<DayView> {
    let moment = campaign.moment();
    let dates = Dates::of(&campaign.state().settings);
    let days = campaign.state().days_ahead(moment, DAYS_AHEAD).into_iter().map(|ahead| {
        let mut detail = vec![ahead.temperature.name().to_owned()];
        detail.extend(dates.marks(ahead.day).into_iter().filter(|mark| *mark != dates.date(ahead.day)));
        detail.extend(planned_on(ahead.day, moment));
        DayView {
            day: ahead.day,
            heading: dates.numbered(ahead.day),
            detail: words::joined(&detail, " · "),
            weather: ahead.weather,
            is_chosen: ahead.is_chosen,
        }
    });
    days.collect()
}

fn planned_on(day: u32, moment: &Moment) -> impl Iterator<Item = String> {
    let calendar = moment.settings.calendar.as_deref();
    let due = moment.planned.iter().filter(move |planned| planned.days_from(day, calendar).next() == Some(day));
    let deadline = (moment.plan.deadline == Some(day)).then(|| "the deadline".into());
    due.map(|planned| format!("“{}”", titles::event(&planned.event))).chain(deadline)
}
