//! A party that changes its mind on the way.

use crate::explorers::*;
use crate::map_routes::{self, HARROW};
use crate::table::*;
use present::leg::DuskView;
use present::status::Status;

const TURN_BACK: Command = Command::Route(RouteEdit::TurnBack);
const TURN_ASIDE: Command = Command::Explore(ExploreChoice::TurnAside);

fn bound_for(game: &Game) -> (&str, Days) {
    (&game.now().plan.to.name, game.now().plan.length_ahead())
}

fn offered(game: &Game) -> Vec<&'static str> {
    let offers = present::leg::offers(game.now(), &game.view());
    offers.into_iter().flat_map(|offer| offer.answers).map(|(label, _)| label).collect()
}

fn walk(game: &mut Game, legs: u32) {
    (0..legs).for_each(|_| game.quiet_leg());
}

#[test]
fn a_party_that_turns_again_takes_up_the_way_that_it_gave_up() {
    let mut game = Game::in_forest(ThreeChecks);
    game.run(Command::Together(vec![
        Command::Plan(PlanEdit::From("Home".into())),
        Command::Plan(PlanEdit::To("Old Mill".into())),
    ]));
    walk(&mut game, 5);
    game.run(TURN_BACK);
    assert_eq!(bound_for(&game), ("Home", Days::whole(5)));
    walk(&mut game, 2);
    game.run(TURN_BACK);
    assert_eq!(bound_for(&game.reloaded()), ("Old Mill", Days::whole(12)));
    walk(&mut game, 1);
    game.run(TURN_BACK);
    assert_eq!(bound_for(&game), ("Home", Days::whole(4)));
}

#[test]
fn a_party_that_has_turned_marches_no_further_that_evening_unless_it_turns_again() {
    let mut game = Game::under_way(DayByDay, vec![stretch(TerrainId::GRASSLAND, 5)]);
    game.call(&[15]);
    game.run(TURN_BACK);
    let dusk = DuskView { lead: "The party takes its new way in the morning.".into(), next_hour: None };
    assert_eq!(DuskView::of(game.now()), Some(dusk));
    assert_eq!(game.refusal(Command::Dusk(DuskChoice::MarchAnHour)), "The party can march no further today.");
    game.run(TURN_BACK);
    assert_eq!(game.now().plan.length_ahead(), Days::whole(4));
    game.run(Command::Dusk(DuskChoice::MarchAnHour));
    game.quiet_leg();
    assert_eq!(game.now().plan.length_ahead(), Days::ONE.scaled(31, 8), "an hour is an eighth of a day's ground");
}

#[test]
fn on_the_map_no_ground_is_gained_or_lost_however_often_it_turns() {
    let whole_way = 32;
    for (out, back, on) in
        [(5, 0, 1), (6, 0, 1), (6, 0, 5), (8, 0, 2), (5, 1, 1), (6, 1, 6), (6, 2, 1), (6, 3, 5), (8, 5, 2), (11, 6, 9)]
    {
        let mut game = map_routes::after(out as usize, Days::whole(4));
        game.run(TURN_BACK);
        walk(&mut game, back);
        game.run(TURN_BACK);
        assert_eq!(bound_for(&game), ("Fenwick", Days::whole(whole_way - out + back)), "{out} out, {back} back");
        walk(&mut game, on);
        game.run(TURN_BACK);
        assert_eq!(bound_for(&game), ("Harrow", Days::whole(out - back + on)), "{out} out, {back} back, {on} on");
        game.finish_journey();
        assert_eq!(game.now().place.hex, Some(HARROW));
    }
}

/// A leg of a week, at a scene on its third day.
fn at_a_scene_on_the_way(stretches: Vec<Stretch>) -> Game {
    let mut game = Game::under_way(ThreeChecks, stretches);
    game.stock_up(20);
    game.run(Command::Order(Order::LegDays(Days::whole(7))));
    game.run(plan_event(Pin::Day(3, Some(Hour::Night)), "A rider."));
    game.call(&[13, 13, 13]);
    game
}

#[test]
fn turning_back_or_giving_up_at_a_scene_happens_there() {
    let mut game = at_a_scene_on_the_way(vec![stretch(TerrainId::FOREST, 15)]);
    let mut abandoned = game.clone();
    game.run(TURN_BACK);
    assert_eq!(game.now().plan.length_ahead(), Days::whole(3));
    assert!(offered(&game).is_empty(), "going on would lead away from home");
    game.run(TURN_BACK);
    assert_eq!((game.now().plan.length_ahead(), offered(&game)), (Days::whole(12), vec!["Go on after all"]));
    abandoned.run(Command::CutShort(CutShort::Abandon));
    assert_eq!(abandoned.0.state().past[0].ended, Days::whole(3));
}

#[test]
fn at_a_scene_the_gm_and_the_players_are_told_the_same_place_and_supplies() {
    let game = at_a_scene_on_the_way(vec![stretch(TerrainId::HILLS, 2), stretch(TerrainId::FOREST, 13)]);
    let (status, players) = (Status::of(&game.0), game.players());
    assert_eq!(status.setting, "night · Forest · Food for 7 days, water for 7 days");
    assert_eq!(status.left, "12 days of road left");
    assert_eq!((players.place.as_str(), players.facts[0].as_str()), ("Forest", "Food for 7 days, water for 7 days"));
}

#[test]
fn a_town_is_reached_after_the_scenes_on_the_way_to_it_and_is_named_while_the_party_is_there() {
    let to_town = Stretch { stop: Stop::Settlement, place: "Hollin".into(), ..stretch(TerrainId::FOREST, 5) };
    let mut game = at_a_scene_on_the_way(vec![to_town, stretch(TerrainId::HILLS, 5)]);
    assert!(!game.story().contains("Hollin"));
    game.quiet_leg();
    let told: Vec<_> = game.lines().into_iter().map(|line| line.text).collect();
    let place_of = |text: &str| told.iter().position(|line| line == text).unwrap();
    assert!(place_of("A rider.") < place_of("The party reaches Hollin."));
    assert!(Status::of(&game.0).setting.starts_with("Hollin"));
    assert_eq!(game.players().place, "Hollin");
}

fn go_north_to_a_scene(game: &mut Game) {
    game.head_for(north(9));
    while let Some(dc) = game.view().first_pending().and_then(|row| row.dc) {
        game.call(&[dc]);
    }
}

#[test]
fn explorers_who_stop_at_a_site_can_go_another_way_with_the_ground_that_is_left() {
    for mode in [DayByDay, ThreeChecks] {
        let mut map = plains();
        map.paint(&[north(3), north(4)], &Paint::Terrain(Some(TerrainId::COAST)));
        let mut game = Game::exploring(mode, map);
        game.put_site(north(1), "the ruins", Sight::Visible);
        go_north_to_a_scene(&mut game);
        let ground = game.now().stretch.as_ref().unwrap().terrain;
        assert_eq!(game.refusal(TURN_ASIDE), game.refusal(MAKE_CAMP), "the party has not stopped");
        game.choose(SceneChoice::StopHere(true));
        assert_eq!(offered(&game), ["Go on after all"]);
        game.choose(SceneChoice::Played);
        assert_eq!(offered(&game), ["Go on after all", "Go another way"]);
        game.run(TURN_ASIDE);
        assert_eq!((game.question(), game.places().0), (&Question::Heading, north(1)), "{mode:?}");
        assert_eq!(game.now().stretch.as_ref().unwrap().terrain, ground);
        game.head_for(Hex(START.0, START.1 + 9));
        let mut game = game.reloaded();
        game.quiet_leg();
        assert_eq!(game.places().0, north(-2), "one hex north and three south are a day's march");
        assert_eq!(game.texts(LineKind::Event), ["You find the ruins."]);
    }
}

#[test]
fn explorers_who_turn_aside_part_way_across_a_hex_never_enter_it() {
    for mode in [DayByDay, ThreeChecks] {
        let mut map = plains();
        map.paint(&[north(2)], &Paint::Terrain(Some(TerrainId::MOUNTAINS)));
        let mut game = Game::exploring(mode, map);
        game.put_site(north(2), "the tower", Sight::Visible);
        game.put_site(START, "the well", Sight::Visible);
        game.run(plan_event(Pin::Day(1, Some(Hour::Midday)), "A rider."));
        go_north_to_a_scene(&mut game);
        game.choose(SceneChoice::StopHere(true));
        game.run(TURN_ASIDE);
        assert_eq!(game.places().0, north(1), "{mode:?}");
        if mode == DayByDay {
            assert_eq!(game.view().rows[1].outcome, "The party covers 9 miles.");
        }
        game.choose(SceneChoice::Played);
        assert_eq!(game.question(), &Question::Heading, "{mode:?}");
        game.head_for(north(-9));
        game.quiet_leg();
        assert_eq!(game.places().0, north(-1), "half a day is left, which is two hexes of grassland");
        assert_eq!(game.texts(LineKind::Event), ["A rider.", "You find the well."]);
    }
}

#[test]
fn a_hex_that_the_party_was_put_in_by_mistake_is_hidden_again() {
    let mut game = Game::planned(DayByDay, Vec::new());
    game.run(Command::OpenMap(Some(plains())));
    game.run(Command::PartyIsAt(north(9)));
    game.run(Command::PartyIsAt(START));
    assert_eq!((game.shown(north(9)).is_some(), game.shown(START).is_some()), (false, true));
}
