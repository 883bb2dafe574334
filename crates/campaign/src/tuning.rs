//! What a road can be tuned by, and how it stood before.

use crate::State;
use crate::limits::{self, Checked};
use rules::{Days, Pace, Route};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub leg_days: Days,
    pub pace: Pace,
    /// The level of exhaustion at which the party stays put.
    pub rest_at: Option<u8>,
    pub camp_eases: bool,
    pub one_level_a_leg: bool,
    pub pool_percent: u16,
    /// In a mode that does not call for one.
    pub event_every_leg: bool,
    /// Of each encounter check.
    pub thresholds: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuned {
    pub(crate) before: Tuning,
    pub(crate) applied: Tuning,
}

impl Tuning {
    pub fn of(state: &State) -> Self {
        let orders = &state.live.party.orders;
        let book = &state.settings.rulebook;
        Self {
            leg_days: orders.leg_days,
            pace: orders.pace,
            rest_at: state.plan.rest_at,
            camp_eases: book.camp_eases,
            one_level_a_leg: book.one_level_a_leg,
            pool_percent: state.plan.pool_percent,
            event_every_leg: book.events_in_three_checks,
            thresholds: book.encounters.daily.iter().map(|check| check.threshold).collect(),
        }
    }

    /// As things would stand had the road not been tuned. What the GM has changed by hand since then stays.
    pub fn untuned(state: &State) -> Self {
        fn back<T: PartialEq + Clone>(now: T, applied: &T, before: &T) -> T {
            if now == *applied { before.clone() } else { now }
        }
        let now = Self::of(state);
        let Some(Tuned { before, applied }) = &state.plan.tuned else { return now };
        Self {
            leg_days: back(now.leg_days, &applied.leg_days, &before.leg_days),
            pace: back(now.pace, &applied.pace, &before.pace),
            rest_at: None,
            camp_eases: back(now.camp_eases, &applied.camp_eases, &before.camp_eases),
            one_level_a_leg: back(now.one_level_a_leg, &applied.one_level_a_leg, &before.one_level_a_leg),
            pool_percent: Route::WHOLE_POOL,
            event_every_leg: back(now.event_every_leg, &applied.event_every_leg, &before.event_every_leg),
            thresholds: back(now.thresholds, &applied.thresholds, &before.thresholds),
        }
    }

    /// The same, and with no mercy even if that was the GM's own house rule.
    pub(crate) fn as_written(state: &State) -> Self {
        Self { camp_eases: false, one_level_a_leg: false, ..Self::untuned(state) }
    }

    pub(crate) fn write_into(&self, book: &mut rules::Rulebook) {
        (book.camp_eases, book.one_level_a_leg) = (self.camp_eases, self.one_level_a_leg);
        book.events_in_three_checks = self.event_every_leg;
        let sides = book.encounters.sides;
        for (check, &threshold) in book.encounters.daily.iter_mut().zip(&self.thresholds) {
            check.threshold = threshold.min(sides);
        }
    }

    /// The ground behind the party must be frozen first.
    pub(crate) fn apply_to(&self, state: &mut State) {
        let orders = &mut state.live.party.orders;
        let plan = Arc::make_mut(&mut state.plan);
        (orders.leg_days, orders.pace) = (self.leg_days, self.pace);
        (plan.rest_at, plan.pool_percent) = (self.rest_at, self.pool_percent);
        self.write_into(&mut Arc::make_mut(&mut state.settings).rulebook);
    }

    pub(crate) fn check(&self) -> Checked {
        limits::leg(self.leg_days)?;
        limits::whole(!self.thresholds.contains(&0))
    }
}
