//! The steps that modes are made of: who rolls at each, and with what.

use crate::{Bonus, Check};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// One step of a leg. Every mode takes its steps in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LegStep {
    /// A day passes in place.
    StayPut,
    /// Everyone's Constitution save.
    Travel,
    /// The party covers the leg's planned ground. It asks nothing, so no leg waits here.
    March,
    Orientation,
    Navigation,
    Damage,
    /// The choice after a great route.
    Boon,
    Scenes,
    /// Whether to march on at dusk, and a round of saves for each hour.
    ForcedMarch,
    /// Each forager's check.
    Forage,
    /// How much each of those who succeeded has found.
    Finds,
    /// The scenes of the ground that a forced march has covered.
    DuskScenes,
    /// Whether to camp although the route is done.
    Arrival,
    /// What follows from the stock not covering the leg.
    GoingShort,
    /// A round of saves for each day without food.
    Hunger,
    Camp,
    /// The scenes of the leg's last night.
    NightScenes,
    /// Resources and conditions, after the Camp check.
    Night,
    /// An ordinary long rest, where there is no Camp check.
    LongRest,
    Done,
}

/// A role that one character holds, with a helper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Job {
    Navigate,
    Camp,
}

impl LegStep {
    /// Visits every step in order. It is spelled out so that each step is compiled in place: a loop round a match
    /// costs the forecast an eighth of its speed.
    #[inline(always)]
    pub(crate) fn try_each(mut visit: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        visit(Self::StayPut)?;
        visit(Self::Travel)?;
        visit(Self::March)?;
        visit(Self::Orientation)?;
        visit(Self::Navigation)?;
        visit(Self::Damage)?;
        visit(Self::Boon)?;
        visit(Self::Scenes)?;
        visit(Self::ForcedMarch)?;
        visit(Self::Forage)?;
        visit(Self::Finds)?;
        visit(Self::DuskScenes)?;
        visit(Self::Arrival)?;
        visit(Self::GoingShort)?;
        visit(Self::Hunger)?;
        visit(Self::Camp)?;
        visit(Self::NightScenes)?;
        visit(Self::Night)?;
        visit(Self::LongRest)
    }

    /// Its place in a set of steps.
    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self as u32
    }

    pub(crate) const fn set_of(steps: &[Self]) -> u32 {
        match steps {
            [] => 0,
            [first, rest @ ..] => first.bit() | Self::set_of(rest),
        }
    }

    /// The bonus that its roll adds. `None` if nothing is rolled.
    #[inline]
    pub const fn bonus(self) -> Option<Bonus> {
        match self {
            Self::Travel | Self::ForcedMarch | Self::Hunger => Some(Bonus::ConSave),
            Self::Orientation => Some(Bonus::Cartography),
            Self::Navigation | Self::Forage | Self::Camp => Some(Bonus::Survival),
            Self::Damage | Self::Finds => Some(Bonus::Wisdom),
            Self::StayPut | Self::March | Self::Boon | Self::Scenes | Self::DuskScenes | Self::Arrival => None,
            Self::GoingShort | Self::NightScenes | Self::Night | Self::LongRest | Self::Done => None,
        }
    }

    /// Its roll is a Constitution save, which everyone makes.
    #[inline]
    pub const fn is_save(self) -> bool {
        matches!(self.bonus(), Some(Bonus::ConSave))
    }

    /// Its roll is a d20 against a DC.
    #[inline]
    pub const fn is_test(self) -> bool {
        !matches!(self.bonus(), None | Some(Bonus::Wisdom))
    }

    /// Several characters may roll at it, in any order.
    pub const fn has_several_rollers(self) -> bool {
        self.bonus().is_some() && self.job().is_none()
    }

    /// It is played again for each hour or day that it covers.
    #[inline]
    pub const fn has_rounds(self) -> bool {
        matches!(self, Self::ForcedMarch | Self::Hunger)
    }

    pub const fn is_for_scenes(self) -> bool {
        matches!(self, Self::Scenes | Self::DuskScenes | Self::NightScenes)
    }

    /// Whose roll it is. `None` if several roll, or nobody does.
    #[inline]
    pub const fn job(self) -> Option<Job> {
        match self {
            Self::Orientation | Self::Navigation | Self::Damage => Some(Job::Navigate),
            Self::Camp => Some(Job::Camp),
            _ => None,
        }
    }

    /// Whether anyone can collapse at it.
    #[inline]
    pub(crate) const fn can_exhaust(self) -> bool {
        self.is_save() || matches!(self, Self::GoingShort | Self::Camp | Self::Night)
    }

    /// Its d20 test, if it is one of the three that Forgetful can name.
    #[inline]
    pub const fn check(self) -> Option<Check> {
        match self {
            Self::Travel => Some(Check::Travel),
            Self::Orientation | Self::Navigation => Some(Check::Navigate),
            Self::Camp => Some(Check::Camp),
            _ => None,
        }
    }
}
