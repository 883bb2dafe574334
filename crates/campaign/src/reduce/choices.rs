//! The open leg's questions that are not rolls.

use super::{NOT_AT_THAT_STEP, Reducer};
use crate::leg::{Fate, GoingShort, Question, put};
use crate::limits::{self, Checked};
use crate::{CharacterId, NightChoice};
use rules::{Boon, Hardship, LegStep};

impl Reducer<'_> {
    /// A boon bears only on the next leg, so it can be changed until this one ends.
    pub(super) fn boon(&mut self, boon: Boon) -> Checked {
        let was_chosen = self.moment.records().any(|record| record.step == LegStep::Boon);
        if !was_chosen && self.leg()?.question != Question::Boon {
            return Err(NOT_AT_THAT_STEP);
        }
        self.inputs()?.boon = Some(boon);
        Ok(())
    }

    pub(super) fn camp_on_arrival(&mut self, camps: bool) -> Checked {
        let Question::Arrival = self.leg()?.question else { return Err(NOT_AT_THAT_STEP) };
        self.inputs()?.camps_on_arrival = Some(camps);
        Ok(())
    }

    pub(super) fn night(&mut self, choice: NightChoice) -> Checked {
        let Question::Night(tonight) = &self.leg()?.question else { return Err(NOT_AT_THAT_STEP) };
        let camp = tonight.camp;
        let night = &mut self.inputs()?.night;
        match choice {
            NightChoice::Recover(who, resource) => put(&mut night.recoveries, who, resource),
            NightChoice::Give(None, gift) => night.gifts = vec![(None, gift)],
            NightChoice::Give(who, gift) => put(&mut night.gifts, who, gift),
            NightChoice::Roll { each } => {
                night.gifts.clear();
                night.gift_each = each;
                night.gift_rolls = night.gift_rolls.wrapping_add(1);
            }
            NightChoice::Done => night.settled = Some(camp),
        }
        Ok(())
    }

    pub(super) fn fate(&mut self, who: CharacterId, fate: Fate) -> Checked {
        match self.leg()?.question {
            Question::Collapse(collapse) if collapse.who == who => put(&mut self.inputs()?.fates, collapse, fate),
            _ => return Err(NOT_AT_THAT_STEP),
        }
        Ok(())
    }

    pub(super) fn go_short(&mut self, hardship: Option<Hardship>) -> Checked {
        let Question::Shortage(_) = self.leg()?.question else { return Err(NOT_AT_THAT_STEP) };
        let is_offered = hardship.is_none_or(|hardship| self.state.plan.mode.hardships().contains(&hardship));
        limits::ensure(is_offered, "That has no effect in this mode.")?;
        self.inputs()?.going_short = Some(GoingShort { hardship });
        Ok(())
    }
}
