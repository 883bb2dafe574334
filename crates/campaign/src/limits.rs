//! The limits, and why a command is refused.

use crate::CharacterId;
use rules::{Bonus, Days};

pub const PARTY: usize = rules::Journey::PARTY_LIMIT;
pub const LEVEL: u8 = 20;
pub const BONUS: (i64, i64) = (-10, 30);
pub const PASSIVE_PERCEPTION: (i64, i64) = (1, 50);
/// One more than the largest die, for ground that never has an encounter.
pub const THRESHOLD: u8 = 101;
pub const FOLLOWERS: usize = 50;
pub const TRANSPORTS: usize = 30;
pub const MILES_A_DAY: u16 = 2_000;
pub const POOL_PERCENT: u16 = 400;
/// For one tap.
pub const QUIET_DAYS: u32 = 30;
pub const PLANNED_EVENTS: usize = 500;
pub const INPUTS_IN_A_LEG: usize = 1_000;
pub const CHECKS_IN_A_LEG: usize = 1_000;
pub const HEADINGS_IN_A_LEG: usize = 100;
pub const LEGS: u32 = 1_000_000;
pub const CAMPAIGN_DAYS: u32 = 100_000;
/// For a clock that is set by hand, which leaves room to play on.
pub const SET_DAY: u32 = CAMPAIGN_DAYS / 2;
pub const STRETCH_HIT_POINTS: i64 = 50_000;
pub const TERRAIN_DC: i64 = 40;
/// Either way.
pub const DC_SHIFT: i8 = 20;
pub const STRETCHES: usize = 500;
pub const ROUTE_DAYS: u32 = 3_650;
pub const NAME: usize = 200;
pub const TEXT: usize = 10_000;
pub const TABLE_ROWS: usize = 2_000;
pub const TABLES: usize = 500;
pub const CALLS: usize = 50;
/// Tables calling tables, and the draws that make one result.
pub const CALL_DEPTH: usize = 10;
pub const DRAWS: usize = 200;
pub const CREATURES: usize = 1_000;
pub const FEATURES: usize = 40;
pub const TERRAINS: usize = 60;
pub const KINDS_OF_WEATHER: usize = 40;
pub const MONTHS: usize = 100;
pub const MONTH_DAYS: u16 = 1_000;
pub const WEEKDAYS: usize = 100;
pub const SEASONS: usize = 20;
pub const MOONS: usize = 20;
pub const MOON_DAYS: u32 = 100_000;
/// Either side of year 0.
pub const YEAR: i32 = 1_000_000;
/// Of one planned event.
pub const REPEATS_IN_A_LEG: usize = 100;
pub const MAP_SIDE: u8 = 200;
pub const SITES: usize = 5_000;
pub const REGIONS: usize = 100;
pub const PICTURE_BYTES: usize = 50_000_000;
pub const PICTURE_PIXELS: u64 = 100_000_000;
/// A backup with its pictures.
pub const BACKUP_BYTES: usize = 250_000_000;
pub const FILE_BYTES: usize = 20_000_000;
pub const RATIONS: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} cannot be empty.")]
    Blank(&'static str),
    #[error("{what} can have at most {limit} characters.")]
    TooLong { what: &'static str, limit: usize },
    #[error("The limit is {limit} {what}.")]
    TooMany { what: &'static str, limit: usize },
    #[error("{what} must be from {low} to {high}.")]
    OutOfRange { what: &'static str, low: i64, high: i64 },
    #[error("{0}")]
    Because(&'static str),
    #[error("That is no longer there.")]
    Gone,
    #[error("The app needs a bonus before it can roll that.")]
    NeedsBonus { who: CharacterId, bonus: Bonus },
}

/// So that `?` can show a refusal at the field that caused it.
impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        refusal.to_string()
    }
}

pub(crate) type Checked<T = ()> = Result<T, Refusal>;

pub(crate) fn ensure(holds: bool, otherwise: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(Refusal::Because(otherwise)) }
}

/// For what only a damaged file or an absurd number can break.
pub(crate) fn whole(holds: bool) -> Checked {
    ensure(holds, "That is more than a campaign can hold.")
}

pub(crate) fn has_way_ahead(holds: bool) -> Checked {
    ensure(holds, "A journey needs a stretch ahead. To end it here, use Arrive now.")
}

pub(crate) fn clock(clock: Days) -> Checked {
    whole(clock <= Days::whole(CAMPAIGN_DAYS))
}

pub(crate) fn year(year: i32) -> Checked {
    within(year, (-YEAR).into(), YEAR.into(), "The year")
}

pub(crate) fn rations(rations: Days) -> Checked {
    within(rations.min(Days::whole(RATIONS + 1)).ceil(), 0, RATIONS.into(), "Rations")
}

pub fn at_most(count: usize, limit: usize, what: &'static str) -> Checked {
    if count <= limit { Ok(()) } else { Err(Refusal::TooMany { what, limit }) }
}

pub(crate) fn within(value: impl Into<i64>, low: i64, high: i64, what: &'static str) -> Checked {
    if (low..=high).contains(&value.into()) { Ok(()) } else { Err(Refusal::OutOfRange { what, low, high }) }
}

pub(crate) fn threshold(threshold: Option<u8>) -> Checked {
    within(threshold.unwrap_or(1), 1, THRESHOLD.into(), "An encounter threshold")
}

pub(crate) fn leg(days: Days) -> Checked {
    ensure((Days::ONE.scaled(1, 100)..=Days::whole(ROUTE_DAYS)).contains(&days), "A leg lasts from 0.01 to 3650 days.")
}

fn fits(text: &str, limit: usize, what: &'static str) -> Checked {
    if text.len() <= limit || text.chars().count() <= limit { Ok(()) } else { Err(Refusal::TooLong { what, limit }) }
}

pub fn optional_name(text: &str) -> Checked {
    fits(text, NAME, "A name")
}

pub fn name(text: &str) -> Checked {
    if text.trim().is_empty() { Err(Refusal::Blank("A name")) } else { optional_name(text) }
}

pub fn text(text: &str) -> Checked {
    fits(text, TEXT, "A note or event")
}
