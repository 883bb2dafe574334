//! Keeping the open campaign and its save in step, with other tabs too.

use super::{App, Screen};
use crate::browser::storage::Local;
use crate::browser::{clock, files, page, platform};
use campaign::{Campaign, Command, Refusal, limits};
use leptos::ev;
use leptos::prelude::*;
use present::words::{joined, shortened};
use std::sync::Arc;
use store::{Listed, Opening, PREFIX, SaveError, Saves, Store};

const CURRENT: &str = "current";
const THEME: &str = "theme";
/// A GM who comes back after this long gets a recap.
const AWAY_MILLISECONDS: u64 = 2 * 60 * 60 * 1000;
/// A backup is due after so many new pages of the journal.
const PAGES_UNGUARDED: usize = 5;

pub const UNDO_LOST: &str =
    "This campaign was saved by an earlier version of Waymark. It is all here, but Undo starts afresh from this point.";

impl App {
    fn saves<T>(self, work: impl FnOnce(&mut Saves<Local>) -> T) -> T {
        work(&mut self.saves.write_value())
    }

    /// For work that changes what the Campaigns screen lists.
    pub fn change_saves(self, work: &dyn Fn(&mut Saves<Local>)) {
        self.saves(|saves| {
            work(saves);
            saves.retry();
        });
        self.note_saved();
    }

    fn note_saved(self) {
        let unsaved = self.saves(|saves| saves.has_unsaved() || saves.store.is_blocked());
        self.is_unsaved.maybe_update(|was| std::mem::replace(was, unsaved) != unsaved);
        self.saves_changed.notify();
    }

    pub fn listed(self) -> Vec<Listed> {
        self.saves_changed.track();
        self.saves(|saves| saves.list())
    }

    pub fn open_id(self) -> Option<String> {
        self.loaded.with(|open| open.as_ref().map(|(id, _)| id.clone()))
    }

    fn preference(self, name: &str) -> Option<String> {
        self.saves(|saves| saves.store.get(&[PREFIX, name].concat()))
    }

    /// A preference that cannot be saved still holds until the page closes.
    fn prefer(self, name: &str, value: &str) {
        self.saves(|saves| saves.store.set(&[PREFIX, name].concat(), value)).ok();
    }

    pub fn set_theme(self, theme: &str) {
        self.prefer(THEME, theme);
        page::set_theme(theme);
        self.theme.set(theme.into());
    }

    /// Opens the campaign that was open last. It writes nothing, so a player's link can be opened safely.
    pub(super) fn resume(self) {
        self.theme.set(self.preference(THEME).unwrap_or_default());
        let (listed, current) = (untrack(|| self.listed()), self.preference(CURRENT));
        let mut kept = listed.iter().filter(|it| !it.trashed);
        let Some(last) = kept.clone().find(|it| Some(&it.id) == current.as_ref()).or(kept.next()) else {
            return self.loaded.set(None);
        };
        let away = last
            .listing
            .as_ref()
            .is_ok_and(|listing| clock::now().saturating_sub(listing.saved_at) > AWAY_MILLISECONDS);
        self.load(&last.id, away);
    }

    fn load(self, id: &str, recaps: bool) -> bool {
        match self.saves(|saves| saves.open(id)) {
            Ok(Opening { campaign, damaged, lost_undo }) => {
                self.loaded.set(Some((id.into(), Arc::new(campaign))));
                let recap =
                    self.now().filter(|_| recaps).and_then(|open| present::status::recap(open.moment(), &open.leg));
                let damage = "Part of this campaign’s save was damaged, so the last good copy is open. The damaged one is set aside under Campaigns.";
                let told = [
                    if damaged { damage } else { "" },
                    if lost_undo { UNDO_LOST } else { "" },
                    &recap.unwrap_or_default(),
                ];
                self.banner.set(Some(joined(&told, " ")).filter(|told| !told.is_empty()));
                true
            }
            Err(why) => {
                self.loaded.set(None);
                self.banner
                    .set(Some(format!("A campaign could not be opened. {why} You can download it under Campaigns.")));
                false
            }
        }
    }

    pub fn switch_to(self, id: &str) {
        if self.load(id, true) {
            self.prefer(CURRENT, id);
            self.go(Screen::Travel);
        }
    }

    /// Under the id that it had, if that is free. No saved campaign is replaced.
    pub fn add_to_saves(self, campaign: &Campaign, id: Option<&str>, saved_at: u64) -> String {
        let is_free = |id: &&str| untrack(|| self.listed()).iter().all(|it| it.id != *id);
        let id = id
            .filter(is_free)
            .map_or_else(|| format!("{:08x}{:04x}", clock::random(), clock::now() as u16), Into::into);
        self.change_saves(&|saves| _ = saves.save(&id, campaign, saved_at));
        platform::persist();
        id
    }

    /// Saves a new campaign, and opens it.
    pub fn adopt(self, campaign: &Campaign) {
        let id = self.add_to_saves(campaign, None, clock::now());
        self.load(&id, false);
        self.prefer(CURRENT, &id);
    }

    pub fn begin(self, campaign: &Campaign, screen: Screen) {
        self.adopt(campaign);
        self.go(screen);
    }

    /// The same campaign, with a word after its name.
    pub fn marked(self, campaign: &Campaign, mark: &str) -> Campaign {
        let (mut copy, name) =
            (campaign.clone(), shortened(&campaign.state().live.name, limits::NAME - mark.len() - 3));
        copy.apply(Command::Rename(format!("{name} ({mark})")), &self.library.get_untracked()).ok();
        copy
    }

    pub fn duplicate(self, id: &str) {
        match self.saves(|saves| saves.read(id)) {
            Ok(campaign) => _ = self.add_to_saves(&self.marked(&campaign, "copy"), None, clock::now()),
            Err(why) => self.refuse(why.to_string()),
        }
    }

    pub fn rename(self, id: &str, name: &str) -> Result<(), String> {
        let rename = Command::Rename(name.into());
        if untrack(|| self.open_id()).is_some_and(|open| open == id) {
            return self.enter(rename);
        }
        let mut campaign = self.saves(|saves| saves.open(id)).map_err(|why| why.to_string())?.campaign;
        campaign.apply(rename, &self.library.get_untracked()).map_err(|why| why.to_string())?;
        self.change_saves(&|saves| _ = saves.save(id, &campaign, clock::now()));
        Ok(())
    }

    pub fn set_trashed(self, id: &str, trashed: bool) -> bool {
        let done = self.saves(|saves| saves.set_trashed(id, trashed)).is_ok();
        self.saves_changed.notify();
        self.leave_if_gone();
        done
    }

    pub fn leave_if_gone(self) {
        let (open, listed) = untrack(|| (self.open_id(), self.listed()));
        if !listed.iter().any(|it| Some(&it.id) == open.as_ref() && !it.trashed) {
            self.resume();
        }
    }

    /// Changes a copy, and keeps and saves it only if that worked.
    pub(super) fn change_campaign<T>(
        self,
        change: impl FnOnce(&mut Campaign) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        if self.catch_up() {
            return Err(Refusal::Because("Another tab had moved on, so this one has caught up. Try that again."));
        }
        let (id, before) = self.loaded.get_untracked().ok_or(Refusal::Gone)?;
        let mut campaign = Campaign::clone(&before);
        let outcome = change(&mut campaign)?;
        if self.saves(|saves| saves.save(&id, &campaign, clock::now())) == Err(SaveError::Overtaken) {
            return Err(Refusal::Because("Another tab saved at the same moment. Try that again."));
        }
        self.loaded.set(Some((id, Arc::new(campaign))));
        self.banner.maybe_update(|banner| banner.take().is_some());
        self.note_saved();
        Ok(outcome)
    }

    /// Reads the open campaign again if another tab has saved it. Play that this tab could not save becomes a copy.
    fn catch_up(self) -> bool {
        let Some(id) = untrack(|| self.open_id()).filter(|id| self.saves(|saves| saves.is_overtaken(id))) else {
            return false;
        };
        if let Some(unsaved) = self.saves(|saves| saves.take_unsaved(&id)) {
            self.add_to_saves(&self.marked(&unsaved, "this tab"), None, clock::now());
        }
        // A dialog may be about a character or a stretch that the other tab has moved.
        self.close();
        if untrack(|| self.listed()).iter().any(|it| it.id == id) {
            self.load(&id, false);
        } else if let Some((_, campaign)) = self.loaded.get_untracked() {
            // The storage was cleared under this tab, which may now hold the only copy.
            self.saves(|saves| saves.destroy(&id));
            self.add_to_saves(&campaign, Some(&id), clock::now());
        }
        true
    }

    pub(super) fn follow_other_tabs(self) {
        window_event_listener(ev::storage, move |event| {
            let (key, open) = (event.key().unwrap_or_default(), untrack(|| self.open_id()));
            self.saves_changed.notify();
            if key == [PREFIX, CURRENT].concat() && (open.is_none() || self.is_on(Screen::Players)) {
                self.resume();
            } else if key.ends_with("/trashed") && event.new_value().is_some() {
                self.leave_if_gone();
            } else if event.new_value().is_some() && open.is_some_and(|id| Saves::<Local>::is_head_of(&id, &key)) {
                self.catch_up();
            }
        });
        window_event_listener_untyped("visibilitychange", move |_| {
            if !document().hidden() {
                self.catch_up();
            }
        });
    }

    pub fn is_backup_due(self) -> bool {
        self.saves_changed.track();
        self.loaded.get().is_some_and(|(id, campaign)| {
            campaign.state().live.pages >= self.saves(|saves| saves.pages_backed_up(&id)) + PAGES_UNGUARDED
        })
    }

    /// One campaign, or every one that is not deleted.
    pub fn back_up(self, only: Option<String>) {
        let mut listed = untrack(|| self.listed());
        listed.retain(|it| only.as_ref().map_or(!it.trashed, |id| *id == it.id));
        let ids: Vec<String> = listed.iter().map(|it| it.id.clone()).collect();
        let name = listed
            .first()
            .filter(|_| only.is_some())
            .and_then(|it| it.listing.as_ref().ok())
            .map_or("all", |listing| &listing.name);
        files::download(&format!("waymark {} {name}", clock::today()), "json", &self.saves(|saves| saves.backup(&ids)));
        self.change_saves(&|saves| {
            listed
                .iter()
                .for_each(|it| saves.note_backup(&it.id, it.listing.as_ref().map_or(0, |listing| listing.pages)))
        });
        self.tell("The backup is in your downloads.");
    }

    pub fn back_up_open(self) {
        self.back_up(untrack(|| self.open_id()));
    }

    pub fn download_damaged(self, id: &str) {
        files::download(&format!("waymark {} damaged", clock::today()), "json", &self.saves(|saves| saves.salvage(id)));
    }
}
