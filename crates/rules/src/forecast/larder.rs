//! How much food and water a run needs. It plays with more than it could use, since going short changes nothing in a
//! forecast, and notes the lowest that the stock falls between finds.

use crate::{Days, Journey, Rations};

const PLENTY: Days = Days::whole(100_000_000);

#[derive(Clone, Copy, Debug)]
pub(super) struct Larder {
    carried: Rations,
    rounding: Days,
    lowest: Rations,
}

impl Larder {
    /// Fills the journey's stock. `None` while supplies are not tracked.
    pub fn open(journey: &mut Journey) -> Option<Self> {
        let rounding = Days::SLACK.scaled(journey.daily_rations(false), 1);
        let supplies = journey.supplies.as_mut()?;
        let carried = Rations { food: supplies.food, water: supplies.water };
        (supplies.food, supplies.water) = (PLENTY, PLENTY);
        Some(Self { carried, rounding, lowest: Rations { food: PLENTY, water: PLENTY } })
    }

    #[inline]
    pub fn note_leg(&mut self, journey: &Journey) {
        if let Some(supplies) = &journey.supplies {
            self.lowest.food = self.lowest.food.min(supplies.food);
            self.lowest.water = self.lowest.water.min(supplies.water);
        }
    }

    pub fn needed(&self) -> Rations {
        let needed = |lowest| PLENTY - lowest - self.rounding;
        Rations { food: needed(self.lowest.food), water: needed(self.lowest.water) }
    }

    pub fn ran_out(&self) -> bool {
        let needed = self.needed();
        needed.food > self.carried.food || needed.water > self.carried.water
    }
}
