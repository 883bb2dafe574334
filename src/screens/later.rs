//! The part of the app that is fetched after the first screen. Starting and playing a leg need none of it.
//!
//! The build moves whatever is reached only through [`Later`] into a wasm file of its own. Naming one of those
//! functions from Start, Travel or the frame still works, but brings it back into the first load.

use super::{campaigns, events, frame, help, journal, map, open, party, plan, players, settings, share, travel};
use crate::app::Route;
use crate::browser::page;
use crate::components::kit::*;
use campaign::CharacterId;
use campaign::events::Event;
use campaign::leg::{Roll, SceneId};
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use rules::Bonus;
use store::link::{Link, read_link};
use web_sys::File;

const NOT_FETCHED: &str = "This part of Waymark could not be loaded. It needs the network once.";

/// The dialogs that an ordinary leg does not need.
pub enum Form {
    Open,
    Dropped(Vec<File>),
    Character(CharacterId),
    Bonus(CharacterId, Bonus),
    Ruling(Roll),
    PickEvent(SceneId),
    RewriteEvent(SceneId, Box<Event>),
    Note,
    Supplies,
    Forecast,
}

#[derive(Clone, Copy)]
struct Later {
    page: fn(App, Route) -> AnyView,
    form: fn(App, Form),
    /// It alone, of all Travel, reads the journal's sealed pages.
    arrival: fn(App, &OpenCampaign) -> AnyView,
}

#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn fetch() -> Result<Later, SplitLoaderError> {
    Ok(Later { page: whole_page, form: open_form, arrival: travel::arrival::summary })
}

fn open_form(app: App, form: Form) {
    match form {
        Form::Open => open::ask(app),
        Form::Dropped(files) => open::read_files(app, files),
        Form::Character(who) => party::ask_to_edit(app, Some(who)),
        Form::Bonus(who, bonus) => party::ask_for_bonuses(app, vec![(who, bonus)]),
        Form::Ruling(roll) => travel::ruling::ask(app, roll),
        Form::PickEvent(id) => travel::scene::ask_to_pick(app, id),
        Form::RewriteEvent(id, event) => travel::scene::ask_to_rewrite(app, id, *event),
        Form::Note => journal::notes::ask_to_add(app, None),
        Form::Supplies => app.ask_live("Supplies", move |open| party::stock(app, open)),
        Form::Forecast => app.ask("Forecast", move || plan::forecast(app)),
    }
}

fn whole_page(app: App, route: Route) -> AnyView {
    let screen = match route {
        Route::Link(fragment) => return linked_page(app, &fragment),
        Route::Screen(screen) => screen,
    };
    let body = match screen {
        Screen::Start | Screen::Travel => unreachable!("these two are in the first load"),
        Screen::Players => return players::at_the_table(app),
        Screen::Plan => plan::screen(app),
        Screen::Party => party::screen(app),
        Screen::Map => map::screen(app),
        Screen::Journal => journal::screen(app),
        Screen::Events => events::screen(app),
        Screen::Share => share::screen(app),
        Screen::Handout => help::handout(app),
        Screen::Campaigns => campaigns::screen(app),
        Screen::Settings => settings::screen(app),
        Screen::Help => help::screen(),
    };
    frame::framed(app, Some(screen), body)
}

fn linked_page(app: App, fragment: &str) -> AnyView {
    match read_link(fragment) {
        Ok(Link::Player(view)) => players::snapshot(app, *view),
        link => frame::framed(app, None, share::opened_link(app, link)),
    }
}

/// A fetch that failed is tried again.
pub fn ask(app: App, form: Form) {
    spawn_local(async move { fetch().await.map_or_else(|_| app.refuse(NOT_FETCHED), |later| (later.form)(app, form)) });
}

#[derive(Clone, Copy)]
enum Fetched {
    NotYet,
    Failed,
    Here(Later),
}

/// The pages that are fetched, or what stands in for them meanwhile.
#[derive(Clone, Copy)]
pub struct Pages(RwSignal<Fetched>);

impl Pages {
    /// Starts the fetch once the first screen is up, so that it is over before anyone asks.
    pub fn fetching() -> Self {
        let pages = Self(RwSignal::new(Fetched::NotYet));
        page::after_paint(move || pages.fetch());
        pages
    }

    fn fetch(self) {
        spawn_local(async move { self.0.set(fetch().await.map_or(Fetched::Failed, Fetched::Here)) });
    }

    pub fn page(self, app: App, route: Route) -> AnyView {
        self.once_here(app, move |later| (later.page)(app, route.clone()))
    }

    pub fn arrival(self, app: App) -> AnyView {
        self.once_here(app, move |later| app.show(move |open| (later.arrival)(app, open)))
    }

    /// What stands in has no frame, since players may be looking.
    fn once_here(self, app: App, draw: impl Fn(Later) -> AnyView + Send + Sync + 'static) -> AnyView {
        if matches!(self.0.get_untracked(), Fetched::Failed) {
            self.fetch();
        }
        live(move || match self.0.get() {
            Fetched::Here(later) => untrack(|| draw(later)),
            Fetched::NotYet => block("page", vec![hint("Loading…")]),
            Fetched::Failed => {
                let again = Button::new("Try again").primary().on(move || self.fetch());
                let can_go_back = !app.is_on(Screen::Players) && !app.is_on(Screen::Travel);
                let back = when(can_go_back, || Button::new("Back").on(move || app.go(Screen::Travel)));
                block("page", vec![warning(NOT_FETCHED), row(vec![again, back])])
            }
        })
    }
}
