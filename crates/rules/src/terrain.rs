//! Kinds of ground, and their numbers.

use crate::{Climate, Die, Weather, WeatherSet};
use serde::{Deserialize, Serialize};

/// Names a terrain for good. The standard ones come first; a GM's own follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TerrainId(pub u8);

impl TerrainId {
    pub const GRASSLAND: Self = Self(0);
    pub const COAST: Self = Self(1);
    pub const LIGHT_WOODS: Self = Self(2);
    pub const WASTELAND: Self = Self(3);
    pub const HILLS: Self = Self(4);
    pub const OPEN_WATER: Self = Self(5);
    pub const FOREST: Self = Self(6);
    pub const BOG: Self = Self(7);
    pub const DESERT: Self = Self(8);
    pub const ARCTIC: Self = Self(9);
    pub const MOUNTAINS: Self = Self(10);
    pub const UNDERGROUND: Self = Self(11);
    pub const SWAMP: Self = Self(12);
    pub const JUNGLE: Self = Self(13);

    pub fn standard() -> impl Iterator<Item = Self> {
        (0..=Self::JUNGLE.0).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Biome {
    Gentle,
    Moderate,
    Harsh,
}

impl Biome {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Moderate, Self::Harsh];

    #[inline]
    pub fn dc(self) -> i16 {
        match self {
            Self::Gentle => 10,
            Self::Moderate => 13,
            Self::Harsh => 15,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terrain {
    pub id: TerrainId,
    pub biome: Biome,
    pub navigation_dc: u8,
    pub hit_die: Die,
    /// Weather that adds nothing to the DC here.
    pub typical: WeatherSet,
    /// Weather that is never drawn here.
    pub never: WeatherSet,
    /// A climate that this ground keeps wherever it lies.
    pub climate: Option<Climate>,
    /// An Outlander can live off it.
    pub fertile: bool,
    /// These two take the place of the standard DCs for its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_daily_navigation_dc: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_foraging_dc: Option<u8>,
    /// Foragers find none here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_food: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_water: bool,
}

impl Terrain {
    /// The standard row for `id`. Any other id starts from Forest's numbers.
    pub fn standard(id: TerrainId) -> Self {
        use {Biome::*, Die::*, TerrainId as T, Weather::*};
        let (biome, navigation_dc, hit_die) = match id {
            T::GRASSLAND | T::COAST => (Gentle, 10, D6),
            T::LIGHT_WOODS | T::WASTELAND => (Gentle, 12, D6),
            T::HILLS | T::OPEN_WATER => (Moderate, 13, D8),
            T::DESERT | T::ARCTIC => (Harsh, 17, D10),
            T::MOUNTAINS | T::UNDERGROUND => (Harsh, 18, D10),
            T::SWAMP | T::JUNGLE => (Harsh, 18, D12),
            _ => (Moderate, 15, D8),
        };
        let (climate, typical): (_, &[Weather]) = match id {
            T::DESERT => (Some(Climate::Arid), &[Heat]),
            T::ARCTIC => (Some(Climate::Cold), &[Cold]),
            T::JUNGLE => (Some(Climate::Tropical), &[Heat, LightRain]),
            _ => (None, &[]),
        };
        let never: &[Weather] = match id {
            T::OPEN_WATER | T::BOG | T::SWAMP | T::JUNGLE => &[Drought, Wildfire],
            T::DESERT => &[Wildfire],
            T::ARCTIC => &[Wildfire, Downpour],
            T::UNDERGROUND => {
                &[Cloudy, LightRain, Wind, Downpour, StrongWind, Snowfall, Drought, Hurricane, Wildfire, Blizzard]
            }
            _ => &[],
        };
        let barren = [T::WASTELAND, T::OPEN_WATER, T::DESERT, T::ARCTIC, T::UNDERGROUND];
        Self {
            id,
            biome,
            navigation_dc,
            hit_die,
            typical: WeatherSet::of(typical),
            never: WeatherSet::of(never),
            climate,
            fertile: !barren.contains(&id),
            own_daily_navigation_dc: None,
            own_foraging_dc: None,
            lacks_food: false,
            lacks_water: false,
        }
    }

    /// Navigation's DC where a leg is a day.
    #[inline]
    pub fn daily_navigation_dc(&self) -> u8 {
        use TerrainId as T;
        self.own_daily_navigation_dc.unwrap_or(match self.id {
            T::GRASSLAND | T::COAST => 5,
            T::HILLS | T::DESERT | T::ARCTIC | T::WASTELAND | T::UNDERGROUND | T::OPEN_WATER => 10,
            _ => 15,
        })
    }

    #[inline]
    pub fn foraging_dc(&self) -> u8 {
        use TerrainId as T;
        self.own_foraging_dc.unwrap_or(match self.id {
            T::GRASSLAND | T::HILLS | T::OPEN_WATER => 15,
            T::MOUNTAINS | T::DESERT | T::ARCTIC | T::WASTELAND | T::UNDERGROUND => 20,
            _ => 10,
        })
    }
}
