//! Settling up with the stock once the foraging is in, and what the GM makes of a shortage.

use crate::{Check, ConditionId, Days, Fact, Gift, Journey, Leg, LegStep, Rations, Table, TravelMode};
use serde::{Deserialize, Serialize};

/// The days that the party has newly gone short of each. A part of a day counts as one, and counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortage {
    pub food: u8,
    pub water: u8,
}

/// What follows from a shortage, for everyone but a guide. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hardships {
    /// A level of exhaustion for each day without water.
    pub thirst: bool,
    pub hunger: Option<Hunger>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hunger {
    /// For each day without food, a Constitution save against a level of exhaustion.
    Saves,
    /// The condition.
    Hungry,
}

impl Shortage {
    /// What the GM can make of it in this mode, the fullest first and nothing last.
    pub fn hardships(self, mode: TravelMode) -> Vec<Hardships> {
        let hungers = [Some(Hunger::Saves), mode.has(LegStep::Camp).then_some(Hunger::Hungry)];
        let hungers = hungers.into_iter().flatten().filter(|_| self.food > 0).map(Some);
        let mut all: Vec<_> =
            hungers.chain([None]).map(|hunger| Hardships { thirst: self.water > 0, hunger }).collect();
        all.push(Hardships::default());
        all.dedup();
        all
    }
}

impl Leg {
    /// Rations that the party needed and did not have. They are taken from the stock when the leg settles up.
    pub fn owe(&mut self, rations: Rations) {
        self.owed += rations;
    }

    /// Leaves only the settling up to be played, wherever the leg stands.
    pub fn cut_short(&mut self) {
        self.camps = false;
        self.is_in_round &= self.next_step() == LegStep::Hunger;
        self.steps_left = LegStep::GoingShort.bit() | LegStep::Hunger.bit();
    }

    #[inline]
    pub fn owes_rations(&self) -> bool {
        self.owed != Rations::default()
    }

    #[cold]
    pub(super) fn go_short(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        // Rations that are owed where the land feeds everyone were needed on other ground.
        let here = Some(journey.daily_need(self.ground(journey).terrain.fertile)).filter(|&it| it > Days::ZERO);
        let daily = here.unwrap_or(journey.daily_need(false));
        let Some(supplies) = &mut journey.supplies else { return Some(()) };
        self.owed = supplies.take(self.owed, daily);
        let before = supplies.gone_without;
        let gone_without = |so_far: Days, owed: Days| match owed {
            Days::ZERO => Days::ZERO,
            _ => so_far + Days::ONE.share(owed, daily),
        };
        let after = Rations {
            food: gone_without(before.food, self.owed.food),
            water: gone_without(before.water, self.owed.water),
        };
        let new_days = |before: Days, after: Days| after.ceil().saturating_sub(before.ceil()).min(u8::MAX.into()) as u8;
        let shortage = Shortage { food: new_days(before.food, after.food), water: new_days(before.water, after.water) };
        let hardships = if shortage == Shortage::default() { None } else { Some(table.go_short(shortage)?) };
        supplies.gone_without = after;
        if self.owes_rations() {
            table.note(Fact::RanOut { food: self.owed.food > Days::ZERO, water: self.owed.water > Days::ZERO });
        }
        self.owed = Rations::default();
        if let Some(hardships) = hardships {
            table.note(Fact::WentShort { shortage, hardships });
            self.suffer(journey, table, shortage, hardships);
        }
        Some(())
    }

    fn suffer(&mut self, journey: &mut Journey, table: &mut impl Table, shortage: Shortage, hardships: Hardships) {
        let thirst = if hardships.thirst { shortage.water } else { 0 };
        let hunger = hardships.hunger.filter(|_| shortage.food > 0);
        if hunger == Some(Hunger::Saves) {
            self.fasts_due = self.fasts.saturating_add(shortage.food);
        }
        let book = &journey.rulebook;
        for (who, member) in journey.party.iter_mut().enumerate().filter(|(_, it)| it.bears_the_road()) {
            member.went_short |= thirst > 0 || hunger.is_some();
            if thirst > 0 {
                table.note(self.exhaust(book, who, member, thirst));
            }
            if hunger == Some(Hunger::Hungry) {
                member.receive(book, Gift { condition: ConditionId::HUNGRY, forgets: Check::Travel });
                // Tonight's camp would otherwise end it before any save.
                if self.camps && member.conditions.camps_left(ConditionId::HUNGRY) == 1 {
                    member.conditions.extend(ConditionId::HUNGRY);
                }
            }
        }
    }

    /// One day's saves.
    #[cold]
    pub(super) fn fast(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        self.save_against_exhaustion(journey, table, LegStep::Hunger)?;
        self.fasts += 1;
        Some(())
    }
}
