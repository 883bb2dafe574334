//! The encounter checks that a march passes, and what each came to.

use super::Inputs;
use super::layout::Layout;
use crate::Settings;
use rules::{CheckTime, EncounterChecks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckAnswer {
    /// From the GM's die.
    Called(u8),
    /// From the app's.
    Rolled(u8),
    /// The GM's word, with no number.
    Quiet,
    Encounter,
}

impl CheckAnswer {
    pub fn face(self) -> Option<u8> {
        if let Self::Called(face) | Self::Rolled(face) = self { Some(face) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub time: CheckTime,
    pub name: String,
    pub sides: u8,
    /// That of the ground where it is made.
    pub threshold: u8,
    /// `None` while it is pending.
    pub answer: Option<CheckAnswer>,
}

impl Check {
    pub fn is_hit(&self) -> bool {
        self.answer.is_some_and(|it| it == CheckAnswer::Encounter || it.face() >= Some(self.threshold))
    }
}

impl Inputs {
    pub(crate) fn checks_in_force<'a>(&'a self, settings: &'a Settings) -> &'a EncounterChecks {
        self.earlier_checks.as_ref().unwrap_or(&settings.rulebook.encounters)
    }

    fn check_answer(&self, time: CheckTime) -> Option<CheckAnswer> {
        self.checks.binary_search_by_key(&time, |(other, _)| *other).ok().map(|at| self.checks[at].1)
    }

    pub(crate) fn answer_check(&mut self, time: CheckTime, answer: CheckAnswer) {
        match self.checks.binary_search_by_key(&time, |(other, _)| *other) {
            Ok(at) => self.checks[at].1 = answer,
            Err(at) => self.checks.insert(at, (time, answer)),
        }
    }
}

impl Layout<'_> {
    pub(super) fn checks(&self) -> Vec<Check> {
        let in_force = self.inputs.checks_in_force(&self.state.settings);
        let checks = in_force.during(self.march, self.route).map(|(time, check)| {
            let (stretch, hex) = self.ground_at(time.clock());
            Check {
                time,
                name: check.name.clone(),
                sides: in_force.sides,
                threshold: check.threshold_on(self.state.threshold_at(&self.state.plan.ahead[stretch], hex)),
                answer: self.inputs.check_answer(time),
            }
        });
        checks.collect()
    }
}
