//! Trying one candidate on more and more runs, until it is clearly out or safely in.

use super::candidates::Candidate;
use super::{Risk, Wish};
use crate::forecast::job::{Budget, slice};
use rules::{Forecast, Journey, Question, Tally};

const BUDGETS: [Budget; 5] = [
    Budget { runs: 24, legs: 2_000 },
    Budget { runs: 100, legs: 10_000 },
    Budget { runs: 500, legs: 60_000 },
    Budget { runs: 2_000, legs: 240_000 },
    Budget { runs: 8_000, legs: 800_000 },
];
/// How many standard deviations count as more than luck.
const SURE: f64 = 2.5;

pub(super) enum Finding {
    Passes,
    TooDangerous,
    /// The days that it adds make it a larger change than it seemed, so smaller ones come first.
    Larger,
    ScenesOffBy(u32),
}

pub(super) struct Trial {
    pub candidate: Candidate,
    wish: Wish,
    journey: Journey,
    forecast: Forecast,
    budgets_spent: usize,
}

impl Trial {
    pub fn new(candidate: Candidate, question: &Question, wish: Wish) -> Self {
        let question = candidate.applied_to(question);
        Self { candidate, wish, journey: question.journey.clone(), forecast: Forecast::new(question), budgets_spent: 0 }
    }

    pub fn legs_played(&self) -> u64 {
        self.forecast.tally().legs_played
    }

    /// Plays a slice. `None` while it is too soon to say.
    pub fn step(&mut self) -> Option<Finding> {
        if !slice(&mut self.forecast, BUDGETS[self.budgets_spent]) {
            return None;
        }
        self.budgets_spent += 1;
        let tally = self.forecast.tally();
        let is_last = self.budgets_spent == BUDGETS.len();
        if self.is_too_dangerous(tally, is_last) {
            return Some(Finding::TooDangerous);
        }
        let delay = tally.mean_days().map(|days| days / self.journey.days_ahead().to_f64());
        if delay.is_some_and(|delay| self.candidate.count_delay(delay)) {
            return Some(Finding::Larger);
        }
        self.scenes_off_by(tally, is_last).map(Finding::ScenesOffBy).or(is_last.then_some(Finding::Passes))
    }

    /// Until the last runs the candidate has the benefit of the doubt, and then it has none.
    fn is_too_dangerous(&self, tally: &Tally, is_last: bool) -> bool {
        let failed = f64::from(tally.runs - tally.arrivals);
        let allowed = f64::from(tally.runs) * self.wish.risk.most_chance();
        match self.wish.risk {
            Risk::AsWritten => false,
            // A death that is merely rare may not show in any number of runs.
            Risk::CannotKill => failed > 0.0 || self.journey.could_kill_within(tally.most_legs),
            Risk::HardButFair if is_last => failed + SURE * failed.sqrt() > allowed,
            Risk::HardButFair => failed > allowed + SURE * allowed.sqrt() + 1.0,
        }
    }

    fn scenes_off_by(&self, tally: &Tally, is_last: bool) -> Option<u32> {
        let wanted = self.wish.scenes?;
        let allowed = self.wish.scenes_allowed();
        let doubt = (SURE / 2.0 / f64::from(tally.arrivals).sqrt()).min(0.5);
        let [low, middle, high] = [0.5 - doubt, 0.5, 0.5 + doubt].map(|share| tally.events.quantile(share));
        let Some(((low, middle), high)) = low.zip(middle).zip(high) else { return is_last.then_some(u32::MAX) };
        let is_out = match is_last {
            true => !allowed.contains(&low) || !allowed.contains(&high),
            false => high < *allowed.start() || low > *allowed.end(),
        };
        is_out.then(|| middle.abs_diff(wanted))
    }
}
