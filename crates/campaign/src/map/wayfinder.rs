//! Finding the fastest and the safest way across the map, for this party, its transport and this mode.

use super::{Crossing, Hex, Map, Way};
use crate::{Moment, Stretch};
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
    /// Over land that the party's transport cannot cross.
    steps_walked: u32,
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
            steps_walked: self.steps_walked + more.steps_walked,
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
    is_walked: bool,
}

/// All that a step's toll depends on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Footing {
    terrain: TerrainId,
    danger: Danger,
    road: bool,
    river: bool,
    length: Days,
}

pub struct Wayfinder<'a> {
    crossing: Crossing<'a>,
    moment: &'a Moment,
    tolls: RefCell<BTreeMap<Footing, Toll>>,
}

impl<'a> Wayfinder<'a> {
    pub fn new(map: &'a Map, moment: &'a Moment) -> Self {
        let crossing = Crossing::new(map, &moment.settings, moment.plan.transport.as_ref());
        Self { crossing, moment, tolls: RefCell::default() }
    }

    pub fn stretches(&self, way: &Way, passed_by: &[Hex]) -> Vec<Stretch> {
        way.stretches_by(&self.crossing, passed_by)
    }

    /// Both measures count the days that are lost off the road. `None` for blank paper.
    fn toll(&self, from: Hex, to: Hex) -> Option<Toll> {
        let step = self.crossing.step(from, to)?;
        let settings = &self.moment.settings;
        let Stretch { terrain, danger, road, river, length, .. } = step;
        let mut tolls = self.tolls.borrow_mut();
        Some(*tolls.entry(Footing { terrain, danger, road, river, length }).or_insert_with(|| {
            let stretch = step.numbers(settings);
            let time = self.moment.numbers.expected_time(stretch);
            let is_walked = self.crossing.transport.is_some() && step.is_walked(settings);
            Toll { time, risk: stretch.exposure().share(time, stretch.length), is_walked }
        }))
    }

    pub fn cost(&self, from: Hex, to: Hex, aim: Aim) -> Option<Cost> {
        let Toll { time, risk, is_walked } = self.toll(from, to)?;
        let (aimed_at, other) = if aim == Aim::Safest { (risk, time) } else { (time, risk) };
        let steps_off_road = (!self.crossing.map.has_road(from, to)).into();
        Some(Cost { steps_walked: is_walked.into(), aimed_at, other, steps_off_road, wandering: 0 })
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
        let has_ground = hexes[1..].iter().all(|&hex| self.crossing.map.cell(hex).terrain.is_some());
        (hexes.len() > 1 && has_ground).then_some(Way(hexes))
    }

    /// The fastest to any of these hexes. `None` if none can be reached, or the start is one.
    pub fn to_nearest(&self, start: Hex, is_goal: impl Fn(Hex) -> bool) -> Option<Way> {
        let onward = |&from: &Hex| {
            let open =
                from.neighbours().into_iter().filter(|&to| self.crossing.can_enter(start, self.crossing.map.cell(to)));
            open.filter_map(|to| Some((to, self.cost(from, to, Aim::Fastest)?))).collect::<Vec<_>>()
        };
        Some(Way(dijkstra(&start, onward, |&hex| is_goal(hex))?.0)).filter(|way| way.0.len() > 1)
    }

    /// A way that ends on open water may cross it.
    fn cheapest(&self, start: Hex, goal: Hex, aim: Aim) -> Option<Vec<Hex>> {
        let Crossing { map, settings, .. } = self.crossing;
        let ends_afloat = map.is_open_water(goal, settings);
        let onward = |&from: &Hex| {
            let open =
                from.neighbours().into_iter().filter(|&to| ends_afloat || self.crossing.can_enter(start, map.cell(to)));
            let step = |to: Hex| Some((to, Cost { wandering: to.off_line(start, goal), ..self.cost(from, to, aim)? }));
            open.filter_map(step).collect::<Vec<_>>()
        };
        Some(dijkstra(&start, onward, |&hex| hex == goal)?.0)
    }
}
