//! The code for all that a campaign can hold beyond a route, a party and its rolls.
//!
//! A first visit starts with none of that, and the keypad's commands add none. So a state reaches this code through
//! a pointer, and the app's first wasm file leaves it out.

use crate::journal::{Entry, Journal, Page};
use crate::leg::{Itinerary, Layout, Scene};
use crate::limits::{Checked, Refusal};
use crate::party::{Change, PartyInPlay};
use crate::{Moment, Part, State};
use rules::{Days, Leg};

pub(crate) const NOT_LOADED: Refusal =
    Refusal::Because("The part of Waymark that does that has not loaded. It needs the network once.");

#[derive(Debug)]
pub(crate) struct Extras {
    pub apply_change: fn(&mut PartyInPlay, &Change, Option<&mut Leg>) -> Checked<Entry>,
    /// At this time on the clock.
    pub make_waiting_edits: fn(&mut Itinerary, &State, Days),
    /// For the parts that are lists, and for tables.
    pub list_json: fn(&State, Part) -> Option<String>,
    pub prepared_scenes: fn(&Layout) -> Vec<Scene>,
    /// With a time beyond which the march does not go.
    pub explore: fn(&State, Option<Days>) -> Moment,
    /// After so many pages.
    pub write_pages: fn(&mut Journal, usize, &[Page]),
}

impl Extras {
    /// For a new campaign, until it is given a command that is not the keypad's.
    pub const NONE: &Self = &Self {
        apply_change: |_, _, _| Err(NOT_LOADED),
        make_waiting_edits: |_, _, _| {},
        list_json: |_, part| (!matches!(part, Part::Table(_))).then(|| "[]".into()),
        prepared_scenes: |_| Vec::new(),
        explore: |_, _| unreachable!("the keypad begins no exploration"),
        write_pages: |_, _, _| {},
    };
    pub const ALL: &Self = &Self {
        apply_change: PartyInPlay::apply,
        make_waiting_edits: Itinerary::make_waiting_edits,
        list_json: State::list_json,
        prepared_scenes: |layout| layout.prepared_scenes(),
        explore: crate::explore::moment,
        write_pages: Journal::write_after,
    };
}

/// Which code a state has is no part of what it says.
impl PartialEq for Extras {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
