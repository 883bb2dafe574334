//! The editor for one of the GM's tables.

use super::form::event_form;
use crate::components::field::required;
use crate::components::kit::*;
use crate::components::pickers::place_options;
use campaign::events::{Event, EventTable, Formula, Place, Row};
use campaign::{RowId, TableId};
use present::{tables, titles};

const ROWS_AT_A_TIME: usize = 50;

fn changed(app: App, id: TableId, edit: &dyn Fn(&mut EventTable)) -> Command {
    // A table that is gone is refused as that.
    let gone = || EventTable { id, ..EventTable::of("", Place::Anywhere, Vec::new()) };
    let mut table =
        app.now().and_then(|open| open.state().table(id).map(|table| EventTable::clone(table))).unwrap_or_else(gone);
    edit(&mut table);
    Command::EditTable(table)
}

pub fn ask(app: App, id: TableId) {
    app.ask("Edit a table", move || {
        let shown = RwSignal::new(ROWS_AT_A_TIME);
        app.show(move |open| {
            let Some(table) = open.state().table(id) else { return ().into_any() };
            let places = place_options(&open.moment().settings);
            let rows = table.rows.iter().take(shown.get()).map(|row| {
                let (row_id, range) = (row.id, tables::range(row));
                let place = places
                    .iter()
                    .find(|(place, _)| *place == row.place && row.place != Place::Anywhere)
                    .map_or("", |(_, name)| name);
                item(
                    &format!("{range}. {}", titles::event(&row.event)),
                    &format!("{} {place}", row.event.kind.map_or("", Named::name)),
                    vec![
                        Button::symbol("pencil", &format!("Edit row {range}"))
                            .on(move || ask_row(app, id, Some(row_id))),
                        Button::symbol("trash-2", &format!("Remove row {range}"))
                            .on(move || _ = app.run(changed(app, id, &|it| it.rows.retain(|row| row.id != row_id)))),
                    ],
                )
            });
            let (rows, count) = (block("", rows.collect()), table.rows.len());
            let dice = move |text: String| {
                let dice = Formula::parse(&text).ok_or("Type dice such as d20, d100 or 2d6.")?;
                app.enter(changed(app, id, &|it| it.dice = dice))
            };
            block(
                "stack",
                vec![
                    block(
                        "row fields",
                        vec![
                            text_field("Name", &table.name, move |name| {
                                app.enter(changed(app, id, &|it| it.name = name.trim().into()))
                            }),
                            text_field("Dice", &table.dice.to_string(), dice),
                            select("Where", places, table.place, move |place| {
                                _ = app.run(changed(app, id, &|it| it.place = place))
                            }),
                            toggle("In use", table.in_use, move |on| {
                                _ = app.run(changed(app, id, &|it| it.in_use = on))
                            }),
                        ],
                    ),
                    block(
                        "stack",
                        tables::faults(table).iter().filter(|_| count > 0).map(|fault| warning(fault)).collect(),
                    ),
                    rows,
                    row(vec![
                        when(count > shown.get(), || {
                            Button::new("More rows").on(move || shown.update(|it| *it += 4 * ROWS_AT_A_TIME))
                        }),
                        Button::new("Add a row").icon("plus").on(move || ask_row(app, id, None)),
                        done(app),
                    ]),
                ],
            )
        })
    });
}

/// `None` adds a row.
fn ask_row(app: App, id: TableId, row_id: Option<RowId>) {
    app.ask("A row", move || {
        let Some(open) = app.now() else { return ().into_any() };
        let Some(table) = open.state().table(id) else { return ().into_any() };
        let next = table.rows.iter().map(|row| row.high + 1).max().unwrap_or(table.dice.count.into());
        let old = table.rows.iter().find(|row| Some(row.id) == row_id).cloned().unwrap_or(Row {
            id: RowId::default(),
            low: next,
            high: next,
            place: Place::Anywhere,
            event: Event::default(),
        });
        let (draft, numbers) = (RwSignal::new(old.event), RwSignal::new((old.low, old.high, old.place)));
        let range = app.show(move |open| {
            let (low, high, place) = numbers.get();
            block(
                "row fields",
                vec![
                    whole_field("From", Some(low.into()), (0, 10_000), move |low| {
                        required(low).map(|low| numbers.update(|it| (it.0, it.1) = (low as u32, it.1.max(low as u32))))
                    }),
                    whole_field("To", Some(high.into()), (low.into(), 10_000), move |high| {
                        required(high).map(|high| numbers.update(|it| it.1 = high as u32))
                    }),
                    select("Where", place_options(&open.moment().settings), place, move |place| {
                        numbers.update(|it| it.2 = place)
                    }),
                ],
            )
        });
        let save = move || {
            let ((low, high, place), event) = (numbers.get_untracked(), draft.get_untracked());
            let put = |table: &mut EventTable| {
                let edited = Row { id: row_id.unwrap_or_default(), low, high, place, event: event.clone() };
                match table.rows.iter_mut().find(|row| row.id == edited.id) {
                    Some(row) => *row = edited,
                    None => table.rows.push(edited),
                }
                table.rows.sort_by_key(|row| row.low);
            };
            if !crate::browser::page::has_bad_entry() && app.run(changed(app, id, &put)) {
                ask(app, id);
            }
        };
        vec![
            range,
            event_form(draft),
            row(vec![Button::new("Save").primary().on(save), Button::new("Back").on(move || ask(app, id))]),
        ]
        .into_any()
    });
}
