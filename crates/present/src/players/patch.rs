//! The part of the map that players have seen.

use campaign::map::{Cell, Hex, Map, Paint};
use campaign::{Moment, Revealed, Secret};
use rules::Danger;
use serde::{Deserialize, Serialize};

/// The revealed hexes, nearest to the party first, each with its label. Terrains are standard ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub party: Option<Hex>,
    pub hexes: Vec<(Hex, Cell, String)>,
}

impl Patch {
    pub(super) fn of(map: &Map, moment: &Moment, revealed: Revealed) -> Self {
        let party = moment.place.hex;
        let trail: Vec<Hex> = moment.trail().collect();
        let shown = map.hexes().filter(|hex| map.cell(*hex).revealed || trail.contains(hex)).map(|hex| {
            let Cell { terrain, danger, road, settlement, .. } = map.cell(hex);
            let danger = if revealed.contains(Secret::Danger) { danger } else { Danger::Slight };
            let terrain = terrain.map(|id| moment.settings.terrain(id).look);
            (hex, Cell { terrain, danger, road, settlement, revealed: true }, map.label(hex).into())
        });
        let mut hexes: Vec<_> = shown.collect();
        hexes.sort_by_key(|(hex, ..)| party.map(|party| party.distance(*hex)));
        Self { party, hexes }
    }

    /// A map just large enough for these hexes, so that the size of the real one stays unknown.
    pub fn map(&self) -> Option<Map> {
        let span = |of: fn(Hex) -> i16| {
            let all = || self.hexes.iter().map(|(hex, ..)| of(*hex));
            let first = all().min()?;
            Some((first, u8::try_from(i32::from(all().max()?) - i32::from(first) + 1).ok()?))
        };
        let ((left, columns), (top, rows)) = (span(|hex| hex.0)?, span(|hex| hex.1)?);
        let mut map = Map::new(columns, rows, None);
        map.first = (left, top);
        map.check().ok()?;
        for (hex, cell, label) in &self.hexes {
            map.set(*hex, *cell);
            if !label.is_empty() {
                map.paint(&[*hex], &Paint::Label(label.clone()));
            }
        }
        Some(map)
    }
}
