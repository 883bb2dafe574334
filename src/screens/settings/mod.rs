//! The Settings screen: the theme, and this campaign's house rules.

mod tables;

use crate::components::field::required;
use crate::components::kit::*;
use campaign::{Measure, Settings};
use rules::{Days, Edition};

pub fn screen(app: App) -> AnyView {
    let theme = live(move || {
        let themes = [("", "As the device"), ("light", "Light"), ("dark", "Dark")];
        let current = themes.into_iter().find(|(theme, _)| *theme == app.theme.get()).map_or("", |it| it.0);
        choices("Theme", themes.map(|(theme, name)| (theme, Button::new(name))).into(), current, move |theme| {
            app.set_theme(theme)
        })
    });
    block(
        "page",
        vec![
            panel("Settings", vec![], vec![theme]),
            app.show(move |open| house_rules(app, &open.moment().settings)),
            app.show(move |open| tables::terrains(app, &open.moment().settings)),
            app.show(move |open| tables::conditions(app, &open.moment().settings)),
        ],
    )
}

fn switch(app: App, label: &str, on: bool, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    toggle(label, on, move |on| app.set(&|settings| *field(settings) = on))
}

pub fn hex_time(hexes_a_day: f64) -> Days {
    Days::from_f64(1.0 / hexes_a_day).unwrap_or_default()
}

fn house_rules(app: App, settings: &Settings) -> AnyView {
    let book = &settings.rulebook;
    let shift = |label, value: i8, field: fn(&mut Settings) -> &mut i8| {
        whole_field(label, Some(value.into()), (-10, 10), move |by| {
            required(by).and_then(|by| app.enter(app.settings_with(&|it| *field(it) = by as i8)))
        })
    };
    let editions = [(Edition::Y2014, "Disadvantage, then worse"), (Edition::Y2024, "−2 a level")]
        .map(|(it, what)| (it, Button::new(it.name()).detail(what)));
    panel(
        "House rules",
        vec![Button::new("Reset").spoken("Reset the house rules").on(move || app.set(&Settings::reset_rules))],
        vec![
            hint("These belong to this campaign. Undo takes back any change."),
            choices("Exhaustion and long rests", editions.into(), book.edition, move |edition| {
                app.set(&|it| it.rulebook.edition = edition)
            }),
            switch(app, "Mercy: each camp ends by removing a level of exhaustion", book.camp_eases, |it| {
                &mut it.rulebook.camp_eases
            }),
            switch(app, "Mercy: at most one level of exhaustion in a leg", book.one_level_a_leg, |it| {
                &mut it.rulebook.one_level_a_leg
            }),
            switch(app, "A natural 20 on Navigation hits and doubles the dice", book.criticals, |it| {
                &mut it.rulebook.criticals
            }),
            block(
                "row fields",
                vec![
                    shift("Slow pace: DC and damage", book.slow_shift, |it| &mut it.rulebook.slow_shift),
                    shift("Fast pace: DC and damage", book.fast_shift, |it| &mut it.rulebook.fast_shift),
                ],
            ),
            block(
                "row fields",
                vec![
                    named_choices("Measure routes in", &Measure::ALL, settings.measure, move |measure| {
                        app.set(&|it| it.measure = measure)
                    }),
                    number_field("Hexes a day", 1.0 / settings.hex.to_f64(), move |hexes| {
                        app.enter(app.settings_with(&|it| it.hex = hex_time(hexes)))
                    }),
                ],
            ),
        ],
    )
}
