//! The time of day. A day's fraction spans the marching hours, and a night falls at each whole day.

use crate::Days;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hour {
    Morning,
    Midday,
    Afternoon,
    Dusk,
    Night,
}

impl Hour {
    /// In the order of the day.
    pub const ALL: &[Self] = &[Self::Morning, Self::Midday, Self::Afternoon, Self::Dusk, Self::Night];

    /// The tenths of the marching hours at which it starts, and at which it is in full.
    fn tenths(self) -> (u64, u64) {
        match self {
            Self::Morning => (0, 2),
            Self::Midday => (4, 5),
            Self::Afternoon => (6, 7),
            Self::Dusk => (8, 9),
            Self::Night => (10, 10),
        }
    }

    /// What the clock reads at this hour of a day, counted from 1.
    pub fn on(self, day: u32) -> Days {
        Days::whole(day.saturating_sub(1)) + Days::ONE.scaled(self.tenths().1, 10)
    }

    /// The day, counted from 1, and the hour of a marching party. A whole day reads as the morning after it.
    pub fn at(clock: Days) -> (u32, Self) {
        let into_day = clock - Days::whole(clock.floor());
        let has_begun = |hour: &&Self| Days::ONE.scaled(hour.tenths().0, 10) <= into_day;
        (clock.floor() + 1, Self::ALL.iter().rfind(has_begun).copied().unwrap_or(Self::Morning))
    }
}
