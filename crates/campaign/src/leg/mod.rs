//! The open leg: what the GM has said in it, and where that leads when it is played from its start.

mod answers;
mod checks;
mod due;
mod inputs;
mod itinerary;
mod layout;
mod night;
mod open;
mod replay;
mod roll;
mod scene;
mod set_aside;
mod visit;

pub use checks::{Check, CheckAnswer};
pub(crate) use inputs::{Answer, GoingShort, Inputs, Meaning, Point, WaitingEdit, find, put};
pub use inputs::{Cause, Collapse, CutShort, DuskChoice, Fate};
pub(crate) use itinerary::Itinerary;
pub(crate) use layout::Layout;
pub use night::{Camp, Night, Offer};
pub use open::OpenLeg;
pub(crate) use replay::{Briefing, Gap, Replay};
pub(crate) use roll::is_zero;
pub use roll::{Ask, Asked, Basis, Peril, Reason, Roll, Terms};
pub use scene::{Origin, Scene, SceneId, SceneOutcome, SceneRecord};
pub use set_aside::{Input, SetAside};

use crate::map::Hex;
use rules::{Days, Shortage};

/// What the leg waits for.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// These, in any order.
    Rolls(Vec<Roll>),
    /// A whole day that needs no Navigation waits for a tap, so that the party can still pick its pace.
    SetOff,
    /// With no destination: where to go first, or whether to go on with the ground that is left.
    Heading,
    /// The ground of an unpainted hex that the party is about to enter.
    Terrain(Hex),
    Boon,
    /// The encounter checks that have no answer. They are all made before any scene is played.
    Checks,
    Scene(SceneId),
    /// Whether to make camp or march on, after so many extra hours.
    Dusk {
        hours: u8,
        /// The distance of one more, if there can be one.
        next_hour: Option<Days>,
    },
    Arrival,
    Night(Night),
    Collapse(Collapse),
    Shortage(Shortage),
    NoParty,
    /// Nothing: the leg is about to be sealed.
    Over,
}
