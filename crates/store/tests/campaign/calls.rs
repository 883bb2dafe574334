//! Rows that call tables.

use crate::table::*;
use present::tables::Callable;
use proptest::prelude::*;

fn main_table(text: &str) -> EventTable {
    rolled("Main", "d1", &[&format!("1 {text}")])
}

fn linking(text: &str, calls: &[&str]) -> EventTable {
    let mut table = main_table(text);
    table.rows[0].calls = calls.iter().map(|&name| name.into()).collect();
    table
}

fn with_sub_tables(main: EventTable) -> Game {
    let secret = EventTable { for_gm: true, ..sub_table("Secret", "a spy") };
    Game::at_scene_from(vec![main, sub_table("Dead Explorer", "A halfling."), sub_table("Loot", "a ring"), secret])
}

fn warnings(game: &Game) -> Vec<String> {
    game.card().result.unwrap().warnings
}

fn faults(game: &Game) -> Vec<String> {
    Callable::new(game.0.state(), &LIBRARY).faults(&game.0.state().tables[0])
}

#[test]
fn calls_in_words_are_followed_and_not_read_aloud() {
    for (text, read, gm) in [
        ("Roll on the Dead Explorer table", "A halfling.", ""),
        ("Bones. Roll on Dead Explorer.", "Bones.\nA halfling.", ""),
        ("Bones (see the dead explorer table) in a ditch", "Bones in a ditch\nA halfling.", ""),
        ("Bones (roll on Loot).", "Bones.\na ring", ""),
        ("A chest; roll twice on Loot.", "A chest.\na ring\na ring", ""),
        ("A chest, and roll 1d1 + 2 times on the Loot table", "A chest\na ring\na ring\na ring", ""),
        ("Roll once on Dead Explorer and twice on Loot", "A halfling.\na ring\na ring", ""),
        ("A chest. If they open it, roll on Loot.", "A chest.", "If they open it, roll on Loot.\na ring"),
        ("A stranger. Roll on Secret.", "A stranger.", "a spy"),
        ("You see loot on the table", "You see loot on the table", ""),
        ("Boulders roll on the slope", "Boulders roll on the slope", ""),
        ("Roll twice and take the lower", "Roll twice and take the lower", ""),
        ("If they fail, roll again", "If they fail, roll again", ""),
    ] {
        let game = with_sub_tables(main_table(text));
        assert_eq!((game.event().read.as_str(), game.event().gm.as_str()), (read, gm), "{text}");
        assert_eq!(warnings(&game), [""; 0], "{text}");
    }
}

#[test]
fn a_linked_tables_result_takes_the_place_of_its_name() {
    for (text, calls, read, gm) in [
        ("You find Loot and Loot.", &["Loot", "Loot"][..], "You find a ring and a ring.", ""),
        ("In the sack: 2 × Loot", &["Loot"], "In the sack: a ring, a ring", ""),
        ("A body.", &["Dead Explorer"], "A body.\nA halfling.", ""),
        ("Roll on Loot", &["Loot"], "a ring", ""),
        ("A Secret", &["Secret"], "A Secret", "a spy"),
    ] {
        let event = with_sub_tables(linking(text, calls)).event();
        assert_eq!((event.read.as_str(), event.gm.as_str()), (read, gm), "{text}");
    }
}

#[test]
fn nothing_of_a_table_for_the_gm_is_heard_through_another() {
    let mut middle = sub_table("Middle", "with Secret");
    middle.rows[0].calls = vec!["Secret".into()];
    let mut game = with_sub_tables(linking("A cart Middle", &["Middle"]));
    game.run(Command::AddTables(vec![middle]));
    game.choose(SceneChoice::Pick(TableKey::Own(TableId(1)), Throw::ByTheApp));
    assert_eq!(game.event().gm, "a spy");
    game.choose(SceneChoice::Played);
    assert!(game.players_know("A cart") && !game.players_know("spy"));
}

#[test]
fn roll_twice_gives_two_other_rows_and_names_each_roll() {
    let mut game =
        Game::at_scene_from(vec![rolled("Main", "d20", &["1 Elk", "2-20 Roll twice, ignoring this result"])]);
    game.choose(SceneChoice::Pick(TableKey::Own(TableId(1)), Throw::Total(20)));
    let result = game.card().result.unwrap();
    assert_eq!(
        (game.event().read.as_str(), result.calls.as_str()),
        ("Elk\nElk", "Then Main, 1 on d20; Main, 1 on d20.")
    );
}

#[test]
fn a_missing_table_is_named_and_the_row_is_kept() {
    for (text, name) in
        [("Bones. Roll on the Lost City table.", "Lost City"), ("Bones. Roll on Loot Hoard.", "Loot Hoard")]
    {
        let game = with_sub_tables(main_table(text));
        assert_eq!(warnings(&game), [format!("There is no table called “{name}”. Open or add one, and roll again.")]);
        assert_eq!(format!("{} {}", game.event().read, game.event().gm), text);
        assert_eq!(faults(&game), [format!("Row 1 calls “{name}”, and there is no such table.")]);
    }
}

#[test]
fn a_loop_is_named_before_and_when_it_is_rolled() {
    let game = Game::at_scene_from(vec![main_table("Fog. Roll on Back."), sub_table("Back", "Mist. Roll on Main.")]);
    assert_eq!(warnings(&game), ["These calls go round in a loop, so they stop here: Main → Back → Main."]);
    assert_eq!(game.event().read, "Fog.\nMist.");
    assert_eq!(faults(&game), ["Every row leads into a loop of calls, so no result is ever reached."]);
    assert_eq!(faults(&Game::at_scene_from(vec![rolled("Main", "d2", &["1 Elk", "2 Roll twice"])])), [""; 0]);
}

#[test]
fn calls_stop_at_their_limits_and_say_which() {
    let chain = |length: usize| {
        let links = (1..=length).map(|at| {
            sub_table(&format!("Link{at}"), &if at < length { format!("Roll on Link{}", at + 1) } else { "End".into() })
        });
        Game::at_scene_from([main_table("Roll on Link1")].into_iter().chain(links).collect())
    };
    assert_eq!((chain(10).event().read, warnings(&chain(10))), ("End".into(), vec![]));
    assert_eq!(warnings(&chain(11)), ["The limit is 10 tables deep, so the calls stop there."]);

    let many = |times: u32| with_sub_tables(main_table(&format!("Roll {times} times on Loot")));
    assert_eq!((many(199).event().read.lines().count(), warnings(&many(199))), (199, vec![]));
    assert_eq!(warnings(&many(200)), ["The limit is 200 draws for one result, so the calls stop there."]);

    let mut long = Game::at_scene_from(vec![main_table("Roll 5 times on Saga"), sub_table("Saga", &"é".repeat(6_000))]);
    assert_eq!(warnings(&long), ["The limit is 10,000 characters for an event, so the result stops there."]);
    long.choose(SceneChoice::Later);
    assert_eq!(long.waiting_events().len(), 1);
}

#[test]
fn a_dealt_table_that_is_called_goes_round_before_it_repeats() {
    let deck = EventTable { is_rolled: false, in_use: false, ..rolled("Deck", "d4", &["1 A", "2 B", "3 C", "4 D"]) };
    let mut game = Game::at_scene_from(vec![main_table("Roll twice on Deck"), deck]);
    for _ in 0..5 {
        let mut round = Vec::new();
        for _ in 0..2 {
            round.extend(game.event().read.lines().map(String::from));
            game.choose(SceneChoice::Played);
            game.call(&[1]);
        }
        round.sort();
        assert_eq!(round, ["A", "B", "C", "D"]);
    }
}

#[test]
fn calls_follow_a_table_to_its_new_name() {
    let mut game = with_sub_tables(linking("You find Loot. Roll on the loot table.\nLooters!", &[]));
    game.run(Command::AddTables(vec![EventTable { in_use: false, ..linking("Some Loot", &["Loot"]) }]));
    game.run(Command::EditTable(EventTable { name: "Spoils".into(), ..EventTable::clone(&game.0.state().tables[2]) }));
    let [first, .., last] = &game.0.state().tables[..] else { unreachable!() };
    assert_eq!(first.rows[0].event.read, "You find Loot. Roll on the Spoils table.\nLooters!");
    assert_eq!(
        (last.rows[0].event.read.as_str(), &last.rows[0].calls[..]),
        ("Some Spoils", &["Spoils".to_owned()][..])
    );
}

const PIECES: [&str; 34] = [
    "roll",
    "Roll twice",
    "on",
    "the",
    "table",
    "Loot",
    "Main",
    "Secret",
    "see",
    "again",
    "2 ×",
    "1d4",
    "2d6+1",
    "times",
    "(",
    ")",
    ".",
    ";",
    ",",
    "\n",
    "and",
    "if",
    "é",
    "—",
    "wolves",
    "a",
    "3",
    "giant",
    "goblin",
    "x3",
    "or",
    "'s",
    ":",
    "0d0",
];

proptest! {
    #![proptest_config(seeded(1_500, 16))]

    #[test]
    fn any_row_gives_a_sound_scene_that_keeps_its_secrets(
        pieces in prop::collection::vec((prop::sample::select(&PIECES[..]), any::<bool>()), 1..14),
        calls in prop::sample::subsequence(&["Loot", "Secret", "Main", "Lost"][..], 0..3),
    ) {
        let text: String = pieces.iter().map(|(piece, is_spaced)| format!("{piece}{}", if *is_spaced { " " } else { "" })).collect();
        let game = with_sub_tables(linking(&format!("{text} ."), &calls));
        prop_assert!(game.event().check().is_ok() && !game.event().read.contains("spy"));
        prop_assert!(game.card().result.is_some());
    }
}
