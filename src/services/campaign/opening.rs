//! Opening a campaign. A tab is tied to the one that it has open, through a reload and whatever other tabs open.

use super::{Deferred, OpenCampaign, blank};
use crate::browser::clock;
use crate::browser::storage::WebStorage;
use crate::services::{Newcomer, Route, Screen};
use campaign::Campaign;
use leptos::prelude::*;
use present::leg::LegView;
use present::words::joined;
use std::sync::Arc;
use store::{Opening, Saves, Store};

/// The preference that a new tab goes by.
const OPENED_LAST: &str = "current";
const TIED_TO: &str = "waymark/campaign";
/// A GM who comes back after this long gets a recap.
const AWAY_MILLISECONDS: u64 = 2 * 60 * 60 * 1000;

const DAMAGED: &str = "Part of this campaign’s save was damaged, so the last good copy is open. The damaged one is set aside under Campaigns.";
pub const UNDO_LOST: &str =
    "This campaign was saved by an earlier version of Waymark. It is all here, but Undo starts afresh from this point.";

impl OpenCampaign {
    fn show(self, id: Option<&str>, campaign: Campaign) {
        if self.0.id.read_untracked().as_deref() != id {
            self.0.id.set(id.map(Into::into));
            id.map(|id| WebStorage::of_this_tab().set(TIED_TO, id));
        }
        self.0.campaign.set(Arc::new(campaign));
    }

    /// Saves a new campaign, and opens it.
    pub fn adopt(self, newcomer: Newcomer) {
        for (id, campaign) in self.0.saved.add(vec![newcomer]) {
            self.show_new(&id, campaign);
        }
    }

    /// [`Self::adopt`] for Start, which is in the first load. Only beside other campaigns does it wait for more code.
    pub fn start(self, campaign: Campaign, screen: Screen) {
        if self.0.saved.read(Saves::has_any) {
            return self.defer(Deferred::Start(Box::new(campaign), screen));
        }
        self.show_new(&self.0.saved.add_as_it_is(&campaign), campaign);
        self.0.router.go(screen);
    }

    fn show_new(self, id: &str, campaign: Campaign) {
        self.0.saved.prefer(OPENED_LAST, id);
        self.0.notices.set_banner(None);
        self.show(Some(id), campaign);
    }

    /// Returns whether it could be opened.
    pub fn switch_to(self, id: &str) -> bool {
        let is_open = self.open_afresh(id, true);
        if is_open {
            self.0.saved.prefer(OPENED_LAST, id);
        }
        is_open
    }

    /// Opens this tab's campaign, or else the one that was opened last. A players' window waits for its own.
    /// It writes no campaign, so a player's link can be opened safely.
    pub(super) fn resume(self) {
        let listed = self.0.saved.read(Saves::list);
        let router = self.0.router;
        let named = untrack(|| router.route()).campaign().map(String::from);
        let tied = named.or_else(|| WebStorage::of_this_tab().get(TIED_TO));
        let mut chosen = listed.iter().find(|it| Some(&it.id) == tied.as_ref());
        if tied.is_none() || !router.is_on(Screen::Players) {
            let opened_last = self.0.saved.preference(OPENED_LAST);
            let mut kept = listed.iter().filter(|it| !it.trashed);
            chosen = chosen.or(kept.clone().find(|it| Some(&it.id) == opened_last.as_ref())).or(kept.next());
        }
        let Some(chosen) = chosen else { return self.show(None, blank()) };
        let was_away =
            chosen.listing.as_ref().is_ok_and(|it| clock::now().saturating_sub(it.saved_at) > AWAY_MILLISECONDS);
        self.open_afresh(&chosen.id, was_away);
    }

    /// Goes on with another campaign, if the one with this id is open.
    pub(super) fn leave(self, id: &str) {
        if self.is_open(id) {
            WebStorage::of_this_tab().remove(TIED_TO);
            self.resume();
        }
    }

    /// A players' window may be sent to its campaign while the app runs.
    pub(super) fn follow_the_address(self) {
        let arrive = move |route: &Route| {
            let lacks_its_campaign =
                route.campaign().map_or(self.0.id.read_untracked().is_none(), |id| !self.is_open(id));
            if route.screen() == Some(Screen::Players) && lacks_its_campaign {
                self.defer(Deferred::Resume);
            }
        };
        Effect::watch(move || self.0.router.route(), move |route, _, _| arrive(route), false);
    }

    fn open_afresh(self, id: &str, recaps: bool) -> bool {
        let is_open = self.load(id, recaps);
        self.0.owes_previously.set(self.now().is_between_evenings());
        is_open
    }

    /// True once after a campaign is opened between two evenings.
    pub fn take_owed_previously(self) -> bool {
        self.0.owes_previously.get() && std::mem::take(&mut *self.0.owes_previously.write_untracked())
    }

    pub(super) fn load(self, id: &str, recaps: bool) -> bool {
        let Opening { campaign, damaged, lost_undo } = match self.0.saved.write(|saves| saves.open(id)) {
            Ok(opening) => opening,
            Err(why) => {
                self.show(None, blank());
                let told = format!("A campaign could not be opened. {why} You can download it under Campaigns.");
                self.0.notices.set_banner(Some(told));
                return false;
            }
        };
        let leg = (recaps && !campaign.is_between_evenings())
            .then(|| LegView::of(&campaign, &self.0.content.library.get_untracked()));
        let recap = leg.and_then(|leg| present::status::recap(campaign.moment(), &leg)).unwrap_or_default();
        let told = [if damaged { DAMAGED } else { "" }, if lost_undo { UNDO_LOST } else { "" }, &recap];
        self.0.notices.set_banner(Some(joined(&told, " ")).filter(|told| !told.is_empty()));
        self.show(Some(id), campaign);
        true
    }
}
