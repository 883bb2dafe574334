//! Routes that are drawn on the map: their ends, their lengths, and the party's place along them.

use crate::table::*;
use campaign::map::*;
use present::{route, titles};

pub const HARROW: Hex = Hex(1, 1);
const FENWICK: Hex = Hex(1, 9);

/// Grassland, with a town at each end of its first column.
pub fn country(hex: Days) -> Map {
    let mut map = Map::new(12, 20, Some(TerrainId::GRASSLAND));
    map.hex = hex;
    for (hex, name) in [(HARROW, "Harrow"), (FENWICK, "Fenwick")] {
        [Paint::Settlement(true), Paint::Label(name.into())].iter().for_each(|paint| map.paint(&[hex], paint));
    }
    map
}

pub fn way(points: &[Hex]) -> Command {
    Command::TakeWay { way: Way::through(points), passed_by: vec![] }
}

pub fn planned_on(map: Map, mode: TravelMode) -> Game {
    let mut game = Game::planned(mode, vec![]);
    game.run(Command::Together(vec![Command::OpenMap(Some(map)), way(&[HARROW, FENWICK])]));
    game
}

/// In Three Checks, so many days out of Harrow.
pub fn after(legs: usize, hex: Days) -> Game {
    let mut game = planned_on(country(hex), TravelMode::ThreeChecks);
    game.run(Command::SetOut);
    (0..legs).for_each(|_| game.quiet_leg());
    game
}

fn title(game: &Game) -> String {
    titles::plan(&game.now().plan)
}

fn ahead(game: &Game) -> Vec<(Vec<Hex>, f64)> {
    game.now().plan.ahead.iter().map(|stretch| (stretch.path.hexes.clone(), stretch.length.to_f64())).collect()
}

fn lengths(game: &Game) -> (Vec<String>, String) {
    (route::stretches(game.now()).into_iter().map(|it| it.length).collect(), route::total(game.now()))
}

#[test]
fn a_way_to_an_unlabelled_hex_drops_the_old_ends_and_keeps_a_name_typed_for_it() {
    let mut game = planned_on(country(Days::ONE), TravelMode::ThreeChecks);
    game.run(way(&[Hex(5, 5), Hex(5, 8)]));
    assert_eq!(title(&game), "A journey");
    game.run(Command::Plan(PlanEdit::To("The lair".into())));
    game.run(way(&[HARROW, Hex(3, 3), Hex(5, 8)]));
    assert_eq!(title(&game), "Harrow to The lair");
    game.run(Command::SetOut);
    game.run(way(&[HARROW, Hex(1, 3)]));
    game.finish_journey();
    assert_eq!((game.now().place.name.as_str(), game.now().place.hex), ("", Some(Hex(1, 3))));

    let mut game = Game::planned(TravelMode::ThreeChecks, vec![]);
    game.run(Command::Together(vec![
        Command::Plan(PlanEdit::To("The lair".into())),
        Command::OpenMap(Some(country(Days::ONE))),
    ]));
    game.run(way(&[HARROW, Hex(5, 8)]));
    assert_eq!(title(&game), "Harrow to The lair");
}

#[test]
fn turning_back_ends_in_the_settlement_that_the_party_left() {
    let mut game = after(3, Days::ONE);
    game.run(Command::Route(RouteEdit::TurnBack));
    let last = game.now().plan.ahead.last().unwrap();
    assert_eq!(
        (title(&game).as_str(), last.stop, last.place.as_str()),
        ("Harrow and back", Stop::Settlement, "Harrow")
    );
    game.finish_journey();
    assert_eq!(game.now().place, Whereabouts { name: "Harrow".into(), hex: Some(HARROW) });
}

#[test]
fn turning_back_twice_does_not_announce_the_start() {
    let mut game = after(5, Days::ONE);
    game.run(Command::Route(RouteEdit::TurnBack));
    game.quiet_leg();
    game.run(way(&[Hex(1, 5), Hex(9, 5)]));
    (0..2).for_each(|_| game.quiet_leg());
    game.run(Command::Route(RouteEdit::TurnBack));
    assert_eq!(title(&game), "From Harrow");
    game.finish_journey();
    assert_eq!(game.now().place, Whereabouts { name: String::new(), hex: Some(Hex(1, 6)) });
}

#[test]
fn distance_is_true_and_at_the_maps_scale_and_the_rows_add_up() {
    let mut map = country(Days::ONE);
    map.paint(&[Hex(1, 10), Hex(1, 11)], &Paint::Terrain(Some(TerrainId::SWAMP)));
    let mut game = planned_on(map, TravelMode::ThreeChecks);
    game.run(way(&[HARROW, Hex(1, 17)]));
    game.run(Command::Route(RouteEdit::Change(game.now().plan.ahead[0].id, StretchEdit::Mount(50))));
    let mut measured_in = |measure| {
        game.set(|settings| settings.measure = measure);
        let (rows, total) = lengths(&game);
        format!("{} = {total}", rows.join(" + "))
    };
    assert_eq!(measured_in(Measure::Days), "4 days + 4 days + 6 days = 14 days");
    assert_eq!(measured_in(Measure::Miles), "192 miles + 48 miles + 144 miles = 384 miles");
    assert_eq!(measured_in(Measure::Hexes), "8 hexes + 2 hexes + 6 hexes = 16 hexes");

    let mut map = Map::clone(game.0.state().map.as_ref().unwrap());
    map.hex = Days::ONE.scaled(1, 2);
    game.run(Command::EditMap(map));
    game.set(Settings::reset_rules);
    game.set(|settings| settings.measure = Measure::Hexes);
    assert_eq!((lengths(&game).1.as_str(), game.now().plan.length_ahead()), ("16 hexes", Days::whole(7)));
}

#[test]
fn a_day_in_a_swamp_is_told_as_the_miles_that_it_covered() {
    let mut map = country(Days::ONE.scaled(1, 4));
    map.paint(&map.hexes().collect::<Vec<_>>(), &Paint::Terrain(Some(TerrainId::SWAMP)));
    let mut game = planned_on(map, TravelMode::ThreeChecks);
    game.run(Command::SetOut);
    game.quiet_leg();
    assert!(game.texts(LineKind::Roll).iter().any(|line| line.contains("12 miles")), "{:?}", game.lines());
}

#[test]
fn a_way_across_the_map_cannot_be_put_out_of_order() {
    let mut game = planned_on(country(Days::ONE), TravelMode::ThreeChecks);
    game.run(way(&[HARROW, Hex(1, 12)]));
    let [first, second] = [0, 1].map(|at| game.now().plan.ahead[at].id);
    for edit in [RouteEdit::Move { id: first, later: true }, RouteEdit::Remove(first)] {
        assert!(game.refusal(Command::Route(edit)).contains("one piece"));
    }
    game.run(Command::Route(RouteEdit::Add(stretch(TerrainId::UNDERGROUND, 1))));
    game.run(Command::Route(RouteEdit::Move { id: second, later: true }));
    game.run(Command::Route(RouteEdit::Remove(second)));
    assert_eq!(title(&game), "Harrow to Fenwick");
}

#[test]
fn a_part_crossed_hex_is_walked_back_or_kept_and_is_never_a_stretch_without_hexes() {
    let four_days = Days::whole(4);
    let mut game = after(1, four_days);
    game.run(Command::Route(RouteEdit::TurnBack));
    assert_eq!(ahead(&game), [(vec![HARROW], 1.0)]);

    let mut game = after(5, four_days);
    game.run(way(&[Hex(1, 2), Hex(1, 4)]));
    assert_eq!(ahead(&game), [(vec![Hex(1, 3), Hex(1, 4)], 7.0)], "the day towards 0103 counts");
    (0..3).for_each(|_| game.quiet_leg());
    assert_eq!(game.now().place.hex, Some(Hex(1, 3)));

    let mut game = after(5, four_days);
    game.run(way(&[Hex(1, 2), Hex(2, 2)]));
    game.quiet_leg();
    game.run(Command::Route(RouteEdit::TurnBack));
    assert_eq!(ahead(&game), [(vec![Hex(1, 2)], 1.0), (vec![HARROW], 4.0)], "the day towards 0103 is not walked again");
}

#[test]
fn the_party_can_be_put_anywhere_before_or_during_a_journey() {
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![]);
    game.run(Command::Together(vec![Command::OpenMap(Some(country(Days::ONE))), Command::PartyIsAt(FENWICK)]));
    assert_eq!((title(&game).as_str(), game.players().patch.party), ("From Fenwick", Some(FENWICK)));

    let mut game = after(1, Days::ONE);
    assert_eq!(game.run(Command::PartyIsAt(Hex(1, 7))), "");
    assert_eq!((ahead(&game), game.now().day), (vec![(vec![Hex(1, 8), FENWICK], 2.0)], 2));
    assert!(game.refusal(Command::PartyIsAt(FENWICK)).contains("Arrive now"));
    let mut back = game.clone();
    back.run(Command::Route(RouteEdit::TurnBack));
    assert_eq!(back.now().plan.hexes_ahead().count(), 6, "the hexes that it was moved past are on its trail");

    assert!(game.run(Command::PartyIsAt(Hex(8, 8))).contains("fastest way"));
    game.run(Command::PartyIsAt(Hex(1, 6)));
    assert_eq!(
        (ahead(&game), title(&game).as_str()),
        (vec![(vec![Hex(1, 7), Hex(1, 8), FENWICK], 3.0)], "Harrow to Fenwick")
    );
    game.run(Command::Route(RouteEdit::TurnBack));
    game.finish_journey();
    assert_eq!(game.now().place, Whereabouts { name: "Harrow".into(), hex: Some(HARROW) });
}

#[test]
fn a_party_with_no_way_to_its_destination_keeps_its_days_and_arrives_there() {
    let mut game = after(1, Days::ONE);
    game.run(Command::Paint(Hex(8, 8).neighbours().into(), Paint::Terrain(None)));
    assert!(game.run(Command::PartyIsAt(Hex(8, 8))).contains("no longer follows the map"));
    assert_eq!(ahead(&game), [(vec![], 7.0)]);
    game.finish_journey();
    assert_eq!(game.now().place.hex, Some(FENWICK));
}

#[test]
fn painting_under_the_route_is_said_and_the_route_can_be_brought_up_to_date() {
    let mut game = after(1, Days::ONE);
    game.run(Command::Plan(PlanEdit::ToIsKnown(true)));
    let swamp = |hex| Command::Paint(vec![hex], Paint::Terrain(Some(TerrainId::SWAMP)));
    assert_eq!((game.run(swamp(Hex(5, 5))), game.0.route_update()), (String::new(), None));
    assert!(game.run(swamp(Hex(1, 5))).contains("old ground"));
    game.run(game.0.route_update().unwrap());
    assert_eq!((game.now().plan.length_ahead(), game.0.route_update()), (Days::whole(8), None));
    assert!(game.now().plan.to.is_known && game.now().plan.ahead[2].stop == Stop::Settlement);
}

#[test]
fn moving_the_party_in_mid_leg_leaves_the_leg_and_what_it_revealed() {
    let mut game = after(0, Days::ONE.scaled(1, 2));
    game.call(&[10, 10, 10]);
    game.run(Command::PartyIsAt(Hex(8, 8)));
    assert_eq!((game.leg().step, game.now().place.hex), (LegStep::Camp, Some(Hex(8, 8))));
    game.quiet_leg();
    let seen: Vec<Hex> = game.players().patch.hexes.iter().map(|(hex, ..)| *hex).collect();
    assert_eq!((seen.len(), seen[0]), (4, Hex(8, 8)));
}

#[test]
fn another_map_has_no_trail_and_takes_the_marker_and_a_smaller_one_cannot_lose_the_party() {
    let mut game = after(2, Days::ONE);
    let smaller = game.0.state().map.as_ref().unwrap().resized((12, 5));
    assert!(game.refusal(Command::EditMap(smaller)).contains("beyond that edge"));
    let mut redrawn = game.clone();
    redrawn.run(Command::RedrawMap(game.0.state().map.as_ref().unwrap().turned().unwrap()));
    let map = redrawn.0.state().map.as_ref().unwrap();
    assert_eq!(redrawn.now().plan.hexes_ahead().last().map(|hex| map.label(hex)), Some("Fenwick"));
    assert_eq!(redrawn.now().place.hex.map(|hex| map.number(hex)), Some(Number(1, 3)));

    game.run(Command::OpenMap(Some(Map::new(4, 4, Some(TerrainId::HILLS)))));
    assert_eq!(game.now().trail().count(), 0);
    game.run(Command::PartyIsAt(Hex(4, 4)));
    assert_eq!(game.now().trail().collect::<Vec<_>>(), [Hex(4, 4)]);
}
