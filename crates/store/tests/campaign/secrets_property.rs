//! No secret text, nor anything derived from it, is in any output for players.
//!
//! Two campaigns that differ only in their secrets are played alike. If anything that players receive were made from
//! a secret, however indirectly, the two would differ in it.

use crate::random_commands::{any_command, any_way};
use crate::sharing::{BASE, opened};
use crate::table::*;
use campaign::map::{Hex, Map, Number, Paint, Sight, Site};
use present::players::handout;
use proptest::prelude::*;
use rules::Biome;
use store::link::{player_link, qr_code};

/// The window, the handout, the copied leg, the recap and the chronicle of every journey.
pub fn on_screen(game: &Game) -> String {
    let journeys = (0..game.0.state().past.len()).map(Some).chain([None]);
    let chronicles: Vec<_> = journeys.map(|past| game.gate().whole_journey(past).chronicle().markdown()).collect();
    let documents = [handout(&game.gate().table_rules()), game.gate().leg(), game.gate().recap()];
    format!("{:#?}\n{}\n{}", game.players(), documents.map(|it| it.markdown()).concat(), chronicles.concat())
}

pub fn in_links(game: &Game) -> (String, Option<(i32, String)>) {
    (player_link(BASE, &game.players()), qr_code(BASE, &game.players()))
}

/// A step that writes a secret, whose text comes from `hidden` and all else from `seed`.
fn secret_step(game: &Game, seed: u64, hidden: u64) -> Command {
    let dice = &mut Dice::keyed(&[seed]);
    let length = Dice::keyed(&[seed, hidden]).below(20) as usize;
    let text = format!("SECRET {hidden} {seed}{}", "!".repeat(length));
    let event = Event { title: text.clone(), gm: text.clone(), ground: text.clone(), ..event("A stranger waves.") };
    let planned = |pin, event| Command::PlanEvent(Planned { id: EventId::default(), pin, event, schedule: None });
    match (dice.below(8), game.now().question()) {
        (0 | 1, Some(&Question::Scene(id))) => Command::Scene(id, SceneChoice::Rewrite(event)),
        (0, _) => note(&text, false),
        (1, _) => planned(Pin::Next, event),
        (2, _) => planned(Pin::Day(9_000 + length as u32, None), Event { read: text, ..event }),
        (3, _) => Command::Rename(text),
        (4, _) => Command::Rule(game.now().pending().into(), Default::default(), text),
        // No route goes through this corner.
        (5, _) => Command::Paint(vec![Hex(1, 1)], Paint::Label(text)),
        (6, _) => {
            let hexes: Vec<Hex> = game.now().plan.hexes_ahead().take(2).chain([Hex(2, 3)]).collect();
            let (Hex(column, row), sight) = (pick(dice, &hexes), pick(dice, &[Sight::Visible, Sight::Hidden]));
            Command::PutSites(vec![Site { name: text.clone(), gm: text, sight, ..Site::new(Number(column, row)) }])
        }
        _ => Command::Together(vec![Command::Reveal(Secret::Notes, true), Command::Reveal(Secret::Notes, false)]),
    }
}

/// Two legs and a hit with the same outcomes, whatever `hidden` makes of the numbers that players must not see.
fn played_with(hidden: u64) -> Game {
    let dice = &mut Dice::keyed(&[hidden]);
    let mut secret = |bound: u32| dice.below(bound);
    let here = Stretch {
        danger: Danger::ALL[secret(5) as usize],
        hit_points: Some(400 + secret(400) as u16),
        ..stretch(TerrainId::FOREST, 30 + secret(9))
    };
    let later = stretch(TerrainId(secret(14) as u8), 1 + secret(40));
    let mut game =
        Game::planned(TravelMode::Combined, vec![here, Stretch { name: format!("SECRET {}", secret(99)), ..later }]);
    let mut map = Map::new(5 + secret(30) as u8, 5, Some(TerrainId(secret(14) as u8)));
    [Paint::Terrain(Some(TerrainId::FOREST)), Paint::Revealed(true), Paint::Danger(Danger::ALL[secret(5) as usize])]
        .iter()
        .for_each(|it| map.paint(&[Hex(2, 2)], it));
    map.paint(&[Hex(3, 3)], &Paint::Label(format!("SECRET {}", secret(99))));
    game.set(|settings| {
        let forest = &mut settings.terrains[usize::from(TerrainId::FOREST.0)].numbers;
        forest.navigation_dc = 10 + secret(10) as u8;
        forest.biome = Biome::ALL[secret(3) as usize];
    });
    game.run(Command::Together(vec![
        Command::OpenMap(Some(map)),
        plan_event(Pin::Day(50 + secret(9), None), "SECRET event"),
        Command::Plan(PlanEdit::Deadline(Some(1 + secret(50)))),
        Command::Plan(PlanEdit::To(format!("SECRET {}", secret(99)))),
        Command::Plan(PlanEdit::ToIsKnown(false)),
        Command::WeatherOn(4 + secret(5), Some(Weather::ALL[secret(15) as usize].into())),
        Command::SetOut,
    ]));
    for _ in 0..2 {
        let leg = game.now().leg_numbers.unwrap();
        let (dc, way) = (leg.dc(), leg.navigation_dc(&game.now().numbers));
        game.call(&[dc + secret(5) as i16, dc - 1 - secret(4) as i16, way - 1 - secret(4) as i16]);
        game.run(note(&format!("SECRET {}", secret(99)), false));
        game.choose(SceneChoice::Rewrite(Event { gm: format!("SECRET {}", secret(99)), ..event("A stranger waves.") }));
        game.choose(SceneChoice::Played);
        game.call(&[dc + secret(5) as i16]);
        game.run(Command::Night(NightChoice::Done));
    }
    // A hit of any size that ends on the same day, in the same quarter.
    game.call(&[30, 30, 40, 1 + secret(9) as i16]);
    game
}

proptest! {
    #![proptest_config(seeded(24, 2))]

    #[test]
    fn no_secret_text_changes_anything_that_players_receive(
        mode in 0..TravelMode::ALL.len(),
        seeds in prop::collection::vec(any::<u64>(), 40..80),
    ) {
        let mut twins = [1, 22].map(|hidden| (hidden, Game::sample(TravelMode::ALL[mode], 1)));
        for seed in seeds {
            for (hidden, game) in &mut twins {
                match seed % 10 {
                    0..3 => _ = game.attempt(secret_step(game, seed, *hidden)),
                    3 => _ = game.0.undo(),
                    _ => _ = game.attempt(any_command(game, seed)),
                }
            }
            let [one, other] = twins.each_ref().map(|(_, game)| on_screen(game));
            prop_assert!(!one.contains("SECRET"), "{}", one);
            prop_assert_eq!(one, other);
        }
        prop_assert_eq!(in_links(&twins[0].1), in_links(&twins[1].1));
    }

    #[test]
    fn players_know_the_label_of_no_hex_that_the_party_has_not_stood_in(
        mode in 0..TravelMode::ALL.len(),
        seeds in prop::collection::vec(any::<u64>(), 60..120),
    ) {
        let label = |Hex(column, row)| format!("Place {column} by {row}");
        let mut map = Map::new(6, 7, Some(TerrainId::GRASSLAND));
        let labelled: Vec<Hex> = map.hexes().filter(|hex| hex.1 % 3 != 0).collect();
        labelled.iter().for_each(|&hex| map.paint(&[hex], &Paint::Label(label(hex))));
        map.paint(&labelled[..labelled.len() / 2], &Paint::Settlement(true));
        let mut game = Game::planned(TravelMode::ALL[mode], vec![]);
        game.run(Command::OpenMap(Some(map)));
        game.stock_up(4);
        let mut walked = Vec::new();
        for seed in seeds {
            let command = if seed % 4 == 0 { any_way(&game, &mut Dice::keyed(&[seed])) } else { any_command(&game, seed) };
            game.attempt(command).ok();
            let (map, shown) = (game.0.state().map.as_ref().unwrap(), on_screen(&game));
            if game.now().leg.as_ref().is_some_and(|leg| !leg.is_cut_short) {
                walked.extend(game.now().trail().map(|hex| map.number(hex)));
            }
            for (hex, label) in map.labels().iter().filter(|(hex, _)| !walked.contains(&map.number(*hex))) {
                prop_assert!(map.cell(*hex).revealed || !shown.contains(label), "{} in {}", label, shown);
            }
        }
    }

    #[test]
    fn no_hidden_number_changes_anything_that_players_receive(one: u64, other: u64) {
        let (one, other) = (played_with(one), played_with(other));
        prop_assert_eq!(on_screen(&one), on_screen(&other));
        prop_assert_eq!(in_links(&one), in_links(&other));
        prop_assert!(one.players().story.len() > 5 && one.players().patch.hexes.len() == 1);
    }
}

#[test]
fn each_secret_shows_only_once_it_is_revealed() {
    let signs =
        ["Navigation DC", "hit points left", "Danger: ", "Ahead: ", "SECRET event", "SECRET", "SECRET forecast"];
    for (secret, sign) in Secret::ALL.into_iter().zip(signs) {
        let mut game = played_with(1);
        assert!(!game.players_know(sign), "{secret:?}");
        game.run(Command::Reveal(secret, true));
        assert!(format!("{:?}", opened(&player_link(BASE, &game.players()))).contains(sign), "{secret:?}");
    }
}

#[test]
fn the_players_chronicle_holds_no_secret_and_no_arithmetic() {
    let game = played_with(1);
    let players = game.gate().whole_journey(None).chronicle().markdown();
    assert!(players.contains("## Day 1: Forest, clear\n") && players.contains("A stranger waves."), "{players}");
    assert!(["SECRET", "DC", "HP", "ails by"].iter().all(|word| !players.contains(word)), "{players}");
    assert_eq!(present::chronicle::for_gm(&game.0, None, &LIBRARY).markdown().matches("**GM:** SECRET").count(), 4);
}
