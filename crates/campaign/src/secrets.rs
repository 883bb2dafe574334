//! What players are shown, and keeping Undo from showing them more.

use crate::State;
use crate::map::Sight;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What players do not see until the GM reveals it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Dcs,
    JourneyHp,
    Danger,
    RoadAhead,
    PlannedEvents,
    Notes,
    Forecast,
}

impl Secret {
    /// In the order of their bits in [`Revealed`], which is saved.
    pub const ALL: [Self; 7] =
        [Self::Dcs, Self::JourneyHp, Self::Danger, Self::RoadAhead, Self::PlannedEvents, Self::Notes, Self::Forecast];

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// A set of secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revealed(u32);

impl Revealed {
    pub fn contains(self, secret: Secret) -> bool {
        self.0 & secret.bit() != 0
    }

    pub fn set(&mut self, secret: Secret, revealed: bool) {
        self.0 = if revealed { self.0 | secret.bit() } else { self.0 & !secret.bit() };
    }
}

impl State {
    /// Hides in this earlier state whatever players cannot see in `now`. Returns whether there was anything.
    pub(crate) fn keep_hidden(&mut self, now: &Self) -> bool {
        let secrets = self.live.revealed.0 & !now.live.revealed.0 != 0;
        self.live.revealed.0 &= now.live.revealed.0;
        let destination = self.plan.to.is_known && !now.plan.to.is_known && self.plan.to.name == now.plan.to.name;
        if destination {
            Arc::make_mut(&mut self.plan).to.is_known = false;
        }
        let notes = self.keep_notes_hidden(now);
        let hexes = self.keep_hexes_hidden(now);
        let landmarks = self.keep_landmarks_hidden(now);
        secrets || destination || notes || hexes || landmarks
    }

    fn keep_landmarks_hidden(&mut self, now: &Self) -> bool {
        if Arc::ptr_eq(&self.sites, &now.sites) {
            return false;
        }
        let mut hid_any = false;
        for site in Arc::make_mut(&mut self.sites).iter_mut().filter(|site| site.sight == Sight::Landmark) {
            site.sight = now.site(site.id).map_or(site.sight, |shown| shown.sight);
            hid_any |= site.sight != Sight::Landmark;
        }
        hid_any
    }

    fn keep_notes_hidden(&mut self, now: &Self) -> bool {
        if Arc::ptr_eq(&self.notes, &now.notes) {
            return false;
        }
        let mut hid_any = false;
        for note in Arc::make_mut(&mut self.notes).iter_mut().filter(|note| note.is_public) {
            note.is_public = now.note(note.id).is_some_and(|shown| shown.is_public && shown.text == note.text);
            hid_any |= !note.is_public;
        }
        hid_any
    }

    fn keep_hexes_hidden(&mut self, now: &Self) -> bool {
        let (Some(map), Some(shown)) = (&mut self.map, &now.map) else { return false };
        if Arc::ptr_eq(map, shown) || map.id != shown.id {
            return false;
        }
        let cells = map
            .hexes()
            .filter(|&hex| shown.holds(hex))
            .map(|hex| (hex, map.cell(hex).known_at_most_as(shown.cell(hex))));
        let hidden: Vec<_> = cells.filter(|&(hex, cell)| cell != map.cell(hex)).collect();
        for &(hex, cell) in &hidden {
            Arc::make_mut(map).set(hex, cell);
        }
        !hidden.is_empty()
    }
}
