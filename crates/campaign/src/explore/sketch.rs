//! The party's own map: what it has seen, drawn where it believes that it saw it.

use super::{Exploration, Look};
use crate::map::{Cell, Crossing, Hex, Map};
use pathfinding::prelude::astar;
use std::collections::BTreeMap;

/// What a step costs a heading's way. It follows a road that is up to half as long again.
const ON_A_ROAD: u64 = 2 * STRAYING_IS_BELOW;
const OFF_THE_ROAD: u64 = 3 * STRAYING_IS_BELOW;
/// How far a way strays from the straight line only ever breaks a tie.
const STRAYING_IS_BELOW: u64 = 1 << 32;

/// A hex as the party has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Known {
    pub cell: Cell,
    /// The hex of the real map whose label is here, and whose sites if it is explored. `None` if it is only seen.
    pub named_after: Option<Hex>,
    /// Those whose landmarks are here.
    pub landmarks_of: Vec<Hex>,
}

impl Known {
    /// As the real map has it.
    pub fn at(hex: Hex, cell: Cell) -> Self {
        Self { cell, named_after: cell.revealed.then_some(hex), landmarks_of: vec![hex] }
    }
}

pub struct Sketch<'a> {
    map: &'a Map,
    /// It lies over what the map says is known.
    drawn: BTreeMap<Hex, Known>,
    /// Where each real hex was first drawn.
    placed: BTreeMap<Hex, Hex>,
}

impl<'a> Sketch<'a> {
    /// A party that is not exploring has what the map says.
    pub fn of(map: &'a Map, exploration: Option<&Exploration>, sight: u8) -> Self {
        Self::from_looks(map, exploration.map_or(&[], |it| &it.looks), sight)
    }

    /// As it was before the party got lost.
    pub(super) fn while_sure(map: &'a Map, party: &Exploration, sight: u8) -> Self {
        Self::from_looks(map, &party.looks[..party.sure_looks()], sight)
    }

    fn from_looks(map: &'a Map, looks: &[Look], sight: u8) -> Self {
        let mut sketch = Self { map, drawn: BTreeMap::new(), placed: BTreeMap::new() };
        for &Look { at, believed, is_from_outside } in looks {
            let in_sight = believed.round_with(at, if is_from_outside { 0 } else { sight });
            for (place, source) in in_sight.into_iter().filter(|&(place, source)| map.holds(place) && map.holds(source))
            {
                if place == believed && !is_from_outside {
                    sketch.enter(place, source);
                } else {
                    sketch.glance(place, source);
                }
            }
        }
        sketch
    }

    fn enter(&mut self, place: Hex, source: Hex) {
        if let Some(earlier) = self.placed.insert(source, place).and_then(|earlier| self.drawn.get_mut(&earlier)) {
            earlier.landmarks_of.retain(|&other| other != source);
        }
        let cell = Cell { is_seen: true, revealed: true, is_explored: true, ..self.map.cell(source) };
        self.drawn.insert(place, Known::at(source, cell));
    }

    /// A glance changes the ground on their map. What stands on a hex is drawn once and stays where it was drawn: a
    /// town that showed twice, or moved, would tell them that they are lost.
    fn glance(&mut self, place: Hex, source: Hex) {
        let real = self.map.cell(source);
        let unseen = Known { cell: Cell { is_seen: true, ..Cell::BLANK }, named_after: None, landmarks_of: Vec::new() };
        let mut known = self.get(place).unwrap_or(unseen);
        let terrain = real.terrain.or(known.cell.terrain);
        known.cell = Cell { terrain, danger: real.danger, is_guessed: real.is_guessed, ..known.cell };
        if !real.is_known() && !self.placed.contains_key(&source) {
            self.placed.insert(source, place);
            known.landmarks_of.push(source);
            known.cell.settlement |= real.settlement;
            known.cell.road |= real.road;
            known.cell.river |= real.river;
        }
        self.drawn.insert(place, known);
    }

    /// `None` for a hex that is unseen.
    pub fn get(&self, hex: Hex) -> Option<Known> {
        let on_the_map = || Some(self.map.cell(hex)).filter(|cell| cell.is_known()).map(|cell| Known::at(hex, cell));
        self.drawn.get(&hex).cloned().or_else(on_the_map)
    }

    /// Whether nothing that the party knows of keeps it out of a hex.
    pub(super) fn seems_open(&self, hex: Hex, stands_in: Hex, crossing: &Crossing) -> bool {
        self.map.holds(hex) && self.get(hex).is_none_or(|known| crossing.can_enter(stands_in, known.cell))
    }

    /// The straightest way that seems open, from where the party believes that it is. Of two that are as long, it
    /// takes the one that goes on across a hex which it has begun.
    pub(super) fn way(&self, party: &Exploration, goal: Hex, crossing: &Crossing) -> Option<Vec<Hex>> {
        let start = party.believed;
        let begun = party.begun.and_then(|begun| begun.stride.direction()).map(|direction| direction.from(start));
        let has_road = |hex| self.get(hex).is_some_and(|known| known.cell.road);
        let onward = |&from: &Hex| {
            let open = from.neighbours().into_iter().filter(|&to| self.seems_open(to, party.at, crossing));
            let cost = |to| if has_road(from) && has_road(to) { ON_A_ROAD } else { OFF_THE_ROAD };
            let saved = |to| if from == start && Some(to) == begun { STRAYING_IS_BELOW / 2 } else { 0 };
            open.map(|to| (to, cost(to) + to.off_line(start, goal) - saved(to))).collect::<Vec<_>>()
        };
        let is_worth_seeking = goal != start && self.seems_open(goal, party.at, crossing);
        let least = |hex: &Hex| ON_A_ROAD * u64::from(hex.distance(goal));
        Some(is_worth_seeking.then(|| astar(&start, onward, least, |&hex| hex == goal))??.0)
    }
}

impl Exploration {
    fn sure_looks(&self) -> usize {
        self.looks.iter().take_while(|look| look.at == look.believed).count()
    }

    /// The map with all that the party has seen marked where it really lies.
    pub fn charted(&self, map: &Map, sight: u8) -> Map {
        let mut party = self.clone();
        let mut charted = map.clone();
        party.put_right(map);
        for (hex, cell) in party.take_sure_sightings(map, sight) {
            charted.set(hex, cell);
        }
        charted
    }

    /// Gives up what it saw before it got lost, as the cells that change on the map.
    pub(crate) fn take_sure_sightings(&mut self, map: &Map, sight: u8) -> Vec<(Hex, Cell)> {
        let Sketch { drawn, .. } = Sketch::while_sure(map, self, sight);
        self.looks.drain(..self.sure_looks());
        drawn.into_iter().map(|(hex, known)| (hex, known.cell)).filter(|&(hex, cell)| cell != map.cell(hex)).collect()
    }
}
