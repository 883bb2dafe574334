//! Editing one stretch.

use crate::components::kit::*;
use crate::components::pickers::terrain_picker;
use crate::screens::events::ask_to_plan;
use campaign::events::Pin;
use campaign::{Measure, RouteEdit, StretchEdit, StretchId};
use rules::{Danger, Stop};

pub fn ask(app: App, id: StretchId) {
    app.ask_live("This stretch", move |open| {
        let (moment, settings) = (open.moment(), &open.moment().settings);
        let Some((at, stretch)) = moment.plan.ahead.iter().enumerate().find(|(_, stretch)| stretch.id == id) else {
            return ().into_any();
        };
        let command = move |edit| Command::Route(RouteEdit::Change(id, edit));
        let (enter, set) = (move |edit| app.enter(command(edit)), move |edit| _ = app.run(command(edit)));
        let (unit, biome, pooled) =
            (settings.unit(), settings.terrain(stretch.terrain).numbers.biome, moment.plan.mode.rules().has_pool);
        let length = move |amount| {
            enter(StretchEdit::Distance(unit.to_days(amount).ok_or("The limit is 3650 days for a route.")?))
        };
        let measures = Measure::ALL.map(|measure| (measure, measure.name().into())).into();
        let dangers = Danger::ALL
            .map(|danger| (danger, Button::new(danger.name()).detail(&format!("d{}", danger.die().sides()))));
        let stops = [(Stop::None, "Nothing"), (Stop::Halt, "A stop"), (Stop::Settlement, "A settlement")]
            .map(|(stop, name)| (stop, Button::new(name)));
        let shift = |label, icon, later, possible| {
            Button::new(label).icon(icon).enabled(possible).on(app.does(Command::Route(RouteEdit::Move { id, later })))
        };
        let points = whole_field(
            &format!("Hit points (now {}; empty for the average)", moment.sizes[at]),
            stretch.hit_points.map(Into::into),
            (1, 50_000),
            move |it| enter(StretchEdit::HitPoints(it.map(|it| it as u16))),
        );
        block(
            "stack",
            vec![
                block(
                    "row fields",
                    vec![
                        text_field("Name, which players see once there", &stretch.name, move |name| {
                            enter(StretchEdit::Name(name))
                        }),
                        number_field("Length", unit.amount(stretch.distance()), length),
                        select("In", measures, settings.measure, move |measure| {
                            app.set(&|settings| settings.measure = measure)
                        }),
                    ],
                ),
                terrain_picker("Terrain", settings, Some(stretch.terrain), move |terrain| {
                    set(StretchEdit::Terrain(terrain))
                }),
                hint(&format!(
                    "{} ground is {}. Count that in the length.",
                    biome.name(),
                    words::difficult_ground_hint(biome)
                )),
                when(pooled, || {
                    choices("Danger", dangers.into(), stretch.danger, move |danger| set(StretchEdit::Danger(danger)))
                }),
                block(
                    "row fields",
                    vec![
                        choices("It ends in", stops.into(), stretch.stop, move |stop| set(StretchEdit::Stop(stop))),
                        when(stretch.stop != Stop::None, || {
                            text_field("Called", &stretch.place, move |place| enter(StretchEdit::Place(place)))
                        }),
                        toggle("Follows a road", stretch.road, move |road| set(StretchEdit::Road(road))),
                    ],
                ),
                folded(
                    if pooled { "Mounts, vessels and hit points" } else { "Mounts and vessels" },
                    vec![
                        number_field(
                            "Multiply the days by (0.5 is twice as fast)",
                            f64::from(stretch.mount) / 100.0,
                            move |by| enter(StretchEdit::Mount((by * 100.0).round() as u16)),
                        ),
                        when(pooled, || {
                            block(
                                "row fields",
                                vec![
                                    points,
                                    Button::new("Roll them").icon("dices").on(app.does(Command::RollHitPoints(id))),
                                ],
                            )
                        }),
                    ],
                ),
                row(vec![
                    shift("Earlier", "arrow-up", false, at > 0),
                    shift("Later", "arrow-down", true, at + 1 < moment.plan.ahead.len()),
                    Button::new("Plan an event")
                        .icon("scroll-text")
                        .on(move || ask_to_plan(app, None, Pin::Stretch(id))),
                    Button::new("Remove")
                        .icon("trash-2")
                        .on(app.does_and_closes(Command::Route(RouteEdit::Remove(id)))),
                    done(app),
                ]),
            ],
        )
    });
}
