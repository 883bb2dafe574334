//! Foraging: each forager's check, and what those who succeed have found.

use super::bit;
use crate::{Crew, Damage, Days, Die, Fact, Job, Journey, Leg, LegStep, Pace, Table, Tier};

/// Why a character cannot forage on a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hindrance {
    FastPace,
    /// They navigate, or help to.
    FindsTheWay,
    /// The ground has neither food nor water.
    Barren,
}

impl Leg {
    /// `None` if nothing keeps this character from foraging. Nobody does on the leg that arrives.
    pub fn hindrance_to_foraging(&self, journey: &Journey, who: usize) -> Option<Hindrance> {
        let terrain = &self.ground(journey).terrain;
        let finds_the_way = || {
            let mut steps = self.mode.jobs().filter(|&(job, _)| job == Job::Navigate);
            steps.any(|(_, step)| {
                let Crew { roller, helper } = self.crew_at(journey, step);
                roller == who || (helper == Some(who) && journey.party[who].can_help_at(step))
            })
        };
        if terrain.lacks_food && terrain.lacks_water {
            Some(Hindrance::Barren)
        } else if self.stays_put {
            None
        } else if self.pace(journey) == Pace::Fast {
            Some(Hindrance::FastPace)
        } else {
            finds_the_way().then_some(Hindrance::FindsTheWay)
        }
    }

    /// Those who have been told to forage, and can. None while supplies are not tracked.
    pub fn foragers<'a>(&'a self, journey: &'a Journey) -> impl Iterator<Item = usize> + 'a {
        let told = journey.present().filter(|&(who, _)| journey.supplies.is_some() && journey.orders.forages(who));
        told.map(|(who, _)| who).filter(|&who| self.hindrance_to_foraging(journey, who).is_none())
    }

    #[inline(never)]
    pub(super) fn forage(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let to_roll = self.foragers(journey).fold(0, |bits, who| bits | bit(who)) & !self.foraged;
        let mut waiting = false;
        for who in members(to_roll) {
            let Some(rolled) = self.roll(journey, table, LegStep::Forage, Crew { roller: who, helper: None }) else {
                waiting = true;
                continue;
            };
            self.foraged |= bit(who);
            self.finders |= bit(who) * u16::from(rolled.tier.is_some_and(Tier::succeeds));
        }
        (!waiting).then_some(())
    }

    /// A find belongs to whoever made it, even if they have sat out since.
    #[inline(never)]
    pub(super) fn gather(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let terrain = self.ground(journey).terrain;
        let whole_days = self.time.floor().max(1);
        for who in members(self.finders) {
            let wisdom = journey.party.get(who).and_then(|member| member.bonuses.wisdom);
            let roll = Damage { step: LegStep::Finds, who, count: 1, die: Die::D6, wisdom, pace: 0, critical: false };
            let Some(total) = table.damage(&roll) else { continue };
            self.finders &= !bit(who);
            let rations = total.max(1) as u32 * whole_days;
            let (food, water) = (rations * u32::from(!terrain.lacks_food), rations * u32::from(!terrain.lacks_water));
            if let Some(supplies) = &mut journey.supplies {
                supplies.food += Days::whole(food);
                supplies.water += Days::whole(water);
            }
            table.note(Fact::Found { who, food, water });
        }
        (self.finders == 0).then_some(())
    }
}

fn members(bits: u16) -> impl Iterator<Item = usize> {
    (0..Journey::PARTY_LIMIT).filter(move |&who| bits & bit(who) != 0)
}
