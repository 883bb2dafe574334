//! Copying, adding to, changing and deleting a saved campaign, which may be the open one.

use super::{OpenCampaign, Tap};
use crate::browser::{clock, start_page};
use crate::services::{Entered, Newcomer, pictures};
use campaign::{Campaign, Command};
use leptos::prelude::*;
use std::sync::Arc;
use store::StoreError;

impl OpenCampaign {
    pub(super) fn latest(self, id: &str) -> Result<Arc<Campaign>, String> {
        if self.is_open(id) {
            return Ok(self.now());
        }
        let opening = self.0.saved.write(|saves| saves.open(id)).map_err(|why| why.to_string())?;
        Ok(Arc::new(opening.campaign))
    }

    pub fn duplicate(self, id: &str) -> Entered {
        let copy = Campaign::clone(&*self.latest(id)?);
        self.0.saved.room_for([&copy]).map_err(|why| why.to_string())?;
        self.0.saved.add(vec![Newcomer::new(copy, "copy")]);
        Ok(())
    }

    /// For bulky material, which is refused unless the storage has room for it. With no campaign open, it starts one.
    pub fn take_in(self, command: Command) -> Entered {
        let saved = self.0.saved;
        let no_room = |why| format!("{why} Take in less, or make room under Campaigns.");
        let Some(id) = self.0.id.get_untracked() else {
            let mut campaign = Campaign::new("My campaign", start_page::chosen_mode(), clock::random());
            let told = self.apply(command, &mut campaign)?;
            saved.room_for([&campaign]).map_err(no_room)?;
            self.adopt(Newcomer::new(campaign, "new"));
            if let Some(told) = told {
                self.0.notices.tell(told);
            }
            return Ok(());
        };
        self.change(Some(command.clone()), |campaign| {
            let told = self.apply(command, campaign)?;
            saved.ask_for_room(|saves| saves.room_for_change(&id, campaign)).map(|()| told).map_err(no_room)
        })
    }

    pub fn dispatch_to(self, id: &str, command: Command) -> Entered {
        if self.is_open(id) {
            return Ok(self.try_dispatch(command)?);
        }
        let meant_for = self.latest(id)?;
        let mut changed = Campaign::clone(&meant_for);
        self.apply(command.clone(), &mut changed)?;
        self.0.taps.write_value().push(Tap { id: id.into(), meant_for, command: Some(command) });
        self.keep(id, &changed);
        Ok(())
    }

    pub fn trash(self, id: &str) -> Result<(), StoreError> {
        self.0.saved.write(|saves| saves.trash(id))?;
        self.leave(id);
        Ok(())
    }

    pub fn destroy(self, id: &str) {
        self.0.saved.write(|saves| saves.destroy(id));
        self.leave(id);
        if let Some(open) = self.0.id.get_untracked().filter(|_| self.0.save_lacks_undo.get_value()) {
            self.keep(&open, &self.now());
        }
        self.check_storage();
        pictures::sweep(self.0.saved);
    }

    /// Whether another tab has deleted the open campaign. It stays open here, so that nothing typed is lost.
    pub fn is_deleted(self) -> bool {
        self.id().is_some_and(|id| self.0.saved.follow(|saves| saves.is_deleted(&id)))
    }

    /// The open campaign comes back even if it was deleted for good.
    pub fn bring_back(self, id: &str) {
        self.0.saved.write(|saves| saves.bring_back(id));
        if self.is_open(id) && !self.0.saved.read(|saves| saves.has(id)) {
            self.keep(id, &self.now());
        }
    }
}
