//! A leg with no destination, and what its Navigation or Orientation does to the party's sense of where it is.

use super::Rolled;
use crate::{Days, Fact, Journey, Leg, Sky, Table, Tier};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Wayfinding {
    /// Every step of this leg turns one hex side.
    Veers,
    /// Every step of the next leg that moves will.
    WillVeer,
    /// A party that was lost knows it, and where it really is.
    Realises,
}

impl Leg {
    /// A leg with no destination. Its route is the way of its headings, and should go on past where they end, or the
    /// party would arrive. `ground` names the stretch that gives the leg its terrain, which need not be on that way.
    /// With none it is found as on any leg, which is right while the route has only the first heading.
    pub fn explore(journey: &Journey, sky: Sky, ground: Option<usize>) -> Option<Self> {
        let leg = Self::set_out_under(journey, sky)?;
        let stretch = ground.unwrap_or(leg.stretch);
        let ground = journey.route.stretches().get(stretch)?;
        Some(Self {
            stretch,
            fixed_pace: journey.fixed_pace_on(ground),
            dc: ground.terrain.biome.dc() + sky.dc(&ground.terrain),
            rides: ground.is_ridden,
            can_get_lost: journey.rulebook.exploring.gets_lost,
            ..leg
        })
    }

    /// `None` until the roll is made, if it changes nothing, and on a leg that cannot get lost.
    pub fn wayfinding(&self) -> Option<Wayfinding> {
        self.wayfinding
    }

    /// The planned days that it covers if its route is long enough, before any forced march. It is for a mode that
    /// can explore.
    pub fn reach(&self, journey: &Journey) -> Days {
        match self.mode.rules().leg_is_a_day {
            _ if self.stays_put => Days::ZERO,
            true => self.halved_if_lost(self.pace(journey).days_march()),
            false => journey.orders.leg_days.max(Days::SLACK).scaled(self.speed.into(), 4),
        }
    }

    #[cold]
    pub(super) fn find_the_way(&mut self, journey: &Journey, table: &mut impl Table, rolled: &Rolled) {
        let is_a_day = self.mode.rules().leg_is_a_day;
        let is_favored = journey.is_favored(self.ground(journey).terrain.id);
        self.wayfinding = match rolled.tier {
            _ if rolled.is_great => Some(Wayfinding::Realises),
            _ if is_favored => None,
            Some(Tier::Fail) if is_a_day => Some(Wayfinding::Veers),
            Some(Tier::Disaster) => Some(Wayfinding::WillVeer),
            _ => None,
        };
        if let Some(Wayfinding::Veers | Wayfinding::WillVeer) = self.wayfinding {
            table.note(Fact::Veers { from_next_leg: !is_a_day });
        }
    }
}
