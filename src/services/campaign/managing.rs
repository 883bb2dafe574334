//! Copying, renaming, backing up and deleting a saved campaign, which may be the open one.

use super::OpenCampaign;
use crate::browser::clock;
use crate::services::Entered;
use campaign::{Campaign, Command, limits};
use leptos::prelude::*;
use present::words::shortened;
use store::StoreError;

impl OpenCampaign {
    /// The same campaign, with a word after its name.
    pub fn marked(self, campaign: &Campaign, mark: &str) -> Campaign {
        let name = shortened(&campaign.state().live.name, limits::NAME - " ()".len() - mark.len());
        let mut copy = campaign.clone();
        copy.apply(Command::Rename(format!("{name} ({mark})")), &self.0.content.library.get_untracked()).ok();
        copy
    }

    pub fn duplicate(self, id: &str) {
        match self.0.saved.read(|saves| saves.read(id)) {
            Ok(campaign) => _ = self.0.saved.add(&self.marked(&campaign, "copy"), None, clock::now()),
            Err(why) => self.0.notices.refuse(why.to_string()),
        }
    }

    pub fn rename(self, id: &str, name: &str) -> Entered {
        let rename = Command::Rename(name.into());
        if self.0.id.read_untracked().as_deref() == Some(id) {
            return Ok(self.try_dispatch(rename)?);
        }
        let mut campaign = self.0.saved.write(|saves| saves.open(id)).map_err(|why| why.to_string())?.campaign;
        campaign.apply(rename, &self.0.content.library.get_untracked())?;
        self.0.saved.write_and_retry(|saves| _ = saves.save(id, &campaign, clock::now()));
        Ok(())
    }

    /// One campaign by its id, or every one that is not deleted.
    pub fn back_up(self, id: Option<&str>) {
        self.0.saved.download_backup(id);
        self.0.notices.tell("The backup is in your downloads.");
    }

    pub fn back_up_this(self) {
        self.back_up(self.0.id.get_untracked().as_deref());
    }

    pub fn set_trashed(self, id: &str, trashed: bool) -> Result<(), StoreError> {
        self.0.saved.write(|saves| saves.set_trashed(id, trashed))?;
        self.leave_if_gone();
        Ok(())
    }

    pub fn destroy(self, id: &str) {
        self.0.saved.write_and_retry(|saves| saves.destroy(id));
        self.leave_if_gone();
    }
}
