//! What the rules ask of the people playing, and what they tell them.

use crate::{
    Boon, Check, ConditionId, Damage, Days, Gift, Hardships, LegStep, March, Member, Mood, Position, Resource, Route,
    Rulebook, Ruling, Shortage, Sky, Stretch, Test, Tier, Verdict,
};

/// Whoever supplies rolls and choices. An answer of `None` or `false` makes the leg wait; it asks again when resumed.
pub trait Table {
    /// The weather over the leg's stretch.
    fn sky(&mut self, stretch: &Stretch) -> Sky;

    fn ruling(&mut self, _check: Check, _who: usize) -> Ruling {
        Ruling::default()
    }

    fn test(&mut self, test: &Test) -> Option<Verdict>;

    /// The finished total of a hit or a find, with Wisdom and pace in it.
    fn damage(&mut self, damage: &Damage) -> Option<i16>;

    fn boon(&mut self) -> Option<Boon>;

    /// Hears of the leg's march before it is made, and may stop it short at a time on the clock. The ground and time
    /// beyond that are given back. A march that covers no ground cannot be stopped.
    #[inline]
    fn stop_at(&mut self, _march: &March, _route: &Route) -> Option<Days> {
        None
    }

    /// Whether the party sets off on a day that needs no Navigation.
    #[inline]
    fn sets_off(&mut self) -> bool {
        true
    }

    /// At dusk, after so many extra hours: whether the party marches one more. If it cannot, either answer makes camp.
    #[inline]
    fn marches_on(&mut self, _hours: u8, _can: bool) -> Option<bool> {
        Some(false)
    }

    /// Hears that a whole day's march ends elsewhere than [`Self::stop_at`] was told, as it does after a stop and after
    /// each forced hour. `evening` has all of the day's ground, and runs from dusk to night.
    #[inline]
    fn night_moves(&mut self, _evening: &March, _route: &Route) {}

    /// Whether a leg stands at [`LegStep::GoingShort`] before it is played, so that the party can still restock.
    #[inline]
    fn weighs_going_short(&self) -> bool {
        false
    }

    #[inline]
    fn go_short(&mut self, _shortage: Shortage) -> Option<Hardships> {
        Some(Hardships::default())
    }

    /// Whether there are scenes at a step that otherwise has none: on a day in place, at dusk or at night.
    #[inline]
    fn has_scenes(&mut self, _step: LegStep) -> bool {
        false
    }

    /// Whether the scenes of this step are over. `due` is false where the rules call for no event.
    fn event(&mut self, _due: bool) -> bool {
        true
    }

    /// Whether the party camps although it has arrived.
    fn camp_on_arrival(&mut self) -> Option<bool> {
        Some(false)
    }

    /// Whether the camp's choices are made: a resource each if it `recovers`, and a condition if it has a `mood`.
    fn settle_camp(&mut self, recovers: bool, mood: Option<Mood>) -> bool;

    /// The resource that a member recovers, if any.
    fn resource(&mut self, who: usize, member: &Member, book: &Rulebook) -> Option<Resource>;

    /// The condition that a member gains, if any.
    fn condition(&mut self, who: usize, mood: Mood) -> Option<Gift>;

    fn note(&mut self, _fact: Fact) {}
}

/// Something that happened. `who` is a place in the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// `tier` is `None` for a skipped roll.
    Tested {
        test: Test,
        verdict: Verdict,
        tier: Option<Tier>,
    },
    /// `exhausted` holds the new level, if the loss cost one.
    Lost {
        who: usize,
        dice: u8,
        had: u8,
        exhausted: Option<u8>,
    },
    /// `due` dice were earned and `dice` fitted. `eased` holds the new level of exhaustion, if one went.
    Recovered {
        who: usize,
        due: u8,
        dice: u8,
        eased: Option<u8>,
    },
    Moved {
        distance: Days,
        time: Days,
    },
    /// Navigation is not rolled on a road.
    OnRoad,
    /// Nor, where a leg is a day, along a river.
    OnRiver,
    /// A failed Navigation halves the day's ground, unless that is `favored`.
    Strayed {
        favored: bool,
    },
    /// A party with no destination turns off its heading.
    Veers {
        from_next_leg: bool,
    },
    /// An hour of forced march, counted from 1. It may be a part of one.
    MarchedOn {
        hour: u8,
        from: Position,
        distance: Days,
    },
    /// A failed save or thirst has taken them to this level. `None` if the mercy setting spared them.
    Exhausted {
        who: usize,
        level: Option<u8>,
    },
    /// In rations.
    Found {
        who: usize,
        food: u32,
        water: u32,
    },
    WentShort {
        shortage: Shortage,
        hardships: Hardships,
    },
    /// The party takes the night's long rest.
    Slept,
    /// `dealt` is less than `damage` where a stop, the road's end or the journey's end cut it short.
    Hit {
        damage: u16,
        dealt: u16,
        time: Days,
    },
    Missed {
        time: Days,
        favored: bool,
    },
    /// A failed Orientation: a quarter of speed on the next leg, unless the ground is `favored`.
    PoorRoute {
        favored: bool,
    },
    CampSpoiled,
    Chose(Boon),
    /// A night in a settlement counts as a successful camp.
    Sheltered,
    /// A failed camp while staying put.
    RestlessDay,
    Regained {
        who: usize,
        resource: Resource,
        amount: u8,
    },
    /// Pact slots or short-rest features came back.
    Refreshed {
        who: usize,
    },
    Gained {
        who: usize,
        gift: Gift,
    },
    Ended {
        who: usize,
        condition: ConditionId,
    },
    /// The mercy setting took a level of exhaustion, down to `level`.
    Eased {
        who: usize,
        level: u8,
    },
    CastGoodberry {
        who: usize,
        casts: u32,
    },
    /// Neither the stock nor what was foraged covered the leg.
    RanOut {
        food: bool,
        water: bool,
    },
}
