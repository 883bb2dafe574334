//! Internal to Waymark, and free to change: what people read.
//!
//! The `campaign` crate's facts go in, and words and view models come out. Nothing here is stored in a campaign or
//! read by its reducer. Whatever players receive is made in [`players`], and nowhere else.

pub mod amounts;
pub mod arrival;
pub mod card;
pub mod checks;
pub mod choices;
pub mod chronicle;
pub mod dates;
pub mod document;
pub mod exploring;
pub mod fight;
pub mod forecast;
pub mod handover;
pub mod help;
pub mod jobs;
pub mod journal;
pub mod key;
pub mod leg;
mod named;
pub mod notices;
pub mod planned;
pub mod players;
pub mod results;
pub mod route;
pub mod status;
pub mod tables;
pub mod terms;
pub mod timing;
pub mod titles;
pub mod transport;
pub mod tuning;
pub mod typed;
pub mod undo;
pub mod weather;
pub mod words;

pub use named::Named;
