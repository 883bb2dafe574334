//! The campaigns in this browser's storage, and the preferences beside them.

use crate::browser::storage::Local;
use crate::browser::{clock, files, platform};
use campaign::Campaign;
use leptos::ev;
use leptos::prelude::*;
use store::{Listed, PREFIX, Saves, Store};

#[derive(Clone, Copy)]
pub struct SavedCampaigns {
    saves: StoredValue<Saves<Local>, LocalStorage>,
    /// Tells whatever lists the campaigns to look again.
    changed: Trigger,
    has_unsaved_play: RwSignal<bool>,
}

impl SavedCampaigns {
    pub(super) fn new() -> Self {
        let store = Local::probe();
        let has_unsaved_play = RwSignal::new(store.is_blocked());
        let changed = Trigger::new();
        window_event_listener(ev::storage, move |_| changed.notify());
        Self { saves: StoredValue::new_local(Saves::new(store)), changed, has_unsaved_play }
    }

    pub(super) fn read<T>(self, look: impl FnOnce(&Saves<Local>) -> T) -> T {
        look(&self.saves.read_value())
    }

    pub(super) fn write<T>(self, work: impl FnOnce(&mut Saves<Local>) -> T) -> T {
        let outcome = work(&mut self.saves.write_value());
        let is_unsaved = self.read(|saves| saves.has_unsaved() || saves.store.is_blocked());
        if self.has_unsaved_play.get_untracked() != is_unsaved {
            self.has_unsaved_play.set(is_unsaved);
        }
        self.changed.notify();
        outcome
    }

    /// For work that may make room for play that would not fit.
    pub(super) fn write_and_retry(self, work: impl FnOnce(&mut Saves<Local>)) {
        self.write(|saves| {
            work(saves);
            saves.retry();
        });
    }

    pub fn has_unsaved_play(self) -> bool {
        self.has_unsaved_play.get()
    }

    /// Without reading any of them.
    pub(super) fn has_any(self) -> bool {
        self.read(Saves::has_any)
    }

    /// The latest first.
    pub fn listed(self) -> Vec<Listed> {
        self.changed.track();
        self.read(Saves::list)
    }

    pub(super) fn preference(self, name: &str) -> Option<String> {
        self.read(|saves| saves.store.get(&[PREFIX, name].concat()))
    }

    /// A preference that cannot be saved still holds until the page closes.
    pub(super) fn prefer(self, name: &str, value: &str) {
        self.saves.write_value().store.set(&[PREFIX, name].concat(), value).ok();
    }

    /// Under the id that it had, if that is free. No saved campaign is replaced.
    pub fn add(self, campaign: &Campaign, id: Option<&str>, saved_at: u64) -> String {
        let is_free = |id: &&str| self.read(Saves::list).iter().all(|listed| listed.id != *id);
        let new_id = || format!("{:08x}{:04x}", clock::random(), clock::now() as u16);
        let id = id.filter(is_free).map_or_else(new_id, Into::into);
        self.write_and_retry(|saves| _ = saves.save(&id, campaign, saved_at));
        platform::persist();
        id
    }

    pub fn discard_aside(self, id: &str) {
        self.write_and_retry(|saves| saves.discard_aside(id));
    }

    pub(super) fn pages_backed_up(self, id: &str) -> usize {
        self.changed.track();
        self.read(|saves| saves.pages_backed_up(id))
    }

    /// One campaign, or every one that is not deleted.
    pub(super) fn download_backup(self, only: Option<&str>) {
        let mut listed = self.read(Saves::list);
        listed.retain(|it| only.map_or(!it.trashed, |id| id == it.id));
        let ids: Vec<String> = listed.iter().map(|it| it.id.clone()).collect();
        let listing = listed.first().filter(|_| only.is_some()).and_then(|it| it.listing.as_ref().ok());
        let name = listing.map_or("all", |listing| &listing.name);
        files::download(&format!("waymark {} {name}", clock::today()), "json", &self.read(|saves| saves.backup(&ids)));
        self.write_and_retry(|saves| {
            for it in &listed {
                saves.note_backup(&it.id, it.listing.as_ref().map_or(0, |listing| listing.pages));
            }
        });
    }

    pub fn download_damaged(self, id: &str) {
        files::download(&format!("waymark {} damaged", clock::today()), "json", &self.read(|saves| saves.salvage(id)));
    }
}
