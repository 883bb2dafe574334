//! Going hex by hex with no destination, for a party that keeps its way.

use crate::explorers::*;
use crate::table::*;
use campaign::forecast::ForecastRequest;
use campaign::map::{Aim, Wayfinder};
use present::exploring::WayView;
use present::status::Status;

fn quarters(count: u64) -> Days {
    Days::ONE.scaled(count, 4)
}

#[test]
fn a_far_heading_is_walked_a_day_at_a_time_on_one_clock() {
    for mode in [DayByDay, ThreeChecks] {
        let mut game = Game::exploring(mode, plains());
        assert_eq!(*game.question(), Question::Heading);
        game.head_for(north(10));
        game.quiet_leg();
        assert_eq!((game.places(), game.now().day), ((north(4), north(4)), 2));
        assert_eq!(WayView::of(&game.0).unwrap().onward.unwrap().1, "Keep going to 1510");
        game.keep_going();
        game.quiet_leg();
        assert_eq!((game.explorers().at, game.now().clock, game.leg().number), (north(8), Days::whole(2), 3));
        assert!(game.0.state().past.is_empty() && !game.story().contains("arrives"));
    }
}

#[test]
fn with_ground_left_the_party_gives_another_heading_or_makes_camp() {
    for (mode, rolls, after_one_hex) in [(DayByDay, &[5][..], Days::ONE), (ThreeChecks, &[10, 10, 10], quarters(1))] {
        let mut game = Game::exploring(mode, plains());
        game.head_for(north(1));
        game.call(rolls);
        assert_eq!(WayView::of(&game.0).unwrap().hint, "There is still time for 3 hexes like this one.");
        assert!(Status::of(&game.0).setting.starts_with("morning · Grassland · hex 1519"), "{mode:?}");

        let mut camping = game.clone();
        camping.quiet_leg();
        assert_eq!((camping.explorers().at, camping.now().clock), (north(1), after_one_hex));

        game.keep_going();
        assert_ne!(*game.question(), Question::Heading);
        game.quiet_leg();
        assert_eq!((game.explorers().at, game.now().clock), (north(4), Days::ONE));
    }
}

#[test]
fn the_first_heading_gives_the_leg_its_terrain() {
    let mut game = Game::exploring(ThreeChecks, plains());
    game.paint(&[north(2), north(3)], Paint::Terrain(Some(TerrainId::MOUNTAINS)));
    game.head_for(north(3));
    assert_eq!(game.now().leg_numbers.unwrap().dc(), 15);
    game.head_for(north(1));
    game.call(&[10, 10, 10]);
    game.head_for(north(3));
    assert_eq!((game.now().leg_numbers.unwrap().dc(), game.explorers().at), (10, north(2)));
}

#[test]
fn ground_part_way_across_a_hex_is_kept_by_going_on_and_lost_by_turning_aside() {
    let mut map = plains();
    map.hex = Days::ONE.scaled(3, 2);
    let mut game = Game::exploring(DayByDay, map);
    game.head_for(north(2));
    game.quiet_leg();
    let mut aside = game.clone();
    aside.head_for(north(-1));
    aside.quiet_leg();
    assert_eq!(aside.explorers().at, START);
    for reached in [north(1), north(2)] {
        game.keep_going();
        game.quiet_leg();
        assert_eq!(game.explorers().at, reached);
    }
}

#[test]
fn a_site_is_played_before_the_next_heading_is_asked_for_and_a_later_encounter_after() {
    let mut game = Game::exploring(DayByDay, plains());
    game.set_checks(2, 18, true);
    game.put_site(north(1), "the well", Sight::Visible);
    game.paint(&[north(2)], Paint::Terrain(Some(TerrainId::LIGHT_WOODS)));
    game.head_for(north(1));
    game.call(&[5]);
    game.check(&[20, 1]);
    assert_eq!((game.event().title, game.scene().hour), ("the well".into(), Hour::Morning));
    game.choose(SceneChoice::Played);
    assert_eq!(*game.question(), Question::Heading);
    game.keep_going();
    assert_eq!((game.scene().hour, game.scene().spot.terrain), (Hour::Midday, TerrainId::LIGHT_WOODS));
    let told: Vec<String> = game
        .players()
        .story
        .into_iter()
        .map(|it| it.text)
        .filter(|it| it.contains("heads") || it.contains("well"))
        .collect();
    assert_eq!(told, ["The party heads north.", "You find the well.", "The party heads north."]);
}

#[test]
fn a_search_takes_as_long_as_a_crossing_and_finds_hidden_sites() {
    let mut game = Game::exploring(ThreeChecks, plains());
    game.paint(&[north(1)], Paint::Terrain(Some(TerrainId::SWAMP)));
    game.put_site(north(1), "the barrow", Sight::Hidden);
    game.head_for(north(1));
    game.call(&[15, 15, 15]);
    assert_eq!((game.now().clock, WayView::of(&game.0).unwrap().search), (quarters(2), "1 hidden site".into()));
    assert!(!game.players_know("barrow"));
    game.run(head(Bound::Searching));
    assert_eq!((game.event().title, game.now().clock), ("the barrow".into(), Days::ONE));
    game.choose(SceneChoice::Played);
    game.quiet_leg();
    assert_eq!(game.shown(north(1)).unwrap().1, "the barrow");
    assert_eq!(WayView::of(&game.0).unwrap().search, "Nothing is hidden");
    assert_eq!(game.now().plan.wandered, quarters(1));
}

#[test]
fn a_search_that_a_day_ends_in_goes_on_the_next() {
    let mut map = plains();
    map.hex = Days::ONE.scaled(3, 2);
    let mut game = Game::exploring(DayByDay, map);
    game.put_site(START, "the cellar", Sight::Hidden);
    game.run(head(Bound::Searching));
    game.quiet_leg();
    assert_eq!(WayView::of(&game.0).unwrap().onward.unwrap().1, "Keep searching");
    assert!(game.story().contains("The search is not finished."));
    game.keep_going();
    game.call(&[5]);
    assert_eq!((game.event().title, game.scene().hour), ("the cellar".into(), Hour::Midday));
}

#[test]
fn a_seen_hex_shows_its_ground_and_landmarks_and_an_explored_one_its_label_and_sites() {
    for sight in 0..=3 {
        let mut game = Game::exploring(DayByDay, plains());
        game.set(|it| it.rulebook.exploring.sight = sight);
        assert_eq!(game.players().patch.hexes.len(), [1, 7, 19, 37][usize::from(sight)]);
    }
    let mut game = Game::exploring(DayByDay, plains());
    game.paint(&[north(1)], Paint::Label("The Moor".into()));
    game.put_site(north(1), "the tower", Sight::Landmark);
    game.put_site(north(1), "the well", Sight::Visible);
    let (seen, names) = game.shown(north(1)).unwrap();
    assert_eq!((seen.terrain, seen.revealed, names.as_str()), (Some(TerrainId::GRASSLAND), false, "the tower"));
    assert_eq!(game.shown(north(2)), None);
    game.head_for(north(1));
    game.quiet_leg();
    assert_eq!(game.shown(north(1)).unwrap().1, "The Moor, the tower, the well");
    game.run(Command::CutShort(CutShort::Abandon));
    assert!(game.shown(north(2)).is_some_and(|(cell, _)| !cell.revealed), "what was seen outlasts the exploration");
    game.paint(&[north(1), north(2)], Paint::Revealed(false));
    game.0.undo();
    assert_eq!(game.shown(north(2)), None, "Undo shows nothing that the GM has hidden");
}

#[test]
fn an_unpainted_hex_asks_for_its_terrain_as_the_party_comes_to_it() {
    let paint = |game: &mut Game, hex, terrain| {
        assert_eq!(*game.question(), Question::Terrain(hex));
        game.paint(&[hex], Paint::Terrain(Some(terrain)));
    };
    let mut game = Game::exploring(DayByDay, Map::new(30, 30, None));
    paint(&mut game, START, TerrainId::GRASSLAND);
    game.head_for(north(9));
    paint(&mut game, north(1), TerrainId::MOUNTAINS);
    assert_eq!(game.row(LegStep::Navigation).dc, Some(15));
    game.call(&[15]);
    paint(&mut game, north(2), TerrainId::MOUNTAINS);
    assert!(matches!(game.question(), Question::Dusk { .. }), "no hex beyond the day's march is asked about");

    let mut game = Game::exploring(ThreeChecks, Map::new(30, 30, None));
    paint(&mut game, START, TerrainId::GRASSLAND);
    game.head_for(north(9));
    paint(&mut game, north(1), TerrainId::GRASSLAND);
    paint(&mut game, north(2), TerrainId::FOREST);
    paint(&mut game, north(3), TerrainId::FOREST);
    assert_eq!(game.view().first_pending().unwrap().dc, Some(13), "the saves wait for the ground that sets their DC");
}

#[test]
fn drawn_terrain_is_mostly_a_neighbours_and_the_same_after_undo() {
    let mut game = Game::exploring(DayByDay, Map::new(30, 30, None));
    game.paint(&[START], Paint::Terrain(Some(TerrainId::DESERT)));
    game.head_for(north(9));
    let told = game.run(Command::Explore(ExploreChoice::DrawTerrain));
    game.0.undo();
    assert_eq!(game.run(Command::Explore(ExploreChoice::DrawTerrain)), told);
    game.set(|it| it.draws_terrain = true);
    game.call(&[15]);
    assert!(matches!(game.question(), Question::Dusk { .. }) && game.map().cell(north(2)).terrain.is_some());
}

#[test]
fn water_that_was_not_seen_bars_the_way_and_water_that_was_is_walked_round() {
    let mut game = Game::exploring(DayByDay, plains());
    game.paint(&[north(2)], Paint::Terrain(Some(TerrainId::OPEN_WATER)));
    game.head_for(north(3));
    game.call(&[5]);
    assert_eq!((game.explorers().at, game.question()), (north(1), &Question::Heading));
    assert!(game.story().ends_with("Open water bars the way."), "{}", game.story());
    assert!(game.refusal(head(Bound::For(north(2)))).contains("knows of no way there"));
    assert!(game.refusal(head(Bound::For(Hex(15, 0)))).contains("knows of no way there"));
    assert!(game.refusal(head(Bound::For(north(1)))).contains("in that hex already"));
    game.keep_going();
    assert_eq!(game.explorers().at, north(3));
}

#[test]
fn a_boat_crosses_the_water_at_its_own_pace() {
    let mut game = Game::exploring(DayByDay, plains());
    game.paint(&[north(1), north(2), north(3)], Paint::Terrain(Some(TerrainId::OPEN_WATER)));
    let boat = game.now().settings.transports.iter().find(|it| it.numbers == rules::Transport::ROWBOAT).cloned();
    game.run(Command::Route(RouteEdit::GoBy(boat, None)));
    game.head_for(north(3));
    game.quiet_leg();
    assert_eq!(game.explorers().at, north(2));
}

#[test]
fn a_heading_follows_a_road_that_the_party_knows_and_stops_at_a_settlement() {
    let mut game = Game::exploring(DayByDay, plains());
    let road = [START, Hex(16, 19), Hex(16, 18), Hex(16, 17), north(3)];
    for paint in [Paint::Road(true), Paint::Revealed(true)] {
        game.paint(&road, paint);
    }
    game.paint(&[Hex(16, 18)], Paint::Settlement(true));
    game.head_for(north(3));
    assert_eq!((game.explorers().at, game.question()), (Hex(16, 18), &Question::Heading), "a road needs no roll");
    game.run(MAKE_CAMP);
    assert!(game.now().numbers.progress.in_settlement && game.leg().number == 2);
}

#[test]
fn a_forced_march_asks_for_a_heading_where_the_last_one_ended_at_dusk() {
    let mut game = Game::exploring(DayByDay, plains());
    game.head_for(north(4));
    game.call(&[5]);
    game.run(Command::Dusk(DuskChoice::MarchAnHour));
    assert_eq!((game.question(), &game.leg().set_aside[..]), (&Question::Heading, &[][..]));
    let mut camping = game.clone();
    assert!(!camping.run(MAKE_CAMP).contains("forced march"));
    game.keep_going();
    game.call(&[20, 20]);
    game.run(Command::Dusk(DuskChoice::MarchAnHour));
    assert_eq!(game.explorers().at, north(5));
}

#[test]
fn dated_events_foraging_and_stopping_at_a_scene_work_as_on_any_journey() {
    let mut game = Game::exploring(DayByDay, plains());
    game.stock_up(10);
    game.run(Command::Together(vec![job_for(Job::Navigate, ADA), Command::Order(Order::Forage(BO, true))]));
    game.run(plan_event(Pin::Day(1, Some(Hour::Midday)), "A comet."));
    game.head_for(north(9));
    game.call(&[5]);
    game.choose(SceneChoice::StopHere(true));
    game.choose(SceneChoice::Played);
    game.run(Command::Dusk(DuskChoice::MakeCamp));
    game.call(&[15, 3]);
    assert_eq!((game.explorers().at, game.stock()), (north(2), (11, 11)));
    assert_eq!(Status::of(&game.0).left, "Food for 5 days, water for 5 days");
}

#[test]
fn a_quiet_day_takes_three_taps_at_most_with_the_apps_dice() {
    for (mode, goal) in [(DayByDay, north(9)), (DayByDay, north(1)), (ThreeChecks, north(9)), (ThreeChecks, north(1))] {
        let mut game = Game::exploring(mode, plains());
        game.stock_up(50);
        game.run(Command::Order(Order::Forage(BO, true)));
        for _ in 0..8 {
            // Each day has other dice.
            game.run(Command::StayPut(true));
            game.quiet_leg();
            let mut day = game.clone();
            day.head_for(goal);
            let (leg, mut taps) = (day.leg().number, 1);
            while day.leg().number == leg && day.now().can_roll_on() {
                day.run(Command::RollOn);
                taps += 1;
            }
            assert!(taps <= 3 && day.leg().number == leg + 1, "{mode:?} took {taps}");
        }
    }
}

#[test]
fn a_journey_becomes_an_exploration_and_back_on_one_clock_and_keeps_its_part_of_a_hex() {
    let mut map = plains();
    map.hex = Days::ONE.scaled(3, 4);
    let mut game = Game::planned(DayByDay, Vec::new());
    game.set_checks(0, 18, false);
    game.run(Command::Together(vec![Command::OpenMap(Some(map)), Command::PartyIsAt(START)]));
    let take_way = |game: &mut Game, to| {
        let way =
            Wayfinder::new(game.map(), game.now()).way(&[game.now().place.hex.unwrap(), to], Aim::Fastest).unwrap();
        game.attempt(Command::TakeWay { way, passed_by: Vec::new() })
    };
    take_way(&mut game, north(9)).unwrap();
    game.run(Command::SetOut);
    game.call(&[5]);
    assert!(game.refusal(BEGIN).starts_with("Finish this leg first"));
    game.quiet_leg();
    game.run(BEGIN);
    game.head_for(north(5));
    game.call(&[5]);
    assert!(take_way(&mut game.clone(), north(4)).is_err());
    game.quiet_leg();
    assert_eq!(game.explorers().at, north(2));
    take_way(&mut game, north(4)).unwrap();
    assert_eq!(game.now().plan.length_ahead().to_f64().mul_add(100.0, 0.5).floor(), 100.0);
    game.quiet_leg();
    let past = game.0.state().past.last().unwrap();
    assert_eq!(
        (past.ending, past.legs, past.ended, game.now().place.hex),
        (Ending::Arrived, 3, Days::whole(3), Some(north(4)))
    );
}

#[test]
fn an_exploration_that_is_ended_leaves_the_party_where_it_stands() {
    let mut game = Game::exploring(DayByDay, plains());
    game.paint(&[north(4)], Paint::Label("Far Ford".into()));
    game.head_for(north(4));
    game.quiet_leg();
    assert!(game.refusal(Command::CutShort(CutShort::ArriveNow)).contains("no destination"));
    assert!(game.refusal(Command::OpenMap(None)).contains("End the exploration first"));
    game.run(Command::CutShort(CutShort::Abandon));
    let past = game.0.state().past.last().unwrap();
    assert_eq!(
        (past.ending, past.wandered, present::titles::past(past)),
        (Ending::Explored, Days::ONE, "Exploring".into())
    );
    assert_eq!((game.now().place.hex, game.now().plan.from.as_str()), (Some(north(4)), "Far Ford"));
    assert_eq!(game.players().standing(), "Ended on day 1");
    game.run(BEGIN);
    assert_eq!((game.now().day, game.players().title), (2, "Exploring from Far Ford".into()));
}

#[test]
fn a_mode_with_a_pool_says_why_it_needs_a_destination() {
    assert!(Game::sample(TravelMode::Combined, 1).refusal(BEGIN).contains("need a destination"));
    let mut game = Game::exploring(DayByDay, plains());
    assert!(game.refusal(Command::Plan(PlanEdit::Mode(TravelMode::JourneyHp))).contains("need a destination"));
    game.run(Command::Plan(PlanEdit::Mode(ThreeChecks)));
}

#[test]
fn the_forecast_is_of_the_way_to_the_nearest_settlement_that_the_party_knows() {
    let mut game = Game::exploring(DayByDay, plains());
    let way = |game: &Game| ForecastRequest::of(game.0.state(), game.now()).map(|it| it.way_home).ok();
    game.paint(&[north(2), north(-5), north(-7)], Paint::Settlement(true));
    assert_eq!(way(&game), None);
    game.paint(&[north(-5), north(-7)], Paint::Revealed(true));
    assert_eq!(way(&game), Some((0..=5).map(|hexes| north(-hexes)).collect()));
    game.head_for(north(1));
    game.call(&[5]);
    assert_eq!(way(&game), Some(vec![north(1), north(2)]), "one that was sighted in this very leg counts");
}

#[test]
fn the_sample_region_has_a_dozen_sites_that_can_be_walked_to_its_tables_and_a_guide() {
    for &mode in TravelMode::ALL {
        let game = Game(Campaign::sample_region(mode, 1, &LIBRARY));
        let state = game.0.state();
        assert_eq!((game.question(), state.sites.len(), state.tables.len()), (&Question::Heading, 12, 4));
        assert!(game.now().party.get(game.now().crew(Job::Navigate).unwrap().roller).unwrap().member.is_guide);
        assert!(game.0.history().undo.is_empty() && !game.players_know("Stennet"));
        let finder = Wayfinder::new(game.map(), game.now());
        for site in state.sites.iter() {
            assert!(finder.way(&[game.explorers().at, game.map().layout.hex(site.at)], Aim::Fastest).is_some());
            let pieces = present::key::pieces(&site.gm, state);
            assert!(pieces.iter().all(|piece| !piece.text.contains("[[")), "{}", site.name);
        }
    }
}

#[test]
fn an_event_keeps_its_hour_when_a_further_heading_lengthens_the_leg() {
    let mut game = Game::exploring(ThreeChecks, plains());
    game.run(plan_event(Pin::Next, "A stranger."));
    game.head_for(north(1));
    game.call(&[10, 10, 10]);
    let clock = game.scene().clock;
    game.choose(SceneChoice::Played);
    game.keep_going();
    assert_eq!((game.leg().scenes[0].clock, game.now().clock), (clock, Days::ONE));
}

#[test]
fn going_on_to_any_hex_keeps_the_ground_of_the_last_day() {
    for goal in [Hex(17, 15), Hex(13, 15), Hex(20, 19), Hex(18, 24)] {
        let mut map = plains();
        map.hex = Days::ONE.scaled(2, 3);
        let mut game = Game::exploring(DayByDay, map);
        for _ in 0..(START.distance(goal) * 2).div_ceil(3) {
            game.head_for(goal);
            game.quiet_leg();
        }
        assert_eq!(game.explorers().at, goal);
    }
}

#[test]
fn in_mid_leg_the_scale_stays_and_an_ending_leaves_the_party_at_its_scene() {
    let mut game = Game::exploring(DayByDay, plains());
    game.put_site(north(1), "the well", Sight::Visible);
    game.head_for(north(9));
    game.call(&[5]);
    let mut map = game.map().clone();
    map.hex = Days::ONE;
    assert!(game.refusal(Command::EditMap(map)).starts_with("Finish this leg first"));
    game.run(Command::CutShort(CutShort::Abandon));
    assert_eq!((game.now().place.hex, game.shown(north(3))), (Some(north(1)), None));
}

#[test]
fn keep_going_holds_a_line_between_two_sides_and_is_not_offered_at_the_edge() {
    let mut game = Game::exploring(DayByDay, plains());
    game.head_for(Hex(17, 20));
    game.call(&[5]);
    for _ in 0..4 {
        assert_eq!(WayView::of(&game.0).unwrap().onward.unwrap().1, "Keep going east");
        game.keep_going();
        game.quiet_leg();
    }
    assert_eq!((game.explorers().at.0, game.0.onward()), (30, None));
    assert!(game.explorers().at.1.abs_diff(20) <= 1);
}
