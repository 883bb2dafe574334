//! Whatever reads stored JSON back into a campaign. That code is a fifth of the app and a first visit starts without
//! it, so it comes with the second wasm file, `play`, and these are the only ways to it from the first load.

use super::OpenCampaign;
use crate::services::NOT_FETCHED;
use campaign::Campaign;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};

pub(super) enum Reading {
    Resume,
    CatchUp,
    LeaveIfGone,
    Undo,
    Redo,
    /// One campaign by its id, or all of them.
    BackUp(Option<String>),
}

#[wasm_split(play, fallible, wasm_split_path = leptos::wasm_split)]
fn carry_out(open: OpenCampaign, reading: Reading) -> Result<(), SplitLoaderError> {
    match reading {
        Reading::Resume => open.resume(),
        Reading::CatchUp => open.catch_up(),
        Reading::LeaveIfGone => open.leave_if_gone(),
        Reading::Undo => open.step(|campaign| campaign.undo().as_ref().map(present::undo::undone)),
        Reading::Redo => open.step(|campaign| campaign.redo().as_ref().map(present::undo::redone)),
        Reading::BackUp(id) => {
            open.0.saved.download_backup(id.as_deref());
            open.0.notices.tell("The backup is in your downloads.");
        }
    }
    Ok(())
}

impl OpenCampaign {
    pub(super) fn read(self, reading: Reading) {
        spawn_local(async move {
            let is_fetched = carry_out(self, reading).await.is_ok();
            if self.0.is_opening.get_untracked() {
                self.0.is_opening.set(false);
                if !is_fetched {
                    let why = "Your campaigns are safe, but the part of Waymark that opens them could not be loaded. Reload with the network on.";
                    self.0.notices.set_banner(Some(why.into()));
                }
            } else if !is_fetched {
                self.0.notices.refuse(NOT_FETCHED);
            }
        });
    }

    fn step(self, take: fn(&mut Campaign) -> Option<String>) {
        if let Err(why) = self.change(|campaign| Ok(take(campaign))) {
            self.0.notices.refuse(why.to_string());
        }
    }

    /// One campaign by its id, or every one that is not deleted.
    pub fn back_up(self, id: Option<String>) {
        self.read(Reading::BackUp(id));
    }

    pub fn back_up_this(self) {
        self.back_up(self.0.id.get_untracked());
    }
}
