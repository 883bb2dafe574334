//! Internal to Waymark, and free to change: what a GM keeps, and how it changes.
//!
//! A [`Command`] is applied to a [`Campaign`] through the `rules` crate. The [`State`] is what is saved, and the
//! [`Moment`] is where it leads: the open leg played from its start and its inputs. All of it is typed facts. The
//! `present` crate puts them into words, and nothing here can read those.

pub mod calendar;
mod campaign;
mod command;
mod creature;
pub mod events;
pub mod explore;
mod extras;
pub mod forecast;
mod ground;
mod history;
mod ids;
pub mod journal;
pub mod leg;
mod library;
pub mod limits;
pub mod map;
mod moment;
mod notice;
mod overtaken;
mod parts;
pub mod party;
mod past;
mod plan;
mod record;
mod reduce;
mod sample;
mod secrets;
mod settings;
mod state;
mod stretch;
mod transport;
mod tuning;
pub mod weather;

pub use campaign::{Campaign, LeftOut};
pub use command::{CheckChoice, Command, ExploreChoice, NightChoice, NoteEdit, PlanEdit, Retell, SceneChoice};
pub use creature::Creature;
pub use history::{Action, ActionKind, History, Undone};
pub use ids::{
    CharacterId, CreatureId, EventId, LineId, MapId, MonthId, MoonId, NoteId, RegionId, RowId, SiteId, StretchId,
    TableId, TransportId, are_namesakes,
};
pub use leg::OpenLeg;
pub use library::{Library, Tone};
pub use limits::Refusal;
pub use moment::Moment;
pub use notice::{Notice, Report};
pub use parts::{Part, to_json};
pub use past::{Ending, Past};
pub use plan::{Destination, Plan, RouteChange, RouteEdit};
pub use record::{Record, fingerprint};
pub use secrets::{Revealed, Secret};
pub use settings::{Measure, Settings, Terrain};
pub use state::{Journey, Live, State, Whereabouts};
pub use stretch::{Going, Stretch, StretchEdit};
pub use transport::{Ride, Transport};
pub use tuning::{Tuned, Tuning};
