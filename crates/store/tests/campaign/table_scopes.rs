//! Where and when a table applies.

use crate::table::*;
use campaign::events::{Kind, Light, Scope};
use campaign::forecast::ForecastRequest;
use campaign::map::{Hex, Map, Paint, Way};
use present::tables::{summary, why_never};

const NORTH: RegionId = RegionId(1);

fn scoped(name: &str, places: &[Place], regions: &[RegionId], light: Light) -> EventTable {
    let scope = Scope { places: places.into(), regions: regions.into(), light };
    EventTable { scope, ..rolled(name, "d1", &[&format!("1 {name}")]) }
}

/// One stretch of four hexes of grassland, a day each. The second has a river, and the last two are in the North.
fn on_the_map() -> Game {
    let mut map = Map::new(3, 6, Some(TerrainId::GRASSLAND));
    map.hex = Days::ONE;
    map.name_region(None, "the North");
    map.paint(&[Hex(1, 3)], &Paint::River(true));
    map.paint(&[Hex(1, 4), Hex(1, 5)], &Paint::Region(Some(NORTH)));
    let mut game = Game::planned(TravelMode::ThreeChecks, Vec::new());
    game.run(Command::OpenMap(Some(map)));
    game.run(Command::TakeWay { way: Way::through(&[Hex(1, 1), Hex(1, 5)]), passed_by: Vec::new() });
    game
}

fn whole_journey(mut game: Game) -> Vec<String> {
    game.run(Command::SetOut);
    while game.now().leg.is_some() {
        game.quiet_leg();
    }
    game.texts(LineKind::Event)
}

#[test]
fn each_scene_has_the_table_of_its_hex_and_its_hour() {
    let mut game = on_the_map();
    game.set_checks(2, 1, false);
    game.use_only(vec![
        scoped("Roads", &[Place::Road, Place::Terrain(TerrainId::BOG)], &[], Light::Any),
        scoped("River", &[Place::River], &[], Light::Day),
        scoped("Night", &[Place::Terrain(TerrainId::GRASSLAND)], &[], Light::Night),
        scoped("North", &[], &[NORTH], Light::Any),
    ]);
    // No table has the first day, and the last night is past the journey's end.
    assert_eq!(whole_journey(game), ["Night", "River", "Night", "North", "North", "North"]);
}

#[test]
fn a_stretchs_own_table_and_threshold_come_before_all_others() {
    let mut game = on_the_map();
    game.set_checks(1, 20, false);
    game.use_only(vec![scoped("North", &[], &[NORTH], Light::Any), sub_table("Own", "Own")]);
    let id = game.now().plan.ahead[0].id;
    for edit in [StretchEdit::Table(Some(TableId(2))), StretchEdit::Threshold(Some(1))] {
        game.run(Command::Route(RouteEdit::Change(id, edit)));
    }
    assert_eq!(summary(&game.0.state().tables[1], &game.0), "d1, 1 row, rolled · The table of Grassland");
    assert_eq!(whole_journey(game), ["Own"; 4]);
}

#[test]
fn a_regions_threshold_holds_in_its_hexes_for_play_and_for_the_forecast() {
    let mut game = on_the_map();
    game.set_checks(1, 1, false);
    let mut map = Map::clone(game.0.state().map.as_ref().unwrap());
    map.set_threshold(NORTH, Some(21));
    game.run(Command::EditMap(map));
    let mut forecast = rules::Forecast::new(ForecastRequest::of(game.0.state(), game.now()).unwrap().question);
    forecast.run_until(500, u64::MAX);
    assert_eq!((forecast.tally().events.quantile(0.5), whole_journey(game).len()), (Some(2), 2));
}

#[test]
fn the_list_says_where_a_table_applies_and_why_it_never_would() {
    let mut game = on_the_map();
    let why = |game: &Game, table: &EventTable| why_never(table, &game.0).unwrap_or_default();
    let night = scoped("T", &[Place::Terrain(TerrainId::GRASSLAND), Place::Road], &[NORTH], Light::Night);
    assert_eq!(summary(&night, &game.0), "d1, 1 row, rolled · Grassland or Roads, in the North, by night");
    assert!(why(&game, &night).contains("this mode draws no events"));
    game.set_checks(1, 18, false);
    assert!(why(&game, &night).contains("nothing is drawn at night"));
    game.set_checks(2, 18, false);
    assert_eq!(why(&game, &night), "");
    assert!(why(&game, &scoped("T", &[Place::River], &[NORTH], Light::Any)).contains("none of its ground"));
    assert!(why(&game, &rolled("T", "d6", &["7 Elk"])).contains("rule out every row"));
    let mut finds = scoped("T", &[Place::Road], &[], Light::Any);
    finds.rows[0].event.kind = Some(Kind::Discovery);
    assert!(why(&game, &finds).contains("rule out every row"));
    assert_eq!(why(&game, &EventTable { in_use: false, ..finds }), "");
}

#[test]
fn a_table_for_one_maps_region_does_not_pass_to_anothers() {
    let mut game = on_the_map();
    game.set_checks(2, 18, false);
    game.use_only(vec![scoped("North", &[], &[NORTH], Light::Any)]);
    game.run(Command::OpenMap(game.0.state().map.as_deref().cloned()));
    let table = &game.0.state().tables[0];
    assert!(summary(table, &game.0).ends_with("In a region that is gone"));
    assert!(why_never(table, &game.0).unwrap().contains("no hex of the map is in its regions"));
}
