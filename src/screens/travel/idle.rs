//! The Travel screen with no journey under way: the arrival summary, or what is needed to set out.

use crate::components::kit::{panel as titled, *};
use crate::screens::campaigns::safari_advice;
use campaign::{Ending, Past};
use present::titles;

pub fn panel(app: App, open: &OpenCampaign) -> AnyView {
    block(
        "idle",
        vec![open.state().just_ended().map_or_else(|| setting_out(app, open), |past| summary(app, open, past))],
    )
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

fn summary(app: App, open: &OpenCampaign, past: &Past) -> AnyView {
    let title = match past.ending {
        Ending::Abandoned => "The journey is abandoned".into(),
        Ending::Arrived if past.to.name.is_empty() => "The party has arrived".into(),
        Ending::Arrived => format!("Arrived at {}", past.to.name),
    };
    let events = present::journal::event_titles(&open.campaign.journal().pages(past.pages.clone()));
    let named: Vec<&String> = events.iter().filter(|title| !title.is_empty()).take(12).collect();
    let figure = |value: String, note: &str| block("figure", vec![span("value", &value), span("hint", note)]);
    let planned = past.route.iter().map(|stretch| stretch.length).sum();
    let last = open.state().past.len() - 1;
    titled(
        &title,
        vec![span("hint", &format!("Day {}", past.last_day()))],
        vec![
            block(
                "figures",
                vec![
                    figure(
                        words::days(past.ended - past.started),
                        &format!("for {} of planned ground", words::days(planned)),
                    ),
                    figure(words::count(past.legs, "leg", "legs"), past.mode.name()),
                    when(!events.is_empty(), || figure(words::count(events.len(), "event", "events"), "on the way")),
                ],
            ),
            when(!named.is_empty(), || text("narration", &format!("{}.", words::list(&named)))),
            hint(
                "The days, Hit Dice, exhaustion and conditions carry over to the next journey. Tap a card to rest the party.",
            ),
            row(vec![
                Button::new("Read the chronicle").icon("book-open").primary().on(move || app.go(Screen::Journal)),
                Button::new("Plan the next journey").icon("route").on(move || app.go(Screen::Plan)),
                Button::new("Plan the way back")
                    .icon("undo-2")
                    .on(move || app.run_then(Command::Reverse(last), Screen::Plan)),
                Button::new("Back up the campaign").icon("download").on(move || app.back_up_open()),
            ]),
            safari_advice(),
        ],
    )
}
