//! The first visit, and every new campaign.

use super::later::{self, Form};
use crate::browser::clock;
use crate::components::kit::*;
use crate::components::landscape::{Scenery, landscape};
use campaign::Campaign;
use rules::TravelMode;

pub fn mode_choices(label: &str, current: TravelMode, pick: impl Fn(TravelMode) + Send + Sync + 'static) -> AnyView {
    let modes = TravelMode::ALL.iter().map(|&mode| (mode, Button::new(mode.name()).detail(words::mode_line(mode))));
    block("modes", vec![choices(label, modes.collect(), current, pick)])
}

pub fn screen(app: App) -> AnyView {
    let mode = RwSignal::new(TravelMode::Combined);
    let sample = move || Campaign::sample(mode.get_untracked(), clock::random(), &app.library.get_untracked());
    let scenery =
        Memo::new(move |_| Some(Scenery::of(&Campaign::sample(TravelMode::Combined, 0, &app.library.get_untracked()))));
    let own = move || app.begin(&Campaign::new("My campaign", mode.get_untracked(), clock::random()), Screen::Party);
    block(
        "stack start",
        vec![
            landscape(app, scenery),
            view! { <h2>"Make the road part of the story"</h2> }.into_any(),
            text(
                "lead",
                "Waymark runs overland travel for your fifth-edition game: you tap in the table’s rolls, and it does the sums, tells the tale and keeps the journal.",
            ),
            live(move || {
                mode_choices("How should travel work? You can change this later.", mode.get(), move |picked| {
                    mode.set(picked)
                })
            }),
            row(vec![
                Button::new("Try a sample journey")
                    .icon("footprints")
                    .primary()
                    .on(move || app.begin(&sample(), Screen::Travel)),
                Button::new("Start my own").icon("plus").on(own),
                Button::new("Open a backup, link or party").icon("folder-open").on(move || later::ask(app, Form::Open)),
            ]),
            hint(
                "5E compatible. There is no account and no server: everything stays on this device, and works offline.",
            ),
        ],
    )
}
