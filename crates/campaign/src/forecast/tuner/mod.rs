//! Searching for the smallest change that gives the road the danger and the scenes that the GM wants.
//!
//! Every mix of changes is tried, smallest first, and most are ruled out within a few runs. The one that is offered is
//! then forecast on dice that the search never saw, so that luck in being chosen does not flatter its figures.

mod candidates;
mod trial;

use super::job::{FINAL, slice};
use super::{ForecastRequest, Lacking};
use crate::{Command, Moment, State, Tuning};
use candidates::Candidate;
use rules::{Forecast, Question, Tally};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use trial::{Finding, Trial};

/// Far beyond any run of the search.
const FIRST_FRESH_RUN: u32 = 1 << 30;
/// A very long route gives up here, and not after every candidate.
const LEGS_IN_A_SEARCH: u64 = 40_000_000;
/// Progress is told in steps of so many percent, since each costs the page a redraw.
const PROGRESS_STEP: u8 = 5;
const PERCENT_FOR_THE_SEARCH: u64 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Risk {
    CannotKill,
    HardButFair,
    AsWritten,
}

impl Risk {
    pub const ALL: [Self; 3] = [Self::CannotKill, Self::HardButFair, Self::AsWritten];

    /// Of a trip on which someone dies, or which never ends.
    pub fn most_chance(self) -> f64 {
        match self {
            Self::CannotKill => 0.0,
            Self::HardButFair => 0.02,
            Self::AsWritten => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub risk: Risk,
    /// `None` is any number.
    pub scenes: Option<u32>,
    /// The pace is left to the players.
    pub keeps_pace: bool,
}

impl Wish {
    /// What counts as about so many scenes, for the middle run: to within a fifth.
    fn scenes_allowed(self) -> RangeInclusive<u32> {
        self.scenes.map_or(0..=u32::MAX, |scenes| scenes - scenes / 5..=scenes + scenes / 5)
    }

    pub fn is_safe_enough(self, tally: &Tally) -> bool {
        tally.share(tally.runs - tally.arrivals) <= self.risk.most_chance()
    }

    pub fn has_its_scenes(self, tally: &Tally) -> bool {
        self.scenes.is_none() || tally.events.quantile(0.5).is_some_and(|it| self.scenes_allowed().contains(&it))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TuningQuestion {
    /// It starts between legs, at the start of its route.
    question: Question,
    /// What changes are measured from.
    pub untuned: Tuning,
    pub wish: Wish,
}

impl TuningQuestion {
    /// With the request that names its party and places.
    pub fn of(state: &State, moment: &Moment, wish: Wish) -> Result<(Self, ForecastRequest), Lacking> {
        let mut request = ForecastRequest::along(state, moment, moment.plan.ahead.clone())?;
        request.question.journey.orders.stay_put = false;
        Ok((Self { question: request.question.clone(), untuned: Tuning::untuned(state), wish }, request))
    }

    /// The forecast's question, were this offer taken.
    pub fn with(&self, offer: &Offer) -> Question {
        candidates::applied(&self.question, &offer.tuning, offer.takes_best_crews)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub tuning: Tuning,
    pub takes_best_crews: bool,
    /// From fresh runs. It may fall short of the wish, if nothing gets there and this comes nearest.
    pub tally: Tally,
}

impl Offer {
    /// `None` if things stand so already.
    pub fn command(&self, state: &State) -> Option<Command> {
        let crews = self.takes_best_crews.then_some(Command::BestCrews);
        let tuning = (self.tuning != Tuning::of(state)).then(|| Command::Tune(self.tuning.clone()));
        Some(Vec::from_iter(crews.into_iter().chain(tuning))).filter(|all| !all.is_empty()).map(Command::Together)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    Percent(u8),
    /// `None` if no change makes the road safe enough.
    Done(Option<Box<Offer>>),
}

enum Stage {
    Searching(Option<Box<Trial>>),
    Forecasting(Candidate, Box<Forecast>),
    Done,
}

pub struct Tuner {
    question: Question,
    /// It loses its scenes if nothing gives them.
    wish: Wish,
    /// The next is last.
    waiting: Vec<Candidate>,
    candidates: usize,
    /// Those that only their scenes ruled out, each with how far off these were.
    near_misses: Vec<(u32, Candidate)>,
    legs_played: u64,
    stage: Stage,
    percent_told: u8,
}

impl Tuner {
    pub fn new(TuningQuestion { question, untuned, wish }: TuningQuestion) -> Self {
        let mut waiting = candidates::smallest_first(&question, &untuned, wish);
        waiting.reverse();
        Self {
            question,
            wish,
            candidates: waiting.len(),
            waiting,
            near_misses: Vec::new(),
            legs_played: 0,
            stage: Stage::Searching(None),
            percent_told: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// Works for a moment, and returns any news.
    pub fn step(&mut self) -> Option<Progress> {
        match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Searching(trial) => match trial.or_else(|| self.next_trial()) {
                Some(trial) => self.stage = self.work_on(trial),
                None => return Some(Progress::Done(None)),
            },
            Stage::Forecasting(candidate, mut forecast) => {
                if slice(&mut forecast, FINAL) {
                    let Candidate { tuning, takes_best_crews, .. } = candidate;
                    let offer = Offer { tuning, takes_best_crews, tally: forecast.tally().clone() };
                    return Some(Progress::Done(Some(Box::new(offer))));
                }
                self.stage = Stage::Forecasting(candidate, forecast);
            }
            Stage::Done => return None,
        }
        let percent = self.percent();
        (percent >= self.percent_told + PROGRESS_STEP).then(|| {
            self.percent_told = percent;
            Progress::Percent(percent)
        })
    }

    fn next_trial(&mut self) -> Option<Box<Trial>> {
        if self.waiting.is_empty() || self.legs_played > LEGS_IN_A_SEARCH {
            self.wish.scenes.take()?;
            self.near_misses.sort_by_key(|(scenes_off, _)| *scenes_off);
            self.waiting = self.near_misses.drain(..).rev().map(|(_, candidate)| candidate).collect();
            self.legs_played = self.legs_played.min(LEGS_IN_A_SEARCH / 2);
        }
        Some(Box::new(Trial::new(self.waiting.pop()?, &self.question, self.wish)))
    }

    fn work_on(&mut self, mut trial: Box<Trial>) -> Stage {
        let legs_before = trial.legs_played();
        let finding = trial.step();
        self.legs_played += trial.legs_played() - legs_before;
        match finding {
            None => return Stage::Searching(Some(trial)),
            Some(Finding::Passes) => {
                let question = trial.candidate.applied_to(&self.question);
                return Stage::Forecasting(trial.candidate, Box::new(Forecast::from_run(question, FIRST_FRESH_RUN)));
            }
            Some(Finding::TooDangerous) => {}
            Some(Finding::Larger) => {
                let place = self.waiting.partition_point(|other| other.size > trial.candidate.size);
                self.waiting.insert(place, trial.candidate);
            }
            Some(Finding::ScenesOffBy(scenes)) => self.near_misses.push((scenes, trial.candidate)),
        }
        Stage::Searching(None)
    }

    /// The search may end at any candidate, so this is the least that is done.
    fn percent(&self) -> u8 {
        let percent = match &self.stage {
            Stage::Searching(_) => {
                let tried = (self.candidates - self.waiting.len()) as u64;
                let share_of_legs = PERCENT_FOR_THE_SEARCH * self.legs_played / LEGS_IN_A_SEARCH;
                (PERCENT_FOR_THE_SEARCH * tried / self.candidates as u64).max(share_of_legs).min(PERCENT_FOR_THE_SEARCH)
            }
            Stage::Forecasting(_, forecast) => {
                let left = 99 - PERCENT_FOR_THE_SEARCH;
                PERCENT_FOR_THE_SEARCH + left * u64::from(forecast.tally().runs) / u64::from(FINAL.runs)
            }
            Stage::Done => 100,
        };
        percent as u8
    }
}
