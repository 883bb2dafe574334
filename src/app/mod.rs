//! The app's signals, and the one way in which a tap changes a campaign.

mod forecasts;
mod route;
mod saving;

pub use forecasts::{ForecastState, follow_forecast};
pub use route::{Route, Screen};
pub use saving::UNDO_LOST;

use crate::browser::storage::Local;
use crate::browser::{files, location, page, platform};
use campaign::forecast::ForecastRequest;
use campaign::party::Change;
use campaign::{Campaign, Command, Library, Moment, Refusal, Settings, State};
use leptos::prelude::*;
use leptos::{ev, task};
use present::leg::LegView;
use present::notices;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;
use store::Saves;

/// The open campaign, with its open leg in words.
#[derive(PartialEq)]
pub struct OpenCampaign {
    pub campaign: Arc<Campaign>,
    pub leg: LegView,
}

impl OpenCampaign {
    pub fn state(&self) -> &State {
        self.campaign.state()
    }

    pub fn moment(&self) -> &Moment {
        self.campaign.moment()
    }
}

#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub body: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

/// One pointer, since nearly every closure on a screen holds a copy.
#[derive(Clone, Copy)]
pub struct App(&'static Signals);

impl Deref for App {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

pub struct Signals {
    loaded: RwSignal<Option<(String, Arc<Campaign>)>>,
    saves: StoredValue<Saves<Local>, LocalStorage>,
    /// Tells whatever lists the saved campaigns to look again.
    saves_changed: Trigger,
    pub library: RwSignal<Arc<Library>>,
    pub open: Memo<Option<Arc<OpenCampaign>>>,
    pub forecast: Signal<ForecastState>,
    /// Advice is most of a forecast's work, so it is sought only while it is on the screen.
    pub wants_advice: RwSignal<bool>,
    pub route: RwSignal<Route>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// Goes by itself.
    pub notice: RwSignal<Option<Arc<Notice>>>,
    /// Stands until it is dismissed, or play goes on.
    pub banner: RwSignal<Option<String>>,
    pub is_unsaved: RwSignal<bool>,
    pub has_update: RwSignal<bool>,
    pub theme: RwSignal<String>,
    pub width: RwSignal<f64>,
}

impl App {
    pub fn start() -> Self {
        let (loaded, library) =
            (RwSignal::new(None::<(String, Arc<Campaign>)>), RwSignal::new(Arc::new(Library::default())));
        let open = Memo::new_with_compare(
            move |_| {
                let (_, campaign) = loaded.get()?;
                Some(Arc::new(OpenCampaign { leg: LegView::of(&campaign, &library.get()), campaign }))
            },
            |_, _| true,
        );
        let (store, wants_advice) = (Local::probe(), RwSignal::new(false));
        let signals = Signals {
            is_unsaved: RwSignal::new(store.is_blocked()),
            saves: StoredValue::new_local(Saves::new(store)),
            saves_changed: Trigger::new(),
            forecast: follow_forecast(0, wants_advice.into(), open, move || {
                open.get().map(|open| ForecastRequest::of(open.state(), open.moment()))
            }),
            route: RwSignal::new(Route::of(&location::fragment())),
            dialog: RwSignal::new(None),
            notice: RwSignal::new(None),
            banner: RwSignal::new(None),
            has_update: RwSignal::new(false),
            theme: RwSignal::new(String::new()),
            width: RwSignal::new(page::width()),
            loaded,
            library,
            open,
            wants_advice,
        };
        let app = Self(Box::leak(Box::new(signals)));
        app.resume();
        app.listen();
        task::spawn_local(async move {
            let (events, lines) = (
                files::fetch_text("content/events/terrain.json").await,
                files::fetch_text("content/narration.json").await,
            );
            if let Some(whole) = events.zip(lines).and_then(|(events, lines)| Library::whole(&events, &lines).ok()) {
                library.set(Arc::new(whole));
            }
        });
        app
    }

    fn listen(self) {
        window_event_listener(ev::resize, move |_| {
            self.width.maybe_update(|width| std::mem::replace(width, page::width()) != *width)
        });
        window_event_listener(ev::hashchange, move |_| {
            let route = Route::of(&location::fragment());
            // The browser's back button must not show players the GM's screen.
            if self.is_on(Screen::Players) && route != Route::Screen(Screen::Players) {
                return location::go(Screen::Players.fragment());
            }
            self.arrive(route);
        });
        platform::watch_for_updates(move || self.has_update.set(true));
        let under_way = Memo::new(move |_| self.open.get().is_some_and(|open| open.moment().leg.is_some()));
        Effect::new(move || platform::keep_awake(under_way.get()));
        self.follow_other_tabs();
    }

    fn arrive(self, route: Route) {
        if self.route.with_untracked(|now| *now != route) {
            self.close();
            // A notice is about the last screen, and may hold what players must not see.
            self.notice.set(None);
            self.route.set(route);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    pub fn is_on(self, screen: Screen) -> bool {
        self.route.with_untracked(|route| *route == Route::Screen(screen))
    }

    pub fn go(self, screen: Screen) {
        self.close();
        self.arrive(Route::Screen(screen));
        location::go(screen.fragment());
    }

    /// The open campaign as it is now, for a tap's handler.
    pub fn now(self) -> Option<Arc<OpenCampaign>> {
        self.open.get_untracked()
    }

    /// Draws from the open campaign, again whenever it changes.
    pub fn show(self, draw: impl Fn(&OpenCampaign) -> AnyView + Send + Sync + 'static) -> AnyView {
        self.show_boxed(Box::new(draw))
    }

    fn show_boxed(self, draw: Box<dyn Fn(&OpenCampaign) -> AnyView + Send + Sync>) -> AnyView {
        (move || self.open.get().map(|open| draw(&open))).into_any()
    }

    /// Applies and saves. A refusal is returned for the field that asked.
    pub fn attempt(self, command: Command) -> Result<(), Refusal> {
        let library = self.library.get_untracked();
        let told = self
            .change_campaign(|campaign| Ok(notices::report(&campaign.apply(command, &library)?, campaign.moment())))?;
        match told {
            Some(text) => self.tell(text),
            None => self.notice.maybe_update(|notice| notice.take().is_some()),
        }
        Ok(())
    }

    /// Applies and saves, or says why not. Returns whether it was done.
    pub fn run(self, command: Command) -> bool {
        self.attempt(command).map_err(|why| self.refuse(why.to_string())).is_ok()
    }

    /// What a button does.
    pub fn does(self, command: Command) -> impl Fn() + Send + Sync + use<> {
        move || _ = self.run(command.clone())
    }

    /// What a button in a dialog does, closing it.
    pub fn does_and_closes(self, command: Command) -> impl Fn() + Send + Sync + use<> {
        move || self.finish(command.clone())
    }

    pub fn finish(self, command: Command) {
        if !page::has_bad_entry() && self.run(command) {
            self.close();
        }
    }

    pub fn changes(self, change: Change) -> impl Fn() + Send + Sync + use<> {
        self.does(Command::Change(change))
    }

    /// What a field does.
    pub fn enter(self, command: Command) -> Result<(), String> {
        self.attempt(command).map_err(|why| why.to_string())
    }

    pub fn settings_with(self, edit: &dyn Fn(&mut Settings)) -> Command {
        let mut settings = self.now().map(|open| Settings::clone(&open.state().settings)).unwrap_or_default();
        edit(&mut settings);
        Command::Settings(Box::new(settings))
    }

    pub fn set(self, edit: &dyn Fn(&mut Settings)) {
        self.run(self.settings_with(edit));
    }

    pub fn step(self, back: bool) {
        let step = |campaign: &mut Campaign| {
            Ok(if back { campaign.undo().map(notices::undone) } else { campaign.redo().map(notices::redone) })
        };
        match self.change_campaign(step) {
            Ok(Some(told)) => self.tell(told),
            Ok(None) => {}
            Err(why) => self.refuse(why.to_string()),
        }
    }

    pub fn tell(self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_refusal: false });
    }

    pub fn refuse(self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_refusal: true });
    }

    fn post(self, notice: Notice) {
        let (reading_time, notice) = (Duration::from_millis(3_000 + 60 * notice.text.len() as u64), Arc::new(notice));
        self.notice.set(Some(notice.clone()));
        set_timeout(
            move || self.notice.maybe_update(|now| now.take_if(|now| Arc::ptr_eq(now, &notice)).is_some()),
            reading_time,
        );
    }

    /// `body` runs once, so signals made in it last as long as the dialog.
    pub fn ask(self, title: impl Into<String>, body: impl Fn() -> AnyView + Send + Sync + 'static) {
        self.notice.set(None);
        self.dialog.set(Some(Dialog { title: title.into(), body: Arc::new(body) }));
    }

    /// A dialog that draws from the open campaign.
    pub fn ask_live(
        self,
        title: impl Into<String>,
        draw: impl Fn(&OpenCampaign) -> AnyView + Clone + Send + Sync + 'static,
    ) {
        self.ask(title, move || self.show(draw.clone()));
    }

    /// Closes the dialog unless a field in it has a message.
    pub fn close_if_sound(self) {
        if !page::has_bad_entry() {
            self.close();
        }
    }

    /// Goes to a screen if the command is accepted.
    pub fn run_then(self, command: Command, screen: Screen) {
        if self.run(command) {
            self.go(screen);
        }
    }

    pub fn close(self) {
        self.dialog.maybe_update(|dialog| dialog.take().is_some());
    }

    pub fn copy(self, text: String, what: &'static str) {
        task::spawn_local(async move {
            match platform::copy(&text).await {
                Ok(_) => self.tell(format!("{what} is copied.")),
                Err(_) => self.refuse("This browser would not copy it. Select the text, or download it instead."),
            }
        });
    }
}
