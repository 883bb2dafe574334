//! Answering the open leg's rolls, and correcting them.

use super::{NOT_AT_THAT_STEP, Reducer};
use crate::Notice;
use crate::journal::Remark;
use crate::leg::{Answer, Ask, Asked, Roll, find, put};
use crate::limits::{self, Checked, Refusal};
use rules::{Ruling, Verdict};

impl Reducer<'_> {
    fn ask(&self, roll: Roll) -> Checked<Ask> {
        let is_open = self.moment.pending().contains(&roll) || self.moment.record(roll).is_some();
        self.moment
            .ask(roll)
            .filter(|_| is_open)
            .cloned()
            .ok_or(Refusal::Because("That roll is not part of this leg yet."))
    }

    fn verdict(&self, roll: Roll) -> Option<Verdict> {
        Some(self.moment.record(roll)?.rolled.as_ref()?.verdict)
    }

    pub(super) fn total(&mut self, roll: Roll, total: i16) -> Checked {
        let natural_20 = matches!(self.verdict(roll), Some(Verdict::Total { natural_20: true, .. }));
        self.enter(roll, Verdict::Total { total, natural_20 }, "")
    }

    pub(super) fn enter(&mut self, roll: Roll, verdict: Verdict, reason: &str) -> Checked {
        limits::optional_name(reason)?;
        let is_number = matches!(verdict, Verdict::Total { .. });
        limits::ensure(is_number || roll.step.is_test(), "That roll needs a number.")?;
        let basis = self.ask(roll)?.terms.basis();
        self.answer(roll, Answer::Called { verdict, basis, reason: reason.trim().into() })
    }

    pub(super) fn roll(&mut self, roll: Roll) -> Checked {
        let answer = self.throw(roll)?;
        self.answer(roll, answer)
    }

    /// The app's dice for a roll. Rolling one again gives other faces.
    fn throw(&mut self, roll: Roll) -> Checked<Answer> {
        let ask = self.ask(roll)?;
        if let Some(bonus) = ask.missing() {
            return Err(Refusal::NeedsBonus { who: roll.who, bonus });
        }
        let attempt = match find(&self.inputs()?.answers, &roll) {
            Some(Answer::Faces { attempt, .. } | Answer::Dice { attempt, .. }) => attempt.wrapping_add(1),
            Some(Answer::Called { .. }) | None => 0,
        };
        // A job's dice are the same whoever holds it, so Undo and another navigator are no second chance.
        let whose = if roll.step.job().is_some() { 0 } else { roll.who.dice_key() };
        let mut dice = self.state.dice("roll", u64::from(roll.round) << 48 | whose << 8 | roll.step as u64, attempt);
        Ok(match ask.asked {
            Asked::Test(_) => Answer::Faces { faces: dice.faces(), attempt },
            Asked::Damage(damage) => {
                let faces = (0..Answer::DAMAGE_FACES).map(|_| dice.roll(damage.die)).collect();
                Answer::Dice { die: damage.die, faces, attempt }
            }
        })
    }

    pub(super) fn roll_the_rest(&mut self) -> Checked {
        self.moment.pending().first().ok_or(NOT_AT_THAT_STEP)?;
        let mut has_rolled = false;
        while let Some(&roll) = self.moment.pending().first() {
            match self.throw(roll) {
                // What was rolled stays, and the next tap asks for the bonus.
                Err(Refusal::NeedsBonus { .. }) if has_rolled => break,
                answer => put(&mut self.inputs()?.answers, roll, answer?),
            }
            has_rolled = true;
            self.refresh()?;
        }
        Ok(())
    }

    /// Giving a roll a second answer is a correction: the journal notes it, and the GM is told.
    fn answer(&mut self, roll: Roll, answer: Answer) -> Checked {
        put(&mut self.inputs()?.answers, roll, answer);
        let Some(from) = self.verdict(roll) else { return Ok(()) };
        self.refresh()?;
        let Some(to) = self.verdict(roll).filter(|&to| to != from) else { return Ok(()) };
        self.notify(Notice::Corrected { roll, from, to });
        self.remark(Remark::Corrected { roll, from, to })
    }

    pub(super) fn rule(&mut self, rolls: &[Roll], ruling: Ruling, reason: &str) -> Checked {
        limits::optional_name(reason)?;
        limits::within(ruling.dc_shift, (-limits::DC_SHIFT).into(), limits::DC_SHIFT.into(), "A shift of the DC")?;
        for &roll in rolls {
            self.ask(roll)?;
            put(&mut self.inputs()?.rulings, roll, (ruling, reason.trim().into()));
        }
        Ok(())
    }
}
