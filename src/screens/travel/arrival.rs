//! The summary of a journey that has just ended.

use crate::components::kit::{panel as titled, *};
use crate::screens::campaigns::safari_advice;
use campaign::Ending;

pub fn summary(app: App, open: &OpenCampaign) -> AnyView {
    let Some(past) = open.state().just_ended() else { return ().into_any() };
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
