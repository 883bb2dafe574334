//! Entering a hex from its neighbour, on foot or by the party's transport.

use super::{Cell, Hex, Map};
use crate::{Settings, Stretch, Transport};
use rules::Ground;
use std::collections::{BTreeMap, VecDeque};

impl Map {
    /// On foot, as a stretch with no path. `None` for blank paper.
    pub(super) fn step(&self, from: Hex, to: Hex, settings: &Settings) -> Option<Stretch> {
        let cell = self.cell(to);
        let mut stretch = Stretch::new(settings.terrain(cell.terrain?).numbers.id, self.hex);
        stretch.danger = cell.danger;
        stretch.road = self.has_road(from, to);
        stretch.river = !stretch.road && cell.river && self.cell(from).river;
        stretch.measured = Some(self.hex);
        if self.difficult_ground && !settings.is_open_water(stretch.terrain) {
            stretch.length = stretch.numbers(settings).with_difficult_ground().length;
        }
        Some(stretch)
    }

    /// A road counts between two hexes that both have one, and so does a river.
    pub(super) fn has_road(&self, from: Hex, to: Hex) -> bool {
        self.cell(from).road && self.cell(to).road
    }

    pub(super) fn is_open_water(&self, hex: Hex, settings: &Settings) -> bool {
        self.cell(hex).terrain.is_some_and(|id| settings.is_open_water(id))
    }
}

pub struct Crossing<'a> {
    pub(super) map: &'a Map,
    pub(super) settings: &'a Settings,
    pub(super) transport: Option<&'a Transport>,
    /// A map's rivers have no direction, so each is taken to flow to the nearest open water that it meets.
    hexes_to_the_mouth: BTreeMap<Hex, u32>,
}

impl<'a> Crossing<'a> {
    pub fn new(map: &'a Map, settings: &'a Settings, transport: Option<&'a Transport>) -> Self {
        let mut hexes_to_the_mouth = BTreeMap::new();
        if transport.is_some_and(|it| it.numbers.miles_downstream.is_some()) {
            let mut waiting: VecDeque<_> = map.hexes().filter(|&hex| map.is_open_water(hex, settings)).collect();
            hexes_to_the_mouth.extend(waiting.iter().map(|&hex| (hex, 0)));
            while let Some(hex) = waiting.pop_front() {
                let count = hexes_to_the_mouth[&hex] + 1;
                for upstream in hex.neighbours().into_iter().filter(|&it| map.cell(it).river) {
                    hexes_to_the_mouth.entry(upstream).or_insert_with(|| {
                        waiting.push_back(upstream);
                        count
                    });
                }
            }
        }
        Self { map, settings, transport, hexes_to_the_mouth }
    }

    /// Open water needs wings, a boat, a bridge, or a party that starts on it.
    pub(crate) fn can_enter(&self, start: Hex, cell: Cell) -> bool {
        let is_water = cell.terrain.is_some_and(|id| self.settings.is_open_water(id));
        let leaves_land =
            self.transport.is_some_and(|it| !matches!(it.numbers.ground, Ground::Land | Ground::RoadsAndGentle));
        !is_water || cell.road || leaves_land || self.map.boat || self.map.is_open_water(start, self.settings)
    }

    /// By the transport if that can cross the hex, and otherwise on foot. `None` for blank paper.
    pub(crate) fn step(&self, from: Hex, to: Hex) -> Option<Stretch> {
        let mut stretch = self.map.step(from, to, self.settings)?;
        let Some(transport) = self.transport else { return Some(stretch) };
        if transport.numbers.ground == Ground::RiversAndOpenWater && self.map.cell(to).river {
            (stretch.road, stretch.river) = (false, true);
        }
        if transport.crosses(&stretch, self.settings) {
            let counts = self.hexes_to_the_mouth.get(&from).zip(self.hexes_to_the_mouth.get(&to));
            stretch.go_by(Some(transport), stretch.river && counts.is_some_and(|(from, to)| to < from));
        }
        Some(stretch)
    }
}
