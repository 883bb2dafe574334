//! The rules of four ways to travel in fifth-edition games: Three Checks, Journey HP, Combined and Day by Day.
//!
//! A [`Journey`] is played one [`Leg`] at a time, by the list of steps that its [`TravelMode`] gives.
//! The rules roll nothing themselves: they put each question to a
//! [`Table`], and tell it each [`Fact`] that follows. The app, the tests and the [`Forecast`] are all tables.
//!
//! ```
//! use rules::*;
//!
//! let forest = Stretch::new(Terrain::standard(TerrainId::FOREST), Days::whole(15));
//! let route = Route::for_mode(TravelMode::JourneyHp, vec![forest]);
//! let journey = Journey::new(Rulebook::default(), route, vec![Member::new(3)]);
//! assert_eq!(journey.remaining(), 67);
//! ```

mod bonus;
mod bridge;
mod check;
mod class;
mod climate;
mod condition;
mod crew;
mod days;
mod dice;
mod encounter;
mod estimate;
mod explore;
mod fight;
mod forecast;
mod hit_dice;
mod hour;
mod journey;
mod leg;
mod member;
mod mode;
mod odds;
mod resource;
mod rest;
mod route;
mod rulebook;
mod step;
mod supplies;
mod table;
mod terrain;
mod transport;
mod weather;

pub use bonus::Bonus;
pub use bridge::{Mode, Step};
pub use check::{Check, Edge, Faces, Ruling, Test, Tier, Verdict};
pub use class::{Casting, ClassLevels, class_features, pact_slots, spell_slots};
pub use climate::{Climate, Season, WeatherOdds};
pub use condition::{Condition, ConditionId, Conditions, Effect, Gift, Mood};
pub use crew::Crew;
pub use days::{Days, Unit};
pub use dice::{Dice, Die};
pub use encounter::{CheckTime, EncounterCheck, EncounterChecks};
pub use explore::Exploring;
pub use fight::{Difficulty, Watch, XP_BY_CHALLENGE};
pub use forecast::{Alternative, Fights, Forecast, Histogram, Outlook, Question, Tally};
pub use hit_dice::{HitDice, Portion};
pub use hour::Hour;
pub use journey::{Boon, Journey, Orders, Pace, Progress};
pub use leg::{Damage, DcParts, Halt, Hardships, Hindrance, Hunger, Leg, March, Shortage, Wayfinding};
pub use member::{Bonuses, Member, Skill, Training, proficiency_bonus};
pub use mode::{ModeRules, TravelMode};
pub use odds::{Odds, Peril};
pub use resource::{Feature, Pool, Resource, Resources};
pub use rest::Rest;
pub use route::{Danger, Position, Route, Stop, Stretch};
pub use rulebook::{Edition, Rulebook};
pub use step::{Job, LegStep};
pub use supplies::{Rations, Supplies};
pub use table::{Fact, Table};
pub use terrain::{Biome, Terrain, TerrainId};
pub use transport::{Ground, Transport};
pub use weather::{Severity, Sky, Weather, WeatherSet};
