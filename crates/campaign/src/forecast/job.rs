//! A forecast in short slices: a first estimate, a refined one, then advice. The budgets count legs, not time, so
//! the same plan gives the same figures on any device, and one that cannot end still gets an answer.

use rules::{Alternative, Forecast, Question, Tally};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Budget {
    pub runs: u32,
    /// Of all those runs together.
    pub legs: u64,
}

pub(super) const ROUGH: Budget = Budget { runs: 2_000, legs: 30_000 };
const FIRST: Budget = Budget { runs: 500, legs: 40_000 };
const COMPARED: Budget = Budget { runs: 5_000, legs: 300_000 };
pub(super) const FINAL: Budget = Budget { runs: 20_000, legs: 2_000_000 };
/// Few enough that work on a stale question stops before the next tap is painted.
const LEGS_IN_A_SLICE: u64 = 4_000;
const PIECES_OF_ADVICE: usize = 3;

/// The forecast so far. Later answers to a question have more runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub tally: Tally,
    /// `None` until the alternatives have been tried, which is the last thing a job does.
    pub advice: Option<Vec<(Alternative, Tally)>>,
}

pub struct ForecastJob {
    question: Question,
    advises: bool,
    plan: Forecast,
    budgets: std::array::IntoIter<Budget, 3>,
    /// The plan on the same runs as the alternatives get.
    compared: Option<Tally>,
    waiting: Vec<(Alternative, Forecast)>,
    tried: Vec<(Alternative, Tally)>,
    done: bool,
}

/// Plays a slice, and says whether the budget is spent.
pub(super) fn slice(forecast: &mut Forecast, Budget { runs, legs }: Budget) -> bool {
    forecast.run_until(runs, legs.min(forecast.tally().legs_played + LEGS_IN_A_SLICE));
    forecast.tally().runs >= runs || forecast.tally().legs_played >= legs
}

impl ForecastJob {
    pub fn new(question: Question, advises: bool) -> Self {
        let plan = Forecast::new(question.clone());
        let budgets = [FIRST, COMPARED, FINAL].into_iter();
        Self { question, advises, plan, budgets, compared: None, waiting: Vec::new(), tried: Vec::new(), done: false }
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    /// Works for a moment, and returns an answer if it now has a better one.
    pub fn step(&mut self) -> Option<Answer> {
        if let Some(&budget) = self.budgets.as_slice().first() {
            if !slice(&mut self.plan, budget) {
                return None;
            }
            self.budgets.next();
            let tally = self.plan.tally().clone();
            if budget != COMPARED {
                return Some(Answer { tally, advice: None });
            }
            let alternatives = if self.advises { self.question.alternatives(&tally) } else { Vec::new() };
            self.waiting =
                alternatives.into_iter().rev().map(|it| (it, Forecast::new(self.question.with(it)))).collect();
            self.compared = Some(tally);
            return None;
        }
        let compared = self.compared.as_ref()?;
        if let Some((alternative, forecast)) = self.waiting.last_mut() {
            if slice(forecast, Budget { runs: compared.runs, legs: 2 * COMPARED.legs }) {
                self.tried.push((*alternative, forecast.tally().clone()));
                self.waiting.pop();
            }
            return None;
        }
        self.done = true;
        let advice = Alternative::best(compared, std::mem::take(&mut self.tried), PIECES_OF_ADVICE);
        Some(Answer { tally: self.plan.tally().clone(), advice: Some(advice) })
    }
}
