//! How warm a day is. It is description only.

use rules::{Climate, Season, Weather};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Temperature {
    Freezing,
    Cold,
    Cool,
    Mild,
    Warm,
    Hot,
    Scorching,
}

impl Temperature {
    pub const ALL: [Self; 7] =
        [Self::Freezing, Self::Cold, Self::Cool, Self::Mild, Self::Warm, Self::Hot, Self::Scorching];

    pub(super) fn usual(climate: Climate, season: Season) -> Self {
        use Temperature::*;
        let from_spring = match climate {
            Climate::Temperate => [Mild, Warm, Cool, Cold],
            Climate::Cold => [Cold, Cool, Cold, Freezing],
            Climate::Arid => [Warm, Hot, Warm, Mild],
            Climate::Tropical => [Hot, Hot, Hot, Warm],
        };
        from_spring[season as usize]
    }

    /// Of a day with this weather, where this is usual.
    pub(super) fn under(self, weather: Weather) -> Self {
        use Weather::*;
        let cooler = Self::ALL[(self as usize).saturating_sub(1)];
        let warmer = Self::ALL.get(self as usize + 1).copied().unwrap_or(self);
        match weather {
            Clear | Cloudy | LightFog | Wind => self,
            StrongWind | DeepFog => cooler,
            LightRain => self.max(Self::Cold),
            Downpour | Hurricane => cooler.max(Self::Cold),
            Heat | Wildfire => warmer.max(Self::Hot),
            Drought => warmer,
            Cold => cooler.min(Self::Cold),
            Snowfall | Blizzard => Self::Freezing,
        }
    }
}
