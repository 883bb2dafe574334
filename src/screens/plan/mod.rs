//! The Plan screen: the route, and what to expect of it.

mod charts;
mod outlook;
mod stretch;

pub use outlook::forecast;

use crate::components::kit::*;
use crate::components::landscape::route_landscape;
use crate::components::pickers::{terrain_icon, terrain_picker, weather_options};
use crate::screens::start::mode_choices;
use crate::screens::travel::orders;
use campaign::{Moment, PlanEdit, RouteEdit, Stretch, StretchEdit};
use present::titles;
use rules::{Climate, Days, Season, Stop};

const FIRST_LENGTH: Days = Days::whole(3);

pub fn screen(app: App) -> AnyView {
    let expect = panel(
        "What to expect",
        vec![Button::new("Assumptions").on(move || outlook::ask_assumptions(app))],
        vec![forecast(app)],
    );
    let expect =
        view! { <div class="scrolls" tabindex="0" role="group" aria-label="Forecast">{expect}</div> }.into_any();
    block("plan", vec![route_landscape(app), block("beside", vec![app.show(move |open| route(app, open)), expect])])
}

fn route(app: App, open: &OpenCampaign) -> AnyView {
    let (moment, plan) = (open.moment(), &open.moment().plan);
    let edit = move |edit| app.enter(Command::Plan(edit));
    let ask_mode = move || {
        app.ask_live("Mode", move |open| {
            mode_choices("How travel works", open.moment().plan.mode, move |mode| {
                app.finish(Command::Plan(PlanEdit::Mode(mode)))
            })
        })
    };
    let (behind, ahead) = (plan.length_behind(), plan.length_ahead());
    let pool =
        if plan.mode.rules().has_pool { format!(", {} HP", moment.sizes.iter().sum::<u64>()) } else { String::new() };
    let stretches =
        plan.ahead.iter().zip(&moment.sizes).map(|(stretch, &size)| stretch_line(app, moment, stretch, size));
    let add = move |terrain| _ = app.run(Command::Route(RouteEdit::Add(Stretch::new(terrain, FIRST_LENGTH))));
    let weather = plan
        .fixed_weather
        .map_or(format!("{}, {}", plan.climate.name(), plan.season.name().to_lowercase()), |it| it.name().into());
    let go = match moment.leg.is_some() {
        true => Button::new("End or turn")
            .icon("flag")
            .on(move || app.ask_live("End or turn", move |open| orders::endings(app, open.moment()))),
        false => Button::new("Set out")
            .icon("footprints")
            .primary()
            .on(move || app.run_then(Command::SetOut, Screen::Travel)),
    };
    let total =
        when(ahead > Days::ZERO, || span("hint", &format!("{}{pool}", words::distance(ahead, &moment.settings))));
    panel(
        "Route",
        vec![
            total,
            Button::new(plan.mode.name()).spoken(&format!("Mode: {}", plan.mode.name())).icon("dices").on(ask_mode),
        ],
        vec![
            block(
                "scrolls stack",
                vec![
                    block(
                        "columns",
                        vec![
                            text_field("From", &plan.from, move |it| edit(PlanEdit::From(it))),
                            text_field("To", &plan.to.name, move |it| edit(PlanEdit::To(it))),
                        ],
                    ),
                    when(!plan.to.name.is_empty() || !plan.to.is_known, || {
                        toggle("Players know the destination", plan.to.is_known, move |is_known| {
                            _ = app.run(Command::Plan(PlanEdit::ToIsKnown(is_known)))
                        })
                    }),
                    when(behind > Days::ZERO, || {
                        hint(&format!(
                            "Behind the party: {}, which no edit changes.",
                            words::distance(behind, &moment.settings)
                        ))
                    }),
                    block("", stretches.collect()),
                    span("field-label", "Add a stretch"),
                    terrain_picker("Add a stretch", &moment.settings, None, add),
                ],
            ),
            block(
                "row foot",
                vec![
                    Button::new(&weather)
                        .spoken(&format!("Weather: {weather}"))
                        .icon("cloud-sun")
                        .on(move || ask_climate(app)),
                    orders::pace_button(app, moment),
                    Button::symbol("users", "Roles").on(move || orders::ask_roles(app)),
                    go,
                ],
            ),
        ],
    )
}

fn stretch_line(app: App, moment: &Moment, stretch: &Stretch, size: u64) -> AnyView {
    let (settings, mode, id) = (&moment.settings, moment.plan.mode, stretch.id);
    let (terrain, title) = (settings.terrain(stretch.terrain), stretch.title(settings));
    let facts = [
        (!stretch.name.is_empty()).then(|| terrain.name.clone()),
        Some(format!(
            "DC {}",
            if mode.rules().weather_counts { terrain.numbers.biome.dc() } else { terrain.numbers.navigation_dc.into() }
        )),
        mode.rules().has_pool.then(|| {
            format!(
                "{size} HP · {}",
                if stretch.danger == rules::Danger::Safe {
                    "safe".into()
                } else {
                    format!("{} danger", stretch.danger.name().to_lowercase())
                }
            )
        }),
        stretch.road.then(|| "road".into()),
        (stretch.mount != 100).then(|| format!("{} mounted", words::days(stretch.length))),
        (stretch.stop != Stop::None).then(|| format!("ends at {}", titles::stop(stretch))),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let (distance, step) =
        (stretch.distance(), if settings.measure == campaign::Measure::Hexes { settings.hex } else { Days::ONE });
    let resize = move |by: i8| {
        _ = app.run(Command::Route(RouteEdit::Change(
            id,
            StretchEdit::Distance(if by < 0 { distance - step } else { distance + step }),
        )))
    };
    block(
        "stretch",
        vec![
            Button::new(title)
                .detail(&facts.join(" · "))
                .icon(terrain_icon(terrain.look))
                .class("bare")
                .on(move || stretch::ask(app, id)),
            stepper(
                &format!("Length of {title}"),
                &words::distance(distance, settings),
                (distance > step, true),
                resize,
            ),
            Button::symbol("pencil", &format!("Edit {title}")).on(move || stretch::ask(app, id)),
        ],
    )
}

fn ask_climate(app: App) {
    app.ask_live("Weather on the way", move |open| {
        let (plan, edit) = (&open.moment().plan, move |edit| _ = app.run(Command::Plan(edit)));
        let fixed = weather_options()
            .into_iter()
            .map(|(weather, name)| (Some(weather), format!("Always {}", name.to_lowercase())));
        let sources = [(None, "Drawn from the climate and season".into())].into_iter().chain(fixed).collect();
        block(
            "stack",
            vec![
                select("Each leg’s weather", sources, plan.fixed_weather, move |it| edit(PlanEdit::FixedWeather(it))),
                when(plan.fixed_weather.is_none(), || {
                    named_choices("Climate", &Climate::ALL, plan.climate, move |it| edit(PlanEdit::Climate(it)))
                }),
                when(plan.fixed_weather.is_none(), || {
                    named_choices("Season", &Season::ALL, plan.season, move |it| edit(PlanEdit::Season(it)))
                }),
                hint("You can overrule any leg’s weather on the Travel screen, and see what is coming there."),
            ],
        )
    });
}
