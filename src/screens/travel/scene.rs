//! The scene that is being played: reading it, and swapping, picking, rewriting or putting it off.

use crate::components::kit::*;
use crate::screens::events::ask_for_event;
use crate::screens::later::{self, Form};
use campaign::events::{Drawn, Event, EventTable, Kind, Place};
use campaign::leg::SceneId;
use campaign::{Moment, SceneChoice};
use present::{status, tables, titles};

pub fn scene(app: App, open: &OpenCampaign, id: SceneId) -> AnyView {
    let moment = open.moment();
    let Some((scene, view)) = moment.scene(id).zip(open.leg.scenes.iter().find(|view| view.id == id)) else {
        return ().into_any();
    };
    let event = scene.event.as_ref().map(|(event, _)| event);
    let told = match event {
        Some(event) => told(event, moment, &view.source),
        None => hint("No table in use has an event for this ground. Pick one, or write your own."),
    };
    let to_come = open.leg.scenes.iter().filter(|other| !other.is_over && other.id != id);
    let to_come: Vec<_> = to_come.map(|other| format!("{} ({})", other.title, other.setting)).collect();
    let told = vec![told, when(!to_come.is_empty(), || hint(&format!("Still to come: {}.", to_come.join("; "))))];
    let choose = |label, choice| Button::new(label).on(app.does(Command::Scene(id, choice)));
    let draft = event.cloned().unwrap_or_default();
    let changes = vec![
        choose("Swap", SceneChoice::Swap),
        Button::new("Pick").on(move || later::ask(app, Form::PickEvent(id))),
        Button::new("Rewrite").on(move || later::ask(app, Form::RewriteEvent(id, Box::new(draft.clone())))),
        when(event.is_some(), || choose("Later", SceneChoice::Later)),
        choose("Skip", SceneChoice::Skip),
        when(scene.can_stop && !scene.is_stop, || choose("Stop here", SceneChoice::StopHere(true))),
        Button::new("Played").primary().on(app.does(Command::Scene(id, SceneChoice::Played))),
    ];
    let kind = event.and_then(|event| event.kind);
    panel(
        event.map(|event| event.title.as_str()).filter(|title| !title.is_empty()).unwrap_or("An event"),
        vec![kind.map_or(().into_any(), |kind| span("badge", kind.name()))],
        vec![
            hint(&view.setting),
            view! { <div class="scrolls" tabindex="0" role="group" aria-label="The event">{told}</div> }.into_any(),
            block("actions wrapping", changes),
        ],
    )
}

fn told(event: &Event, moment: &Moment, source: &str) -> AnyView {
    let note = |label: &str, words: &str| {
        when(!words.is_empty(), || view! { <p>{span("mark", label)}" "{words.to_owned()}</p> }.into_any())
    };
    let haste = status::haste_warning(moment).filter(|_| event.kind == Some(Kind::Encounter));
    let level = moment.party.level();
    block(
        "stack told",
        vec![
            text("read-aloud", &event.read),
            note("GM", &event.gm),
            note("Ground", &event.ground),
            note(&format!("Level {level}"), event.foes_for(level).unwrap_or_default()),
            haste.map_or(().into_any(), warning),
            hint(source),
        ],
    )
}

pub fn ask_to_rewrite(app: App, id: SceneId, event: Event) {
    ask_for_event(app, "Rewrite the event", event, move |event| Command::Scene(id, SceneChoice::Rewrite(event)));
}

/// For a GM who rolls the table with real dice, or knows what they want.
pub fn ask_to_pick(app: App, id: SceneId) {
    const ROWS_AT_A_TIME: usize = 100;
    app.ask("Roll or pick an event", move || {
        let (chosen, shown) = (RwSignal::new(0), RwSignal::new(ROWS_AT_A_TIME));
        app.show(move |open| {
            let library = app.library.get();
            let own = open.state().tables.iter().map(|table| &**table);
            let all: Vec<&EventTable> = library.tables().iter().chain(own).collect();
            let Some(table) = all.get(chosen.get()) else { return ().into_any() };
            let on_road = open.moment().stretch.as_ref().is_some_and(|stretch| stretch.road);
            let rows = table.rows.iter().take(shown.get()).map(|row| {
                let barred = on_road && row.event.kind == Some(Kind::Discovery) && table.place != Place::Road;
                let pick = app.does_and_closes(Command::Scene(id, SceneChoice::Pick(Drawn::from_row(table, row))));
                let kind = if barred {
                    "Roads have no Discoveries: roll again"
                } else {
                    row.event.kind.map_or("", Named::name)
                };
                Button::new(&format!("{}. {}", tables::range(row), titles::event(&row.event))).detail(kind).on(pick)
            });
            let names = all.iter().map(|table| format!("{} ({})", table.name, table.dice)).enumerate().collect();
            let more = when(table.rows.len() > shown.get(), || {
                Button::new("More rows").on(move || shown.update(|it| *it += 4 * ROWS_AT_A_TIME))
            });
            block(
                "stack",
                vec![
                    select("Table", names, chosen.get(), move |at| chosen.set(at)),
                    block("menu", rows.collect()),
                    more,
                ],
            )
        })
    });
}
