//! Dice in an event's text.

use crate::table::*;
use campaign::events::{Purpose, dice_in};
use present::results::Run;

/// With `<>` round a count, `[]` round dice to tap, and `!!` round a fault.
fn marked(text: &str) -> String {
    let mut marked = text.to_owned();
    for dice in dice_in(text).iter().rev() {
        let (open, close) = match dice.purpose {
            Purpose::Count => ('<', '>'),
            Purpose::ToRoll => ('[', ']'),
            Purpose::Faulty => ('!', '!'),
        };
        marked.insert(dice.at.end, close);
        marked.insert(dice.at.start, open);
    }
    marked
}

#[test]
fn counts_are_told_from_dice_that_someone_rolls() {
    for expected in [
        "<2d6> zombies",
        "<1d4+2> wolves and <1d4 + 1> bears",
        "<3d6 × 10> gp, <2d6x10>gp and <1d4 * 1,000> sp",
        "<D6> goblins in area [D4]",
        "Goblins (<2d6>), for <d%> days",
        "<1d4> fire elementals",
        "1 ogre + <1d4> goblins",
        "The detour takes <1d4> hours",
        "Each takes [2d6] damage",
        "It deals [3d6], or [1d6 + 2] fire damage, or [2d4] cold.",
        "11 ([2d8 + 2]) piercing",
        "She regains [2d4+2] hit points",
        "Roll a [d20], and add [1d4] to it",
        "A bonus of +[1d4]",
        "!0d6! rats, !2d0! bats, !500d6! ants and !4d6kh3! men",
        "A 3d model of road4 and a d",
    ] {
        assert_eq!(marked(&expected.replace(['<', '>', '[', ']', '!'], "")), expected);
    }
}

#[test]
fn a_formula_gives_every_total_of_its_range_and_no_other() {
    for (formula, totals) in [
        ("1d4+2", vec![3, 4, 5, 6]),
        ("1d4 − 2", vec![0, 1, 2]),
        ("2d2 × 10", vec![20, 30, 40]),
        ("1d2 + 1 x 1,000", vec![2_000, 3_000]),
        ("1d2+1d3", vec![2, 3, 4, 5]),
    ] {
        let (sum, dice) = (dice_in(formula).remove(0).sum, &mut Dice::keyed(&[1]));
        let seen: std::collections::BTreeSet<u64> = (0..300).map(|_| sum.roll(dice)).collect();
        assert_eq!(Vec::from_iter(seen), totals, "{formula}");
    }
}

#[test]
fn the_gm_sees_a_count_with_its_formula_and_players_only_the_number() {
    let mut table = rolled("Graves", "d1", &["1 10d6 zombies. Each deals 1d6 damage."]);
    table.rows[0].event.title = "10d6 Zombies".into();
    let mut game = Game::at_scene_from(vec![table]);
    let result = game.card().result.unwrap();
    let [Run::Count { total, formula }, _, Run::Dice { formula: damage, .. }, _] = &result.read_aloud[..] else {
        panic!("{result:?}")
    };
    assert_eq!((formula.as_str(), damage.as_str(), result.title), ("10d6", "1d6", format!("{total} Zombies")));
    game.choose(SceneChoice::Played);
    assert!(game.players_know(&format!("{total} zombies. Each deals 1d6")) && !game.players_know("10d6"));
}

#[test]
fn a_planned_events_dice_are_rolled_too_and_outlast_a_rewrite() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.run(plan_event(Pin::Next, "100d6 crows"));
    game.call(&[1]);
    let total = game.scene().counts[0].total;
    game.choose(SceneChoice::Rewrite(event("Look: 100d6 crows!")));
    assert_eq!(game.event().read, format!("Look: {total} crows!"));
    game.choose(SceneChoice::Rewrite(event("3 crows")));
    assert_eq!((game.event().read.as_str(), game.scene().counts.len()), ("3 crows", 0));
}

#[test]
fn a_drawn_event_that_is_put_off_keeps_its_numbers() {
    let mut game = Game::at_scene_from(vec![rolled("Birds", "d1", &["1 100d6 crows"])]);
    let read = game.event().read;
    game.choose(SceneChoice::Later);
    assert_eq!(game.waiting_events(), [read]);
}

#[test]
fn a_bad_formula_is_named_and_kept() {
    let game = Game::at_scene_from(vec![rolled("Ants", "d1", &["1 9999d6 ants"])]);
    assert_eq!(game.event().read, "9999d6 ants");
    assert!(
        game.card().result.unwrap().warnings[0].starts_with("“9999d6” is left as text. Waymark rolls 1 to 100 dice")
    );
}
