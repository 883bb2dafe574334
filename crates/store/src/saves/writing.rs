//! Writing a save. Records go first and a head last, into the older of two slots, so that a save which stops
//! half-way leaves the last one whole.

use super::{Opened, Saves};
use crate::head::Head;
use crate::keys::{ASIDE, HEADS, key};
use crate::{Store, StoreError, first_line};
use campaign::{Campaign, fingerprint};
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("another tab has saved this campaign since it was opened")]
    Overtaken,
    #[error("another tab has deleted this campaign for good")]
    Destroyed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// The last save had gone from the store, wholly or in part.
    pub replaces_lost_save: bool,
    /// There was no room for the steps of undo.
    pub lacks_undo: bool,
}

impl<S: Store> Saves<S> {
    /// A campaign that the store will not take stays held.
    pub fn save(&mut self, id: &str, campaign: &Campaign, now: u64) -> Result<Saved, SaveError> {
        if self.is_overtaken(id) {
            return Err(SaveError::Overtaken);
        }
        self.hold(id, campaign, now);
        self.write_held(id)
    }

    /// For an id that the store does not have. Whatever this tab knew by that id is forgotten.
    pub fn add(&mut self, id: &str, campaign: &Campaign, now: u64) -> Result<Saved, SaveError> {
        self.opened.remove(id);
        self.save(id, campaign, now)
    }

    /// Does nothing if nothing is held.
    pub fn write_held(&mut self, id: &str) -> Result<Saved, SaveError> {
        if self.is_destroyed(id) {
            self.held.remove(id);
            return Err(SaveError::Destroyed);
        }
        let is_overtaken = self.is_overtaken(id);
        // Listing goes through every key in the store, which a restore must not do for each of its campaigns.
        let present = if self.opened.contains_key(id) { self.names_of(id) } else { HashSet::new() };
        let Some(held) = self.held.get_mut(id) else { return Ok(Saved::default()) };
        if is_overtaken {
            return Err(SaveError::Overtaken);
        }
        let mut writer = Writer { store: &mut self.store, id, opened: self.opened.entry(id.into()).or_default() };
        let replaces_lost_save = writer.forget_losses(&present);
        let written = writer.write_what_fits(&held.campaign, held.changed_at);
        held.was_refused = written.is_err();
        let lacks_undo = written? == Written::WithoutUndo;
        self.held.remove(id);
        Ok(Saved { replaces_lost_save, lacks_undo })
    }
}

#[derive(PartialEq)]
enum Written {
    Whole,
    WithoutUndo,
}

struct Writer<'a, S> {
    store: &'a mut S,
    id: &'a str,
    opened: &'a mut Opened,
}

impl<S: Store> Writer<'_, S> {
    /// Returns whether the good save had lost anything. If so, it is nothing to fall back on or to migrate.
    fn forget_losses(&mut self, present: &HashSet<String>) -> bool {
        self.opened.is_lost = self.opened.has_losses(present);
        if self.opened.is_lost {
            self.opened.head = None;
            self.opened.read_back = None;
        }
        self.opened.stored.retain(|name| present.contains(name));
        self.opened.is_lost
    }

    /// Play matters more than its undo, or than a spare save.
    fn write_what_fits(&mut self, campaign: &Campaign, now: u64) -> Result<Written, StoreError> {
        if self.write(campaign, now).is_ok() {
            return Ok(Written::Whole);
        }
        self.make_room();
        self.write(&campaign.clone().without_undo(), now)?;
        // What only the last save named is free now, which may be room enough for the steps after all.
        self.make_room();
        Ok(if self.write(campaign, now).is_ok() { Written::Whole } else { Written::WithoutUndo })
    }

    /// Gives up the older head and the good one's steps of undo. Anything damaged or in an earlier format stays.
    fn make_room(&mut self) {
        let Some(head) = self.opened.head.as_ref().filter(|_| self.opened.can_make_room()) else { return };
        let bare = head.without_steps();
        let has_steps = head.has_steps();
        let slot = self.opened.slot;
        self.remove_head(1 - slot);
        // One write replaces it in place, so there is no moment without a good head.
        if has_steps && let Ok(header) = self.put_head(slot, &bare) {
            self.opened.headers[slot] = Some(header);
            self.opened.head = Some(bare);
        }
        self.sweep(self.opened.named());
    }

    fn write(&mut self, campaign: &Campaign, now: u64) -> Result<(), StoreError> {
        self.set_damaged_aside()?;
        let serial = self.opened.serial.saturating_add(1);
        let slot = 1 - self.opened.slot;
        let (head, records) = Head::of(campaign, serial, now, &mut self.opened.parts);
        let mut added = Vec::new();
        let mut missing = records.iter().filter(|record| !self.opened.stored.contains(&*record.name));
        let written = missing
            .try_for_each(|record| {
                self.store.set(&key(self.id, &record.name), &record.stored).map(|()| added.push(&*record.name))
            })
            .and_then(|()| self.put_head(slot, &head))
            .and_then(|header| self.retire_earlier_format(slot).map(|()| header));
        let header = written.inspect_err(|_| added.iter().for_each(|name| self.store.remove(&key(self.id, name))))?;
        let mut kept = self.opened.named();
        kept.extend(head.record_names().map(Into::into));
        self.opened.stored.extend(added.into_iter().map(Into::into));
        self.opened.headers[slot] = Some(header);
        self.opened.head = Some(head);
        self.opened.serial = serial;
        self.opened.saved_at = now;
        self.opened.is_lost = false;
        self.opened.slot = slot;
        self.sweep(kept);
        Ok(())
    }

    fn set_damaged_aside(&mut self) -> Result<(), StoreError> {
        for name in &self.opened.damaged {
            if let Some(text) = self.store.get(&key(self.id, name)) {
                self.store.set(&key(self.id, &format!("{ASIDE}{:016x}", fingerprint(&text))), &text)?;
            }
        }
        self.opened.damaged.clear();
        Ok(())
    }

    /// Returns its first line.
    fn put_head(&mut self, slot: usize, head: &Head) -> Result<String, StoreError> {
        let text = head.text();
        self.store.set(&key(self.id, HEADS[slot]), &text).map(|()| first_line(&text))
    }

    fn remove_head(&mut self, slot: usize) {
        self.store.remove(&key(self.id, HEADS[slot]));
        self.opened.headers[slot] = None;
    }

    fn sweep(&mut self, kept: HashSet<String>) {
        self.opened.stored.difference(&kept).for_each(|name| self.store.remove(&key(self.id, name)));
        self.opened.stored.retain(|name| kept.contains(name));
    }

    /// Gives up the earlier format's head, and so the room that its records take, once the new head in `slot` has
    /// been read back whole. If it cannot be, the new head goes instead.
    fn retire_earlier_format(&mut self, slot: usize) -> Result<(), StoreError> {
        let Some(read_back) = self.opened.read_back else { return Ok(()) };
        let stored = |name: &str| self.store.get(&key(self.id, name));
        if !stored(HEADS[slot]).is_some_and(|head| read_back(&head, &stored)) {
            self.remove_head(slot);
            return Err(StoreError);
        }
        self.remove_head(1 - slot);
        self.opened.head = None;
        self.opened.read_back = None;
        Ok(())
    }
}
