//! Rolling on through days on which nothing happens.

use super::{NOT_AT_THAT_STEP, Reducer};
use crate::journal::{Entry, Story};
use crate::leg::{DuskChoice, Question};
use crate::limits::{self, Checked, Refusal};
use crate::{CheckChoice, Moment, Notice};

impl Moment {
    /// Whether the leg asks only what rolling on would answer.
    pub fn can_roll_on(&self) -> bool {
        let is_routine = matches!(
            self.question(),
            Some(Question::Rolls(_) | Question::SetOff | Question::Checks | Question::Dusk { .. })
        );
        is_routine && self.plan.mode.rules().leg_is_a_day
    }

    fn reaches_a_stop(&self) -> bool {
        self.pages.iter().flat_map(|page| &page.entries).any(|it| matches!(it, Entry::Story(Story::Reaches { .. })))
    }
}

impl Reducer<'_> {
    /// With the app's dice and no forced march, as far as a scene, a shortage, a choice or the morning after a stop.
    pub(super) fn roll_on(&mut self) -> Checked {
        self.moment.can_roll_on().then_some(()).ok_or(NOT_AT_THAT_STEP)?;
        let (first, mut last, mut has_answered) = (self.leg()?.number, u32::MAX, false);
        let is_within = |number: u32, last: u32| number <= last && number - first < limits::QUIET_DAYS;
        while self.moment.can_roll_on() && is_within(self.leg()?.number, last) {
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
            _ => self.roll_the_rest(),
        }
    }
}
