//! Finding a way across the map, and turning it into stretches.

use super::{Hex, Map};
use crate::{Settings, Stretch};
use pathfinding::prelude::dijkstra;
use rules::{Stop, TerrainId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Fastest,
    Safest,
    /// Straight from each point to the next.
    Drawn,
}

/// The hexes of a route, from its start.
#[derive(Clone, Debug, PartialEq)]
pub struct Way(pub Vec<Hex>);

impl Map {
    /// Entering a hex from its neighbour, as a stretch. A road counts where both have one. `None` for blank paper.
    pub fn step(&self, from: Hex, to: Hex, settings: &Settings) -> Option<Stretch> {
        let cell = self.cell(to);
        let mut stretch = Stretch::new(settings.terrain(cell.terrain?).numbers.id, self.hex);
        (stretch.danger, stretch.road) = (cell.danger, cell.road && self.cell(from).road);
        if self.difficult_ground && settings.terrain(stretch.terrain).look != TerrainId::OPEN_WATER {
            stretch.length = stretch.numbers(settings).with_difficult_ground().length;
        }
        Some(stretch)
    }

    /// What a step costs. The other aim's measure only breaks ties.
    pub fn cost(&self, from: Hex, to: Hex, aim: Aim, settings: &Settings) -> Option<u128> {
        let stretch = self.step(from, to, settings)?.numbers(settings);
        let (time, risk) = (u128::from(stretch.length.ticks()), u128::from(stretch.exposure().ticks()));
        Some(if aim == Aim::Safest { risk << 64 | time } else { time << 64 | risk })
    }

    /// Through every point in turn. Open water needs a boat, a bridge, or a point on it. `None` if there is no way.
    pub fn way(&self, points: &[Hex], aim: Aim, settings: &Settings) -> Option<Way> {
        let afloat =
            |hex: Hex| self.cell(hex).terrain.is_some_and(|id| settings.terrain(id).look == TerrainId::OPEN_WATER);
        let mut hexes = vec![*points.first()?];
        for pair in points.windows(2) {
            let (start, goal) = (pair[0], pair[1]);
            if aim == Aim::Drawn {
                hexes.extend(start.line_to(goal));
                continue;
            }
            let sails = self.boat || afloat(start) || afloat(goal);
            let onward = |&from: &Hex| {
                let open = from.neighbours().into_iter().filter(|&to| sails || !afloat(to) || self.cell(to).road);
                open.filter_map(|to| Some((to, self.cost(from, to, aim, settings)?))).collect::<Vec<_>>()
            };
            hexes.extend(&dijkstra(&start, onward, |&hex| hex == goal)?.0[1..]);
        }
        (hexes.len() > 1 && hexes[1..].iter().all(|&hex| self.cell(hex).terrain.is_some())).then_some(Way(hexes))
    }
}

impl Way {
    /// The settlements that it passes, the ends aside.
    pub fn settlements<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Hex> + 'a {
        self.0[1..self.0.len() - 1].iter().copied().filter(|&hex| map.cell(hex).settlement)
    }

    /// Like hexes run together. Each settlement is a stop, unless it is among those `passed_by`.
    pub fn stretches(&self, map: &Map, passed_by: &[Hex], settings: &Settings) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (&from, &hex) in self.0.iter().zip(&self.0[1..]) {
            let Some(step) = map.step(from, hex, settings) else { continue };
            let like = |it: &Stretch| {
                (it.terrain, it.danger, it.road, it.stop) == (step.terrain, step.danger, step.road, Stop::None)
            };
            let stretch = match stretches.last_mut().filter(|last| like(last)) {
                Some(last) => {
                    last.length += step.length;
                    last
                }
                None => stretches.push_mut(step),
            };
            stretch.path.push(hex);
            // Players see a stretch's name as soon as they enter it, so a hidden label must not give it one.
            if !map.cell(hex).settlement && map.cell(hex).revealed && stretch.name.is_empty() {
                stretch.name = map.label(hex).into();
            } else if map.cell(hex).settlement && !passed_by.contains(&hex) {
                (stretch.stop, stretch.place) = (Stop::Settlement, map.label(hex).into());
            }
        }
        stretches
    }
}
