//! What the GM is told after a command.

use crate::CharacterId;
use crate::journal::{Names, StepRecord};
use crate::leg::{Roll, SetAside};
use crate::party::Order;
use rules::{Job, Rest, TerrainId, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Corrected {
        roll: Roll,
        from: Verdict,
        to: Verdict,
    },
    HitDiceChanged {
        who: CharacterId,
        from: u8,
        to: u8,
    },
    ExhaustionChanged {
        who: CharacterId,
        from: u8,
        to: u8,
    },
    /// The ground that is left, or the clock.
    ProgressChanged,
    StockChanged,
    /// A correction that changed nothing else.
    NothingElseChanged,
    /// A called total's advantage, d4s or dice are no longer those that it was called with.
    TermsChanged {
        roll: Roll,
        verdict: Verdict,
    },
    SetAside(SetAside),
    /// This leg has already used the old order.
    OrderWaits(Order),
    RouteWaits,
    /// The same for a change to the encounter checks.
    ChecksWait,
    /// The party or the hexes have moved, and the way to the destination has been found again.
    Rerouted,
    /// The same, but there is no such way.
    RouteLeftMap,
    /// The map has changed under the way ahead.
    GroundChanged,
    StandsIn {
        job: Job,
        who: CharacterId,
    },
    /// A journey has ended without so many of its planned events, which now have no place.
    EventsMissed(usize),
    /// So many planned events were set for something that the calendar no longer has ahead, and keep their days.
    EventsUndated(usize),
    ThreadKept,
    /// The leg has run through a day whose weather the GM chose, under that of its first day.
    WeatherPassedOver(u32),
    Rested(Rest),
    StayedInTown(u32),
    LevelledUp(CharacterId),
    LegOver {
        leg: u32,
        /// What came of its last steps, which the GM has not had time to see.
        closing: Vec<StepRecord>,
    },
    QuietDays(u32),
    /// So many stretches do not go by it.
    CannotCross {
        transport: String,
        stretches: usize,
    },
    /// The party explores in the place of a route that was planned.
    RouteDropped,
    TerrainDrawn(TerrainId),
    Tuned,
    WrittenRules,
    TuningEnded,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub notices: Vec<Notice>,
    /// Of everyone that a notice may speak of, in the party or not.
    pub names: Names,
}
