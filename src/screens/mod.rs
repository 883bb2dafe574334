//! The screens, and the frame round them.

mod campaigns;
mod events;
mod frame;
mod help;
mod journal;
mod later;
mod map;
mod open;
mod party;
mod plan;
mod players;
mod settings;
mod share;
mod start;
mod travel;

use crate::app::Route;
use crate::components::kit::*;

pub fn shell(app: App) -> AnyView {
    // Screens keep signals of their own, so each is built again only for another route or campaign.
    let shown = Memo::new(move |_| {
        let id = app.open_id();
        let route = match app.route.get() {
            Route::Screen(screen) if screen.needs_campaign() && id.is_none() => Route::Screen(Screen::Start),
            route => route,
        };
        (route, id)
    });
    open::accept_drops(app);
    let pages = later::Pages::fetching();
    let page = move || {
        let (route, id) = shown.get();
        let key = [route.fragment(), &id.unwrap_or_default()].concat();
        // Keyed, so that no element of one screen is reused for the next.
        let route = StoredValue::new(route);
        view! { <For each=move || [key.clone()] key=String::clone children=move |_| untrack(|| page(app, route.get_value(), pages)) /> }
    };
    view! { {page} {frame::dialog(app)} {frame::notice(app, false)} }.into_any()
}

fn page(app: App, route: Route, pages: later::Pages) -> AnyView {
    match route {
        Route::Screen(Screen::Start) => frame::framed(app, Some(Screen::Start), start::screen(app)),
        Route::Screen(Screen::Travel) => frame::framed(app, Some(Screen::Travel), travel::screen(app, pages)),
        route => pages.page(app, route),
    }
}
