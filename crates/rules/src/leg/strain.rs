//! Rounds of saves against a level of exhaustion, as a forced march and hunger call for them.

use super::bit;
use crate::{Crew, Fact, Journey, Leg, LegStep, Member, Rulebook, Table};

impl Leg {
    /// The hour of a forced march, or the day of hunger, that is being saved for or comes next. It counts from 1, and
    /// is 0 for every other step.
    #[inline]
    pub fn round_at(&self, step: LegStep) -> u8 {
        match step {
            LegStep::ForcedMarch => self.hours + 1,
            LegStep::Hunger => self.fasts.saturating_add(1),
            _ => 0,
        }
    }

    #[inline]
    pub(super) fn has_another_round(&self, step: LegStep) -> bool {
        match step {
            LegStep::ForcedMarch => self.is_afoot,
            LegStep::Hunger => self.fasts < self.fasts_due,
            _ => false,
        }
    }

    pub(super) fn begin_round(&mut self) {
        if !std::mem::replace(&mut self.is_in_round, true) {
            self.saved = 0;
        }
    }

    /// Saves can be answered in any order; the round ends with the last one.
    pub(super) fn save_against_exhaustion(
        &mut self,
        journey: &mut Journey,
        table: &mut impl Table,
        step: LegStep,
    ) -> Option<()> {
        self.begin_round();
        let mut waiting = false;
        for who in 0..journey.party.len().min(Journey::PARTY_LIMIT) {
            if !journey.party[who].bears_the_road() || self.saved & bit(who) != 0 {
                continue;
            }
            let Some(rolled) = self.roll(journey, table, step, Crew { roller: who, helper: None }) else {
                waiting = true;
                continue;
            };
            self.saved |= bit(who);
            if rolled.tier.is_some_and(|tier| !tier.succeeds()) {
                table.note(self.exhaust(&journey.rulebook, who, &mut journey.party[who], 1));
            }
        }
        self.is_in_round = waiting;
        (!waiting).then_some(())
    }

    /// Gives so many levels, or as many as the mercy setting allows.
    pub(crate) fn exhaust(&mut self, book: &Rulebook, who: usize, member: &mut Member, levels: u8) -> Fact {
        let levels = if book.one_level_a_leg { u8::from(self.strained & bit(who) == 0) } else { levels };
        member.exhaustion = member.exhaustion.saturating_add(levels).min(Member::COLLAPSE);
        self.strained |= bit(who);
        self.newly_strained |= bit(who) * u16::from(levels > 0);
        Fact::Exhausted { who, level: (levels > 0).then_some(member.exhaustion) }
    }
}
