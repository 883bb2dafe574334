//! What a step's DC is made of.

use crate::{Journey, Leg, LegStep};

const FORCED_MARCH_DC: i16 = 10;
const HUNGER_DC: i16 = 10;

/// A DC before any ruling, in the parts that add up to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DcParts {
    /// The terrain's, or that of a save which the terrain has no part in.
    pub base: i16,
    pub weather: i16,
    pub pace: i16,
    /// One for each hour of a forced march.
    pub hours: i16,
}

impl DcParts {
    #[inline]
    fn of(base: impl Into<i16>) -> Self {
        Self { base: base.into(), ..Self::default() }
    }

    #[inline]
    pub fn total(self) -> i16 {
        self.base + self.weather + self.pace + self.hours
    }
}

impl Leg {
    /// The DC of a step's d20 test, before any ruling.
    #[inline]
    pub fn dc_at(&self, journey: &Journey, step: LegStep) -> i16 {
        match step {
            // The forecast asks for these at nearly every roll.
            LegStep::Travel | LegStep::Orientation | LegStep::Camp => self.dc,
            _ => self.dc_parts(journey, step).total(),
        }
    }

    #[inline(always)]
    pub fn dc_parts(&self, journey: &Journey, step: LegStep) -> DcParts {
        match step {
            LegStep::Navigation => self.navigation_dc_parts(journey),
            LegStep::ForcedMarch => DcParts { hours: self.round_at(step).into(), ..DcParts::of(FORCED_MARCH_DC) },
            LegStep::Forage => DcParts::of(self.ground(journey).terrain.foraging_dc()),
            LegStep::Hunger => DcParts::of(HUNGER_DC),
            _ => self.biome_and_weather(journey),
        }
    }

    /// Navigation's DC. Where there is a pool, the pace counts, and weather that counts can raise it.
    #[inline]
    pub fn navigation_dc(&self, journey: &Journey) -> i16 {
        self.navigation_dc_parts(journey).total()
    }

    #[inline]
    fn navigation_dc_parts(&self, journey: &Journey) -> DcParts {
        let terrain = &self.ground(journey).terrain;
        if self.mode.rules().leg_is_a_day {
            return DcParts::of(terrain.daily_navigation_dc());
        }
        let own = DcParts::of(terrain.navigation_dc);
        let can_be_raised = self.mode.rules().weather_counts && self.mode.has(LegStep::Navigation);
        let harder = if can_be_raised && self.dc > own.base { self.biome_and_weather(journey) } else { own };
        DcParts { pace: journey.rulebook.pace_shift(self.pace(journey)), ..harder }
    }

    #[inline(always)]
    fn biome_and_weather(&self, journey: &Journey) -> DcParts {
        let biome = self.ground(journey).terrain.biome.dc();
        DcParts { weather: self.dc - biome, ..DcParts::of(biome) }
    }
}
