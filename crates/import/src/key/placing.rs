//! Putting a key on a campaign's map, or on a new one.

use super::{KeyDraft, KeyEntry, Merged};
use crate::terrain_words;
use campaign::map::{Map, Number, Paint, Sight};
use campaign::{Command, Refusal, State, are_namesakes};
use rules::{Days, TerrainId};
use std::collections::{BTreeMap, BTreeSet};

/// What the GM says of a key.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyChoices {
    /// `None` is whichever way more of its hexes are on the map.
    pub row_first: Option<bool>,
    pub takes_terrain: bool,
    /// For the terrain words that are not known.
    pub meanings: BTreeMap<String, TerrainId>,
    pub removes_others: bool,
    /// For a new map.
    pub hex: Days,
}

impl KeyDraft {
    pub fn choices(&self, state: &State) -> KeyChoices {
        let own = |word: String| {
            let terrain = state.settings.listed_terrains().find(|terrain| are_namesakes(&terrain.name, &word))?;
            Some((word, terrain.numbers.id))
        };
        let grounds: BTreeSet<String> = self.entries.iter().map(|entry| entry.ground.clone()).collect();
        KeyChoices {
            row_first: None,
            takes_terrain: true,
            meanings: grounds.into_iter().filter_map(own).collect(),
            removes_others: false,
            hex: state.settings.hex,
        }
    }

    /// The map that the key would leave.
    pub fn map(&self, state: &State, choices: &KeyChoices) -> Result<Map, Refusal> {
        let mut layout = state.map.as_ref().map(|map| map.layout).unwrap_or_default();
        layout.row_first =
            choices.row_first.or(state.map.as_ref().map(|map| self.gives_row_first(map))).unwrap_or(false);
        let mut map = match &state.map {
            Some(map) => Map::clone(map),
            None => Map::holding(self.entries.iter().map(|entry| layout.hex(entry.at)))?,
        };
        map.layout = layout;
        if state.map.is_none() {
            map.hex = choices.hex;
        }
        // Of several rows for one hex, the first has the last word.
        for entry in self.entries.iter().rev().filter(|_| choices.takes_terrain) {
            paints(entry, choices).for_each(|paint| map.paint(&[layout.hex(entry.at)], &paint));
        }
        // Players would see a hidden one as soon as its hex was revealed.
        for entry in
            self.entries.iter().filter(|entry| !entry.settlement.is_empty() && entry.sight != Some(Sight::Hidden))
        {
            let hex = layout.hex(entry.at);
            map.paint(&[hex], &Paint::Settlement(true));
            if map.label(hex).is_empty() {
                map.paint(&[hex], &Paint::Label(entry.settlement.clone()));
            }
        }
        Ok(map)
    }

    /// The hexes that it names and the map lacks.
    pub fn beyond(&self, map: &Map) -> BTreeSet<Number> {
        self.entries.iter().map(|entry| entry.at).filter(|&at| map.hex_numbered(at).is_none()).collect()
    }

    fn gives_row_first(&self, map: &Map) -> bool {
        let mut other_way = map.clone();
        other_way.layout.row_first ^= true;
        if self.beyond(&other_way).len() < self.beyond(map).len() { other_way.layout } else { map.layout }.row_first
    }

    pub fn command(&self, state: &State, choices: &KeyChoices) -> Result<Command, Refusal> {
        let Merged { changed: sites, others, .. } = self.merged(&state.sites);
        let removed = if choices.removes_others { others } else { Vec::new() };
        let map = self.map(state, choices)?;
        let map = if state.map.is_some() { Command::EditMap(map) } else { Command::OpenMap(Some(map)) };
        Ok(Command::Together(vec![map, Command::RemoveSites(removed), Command::PutSites(sites)]))
    }
}

fn paints(entry: &KeyEntry, choices: &KeyChoices) -> impl Iterator<Item = Paint> {
    let said = [entry.ground.to_lowercase()];
    let terrain = choices.meanings.get(&entry.ground).copied().or(entry.terrain());
    let paints = [
        terrain.map(|terrain| Paint::Terrain(Some(terrain))),
        terrain_words::is_road(&said).then_some(Paint::Road(true)),
        terrain_words::is_river(&said).then_some(Paint::River(true)),
        terrain_words::is_settlement(&said).then_some(Paint::Settlement(true)),
    ];
    paints.into_iter().flatten()
}
