//! The party's food and water.

use crate::{Check, ConditionId, Days, Fact, Gift, Journey, LegStep, Member, TravelMode};
use serde::{Deserialize, Serialize};

const OUTLANDER_FEEDS: u64 = 6;
const GOODBERRY_FEEDS: u64 = 10;

/// A shared stock. One ration feeds or waters one mouth for a day, so rations are counted in [`Days`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Supplies {
    pub food: Days,
    pub water: Days,
    /// The rations a day that companions and mounts use.
    pub followers: u16,
    /// How long the last goodberries still last.
    berries: Days,
}

/// What the GM can make of running out of food or water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hardship {
    Hungry,
    Exhaustion,
}

impl TravelMode {
    /// Hungry bears only on Travel saves, so a mode without them does not offer it.
    pub fn hardships(self) -> &'static [Hardship] {
        if self.has(LegStep::Travel) { &[Hardship::Hungry, Hardship::Exhaustion] } else { &[Hardship::Exhaustion] }
    }
}

impl Journey {
    /// Lays a hardship on every traveller.
    pub fn go_short(&mut self, hardship: Hardship) {
        let hungry = Gift { condition: ConditionId::HUNGRY, forgets: Check::Travel };
        for member in self.party.iter_mut().filter(|member| member.present) {
            match hardship {
                Hardship::Hungry => member.receive(&self.rulebook, hungry),
                Hardship::Exhaustion => member.exhaustion = member.exhaustion.saturating_add(1).min(Member::COLLAPSE),
            }
        }
    }

    /// Covers the rest of the route with no rolls, in the time that it takes at the present pace, and eats for it.
    pub fn skip_to_end(&mut self, mut note: impl FnMut(Fact)) {
        let (at, time, distance) = (self.progress.position, self.time_ahead(), self.days_ahead());
        for index in at.stretch..self.route.stretches().len() {
            let stretch = self.route.stretches()[index];
            let behind = if index == at.stretch { self.route.days_into(at) } else { Days::ZERO };
            self.eat(time.share(stretch.length - behind, distance), stretch.terrain.fertile, &mut note);
        }
        self.progress.elapsed += time;
        self.progress.position = self.route.end();
    }

    /// The rations of food and of water that a day takes from the stock, leaving goodberry aside.
    pub fn daily_rations(&self, fertile: bool) -> u64 {
        let mouths = self.present().count() as u64 + u64::from(self.supplies.map_or(0, |it| it.followers));
        let outlanders = self.present().filter(|(_, member)| member.outlander && fertile).count() as u64;
        mouths.saturating_sub(outlanders * OUTLANDER_FEEDS)
    }

    /// How long the food and the water last on such ground, leaving goodberry aside. `None` if none is used.
    pub fn supplies_last(&self, fertile: bool) -> Option<(Days, Days)> {
        let (supplies, daily) = (self.supplies?, self.daily_rations(fertile));
        (daily > 0).then(|| (supplies.food.scaled(1, daily), supplies.water.scaled(1, daily)))
    }

    /// Uses supplies for time that passes outside a leg.
    pub fn use_supplies(&mut self, time: Days, fertile: bool) {
        self.eat(time, fertile, &mut |_| {});
    }

    /// Uses supplies for a time. Running out is reported, and has no effect by itself.
    #[cold]
    pub(crate) fn eat(&mut self, time: Days, fertile: bool, note: &mut dyn FnMut(Fact)) {
        let daily = self.daily_rations(fertile);
        let Some(supplies) = &mut self.supplies else { return };
        let casters = self.party.iter_mut().enumerate().filter(|(_, it)| it.present && it.goodberry && daily > 0);
        for (who, caster) in casters {
            let mut casts = 0;
            while supplies.berries + Days::SLACK < time && (!caster.tracked || caster.resources.spend_cheapest_slot()) {
                supplies.berries += Days::ONE;
                casts += 1;
            }
            if casts > 0 {
                note(Fact::CastGoodberry { who, casts });
            }
        }
        let water = time.scaled(daily, 1);
        let food = water - supplies.berries.min(time).scaled(daily.min(GOODBERRY_FEEDS), 1);
        let short = |need: Days, stock: Days| need > stock + Days::SLACK.scaled(daily, 1);
        let (no_food, no_water) = (short(food, supplies.food), short(water, supplies.water));
        if no_food || no_water {
            note(Fact::RanOut { food: no_food, water: no_water });
        }
        (supplies.food, supplies.water) = (supplies.food - food, supplies.water - water);
        supplies.berries = supplies.berries - time;
    }
}
