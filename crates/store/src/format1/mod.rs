//! Reads format 1 by rewriting its JSON as format 2's. The result is checked like any other state, so this only has
//! to carry things over, and never panics on what it is given.
//!
//! Format 1 counted days from the start of each journey, and knew characters by their place in the party and events
//! by a hash of their text. Its journal was sentences. Its steps of undo were byte offsets, and are dropped.

mod journal;
mod leg;
mod link;
mod route;
mod tables;

pub(crate) use link::player_view;

use campaign::journal::Journal;
use campaign::map::{Hex, Map};
use campaign::{Campaign, History, Part, Revealed, Secret, State, TableId, to_json};
use journal::Notes;
use leg::OpenLeg;
use serde_json::{Value, json};
use tables::Tables;

/// All the tables were one part.
const TABLES: Part = Part::Table(TableId(0));
/// A part's name was its place.
pub(crate) const PARTS: [Part; 7] = [Part::Live, Part::Settings, Part::Plan, TABLES, Part::Map, Part::Past, Part::Seen];

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A copy of an object with these keys set. Keys that format 2 does not have are ignored when it is read.
fn with<const N: usize>(object: &Value, fields: [(&str, Value); N]) -> Value {
    let mut object = object.clone();
    if let Some(object) = object.as_object_mut() {
        object.extend(fields.map(|(key, value)| (key.to_owned(), value)));
    }
    object
}

/// A character's id is their old place, counted from 1. No place stays no id.
fn character_id(place: &Value) -> Value {
    place.as_u64().map(|place| place.saturating_add(1)).into()
}

fn character(old: &Value, place: &Value) -> Value {
    let member = with(&old["member"], [("tracked", old["sheet"]["tracked"].clone())]);
    with(old, [("id", character_id(place)), ("member", member)])
}

struct Old {
    live: Value,
    settings: Value,
    plan: Value,
    map: Value,
    past: Value,
    seen: Value,
}

pub(crate) fn migrate(parts: &[(Part, String)], journal: &Journal) -> Option<Campaign> {
    let read = |wanted: Part| match parts.iter().find(|(part, _)| *part == wanted) {
        Some((_, json)) => serde_json::from_str::<Value>(json).ok(),
        None => Some(Value::Null),
    };
    let mut old = Old {
        live: read(Part::Live)?,
        settings: read(Part::Settings)?,
        plan: read(Part::Plan)?,
        map: map(&read(Part::Map)?),
        past: read(Part::Past)?,
        seen: read(Part::Seen)?,
    };
    for part in [&mut old.live, &mut old.plan, &mut old.past] {
        route::rewrite_stretches(part, old.map["hex"].as_u64());
    }
    let tables = Tables::of(&read(TABLES)?);
    let mut notes = Notes::default();
    let journal = journal::pages(journal, old.live["pages"].as_u64()?.try_into().ok()?, &mut notes);
    let leg = OpenLeg::of(&old, &tables, &mut notes);
    let drawn_map: Option<Map> = serde_json::from_str(&to_json(&old.map)).ok()?;
    let is_hidden = |name: &str| names_hidden_hex(name, drawn_map.as_ref());

    let mut parts = vec![
        (Part::Settings, to_json(&settings(&old))),
        (Part::Plan, to_json(&with(&old.plan, [("to", destination(text(&old.plan["to"]), &is_hidden))]))),
        (Part::Planned, to_json(&leg.planned)),
        (Part::Notes, to_json(&notes.0)),
        (Part::Map, to_json(&old.map)),
        (Part::Past, to_json(&items(&old.past).iter().map(|it| past(it, &is_hidden)).collect::<Vec<_>>())),
        (Part::Seen, to_json(&json!({ "rows": tables.seen(&old.seen["events"]), "lines": items(&old.seen["lines"]) }))),
    ];
    parts.extend(tables.parts());
    let restore = |leg: &OpenLeg| {
        let live = (Part::Live, to_json(&live(&old, leg, &tables, &notes)));
        Campaign::restored(State::from_parts(&[&[live], &parts[..]].concat())?, journal.clone(), History::default())
    };
    leg.restored_with(restore)
}

fn live(old: &Old, leg: &OpenLeg, tables: &Tables, notes: &Notes) -> Value {
    let live = &old.live;
    let trip = &old.live["trip"];
    let characters: Vec<_> = items(&live["party"]).iter().zip(0..).map(|(it, at)| character(it, &json!(at))).collect();
    let mut revealed = Revealed::default();
    for secret in Secret::ALL {
        revealed.set(secret, items(&old.settings["revealed"]).contains(&json!(secret)));
    }
    let has_arrived = items(&old.past).last().is_some_and(|past| past["ending"] == "arrived") && trip.is_null();
    let place = if has_arrived { items(&old.past).last().map_or("", |past| text(&past["to"])) } else { "" };
    let journey = (!trip.is_null()).then(|| {
        let own = [("started", json!(0)), ("inputs", leg.inputs.clone())];
        // Weather that was drawn for the next leg has the ground that it was drawn over. Only the GM's choice is kept.
        let chosen = if trip["coming_over"].is_null() { trip["coming"].clone() } else { Value::Null };
        let carried = [("leg", trip["leg"].clone()), ("next_weather", chosen)];
        with(&with(&trip["progress"], own), carried)
    });
    json!({
        "name": live["name"],
        "seed": live["seed"],
        "ids": {
            "characters": characters.len() + leg.joined,
            "stretches": leg.last_stretch_id,
            "tables": tables.count(),
            "rows": tables.rows(),
            "events": old.plan["last_event_id"],
            "notes": notes.0.len(),
            "maps": 1,
        },
        // The journey under way keeps its days, so the campaign's clock starts where that journey did.
        "clock": trip["progress"]["elapsed"].as_u64().unwrap_or(0),
        "place": { "name": place, "hex": party_hex(old) },
        "party": {
            "characters": characters,
            "supplies": {
                "tracked": old.settings["supplies"],
                "stock": with(&live["supplies"], [("followers", json!(0))]),
                "followers": live["followers"],
            },
            "orders": with(&live["orders"], [("crews", json!(leg.crews))]),
            "has_rested": false,
        },
        "revealed": revealed,
        "pages": live["pages"],
        "journeys_ended": items(&old.past).len(),
        "journey": journey,
    })
}

/// Between journeys, the plan started where the last one ended, unless the GM had drawn the next from elsewhere.
fn party_hex(old: &Old) -> Option<Hex> {
    let (route, origin) = match items(&old.past).last() {
        Some(past) if old.live["trip"].is_null() => (&past["route"], &past["origin"]),
        _ => (&old.plan["behind"], &old.plan["origin"]),
    };
    let hex = items(route).iter().flat_map(|stretch| items(&stretch["path"]["hexes"])).next_back().unwrap_or(origin);
    let has_set_out = !old.live["trip"].is_null() || !items(&old.past).is_empty();
    serde_json::from_str(&to_json(hex)).ok().filter(|_| has_set_out)
}

/// Format 1 had one size of hex for its map, and another for lengths that were given in hexes.
fn settings(Old { settings, map, .. }: &Old) -> Value {
    let terrains = items(&settings["grounds"]).iter().map(|it| with(it, [("numbers", it["terrain"].clone())]));
    let hex = if map.is_null() { &settings["hex"] } else { &map["hex"] };
    with(settings, [("terrains", terrains.collect()), ("hex", hex.clone())])
}

fn map(old: &Value) -> Value {
    with(old, [("id", json!(1)), ("cells", json!([old["cells"]]))])
}

fn names_hidden_hex(name: &str, map: Option<&Map>) -> bool {
    map.is_some_and(|map| map.labels().iter().any(|(hex, label)| label == name && !map.cell(*hex).revealed))
}

/// Format 1 did not say whether a name was typed or taken from the map. A hidden hex's is taken to be a secret.
fn destination(name: &str, is_hidden: &dyn Fn(&str) -> bool) -> Value {
    json!({ "name": name, "is_known": !is_hidden(name) })
}

fn past(old: &Value, is_hidden: &dyn Fn(&str) -> bool) -> Value {
    let title = text(&old["title"]);
    let from = text(&old["from"]);
    let to = if old["ending"] == "arrived" {
        destination(text(&old["to"]), &|_| false)
    } else {
        // An abandoned journey kept its destination only in its title.
        let lead = if from.is_empty() { "To ".into() } else { format!("{from} to ") };
        destination(title.strip_prefix(&lead).unwrap_or_default(), is_hidden)
    };
    with(old, [("to", to), ("started", json!(0)), ("ended", old["elapsed"].clone())])
}
