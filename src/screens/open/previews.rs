//! What was found in a file, to confirm or correct.

use crate::browser::{clock, page};
use crate::components::kit::*;
use crate::components::pickers::{place_options, terrain_options};
use crate::screens::map::scale_field;
use crate::screens::party::{bonus_field, character_form};
use campaign::events::EventTable;
use campaign::{Campaign, Settings};
use import::{MapDraft, Recruit, TableDraft};
use present::{tables as ranges, titles};
use rules::{Bonus, Days, Skill, TerrainId, TravelMode};
use std::collections::BTreeMap;
use std::sync::Arc;

/// How many previews in the dialog have yet to be confirmed.
type Waiting = RwSignal<usize>;

fn settings(app: App) -> Arc<Settings> {
    app.now().map(|open| open.moment().settings.clone()).unwrap_or_default()
}

/// A preview with its button. With no campaign open, confirming starts one.
fn confirmable(
    app: App,
    waiting: Waiting,
    body: AnyView,
    (label, screen): (String, Screen),
    command: Box<dyn Fn() -> Result<Command, String> + Send + Sync>,
) -> AnyView {
    let done = RwSignal::new(false);
    let confirm = move || {
        let command = match command() {
            _ if page::has_bad_entry() => return,
            Ok(command) => command,
            Err(why) => return app.refuse(why),
        };
        if app.now().is_none() {
            app.adopt(&Campaign::new("My campaign", TravelMode::Combined, clock::random()));
        }
        if app.run(command) {
            done.set(true);
            waiting.update(|waiting| *waiting -= 1);
            if waiting.get_untracked() == 0 {
                app.go(screen);
            }
        }
    };
    view! { <div class="stack" hidden=move || done.get()>{body}{row(vec![Button::new(&label).primary().on(confirm)])}</div> }.into_any()
}

pub fn party(app: App, waiting: Waiting, recruits: Vec<Recruit>) -> AnyView {
    let known: Vec<String> = app
        .now()
        .iter()
        .flat_map(|open| open.moment().party.characters.iter().map(|it| it.sheet.name.to_lowercase()))
        .collect();
    let (mut drafts, mut cards) = (Vec::new(), Vec::new());
    for Recruit { character, working, warnings, .. } in recruits.into_iter().take(64) {
        let (draft, wanted, known) = (RwSignal::new(character), RwSignal::new(true), known.clone());
        drafts.push((draft, wanted));
        let summary = live(move || {
            let it = draft.get();
            let member = &it.member;
            let tools = [
                (member.training.cartography > Skill::Untrained, "cartographer’s tools"),
                (member.training.cooking, "cook’s utensils"),
            ];
            let dice =
                member.hit_dice.sizes().map(|(die, pool)| format!("{} of {}d{}", pool.left(), pool.max(), die.sides()));
            let resources = member.resources.iter().map(|(resource, pool)| {
                format!("{} {}/{}", titles::resource(&it.resource_name(resource)), pool.left(), pool.max())
            });
            let facts = dice
                .chain(tools.into_iter().filter(|it| it.0).map(|it| it.1.into()))
                .chain((member.exhaustion > 0).then(|| format!("exhaustion {}", member.exhaustion)));
            let verb = if known.contains(&it.sheet.name.to_lowercase()) {
                "Update, keeping their travel state"
            } else {
                "Add"
            };
            vec![
                item(
                    &format!("{}, {}", it.sheet.name, titles::calling(&it.sheet.classes)),
                    &facts.chain(resources).collect::<Vec<_>>().join(" · "),
                    vec![toggle(verb, wanted.get(), move |it| wanted.set(it))],
                ),
                block("row fields", Bonus::ALL.iter().map(|&bonus| bonus_field(draft, bonus)).collect()),
            ]
            .into_any()
        });
        let notes = working.iter().map(|line| hint(line)).chain(warnings.iter().map(|line| warning(line)));
        cards.push(block(
            "stack recruit",
            vec![
                summary,
                block("", notes.collect()),
                folded("Correct anything else", vec![character_form(draft, settings(app))]),
            ],
        ));
    }
    let command = move || {
        Ok(Command::Recruit(drafts.iter().filter(|it| it.1.get_untracked()).map(|it| it.0.get_untracked()).collect()))
    };
    confirmable(app, waiting, block("stack", cards), ("Add to the party".into(), Screen::Party), Box::new(command))
}

pub fn tables(app: App, waiting: Waiting, found: Vec<TableDraft>) -> AnyView {
    const ROWS_SHOWN: usize = 200;
    let (mut drafts, mut cards) = (Vec::new(), Vec::new());
    let label = format!("Add {}", words::count(found.len(), "table", "tables"));
    for TableDraft { table, warnings } in found {
        let line = |row: &campaign::events::Row| {
            hint(&format!("{}: {}", ranges::range(row), words::shortened(&row.event.read, 160)))
        };
        let (first, rest) = (
            table.rows.iter().take(3).map(line).collect(),
            table.rows.iter().take(ROWS_SHOWN).skip(3).map(line).collect(),
        );
        let (size, more) =
            (format!("{}, {}", table.dice, words::count(table.rows.len(), "row", "rows")), table.rows.len() > 3);
        let (draft, wanted): (RwSignal<EventTable>, _) = (RwSignal::new(table), RwSignal::new(true));
        drafts.push((draft, wanted));
        let rename = move |name: String| {
            campaign::limits::name(&name).map(|()| draft.update(|it| it.name = name)).map_err(|why| why.to_string())
        };
        let fields = block(
            "row fields",
            vec![
                text_field("Table", &draft.read().name, rename),
                select("Where", place_options(&settings(app)), draft.read().place, move |place| {
                    draft.update(|it| it.place = place)
                }),
                toggle(&size, true, move |it| wanted.set(it)),
            ],
        );
        let warnings = block("stack", warnings.iter().map(|line| warning(line)).collect());
        cards.push(block(
            "stack recruit",
            vec![fields, warnings, block("", first), when(more, || folded("More rows", rest))],
        ));
    }
    let command = move || {
        Ok(Command::AddTables(drafts.iter().filter(|it| it.1.get_untracked()).map(|it| it.0.get_untracked()).collect()))
    };
    confirmable(app, waiting, block("stack", cards), (label, Screen::Events), Box::new(command))
}

pub fn map(app: App, waiting: Waiting, draft: MapDraft) -> AnyView {
    let meanings = StoredValue::new(BTreeMap::<String, Option<TerrainId>>::new());
    let (roads, hex, settings) =
        (StoredValue::new(Vec::<String>::new()), RwSignal::new(Days::ONE.scaled(1, 4)), settings(app));
    let unknown = draft.unknown_words().into_iter().take(100).map(|word| {
        let options = [(None, "Blank: no route crosses it".into())]
            .into_iter()
            .chain(terrain_options(&settings).map(|(id, name)| (Some(id), name)));
        select(&format!("“{word}” is"), options.collect(), Some(TerrainId::GRASSLAND), move |id| {
            meanings.update_value(|it| _ = it.insert(word.clone(), id))
        })
    });
    let paths = draft.paths.iter().map(|(kind, _)| {
        let kind = kind.clone();
        toggle(&format!("“{kind}” paths are roads"), false, move |is_road| {
            roads.update_value(|roads| {
                roads.retain(|other| *other != kind);
                roads.extend(is_road.then(|| kind.clone()));
            });
        })
    });
    let replaces = app.now().is_some_and(|open| open.state().map.is_some());
    let body = block(
        "stack",
        vec![
            heading(&format!("A map of {}", words::count(draft.hexes.len(), "hex", "hexes"))),
            scale_field(hex.into(), move |days| {
                hex.set(days);
                Ok(())
            }),
            block("columns", unknown.chain(paths).collect()),
            when(replaces, || {
                hint(
                    "It takes the place of this campaign’s map, and the party’s trail goes with the old one. Undo brings both back.",
                )
            }),
        ],
    );
    let command = move || {
        let meaning = |word: &str| meanings.read_value().get(word).copied().unwrap_or(Some(TerrainId::GRASSLAND));
        let mut map = draft.map(&meaning, &roads.read_value()).map_err(|why| why.to_string())?;
        map.hex = hex.get_untracked();
        Ok(Command::OpenMap(Some(map)))
    };
    confirmable(app, waiting, body, ("Use this map".into(), Screen::Map), Box::new(command))
}
