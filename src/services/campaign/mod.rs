//! The open campaign, and the one way in which a tap changes it.

mod backups;
mod deferred;
mod managing;
mod opening;
mod other_tabs;
mod saving;

pub use opening::UNDO_LOST;
pub use saving::StorageNews;

use super::{Content, Notices, Router, SavedCampaigns};
use campaign::{Campaign, Command, Library, Refusal, Report, Settings};
use deferred::Deferred;
use leptos::prelude::*;
use other_tabs::Tap;
use rules::TravelMode;
use std::sync::Arc;
use store::Saves;

/// One pointer, since nearly every closure on a screen holds a copy.
#[derive(Clone, Copy)]
pub struct OpenCampaign(&'static Inner);

type Apply = fn(&mut Campaign, Command, &Library) -> Result<Report, Refusal>;

struct Inner {
    id: RwSignal<Option<String>>,
    /// A blank one while none is open, so that no screen has to ask.
    campaign: RwSignal<Arc<Campaign>>,
    /// The one that was open last has yet to be read.
    is_opening: RwSignal<bool>,
    /// It was opened between two evenings, and the GM has yet to be shown what came before.
    owes_previously: RwSignal<bool>,
    /// Oldest first.
    taps: StoredValue<Vec<Tap>>,
    save_lacks_undo: StoredValue<bool>,
    /// The GM has yet to dismiss the warning of that.
    warns_of_undo: RwSignal<bool>,
    /// What each later wasm file brings for carrying out commands. Until they come, only the keypad's are known.
    apply_in_play: StoredValue<Option<Apply>>,
    apply_any: StoredValue<Option<Apply>>,
    saved: SavedCampaigns,
    content: Content,
    notices: Notices,
    router: Router,
}

fn blank() -> Campaign {
    Campaign::new("Waymark", TravelMode::Combined, 0)
}

impl OpenCampaign {
    pub(super) fn new(saved: SavedCampaigns, content: Content, notices: Notices, router: Router) -> Self {
        let has_campaigns = saved.read(Saves::has_any);
        let open = Self(Box::leak(Box::new(Inner {
            id: RwSignal::new(None),
            campaign: RwSignal::new(Arc::new(blank())),
            is_opening: RwSignal::new(has_campaigns),
            owes_previously: RwSignal::default(),
            taps: StoredValue::default(),
            save_lacks_undo: StoredValue::default(),
            warns_of_undo: RwSignal::default(),
            apply_in_play: StoredValue::default(),
            apply_any: StoredValue::default(),
            saved,
            content,
            notices,
            router,
        })));
        if has_campaigns {
            open.defer(Deferred::Resume);
        }
        open.follow_the_address();
        open.follow_other_tabs();
        open.watch_storage();
        open
    }

    /// Call it only from code that loads later.
    pub fn accept_every_command(self) {
        self.0.content.add_general_events();
        self.0.apply_any.set_value(Some(Campaign::apply));
    }

    /// `None` while no campaign is open.
    pub fn id(self) -> Option<String> {
        self.0.id.get()
    }

    fn is_open(self, id: &str) -> bool {
        self.0.id.read_untracked().as_deref() == Some(id)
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

    pub fn is_exploring(self) -> Memo<bool> {
        self.select(|campaign| campaign.state().plan.is_exploring())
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
        self.change(Some(command.clone()), |campaign| self.apply(command, campaign))
    }

    fn apply(self, command: Command, campaign: &mut Campaign) -> Result<Option<String>, Refusal> {
        let apply = self.0.apply_any.get_value().or(self.0.apply_in_play.get_value());
        let report =
            apply.unwrap_or(Campaign::apply_at_keypad)(campaign, command, &self.0.content.library.get_untracked())?;
        Ok(present::notices::report(&report, campaign.moment()))
    }

    /// Changes a copy, and keeps it only if that worked. `change` returns what to tell the GM. `command` is the
    /// same change, for doing it again if another tab turns out to have saved first.
    fn change<Error: From<Refusal>>(
        self,
        command: Option<Command>,
        change: impl FnOnce(&mut Campaign) -> Result<Option<String>, Error>,
    ) -> Result<(), Error> {
        let id = self.0.id.get_untracked().ok_or(Refusal::Gone)?;
        if self.is_overtaken(&id) {
            self.defer(Deferred::CatchUp);
            return Err(Refusal::Because("Another tab had moved on, so this one has caught up. Try that again.").into());
        }
        let mut changed = Campaign::clone(&self.now());
        let told = change(&mut changed)?;
        self.accept(Tap { id, meant_for: self.now(), command }, changed, told);
        Ok(())
    }

    fn accept(self, tap: Tap, changed: Campaign, told: Option<String>) {
        let Inner { saved, notices, .. } = *self.0;
        match told {
            Some(told) => notices.tell(told),
            None => notices.clear_toast(),
        }
        notices.set_banner(None);
        saved.write(|saves| saves.bring_back(&tap.id));
        self.keep(&tap.id, &changed);
        self.0.taps.write_value().push(tap);
        self.0.campaign.set(Arc::new(changed));
    }
}
