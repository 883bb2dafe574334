//! Tuning the road, and putting it back.

use super::Reducer;
use crate::journal::Remark;
use crate::limits::{self, Checked};
use crate::{Notice, Tuned, Tuning};

impl Reducer<'_> {
    pub(super) fn tune(&mut self, applied: Tuning) -> Checked {
        let before = Tuning::untuned(&self.state);
        self.set_tuning(&applied)?;
        self.plan().tuned = (applied != before).then_some(Tuned { before, applied });
        self.notify(Notice::Tuned);
        Ok(())
    }

    pub(super) fn restore_written_rules(&mut self) -> Checked {
        self.set_tuning(&Tuning::as_written(&self.state))?;
        self.plan().tuned = None;
        self.notify(Notice::WrittenRules);
        Ok(())
    }

    fn set_tuning(&mut self, tuning: &Tuning) -> Checked {
        limits::ensure(!self.moment.is_in_mid_leg(), "Finish this leg first: the road is tuned between legs.")?;
        self.freeze();
        tuning.apply_to(&mut self.state);
        self.remark(Remark::HouseRules)
    }

    /// A tuning is for one journey in one mode.
    pub(super) fn end_tuning(&mut self) {
        let untuned = Tuning::untuned(&self.state);
        if untuned != Tuning::of(&self.state) {
            untuned.apply_to(&mut self.state);
            self.notify(Notice::TuningEnded);
        }
        self.plan().tuned = None;
    }
}
