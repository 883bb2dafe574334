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
    /// Whether to camp although the route is done.
    Arrival,
    Camp,
    /// The scenes of the leg's last night.
    NightScenes,
    /// Resources and conditions, after the Camp check.
    Night,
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
        visit(Self::Arrival)?;
        visit(Self::Camp)?;
        visit(Self::NightScenes)?;
        visit(Self::Night)
    }

    /// The bonus that its roll adds. `None` if nothing is rolled.
    #[inline]
    pub const fn bonus(self) -> Option<Bonus> {
        match self {
            Self::Travel => Some(Bonus::ConSave),
            Self::Orientation => Some(Bonus::Cartography),
            Self::Navigation | Self::Camp => Some(Bonus::Survival),
            Self::Damage => Some(Bonus::Wisdom),
            Self::StayPut | Self::March | Self::Boon | Self::Scenes | Self::Arrival => None,
            Self::NightScenes | Self::Night | Self::Done => None,
        }
    }

    /// Whose roll it is. `None` if everyone rolls, or nobody does.
    #[inline]
    pub const fn job(self) -> Option<Job> {
        match self {
            Self::Orientation | Self::Navigation | Self::Damage => Some(Job::Navigate),
            Self::Camp => Some(Job::Camp),
            Self::StayPut | Self::Travel | Self::March | Self::Boon | Self::Scenes | Self::Arrival => None,
            Self::NightScenes | Self::Night | Self::Done => None,
        }
    }

    /// Whether anyone can collapse at it.
    #[inline]
    pub(crate) const fn can_exhaust(self) -> bool {
        match self {
            Self::Travel | Self::Camp | Self::Night => true,
            Self::StayPut | Self::March | Self::Orientation | Self::Navigation | Self::Damage | Self::Boon => false,
            Self::Scenes | Self::Arrival | Self::NightScenes | Self::Done => false,
        }
    }

    /// Its d20 test, as Forgetful names it.
    #[inline]
    pub const fn check(self) -> Option<Check> {
        match self {
            Self::Travel => Some(Check::Travel),
            Self::Orientation | Self::Navigation => Some(Check::Navigate),
            Self::Camp => Some(Check::Camp),
            Self::StayPut | Self::March | Self::Damage | Self::Boon | Self::Scenes | Self::Arrival => None,
            Self::NightScenes | Self::Night | Self::Done => None,
        }
    }
}
