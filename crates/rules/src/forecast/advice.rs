//! Other plans worth trying, and which of them help.

use super::autopilot::Autopilot;
use crate::{Crew, Days, Leg, LegStep, Pace, Position, Question, Route, Stop, Tally};
use serde::{Deserialize, Serialize};
use std::mem::discriminant;

/// One change to a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Alternative {
    Crews {
        navigate: Crew,
        camp: Crew,
    },
    Pace(Pace),
    LegDays(Days),
    /// A settlement at the end of this stretch.
    SettlementAfter(usize),
    /// A settlement half-way along this stretch.
    SettlementWithin(usize),
    CampEases,
    OneLevelALeg,
}

/// How many places for a settlement are tried, of each kind.
const PLACES: usize = 3;

impl Question {
    /// The leg in play, or else one like the first that a run will play. `None` if the route is done.
    pub fn first_leg(&self) -> Option<Leg> {
        self.leg.or_else(|| Leg::set_out(&self.journey, &mut Autopilot::new(self)))
    }

    /// The changes that are worth a forecast of their own. `tally` shows where the trouble is.
    pub fn alternatives(&self, tally: &Tally) -> Vec<Alternative> {
        let journey = &self.journey;
        let mut found = Vec::new();
        let mode = journey.travel_mode();
        let orders = journey.orders;
        let book = &journey.rulebook;
        let Some(leg) = self.first_leg().filter(|_| journey.present().next().is_some()) else { return found };
        let mut best = orders;
        for (job, step) in mode.jobs() {
            best.set_crew(job, leg.best_crew_at(journey, step));
        }
        if best != orders {
            found.push(Alternative::Crews { navigate: best.navigate, camp: best.camp });
        }
        if mode.rules().has_leg_length {
            let lengths = [1, 2, 3, 7].map(Days::whole).into_iter().filter(|&days| days > orders.leg_days);
            found.extend(lengths.take(2).map(Alternative::LegDays));
        }
        if mode.rules().has_pace {
            found.extend(Pace::ALL.into_iter().filter(|&pace| pace != orders.pace).map(Alternative::Pace));
        }
        if mode.takes_hit_dice() {
            let stretches = journey.route.stretches();
            let here = journey.progress.position;
            let mut worst: Vec<usize> = (here.stretch..stretches.len()).collect();
            worst.sort_by_key(|&at| std::cmp::Reverse((tally.deaths_in.get(at), tally.exhausted_in.get(at))));
            for at in worst.into_iter().take(PLACES) {
                if at > here.stretch && stretches[at - 1].stop != Stop::Settlement {
                    found.push(Alternative::SettlementAfter(at - 1));
                }
                let untouched = at > here.stretch || (here.is_at_border() && leg.next_step() <= LegStep::Travel);
                if untouched && stretches[at].length >= Days::whole(2) {
                    found.push(Alternative::SettlementWithin(at));
                }
            }
            found.extend((!book.camp_eases).then_some(Alternative::CampEases));
            found.extend((!book.one_level_a_leg).then_some(Alternative::OneLevelALeg));
        }
        found
    }

    /// The same question with one change.
    pub fn with(&self, alternative: Alternative) -> Self {
        let mut question = self.clone();
        let journey = &mut question.journey;
        let mut stretches = journey.route.stretches().to_vec();
        match alternative {
            Alternative::Crews { navigate, camp } => (journey.orders.navigate, journey.orders.camp) = (navigate, camp),
            Alternative::Pace(pace) => journey.orders.pace = pace,
            Alternative::LegDays(days) => journey.orders.leg_days = days,
            Alternative::CampEases => journey.rulebook.camp_eases = true,
            Alternative::OneLevelALeg => journey.rulebook.one_level_a_leg = true,
            Alternative::SettlementAfter(at) => stretches[at].stop = Stop::Settlement,
            Alternative::SettlementWithin(at) => {
                let [mut first, second] = stretches[at].halves();
                first.stop = Stop::Settlement;
                stretches.splice(at..=at, [first, second]);
            }
        }
        journey.route = Route::with_pool(journey.travel_mode(), stretches, journey.route.pool_percent());
        if !journey.route.holds(journey.progress.position) {
            journey.progress.position = Position { stretch: journey.progress.position.stretch + 1, into: 0 };
        }
        question.leg = question.leg.and_then(|leg| leg.replanned(&question.journey));
        question
    }
}

impl Alternative {
    /// The few that help most, best first and one of a kind. A gain that the runs cannot tell from luck is none.
    pub fn best(plan: &Tally, mut tried: Vec<(Self, Tally)>, most: usize) -> Vec<(Self, Tally)> {
        let noise = 0.5 / f64::from(plan.runs.max(1)).sqrt();
        let gain = |tally: &Tally| {
            let safer = trouble(plan) - trouble(tally);
            let sooner = plan.mean_days().zip(tally.mean_days()).map_or(0.0, |(before, after)| before - after);
            match (safer, sooner) {
                _ if safer > 2.0 * noise => 1.0 + safer,
                _ if safer > -noise && sooner >= 0.5 => sooner / (1.0 + sooner),
                _ => 0.0,
            }
        };
        tried.retain(|(_, tally)| gain(tally) > 0.0);
        tried.sort_by(|(_, a), (_, b)| gain(b).total_cmp(&gain(a)));
        let kind = |alternative: &Self| match alternative {
            Self::SettlementWithin(_) => discriminant(&Self::SettlementAfter(0)),
            Self::OneLevelALeg => discriminant(&Self::CampEases),
            other => discriminant(other),
        };
        let mut best: Vec<(Self, Tally)> = Vec::new();
        for candidate in tried {
            if best.len() < most && best.iter().all(|(chosen, _)| kind(chosen) != kind(&candidate.0)) {
                best.push(candidate);
            }
        }
        best
    }
}

/// One number for how badly a plan goes. Failing to arrive counts in full, lesser ills for a part.
fn trouble(tally: &Tally) -> f64 {
    tally.share(tally.runs - tally.arrivals) + 0.1 * tally.share(tally.exhausted) + 0.1 * tally.share(tally.ran_out)
        - 0.3 * tally.share(tally.on_time)
}
