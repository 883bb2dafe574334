//! Tables that are rolled by their dice, and those that are dealt.

use crate::table::*;
use campaign::events::{How, Kind};
use std::collections::{BTreeMap, BTreeSet};

const FIRST: TableKey = TableKey::Own(TableId(1));

/// The total and the text of each of so many scenes.
fn results(table: EventTable, scenes: usize) -> Vec<(How, String)> {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.use_only(vec![table]);
    let one = |_| {
        game.call(&[1]);
        let result = (game.scene().source().unwrap().lookups[0].how, game.event().read);
        game.choose(SceneChoice::Played);
        result
    };
    (0..scenes).map(one).collect()
}

/// Within four standard deviations.
#[track_caller]
fn assert_frequency(seen: usize, of: usize, chance: f64) {
    let (expected, spread) = (of as f64 * chance, (of as f64 * chance * (1.0 - chance)).sqrt());
    assert!((seen as f64 - expected).abs() <= 4.0 * spread, "{seen} where {expected} is expected");
}

#[test]
fn a_dragon_on_a_20_comes_one_scene_in_twenty() {
    let all = results(rolled("Wilds", "d20", &["1-14 A quiet day", "15-19 Rain", "20 A dragon"]), 1_200);
    for (text, chance) in [("A quiet day", 0.7), ("Rain", 0.25), ("A dragon", 0.05)] {
        assert_frequency(all.iter().filter(|(_, read)| read == text).count(), all.len(), chance);
    }
    assert!(all.iter().all(|(how, read)| (*how == How::Rolled(20)) == (read == "A dragon")));
}

#[test]
fn every_total_comes_as_often_as_its_dice_give_it() {
    let ways = |first: u32, second: u32, total_of: fn(u32, u32) -> u32| {
        let mut ways: BTreeMap<u32, u32> = BTreeMap::new();
        for (one, other) in (1..=first).flat_map(|one| (1..=second).map(move |other| (one, other))) {
            *ways.entry(total_of(one, other)).or_default() += 1;
        }
        ways
    };
    let cases = [
        ("2d6", ways(6, 6, |one, other| one + other)),
        ("d66", ways(6, 6, |tens, units| 10 * tens + units)),
        ("d12 + d8", ways(12, 8, |one, other| one + other)),
        ("d%", ways(100, 1, |face, _| face)),
    ];
    for (formula, ways) in cases {
        let (formula, dice, all) =
            (Formula::parse(formula).unwrap(), &mut Dice::keyed(&[3]), ways.values().sum::<u32>());
        let rolls: Vec<u32> = (0..100_000).map(|_| formula.roll(dice)).collect();
        assert!(rolls.iter().all(|total| ways.contains_key(total)));
        for ((&total, &ways), listed) in ways.iter().zip(formula.totals()) {
            let chance = f64::from(ways) / f64::from(all);
            assert_frequency(rolls.iter().filter(|&&roll| roll == total).count(), rolls.len(), chance);
            assert!(listed.0 == total && (listed.1 - chance).abs() < 1e-12);
        }
    }
}

#[test]
fn a_table_of_2d6_is_a_bell_curve_in_play_whatever_the_kinds_of_its_rows() {
    let mut table = rolled("Curve", "2d6", &["2 Low", "3-6 Under", "7 Middle", "8-12 Over"]);
    table.rows[0].event.kind = Some(Kind::Discovery);
    table.rows[1..].iter_mut().for_each(|row| row.event.kind = Some(Kind::Encounter));
    let all = results(table, 900);
    for (text, ways) in [("Low", 1.0), ("Under", 14.0), ("Middle", 6.0), ("Over", 15.0)] {
        assert_frequency(all.iter().filter(|(_, read)| read == text).count(), all.len(), ways / 36.0);
    }
}

#[test]
fn a_dealt_table_repeats_nothing_and_claims_no_roll() {
    let table = EventTable { is_rolled: false, ..rolled("Deck", "d20", &["1-14 A", "15-19 B", "20 C"]) };
    let all = results(table.clone(), 9);
    assert!(all.chunks(3).all(|round| round.iter().map(|(_, read)| read).collect::<BTreeSet<_>>().len() == 3));
    assert_eq!(Game::at_scene_from(vec![table]).card().source, "From Deck");
    let mut built_in = Game::in_forest(TravelMode::JourneyHp);
    built_in.call(&[1]);
    assert!(built_in.card().source.starts_with("From "));
}

#[test]
fn a_real_roll_gives_its_row_and_says_so() {
    let mut game = Game::at_scene_from(vec![rolled("Wilds", "2d6", &["2-6 Elk", "8-12 Owl"])]);
    assert_eq!(game.scene().table_in_use(game.0.state(), &LIBRARY), Some(FIRST));
    game.choose(SceneChoice::Pick(FIRST, Throw::Total(9)));
    assert_eq!((game.card().source.as_str(), game.event().read.as_str()), ("Wilds, 9 on 2d6", "Owl"));
    game.choose(SceneChoice::Pick(FIRST, Throw::Row(game.0.state().tables[0].rows[0].id)));
    assert_eq!((game.card().source.as_str(), game.event().read.as_str()), ("Wilds, picked", "Elk"));
    game.choose(SceneChoice::Pick(FIRST, Throw::Total(7)));
    assert_eq!(game.card().result.unwrap().warnings, ["“Wilds” has no row for 7."]);
    let impossible = Command::Scene(game.scene().id, SceneChoice::Pick(FIRST, Throw::Total(1)));
    assert_eq!(game.refusal(impossible), "That table’s dice cannot give that total.");
}

#[test]
fn swap_rolls_again_at_the_tables_own_odds() {
    let mut game = Game::at_scene_from(vec![rolled("Wilds", "d20", &["1-19 Quiet", "20 Owl"])]);
    let brings_the_owl = |_: &u32| {
        game.choose(SceneChoice::Swap);
        game.card().source == "Wilds, 20 on d20"
    };
    assert!((8..=35).contains(&(0..400).filter(brings_the_owl).count()));
}

#[test]
fn a_result_is_the_same_after_undo_a_reload_and_the_loss_of_its_tables() {
    let tables = vec![rolled("Wilds", "d2", &["1-2 3d100 crows. Roll on Loot."]), sub_table("Loot", "10d100 gp")];
    let mut game = Game::at_scene_from(tables);
    let card = game.card();
    game.0.undo().unwrap();
    game.call(&[1]);
    assert_eq!(game.card(), card);
    game.run(Command::Together(vec![Command::RemoveTable(TableId(1)), Command::RemoveTable(TableId(2))]));
    assert_eq!(game.reloaded().card(), card);
}

#[test]
fn any_table_can_be_rolled_at_any_time_and_its_result_is_kept() {
    let mut game = Game::planned(TravelMode::ThreeChecks, Vec::new());
    game.run(Command::AddTables(vec![sub_table("Loot", "100d100 gp")]));
    let roll = |game: &mut Game| {
        game.run(Command::RollTable(FIRST, Throw::ByTheApp));
        game.reloaded().0.state().loose_roll().unwrap().counts[0].total
    };
    let (first, second) = (roll(&mut game), roll(&mut game));
    game.0.undo().unwrap();
    assert!(first != second && game.0.state().loose_roll().unwrap().counts[0].total == first);
    assert_eq!(roll(&mut game), second);
    assert!(!game.players_know("gp"));
}

#[test]
fn rolls_made_before_the_rest_of_play_has_loaded_come_to_the_same() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.set_checks(6, 10, false);
    let (mut early, miss) = (game.0.clone(), Command::Total(game.now().pending()[0], 1));
    early.apply_at_keypad(miss.clone(), &LIBRARY).unwrap();
    game.run(miss);
    assert!(early.settle(&LIBRARY) && !early.settle(&LIBRARY));
    assert_eq!(early, game.0);
}

#[test]
fn a_sample_that_has_had_only_the_keypads_commands_is_saved_whole() {
    for &mode in TravelMode::ALL {
        let mut early = Game::sample(mode, 3);
        early.0.apply_at_keypad(Command::RollTheRest, &LIBRARY).unwrap();
        let mut reloaded = early.reloaded();
        assert_eq!(reloaded.0, early.0);
        assert!(early.0.apply_at_keypad(Command::Change(Change::Rest(Rest::Short)), &LIBRARY).is_err());
        assert_eq!(early.0.settle(&LIBRARY), reloaded.0.settle(&LIBRARY));
        assert_eq!(early.0.state().part_json(Part::Planned), reloaded.0.state().part_json(Part::Planned));
    }
}
