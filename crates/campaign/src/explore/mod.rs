//! Travel with no destination, hex by hex.
//!
//! The plan has no route. Each time the open leg is played, a [`Trek`](trek::Trek) turns its headings into one, and the
//! ordinary replay runs along that. So the party's place and all that it has seen follow from the leg's inputs.

mod course;
mod heading;
mod home;
mod laying;
mod sketch;
mod tidings;
mod trek;

pub use course::Course;
pub(crate) use course::moment;
pub use heading::{Bound, Heading};
pub use sketch::{Known, Sketch};

use crate::limits::{self, Checked};
use crate::map::{Direction, Hex, Map, Side};
use crate::{Campaign, State};
use rules::Days;
use serde::{Deserialize, Serialize};

/// So that a tap on day 500 costs what one on day 10 does.
const TRAIL_KEPT: usize = 40;

/// Where a party with no destination is, and where it thinks that it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exploration {
    pub at: Hex,
    pub believed: Hex,
    /// The day on which it first went astray.
    pub lost_since: Option<u32>,
    /// How its steps turn, until this leg ends or, between legs, on the next that moves.
    pub veer: Option<Side>,
    /// The last hexes that it has really stood in.
    pub trail: Vec<Hex>,
    pub(crate) bound: Option<Bound>,
    pub(crate) begun: Option<Begun>,
    /// What it has seen that the map does not record: all of it since the open leg began, or since it got lost.
    pub(crate) looks: Vec<Look>,
}

/// One hex's worth of a heading, as the party means it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stride {
    Step(Direction),
    Search,
}

impl Stride {
    pub fn direction(self) -> Option<Direction> {
        if let Self::Step(direction) = self { Some(direction) } else { None }
    }
}

/// A stride that a leg ended in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Begun {
    pub stride: Stride,
    pub turn: Option<Side>,
    /// How much of it is done, out of one day.
    pub share: Days,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Look {
    pub at: Hex,
    pub believed: Hex,
    /// The party came to its edge and no further, so it saw that hex alone.
    pub is_from_outside: bool,
}

impl Exploration {
    pub(crate) fn starting_at(hex: Hex) -> Self {
        let mut exploration = Self {
            at: hex,
            believed: hex,
            lost_since: None,
            veer: None,
            trail: Vec::new(),
            bound: None,
            begun: None,
            looks: Vec::new(),
        };
        exploration.enter(hex, hex);
        exploration
    }

    pub fn is_lost(&self) -> bool {
        self.lost_since.is_some()
    }

    /// The side to which its present or its next step turns.
    pub fn turn(&self) -> Option<Side> {
        self.begun.and_then(|begun| begun.turn).or(self.veer)
    }

    /// It is part-way through a search.
    pub fn is_searching(&self) -> bool {
        self.begun.is_some_and(|begun| begun.stride == Stride::Search)
    }

    /// The hexes that it thinks it has stood in, from the last in which it was right.
    pub fn believed_trail(&self) -> Vec<Hex> {
        let stood = self.looks.iter().filter(|look| !look.is_from_outside && self.is_lost());
        let looks: Vec<&Look> = stood.collect();
        let first_wrong = looks.iter().position(|look| look.at != look.believed).unwrap_or(looks.len());
        let last_right = self.trail.iter().rev().nth(looks.len() - first_wrong).filter(|_| self.is_lost());
        last_right.copied().into_iter().chain(looks[first_wrong..].iter().map(|look| look.believed)).collect()
    }

    fn enter(&mut self, at: Hex, believed: Hex) {
        (self.at, self.believed) = (at, believed);
        self.looks.push(Look { at, believed, is_from_outside: false });
        self.trail.push(at);
        self.trail.drain(..self.trail.len().saturating_sub(TRAIL_KEPT));
    }

    /// The party knows where it is, and where all that it has seen lies. Returns the day since which it was lost.
    pub(crate) fn put_right(&mut self, map: &Map) -> Option<u32> {
        self.believed = self.at;
        self.veer = None;
        self.looks.iter_mut().for_each(|look| look.believed = look.at);
        if let Some(Begun { stride: Stride::Step(direction), turn, .. }) = &mut self.begun {
            *direction = turn.take().map_or(*direction, |side| direction.turned(side, map.layout));
        }
        self.lost_since.take()
    }

    pub(crate) fn check(&self, state: &State) -> Checked {
        let is_on_the_map = state.map.iter().any(|map| map.holds(self.at) && map.holds(self.believed));
        limits::ensure(is_on_the_map, "The party is exploring that ground. End the exploration first.")?;
        limits::ensure(state.plan.mode.can_explore(), NEEDS_A_DESTINATION)?;
        let is_part_way = self.begun.is_none_or(|begun| begun.share < Days::ONE);
        limits::whole(is_part_way && state.plan.ahead.is_empty() && state.live.journey.is_some())
    }
}

/// What an exploration cannot begin without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lack {
    Mode,
    Map,
    Place,
}

impl Campaign {
    pub fn lack_to_explore(&self) -> Option<Lack> {
        match &self.state().map {
            _ if !self.state().plan.mode.can_explore() => Some(Lack::Mode),
            None => Some(Lack::Map),
            Some(map) => self.moment().place_to_explore_from().is_none_or(|hex| !map.holds(hex)).then_some(Lack::Place),
        }
    }
}

pub const NEEDS_A_DESTINATION: &str =
    "Journey HP and Combined wear down the hit points of a whole route, so they need a destination.";
