//! The dialogs behind the leg's chips: terrain, weather, pace, roles, and the rarer things.

use crate::components::kit::*;
use crate::components::pickers::{terrain_picker, weather_options, weather_picker};
use crate::screens::later::{self, Form};
use campaign::leg::CutShort;
use campaign::party::{Change, Order};
use campaign::{Moment, RouteEdit};
use present::choices::{self as offers, Choice};
use rules::{Days, LegStep, Rest, Sky};

fn offered<T>(choices: Vec<Choice<T>>) -> Vec<(T, Button)> {
    choices.into_iter().map(|choice| (choice.value, Button::new(&choice.label).detail(&choice.detail))).collect()
}

pub fn ask_terrain(app: App) {
    app.ask_live("The ground of this leg", move |open| {
        let moment = open.moment();
        let Some(stretch) = &moment.stretch else { return ().into_any() };
        let terrain = moment.settings.terrain(stretch.terrain).numbers;
        let facts = format!(
            "{} ground, DC {}, {}. Navigation DC {}, {} danger (d{}). A change applies to the rest of this stretch.",
            terrain.biome.name(),
            terrain.biome.dc(),
            words::difficult_ground_hint(terrain.biome),
            terrain.navigation_dc,
            stretch.danger.name().to_lowercase(),
            stretch.danger.die().sides()
        );
        block(
            "stack",
            vec![
                terrain_picker("Terrain", &moment.settings, Some(stretch.terrain), move |id| {
                    app.finish(Command::Terrain(id))
                }),
                hint(&facts),
            ],
        )
    });
}

pub fn ask_weather(app: App) {
    app.ask_live("The weather", move |open| {
        let (Some(journey), Some(leg), Some(stretch)) =
            (&open.state().live.journey, &open.moment().leg, &open.moment().stretch)
        else {
            return ().into_any();
        };
        let (sky, terrain) = (leg.sky, open.moment().settings.terrain(stretch.terrain).numbers);
        block(
            "stack",
            vec![
                when(!open.moment().plan.mode.rules().weather_counts, || {
                    hint("In this mode the weather is description only.")
                }),
                weather_picker(&terrain, sky.weather, move |weather| app.finish(Command::Sky(weather.into()))),
                toggle("It is typical here, and adds nothing", sky.typical, move |typical| {
                    _ = app.run(Command::Sky(Sky { typical, ..sky }))
                }),
                select(
                    "Coming next leg, unless the ground changes",
                    weather_options(),
                    journey.coming,
                    move |weather| _ = app.run(Command::Coming(weather)),
                ),
            ],
        )
    });
}

/// The pace, or the length of a leg: whichever the mode has.
pub fn pace_button(app: App, moment: &Moment) -> AnyView {
    let orders = &moment.party.orders;
    match moment.plan.mode.rules().has_pace {
        true => Button::new(&format!("{} pace", orders.pace.name())).class("pace").on(move || ask_pace(app)),
        false => Button::new(&format!("Legs of {}", words::days(orders.leg_days)))
            .class("pace")
            .on(move || ask_leg_length(app)),
    }
}

fn ask_pace(app: App) {
    app.ask_live("Pace", move |open| {
        let pick = move |pace| app.finish(Command::Order(Order::Pace(pace)));
        let paces = choices(
            "The navigator picks",
            offered(offers::paces(open.moment())),
            open.moment().next_party().orders.pace,
            pick,
        );
        block(
            "stack modes",
            vec![
                paces,
                hint("A fast pace is usually quickest. It brings more misses, more events and a less watchful party."),
            ],
        )
    });
}

fn ask_leg_length(app: App) {
    app.ask_live("The length of a leg", move |open| {
        let now = open.moment().next_party().orders.leg_days;
        let lengths = [(1, "A day"), (2, "2 days"), (3, "3 days"), (7, "A week"), (30, "A month")]
            .map(|(days, name)| (Days::whole(days), Button::new(name)));
        let typed = move |days| app.enter(Command::Order(Order::LegDays(Days::from_f64(days).unwrap_or_default())));
        block(
            "stack",
            vec![
                choices("Each leg lasts", lengths.into(), now, move |days| {
                    app.finish(Command::Order(Order::LegDays(days)))
                }),
                number_field("Or any number of days", now.to_f64(), typed),
                hint("Results do not grow with the length, so longer legs mean fewer rolls and less wear."),
            ],
        )
    });
}

pub fn ask_roles(app: App) {
    app.ask_live("Who does what", move |open| {
        let role = |offer: offers::JobChoices| {
            let (name, pick) =
                (offer.step.name(), move |crew| _ = app.run(Command::Order(Order::Crew(offer.job, crew))));
            let rollers = choices(&format!("Rolls {name}"), offered(offer.rollers), offer.current, pick);
            block(
                "stack",
                vec![rollers, choices(&format!("Helps with {name}"), offered(offer.helpers), offer.current, pick)],
            )
        };
        let roles: Vec<AnyView> = offers::jobs(open.moment()).into_iter().map(role).collect();
        let note = if roles.is_empty() {
            "Add a character and a stretch first."
        } else {
            "Each shows the chance of success on this leg. A helper must be proficient, and gives advantage."
        };
        let best = Button::new("Assign the best").primary().on(move || _ = app.run(Command::BestCrews));
        block("stack", vec![hint(note), block("stack", roles), row(vec![best])])
    });
}

pub fn rests(app: App, moment: &Moment) -> AnyView {
    let rests = [
        (Rest::Short, "Short rest", "Pact slots and short-rest features"),
        (Rest::Long, "Long rest", "Resources, Hit Dice and a level of exhaustion"),
        (Rest::Settlement, "Two days in a settlement", "Everything returns"),
    ];
    let allowed = rests.into_iter().filter(|(rest, ..)| moment.plan.mode.allows(*rest));
    block(
        "menu",
        allowed
            .map(|(rest, name, gives)| {
                Button::new(name).detail(gives).icon("bed").on(app.does_and_closes(Command::Change(Change::Rest(rest))))
            })
            .collect(),
    )
}

pub fn endings(app: App, moment: &Moment) -> AnyView {
    let ending = |label, detail: &str, icon, command: Command| {
        Button::new(label).detail(detail).icon(icon).on(move || app.run_then(command.clone(), Screen::Travel))
    };
    block(
        "menu",
        vec![
            ending(
                "Arrive now",
                &format!("The rest takes {}", words::days(moment.numbers_ahead().time_ahead())),
                "flag",
                Command::CutShort(CutShort::ArriveNow),
            ),
            ending("Arrive at once", "By magic: no time passes", "sparkles", Command::CutShort(CutShort::ArriveAtOnce)),
            ending("Turn back", "Over the ground already covered", "undo-2", Command::Route(RouteEdit::TurnBack)),
            ending("Abandon the journey", "The party keeps its state", "x", Command::CutShort(CutShort::Abandon)),
        ],
    )
}

pub fn ask_more(app: App) {
    app.ask_live("This leg and this journey", move |open| {
        let (moment, progress) = (open.moment(), open.moment().numbers.progress);
        let stay = if moment.plan.mode.has(LegStep::Camp) {
            "Only Camp is rolled, and nothing is lost"
        } else {
            "A day passes"
        };
        let clock = move |days| {
            app.enter(Command::Change(Change::Clock(Days::from_f64(days).ok_or("That is too many days.")?)))
        };
        let speed = format!("Speed {}", words::speed(moment.numbers.speed()));
        let shift = move |by| _ = app.run(Command::Change(Change::SpeedShift(progress.speed_shift + by)));
        block(
            "stack",
            vec![
                block(
                    "menu",
                    vec![
                        Button::new("Add a note").icon("pencil").on(move || later::ask(app, Form::Note)),
                        Button::new("Stay put for a day")
                            .detail(stay)
                            .icon("tent")
                            .on(app.does_and_closes(Command::StayPut(true))),
                        Button::new("Forecast from here")
                            .icon("chart-column")
                            .on(move || later::ask(app, Form::Forecast)),
                        when(moment.party.supplies.tracked, || {
                            Button::new("Forage or shop").icon("apple").on(move || later::ask(app, Form::Supplies))
                        }),
                    ],
                ),
                heading("Rest the party"),
                rests(app, moment),
                heading("End or turn"),
                endings(app, moment),
                folded(
                    "Override the clock or the speed",
                    vec![
                        number_field("Days gone by in the campaign", progress.elapsed.to_f64(), clock),
                        when(moment.plan.mode.rules().speed_varies, || {
                            stepper("Speed", &speed, (moment.numbers.speed() > 1, progress.speed_shift < 4), shift)
                        }),
                    ],
                ),
            ],
        )
    });
}
