//! The campaigns in this browser's storage, and the preferences beside them.

use crate::browser::storage::WebStorage;
use crate::browser::{clock, page, platform, tabs};
use campaign::Campaign;
use leptos::ev;
use leptos::prelude::*;
use present::titles;
use std::collections::HashSet;
use store::{Listed, NoRoom, PREFIX, Saves, Store, Usage};

/// A campaign that is not in this browser yet.
pub struct Newcomer {
    pub campaign: Campaign,
    /// It keeps this id, if that is free.
    pub id: Option<String>,
    pub saved_at: u64,
    /// What follows its name if another campaign has that, such as "copy".
    pub mark: &'static str,
}

impl Newcomer {
    pub fn new(campaign: Campaign, mark: &'static str) -> Self {
        Self { campaign, id: None, saved_at: clock::now(), mark }
    }
}

#[derive(Clone, Copy)]
pub struct SavedCampaigns {
    saves: StoredValue<Saves<WebStorage>, LocalStorage>,
    /// Tells whatever lists the campaigns to look again.
    changed: Trigger,
    /// Each campaign that the storage would not take, with the time of its last change.
    refused: RwSignal<Vec<(String, u64)>>,
    unsaved_elsewhere: RwSignal<Vec<String>>,
    capacity: StoredValue<Option<usize>>,
}

impl SavedCampaigns {
    pub(super) fn new() -> Self {
        let changed = Trigger::new();
        window_event_listener(ev::storage, move |_| changed.notify());
        let mut saves = Saves::new(WebStorage::local());
        saves.remove_filler();
        Self {
            saves: StoredValue::new_local(saves),
            changed,
            refused: RwSignal::default(),
            unsaved_elsewhere: RwSignal::default(),
            capacity: StoredValue::default(),
        }
    }

    pub(super) fn read<T>(self, look: impl FnOnce(&Saves<WebStorage>) -> T) -> T {
        look(&self.saves.read_value())
    }

    /// For a view, which then looks again after every change.
    pub(super) fn follow<T>(self, look: impl FnOnce(&Saves<WebStorage>) -> T) -> T {
        self.changed.track();
        self.read(look)
    }

    pub(super) fn write<T>(self, work: impl FnOnce(&mut Saves<WebStorage>) -> T) -> T {
        let outcome = work(&mut self.saves.write_value());
        self.tell_of_change();
        outcome
    }

    pub(super) fn tell_of_change(self) {
        let refused = self.read(Saves::refused);
        if *self.refused.read_untracked() != refused {
            tabs::announce_unsaved(refused.iter().map(|(id, _)| id.as_str()));
            page::keep_for_recovery(self.saves.write_value().refused_records());
            self.refused.set(refused);
        }
        self.changed.notify();
    }

    pub fn is_blocked(self) -> bool {
        self.read(|saves| saves.store.is_blocked())
    }

    pub fn has_unsaved_play(self) -> bool {
        !self.refused.read().is_empty()
    }

    /// Whether another tab has play of this campaign that the storage would not take.
    pub fn is_unsaved_elsewhere(self, id: &str) -> bool {
        self.unsaved_elsewhere.read().iter().any(|other| other == id)
    }

    pub(super) fn has_unsaved_play_elsewhere(self) -> bool {
        !self.unsaved_elsewhere.read_untracked().is_empty()
    }

    pub(super) async fn ask_other_tabs(self) {
        let ids = tabs::unsaved_elsewhere().await;
        if *self.unsaved_elsewhere.read_untracked() != ids {
            self.unsaved_elsewhere.set(ids);
        }
    }

    /// The latest first.
    pub fn listed(self) -> Vec<Listed> {
        self.follow(Saves::list)
    }

    /// With what the storage holds when it is full.
    pub fn usage(self) -> (Usage, usize) {
        let usage = self.read(Saves::usage);
        // Measuring fills the storage for a moment, so a figure is kept for as long as it makes sense.
        let known = self.capacity.get_value().filter(|&capacity| capacity > usage.all);
        let capacity = known.unwrap_or_else(|| self.saves.write_value().capacity());
        self.capacity.set_value(Some(capacity));
        (usage, capacity)
    }

    /// Where storage is blocked nothing is saved anyway, and the GM has been told so.
    pub(super) fn ask_for_room(
        self,
        ask: impl FnOnce(&mut Saves<WebStorage>) -> Result<(), NoRoom>,
    ) -> Result<(), NoRoom> {
        if self.is_blocked() { Ok(()) } else { ask(&mut self.saves.write_value()) }
    }

    pub fn room_for<'a>(self, campaigns: impl IntoIterator<Item = &'a Campaign>) -> Result<(), NoRoom> {
        self.ask_for_room(|saves| saves.room_for_new(campaigns))
    }

    pub(super) fn preference(self, name: &str) -> Option<String> {
        self.read(|saves| saves.store.get(&[PREFIX, name].concat()))
    }

    pub(super) fn follow_preference(self, name: &str) -> Option<String> {
        self.changed.track();
        self.preference(name)
    }

    pub(super) fn forget_preference(self, name: &str) {
        self.write(|saves| saves.store.remove(&[PREFIX, name].concat()));
    }

    /// A preference that cannot be saved still holds until the page closes.
    pub(super) fn prefer(self, name: &str, value: &str) {
        self.write(|saves| saves.store.set(&[PREFIX, name].concat(), value)).ok();
    }

    /// Returns each one's id, and itself under the name that it got. No saved campaign is replaced.
    pub fn add(self, newcomers: Vec<Newcomer>) -> Vec<(String, Campaign)> {
        let listings = self.read(Saves::list).into_iter().filter_map(|listed| listed.listing.ok());
        let mut names: HashSet<String> = listings.map(|listing| listing.name).collect();
        let mut added = Vec::new();
        for Newcomer { campaign, id, saved_at, mark } in newcomers {
            let name = titles::distinct(&campaign.state().live.name, mark, &names);
            names.insert(name.clone());
            let campaign = campaign.called(name);
            added.push((self.add_untold(&campaign, id, saved_at), campaign));
        }
        self.finish_adding();
        added
    }

    /// It reads no other campaign, and so needs no code beyond the first load. Returns its id.
    pub(super) fn add_as_it_is(self, campaign: &Campaign) -> String {
        let id = self.add_untold(campaign, None, clock::now());
        self.finish_adding();
        id
    }

    /// Telling goes through every campaign that was refused, so it is done once for many.
    fn finish_adding(self) {
        self.tell_of_change();
        platform::persist();
    }

    fn add_untold(self, campaign: &Campaign, id: Option<String>, saved_at: u64) -> String {
        let new_id = || format!("{:08x}{:04x}", clock::random(), clock::now() as u16);
        let id = id.filter(|id| !self.read(|saves| saves.has(id))).unwrap_or_else(new_id);
        self.saves.write_value().add(&id, campaign, saved_at).ok();
        id
    }

    pub fn discard_aside(self, id: &str) {
        self.write(|saves| saves.discard_aside(id));
    }
}
