//! The open leg's questions that are not rolls.

use super::{NOT_AT_THAT_STEP, Reducer};
use crate::leg::{DuskChoice, Fate, GoingShort, Question, put};
use crate::limits::{self, Checked};
use crate::{CharacterId, NightChoice, OpenLeg};
use rules::{Boon, Hardships, LegStep};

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

    pub(super) fn set_off(&mut self) -> Checked {
        let Question::SetOff = self.leg()?.question else { return Err(NOT_AT_THAT_STEP) };
        self.inputs()?.has_set_off = true;
        Ok(())
    }

    pub(super) fn dusk(&mut self, choice: DuskChoice) -> Checked {
        let Question::Dusk { hours, next_hour } = self.leg()?.question else { return Err(NOT_AT_THAT_STEP) };
        match choice {
            DuskChoice::MakeCamp => self.inputs()?.has_camped = true,
            DuskChoice::MarchAnHour => {
                limits::ensure(next_hour.is_some(), "The party can march no further today.")?;
                self.inputs()?.extra_hours = hours + 1;
            }
        }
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

    pub(super) fn go_short(&mut self, hardships: Hardships) -> Checked {
        let &OpenLeg { question: Question::Shortage(shortage), is_cut_short, .. } = self.leg()? else {
            return Err(NOT_AT_THAT_STEP);
        };
        let is_offered = shortage.hardships(self.state.plan.mode).contains(&hardships);
        limits::ensure(is_offered, "That does not follow from this shortage in this mode.")?;
        put(&mut self.inputs()?.hardships, GoingShort { shortage, is_cut_short }, hardships);
        Ok(())
    }
}
