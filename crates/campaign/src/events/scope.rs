//! Where and when a table applies.

use crate::{RegionId, Settings, TableId};
use rules::TerrainId;
use serde::{Deserialize, Serialize};

/// The ground that a table or a row is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Anywhere,
    Road,
    River,
    Terrain(TerrainId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Light {
    #[default]
    Any,
    Day,
    Night,
}

/// A table applies on any of its places, within any of its regions, in its light. An empty list sets no bound.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    pub places: Vec<Place>,
    pub regions: Vec<RegionId>,
    pub light: Light,
}

/// Everything about a scene's place and time that decides which tables apply.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub terrain: TerrainId,
    pub road: bool,
    pub river: bool,
    pub region: Option<RegionId>,
    pub is_night: bool,
    /// Its stretch's own table.
    pub table: Option<TableId>,
}

impl Place {
    /// A terrain of the GM's own also has the events of the one that it looks like.
    pub fn holds(self, spot: &Spot, settings: &Settings) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Road => spot.road,
            Self::River => spot.river,
            Self::Terrain(id) => id == spot.terrain || id == settings.terrain(spot.terrain).look,
        }
    }
}

impl From<Place> for Scope {
    fn from(place: Place) -> Self {
        Self { places: Vec::from_iter((place != Place::Anywhere).then_some(place)), ..Self::default() }
    }
}

impl Scope {
    pub fn holds(&self, spot: &Spot, settings: &Settings) -> bool {
        let is_on_its_ground = self.places.is_empty() || self.places.iter().any(|place| place.holds(spot, settings));
        let is_in_its_region = self.regions.is_empty() || spot.region.is_some_and(|id| self.regions.contains(&id));
        let is_in_its_light = match self.light {
            Light::Any => true,
            Light::Day => !spot.is_night,
            Light::Night => spot.is_night,
        };
        is_on_its_ground && is_in_its_region && is_in_its_light
    }
}
