//! Setting out, opening a leg, and ending a journey.

use super::Reducer;
use crate::events::Pin;
use crate::journal::{Anchor, Remark};
use crate::leg::{CutShort, Inputs};
use crate::limits::{self, Checked};
use crate::map::Hex;
use crate::party::Order;
use crate::{Ending, Journey, Notice, Past, Plan, Whereabouts};
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn set_out(&mut self) -> Checked {
        limits::ensure(self.moment.leg.is_none(), "The journey is already under way.")?;
        limits::ensure(self.moment.party.adventurers().next().is_some(), "Add a character before setting out.")?;
        limits::ensure(self.moment.leg_numbers.is_some(), "Add a stretch before setting out.")?;
        self.fill_jobs();
        self.begin_journey()
    }

    pub(super) fn begin_journey(&mut self) -> Checked {
        let started = self.state.next_morning();
        let origin = self.state.plan.origin;
        let live = &mut self.state.live;
        live.clock = started;
        live.place = Whereabouts { name: String::new(), hex: origin };
        live.journey = Some(Journey { started, ..Journey::default() });
        self.open_leg()?;
        for at in 0..self.state.notes.len() {
            if self.state.notes[at].anchor == Anchor::NextJourney {
                Arc::make_mut(&mut self.state.notes)[at].anchor = Anchor::Marked;
                self.remark(Remark::Note(self.state.notes[at].id))?;
            }
        }
        Ok(())
    }

    pub(super) fn open_leg(&mut self) -> Checked {
        let journey = self.journey()?;
        journey.leg += 1;
        journey.inputs = Inputs::default();
        self.refresh()?;
        self.fill_jobs();
        self.bring_weather()
    }

    /// A job that nobody holds goes to whoever is suggested now, and stays theirs.
    fn fill_jobs(&mut self) {
        let orders = &mut self.state.live.party.orders;
        for (job, _) in self.moment.plan.mode.jobs() {
            if let (None, Some(crew)) = (orders.crew(job), self.moment.crew(job)) {
                orders.give(Order::Crew(job, crew));
            }
        }
    }

    pub(super) fn cut_short(&mut self, how: CutShort) -> Checked {
        limits::ensure(how == CutShort::Abandon || !self.is_exploring(), "The party has no destination to arrive at.")?;
        if self.leg()?.stays_put && self.is_between_legs() {
            self.stay_put(false)?;
        }
        if how == CutShort::Abandon {
            self.stop_at_the_present_scene()?;
        }
        self.inputs()?.cut_short = Some(how);
        Ok(())
    }

    /// Files the journey that `plan` holds, whose last page has been written.
    pub(super) fn end_journey(&mut self, plan: Plan, ending: Ending, legs: u32, stretches_unseen: usize) -> Checked {
        let started = self.journey()?.started;
        let mut past = Past {
            from: plan.from.clone(),
            to: plan.to.clone(),
            mode: plan.mode,
            ending,
            started,
            ended: self.state.live.clock,
            legs,
            pages: self.state.current_pages(),
            route: plan.behind.clone(),
            wandered: plan.wandered,
            stretches_unseen,
            quarters: Some(plan.quarters_behind()),
            origin: plan.origin,
            start: plan.start,
            deadline: plan.deadline,
        };
        past.to.is_known |= ending == Ending::Arrived;
        self.end_tuning();
        self.state.plan = Arc::new(plan.sequel(past.reached().into()));
        Arc::make_mut(&mut self.state.seen).lines.clear();
        let named = self.hex_reached_off_the_map(&past);
        self.reveal(named.into_iter().collect());
        let live = &mut self.state.live;
        live.place.hex = named.or(live.place.hex);
        live.place.name = past.reached().into();
        live.journey = None;
        live.journeys_ended = live.journeys_ended.wrapping_add(1);
        Arc::make_mut(&mut self.state.past).push(past);
        self.refresh()
    }

    /// Where the marker did not follow the end of the route, it goes to the place that the party has arrived at.
    fn hex_reached_off_the_map(&self, past: &Past) -> Option<Hex> {
        let map = self.state.map.as_ref().filter(|_| past.route.last().is_some_and(|last| !last.path.is_on_map()))?;
        map.labels().iter().find(|(_, label)| label == past.reached()).map(|(hex, _)| *hex)
    }

    /// An event for a stretch of a journey that is over comes next if the party was there. Otherwise it waits to be
    /// placed again, as does one for a day that has passed: it was meant for somewhere else.
    pub(super) fn unpin_what_was_missed(&mut self, walked: &Plan) {
        let last_day = self.state.live.clock.ceil();
        let mut missed = 0;
        for planned in Arc::make_mut(&mut self.state.planned) {
            match planned.pin {
                Pin::Stretch(id) if walked.has_entered(id) => planned.pin = Pin::Next,
                Pin::Day(day, _) if day > last_day || planned.repeats() => {}
                Pin::Next | Pin::Unplaced | Pin::Thread(_) => {}
                Pin::Stretch(_) | Pin::Day(..) => {
                    (planned.pin, planned.schedule) = (Pin::Unplaced, None);
                    missed += 1;
                }
            }
        }
        if missed > 0 {
            self.notify(Notice::EventsMissed(missed));
        }
    }
}
