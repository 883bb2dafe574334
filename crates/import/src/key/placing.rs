//! Putting a key on a campaign's map, or on a new one.

use super::{KeyDraft, KeyEntry};
use crate::terrain_words;
use campaign::map::{Map, Number, Paint, Site};
use campaign::{Command, Refusal, State, are_namesakes};
use rules::{Days, TerrainId};
use std::collections::{BTreeMap, BTreeSet};

/// What the GM says of a key.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyChoices {
    /// `None` leaves the map's numbers as they are.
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
        layout.row_first = choices.row_first.unwrap_or(layout.row_first);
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
        Ok(map)
    }

    /// The hexes that it names and the map lacks.
    pub fn beyond(&self, map: &Map) -> BTreeSet<Number> {
        self.entries.iter().map(|entry| entry.at).filter(|&at| map.hex_numbered(at).is_none()).collect()
    }

    /// A site that is there already, by its hex and its name or text, is brought up to date and not added again.
    pub fn command(&self, state: &State, choices: &KeyChoices) -> Result<Command, Refusal> {
        let mut others: BTreeMap<Number, Vec<&Site>> = BTreeMap::new();
        state.sites.iter().for_each(|site| others.entry(site.at).or_default().push(site));
        let updated = |entry: &KeyEntry| {
            let new = entry.site()?;
            let here = others.entry(new.at).or_default();
            let by_name = || here.iter().position(|old| !new.name.is_empty() && are_namesakes(&old.name, &new.name));
            let by_text = here.iter().position(|old| old.gm == new.gm && (!new.gm.is_empty() || old.read == new.read));
            let Some(old) = by_name().or(by_text).map(|at| here.remove(at)) else { return Some(new) };
            let kept = |new: String, old: &String| if new.is_empty() { old.clone() } else { new };
            let (name, read, gm) = (kept(new.name, &old.name), kept(new.read, &old.read), kept(new.gm, &old.gm));
            Some(Site { id: old.id, at: old.at, name, read, gm, sight: entry.sight.unwrap_or(old.sight) })
        };
        let sites = self.entries.iter().filter_map(updated).collect();
        let removed = others.values().flatten().map(|site| site.id).filter(|_| choices.removes_others).collect();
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
