//! Getting each change into storage, and keeping it there.
//!
//! A change is shown at once and held. It is written a moment later, when this tab has claimed the turn to write the
//! next save. If another tab had that turn, `other_tabs.rs` carries the change over to what that tab saved.

use super::{Deferred, OpenCampaign};
use crate::browser::{clock, tabs};
use campaign::Campaign;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::time::Duration;
use store::{SaveError, Saved, Saves};

/// About two seconds' worth. A tab that has had the turn for so long, and saved nothing, has been put to sleep.
const MOST_CLAIMS: u32 = 100;
/// No event tells of room that has come free, nor of storage that this very page has cleared.
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// It is stored, so that the GM is told even if a players' window was the one that noticed.
const WAS_CLEARED: &str = "was-cleared";

/// Something about the storage that the GM should know, although their play is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StorageNews {
    Cleared,
    NoRoomForUndo,
}

impl OpenCampaign {
    pub(super) fn keep(self, id: &str, campaign: &Campaign) {
        self.0.saved.write(|saves| saves.hold(id, campaign, clock::now()));
        self.save_in_turn(id.into());
    }

    /// For the open campaign, when its save has been lost.
    pub(super) fn keep_again(self, id: &str) {
        self.0.saved.write(|saves| saves.hold_again(id, &self.now()));
        self.save_in_turn(id.into());
    }

    fn save_in_turn(self, id: String) {
        let next_turn = move |id: &str| self.0.saved.read(|saves| saves.next_turn(id));
        spawn_local(async move {
            for _ in 0..MOST_CLAIMS {
                let Some(turn) = next_turn(&id) else { return };
                if self.is_overtaken(&id) || (tabs::claim_turn(&turn).await && next_turn(&id) == Some(turn)) {
                    break;
                }
            }
            self.save_now(&id);
        });
    }

    fn save_now(self, id: &str) {
        let Some(turn) = self.0.saved.read(|saves| saves.next_turn(id)) else { return };
        match self.0.saved.write(|saves| saves.write_held(id)) {
            Ok(saved) => self.tell_how_it_was(saved),
            Err(SaveError::Overtaken) => return self.defer(Deferred::CatchUp),
            Err(SaveError::Store(_) | SaveError::Destroyed) => tabs::release_turn(&turn),
        }
        self.0.taps.write_value().retain(|tap| tap.id != id);
    }

    fn tell_how_it_was(self, Saved { replaces_lost_save, lacks_undo }: Saved) {
        if replaces_lost_save {
            self.0.saved.prefer(WAS_CLEARED, "1");
        }
        let lacked_undo = std::mem::replace(&mut *self.0.save_lacks_undo.write_value(), lacks_undo);
        if lacks_undo != lacked_undo {
            self.0.warns_of_undo.set(lacks_undo);
        }
    }

    pub fn storage_news(self) -> Option<StorageNews> {
        if self.0.saved.follow_preference(WAS_CLEARED).is_some() {
            return Some(StorageNews::Cleared);
        }
        self.0.warns_of_undo.get().then_some(StorageNews::NoRoomForUndo)
    }

    pub fn dismiss_storage_news(self) {
        self.0.saved.forget_preference(WAS_CLEARED);
        self.0.warns_of_undo.set(false);
    }

    /// Tries again whatever the storage refused, and writes the open campaign again if its save has gone.
    pub(super) fn check_storage(self) {
        let saved = self.0.saved;
        for id in saved.read(Saves::held_ids) {
            self.save_in_turn(id);
        }
        spawn_local(async move {
            saved.ask_other_tabs().await;
            let Some(id) = self.0.id.get_untracked() else { return };
            let is_lost =
                saved.read(|saves| saves.has_losses(&id) && !saves.is_overtaken(&id) && !saves.is_deleted(&id));
            // A tab that has later play writes that.
            if is_lost && !untrack(|| saved.is_unsaved_elsewhere(&id)) {
                self.keep_again(&id);
            }
        });
    }

    pub(super) fn watch_storage(self) {
        set_interval(move || self.check_storage(), CHECK_EVERY);
        // The page may not run again, so it cannot wait for its turn.
        for event in ["pagehide", "visibilitychange"] {
            window_event_listener_untyped(event, move |event| {
                if event.type_() == "pagehide" || document().hidden() {
                    self.0.saved.read(Saves::held_ids).iter().for_each(|id| self.save_now(id));
                }
            });
        }
    }
}
