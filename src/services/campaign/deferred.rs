//! Whatever reads stored JSON back into a campaign, or plays a leg beyond its rolls. A first visit starts without
//! that code, so it comes with the second wasm file, `play`, and these are the only ways to it from the first load.

use super::OpenCampaign;
use crate::services::{NOT_FETCHED, Newcomer, Screen};
use campaign::{Campaign, Refusal};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use std::sync::Arc;

pub(super) enum Deferred {
    Resume,
    Start(Box<Campaign>, Screen),
    CatchUp,
    /// Does what rolls that were made without this code have left to do.
    Settle,
    /// From the campaign as it was at the tap.
    Undo(Arc<Campaign>),
    Redo(Arc<Campaign>),
    BackUp(Option<String>),
}

#[wasm_split(play, fallible, wasm_split_path = leptos::wasm_split)]
fn carry_out(open: OpenCampaign, work: Deferred) -> Result<(), SplitLoaderError> {
    open.0.content.add_general_events();
    open.0.apply_in_play.set_value(Some(Campaign::apply_in_play));
    match work {
        Deferred::Resume => open.resume(),
        Deferred::Start(campaign, screen) => {
            open.adopt(Newcomer::new(*campaign, "new"));
            open.0.router.go(screen);
        }
        Deferred::CatchUp => open.catch_up(),
        Deferred::Settle => open.settle(),
        Deferred::Undo(from) => open.step(&from, |campaign| campaign.undo().as_ref().map(present::undo::undone)),
        Deferred::Redo(from) => open.step(&from, |campaign| campaign.redo().as_ref().map(present::undo::redone)),
        Deferred::BackUp(id) => open.back_up(id.as_deref()),
    }
    Ok(())
}

impl OpenCampaign {
    /// Once the code is here, the work is done before the next paint.
    pub(super) fn defer(self, work: Deferred) {
        spawn_local(async move {
            let is_fetched = carry_out(self, work).await.is_ok();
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

    /// So that the first Undo or backup does not wait. If it fails, they try again.
    pub fn fetch_readers(self) {
        spawn_local(async move { _ = carry_out(self, Deferred::CatchUp).await });
    }

    /// For the Travel screen, once it has the code for its scenes.
    pub fn begin_play(self) {
        self.defer(Deferred::Settle);
    }

    fn settle(self) {
        self.0.content.fetch_creatures();
        let mut settled = Campaign::clone(&self.now());
        if settled.settle(&self.0.content.library.get_untracked()) {
            // If another tab has moved on, it has done this too.
            _ = self.change::<Refusal>(None, |campaign| {
                *campaign = settled;
                Ok(None)
            });
        }
    }

    pub fn undo(self) {
        self.defer(Deferred::Undo(self.now()));
    }

    pub fn redo(self) {
        self.defer(Deferred::Redo(self.now()));
    }

    /// While the code was on its way, the GM may have done something else, or turned the tablet round.
    fn step(self, from: &Arc<Campaign>, take: fn(&mut Campaign) -> Option<String>) {
        if Arc::ptr_eq(from, &self.now())
            && !self.0.router.is_on(Screen::Players)
            && let Err(why) = self.change::<Refusal>(None, |campaign| Ok(take(campaign)))
        {
            self.0.notices.refuse(why.to_string());
        }
    }

    /// [`Self::back_up`], for the frame, which is in the first load.
    pub fn ask_for_backup(self, id: Option<String>) {
        self.defer(Deferred::BackUp(id));
    }
}
