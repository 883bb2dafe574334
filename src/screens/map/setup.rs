//! Starting a map, and its size and scale.

use crate::components::field::{Entered, required};
use crate::components::kit::*;
use crate::screens::{open, settings};
use campaign::map::Map;
use campaign::{Measure, Refusal, limits};
use rules::{Days, TerrainId, Unit};

pub fn no_map(app: App) -> AnyView {
    let start = Button::new("Start a map").icon("paintbrush").primary().on(app.does(Command::OpenMap(Some(Map::new(
        20,
        14,
        Some(TerrainId::GRASSLAND),
    )))));
    block(
        "page",
        vec![panel(
            "Map",
            vec![],
            vec![
                text(
                    "",
                    "A map is optional. Paint a hex map, and Waymark finds the fastest and the safest way across it, follows the party, and shows the players only what they have seen.",
                ),
                row(vec![start, Button::new("Open a Text Mapper map").icon("folder-open").on(move || open::ask(app))]),
            ],
        )],
    )
}

/// The time to cross a hex, typed as miles, kilometres or hexes a day.
pub fn scale_field(hex: Signal<Days>, set: impl Fn(Days) -> Entered + Copy + Send + Sync + 'static) -> AnyView {
    let measure = RwSignal::new(Measure::Miles);
    live(move || {
        let measures = [
            (Measure::Miles, "miles a hex"),
            (Measure::Kilometres, "kilometres a hex"),
            (Measure::Hexes, "hexes a day"),
        ];
        let unit = if measure.get() == Measure::Miles { Unit::Miles } else { Unit::Kilometres };
        let field = match measure.get() {
            Measure::Hexes => {
                number_field("Scale", 1.0 / hex.get().to_f64(), move |hexes| set(settings::hex_time(hexes)))
            }
            _ => number_field("Scale", unit.amount(hex.get()), move |amount| {
                set(unit.to_days(amount).unwrap_or_default())
            }),
        };
        block(
            "row fields",
            vec![
                field,
                select("In", measures.map(|(it, name)| (it, name.into())).into(), measure.get(), move |it| {
                    measure.set(it)
                }),
            ],
        )
    })
}

pub fn ask(app: App) {
    let change = move |edit: &dyn Fn(&mut Map)| {
        let map = app.now().and_then(|open| open.state().map.as_deref().cloned());
        let mut map = map.ok_or_else(|| Refusal::Gone.to_string())?;
        edit(&mut map);
        app.enter(Command::EditMap(map))
    };
    app.ask("Size and scale", move || {
        let hex = Signal::derive(move || {
            app.open.get().and_then(|open| Some(open.state().map.as_ref()?.hex)).unwrap_or(Days::ONE)
        });
        let rest = app.show(move |open| {
            let Some(map) = open.state().map.as_ref() else { return ().into_any() };
            let ((columns, rows), sides) = (map.size(), (1, limits::MAP_SIDE.into()));
            block(
                "stack",
                vec![
                    block(
                        "row fields",
                        vec![
                            whole_field("Columns", Some(columns.into()), sides, move |it| {
                                required(it).and_then(|it| change(&|map| *map = map.resized(it as u8, rows)))
                            }),
                            whole_field("Rows", Some(rows.into()), sides, move |it| {
                                required(it).and_then(|it| change(&|map| *map = map.resized(columns, it as u8)))
                            }),
                        ],
                    ),
                    toggle(
                        "Off the road, moderate ground takes 1½ times as long, and harsh ground twice",
                        map.difficult_ground,
                        move |on| _ = change(&|map| map.difficult_ground = on),
                    ),
                    toggle("The party has a boat: routes may cross open water", map.boat, move |on| {
                        _ = change(&|map| map.boat = on)
                    }),
                    row(vec![
                        done(app),
                        Button::new("Open another map").icon("folder-open").on(move || open::ask(app)),
                        Button::new("Remove the map").icon("trash-2").on(app.does_and_closes(Command::OpenMap(None))),
                    ]),
                ],
            )
        });
        vec![scale_field(hex, move |days| change(&|map| map.hex = days)), rest].into_any()
    });
}
