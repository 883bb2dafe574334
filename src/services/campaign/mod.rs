//! The open campaign, and the one way in which a tap changes it.

mod deferred;
mod managing;
mod opening;

pub use opening::UNDO_LOST;

use super::{Content, Dialogs, Notices, Router, SavedCampaigns};
use crate::browser::clock;
use campaign::{Campaign, Command, Refusal, Settings};
use deferred::Deferred;
use leptos::prelude::*;
use rules::TravelMode;
use std::sync::Arc;
use store::SaveError;

/// A backup is due after so many new pages of the journal.
const PAGES_UNGUARDED: usize = 5;

/// One pointer, since nearly every closure on a screen holds a copy.
#[derive(Clone, Copy)]
pub struct OpenCampaign(&'static Inner);

struct Inner {
    id: RwSignal<Option<String>>,
    /// A blank one while none is open, so that no screen has to ask.
    campaign: RwSignal<Arc<Campaign>>,
    /// The one that was open last has yet to be read.
    is_opening: RwSignal<bool>,
    saved: SavedCampaigns,
    content: Content,
    notices: Notices,
    dialogs: Dialogs,
    router: Router,
}

fn blank() -> Campaign {
    Campaign::new("Waymark", TravelMode::Combined, 0)
}

impl OpenCampaign {
    pub(super) fn new(
        saved: SavedCampaigns,
        content: Content,
        notices: Notices,
        dialogs: Dialogs,
        router: Router,
    ) -> Self {
        let (id, campaign, is_opening) = (RwSignal::new(None), RwSignal::new(Arc::new(blank())), RwSignal::new(false));
        let open =
            Self(Box::leak(Box::new(Inner { id, campaign, is_opening, saved, content, notices, dialogs, router })));
        if saved.has_any() {
            is_opening.set(true);
            open.defer(Deferred::Resume);
        }
        open.follow_other_tabs();
        open
    }

    /// `None` while no campaign is open.
    pub fn id(self) -> Option<String> {
        self.0.id.get()
    }

    pub fn is_opening(self) -> bool {
        self.0.is_opening.get()
    }

    /// For a view, which is then drawn again after every change. [`Self::select`] is the narrower way.
    pub fn get(self) -> Arc<Campaign> {
        self.0.campaign.get()
    }

    /// For a tap's handler.
    pub fn now(self) -> Arc<Campaign> {
        self.0.campaign.get_untracked()
    }

    /// Something about the campaign, which tells its readers only when it differs.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&Campaign) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select_boxed(Box::new(pick))
    }

    /// Compiled once for each type, where `select` is for each caller.
    fn select_boxed<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: Box<dyn Fn(&Campaign) -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| pick(&self.get()))
    }

    pub fn settings(self) -> Memo<Arc<Settings>> {
        self.select(|campaign| campaign.state().settings.clone())
    }

    /// The command that makes this change to the settings as they are now.
    pub fn edit_settings(self, edit: impl FnOnce(&mut Settings)) -> Command {
        let mut settings = Settings::clone(&self.now().state().settings);
        edit(&mut settings);
        Command::Settings(Box::new(settings))
    }

    /// Applies and saves a command, and tells the GM what came of it or why it was refused.
    pub fn dispatch(self, command: Command) {
        self.dispatch_then(command, || ());
    }

    /// `next` is done only if the command is accepted.
    pub fn dispatch_then(self, command: Command, next: impl FnOnce()) {
        match self.try_dispatch(command) {
            Ok(()) => next(),
            Err(why) => self.0.notices.refuse(why.to_string()),
        }
    }

    /// A refusal is left to the caller, such as a field that shows it.
    pub fn try_dispatch(self, command: Command) -> Result<(), Refusal> {
        let library = self.0.content.library.get_untracked();
        self.change(|campaign| Ok(present::notices::report(&campaign.apply(command, &library)?, campaign.moment())))
    }

    /// Changes a copy, and keeps and saves it only if that worked. `change` returns what to tell the GM.
    fn change(self, change: impl FnOnce(&mut Campaign) -> Result<Option<String>, Refusal>) -> Result<(), Refusal> {
        let Inner { saved, notices, .. } = *self.0;
        let id = self.0.id.get_untracked().ok_or(Refusal::Gone)?;
        let mut campaign = Campaign::clone(&self.now());
        let outcome = change(&mut campaign);
        let is_overtaken = match outcome {
            Ok(_) => saved.write(|saves| saves.save(&id, &campaign, clock::now())) == Err(SaveError::Overtaken),
            Err(_) => saved.read(|saves| saves.is_overtaken(&id)),
        };
        if is_overtaken {
            self.defer(Deferred::CatchUp);
            return Err(Refusal::Because("Another tab had moved on, so this one has caught up. Try that again."));
        }
        match outcome? {
            Some(told) => notices.tell(told),
            None => notices.clear_toast(),
        }
        notices.set_banner(None);
        self.0.campaign.set(Arc::new(campaign));
        Ok(())
    }

    pub fn is_backup_due(self) -> bool {
        let pages = self.get().state().live.pages;
        self.id().is_some_and(|id| pages >= self.0.saved.pages_backed_up(&id) + PAGES_UNGUARDED)
    }
}
