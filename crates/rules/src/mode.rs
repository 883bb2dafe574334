//! The modes of travel. Each is a list of steps, and a few switches on how those steps are played.

use crate::{Job, LegStep};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TravelMode {
    ThreeChecks,
    JourneyHp,
    Combined,
    DayByDay,
}

/// Everything that sets a mode apart. Code asks this, and never which mode it is in.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModeRules {
    /// A leg on the move, in order.
    pub steps: &'static [LegStep],
    /// A day of staying put, in order.
    pub steps_in_place: &'static [LegStep],
    /// The route is a pool of hit points. Otherwise it is measured in days.
    pub has_pool: bool,
    /// The party picks a pace.
    pub has_pace: bool,
    /// The GM picks how many days a leg lasts.
    pub has_leg_length: bool,
    /// Weather adds to the DCs. Otherwise it is description only.
    pub weather_counts: bool,
    /// Conditions, exhaustion and the last route change the party's speed.
    pub speed_varies: bool,
    /// Results are read in four tiers. Otherwise they pass or fail.
    pub has_tiers: bool,
    /// A leg with no scene of its own has one drawn.
    pub event_every_leg: bool,
    /// An ordinary long rest may be taken between legs.
    pub long_rests: bool,
    /// A leg is one whole day, whose miles the pace and Navigation decide. Terrain has other DCs.
    pub leg_is_a_day: bool,
    /// Encounter checks are on until the GM says otherwise.
    pub checks_for_encounters: bool,
}

const THREE_CHECKS: ModeRules = {
    use LegStep::*;
    ModeRules {
        steps: &[
            Travel,
            March,
            Orientation,
            Boon,
            Scenes,
            Forage,
            Finds,
            Arrival,
            GoingShort,
            Hunger,
            Camp,
            NightScenes,
            Night,
        ],
        steps_in_place: &[StayPut, Scenes, Forage, Finds, GoingShort, Hunger, Camp, NightScenes, Night],
        has_pool: false,
        has_pace: false,
        has_leg_length: true,
        weather_counts: true,
        speed_varies: true,
        has_tiers: true,
        event_every_leg: false,
        long_rests: false,
        leg_is_a_day: false,
        checks_for_encounters: false,
    }
};

const JOURNEY_HP: ModeRules = {
    use LegStep::*;
    ModeRules {
        steps: &[Navigation, Damage, Scenes, Forage, Finds, GoingShort, Hunger],
        steps_in_place: &[StayPut, Scenes, Forage, Finds, GoingShort, Hunger],
        has_pool: true,
        has_pace: true,
        has_leg_length: false,
        weather_counts: false,
        speed_varies: false,
        has_tiers: false,
        event_every_leg: true,
        long_rests: true,
        leg_is_a_day: false,
        checks_for_encounters: false,
    }
};

const COMBINED: ModeRules = {
    use LegStep::*;
    ModeRules {
        steps: &[
            Travel,
            Navigation,
            Damage,
            Boon,
            Scenes,
            Forage,
            Finds,
            Arrival,
            GoingShort,
            Hunger,
            Camp,
            NightScenes,
            Night,
        ],
        steps_in_place: &[StayPut, Scenes, Forage, Finds, GoingShort, Hunger, Camp, NightScenes, Night],
        has_pool: true,
        has_pace: true,
        has_leg_length: false,
        weather_counts: true,
        speed_varies: true,
        has_tiers: true,
        event_every_leg: true,
        long_rests: false,
        leg_is_a_day: false,
        checks_for_encounters: false,
    }
};

const DAY_BY_DAY: ModeRules = {
    use LegStep::*;
    ModeRules {
        steps: &[
            Navigation,
            Scenes,
            ForcedMarch,
            Forage,
            Finds,
            DuskScenes,
            Arrival,
            GoingShort,
            Hunger,
            NightScenes,
            LongRest,
        ],
        steps_in_place: &[StayPut, Scenes, Forage, Finds, GoingShort, Hunger, NightScenes, LongRest],
        has_pool: false,
        has_pace: true,
        has_leg_length: false,
        weather_counts: false,
        speed_varies: false,
        has_tiers: false,
        event_every_leg: false,
        long_rests: true,
        leg_is_a_day: true,
        checks_for_encounters: true,
    }
};

impl TravelMode {
    pub const ALL: &[Self] = &[Self::ThreeChecks, Self::JourneyHp, Self::Combined, Self::DayByDay];

    #[inline]
    pub const fn rules(self) -> &'static ModeRules {
        match self {
            Self::ThreeChecks => &THREE_CHECKS,
            Self::JourneyHp => &JOURNEY_HP,
            Self::Combined => &COMBINED,
            Self::DayByDay => &DAY_BY_DAY,
        }
    }

    /// The steps of a leg on the move or in place, one bit each.
    #[inline]
    pub(crate) fn step_set(self, stays_put: bool) -> u32 {
        const fn sets(mode: &ModeRules) -> [u32; 2] {
            [LegStep::set_of(mode.steps), LegStep::set_of(mode.steps_in_place)]
        }
        let [on_the_move, in_place] = match self {
            Self::ThreeChecks => const { sets(&THREE_CHECKS) },
            Self::JourneyHp => const { sets(&JOURNEY_HP) },
            Self::Combined => const { sets(&COMBINED) },
            Self::DayByDay => const { sets(&DAY_BY_DAY) },
        };
        if stays_put { in_place } else { on_the_move }
    }

    /// Whether a leg on the move has this step.
    #[inline]
    pub fn has(self, step: LegStep) -> bool {
        self.step_set(false) & step.bit() != 0
    }

    /// The jobs that its steps need filled, each with the d20 test that it is chosen for.
    pub fn jobs(self) -> impl Iterator<Item = (Job, LegStep)> {
        let tests = self.rules().steps.iter().filter(|step| step.check().is_some());
        tests.filter_map(|&step| Some((step.job()?, step)))
    }

    /// A road spares the party Navigation and so, where a leg is a day, does a river.
    #[inline]
    pub fn rolls_navigation(self, on_road: bool, on_river: bool) -> bool {
        !(on_road || (on_river && self.rules().leg_is_a_day))
    }

    /// Whether the road itself takes Hit Dice, and so can exhaust and kill.
    pub fn takes_hit_dice(self) -> bool {
        self.has(LegStep::Travel) || self.has(LegStep::Camp)
    }
}
