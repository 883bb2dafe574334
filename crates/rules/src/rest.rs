//! Rests that the GM calls, outside a camp.

use crate::{Conditions, Days, Edition, Journey, LegStep, Member, Portion, TravelMode};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rest {
    /// Pact slots and short-rest features return and, under 2024 rules, one use of some others.
    Short,
    /// The ordinary long rest. It removes no exhaustion from one who went short.
    Long,
    /// 48 hours in a settlement, with food and water.
    Settlement,
}

impl Rest {
    /// The time that it adds to a journey.
    pub fn time(self) -> Days {
        if self == Self::Settlement { Days::whole(2) } else { Days::ZERO }
    }
}

impl TravelMode {
    /// Where camps are rolled, they take the place of the long rest.
    pub fn allows(self, rest: Rest) -> bool {
        rest != Rest::Long || self.rules().long_rests
    }
}

impl Rest {
    /// Whether it can be taken only once between two legs.
    pub fn comes_once(self) -> bool {
        self == Self::Long
    }
}

impl Edition {
    pub fn hit_dice_from_long_rest(self, level: u8) -> u8 {
        match self {
            Self::Y2014 => Portion::Half.of(level),
            Self::Y2024 => level,
        }
    }
}

impl Journey {
    /// Rests every traveller, and moves the clock. A long rest stands for the night's camp, so conditions pass.
    pub fn rest(&mut self, rest: Rest) {
        self.progress.elapsed += rest.time();
        for member in self.party.iter_mut().filter(|member| member.present) {
            member.rest(rest, self.rulebook.edition);
            if rest == Rest::Long {
                member.conditions.pass_camp();
            }
        }
    }

    /// Lets whole days pass in a settlement, which feeds the party. Two or more are a [`Rest::Settlement`].
    pub fn stay_in_settlement(&mut self, days: u32) {
        let ends = self.progress.elapsed + Days::whole(days);
        if Days::whole(days) >= Rest::Settlement.time() {
            self.rest(Rest::Settlement);
        }
        self.progress.elapsed = ends;
    }

    /// The rest that a forecast assumes between legs: a long one where that is allowed and the leg has none, since it
    /// costs nothing, and otherwise two days in a settlement if anyone is worn.
    #[inline]
    pub(crate) fn assumed_rest(&self) -> Option<Rest> {
        let mode = self.travel_mode().rules();
        if mode.long_rests {
            return (!mode.leg_is_a_day).then_some(Rest::Long);
        }
        let is_needed = self.progress.in_settlement && self.present().any(|(_, member)| member.is_worn());
        is_needed.then_some(Rest::Settlement)
    }

    /// Whether the orders call for a day of staying put before the next leg.
    #[inline]
    pub fn is_due_a_rest_day(&self) -> bool {
        let is_spent = |level| self.present().any(|(_, member)| member.exhaustion >= level);
        self.orders.rest_at.is_some_and(is_spent) && self.travel_mode().has(LegStep::Camp)
    }

    /// The rests that are within reach before the next leg and would give someone something back.
    pub fn rests_on_offer(&self) -> Vec<Rest> {
        let helps = self.present().any(|(_, member)| member.is_worn() || member.has_something_to_sleep_off());
        let in_reach = [
            self.progress.in_settlement.then_some(Rest::Settlement),
            self.travel_mode().rules().long_rests.then_some(Rest::Long),
        ];
        in_reach.into_iter().flatten().filter(|_| helps).collect()
    }
}

impl Member {
    /// The road has taken Hit Dice from them, or exhausted them.
    #[inline]
    fn is_worn(&self) -> bool {
        self.exhaustion > 0 || self.hit_dice.left() < self.level()
    }

    fn has_something_to_sleep_off(&self) -> bool {
        self.conditions.active != 0 || (self.tracked && self.resources.iter().any(|(_, pool)| pool.spent() > 0))
    }

    /// No rest raises a character from exhaustion 6: that is the GM's call.
    pub fn rest(&mut self, rest: Rest, edition: Edition) {
        if self.has_collapsed() {
            return;
        }
        match rest {
            Rest::Short => {
                self.resources.short_rest(edition);
            }
            Rest::Long => {
                self.hit_dice.recover(edition.hit_dice_from_long_rest(self.level()));
                let went_short = std::mem::take(&mut self.went_short);
                self.ease_if(!went_short);
                self.resources.restore_all();
            }
            Rest::Settlement => {
                self.hit_dice.recover(u8::MAX);
                (self.exhaustion, self.conditions) = (0, Conditions::default());
                self.went_short = false;
                self.resources.restore_all();
            }
        }
    }
}
