//! Drawing the weather.

use crate::{Dice, Severity, Terrain, Weather};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Climate {
    #[default]
    Temperate,
    Cold,
    Arid,
    Tropical,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];
}

const SEVERE_PERCENT: u8 = 1;
/// The share of legs, in percent, that simply keep the last leg's weather.
const HOLDS_PERCENT: u32 = 30;
/// How much likelier it is to drift to related weather than to anything else.
const DRIFT_WEIGHT: u32 = 3;

/// By climate, season and `Weather::ALL`. The last three columns only choose among severe kinds.
#[rustfmt::skip]
const WEIGHTS: [[[u8; 15]; 4]; 4] = [
    // clear cloud rain wind fog heat cold pour gale snow murk dry  storm fire blizzard
    [[34, 24, 15,  9,  6,  0,  3,  4,  3,  0,  2,  0,  1, 0, 0],
     [46, 19,  8,  5,  2, 12,  0,  4,  1,  0,  0,  3,  1, 2, 0],
     [26, 26, 15, 10,  8,  0,  4,  4,  4,  0,  3,  0,  1, 0, 0],
     [22, 25,  7,  8,  6,  0, 17,  2,  3,  8,  2,  0,  1, 0, 4]],
    [[26, 24,  7, 10,  6,  0, 16,  1,  3,  5,  2,  0,  0, 0, 1],
     [36, 26, 12, 10,  7,  0,  4,  2,  2,  0,  1,  0,  1, 1, 0],
     [22, 24,  7, 10,  6,  0, 17,  1,  4,  7,  2,  0,  1, 0, 3],
     [18, 18,  0,  8,  3,  0, 30,  0,  5, 16,  2,  0,  0, 0, 1]],
    [[50, 10,  2, 14,  0, 15,  0,  1,  4,  0,  0,  4,  1, 1, 0],
     [38,  4,  0, 10,  0, 34,  0,  1,  4,  0,  0,  9,  1, 3, 0],
     [52, 10,  2, 12,  0, 15,  1,  1,  3,  0,  0,  4,  1, 1, 0],
     [52, 16,  5, 12,  2,  0,  8,  1,  3,  0,  0,  1,  1, 0, 0]],
    [[30, 20, 16,  4,  5, 16,  0,  7,  1,  0,  1,  0,  1, 0, 0],
     [16, 20, 22,  3,  5, 17,  0, 13,  2,  0,  2,  0,  1, 0, 0],
     [22, 22, 20,  5,  5, 11,  0, 10,  3,  0,  2,  0,  1, 0, 0],
     [44, 20,  8,  6,  5, 11,  0,  2,  1,  0,  1,  2,  2, 1, 0]],
];

impl Climate {
    pub const ALL: [Self; 4] = [Self::Temperate, Self::Cold, Self::Arid, Self::Tropical];

    /// The weather after `last`. It suits the season and the terrain, and a terrain with a climate of its own
    /// keeps it. About one leg in a hundred is severe, wherever severe weather can happen.
    pub fn draw(self, season: Season, terrain: &Terrain, last: Option<Weather>, dice: &mut Dice) -> Weather {
        terrain.climate.unwrap_or(self).odds(season).draw(terrain, last, dice)
    }

    /// The standard odds.
    pub fn odds(self, season: Season) -> WeatherOdds {
        WeatherOdds { weights: WEIGHTS[self as usize][season as usize].map(u16::from), severe_percent: SEVERE_PERCENT }
    }
}

/// How likely each kind of weather is, in one climate and season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WeatherOdds {
    /// By [`Weather::ALL`]. The severe kinds are weighed only against each other, and so are the rest.
    pub weights: [u16; 15],
    pub severe_percent: u8,
}

impl WeatherOdds {
    /// The weather after `last`, among the kinds that the terrain allows. It is clear if there is none.
    pub fn draw(&self, terrain: &Terrain, last: Option<Weather>, dice: &mut Dice) -> Weather {
        let severe = dice.below(100) < self.severe_percent.into();
        let holds = dice.below(100) < HOLDS_PERCENT;
        let weights = |severe: bool| {
            Weather::ALL.map(|kind| {
                let fits = (kind.severity() == Severity::Severe) == severe && !terrain.never.contains(kind);
                let pull = if last.is_some_and(|last| drifts(last, kind)) { DRIFT_WEIGHT } else { 1 };
                u32::from(fits) * pull * u32::from(self.weights[kind as usize])
            })
        };
        if severe && let Some(index) = dice.weighted(&weights(true)) {
            return Weather::ALL[index];
        }
        let mild = weights(false);
        match last {
            Some(last) if holds && mild[last as usize] > 0 => last,
            _ => dice.weighted(&mild).map_or(Weather::Clear, |index| Weather::ALL[index]),
        }
    }
}

/// Whether `from` tends to turn into `to`: it builds, or it eases.
fn drifts(from: Weather, to: Weather) -> bool {
    use Weather::*;
    match from {
        Clear => matches!(to, Cloudy | Heat),
        Cloudy => matches!(to, Clear | LightRain | Wind),
        LightRain => matches!(to, Cloudy | Downpour | LightFog),
        Wind => matches!(to, Clear | StrongWind),
        LightFog => matches!(to, Cloudy | DeepFog),
        Heat => matches!(to, Clear | Drought),
        Cold => matches!(to, Clear | Snowfall),
        Downpour => matches!(to, LightRain | Cloudy),
        StrongWind => matches!(to, Wind | Cloudy),
        Snowfall | Blizzard => matches!(to, Cold | Snowfall),
        DeepFog => matches!(to, LightFog),
        Drought | Wildfire => matches!(to, Heat | Drought),
        Hurricane => matches!(to, StrongWind | Downpour),
    }
}
