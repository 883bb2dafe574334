//! A campaign's table of terrains: the standard ones, and the GM's own.

use super::{Settings, put};
use crate::limits::{self, Checked, Refusal};
use rules::TerrainId;
use serde::{Deserialize, Serialize};

const TERRAINS: [&str; 14] = [
    "Grassland",
    "Coast",
    "Light woods",
    "Wasteland",
    "Hills",
    "Open water",
    "Forest",
    "Bog",
    "Desert",
    "Arctic",
    "Mountains",
    "Underground",
    "Swamp",
    "Jungle",
];

/// A row of the terrain table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    pub name: String,
    pub numbers: rules::Terrain,
    /// The standard terrain whose picture, events and narration it uses.
    pub look: TerrainId,
}

impl Terrain {
    pub fn standard(id: TerrainId) -> Self {
        Self { name: Self::standard_name(id).into(), numbers: rules::Terrain::standard(id), look: id }
    }

    /// Only the GM's own can be removed.
    pub fn is_standard(id: TerrainId) -> bool {
        usize::from(id.0) < TERRAINS.len()
    }

    pub fn standard_name(id: TerrainId) -> &'static str {
        TERRAINS.get(usize::from(id.0)).unwrap_or(&"")
    }

    /// The standard terrain with this name, in any case and with `_` or `-` for a space.
    pub fn standard_id(name: &str) -> Option<TerrainId> {
        let name = name.trim().replace(['_', '-'], " ");
        TerrainId::standard().find(|&id| Self::standard_name(id).eq_ignore_ascii_case(&name))
    }
}

impl Settings {
    /// An id that is not in the table reads as its first row.
    pub fn terrain(&self, id: TerrainId) -> &Terrain {
        self.terrains.get(usize::from(id.0)).unwrap_or(&self.terrains[0])
    }

    /// Those that have not been removed.
    pub fn listed_terrains(&self) -> impl Iterator<Item = &Terrain> {
        self.terrains.iter().filter(|terrain| !self.removed_terrains.contains(&terrain.numbers.id))
    }

    /// Replaces the terrain with this id, or adds one. In a full list, it takes the place of one that was removed.
    pub fn put_terrain(&mut self, id: Option<TerrainId>, mut terrain: Terrain) {
        let is_full = self.terrains.len() >= limits::TERRAINS;
        let id = id.or_else(|| self.removed_terrains.pop_if(|_| is_full));
        terrain.numbers.id = id.unwrap_or(TerrainId(self.terrains.len() as u8));
        put(&mut self.terrains, id.map(|id| id.0), terrain);
    }

    /// The standard rows go back to their numbers. The GM's own stay, since routes and maps name them.
    pub fn reset_terrains(&mut self) {
        self.terrains.splice(..TERRAINS.len(), Self::default().terrains);
    }

    pub(super) fn check_terrains(&self) -> Checked {
        limits::at_most(self.terrains.len(), limits::TERRAINS, "terrains")?;
        let removes_only_own = self.removed_terrains.iter().all(|&id| !Terrain::is_standard(id));
        limits::ensure(removes_only_own, "Only your own terrains can be removed.")?;
        let in_place = |(terrain, id): (&Terrain, u8)| terrain.numbers.id.0 == id && Terrain::is_standard(terrain.look);
        if self.terrains.len() < TERRAINS.len() || !self.terrains.iter().zip(0..).all(in_place) {
            return Err(Refusal::Gone);
        }
        for Terrain { name, numbers, .. } in &self.terrains {
            limits::name(name)?;
            for dc in [numbers.navigation_dc, numbers.daily_navigation_dc(), numbers.foraging_dc()] {
                limits::within(dc, 1, limits::TERRAIN_DC, "A terrain’s DC")?;
            }
        }
        Ok(())
    }
}
