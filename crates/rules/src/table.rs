//! What the rules ask of the people playing, and what they tell them.

use crate::{
    Boon, Check, ConditionId, Damage, Days, Gift, LegStep, March, Member, Mood, Resource, Route, Rulebook, Ruling, Sky,
    Stretch, Test, Tier, Verdict,
};

/// Whoever supplies rolls and choices. An answer of `None` or `false` makes the leg wait; it asks again when resumed.
pub trait Table {
    /// The weather over the leg's stretch.
    fn sky(&mut self, stretch: &Stretch) -> Sky;

    fn ruling(&mut self, _check: Check, _who: usize) -> Ruling {
        Ruling::default()
    }

    fn test(&mut self, test: &Test) -> Option<Verdict>;

    /// The finished total of a hit, with Wisdom and pace in it.
    fn damage(&mut self, damage: &Damage) -> Option<i16>;

    fn boon(&mut self) -> Option<Boon>;

    /// Hears of the leg's march before it is made, and may stop it short at a time on the clock. The ground and time
    /// beyond that are given back. A march that covers no ground cannot be stopped.
    #[inline]
    fn stop_at(&mut self, _march: &March, _route: &Route) -> Option<Days> {
        None
    }

    /// Whether there are scenes at a step that otherwise has none: on a day in place, or after the Camp check.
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
    /// The stock did not cover the leg.
    RanOut {
        food: bool,
        water: bool,
    },
}
