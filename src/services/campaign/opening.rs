//! Opening a campaign, and keeping it in step with its save when another tab writes that.

use super::{Deferred, OpenCampaign, blank};
use crate::browser::clock;
use crate::browser::storage::Local;
use crate::services::Screen;
use campaign::Campaign;
use leptos::ev;
use leptos::prelude::*;
use present::leg::LegView;
use present::words::joined;
use std::sync::Arc;
use store::{Opening, PREFIX, Saves};

const CURRENT: &str = "current";
/// A GM who comes back after this long gets a recap.
const AWAY_MILLISECONDS: u64 = 2 * 60 * 60 * 1000;

const DAMAGED: &str = "Part of this campaign’s save was damaged, so the last good copy is open. The damaged one is set aside under Campaigns.";
pub const UNDO_LOST: &str =
    "This campaign was saved by an earlier version of Waymark. It is all here, but Undo starts afresh from this point.";

impl OpenCampaign {
    fn show(self, id: Option<&str>, campaign: Campaign) {
        if self.0.id.read_untracked().as_deref() != id {
            self.0.id.set(id.map(Into::into));
        }
        self.0.campaign.set(Arc::new(campaign));
    }

    /// Saves a new campaign, and opens it.
    pub fn adopt(self, campaign: Campaign) {
        let id = self.0.saved.add(&campaign, None, clock::now());
        self.0.saved.prefer(CURRENT, &id);
        self.0.notices.set_banner(None);
        self.show(Some(&id), campaign);
    }

    /// Returns whether it could be opened.
    pub fn switch_to(self, id: &str) -> bool {
        let is_open = self.load(id, true);
        if is_open {
            self.0.saved.prefer(CURRENT, id);
        }
        is_open
    }

    /// Opens the campaign that was open last. It writes nothing, so a player's link can be opened safely.
    pub(super) fn resume(self) {
        let (listed, current) = (self.0.saved.read(Saves::list), self.0.saved.preference(CURRENT));
        let mut kept = listed.iter().filter(|it| !it.trashed);
        let Some(last) = kept.clone().find(|it| Some(&it.id) == current.as_ref()).or(kept.next()) else {
            return self.show(None, blank());
        };
        let was_away =
            last.listing.as_ref().is_ok_and(|it| clock::now().saturating_sub(it.saved_at) > AWAY_MILLISECONDS);
        self.load(&last.id, was_away);
    }

    fn load(self, id: &str, recaps: bool) -> bool {
        let Opening { campaign, damaged, lost_undo } = match self.0.saved.write(|saves| saves.open(id)) {
            Ok(opening) => opening,
            Err(why) => {
                self.show(None, blank());
                let told = format!("A campaign could not be opened. {why} You can download it under Campaigns.");
                self.0.notices.set_banner(Some(told));
                return false;
            }
        };
        let leg = recaps.then(|| LegView::of(&campaign, &self.0.content.library.get_untracked()));
        let recap = leg.and_then(|leg| present::status::recap(campaign.moment(), &leg)).unwrap_or_default();
        let told = [if damaged { DAMAGED } else { "" }, if lost_undo { UNDO_LOST } else { "" }, &recap];
        self.0.notices.set_banner(Some(joined(&told, " ")).filter(|told| !told.is_empty()));
        self.show(Some(id), campaign);
        true
    }

    pub(super) fn leave_if_gone(self) {
        let open = self.0.id.get_untracked();
        if !self.0.saved.read(Saves::list).iter().any(|it| Some(&it.id) == open.as_ref() && !it.trashed) {
            // What a dialog holds was meant for the campaign that has gone.
            self.0.dialogs.close_all();
            self.resume();
        }
    }

    fn overtaken_id(self) -> Option<String> {
        self.0.id.get_untracked().filter(|id| self.0.saved.read(|saves| saves.is_overtaken(id)))
    }

    /// Reads the open campaign again if another tab has saved it. Play that this tab could not save becomes a copy.
    pub(super) fn catch_up(self) {
        let (saved, Some(id)) = (self.0.saved, self.overtaken_id()) else { return };
        if let Some(unsaved) = saved.write(|saves| saves.take_unsaved(&id)) {
            saved.add(&self.marked(&unsaved, "this tab"), None, clock::now());
        }
        if saved.read(Saves::list).iter().any(|it| it.id == id) {
            self.load(&id, false);
        } else {
            // The storage was cleared under this tab, which may now hold the only copy.
            saved.write(|saves| saves.destroy(&id));
            saved.add(&self.now(), Some(&id), clock::now());
        }
    }

    pub(super) fn follow_other_tabs(self) {
        window_event_listener(ev::storage, move |event| {
            let (key, open) = (event.key().unwrap_or_default(), self.0.id.get_untracked());
            let is_written = event.new_value().is_some();
            if key == [PREFIX, CURRENT].concat() && (open.is_none() || self.0.router.is_on(Screen::Players)) {
                self.defer(Deferred::Resume);
            } else if is_written && key.ends_with("/trashed") {
                self.defer(Deferred::LeaveIfGone);
            } else if is_written && open.is_some_and(|id| Saves::<Local>::is_head_of(&id, &key)) {
                self.defer(Deferred::CatchUp);
            }
        });
        window_event_listener_untyped("visibilitychange", move |_| {
            if !document().hidden() && self.overtaken_id().is_some() {
                self.defer(Deferred::CatchUp);
            }
        });
    }
}
