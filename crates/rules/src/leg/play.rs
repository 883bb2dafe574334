//! Walking a leg's list of steps: which have work, and what plays each.

use crate::{Halt, Journey, Leg, LegStep, Table, Tier};
use std::ops::ControlFlow;

impl Leg {
    /// Plays one step, or one round of a step that has several. Nothing happens while a traveller is at exhaustion 6.
    #[inline]
    pub fn advance(&mut self, journey: &mut Journey, table: &mut impl Table) -> Result<(), Halt> {
        self.play(journey, table, true)
    }

    /// Plays to the end of the leg, or to the first halt.
    #[inline]
    pub fn finish(&mut self, journey: &mut Journey, table: &mut impl Table) -> Result<(), Halt> {
        self.play(journey, table, false)
    }

    /// At a step with several rollers, plays the rolls that the table has answered, and leaves what follows for
    /// [`Leg::advance`]. A collapse can then be settled before the party moves. At any other step, and while a
    /// traveller has collapsed, it does nothing.
    pub fn take_rolls(&mut self, journey: &mut Journey, table: &mut impl Table) {
        if journey.collapsed().is_none() {
            match self.next_step() {
                LegStep::Travel => self.travel(journey, table),
                LegStep::ForcedMarch => self.march_on(journey, table),
                LegStep::Forage => self.forage(journey, table),
                LegStep::Finds => self.gather(journey, table),
                LegStep::Hunger => self.fast(journey, table),
                _ => None,
            };
        }
    }

    #[inline(always)]
    fn play(&mut self, journey: &mut Journey, table: &mut impl Table, one_step: bool) -> Result<(), Halt> {
        journey.party.iter().find(|member| member.bears_the_road()).ok_or(Halt::NoParty)?;
        if let Some(who) = journey.collapsed() {
            return Err(Halt::Collapsed(who));
        }
        if self.stays_put != journey.orders.stay_put {
            self.follow_new_orders(journey);
        }
        let at_first = self.steps_left;
        let mut halt = None;
        let _ = LegStep::try_each(
            #[inline(always)]
            |step| {
                if self.steps_left & step.bit() == 0 {
                    return ControlFlow::Continue(());
                }
                let mut is_first = self.steps_left == at_first;
                let mut has_work = (is_first && !step.has_rounds()) || self.has_work_at(step, journey, table);
                while has_work {
                    if (halt.is_some() || (one_step && !is_first)) && !asks_nothing(step, table) {
                        return ControlFlow::Break(());
                    }
                    if self.take_step(step, journey, table).is_none() {
                        halt = Some(Halt::Waiting);
                        return ControlFlow::Break(());
                    }
                    if self.strained != 0 && step.can_exhaust() {
                        halt = journey.collapsed().map(Halt::Collapsed);
                    }
                    (is_first, has_work) = (false, self.has_another_round(step));
                }
                self.steps_left &= !step.bit();
                ControlFlow::Continue(())
            },
        );
        halt.map_or(Ok(()), Err)
    }

    /// Until it takes its first step, a party may still decide to stay, or to go after all.
    #[cold]
    fn follow_new_orders(&mut self, journey: &Journey) {
        *self = self.replanned(journey).unwrap_or(*self);
    }

    /// Whether the leg takes a step that it has come to, or passes over it.
    #[inline(always)]
    fn has_work_at(&self, step: LegStep, journey: &Journey, table: &mut impl Table) -> bool {
        match step {
            LegStep::StayPut | LegStep::Travel | LegStep::March | LegStep::Navigation | LegStep::Done => true,
            // A leg that would have arrived needs no route and earns no boon, even if a scene then stops it short.
            LegStep::Orientation => self.planned.to != journey.route.end(),
            LegStep::Boon => self.navigation == Some(Tier::Great) && self.planned.to != journey.route.end(),
            LegStep::Damage => self.navigation.is_none_or(Tier::succeeds),
            LegStep::Scenes => !self.stays_put || table.has_scenes(step),
            LegStep::ForcedMarch | LegStep::Hunger => self.has_another_round(step),
            LegStep::Forage => {
                journey.supplies.is_some() && !journey.has_arrived() && self.foragers(journey).next().is_some()
            }
            LegStep::Finds => self.finders != 0,
            LegStep::DuskScenes => table.has_scenes(step),
            LegStep::Arrival => journey.has_arrived(),
            LegStep::GoingShort => self.owes_rations(),
            LegStep::Camp | LegStep::Night | LegStep::LongRest => self.camps,
            LegStep::NightScenes => self.camps && table.has_scenes(step),
        }
    }

    /// `None` while the table has not answered.
    #[inline(always)]
    fn take_step(&mut self, step: LegStep, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        match step {
            LegStep::StayPut => self.stay_put(journey, table),
            LegStep::Travel => self.travel(journey, table)?,
            LegStep::March => self.march(journey, table),
            LegStep::Orientation => self.orient(journey, table)?,
            LegStep::Navigation if self.mode.rules().leg_is_a_day => self.travel_a_day(journey, table)?,
            LegStep::Navigation => self.navigate(journey, table)?,
            LegStep::Damage => self.hit(journey, table)?,
            LegStep::Boon => self.boon(journey, table)?,
            LegStep::Scenes => table.event(self.calls_for_event(&journey.rulebook)).then_some(())?,
            LegStep::ForcedMarch => self.march_on(journey, table)?,
            LegStep::Forage => self.forage(journey, table)?,
            LegStep::Finds => self.gather(journey, table)?,
            LegStep::DuskScenes | LegStep::NightScenes => table.event(false).then_some(())?,
            LegStep::Arrival => self.camps = table.camp_on_arrival()?,
            LegStep::GoingShort => self.go_short(journey, table)?,
            LegStep::Hunger => self.fast(journey, table)?,
            LegStep::Camp => self.camp(journey, table)?,
            LegStep::Night => self.night(journey, table)?,
            LegStep::LongRest => self.sleep(journey, table),
            LegStep::Done => {}
        }
        Some(())
    }
}

/// Such a step is played with the one before it. So the party moves, whatever came of its saves.
#[inline(always)]
fn asks_nothing(step: LegStep, table: &impl Table) -> bool {
    step == LegStep::March || (step == LegStep::GoingShort && !table.weighs_going_short())
}
