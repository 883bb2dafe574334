use crate::table::*;
use campaign::map::{Aim, Hex, Map, Paint, Way, Wayfinder};

fn named(game: &Game, name: &str) -> Option<Transport> {
    Some(game.now().settings.transports.iter().find(|it| it.name.starts_with(name)).unwrap().clone())
}

fn edit(game: &Game, place: usize, edit: StretchEdit) -> Command {
    Command::Route(RouteEdit::Change(game.now().plan.ahead[place].id, edit))
}

fn go_by(game: &mut Game, name: &str) -> String {
    game.run(Command::Route(RouteEdit::GoBy(named(game, name), None)))
}

/// Each stretch's planned days, and its transport.
fn days(game: &Game) -> Vec<(f64, &str)> {
    game.now().plan.ahead.iter().map(|it| (it.length.to_f64(), present::transport::name(it.transport()))).collect()
}

/// A letter for each hex of one column: grass, forest, mountains, open water, and a river through forest.
fn on_map(columns: &[&str]) -> Game {
    let mut map = Map::new(columns.len() as u8, columns[0].len() as u8, None);
    for (column, letters) in (1..).zip(columns) {
        for (row, letter) in (1..).zip(letters.chars()) {
            let terrain = match letter {
                'g' => TerrainId::GRASSLAND,
                'm' => TerrainId::MOUNTAINS,
                'o' => TerrainId::OPEN_WATER,
                _ => TerrainId::FOREST,
            };
            map.paint(&[Hex(column, row)], &Paint::Terrain(Some(terrain)));
            map.paint(&[Hex(column, row)], &Paint::River(letter == 'r'));
        }
    }
    let mut game = Game::planned(TravelMode::DayByDay, Vec::new());
    game.run(Command::OpenMap(Some(map)));
    game
}

fn take_fastest(game: &mut Game, from: Hex, to: Hex) -> Way {
    let map = game.0.state().map.clone().unwrap();
    let way = Wayfinder::new(&map, game.now()).way(&[from, to], Aim::Fastest).unwrap();
    game.run(Command::TakeWay { way: way.clone(), passed_by: Vec::new() });
    way
}

#[test]
fn a_transport_gives_the_miles_of_a_day_and_the_distance_stays() {
    let river = Stretch { river: true, ..stretch(TerrainId::FOREST, 3) };
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![river, stretch(TerrainId::OPEN_WATER, 6)]);
    go_by(&mut game, "Rowboat");
    assert_eq!(days(&game), [(6.0, "Rowboat or canoe"), (12.0, "Rowboat or canoe")]);
    game.run(edit(&game, 0, StretchEdit::Downstream(true)));
    assert_eq!(go_by(&mut game, "Sailing"), "Sailing ship cannot cross 1 stretch of the way ahead.");
    assert_eq!(days(&game), [(2.0, "Rowboat or canoe"), (3.0, "Sailing ship")]);
    assert!(game.now().plan.ahead.iter().map(Stretch::distance).eq([3, 6].map(Days::whole)));
    assert_eq!(game.reloaded().now().plan, game.now().plan);
    game.run(Command::Route(RouteEdit::GoBy(None, None)));
    assert_eq!(days(&game), [(3.0, "On foot"), (6.0, "On foot")]);
}

#[test]
fn a_wagon_keeps_to_roads_and_gentle_ground_and_its_riders_have_advantage() {
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 3)]);
    let why = game.refusal(edit(&game, 0, StretchEdit::Transport(named(&game, "Wagon"))));
    assert!(why.starts_with("That transport cannot cross this ground."));
    go_by(&mut game, "Wagon");
    game.run(edit(&game, 0, StretchEdit::Road(true)));
    assert_eq!(game.view().first_pending().unwrap().terms(), "Con save +2, advantage (riding)");
    assert_eq!(game.run(edit(&game, 0, StretchEdit::Road(false))), "Wagon cannot cross 1 stretch of the way ahead.");
    assert_eq!(game.view().first_pending().unwrap().terms(), "Con save +2");
}

#[test]
fn a_ship_has_no_pace_and_no_forced_march() {
    let mut game = Game::under_way(TravelMode::DayByDay, vec![stretch(TerrainId::OPEN_WATER, 10)]);
    game.set_checks(0, 20, false);
    go_by(&mut game, "Sailing");
    game.run(Command::Order(Order::Pace(Pace::Fast)));
    game.call(&[10]);
    assert_eq!(game.view().rows[1].outcome, "The party covers 48 miles.");
    assert_eq!(*game.question(), Question::Dusk { hours: 0, next_hour: None });
}

#[test]
fn changing_transport_in_mid_leg_waits_and_leaves_the_ground_behind_alone() {
    let mut game = Game::in_forest(TravelMode::DayByDay);
    game.set_checks(0, 20, false);
    game.call(&[15]);
    assert_eq!(go_by(&mut game, "Flying"), "This leg is under way, so the new route starts with the next.");
    game.finish_leg();
    assert_eq!((game.now().plan.length_behind(), days(&game)), (Days::ONE, vec![(7.0, "Flying")]));

    let mut faster = named(&game, "Flying").unwrap();
    faster.numbers = rules::Transport::flying(120);
    game.set(|it| it.put_transport(faster));
    assert_eq!(days(&game), [(3.5, "Flying")]);
    let without = Settings { transports: Vec::new(), ..Settings::clone(&game.now().settings) };
    assert!(game.refusal(Command::Settings(Box::new(without))).starts_with("The party travels by this"));
}

#[test]
fn a_stored_multiplier_stays_plain_until_a_transport_is_chosen() {
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 8)]);
    game.run(edit(&game, 0, StretchEdit::Mount(50)));
    game.run(edit(&game, 0, StretchEdit::River(true)));
    go_by(&mut game, "Wagon");
    assert_eq!((days(&game), game.now().plan.ahead[0].mount), (vec![(4.0, "On foot")], 50));
    go_by(&mut game, "Mounted");
    assert_eq!(days(&game), [(8.0, "Mounted")]);
}

#[test]
fn flying_is_never_difficult_and_landing_brings_that_back() {
    let mut game = on_map(&["mmmmm"]);
    take_fastest(&mut game, Hex(1, 1), Hex(1, 5));
    assert_eq!(days(&game), [(2.0, "On foot")]);
    go_by(&mut game, "Flying");
    assert_eq!(days(&game), [(0.5, "Flying")]);
    go_by(&mut game, "Mounted");
    assert_eq!(days(&game), [(2.0, "Mounted")]);
}

#[test]
fn a_way_across_the_map_goes_round_what_the_wagon_cannot_cross() {
    let mut game = on_map(&["ggfgg", "ggfgg", "ggfgg", "ggggg"]);
    assert_eq!(take_fastest(&mut game, Hex(1, 1), Hex(1, 5)).0.len(), 5);
    go_by(&mut game, "Wagon");
    assert!(take_fastest(&mut game, Hex(1, 1), Hex(1, 5)).0.contains(&Hex(4, 3)));
    assert!(days(&game).iter().all(|(_, by)| *by == "Wagon"));
}

#[test]
fn a_boat_follows_the_river_runs_downstream_to_the_sea_and_is_left_for_the_last_mile() {
    let mut game = on_map(&["rrrrroog"]);
    go_by(&mut game, "Rowboat");
    take_fastest(&mut game, Hex(1, 2), Hex(1, 8));
    assert_eq!(days(&game), [(0.5, "Rowboat or canoe"), (1.0, "Rowboat or canoe"), (0.25, "On foot")]);
    game.run(Command::SetOut);
    assert_eq!(*game.question(), Question::SetOff);
    game.finish_journey();
    game.run(Command::Reverse(0));
    assert_eq!(days(&game)[2], (1.5, "Rowboat or canoe"));
}
