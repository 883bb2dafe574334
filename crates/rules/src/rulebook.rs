//! The settings that a campaign plays by.

use crate::{Condition, ConditionId, Effect, EncounterChecks, Exploring, Mood, Pace, TravelMode};
use serde::{Deserialize, Serialize};

/// Which year's exhaustion, long rests and class features apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    #[default]
    #[serde(rename = "2014")]
    Y2014,
    #[serde(rename = "2024")]
    Y2024,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rulebook {
    pub edition: Edition,
    /// Each camp ends by removing a level of exhaustion from the living.
    pub camp_eases: bool,
    /// A character gains at most one level of exhaustion in a leg.
    pub one_level_a_leg: bool,
    /// What a slow pace adds to Navigation's DC and damage.
    pub slow_shift: i8,
    /// What a fast pace adds to Navigation's DC and damage.
    pub fast_shift: i8,
    /// A natural 20 on Navigation succeeds and doubles the damage dice.
    pub criticals: bool,
    pub events_in_three_checks: bool,
    #[serde(default)]
    pub encounters: EncounterChecks,
    #[serde(default)]
    pub exploring: Exploring,
    conditions: ConditionList,
}

impl Default for Rulebook {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            camp_eases: false,
            one_level_a_leg: false,
            slow_shift: -2,
            fast_shift: 2,
            criticals: true,
            events_in_three_checks: false,
            encounters: EncounterChecks::default(),
            exploring: Exploring::default(),
            conditions: Condition::standard().into(),
        }
    }
}

impl Rulebook {
    /// Every condition, in the order of their ids.
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions.all
    }

    pub fn condition(&self, id: ConditionId) -> Option<&Condition> {
        self.conditions().get(usize::from(id.0))
    }

    /// Replaces the list. Any past [`ConditionId::LIMIT`] are dropped.
    pub fn set_conditions(&mut self, conditions: Vec<Condition>) {
        self.conditions = conditions.into();
    }

    /// Those that a camp of this mood can give.
    pub fn conditions_of(&self, mood: Mood) -> impl Iterator<Item = (ConditionId, &Condition)> {
        let all = (0..).map(ConditionId).zip(self.conditions());
        all.filter(move |(_, condition)| condition.mood == mood && !condition.retired)
    }

    #[inline]
    pub fn pace_shift(&self, pace: Pace) -> i16 {
        match pace {
            Pace::Slow => self.slow_shift.into(),
            Pace::Regular => 0,
            Pace::Fast => self.fast_shift.into(),
        }
    }

    /// Whether a leg in this mode ends in an event even when the GM has planned none.
    #[inline]
    pub fn draws_events(&self, mode: TravelMode) -> bool {
        mode.rules().event_every_leg || (self.events_in_three_checks && mode.rules().has_leg_length)
    }

    /// The conditions with this effect, one bit each.
    #[inline]
    pub(crate) fn having(&self, effect: Effect) -> u32 {
        self.conditions.by_effect[effect as usize]
    }

    #[inline]
    pub(crate) fn lasting(&self) -> u32 {
        self.conditions.lasting
    }

    /// The conditions that have nothing left to do once their disadvantage is used.
    pub(crate) fn only_forgetful(&self) -> u32 {
        let others = Effect::ALL.into_iter().filter(|&effect| effect != Effect::Forget && !effect.is_instant());
        others.fold(self.having(Effect::Forget), |mask, effect| mask & !self.having(effect))
    }
}

/// The conditions, indexed so that a roll asks about an effect with one AND.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Condition>", into = "Vec<Condition>")]
struct ConditionList {
    all: Vec<Condition>,
    by_effect: [u32; Effect::ALL.len()],
    lasting: u32,
}

impl From<Vec<Condition>> for ConditionList {
    fn from(mut all: Vec<Condition>) -> Self {
        all.truncate(ConditionId::LIMIT);
        let mask = |wanted: &dyn Fn(&Condition) -> bool| {
            all.iter().rev().fold(0, |mask, condition| mask << 1 | u32::from(wanted(condition)))
        };
        let by_effect = Effect::ALL.map(|effect| mask(&|condition| condition.has(effect)));
        Self { by_effect, lasting: mask(&Condition::lasts), all }
    }
}

impl From<ConditionList> for Vec<Condition> {
    fn from(list: ConditionList) -> Self {
        list.all
    }
}
