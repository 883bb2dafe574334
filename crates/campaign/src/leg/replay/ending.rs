//! The end of a leg: a journey that the GM cuts short, and supplies that have run out.

use super::Replay;
use crate::journal::{Changed, Story};
use crate::leg::{CutShort, GoingShort, Itinerary, Question};
use rules::{Days, LegStep, Rations};

impl Replay<'_> {
    /// Ends the journey wherever the leg stands, once no collapse is waiting.
    pub(super) fn cut_short(&mut self, itinerary: &mut Itinerary) {
        let Some(how) = self.inputs.cut_short else { return };
        self.question = self.collapse();
        self.is_cut_short = self.question.is_none();
        self.leg.iter_mut().filter(|_| self.is_cut_short).for_each(|leg| leg.cut_short());
        if !self.is_cut_short || how == CutShort::Abandon {
            return;
        }
        let before = self.clock();
        if how == CutShort::ArriveNow {
            self.skip_along(itinerary);
        }
        self.entries.push(Changed::Skipped(self.clock() - before).into());
        let ahead = std::mem::take(&mut itinerary.plan.ahead);
        itinerary.plan.leave_behind(ahead);
        itinerary.sizes.clear();
    }

    fn skip_along(&mut self, itinerary: &Itinerary) {
        let route = itinerary.plan.route(&self.state.settings);
        let lacking = self.in_play.by_the_rules(|_, journey| {
            // The open leg still counts its places on its own route.
            let own = (std::mem::replace(&mut journey.route, route), std::mem::take(&mut journey.progress.position));
            let lacking = journey.skip_to_end();
            (journey.route, journey.progress.position) = own;
            lacking
        });
        self.leg.iter_mut().for_each(|leg| leg.owe(lacking));
    }

    /// Format 1 kept what had run out, and not for how long. It counts as a day.
    pub(super) fn owe_for_an_earlier_shortage(&mut self) {
        let ran_out = self.inputs.earlier_shortage;
        let daily = self.in_play.journey.daily_need(false);
        let [food, water] = [ran_out.food, ran_out.water].map(|is_out| if is_out { daily } else { Days::ZERO });
        self.leg.iter_mut().for_each(|leg| leg.owe(Rations { food, water }));
    }

    pub(super) fn notice_shortage(&mut self, asked: GoingShort) {
        let story = Story::RanOut { food: asked.shortage.food > 0, water: asked.shortage.water > 0 }.into();
        if !self.entries.contains(&story) {
            self.entries.push(story);
        }
        self.shortages.push(asked);
    }

    /// What is still to be asked once the steps are over. A journey that is cut short has yet to settle up.
    pub(super) fn close(&mut self) -> Question {
        loop {
            let has_steps_left = self.leg.is_some_and(|leg| leg.next_step() != LegStep::Done);
            if let Some(collapse) = self.collapse() {
                return collapse;
            }
            if !has_steps_left || self.in_play.party.adventurers().next().is_none() {
                return Question::Over;
            }
            if let Some(question) = self.advance(None) {
                return question;
            }
        }
    }
}
