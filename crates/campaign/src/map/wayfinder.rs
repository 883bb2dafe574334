//! Finding the fastest and the safest way across the map, for this party in this mode.

use super::{Hex, Map, Way};
use crate::Moment;
use pathfinding::num_traits::Zero;
use pathfinding::prelude::dijkstra;
use rules::{Danger, Days, TerrainId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Add;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Fastest,
    Safest,
    /// Straight from each point to the next.
    Drawn,
}

/// Each field only breaks the ties of those above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    aimed_at: Days,
    /// The other aim's measure.
    other: Days,
    steps_off_road: u32,
    /// How far the steps lie from the straight line, so that a way over even ground does not wander.
    wandering: u64,
}

impl Add for Cost {
    type Output = Self;
    fn add(self, more: Self) -> Self {
        Self {
            aimed_at: self.aimed_at + more.aimed_at,
            other: self.other + more.other,
            steps_off_road: self.steps_off_road + more.steps_off_road,
            wandering: self.wandering + more.wandering,
        }
    }
}

impl Zero for Cost {
    fn zero() -> Self {
        Self::default()
    }

    fn is_zero(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy)]
struct Toll {
    time: Days,
    risk: Days,
}

pub struct Wayfinder<'a> {
    map: &'a Map,
    moment: &'a Moment,
    /// By terrain, danger and road.
    tolls: RefCell<BTreeMap<(TerrainId, Danger, bool), Toll>>,
}

impl<'a> Wayfinder<'a> {
    pub fn new(map: &'a Map, moment: &'a Moment) -> Self {
        Self { map, moment, tolls: RefCell::default() }
    }

    /// Both measures count the days that are lost off the road. `None` for blank paper.
    fn toll(&self, from: Hex, to: Hex) -> Option<Toll> {
        let (cell, settings) = (self.map.cell(to), &self.moment.settings);
        let kind = (cell.terrain?, cell.danger, self.map.has_road(from, to));
        if let Some(&known) = self.tolls.borrow().get(&kind) {
            return Some(known);
        }
        let stretch = self.map.step(from, to, settings)?.numbers(settings);
        let time = self.moment.numbers.expected_time(stretch);
        let toll = Toll { time, risk: stretch.exposure().share(time, stretch.length) };
        self.tolls.borrow_mut().insert(kind, toll);
        Some(toll)
    }

    pub fn cost(&self, from: Hex, to: Hex, aim: Aim) -> Option<Cost> {
        let Toll { time, risk } = self.toll(from, to)?;
        let (aimed_at, other) = if aim == Aim::Safest { (risk, time) } else { (time, risk) };
        Some(Cost { aimed_at, other, steps_off_road: (!self.map.has_road(from, to)).into(), wandering: 0 })
    }

    /// On average, in fair weather.
    pub fn expected_time(&self, way: &Way) -> Days {
        way.0.windows(2).filter_map(|pair| self.toll(pair[0], pair[1])).map(|toll| toll.time).sum()
    }

    /// Through every point in turn. `None` if there is no way.
    pub fn way(&self, points: &[Hex], aim: Aim) -> Option<Way> {
        let mut hexes = vec![*points.first()?];
        for pair in points.windows(2) {
            let part = if aim == Aim::Drawn { Way::through(pair).0 } else { self.cheapest(pair[0], pair[1], aim)? };
            hexes.extend(&part[1..]);
        }
        let has_ground = hexes[1..].iter().all(|&hex| self.map.cell(hex).terrain.is_some());
        (hexes.len() > 1 && has_ground).then_some(Way(hexes))
    }

    /// Open water needs a boat, a bridge, or one of the two ends on it.
    fn cheapest(&self, start: Hex, goal: Hex, aim: Aim) -> Option<Vec<Hex>> {
        let (map, settings) = (self.map, &self.moment.settings);
        let afloat =
            |hex: Hex| map.cell(hex).terrain.is_some_and(|id| settings.terrain(id).look == TerrainId::OPEN_WATER);
        let sails = map.boat || afloat(start) || afloat(goal);
        let onward = |&from: &Hex| {
            let open = from.neighbours().into_iter().filter(|&to| sails || !afloat(to) || map.cell(to).road);
            let step = |to| Some((to, Cost { wandering: off_line(to, start, goal), ..self.cost(from, to, aim)? }));
            open.filter_map(step).collect::<Vec<_>>()
        };
        Some(dijkstra(&start, onward, |&hex| hex == goal)?.0)
    }
}

/// In proportion to a hex's distance from the line through two others.
fn off_line(hex: Hex, start: Hex, goal: Hex) -> u64 {
    let (at, start, goal) = (hex.centre(), start.centre(), goal.centre());
    ((at.0 - start.0) * (goal.1 - start.1) - (at.1 - start.1) * (goal.0 - start.0)).abs().round() as u64
}
