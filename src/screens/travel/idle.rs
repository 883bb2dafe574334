//! The Travel screen with no journey under way: the arrival summary, or what is needed to set out.

use crate::components::kit::{panel as titled, *};
use crate::screens::later::Pages;
use present::titles;

pub fn panel(app: App, pages: Pages) -> AnyView {
    let has_just_ended = Memo::new(move |_| app.open.get().is_some_and(|open| open.state().just_ended().is_some()));
    let content = live(move || match has_just_ended.get() {
        true => pages.arrival(app),
        false => app.show(move |open| setting_out(app, open)),
    });
    block("idle", vec![content])
}

fn setting_out(app: App, open: &OpenCampaign) -> AnyView {
    let moment = open.moment();
    let (travellers, ahead) = (moment.party.travellers().count(), moment.plan.length_ahead());
    let party = if travellers == 0 {
        "Nobody yet. A name and a level are enough.".into()
    } else {
        words::count(travellers, "traveller", "travellers")
    };
    let route = if moment.plan.ahead.is_empty() {
        "No route yet.".into()
    } else {
        format!("{}, {}", titles::plan(&moment.plan), words::distance(ahead, &moment.settings))
    };
    let place = if moment.place.name.is_empty() { String::new() } else { format!(", at {}", moment.place.name) };
    titled(
        "Before you set out",
        vec![span("hint", &format!("Day {}{place}", moment.day))],
        vec![
            item("The party", &party, vec![Button::new("Party").icon("users").on(move || app.go(Screen::Party))]),
            item("The route", &route, vec![Button::new("Plan").icon("route").on(move || app.go(Screen::Plan))]),
            row(vec![Button::new("Set out").icon("footprints").primary().on(app.does(Command::SetOut))]),
        ],
    )
}
