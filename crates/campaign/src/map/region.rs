//! Named parts of a map. A hex is in one at most.

use super::cell::Layer;
use super::{Hex, Map};
use crate::RegionId;
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub id: RegionId,
    pub name: String,
    /// Its own threshold for encounter checks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threshold: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Regions {
    all: Vec<Region>,
    /// So that a removed region's id is never given again.
    made: u16,
    /// Each hex's id, or 0. It ends at the last hex that has had one.
    hexes: Layer,
}

impl Regions {
    /// The same regions, with no hex in any.
    pub fn emptied(&self) -> Self {
        Self { hexes: Layer::default(), ..self.clone() }
    }

    pub fn put(&mut self, index: usize, region: Option<RegionId>) {
        let hexes = &mut self.hexes.0;
        if region.is_some() && hexes.len() <= index {
            hexes.resize(index + 1, 0);
        }
        if let Some(id) = hexes.get_mut(index) {
            *id = region.map_or(0, |region| region.0);
        }
    }

    pub fn check(&self) -> Checked {
        limits::at_most(self.all.len(), limits::REGIONS, "regions")?;
        self.all.iter().try_for_each(|region| limits::name(&region.name).and(limits::threshold(region.threshold)))
    }
}

impl Map {
    pub fn regions(&self) -> &[Region] {
        &self.regions.all
    }

    pub fn region(&self, hex: Hex) -> Option<&Region> {
        let id = RegionId(*self.regions.hexes.0.get(self.index(hex)?)?);
        self.regions.all.iter().find(|region| region.id == id)
    }

    /// Renames the region with this id, or adds one.
    pub fn name_region(&mut self, id: Option<RegionId>, name: &str) -> RegionId {
        let regions = &mut self.regions;
        if let Some(region) = regions.all.iter_mut().find(|region| Some(region.id) == id) {
            region.name = name.trim().into();
            return region.id;
        }
        regions.made = regions.made.saturating_add(1);
        regions.all.push_mut(Region { id: RegionId(regions.made), name: name.trim().into(), threshold: None }).id
    }

    pub fn set_threshold(&mut self, id: RegionId, threshold: Option<u8>) {
        self.regions.all.iter_mut().filter(|region| region.id == id).for_each(|region| region.threshold = threshold);
    }

    pub fn remove_region(&mut self, id: RegionId) {
        self.regions.all.retain(|region| region.id != id);
    }
}
