//! Telling the forecast of the seasons ahead, the GM's climates and the days whose weather is chosen.

use crate::State;
use rules::{Journey, Outlook, Question, Season};

/// Beyond so many days after the planned arrival, the last season holds.
const DAYS_OVERDUE: u32 = 400;

/// The journey's clock leaves out `days_before`, and so do the question's days.
pub(super) fn question(journey: Journey, state: &State, days_before: u32) -> Question {
    let plan = &state.plan;
    let climates = &state.settings.climates;
    let today = journey.progress.elapsed.floor() + 1;
    let last_day = today + 3 * journey.days_ahead().ceil() + DAYS_OVERDUE;
    let season = state.season_on(days_before + today);
    let fixed = plan.fixed_weather.map(|kind| Outlook::Fixed(climates.sky(kind.into())));
    let mut question = Question::new(journey, fixed.unwrap_or(Outlook::Drawn(plan.climate, season)));
    question.seasons = changes_of_season(state, days_before + today, days_before + last_day);
    question.seasons.iter_mut().for_each(|(day, _)| *day -= days_before);
    question.climates = climates.edited.iter().map(|it| (it.climate, it.season, climates.odds(it))).collect();
    let chosen = state.live.chosen_weather.iter().filter(|(day, _)| *day > days_before);
    question.chosen_weather = chosen.map(|&(day, kind)| (day - days_before, climates.counts_as(kind))).collect();
    question
}

fn changes_of_season(state: &State, after: u32, until: u32) -> Vec<(u32, Season)> {
    let Some(calendar) = &state.settings.calendar else { return Vec::new() };
    let mut changes = Vec::new();
    for year in calendar.date(after).year..=calendar.date(until).year {
        for season in &calendar.seasons {
            let day = calendar.day(calendar.start_of(season, year));
            changes.extend(u32::try_from(day).ok().filter(|&day| day > after).map(|day| (day, season.weather)));
        }
    }
    changes.sort_by_key(|&(day, _)| day);
    changes
}
