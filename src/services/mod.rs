//! What the whole app shares. Each service is a `Copy` handle to its signals, found through the context.

mod apps_dice;
mod campaign;
mod content;
mod dialog;
mod dialogs;
mod display;
mod forecasts;
mod form;
mod notices;
pub mod pictures;
mod players;
mod route;
mod router;
mod saved;
mod tunings;

pub use apps_dice::use_apps_dice;
pub use campaign::{OpenCampaign, StorageNews, UNDO_LOST};
pub use content::Content;
pub use dialog::{Dialog, Source};
pub use dialogs::Dialogs;
pub use display::Display;
pub use forecasts::{ForecastState, Forecasts, follow_forecast, follow_the_plan};
pub use form::{Entered, Entry, Form};
pub use notices::Notices;
pub use players::use_player_view;
pub use route::{Route, Screen};
pub use router::Router;
pub use saved::{Newcomer, SavedCampaigns};
pub use tunings::{TuningRequest, TuningState, follow_tuning};

use leptos::prelude::{expect_context, provide_context};

pub const NOT_FETCHED: &str = "This part of Waymark could not be loaded. It needs the network once.";

/// One entry in the context, since the code that finds an entry is compiled again for each type.
struct Services {
    campaign: OpenCampaign,
    content: Content,
    dialogs: Dialogs,
    display: Display,
    forecasts: Forecasts,
    notices: Notices,
    router: Router,
    saved: SavedCampaigns,
}

pub fn provide() {
    let notices = Notices::new();
    let saved = SavedCampaigns::new();
    let dialogs = Dialogs::new(notices);
    let display = Display::new(saved, dialogs);
    let content = Content::new(display);
    let router = Router::new(dialogs, notices);
    let campaign = OpenCampaign::new(saved, content, notices, router);
    let forecasts = Forecasts::new();
    let services = Services { campaign, content, dialogs, display, forecasts, notices, router, saved };
    provide_context::<&Services>(Box::leak(Box::new(services)));
}

fn services() -> &'static Services {
    expect_context()
}

pub fn use_campaign() -> OpenCampaign {
    services().campaign
}

pub fn use_content() -> Content {
    services().content
}

pub fn use_dialogs() -> Dialogs {
    services().dialogs
}

pub fn use_display() -> Display {
    services().display
}

pub fn use_forecasts() -> Forecasts {
    services().forecasts
}

pub fn use_notices() -> Notices {
    services().notices
}

pub fn use_router() -> Router {
    services().router
}

pub fn use_saved() -> SavedCampaigns {
    services().saved
}
