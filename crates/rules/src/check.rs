//! A d20 test: what bears on it, and how its total is read.

use crate::LegStep;
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// The three rolls of a leg. `Navigate` is Orientation in Three Checks and Navigation elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    Travel,
    Navigate,
    Camp,
}

impl Check {
    pub const ALL: [Self; 3] = [Self::Travel, Self::Navigate, Self::Camp];
}

/// How a test went, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Great,
    Success,
    Fail,
    Disaster,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Great, Self::Success, Self::Fail, Self::Disaster];

    /// The tier of a total that is `margin` above the DC.
    #[inline]
    pub fn from_margin(margin: i32) -> Self {
        // The count is the tier's own number, so this compiles to no branch. One on a die roll cannot be predicted.
        match u8::from(margin < 5) + u8::from(margin < 0) + u8::from(margin <= -5) {
            0 => Self::Great,
            1 => Self::Success,
            2 => Self::Fail,
            _ => Self::Disaster,
        }
    }

    #[inline]
    pub fn succeeds(self) -> bool {
        self <= Self::Success
    }
}

/// Which d20 counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    #[default]
    Straight,
    Advantage,
    Disadvantage,
}

/// What the GM adds to one roll, for a spell, a guide or an inn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub edge: Edge,
    pub dc_shift: i8,
}

/// The dice of one test. A straight roll takes the first d20; the first d4 adds and the second subtracts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces {
    pub d20: [u8; 2],
    pub d4: [u8; 2],
}

/// The table's answer to a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The finished total. Nothing is added to it.
    Total { total: i16, natural_20: bool },
    /// The GM names the result.
    Named(Tier),
    /// The roll does not happen and nothing follows from it. A skipped Navigation is a plain hit.
    Skipped,
}

/// One roll to be made, with every reason that bears on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// The nearest of the three, for a step that is none of them.
    pub check: Check,
    pub step: LegStep,
    /// See [`Leg::round_at`](crate::Leg::round_at).
    pub round: u8,
    /// The roller's place in the party.
    pub who: usize,
    /// With the GM's shift counted.
    pub dc: i16,
    /// The sheet's bonus, if it is known.
    pub bonus: Option<i8>,
    /// What a ranger's favored terrain adds.
    pub favored: i8,
    /// What 2024 exhaustion adds: 0 or less.
    pub fatigue: i8,
    /// What the pace adds to a day's Navigation, under 2014 rules.
    pub pace_shift: i8,
    /// What it gives under 2024 rules.
    pub pace_edge: Edge,
    /// Advantage, from riding in a wagon or a vessel.
    pub rides: bool,
    /// Advantage, from this helper.
    pub helper: Option<usize>,
    /// Advantage, from the last leg's great route.
    pub good_route: bool,
    /// Disadvantage, from 2014 exhaustion.
    pub exhausted: bool,
    /// Disadvantage, from Forgetful.
    pub forgetful: bool,
    /// Disadvantage, from this leg's disastrous route.
    pub bad_route: bool,
    pub ruling: Ruling,
    pub plus_d4: bool,
    pub minus_d4: bool,
    /// A natural 20 succeeds and doubles the damage dice.
    pub can_crit: bool,
    /// Only `Success` and `Fail` are told apart.
    pub pass_or_fail: bool,
}

impl Test {
    /// Any advantage with any disadvantage is a straight roll.
    #[inline]
    pub fn edge(&self) -> Edge {
        match (self.has_advantage(), self.has_disadvantage()) {
            (true, false) => Edge::Advantage,
            (false, true) => Edge::Disadvantage,
            _ => Edge::Straight,
        }
    }

    #[inline]
    fn has_advantage(&self) -> bool {
        let is_granted = (self.ruling.edge == Edge::Advantage) | (self.pace_edge == Edge::Advantage);
        self.helper.is_some() | self.good_route | self.rides | is_granted
    }

    #[inline]
    fn has_disadvantage(&self) -> bool {
        let is_imposed = (self.ruling.edge == Edge::Disadvantage) | (self.pace_edge == Edge::Disadvantage);
        self.exhausted | self.forgetful | self.bad_route | is_imposed
    }

    /// Everything that is added to the d20 apart from d4s. An unknown bonus counts as 0.
    #[inline]
    pub fn modifier(&self) -> i16 {
        i16::from(self.bonus.unwrap_or(0))
            + i16::from(self.favored)
            + i16::from(self.fatigue)
            + i16::from(self.pace_shift)
    }

    /// The d20 that counts.
    #[inline(always)]
    pub fn kept(&self, faces: Faces) -> u8 {
        let [first, second] = faces.d20;
        let up = self.has_advantage();
        let down = self.has_disadvantage();
        let takes_second = (up != down) & (up == (second > first));
        select_unpredictable(takes_second, second, first)
    }

    /// The total that these faces make.
    #[inline(always)]
    pub fn roll(&self, faces: Faces) -> Verdict {
        let d20 = self.kept(faces);
        let [up, down] = faces.d4.map(i16::from);
        let d4s = i16::from(self.plus_d4) * up - i16::from(self.minus_d4) * down;
        Verdict::Total { total: i16::from(d20) + self.modifier() + d4s, natural_20: d20 == 20 }
    }

    /// The tier of an answer; `None` if the roll was skipped.
    #[inline(always)]
    pub fn tier(&self, verdict: Verdict) -> Option<Tier> {
        let mut tier = match verdict {
            Verdict::Total { total, .. } => Tier::from_margin(i32::from(total) - i32::from(self.dc)),
            Verdict::Named(tier) => tier,
            Verdict::Skipped => return None,
        };
        if self.crits(verdict) {
            tier = tier.min(Tier::Success);
        }
        Some(if self.pass_or_fail { tier.clamp(Tier::Success, Tier::Fail) } else { tier })
    }

    #[inline]
    pub fn crits(&self, verdict: Verdict) -> bool {
        self.can_crit && matches!(verdict, Verdict::Total { natural_20: true, .. })
    }

    /// The lowest and the highest total that the dice allow.
    pub fn range(&self) -> (i16, i16) {
        let up = i16::from(self.plus_d4);
        let down = i16::from(self.minus_d4);
        (1 + self.modifier() + up - 4 * down, 20 + self.modifier() + 4 * up - down)
    }
}
