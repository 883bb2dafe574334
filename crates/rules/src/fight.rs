//! Advice on a fight: how far off it starts, who is watching, and how hard it is. The figures are from SRD 5.2.1.

use crate::{CheckTime, Dice, Die, Edition, Hour, Job, Journey, Leg, Pace, TerrainId};

/// The XP that each character can face in a Low, a Moderate and a High fight, by level.
const BUDGETS: [[u32; 3]; 20] = [
    [50, 75, 100],
    [100, 150, 200],
    [150, 225, 400],
    [250, 375, 500],
    [500, 750, 1_100],
    [600, 1_000, 1_400],
    [750, 1_300, 1_700],
    [1_000, 1_700, 2_100],
    [1_300, 2_000, 2_600],
    [1_600, 2_300, 3_100],
    [1_900, 2_900, 4_100],
    [2_200, 3_700, 4_700],
    [2_600, 4_200, 5_400],
    [2_900, 4_900, 6_200],
    [3_300, 5_400, 7_800],
    [3_800, 6_100, 9_800],
    [4_500, 7_200, 11_700],
    [5_000, 8_700, 14_200],
    [5_500, 10_700, 17_200],
    [6_400, 13_200, 22_000],
];

/// A creature's XP at challenge ratings 0, ⅛, ¼ and ½, and then from 1 to 30.
pub const XP_BY_CHALLENGE: [u32; 34] = [
    10, 25, 50, 100, 200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200, 8_400, 10_000, 11_500,
    13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000,
    135_000, 155_000,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Low,
    Moderate,
    High,
    BeyondHigh,
}

impl Difficulty {
    /// The most XP at which a fight is Low, Moderate and High for characters of these levels.
    pub fn budgets(levels: impl Iterator<Item = u8> + Clone) -> [u64; 3] {
        let budget = |level: u8, step: usize| u64::from(BUDGETS[usize::from(level.clamp(1, 20)) - 1][step]);
        [0, 1, 2].map(|step| levels.clone().map(|level| budget(level, step)).sum())
    }

    /// There is no multiplier for the number of creatures.
    pub fn of(xp: u64, [low, moderate, high]: [u64; 3]) -> Self {
        match xp {
            _ if xp <= low => Self::Low,
            _ if xp <= moderate => Self::Moderate,
            _ if xp <= high => Self::High,
            _ => Self::BeyondHigh,
        }
    }
}

impl TerrainId {
    /// In feet.
    pub fn roll_encounter_distance(self, dice: &mut Dice) -> u32 {
        let (count, die) = self.encounter_distance();
        (0..count).map(|_| 10 * u32::from(dice.roll(die))).sum()
    }

    /// The dice that give an encounter's distance in tens of feet. Any but a standard id has Forest's.
    pub fn encounter_distance(self) -> (u8, Die) {
        match self {
            Self::GRASSLAND | Self::DESERT | Self::ARCTIC | Self::WASTELAND | Self::OPEN_WATER => (6, Die::D6),
            Self::COAST | Self::HILLS => (2, Die::D10),
            Self::MOUNTAINS => (4, Die::D10),
            Self::UNDERGROUND => (2, Die::D6),
            _ => (2, Die::D8),
        }
    }
}

/// Who is looking out when creatures come near.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Watch {
    /// By their places in the party.
    pub watchful: Vec<usize>,
    /// What the pace adds to their passive Perception.
    pub pace_shift: i8,
}

impl Watch {
    /// By day, everyone who neither navigates nor forages. The nights, and the checks within one, pass round the party in turn.
    pub fn at(time: CheckTime, leg: &Leg, journey: &Journey) -> Self {
        let mut watchful: Vec<usize> = journey.present().map(|(who, _)| who).collect();
        let mode = journey.travel_mode();
        if time.hour == Hour::Night {
            let turn = (time.day.saturating_sub(1) as usize + usize::from(time.nth)).checked_rem(watchful.len());
            return Self { watchful: turn.map(|turn| watchful[turn]).into_iter().collect(), pace_shift: 0 };
        }
        leg.foragers(journey).for_each(|forager| watchful.retain(|&who| who != forager));
        if journey.orders.stay_put || watchful.is_empty() {
            return Self { watchful, pace_shift: 0 };
        }
        for (_, step) in mode.jobs().filter(|&(job, _)| job == Job::Navigate) {
            let navigator = leg.crew_at(journey, step).roller;
            watchful.retain(|&who| who != navigator);
        }
        let pace_shift = match (leg.pace(journey), journey.rulebook.edition) {
            (Pace::Fast, _) => -5,
            (Pace::Slow, Edition::Y2024) => 5,
            (Pace::Slow, Edition::Y2014) | (Pace::Regular, _) => 0,
        };
        Self { watchful, pace_shift }
    }

    /// The creatures make one roll for all, at their lowest bonus.
    pub fn roll_stealth(bonus: i8, dice: &mut Dice) -> i16 {
        1 + dice.below(20) as i16 + i16::from(bonus)
    }

    /// A tie goes to the watcher.
    pub fn notices(&self, passive_perception: u8, stealth: i16) -> bool {
        i16::from(passive_perception) + i16::from(self.pace_shift) >= stealth
    }
}
