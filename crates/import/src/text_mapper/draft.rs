//! A map as it was read, which the GM completes before it becomes one.

use campaign::Refusal;
use campaign::map::{Cell, Hex, Layout, Map, Number, Paint};
use rules::TerrainId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HexDraft {
    pub at: Number,
    /// `None` where the GM must say what `word` means.
    pub terrain: Option<TerrainId>,
    pub word: String,
    pub road: bool,
    pub river: bool,
    pub settlement: bool,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapDraft {
    pub hexes: Vec<HexDraft>,
    /// Paths of a kind that may or may not be a road, with the hexes that they cross.
    pub paths: Vec<(String, Vec<Hex>)>,
    pub(super) layout: Layout,
}

impl MapDraft {
    pub fn unknown_words(&self) -> Vec<String> {
        let words: BTreeSet<&str> =
            self.hexes.iter().filter(|it| it.terrain.is_none()).map(|it| it.word.as_str()).collect();
        words.into_iter().map(Into::into).collect()
    }

    /// A blank map that holds every hex.
    pub(super) fn frame(&self) -> Result<Map, Refusal> {
        let mut map = Map::holding(self.hexes.iter().map(|it| self.layout.hex(it.at)))?;
        map.layout = self.layout;
        Ok(map)
    }

    /// With what the GM says each unknown word means, and which kinds of path are roads.
    pub fn map(&self, meaning: &dyn Fn(&str) -> Option<TerrainId>, roads: &[String]) -> Result<Map, Refusal> {
        let mut map = self.frame()?;
        for it in &self.hexes {
            let hex = self.layout.hex(it.at);
            let terrain = it.terrain.or_else(|| meaning(&it.word));
            map.set(hex, Cell { terrain, road: it.road, river: it.river, settlement: it.settlement, ..Cell::BLANK });
            if !it.label.is_empty() {
                map.paint(&[hex], &Paint::Label(it.label.clone()));
            }
        }
        self.paths
            .iter()
            .filter(|(kind, _)| roads.contains(kind))
            .for_each(|(_, hexes)| map.paint(hexes, &Paint::Road(true)));
        Ok(map)
    }
}
