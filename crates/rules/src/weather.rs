//! Weather, and what it adds to a DC.

use crate::Terrain;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    #[default]
    Clear,
    Cloudy,
    LightRain,
    Wind,
    LightFog,
    Heat,
    Cold,
    Downpour,
    StrongWind,
    Snowfall,
    DeepFog,
    Drought,
    Hurricane,
    Wildfire,
    Blizzard,
}

impl Weather {
    /// Mildest first.
    pub const ALL: [Self; 15] = {
        use Weather::*;
        [
            Clear, Cloudy, LightRain, Wind, LightFog, Heat, Cold, Downpour, StrongWind, Snowfall, DeepFog, Drought,
            Hurricane, Wildfire, Blizzard,
        ]
    };

    #[inline]
    pub fn severity(self) -> Severity {
        use Weather::*;
        match self {
            Clear | Cloudy => Severity::Neutral,
            LightRain | Wind | LightFog | Heat | Cold => Severity::Inclement,
            Downpour | StrongWind | Snowfall | DeepFog | Drought => Severity::Harsh,
            Hurricane | Wildfire | Blizzard => Severity::Severe,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Neutral,
    Inclement,
    Harsh,
    Severe,
}

impl Severity {
    pub const ALL: [Self; 4] = [Self::Neutral, Self::Inclement, Self::Harsh, Self::Severe];

    #[inline]
    pub fn dc(self) -> i16 {
        match self {
            Self::Neutral => 0,
            Self::Inclement => 1,
            Self::Harsh => 3,
            Self::Severe => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeatherSet(u16);

impl WeatherSet {
    pub const fn of(kinds: &[Weather]) -> Self {
        match kinds {
            [] => Self(0),
            [kind, rest @ ..] => Self(1 << *kind as u16 | Self::of(rest).0),
        }
    }

    #[inline]
    pub fn contains(self, kind: Weather) -> bool {
        self.0 & 1 << kind as u16 != 0
    }

    pub fn toggle(&mut self, kind: Weather) {
        self.0 ^= 1 << kind as u16;
    }
}

/// A leg's weather.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sky {
    pub weather: Weather,
    /// The GM has marked it as typical here.
    pub typical: bool,
}

impl Sky {
    /// What it adds to the DC on this terrain: nothing where it is typical.
    #[inline]
    pub fn dc(self, terrain: &Terrain) -> i16 {
        if self.typical || terrain.typical.contains(self.weather) { 0 } else { self.weather.severity().dc() }
    }
}

impl From<Weather> for Sky {
    fn from(weather: Weather) -> Self {
        Self { weather, typical: false }
    }
}
