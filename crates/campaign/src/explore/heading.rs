//! Where the party means to go next. It is given, or refused, from where the party believes that it is.

use super::{Exploration, Sketch, Stride};
use crate::limits::{self, Checked, Refusal};
use crate::map::{Compass, Crossing, Direction, Hex, Map};
use crate::{Campaign, Settings, Transport};
use rules::Days;
use serde::{Deserialize, Serialize};

const IMPOSSIBLE: &str = "The party knows of no way there: open water or the map’s edge is in the way.";
const IMPOSSIBLE_WHILE_LOST: &str =
    "From where they believe they are, the party knows of no way there: open water or the map’s edge is in the way.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    For(Hex),
    /// To each of these sides in turn, for as long as nothing is in the way. They differ where a line runs between two.
    Onward(Direction, Direction),
    /// It stays in its hex, and searches that.
    Searching,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub bound: Bound,
    /// The way that was chosen, from its start. It is kept so that painting or revealing a hex does not bend ground
    /// that has been walked, and is found again only if a correction moves its start.
    pub(crate) way: Vec<Hex>,
    /// The party follows it only until the leg has covered so much.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) given_up_after: Option<Days>,
}

/// All that turns a heading into ground.
pub(super) struct Country<'a> {
    pub map: &'a Map,
    pub settings: &'a Settings,
    pub crossing: Crossing<'a>,
}

impl<'a> Country<'a> {
    pub fn new(map: &'a Map, settings: &'a Settings, transport: Option<&'a Transport>) -> Self {
        Self { map, settings, crossing: Crossing::new(map, settings, transport) }
    }

    /// From where the party believes that it is. `None` if there is none; a search has its one hex.
    fn way(&self, party: &Exploration, bound: Bound) -> Option<Vec<Hex>> {
        let sketch = Sketch::of(self.map, Some(party), self.settings.rulebook.exploring.sight);
        match bound {
            Bound::For(goal) => sketch.way(party, goal, &self.crossing),
            Bound::Searching => Some(vec![party.believed]),
            Bound::Onward(first, second) => {
                let next = first.from(party.believed);
                sketch.seems_open(next, party.at, &self.crossing).then(|| vec![party.believed, next, second.from(next)])
            }
        }
    }

    /// Each stride of a heading, and the point of the compass that it starts towards. `None` if it is impossible.
    pub fn strides(&self, party: &Exploration, heading: &Heading) -> Option<(Vec<Stride>, Option<Compass>)> {
        let starts_here = heading.way.first() == Some(&party.believed);
        let way = if starts_here { heading.way.clone() } else { self.way(party, heading.bound)? };
        let strides = match heading.bound {
            Bound::Searching => return Some((vec![Stride::Search], None)),
            Bound::For(_) => way
                .windows(2)
                .map(|pair| Direction::between(pair[0], pair[1]).map(Stride::Step))
                .collect::<Option<_>>()?,
            // Enough to come up against the edge of any map.
            Bound::Onward(first, second) => [first, second].map(Stride::Step).repeat(limits::MAP_SIDE.into()),
        };
        Some((strides, Some(Compass::between(party.believed, *way.last()?, self.map.layout))))
    }
}

impl Heading {
    pub(crate) fn given(
        bound: Bound,
        party: &Exploration,
        map: &Map,
        settings: &Settings,
        transport: Option<&Transport>,
    ) -> Checked<Self> {
        let (is_there, is_impossible) = match party.is_lost() {
            true => ("The party believes that it is in that hex already.", IMPOSSIBLE_WHILE_LOST),
            false => ("The party is in that hex already.", IMPOSSIBLE),
        };
        limits::ensure(bound != Bound::For(party.believed), is_there)?;
        let way = Country::new(map, settings, transport).way(party, bound).ok_or(Refusal::Because(is_impossible))?;
        Ok(Self { bound, way, given_up_after: None })
    }
}

impl Campaign {
    /// What Keep going would do, and the point of the compass that it lies towards. `None` before the first heading,
    /// and where the party knows that it cannot.
    pub fn onward(&self) -> Option<(Bound, Option<Compass>)> {
        let party = self.moment().plan.exploration.as_ref()?;
        let map = self.state().map.as_ref()?;
        let bound = if party.is_searching() { Bound::Searching } else { party.bound? };
        let settings = &self.state().settings;
        let transport = self.state().plan.transport.as_ref();
        let way = Country::new(map, settings, transport).way(party, bound)?;
        let towards = way.last().filter(|&&hex| hex != party.believed);
        Some((bound, towards.map(|&hex| Compass::between(party.believed, hex, map.layout))))
    }
}
