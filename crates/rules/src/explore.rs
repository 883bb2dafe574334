//! Travel with no destination: how far a party sees, where it cannot veer, and what an unpainted hex turns out to be.

use crate::{Dice, Journey, Stretch, TerrainId, TravelMode};
use serde::{Deserialize, Serialize};

/// Out of every four draws, so many give the very ground of a neighbour.
const LIKE_A_NEIGHBOUR: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exploring {
    /// In hexes, up to [`Self::FURTHEST_SIGHT`].
    pub sight: u8,
    /// Navigation and Orientation are secret, and can make the party veer.
    pub gets_lost: bool,
}

impl Exploring {
    pub const FURTHEST_SIGHT: u8 = 3;
}

impl Default for Exploring {
    fn default() -> Self {
        Self { sight: 1, gets_lost: true }
    }
}

impl TravelMode {
    /// A pool is measured to a destination, so a mode that has one cannot do without.
    pub fn can_explore(self) -> bool {
        !self.rules().has_pool
    }
}

impl Journey {
    /// Nobody veers on a road or a river, or in favored terrain.
    pub fn can_veer_on(&self, ground: &Stretch) -> bool {
        !(ground.road || ground.river || self.is_favored(ground.terrain.id))
    }
}

impl TerrainId {
    /// The ground of an unpainted hex: mostly that of one of its `neighbours`, and otherwise a standard terrain that
    /// often borders on it. `look` gives the standard terrain that any other counts as.
    pub fn draw_beside(neighbours: &[Self], look: impl Fn(Self) -> Self, dice: &mut Dice) -> Self {
        let neighbour = one_of(neighbours, dice).unwrap_or(Self::GRASSLAND);
        if dice.below(4) < LIKE_A_NEIGHBOUR {
            return neighbour;
        }
        one_of(look(neighbour).borders_on(), dice).unwrap_or(neighbour)
    }

    fn borders_on(self) -> &'static [Self] {
        match self {
            Self::GRASSLAND => &[Self::LIGHT_WOODS, Self::HILLS, Self::FOREST, Self::BOG, Self::WASTELAND],
            Self::COAST => &[Self::GRASSLAND, Self::OPEN_WATER, Self::BOG],
            Self::LIGHT_WOODS => &[Self::GRASSLAND, Self::FOREST, Self::HILLS],
            Self::WASTELAND => &[Self::GRASSLAND, Self::DESERT, Self::HILLS],
            Self::HILLS => &[Self::GRASSLAND, Self::FOREST, Self::MOUNTAINS],
            Self::OPEN_WATER => &[Self::COAST],
            Self::FOREST => &[Self::LIGHT_WOODS, Self::HILLS, Self::BOG],
            Self::BOG => &[Self::GRASSLAND, Self::FOREST, Self::SWAMP],
            Self::DESERT => &[Self::WASTELAND, Self::HILLS],
            Self::ARCTIC => &[Self::MOUNTAINS, Self::WASTELAND],
            Self::MOUNTAINS => &[Self::HILLS],
            Self::SWAMP => &[Self::BOG, Self::FOREST],
            Self::JUNGLE => &[Self::SWAMP, Self::HILLS],
            _ => &[],
        }
    }
}

fn one_of(terrains: &[TerrainId], dice: &mut Dice) -> Option<TerrainId> {
    terrains.get(dice.below(terrains.len() as u32) as usize).copied()
}
