//! Exact chances for one roll, and the worst that it can do.

use crate::hit_dice::dice_lost;
use crate::{Check, Edge, Effect, Faces, Journey, Leg, Mood, Test, Tier};

/// The exact chance of each tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds([u32; 4]);

impl Odds {
    /// Two d20s and two d4s can fall in this many ways.
    pub const WAYS: u32 = 20 * 20 * 4 * 4;

    pub fn of(test: &Test) -> Self {
        let mut ways = [0; 4];
        for d20 in 1..=20 {
            let pairs = u32::from(match test.edge() {
                Edge::Straight => 20,
                Edge::Advantage => 2 * d20 - 1,
                Edge::Disadvantage => 41 - 2 * d20,
            });
            for d4s in 0..16 {
                let faces = Faces { d20: [d20; 2], d4: [1 + d4s / 4, 1 + d4s % 4] };
                if let Some(tier) = test.tier(test.roll(faces)) {
                    ways[tier as usize] += pairs;
                }
            }
        }
        Self(ways)
    }

    /// Out of [`Self::WAYS`].
    pub fn ways(self, tier: Tier) -> u32 {
        self.0[tier as usize]
    }

    pub fn chance(self, tier: Tier) -> f64 {
        f64::from(self.ways(tier)) / f64::from(Self::WAYS)
    }

    /// The chance of `Success` or better.
    pub fn success(self) -> f64 {
        self.chance(Tier::Great) + self.chance(Tier::Success)
    }

    /// Orders rolls: success first, then the better tiers.
    pub(crate) fn merit(self) -> (u32, u32, u32) {
        let [great, success, fail, _] = self.0;
        (great + success, great, fail)
    }
}

/// What a pending roll can do to one character.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Peril {
    pub who: usize,
    /// The chance of gaining a level of exhaustion.
    pub exhaustion: f64,
    /// The chance of reaching level 6.
    pub death: f64,
}

impl Leg {
    /// Everyone whom this roll can exhaust. A failed camp's condition counts as rolled evenly.
    pub fn perils(&self, journey: &Journey, test: &Test) -> Vec<Peril> {
        let odds = Odds::of(test);
        let book = &journey.rulebook;
        let negative: Vec<_> = book.conditions_of(Mood::Negative).map(|(_, condition)| condition).collect();
        let draining = negative.iter().filter(|condition| condition.has(Effect::LoseHitDie)).count();
        let second_loss = match test.check {
            _ if test.step.has_rounds() => return self.peril_of_round(journey, test, odds).into_iter().collect(),
            _ if test.step.check().is_none() => return Vec::new(),
            Check::Navigate => return Vec::new(),
            Check::Camp if journey.orders.stay_put => return Vec::new(),
            Check::Camp => draining as f64 / negative.len().max(1) as f64,
            Check::Travel => 0.0,
        };
        let exposed =
            journey.present().filter(|&(who, it)| !it.is_guide && (test.check == Check::Camp || who == test.who));
        exposed
            .map(|(who, member)| {
                let mut peril = Peril { who, exhaustion: 0.0, death: 0.0 };
                for tier in [Tier::Fail, Tier::Disaster] {
                    for (losses, share) in [(1, 1.0 - second_loss), (2, second_loss)] {
                        let mut leg = *self;
                        let mut after = member.clone();
                        for dice in [dice_lost(test.check, tier, member.level()), 1].into_iter().take(losses) {
                            leg.take_dice(book, who, &mut after, dice);
                        }
                        let chance = odds.chance(tier) * share;
                        peril.exhaustion += if after.exhaustion > member.exhaustion { chance } else { 0.0 };
                        peril.death += if after.has_collapsed() { chance } else { 0.0 };
                    }
                }
                peril
            })
            .filter(|peril| peril.exhaustion > 0.0)
            .collect()
    }

    fn peril_of_round(&self, journey: &Journey, test: &Test, odds: Odds) -> Option<Peril> {
        let mut leg = *self;
        let mut after = journey.party[test.who].clone();
        leg.exhaust(&journey.rulebook, test.who, &mut after, 1);
        let chance = odds.chance(Tier::Fail);
        let peril =
            Peril { who: test.who, exhaustion: chance, death: if after.has_collapsed() { chance } else { 0.0 } };
        (chance > 0.0 && after.exhaustion > journey.party[test.who].exhaustion).then_some(peril)
    }
}
