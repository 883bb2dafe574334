//! The Camp check, and the night that follows it.

use super::give_dice;
use crate::hit_dice::dice_lost;
use crate::{
    Check, ConditionId, Effect, Fact, Journey, Leg, LegStep, Member, Mood, Portion, Resource, Rulebook, Table, Tier,
};
use std::hint::select_unpredictable;

impl Leg {
    #[inline(always)]
    pub(super) fn camp(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        self.camp = if journey.progress.in_settlement {
            table.note(Fact::Sheltered);
            Some(Tier::Success)
        } else {
            self.roll(journey, table, LegStep::Camp, self.crew_at(journey, LegStep::Camp))?.tier
        };
        if self.stays_put && self.camp.is_some_and(|tier| !tier.succeeds()) {
            table.note(Fact::RestlessDay);
            self.camp = None;
        }
        if let Some(tier) = self.camp {
            for (who, member) in journey.party.iter_mut().enumerate().filter(|(_, it)| it.bears_the_road()) {
                let level = member.level();
                let due =
                    select_unpredictable(tier == Tier::Great, Portion::Half.of(level), Portion::Quarter.of(level));
                table.note(match tier {
                    Tier::Great | Tier::Success => give_dice(who, member, due, !member.went_short),
                    Tier::Fail | Tier::Disaster => {
                        self.take_dice(&journey.rulebook, who, member, dice_lost(Check::Camp, tier, level))
                    }
                });
            }
        }
        Some(())
    }

    /// Recovery comes before the old conditions end, so Frazzled still halves it.
    #[inline(always)]
    pub(super) fn night(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let recovers = self.camp.is_some_and(Tier::succeeds);
        let mood = match self.camp {
            Some(Tier::Great) => Some(Mood::Positive),
            Some(Tier::Success) | None => None,
            Some(_) => Some(Mood::Negative),
        };
        if !table.settle_camp(recovers, mood) {
            return None;
        }
        let book = &journey.rulebook;
        for (who, member) in journey.party.iter_mut().enumerate().filter(|(_, it)| it.bears_the_road()) {
            if recovers
                && let Some(resource) = table.resource(who, member, book)
                && let Some(fact) = regain(book, who, member, resource)
            {
                table.note(fact);
            }
            if member.resources.short_rest(book.edition) {
                table.note(Fact::Refreshed { who });
            }
            let ended = member.conditions.pass_camp();
            for condition in ConditionId::among(ended) {
                table.note(Fact::Ended { who, condition });
            }
            if let Some(gift) = mood.and_then(|mood| table.condition(who, mood)) {
                member.hold(book, gift);
                table.note(Fact::Gained { who, gift });
                if gift.condition.bit() & book.having(Effect::LoseHitDie) != 0 {
                    table.note(self.take_dice(book, who, member, 1));
                }
            }
            let went_short = std::mem::take(&mut member.went_short);
            if book.camp_eases && member.ease_if(!went_short) {
                table.note(Fact::Eased { who, level: member.exhaustion });
            }
        }
        Some(())
    }
}

fn regain(book: &Rulebook, who: usize, member: &mut Member, resource: Resource) -> Option<Fact> {
    let (_, amount) = member.recoverable(book).find(|&(offered, _)| offered == resource)?;
    member.resources.get_mut(resource)?.give(amount);
    Some(Fact::Regained { who, resource, amount })
}
