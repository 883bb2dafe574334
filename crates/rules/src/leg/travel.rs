//! The Travel save.

use super::{bit, give_dice};
use crate::hit_dice::dice_lost;
use crate::{Check, Crew, Journey, Leg, LegStep, Table, Tier};

impl Leg {
    /// Saves can be answered in any order; the step ends with the last one.
    #[inline(always)]
    pub(super) fn travel(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let mut waiting = false;
        for who in 0..journey.party.len().min(Journey::PARTY_LIMIT) {
            if !journey.party[who].bears_the_road() || self.saved & bit(who) != 0 {
                continue;
            }
            let Some(rolled) = self.roll(journey, table, LegStep::Travel, Crew { roller: who, helper: None }) else {
                waiting = true;
                continue;
            };
            self.saved |= bit(who);
            let Some(tier) = rolled.tier else { continue };
            let member = &mut journey.party[who];
            // Both are applied, and one at least is of no dice. Branching on a die roll would slow the forecast.
            let regained = give_dice(who, member, u8::from(tier == Tier::Great), tier == Tier::Great);
            let lost = self.take_dice(&journey.rulebook, who, member, dice_lost(Check::Travel, tier, member.level()));
            match tier {
                Tier::Great => table.note(regained),
                Tier::Success => {}
                Tier::Fail | Tier::Disaster => table.note(lost),
            }
        }
        (!waiting).then_some(())
    }
}
