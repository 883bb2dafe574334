//! The Events screen: planned events, the GM's tables, and the mix.

mod form;
mod table;

pub use form::{ask_for_event, ask_to_plan};

use crate::browser::files;
use crate::components::kit::*;
use crate::screens::open;
use campaign::events::{EventTable, Formula, Kind, Pin, Place};
use present::titles;

pub fn screen(app: App) -> AnyView {
    app.show(move |open| block("page", vec![planned(app, open), tables(app, open), mix(app, open)]))
}

fn planned(app: App, open: &OpenCampaign) -> AnyView {
    let moment = open.moment();
    let lines = moment.planned.iter().map(|planned| {
        let (label, id, pin) = (titles::event(&planned.event), planned.id, planned.pin);
        item(
            &label,
            &titles::pin(pin, moment),
            vec![
                Button::symbol("pencil", &format!("Edit {label}")).on(move || ask_to_plan(app, Some(id), pin)),
                Button::symbol("trash-2", &format!("Remove {label}")).on(app.does(Command::RemoveEvent(id))),
            ],
        )
    });
    let add = Button::new("Plan an event").icon("plus").on(move || ask_to_plan(app, None, Pin::Next));
    let intro = hint(
        "A planned event is played once, as a scene of the leg that reaches its stretch or day, and no event is drawn then. Days count from the start of the campaign.",
    );
    panel("Planned events", vec![add], vec![intro, block("", lines.collect())])
}

fn tables(app: App, open: &OpenCampaign) -> AnyView {
    let lines = open.state().tables.iter().map(|table| {
        let id = table.id;
        let detail = format!(
            "{}, {}{}",
            table.dice,
            words::count(table.rows.len(), "row", "rows"),
            if table.in_use { "" } else { ", not in use" }
        );
        let export = move || {
            if let Some(open) = app.now()
                && let Some(table) = open.state().table(id)
            {
                files::download(&table.name, "csv", &import::table_csv(table, &open.moment().settings));
            }
        };
        item(
            &table.name,
            &detail,
            vec![
                Button::new("Edit").spoken(&format!("Edit {}", table.name)).on(move || table::ask(app, id)),
                Button::new("CSV").spoken(&format!("CSV of {}", table.name)).icon("download").on(export),
                Button::symbol("trash-2", &format!("Remove {}", table.name)).on(app.does(Command::RemoveTable(id))),
            ],
        )
    });
    let add = move |table: EventTable| {
        if app.run(Command::AddTables(vec![table]))
            && let Some(added) = app.now().and_then(|open| Some(open.state().tables.last()?.id))
        {
            table::ask(app, added);
        }
    };
    let blank =
        move || add(EventTable { dice: Formula::die(6), ..EventTable::of("New table", Place::Anywhere, Vec::new()) });
    let library = app.library.get();
    let built_in = library.tables().iter().enumerate().map(|(at, table)| (Some(at), table.name.clone()));
    let copy =
        move |at: Option<usize>| _ = at.and_then(|at| app.library.get_untracked().tables().get(at).cloned()).map(add);
    let tools = vec![
        Button::new("Open a file").icon("folder-open").on(move || open::ask(app)),
        Button::new("New table").icon("plus").on(blank),
    ];
    panel(
        "Your tables",
        tools,
        vec![
            hint(
                "Your tables are drawn from beside the built-in ones, and a little more often. No event repeats until all that fit have been played.",
            ),
            block("", lines.collect()),
            select(
                "Start from a built-in table",
                [(None, "Choose…".into())].into_iter().chain(built_in).collect(),
                None,
                copy,
            ),
        ],
    )
}

fn mix(app: App, open: &OpenCampaign) -> AnyView {
    let settings = &open.moment().settings;
    let total: f64 = settings.mix.iter().copied().map(f64::from).sum();
    let kinds = Kind::ALL.map(|kind| {
        let (weight, at) = (settings.mix[kind as usize], kind as usize);
        let shift = move |by| app.set(&|settings| settings.mix[at] = weight.saturating_add_signed(by));
        item(
            kind.name(),
            &words::percent(f64::from(weight) / total),
            vec![stepper(kind.name(), &weight.to_string(), (weight > 0, weight < 9), shift)],
        )
    });
    panel(
        "The mix",
        vec![],
        vec![
            block("", kinds.into()),
            toggle("Draw from the built-in events", settings.built_in_events, move |on| {
                app.set(&|settings| settings.built_in_events = on)
            }),
            toggle("An event on every leg in Three Checks too", settings.rulebook.events_in_three_checks, move |on| {
                app.set(&|settings| settings.rulebook.events_in_three_checks = on)
            }),
        ],
    )
}
