//! The party's orders. One that the open leg has already used changes with the next.

use super::Reducer;
use crate::leg::Point;
use crate::limits::{self, Checked, Refusal};
use crate::party::Order;
use crate::{CharacterId, Notice};
use rules::{Job, LegStep};

impl Reducer<'_> {
    /// Whether any roll of this job has been entered, even one that a correction has set aside.
    fn has_rolled(&self, job: Job) -> bool {
        let mut answers = self.state.live.journey.iter().flat_map(|journey| &journey.inputs.answers);
        answers.any(|(roll, _)| roll.step.job() == Some(job))
    }

    /// Whether the leg is past its foraging, or has a roll for it: from this character, or with none from anyone.
    fn has_foraged(&self, who: Option<CharacterId>) -> bool {
        let mut rolls =
            self.state.live.journey.iter().flat_map(|journey| &journey.inputs.answers).map(|(roll, _)| roll);
        rolls.any(|roll| roll.step == LegStep::Forage && who.is_none_or(|who| who == roll.who))
            || self.leg().is_ok_and(|leg| leg.step > LegStep::Finds)
    }

    /// Whether the leg's pace and ground have been used.
    pub(super) fn is_on_its_way(&self) -> bool {
        self.has_rolled(Job::Navigate)
            || self.has_foraged(None)
            || self.leg().is_ok_and(|leg| leg.has_moved || leg.is_cut_short)
    }

    pub(super) fn order(&mut self, order: Order) -> Checked {
        let must_wait = match order {
            Order::Pace(_) => self.is_on_its_way(),
            Order::LegDays(days) => limits::leg(days).map(|()| self.is_on_its_way())?,
            Order::Crew(job, crew) => {
                self.moment.party.places_of(crew).ok_or(Refusal::Gone)?;
                self.has_rolled(job) || (job == Job::Navigate && self.has_foraged(None))
            }
            Order::Forage(who, _) => {
                self.moment.party.get(who).ok_or(Refusal::Gone)?;
                self.has_foraged(Some(who))
            }
        };
        if let Ok(inputs) = self.inputs() {
            inputs.next_orders.retain(|&waiting| !order.replaces(waiting));
        }
        let mut orders = self.state.live.party.orders.clone();
        orders.give(order);
        if !must_wait {
            self.state.live.party.orders = orders;
        } else if orders != self.state.live.party.orders {
            self.inputs()?.next_orders.push(order);
            self.notify(Notice::OrderWaits(order));
        }
        Ok(())
    }

    pub(super) fn assign_best_crews(&mut self) -> Checked {
        let moment = self.moment.clone();
        let Some(leg) = moment.ready_leg() else { return Ok(()) };
        for (job, step) in moment.plan.mode.jobs() {
            let crew = moment.party.crew_at(leg.best_crew_at(&moment.numbers, step)).ok_or(Refusal::Gone)?;
            self.order(Order::Crew(job, crew))?;
        }
        Ok(())
    }

    pub(super) fn stay_put(&mut self, stays: bool) -> Checked {
        limits::ensure(self.leg().is_ok() && self.is_between_legs(), "The party can only stay put between legs.")?;
        let inputs = self.inputs()?;
        inputs.stays_put = stays;
        if !stays {
            // The day is given back, so what was done in it was done before the leg.
            inputs.intents.iter_mut().for_each(|intent| intent.point = Point::default());
            inputs.planned_at.clear();
        }
        Ok(())
    }
}
