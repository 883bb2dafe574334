//! Samples of format 1, which must open whole for ever. Never change them.

use crate::stores::{Cramped, characters};
use crate::table::*;
use campaign::map::Hex;
use present::journal;
use serde_json::{Value, json};
use store::link::{Link, read_link};
use store::*;

/// Backups written by the release of format 1, each with what that release showed of it.
const FORMAT_1: [(&str, &str); 5] = [
    (include_str!("frozen/backup-1.json"), include_str!("frozen/backup-1.shown.json")),
    (include_str!("frozen/three-checks-1.json"), include_str!("frozen/three-checks-1.shown.json")),
    (include_str!("frozen/journey-hp-1.json"), include_str!("frozen/journey-hp-1.shown.json")),
    (include_str!("frozen/combined-1.json"), include_str!("frozen/combined-1.shown.json")),
    (include_str!("frozen/between-journeys-1.json"), include_str!("frozen/between-journeys-1.shown.json")),
];

pub fn standing(game: &Game) -> Value {
    let now = game.now();
    let party = now.party.characters.iter().map(|Character { sheet, member, .. }| {
        let conditions: Vec<_> = member.conditions.iter().collect();
        let resources: Vec<_> = member.resources.iter().map(|(_, pool)| pool.left()).collect();
        let calling = present::titles::calling(&sheet.classes);
        json!([
            sheet.name,
            calling,
            member.present,
            member.hit_dice.left(),
            member.exhaustion,
            conditions,
            resources,
            member.tracked
        ])
    });
    let route = now.plan.ahead.iter().map(|it| json!([it.title(&now.settings), it.length.to_f64(), it.road, it.place]));
    json!({
        "party": party.collect::<Value>(),
        "clock": now.leg.as_ref().map(|_| now.clock.to_f64()),
        "left": game.left(),
        "stock": now.numbers.supplies.map(|stock| [stock.food.to_f64(), stock.water.to_f64()]),
        "route": route.collect::<Value>(),
    })
}

pub fn once_the_leg_ends(mut game: Game) -> Value {
    let pages = game.0.state().live.pages;
    while game.0.state().live.pages == pages
        && let Some(obvious) = game.obvious()
    {
        match *game.question() {
            Question::Rolls(_) => game.call(&[14]),
            Question::Collapse(collapse) => _ = game.run(Command::Fate(collapse.who, Fate::ClingsToLife)),
            _ => _ = game.run(obvious),
        }
    }
    standing(&game)
}

fn line_as_shown(line: journal::Line) -> Value {
    let kind = match line.kind {
        LineKind::Story | LineKind::Ending => "story",
        LineKind::Event => "event",
        LineKind::Note { is_public: true, .. } => "note",
        LineKind::Note { is_public: false, .. } => "secret",
        LineKind::Hook => "hook",
        LineKind::Roll => "roll",
        LineKind::Choice => "choice",
        LineKind::Override => "override",
    };
    json!([kind, line.title, line.text])
}

fn open_leg(game: &Game) -> Value {
    let (now, view) = (game.now(), game.view());
    let asks = match now.question() {
        None => "nothing",
        Some(Question::Rolls(_)) => "rolls",
        Some(Question::Boon) => "boon",
        Some(Question::Scene(_)) => "scene",
        Some(Question::Arrival) => "arrival",
        Some(Question::Night(_)) => "night",
        Some(Question::Collapse(_)) => "collapse",
        Some(Question::Shortage(_)) => "shortage",
        Some(Question::SetOff | Question::Dusk { .. }) => unreachable!("format 1 has no Day by Day"),
        Some(Question::NoParty) => "no party",
        Some(Question::Checks) => "checks",
        Some(Question::Heading) => "heading",
        Some(Question::Terrain(_)) => "terrain",
        Some(Question::Over) => "over",
    };
    let rolls = view.rows.iter().filter(|row| row.roll.is_some());
    // Format 1's release put the step's name before its dice.
    let sum =
        |row: &journal::Row| if row.step == LegStep::Damage { format!("Damage {}", row.sum) } else { row.sum.clone() };
    let rolls = rolls.map(|row| json!([row.name, sum(row), row.total(), row.result, row.faces, row.stale]));
    let scenes = now.leg.iter().flat_map(|leg| &leg.scenes).filter(|_| asks == "scene");
    let mut on_the_table: Vec<_> = scenes.filter_map(|scene| Some(&scene.event.as_ref()?.0.read)).collect();
    on_the_table.sort();
    let lines = now.pages.iter().flat_map(|page| journal::lines(usize::MAX, page, game.0.state()));
    let notes = lines.filter(|line| matches!(line.kind, LineKind::Note { .. })).map(line_as_shown);
    json!({
        "day": now.day,
        "leg": now.leg.as_ref().map(|leg| leg.number),
        "asks": asks,
        "now": standing(game),
        "weather": now.leg.as_ref().map(|leg| leg.sky.kind),
        "rolls": rolls.collect::<Value>(),
        "on_the_table": on_the_table,
        "tonight": view.night_preview,
        "open_notes": notes.map(|note| json!([note[0], note[2]])).collect::<Value>(),
        "party_hex": now.leg.as_ref().and(now.place.hex),
        "once_the_leg_ends": once_the_leg_ends(game.clone()),
    })
}

fn material(game: &Game) -> Value {
    let state = game.0.state();
    let tables = state.tables.iter().map(|table| {
        let rows = table.rows.iter().map(|row| json!([row.low, row.high, row.event.read, row.event.gm]));
        json!([table.name, table.dice.to_string(), table.in_use, rows.collect::<Value>()])
    });
    let map = state.map.as_ref().map(|map| {
        let cells: Vec<_> = map.hexes().map(|hex| u16::from(map.cell(hex)).to_string()).collect();
        json!([map.size(), map.labels(), cells.join(" ")])
    });
    let past = state.past.iter().map(|past| {
        json!([present::titles::past(past), past.ending, past.legs, past.last_day(), past.pages.start, past.pages.end])
    });
    let pages = game.0.journal().pages(0..state.live.pages).into_iter().enumerate().map(|(number, page)| {
        let lines = journal::lines(number, &page, state).into_iter().map(line_as_shown);
        json!([journal::heading(&page, &state.settings), lines.collect::<Value>()])
    });
    json!({
        "name": state.live.name,
        "planned": state.planned.len(),
        "tables": tables.collect::<Value>(),
        "map": map,
        "past": past.collect::<Value>(),
        "journal": pages.collect::<Value>(),
    })
}

#[track_caller]
fn assert_shows(campaign: &Campaign, shown: &str) {
    let (game, shown) = (Game(campaign.clone()), serde_json::from_str::<Value>(shown).unwrap());
    // Through text, as the sample came, so that both sides round their fractions alike.
    let parts = [open_leg(&game), material(&game)].map(|part| part.to_string().parse::<Value>().unwrap());
    for (name, expected) in shown.as_object().unwrap() {
        assert_eq!(parts.iter().find_map(|part| part.get(name)), Some(expected), "{name}");
    }
}

/// What the browser held when this backup was made, and the campaign's id.
pub fn as_stored(backup: &str) -> (Memory, String) {
    let records = serde_json::from_str::<Value>(backup).unwrap()["records"].take();
    (serde_json::from_value(records).unwrap(), read_backup(backup).unwrap().0.remove(0).id)
}

#[test]
fn a_table_of_format_1_stays_dealt_and_keeps_its_place() {
    let campaign = read_backup(FORMAT_1[3].0).unwrap().0.remove(0).opening.campaign;
    let tables: Vec<_> = campaign.state().tables.iter().map(|it| (it.is_rolled, it.scope.places.clone())).collect();
    assert_eq!(tables, [(false, vec![]), (false, vec![Place::Road])]);
}

#[test]
fn a_backup_of_format_1_shows_what_it_showed_and_can_be_played_to_its_end() {
    for (backup, shown) in FORMAT_1 {
        let (mut restored, unread) = read_backup(backup).unwrap();
        let Opening { campaign, damaged, lost_undo } = restored.remove(0).opening;
        assert_eq!((unread, damaged, lost_undo), (0, false, true));
        assert_shows(&campaign, shown);
        let (journeys, mut game) = (campaign.state().past.len(), Game(campaign));
        assert_eq!(game.0.undo(), None);
        if game.now().leg.is_none() {
            game.run(Command::SetOut);
        }
        game.finish_journey();
        assert_eq!(game.0.state().past.len(), journeys + 1);
    }
}

#[test]
fn a_backup_of_format_1_keeps_its_settings_and_its_recap() {
    let game = Game(read_backup(FORMAT_1[0].0).unwrap().0.remove(0).opening.campaign);
    let recap = present::status::recap(game.now(), &game.view()).unwrap();
    let reworded = include_str!("frozen/recap-1.txt").replace("32 of 33 HP left", "about 7½ days of road left");
    assert_eq!((recap.as_str(), game.left().as_str()), (reworded.trim(), "32 of 33 HP left"));
    assert_eq!(game.now().settings.terrains[14].name, "Glass waste");
    assert_eq!(game.0.state().map.as_ref().unwrap().label(Hex(9, 4)), "Hollin");
}

#[test]
fn weather_that_was_chosen_for_the_next_leg_in_format_1_comes_once() {
    let (mut stored, id) = as_stored(FORMAT_1[1].0);
    for head in stored.values_mut().filter(|text| text.starts_with("waymark 1 ")) {
        let rest = head.split_once('\n').unwrap().1;
        let rest = rest.replace(r#""cloudy","coming_over":10"#, r#""hurricane","coming_over":null"#);
        *head = format!("waymark 1 {:016x}\n{rest}", fingerprint(&rest));
    }
    let mut game = Game(Saves::new(stored).read(&id).unwrap());
    game.finish_leg();
    assert_eq!(game.leg().sky.kind, Weather::Hurricane.into());
    assert!(present::weather::week_ahead(&game.0).iter().all(|day| !day.is_chosen));
}

#[test]
fn a_save_of_format_1_is_untouched_by_opening_and_gone_once_format_2_is_written() {
    for (backup, shown) in FORMAT_1 {
        let (stored, id) = as_stored(backup);
        let mut saves = Saves::new(stored.clone());
        let campaign = saves.open(&id).unwrap().campaign;
        assert_eq!(saves.store, stored);
        saves.save(&id, &campaign, 1).unwrap();
        assert!(saves.store.values().all(|text| !text.starts_with("waymark 1 ")));
        let reopened = Saves::new(saves.store).open(&id).unwrap();
        assert_eq!((&reopened.campaign, reopened.damaged, reopened.lost_undo), (&campaign, false, false));
        assert_shows(&reopened.campaign, shown);
    }
}

#[test]
fn format_1_stays_as_it_was_until_there_is_room_for_format_2() {
    let (backup, shown) = FORMAT_1[3];
    let (stored, id) = as_stored(backup);
    let mut refusals = 0;
    for room in (0..).step_by(400) {
        let mut saves = Saves::new(Cramped(stored.clone(), characters(&stored) + room));
        let campaign = saves.open(&id).unwrap().campaign;
        let is_saved = saves.save(&id, &campaign, 1).is_ok();
        assert_shows(&Saves::new(saves.store.0.clone()).read(&id).unwrap(), shown);
        if is_saved {
            assert!(characters(&saves.store.0) < characters(&stored), "the room of format 1 is given back");
            break;
        }
        assert_eq!(saves.store.0, stored);
        refusals += 1;
    }
    assert!(refusals > 2, "{refusals}");
}

#[test]
fn links_of_format_1_open_whole() {
    let Ok(Link::Player(view)) = read_link(include_str!("frozen/player-link-1.txt")) else {
        panic!("not a player link")
    };
    assert_eq!(
        (view.title.as_str(), view.cards[0].calling.as_str()),
        ("High Cairn to Thornwick", "Fighter 2, Wizard 3")
    );
    assert!(view.cards[1].badges(&view.badges).any(|badge| badge.effect() == "+d4 on saves"));
    assert!(view.story.len() > 3 && view.patch.map().is_some() && view.facts[0].starts_with("Food for"));

    let gm_link = |link| if let Ok(Link::Gm(it)) = read_link(link) { Game(it.campaign) } else { panic!("{link}") };
    let game = gm_link(include_str!("frozen/gm-link-1.txt"));
    assert_eq!(
        (game.now().party.characters[3].sheet.name.as_str(), game.waiting_events()),
        ("Ilse", vec!["The courier"])
    );

    let (game, shown) = (gm_link(include_str!("frozen/combined-gm-link-1.txt")), FORMAT_1[3].1);
    let shown: Value = serde_json::from_str(shown).unwrap();
    assert_eq!((&standing(&game)["route"], &material(&game)["tables"]), (&shown["now"]["route"], &shown["tables"]));
}
