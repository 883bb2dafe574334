//! What follows a leg's steps: a journey that the GM cuts short, and supplies that have run out.

use super::Replay;
use crate::journal::{Changed, Outcome, Story};
use crate::leg::{Cause, CutShort, Itinerary, Question, Shortage};
use rules::Fact;

impl Replay<'_> {
    /// Ends the journey wherever the leg stands, once no collapse is waiting.
    pub(super) fn cut_short(&mut self, itinerary: &mut Itinerary) {
        let Some(how) = self.inputs.cut_short else { return };
        self.question = self.collapse();
        self.is_cut_short = self.question.is_none();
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
        let mut facts: Vec<Fact> = Vec::new();
        let route = itinerary.plan.route(&self.state.settings);
        self.in_play.by_the_rules(|_, journey| {
            // The open leg still counts its places on its own route.
            let own = (std::mem::replace(&mut journey.route, route), std::mem::take(&mut journey.progress.position));
            journey.skip_to_end(|fact| facts.push(fact));
            (journey.route, journey.progress.position) = own;
        });
        // What has run out stays out, so the last report tells it all.
        let mut outcomes = facts.into_iter().filter_map(|fact| Outcome::of(fact, &self.in_play.party));
        if let Some(ran_out) = outcomes.rfind(|outcome| matches!(outcome, Outcome::RanOut { .. })) {
            self.notice_shortage(&ran_out);
        }
    }

    pub(super) fn notice_shortage(&mut self, outcome: &Outcome) {
        if let Outcome::RanOut { food, water } = *outcome {
            self.shortage = Shortage { food: self.shortage.food || food, water: self.shortage.water || water };
            self.entries.push(Story::RanOut { food, water }.into());
        }
    }

    /// What is still to be asked once the steps are over.
    pub(super) fn close(&mut self) -> Question {
        if self.collapse().is_none() && self.shortage != Shortage::default() {
            let Some(going_short) = self.inputs.going_short else { return Question::Shortage(self.shortage) };
            if let Some(hardship) = going_short.hardship {
                self.in_play.by_the_rules(|_, journey| journey.go_short(hardship));
            }
            self.entries.push(Changed::WentShort(going_short.hardship).into());
            self.went_short = true;
            self.notice_collapses(Cause::GoingShort);
        }
        self.collapse().unwrap_or(Question::Over)
    }
}
