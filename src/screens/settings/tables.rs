//! The campaign's terrains and conditions.

use crate::components::field::required;
use crate::components::kit::*;
use crate::components::pickers::terrain_icon;
use campaign::{Settings, Terrain};
use rules::{Biome, Condition, ConditionId, Die, Effect, Mood, TerrainId, Weather};

fn tools(app: App, what: &str, add: impl Fn() + Send + Sync + 'static, reset: fn(&mut Settings)) -> Vec<AnyView> {
    vec![
        Button::new("Add").spoken(&format!("Add to the {what}")).icon("plus").on(add),
        Button::new("Reset").spoken(&format!("Reset the {what}")).on(move || app.set(&reset)),
    ]
}

pub fn terrains(app: App, settings: &Settings) -> AnyView {
    let buttons = settings.terrains.iter().enumerate().map(|(at, Terrain { name, numbers: terrain, look })| {
        let numbers =
            format!("DC {}, navigation {}, d{}", terrain.biome.dc(), terrain.navigation_dc, terrain.hit_die.sides());
        Button::new(name).detail(&numbers).icon(terrain_icon(*look)).on(move || ask_terrain(app, at))
    });
    let count = settings.terrains.len();
    let add = move || {
        if app.run(app.settings_with(&|it| it.add_terrain("New terrain"))) {
            ask_terrain(app, count);
        }
    };
    panel("Terrains", tools(app, "terrains", add, Settings::reset_terrains), vec![block("menu", buttons.collect())])
}

fn ask_terrain(app: App, at: usize) {
    app.ask_live("A terrain", move |open| {
        let Some(Terrain { name, numbers: terrain, look }) = open.moment().settings.terrains.get(at) else {
            return ().into_any();
        };
        let command = move |edit: &dyn Fn(&mut Terrain)| {
            app.settings_with(&|it| it.terrains.get_mut(at).into_iter().for_each(edit))
        };
        let set = move |edit: &dyn Fn(&mut Terrain)| _ = app.run(command(edit));
        let biomes = Biome::ALL.map(|biome| (biome, Button::new(biome.name()).detail(&format!("DC {}", biome.dc()))));
        let looks = TerrainId::standard().map(|id| (id, Terrain::standard_name(id).into())).collect();
        let weathers = |set_of: fn(&mut rules::Terrain) -> &mut rules::WeatherSet, skipped| {
            let kinds = Weather::ALL.into_iter().skip(skipped);
            let each = kinds.map(|kind| {
                toggle(kind.name(), set_of(&mut terrain.clone()).contains(kind), move |_| {
                    set(&|it| set_of(&mut it.numbers).toggle(kind))
                })
            });
            vec![block("columns narrow", each.collect())]
        };
        block(
            "stack",
            vec![
                block(
                    "row fields",
                    vec![
                        text_field("Name", name, move |name| app.enter(command(&|it| it.name = name.trim().into()))),
                        select("Picture, events and narration of", looks, *look, move |look| set(&|it| it.look = look)),
                    ],
                ),
                choices("Biome", biomes.into(), terrain.biome, move |biome| set(&|it| it.numbers.biome = biome)),
                block(
                    "row fields",
                    vec![
                        whole_field("Navigation DC", Some(terrain.navigation_dc.into()), (1, 40), move |dc| {
                            required(dc).and_then(|dc| app.enter(command(&|it| it.numbers.navigation_dc = dc as u8)))
                        }),
                        select(
                            "Hit die",
                            Die::ALL.map(|die| (die, format!("d{}", die.sides()))).into(),
                            terrain.hit_die,
                            move |die| set(&|it| it.numbers.hit_die = die),
                        ),
                    ],
                ),
                toggle("An Outlander can live off it", terrain.fertile, move |fertile| {
                    set(&|it| it.numbers.fertile = fertile)
                }),
                folded("Weather that is typical here, and adds nothing", weathers(|it| &mut it.typical, 2)),
                folded("Weather that is never drawn here", weathers(|it| &mut it.never, 1)),
                row(vec![done(app)]),
            ],
        )
    });
}

pub fn conditions(app: App, settings: &Settings) -> AnyView {
    let buttons = (0..).map(ConditionId).zip(settings.rulebook.conditions()).map(|(id, condition)| {
        let effect = if condition.retired { "not given at camp".into() } else { words::condition_effect(id, settings) };
        let icon = if condition.mood == Mood::Positive { "plus" } else { "minus" };
        Button::new(settings.condition_name(id)).detail(&effect).icon(icon).on(move || ask_condition(app, id.0.into()))
    });
    let count = settings.condition_names.len();
    let add = move || {
        if app.run(app.settings_with(&|it| it.add_condition("New condition"))) {
            ask_condition(app, count);
        }
    };
    panel(
        "Conditions",
        tools(app, "conditions", add, Settings::reset_conditions),
        vec![block("menu", buttons.collect())],
    )
}

fn ask_condition(app: App, at: usize) {
    app.ask_live("A condition", move |open| {
        let settings = &open.moment().settings;
        let Some((name, condition)) = settings.condition_names.get(at).zip(settings.rulebook.conditions().get(at))
        else {
            return ().into_any();
        };
        let set = move |edit: &dyn Fn(&mut Condition)| {
            app.set(&|it| it.edit_conditions(|all| all.get_mut(at).into_iter().for_each(edit)))
        };
        let effects = Effect::ALL.map(|effect| {
            toggle(&words::capitalised(effect.name()), condition.has(effect), move |has| {
                set(&|it| {
                    it.effects.retain(|&other| other != effect);
                    it.effects.extend(has.then_some(effect));
                });
            })
        });
        let moods = vec![(Mood::Positive, Button::new("A great camp")), (Mood::Negative, Button::new("A failed camp"))];
        block(
            "stack",
            vec![
                text_field("Name", name, move |name| {
                    app.enter(app.settings_with(&|it| it.condition_names[at] = name.trim().into()))
                }),
                choices("It comes from", moods, condition.mood, move |mood| set(&|it| it.mood = mood)),
                block("columns", effects.into()),
                toggle("Camps can give it", !condition.retired, move |given| set(&|it| it.retired = !given)),
                row(vec![done(app)]),
            ],
        )
    });
}
