//! Answering the open leg's encounter checks, and correcting them.

use super::{NOT_AT_THAT_STEP, Reducer};
use crate::CheckChoice;
use crate::leg::{CheckAnswer, Question, SceneId};
use crate::limits::{self, Checked};

impl Reducer<'_> {
    pub(super) fn check(&mut self, choice: CheckChoice) -> Checked {
        match choice {
            CheckChoice::Answer(time, answer) => {
                let check = self.leg()?.checks.iter().find(|check| check.time == time).ok_or(NOT_AT_THAT_STEP)?;
                limits::within(answer.face().unwrap_or(1), 1, check.sides.into(), "The roll")?;
                self.inputs()?.answer_check(time, answer);
                Ok(())
            }
            CheckChoice::RollTheRest => self.answer_pending_checks(true),
            CheckChoice::RestAreQuiet => self.answer_pending_checks(false),
        }
    }

    /// Checks wait only for a GM who rolls their own.
    pub(super) fn roll_checks_if_due(&mut self) -> Checked {
        if self.leg()?.question != Question::Checks || self.state.settings.gm_rolls_checks {
            return Ok(());
        }
        self.answer_pending_checks(true)?;
        self.refresh()
    }

    fn answer_pending_checks(&mut self, rolls: bool) -> Checked {
        if self.leg()?.question != Question::Checks {
            return Err(NOT_AT_THAT_STEP);
        }
        for check in self.leg()?.checks.clone().into_iter().filter(|check| check.answer.is_none()) {
            let face =
                1 + self.state.dice("check", SceneId::Check(check.time).dice_key(), 0).below(check.sides.into()) as u8;
            self.inputs()?.answer_check(check.time, if rolls { CheckAnswer::Rolled(face) } else { CheckAnswer::Quiet });
        }
        Ok(())
    }
}
