//! Rolling on through days on which nothing happens.

use super::{NOT_AT_THAT_STEP, Reducer};
use crate::leg::{DuskChoice, Question};
use crate::limits::{self, Checked, Refusal};
use crate::{CheckChoice, Moment, NightChoice, Notice, OpenLeg};
use rules::{Boon, Stop};

impl Moment {
    /// Whether the leg asks only what rolling on would answer.
    pub fn can_roll_on(&self) -> bool {
        if let Some(leg) = self.leg.as_ref().filter(|leg| leg.course.is_some()) {
            return leg.is_routine_for_explorers() || (leg.question == Question::Heading && leg.has_moved);
        }
        let is_routine = matches!(
            self.question(),
            Some(Question::Rolls(_) | Question::SetOff | Question::Checks | Question::Dusk { .. })
        );
        is_routine && self.plan.mode.rules().leg_is_a_day
    }

    fn reaches_a_stop(&self) -> bool {
        let has_moved = self.leg.as_ref().is_some_and(|leg| leg.has_moved);
        has_moved && self.plan.behind.last().is_some_and(|last| last.stop != Stop::None)
    }
}

impl OpenLeg {
    /// What each recovers in camp is for the players to choose.
    fn is_routine_for_explorers(&self) -> bool {
        match &self.question {
            Question::Night(night) => night.offers.is_empty(),
            question => {
                matches!(question, Question::Rolls(_) | Question::Boon | Question::Checks | Question::Dusk { .. })
            }
        }
    }
}

impl Reducer<'_> {
    /// With the app's dice and no forced march, as far as a scene, a shortage, a choice or the morning after a stop.
    /// With no destination it plays one leg at most, takes speed as a boon and the condition that is rolled, and
    /// makes camp with ground left only if that is asked now.
    pub(super) fn roll_on(&mut self) -> Checked {
        self.moment.can_roll_on().then_some(()).ok_or(NOT_AT_THAT_STEP)?;
        let first = self.leg()?.number;
        let mut has_answered = false;
        let mut last = if self.is_exploring() { first } else { u32::MAX };
        let is_within = |number: u32, last: u32| number <= last && number - first < limits::QUIET_DAYS;
        while self.moment.can_roll_on() && is_within(self.leg()?.number, last) {
            if has_answered && self.leg()?.question == Question::Heading {
                break;
            }
            if self.moment.reaches_a_stop() {
                last = self.leg()?.number;
            }
            match self.answer_as_on_a_quiet_day() {
                Err(Refusal::NeedsBonus { .. }) if has_answered => break,
                answered => answered?,
            }
            has_answered = true;
            self.refresh()?;
            self.settle()?;
        }
        let days = self.leg().map_or(0, |leg| leg.number - first);
        if days > 1 {
            self.report.notices.retain(|notice| !matches!(notice, Notice::LegOver { .. }));
            self.notify(Notice::QuietDays(days));
        }
        Ok(())
    }

    fn answer_as_on_a_quiet_day(&mut self) -> Checked {
        match self.leg()?.question {
            Question::SetOff => self.set_off(),
            Question::Checks => self.check(CheckChoice::RollTheRest),
            Question::Dusk { .. } => self.dusk(DuskChoice::MakeCamp),
            Question::Heading => self.make_camp_early(),
            Question::Boon => self.boon(Boon::Speed),
            Question::Night(_) => self.night(NightChoice::Done),
            _ => self.roll_the_rest(),
        }
    }
}
