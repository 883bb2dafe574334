//! The party's food and water.

use crate::{Days, Fact, Journey};
use serde::{Deserialize, Serialize};
use std::ops::AddAssign;

const OUTLANDER_FEEDS: u32 = 6;
const GOODBERRY_FEEDS: Days = Days::whole(10);

/// A shared stock. One ration feeds or waters one mouth for a day, so rations are counted in [`Days`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Supplies {
    pub food: Days,
    pub water: Days,
    /// The whole rations a day that companions and mounts use.
    pub followers: u16,
    /// The part of a ration a day that they use besides.
    #[serde(default)]
    pub followers_part: Days,
    /// How long the last goodberries still last.
    berries: Days,
    /// For how long the party has gone without each, so that several short legs make one short day.
    #[serde(default)]
    pub(crate) gone_without: Rations,
}

/// An amount of food, and one of water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rations {
    pub food: Days,
    pub water: Days,
}

impl AddAssign for Rations {
    fn add_assign(&mut self, more: Self) {
        self.food += more.food;
        self.water += more.water;
    }
}

impl Supplies {
    /// Takes what it can of a need, and returns the rest. A rest that is only rounding of a `daily` need is none.
    pub(crate) fn take(&mut self, need: Rations, daily: Days) -> Rations {
        let take = |stock: &mut Days, need: Days| {
            let lacking = need - *stock;
            *stock = *stock - need;
            if lacking > Days::SLACK.share(daily, Days::ONE) { lacking } else { Days::ZERO }
        };
        Rations { food: take(&mut self.food, need.food), water: take(&mut self.water, need.water) }
    }
}

impl Journey {
    /// Covers the rest of the route with no rolls, in the time that it takes at the present pace, and eats for it.
    /// Returns what the stock did not cover.
    pub fn skip_to_end(&mut self) -> Rations {
        let at = self.progress.position;
        let time = self.time_ahead();
        let distance = self.days_ahead();
        let mut lacking = Rations::default();
        for index in at.stretch..self.route.stretches().len() {
            let stretch = self.route.stretches()[index];
            let behind = if index == at.stretch { self.route.days_into(at) } else { Days::ZERO };
            lacking += self.eat(time.share(stretch.length - behind, distance), stretch.terrain.fertile, &mut |_| {});
        }
        self.progress.elapsed += time;
        self.progress.position = self.route.end();
        lacking
    }

    /// The rations of food and of water that a day takes from the stock, leaving goodberry aside.
    pub fn daily_need(&self, fertile: bool) -> Days {
        let Supplies { followers, followers_part, .. } = self.supplies.unwrap_or_default();
        let mouths = Days::whole(self.present().count() as u32 + u32::from(followers)) + followers_part;
        let outlanders = self.present().filter(|(_, member)| member.outlander && fertile).count() as u32;
        mouths - Days::whole(outlanders * OUTLANDER_FEEDS)
    }

    /// [`Self::daily_need`], rounded up.
    pub fn daily_rations(&self, fertile: bool) -> u64 {
        self.daily_need(fertile).ceil().into()
    }

    /// How long the food and the water last on such ground, leaving goodberry aside. `None` if none is used.
    pub fn supplies_last(&self, fertile: bool) -> Option<(Days, Days)> {
        let supplies = self.supplies?;
        let daily = self.daily_need(fertile);
        (daily > Days::ZERO).then(|| (Days::ONE.share(supplies.food, daily), Days::ONE.share(supplies.water, daily)))
    }

    /// Of whatever is not `owed`, the party has had enough again.
    #[cold]
    pub(crate) fn end_fasts_unless(&mut self, owed: Rations) {
        let Some(Supplies { gone_without, .. }) = &mut self.supplies else { return };
        for (time, owed) in [(&mut gone_without.food, owed.food), (&mut gone_without.water, owed.water)] {
            if owed == Days::ZERO {
                *time = Days::ZERO;
            }
        }
    }

    /// Uses supplies for time that passes outside a leg.
    pub fn use_supplies(&mut self, time: Days, fertile: bool) {
        self.eat(time, fertile, &mut |_| {});
    }

    /// Uses supplies for a time, and returns what the stock did not cover.
    #[cold]
    pub(crate) fn eat(&mut self, time: Days, fertile: bool, note: &mut dyn FnMut(Fact)) -> Rations {
        let daily = self.daily_need(fertile);
        let Some(supplies) = &mut self.supplies else { return Rations::default() };
        for (who, member) in self.party.iter_mut().enumerate().filter(|(_, it)| it.present) {
            member.went_short = false;
            let is_caster = member.goodberry && daily > Days::ZERO;
            let mut casts = 0;
            while is_caster
                && supplies.berries + Days::SLACK < time
                && (!member.tracked || member.resources.spend_cheapest_slot())
            {
                supplies.berries += Days::ONE;
                casts += 1;
            }
            if casts > 0 {
                note(Fact::CastGoodberry { who, casts });
            }
        }
        let water = time.share(daily, Days::ONE);
        let food = water - supplies.berries.min(time).share(daily.min(GOODBERRY_FEEDS), Days::ONE);
        supplies.berries = supplies.berries - time;
        supplies.take(Rations { food, water }, daily)
    }
}
