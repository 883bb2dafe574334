//! The part of the map that players have seen.

use crate::words;
use campaign::map::{Cell, Hex, Layout, Map, Paint, Picture, Sight};
use campaign::{Moment, Secret, State, limits};
use rules::Danger;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub party: Option<Hex>,
    /// The revealed hexes, nearest to the party first, each with its label and landmarks. Terrains are standard ones.
    pub hexes: Vec<(Hex, Cell, String)>,
    pub layout: Layout,
    /// For a window on this device, which draws it in these hexes alone. No link has it.
    #[serde(skip)]
    pub picture: Option<Picture>,
}

impl Patch {
    pub(super) fn of(map: &Map, state: &State, moment: &Moment) -> Self {
        let party = moment.place.hex;
        let trail: Vec<Hex> = moment.trail().collect();
        let landmarks: Vec<_> = state.sites.iter().filter(|site| site.sight == Sight::Landmark).collect();
        let shown = map.hexes().filter(|hex| map.cell(*hex).revealed || trail.contains(hex)).map(|hex| {
            let Cell { terrain, danger, road, settlement, river, .. } = map.cell(hex);
            let danger = if state.live.revealed.contains(Secret::Danger) { danger } else { Danger::Slight };
            let terrain = terrain.map(|id| moment.settings.terrain(id).look);
            let cell = Cell { terrain, danger, road, settlement, river, revealed: true, is_guessed: false };
            let mut names = vec![map.label(hex)];
            names.extend(landmarks.iter().filter(|site| site.at == map.number(hex)).map(|site| site.name.as_str()));
            names.dedup();
            (hex, cell, words::shortened(&words::joined(&names, ", "), limits::NAME))
        });
        let mut hexes: Vec<_> = shown.collect();
        hexes.sort_by_key(|(hex, ..)| party.map(|party| party.distance(*hex)));
        Self { party, hexes, layout: map.layout, picture: map.picture.clone() }
    }

    /// A map just large enough for these hexes, so that the size of the real one stays unknown.
    pub fn map(&self) -> Option<Map> {
        self.hexes.first()?;
        let mut map = Map::holding(self.hexes.iter().map(|(hex, ..)| *hex)).ok()?;
        map.layout = self.layout;
        map.picture.clone_from(&self.picture);
        for (hex, cell, label) in &self.hexes {
            map.set(*hex, *cell);
            if !label.is_empty() {
                map.paint(&[*hex], &Paint::Label(label.clone()));
            }
        }
        Some(map)
    }
}
