//! The events and narration, and how they are drawn.

use crate::table::*;
use campaign::events::*;
use std::collections::BTreeSet;

fn kinds(table: &EventTable) -> [usize; 3] {
    Kind::ALL.map(|kind| table.rows.iter().filter(|row| row.event.kind == Some(kind)).count())
}

/// The events of so many legs on one stretch.
fn drawn(stretch: Stretch, legs: usize, prepare: impl FnOnce(&mut Game)) -> Vec<Event> {
    let mut game = Game::under_way(TravelMode::JourneyHp, vec![stretch]);
    prepare(&mut game);
    let one = |_| {
        game.call(&[1]);
        let event = game.event();
        game.choose(SceneChoice::Played);
        event
    };
    (0..legs).map(one).collect()
}

#[test]
fn every_terrain_has_each_kind_and_roads_have_no_discovery() {
    for tone in [Tone::Wry, Tone::Serious] {
        let tables: Vec<&EventTable> = LIBRARY.tables_in(tone).collect();
        assert_eq!((tables.len(), tables[0].dice.to_string(), kinds(tables[0])), (16, "d30".into(), [10; 3]));
        for table in &tables[1..] {
            let [discoveries, encounters, roleplay] = kinds(table);
            assert!(table.rows.len() >= 9 && encounters >= 3 && roleplay >= 3, "{}", table.name);
            assert_eq!(discoveries == 0, table.scope.places == [Place::Road], "{}", table.name);
        }
    }
}

#[test]
fn events_come_only_in_the_tones_that_are_picked() {
    let serious = LIBRARY.tables_in(Tone::Serious).flat_map(|table| &table.rows);
    let serious: BTreeSet<&String> = serious.map(|row| &row.event.title).collect();
    for (tone, legs, expected) in [(Tone::Wry, 39, 0), (Tone::Serious, 39, 39), (Tone::Both, 78, 39)] {
        let events = drawn(stretch(TerrainId::DESERT, 9), legs, |game| game.set(|it| it.tone = tone));
        let titles: BTreeSet<&String> = events.iter().map(|event| &event.title).collect();
        assert_eq!((titles.len(), titles.intersection(&serious).count()), (legs, expected));
    }
}

#[test]
fn the_serious_narration_has_enough_for_every_moment_of_the_wry() {
    let files = [
        include_str!("../../../../content/narration.json"),
        include_str!("../../../../content/serious/narration.json"),
    ];
    let [wry, serious] = files.map(|file| serde_json::from_str::<Vec<serde_json::Value>>(file).unwrap());
    let ids: BTreeSet<_> = wry.iter().chain(&serious).map(|line| line["id"].as_u64()).collect();
    assert_eq!(ids.len(), wry.len() + serious.len());
    for moment in wry.iter().map(|line| line["moment"].as_str()).collect::<BTreeSet<_>>() {
        let unfiltered = serious
            .iter()
            .filter(|it| it["moment"].as_str() == moment && it["terrain"].is_null() && it["weather"].is_null());
        assert!(unfiltered.count() >= 15, "{moment:?}");
    }
    let mut game = Game::in_forest(TravelMode::Combined);
    game.set(|it| it.tone = Tone::Serious);
    (0..3).for_each(|_| game.finish_leg());
    let lines = game.pages().into_iter().flat_map(|page| page.entries).filter_map(|entry| match entry {
        journal::Entry::Narration(journal::Narration::Line(line)) => {
            Some(serious.iter().any(|it| it["text"] == line.text))
        }
        _ => None,
    });
    assert_eq!(lines.collect::<BTreeSet<_>>(), [true].into());
}

#[test]
fn every_event_is_whole_and_its_own() {
    let events: Vec<&Event> = LIBRARY.tables().iter().flat_map(|table| &table.rows).map(|row| &row.event).collect();
    assert_eq!(events.iter().map(|event| &event.title).collect::<BTreeSet<_>>().len(), events.len());
    for event in events {
        assert!(event.read.len() > 40 && event.gm.len() > 40, "{}", event.title);
        assert_eq!(
            event.kind == Some(Kind::Encounter),
            !event.ground.is_empty() && event.foes.len() == 4,
            "{}",
            event.title
        );
        assert!(!event.foes.concat().contains("dragon"), "{}", event.title);
    }
}

#[test]
fn no_event_repeats_until_all_that_fit_are_spent() {
    let events = drawn(stretch(TerrainId::DESERT, 9), 78, |_| {});
    for round in events.chunks(30 + 9) {
        assert_eq!(round.iter().map(|event| &event.title).collect::<BTreeSet<_>>().len(), 39);
    }
}

#[test]
fn a_road_gives_no_discovery_even_when_only_they_are_in_the_mix() {
    for mix in [Mix::default(), Mix::only(Kind::Discovery)] {
        let road = Stretch { road: true, ..stretch(TerrainId::FOREST, 900) };
        assert!(
            drawn(road, 50, |game| game.set(|it| it.mix = mix)).iter().all(|event| event.kind != Some(Kind::Discovery))
        );
    }
    assert!(
        drawn(stretch(TerrainId::BOG, 9), 20, |game| game.set(|it| it.mix = Mix::only(Kind::Roleplay)))
            .iter()
            .all(|event| event.kind == Some(Kind::Roleplay))
    );
}

#[test]
fn the_gms_rows_come_up_only_on_their_own_ground() {
    let mut table = EventTable::of("Mine", Place::Anywhere, ["Anywhere", "Bog", "Hills", "Road"].map(event).into());
    for (row, place) in
        table.rows[1..].iter_mut().zip([Place::Terrain(TerrainId::BOG), Place::Terrain(TerrainId::HILLS), Place::Road])
    {
        row.place = place;
    }
    let events = drawn(stretch(TerrainId::BOG, 9), 6, |game| {
        game.run(Command::AddTables(vec![table]));
        game.set(|it| it.built_in_events = false);
    });
    assert_eq!(events.iter().map(|event| event.read.as_str()).collect::<BTreeSet<_>>(), ["Anywhere", "Bog"].into());
}

#[test]
fn players_never_get_the_rows_of_a_table_that_is_for_the_gm() {
    for for_gm in [true, false] {
        let goblins = Event { gm: "They bluff.".into(), ..event("4 goblins and 1 boss") };
        let mut game = Game::in_forest(TravelMode::JourneyHp);
        game.run(Command::AddTables(vec![EventTable {
            for_gm,
            ..EventTable::of("Mine", Place::Anywhere, vec![goblins])
        }]));
        game.set(|it| it.built_in_events = false);
        game.call(&[1]);
        assert_eq!(game.event().gm, if for_gm { "4 goblins and 1 boss\nThey bluff." } else { "They bluff." });
        assert!(!(for_gm && game.players_know("goblins")));
        game.finish_leg();
        assert_eq!((game.players_know("goblins"), game.players_know("bluff")), (!for_gm, false));
    }
}

#[test]
fn dice_that_are_not_uniform_have_their_own_totals() {
    let totals = |text| Formula::parse(text).unwrap().totals();
    assert!(totals("2d8")[7].0 == 9 && (totals("2d8")[7].1 - 8.0 / 64.0).abs() < 1e-12);
    assert_eq!(totals("d66").iter().map(|it| it.0).skip(5).take(2).collect::<Vec<_>>(), [16, 21]);
}

#[test]
fn fifteen_legs_repeat_no_line_even_when_every_roll_is_the_same() {
    for (terrain, call) in
        [(TerrainId::UNDERGROUND, 30), (TerrainId::FOREST, 13), (TerrainId::OPEN_WATER, 12), (TerrainId::COAST, 1)]
    {
        let (mut game, mut lines) = (Game::under_way(TravelMode::ThreeChecks, vec![stretch(terrain, 60)]), Vec::new());
        while game.leg().number < 16 {
            let (view, leg) = (game.view(), game.leg().number);
            let entries = game.0.telling(&LIBRARY).pages.into_iter().flat_map(|page| page.entries);
            let from_library = entries.filter_map(|entry| match entry {
                journal::Entry::Narration(journal::Narration::Line(line)) => Some(line.text.replace("{who}", "Ada")),
                _ => None,
            });
            lines.extend(from_library.chain(view.cue).map(|line| (leg, line.replace("Bo", "Ada"))));
            if game.now().pending().is_empty() { _ = game.run(game.obvious().unwrap()) } else { game.call(&[call]) }
        }
        let told: BTreeSet<_> = lines.into_iter().collect();
        assert!(told.len() >= 15 * 5);
        assert_eq!(told.iter().map(|(_, line)| line).collect::<BTreeSet<_>>().len(), told.len());
    }
}

#[test]
fn every_built_in_row_has_an_id_of_its_own_below_those_of_the_gm() {
    let ids: Vec<RowId> = LIBRARY.tables().iter().flat_map(|table| &table.rows).map(|row| row.id).collect();
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len());
    assert!(ids.iter().all(|&id| RowId::default() < id && id < RowId::FIRST_OWN));
}

#[test]
fn a_row_that_is_reworded_is_still_the_one_that_was_met() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.run(Command::AddTables(vec![EventTable::of("Mine", Place::Anywhere, ["Same"; 6].map(event).into())]));
    game.set(|it| it.built_in_events = false);
    let mut met = BTreeSet::new();
    for leg in 0..6 {
        game.call(&[1]);
        met.insert(game.scene().source().unwrap().first_card().unwrap());
        game.choose(SceneChoice::Played);
        let mut table = EventTable::clone(&game.0.state().tables[0]);
        table.rows.iter_mut().for_each(|row| row.event.read = format!("Wording {leg}"));
        game.run(Command::EditTable(table));
    }
    assert_eq!(met.len(), 6);
}
