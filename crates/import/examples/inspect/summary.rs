//! What a file holds, in the shape that `docs/development.md` gives.

use campaign::Terrain;
use campaign::calendar::Calendar;
use campaign::events::{EventTable, Place, Row};
use campaign::map::{Grid, Point};
use import::{Choices, Found, KeyEntry, Opened, Reading, Recruit};
use rules::{Pool, Skill};
use serde_json::{Map, Value, json};

pub fn of(name: &str, file: &[u8]) -> Result<Value, String> {
    of_opened(import::open(name, file, &Choices::default()), file)
}

pub fn of_opened(Opened { found, reading }: Opened, file: &[u8]) -> Result<Value, String> {
    let Reading { mut warnings, left_out, .. } = reading;
    warnings.extend(left_out.summary().map(|summary| summary + "."));
    let mut summary = match found? {
        Found::Party(party) if party.len() == 1 => {
            warnings.extend(party[0].warnings.clone());
            character(&party[0])
        }
        Found::Party(party) => {
            let named = |it: &Recruit| {
                it.warnings.iter().map(|warning| format!("{}: {warning}", it.character.sheet.name)).collect::<Vec<_>>()
            };
            warnings.extend(party.iter().flat_map(named));
            json!({ "characters": party.iter().map(character).collect::<Vec<_>>() })
        }
        Found::Tables(drafts) => {
            warnings.extend(drafts.iter().flat_map(|draft| draft.warnings.clone()));
            json!({ "tables": drafts.iter().map(|draft| table(&draft.table)).collect::<Vec<_>>() })
        }
        Found::Map(map) => {
            let hexes = map.hexes.iter().map(|it| {
                let terrain = it.terrain.map(Terrain::standard_name);
                let label = Some(&it.label).filter(|label| !label.is_empty());
                json!({ "column": it.at.0, "row": it.at.1, "terrain": terrain, "road": it.road, "river": it.river, "settlement": it.settlement, "label": label })
            });
            json!({ "hexes": hexes.collect::<Vec<_>>() })
        }
        Found::Picture(_) => {
            let (size, rgba) = crate::decode::decode(file).map_err(|_| import::BROKEN_PICTURE)?;
            let pixels = picture::Pixels::new(&rgba, size).ok_or(import::BROKEN_PICTURE)?;
            json!({ "grid": picture::find_grid(&pixels, &|_| ()).map(|found| grid(&found)) })
        }
        Found::Key(key) => {
            let unknown = Some(key.unknown_words()).filter(|words| !words.is_empty());
            warnings.extend(unknown.map(|it| format!("Terrain words that Waymark does not know: {}.", it.join("; "))));
            json!({ "sites": key.entries.iter().map(site).collect::<Vec<_>>() })
        }
        Found::Calendar(found) => json!({ "calendar": calendar(&found) }),
        Found::Backup(text) => {
            let (restored, _) = store::read_backup(&text).map_err(|error| error.to_string())?;
            json!({ "campaigns": restored.iter().map(|it| &it.listing.name).collect::<Vec<_>>() })
        }
        Found::Link(text) => match store::link::read_link(&text).map_err(|error| error.to_string())? {
            store::link::Link::Player(view) => json!({ "playerLink": view.title }),
            store::link::Link::Gm(handover) => json!({ "campaigns": [handover.campaign.state().live.name] }),
        },
    };
    if !warnings.is_empty() {
        summary["warnings"] = warnings.into();
    }
    if left_out.count > 0 {
        summary["leftOut"] = json!(left_out.lines);
    }
    Ok(summary)
}

fn table(table: &EventTable) -> Value {
    let row = |Row { low, high, event, calls, .. }: &Row| {
        let text = present::words::joined(&[&event.title, &event.read], ": ");
        json!({ "low": low, "high": high, "text": text, "gm": event.gm, "calls": calls })
    };
    let terrain = match table.scope.places.first() {
        None | Some(Place::Anywhere) => None,
        Some(Place::Road) => Some("Road"),
        Some(Place::River) => Some("River"),
        Some(&Place::Terrain(id)) => Some(Terrain::standard_name(id)),
    };
    let rows: Vec<Value> = table.rows.iter().map(row).collect();
    json!({ "name": table.name, "dice": table.dice.to_string(), "terrain": terrain, "readAloud": !table.for_gm, "rows": rows })
}

fn calendar(calendar: &Calendar) -> Value {
    let months = calendar.year.months.iter().map(|month| json!({ "name": month.name, "days": month.days }));
    let moons = calendar.moons.iter().map(|moon| json!({ "name": moon.name, "cycle": moon.cycle() }));
    json!({ "months": months.collect::<Value>(), "weekdays": calendar.weekdays, "moons": moons.collect::<Value>() })
}

fn grid(grid: &Grid) -> Value {
    let rounded = |(x, y): Point| [x, y].map(|pixels| (pixels * 100.0).round() / 100.0);
    json!({ "pointy": grid.pointy, "step": rounded(grid.step), "centre": rounded(grid.centre) })
}

fn site(entry: &KeyEntry) -> Value {
    let text = present::words::joined(&[&entry.read, &entry.text], "\n");
    let terrain = entry.terrain();
    json!({
        "column": entry.at.0,
        "row": entry.at.1,
        "name": entry.name,
        "text": text,
        "terrain": terrain.map(Terrain::standard_name),
    })
}

fn character(recruit: &Recruit) -> Value {
    let sheet = &recruit.character.sheet;
    let member = &recruit.character.member;
    let resources = &member.resources;
    let pool = |pool: Pool| json!({ "max": pool.max(), "current": pool.left() });
    let slots = (1..).zip(resources.slots).filter(|(_, slots)| slots.max() > 0);
    let pact =
        json!({ "slots": resources.pact.max(), "level": resources.pact_level, "current": resources.pact.left() });
    json!({
        "name": sheet.name,
        "level": member.level(),
        "classes": sheet.classes.iter().map(|class| (class.name.clone(), class.levels.into())).collect::<Map<_, _>>(),
        "hitDice": member.hit_dice.sizes().map(|(die, dice)| (format!("d{}", die.sides()), pool(dice))).collect::<Map<_, _>>(),
        "conSave": member.bonuses.con_save,
        "wisMod": member.bonuses.wisdom,
        "intMod": recruit.intelligence,
        "survival": member.bonuses.survival,
        "cartography": member.bonuses.cartography,
        "passivePerception": member.passive_perception,
        "cartographersTools": member.training.cartography > Skill::Untrained,
        "cooksUtensils": member.training.cooking,
        "spellSlots": slots.map(|(level, slots): (u8, _)| (level.to_string(), pool(slots))).collect::<Map<_, _>>(),
        "pactSlots": (resources.pact.max() > 0).then_some(pact),
        "features": resources.features.iter().map(|it| (it.name.clone(), pool(it.uses))).collect::<Map<_, _>>(),
        "exhaustion": member.exhaustion,
        "working": recruit.working,
    })
}
