//! A leg's scenes, and the planned events that become them.

use crate::table::*;

/// In Journey HP, where damage 27 is six days of this forest.
fn with_events(events: &[(Pin, &str)]) -> Game {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    events.iter().for_each(|&(pin, read)| _ = game.run(plan_event(pin, read)));
    game
}

fn on_the_table(game: &Game) -> (String, u32) {
    (game.event().read, game.scene().day)
}

#[test]
fn each_event_of_a_long_leg_is_played_by_itself_on_its_own_day() {
    let mut game = with_events(&[(Pin::Day(5, Some(Hour::Dusk)), "Later"), (Pin::Day(3, None), "Sooner")]);
    game.call(&[15, 27]);
    assert_eq!(on_the_table(&game), ("Sooner".into(), 3));
    game.choose(SceneChoice::Played);
    assert_eq!((on_the_table(&game), game.scene().hour), (("Later".into(), 5), Hour::Dusk));
    game.choose(SceneChoice::Later);
    assert_eq!((game.leg().number, game.waiting_events()), (2, vec!["Later"]));
    assert_eq!(game.texts(LineKind::Event), ["Sooner"]);
    assert!(game.texts(LineKind::Choice).contains(&"Day 3, midday, Forest.".into()));
}

#[test]
fn stopping_at_a_scene_gives_back_the_ground_time_and_food_beyond_it() {
    let mut game = with_events(&[(Pin::Day(3, None), "Here"), (Pin::Day(5, None), "Beyond")]);
    game.stock_up(50);
    game.call(&[15, 27]);
    let (left, stock) = (game.left(), game.stock());
    game.choose(SceneChoice::StopHere(true));
    assert_eq!((game.now().day, game.left().as_str(), game.stock()), (3, "56 of 67 HP left", (45, 45)));
    let mut going_on = game.clone();
    going_on.choose(SceneChoice::StopHere(false));
    assert_eq!((going_on.left(), going_on.stock()), (left, stock));
    game.choose(SceneChoice::Played);
    assert_eq!((game.leg().number, game.now().day, game.waiting_events()), (2, 3, vec!["Beyond"]));
}

#[test]
fn an_event_for_a_stretch_comes_once_the_party_is_in_it_or_past_it() {
    let route = vec![stretch(TerrainId::FOREST, 2), stretch(TerrainId::BOG, 1), stretch(TerrainId::HILLS, 20)];
    let mut game = Game::under_way(TravelMode::JourneyHp, route);
    game.run(plan_event(Pin::Stretch(game.now().plan.ahead[1].id), "In the bog"));
    game.run(plan_event(Pin::Next, "Next"));
    game.call(&[1]);
    assert_eq!((game.event().read.as_str(), game.leg().scenes.len()), ("Next", 1));
    game.choose(SceneChoice::Played);
    game.call(&[15, 30]);
    assert_eq!((game.event().read.as_str(), game.scene().place.as_str()), ("In the bog", "Bog"));
    game.choose(SceneChoice::Played);
    assert!(game.waiting_events().is_empty());
}

#[test]
fn an_event_due_on_a_day_in_place_comes_on_that_day() {
    for &mode in TravelMode::ALL {
        let mut game = Game::in_forest(mode);
        game.run(Command::Together(vec![plan_event(Pin::Day(1, None), "Today"), Command::StayPut(true)]));
        assert_eq!(on_the_table(&game), ("Today".into(), 1), "{mode:?}");
    }
}

#[test]
fn an_event_for_a_day_that_a_journey_never_reached_waits_for_that_day() {
    let mut game = with_events(&[(Pin::Day(40, None), "The courier")]);
    game.run(Command::CutShort(CutShort::ArriveNow));
    game.run(Command::Together(vec![Command::Route(RouteEdit::Add(stretch(TerrainId::FOREST, 60))), Command::SetOut]));
    while !game.waiting_events().is_empty() {
        game.quiet_leg();
    }
    assert!(game.texts(LineKind::Choice).contains(&"Day 40, midday, Forest.".into()));
    assert_eq!(game.texts(LineKind::Event).last().unwrap(), "The courier");
}

#[test]
fn an_event_for_a_stretch_that_was_never_reached_waits_to_be_placed_again() {
    let mut game =
        Game::under_way(TravelMode::JourneyHp, vec![stretch(TerrainId::FOREST, 9), stretch(TerrainId::BOG, 9)]);
    game.run(plan_event(Pin::Stretch(game.now().plan.ahead[1].id), "In the bog"));
    game.run(Command::CutShort(CutShort::Abandon));
    game.run(Command::Together(vec![Command::Route(RouteEdit::Add(stretch(TerrainId::HILLS, 3))), Command::SetOut]));
    game.finish_journey();
    assert_eq!(game.now().planned[0].pin, Pin::Unplaced);
}

#[test]
fn a_played_event_no_longer_waits_and_an_edit_to_it_is_refused() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(plan_event(Pin::Next, "Once"));
    let planned = Planned { event: event("Edited"), ..game.now().planned[0].clone() };
    game.call(&[13, 13, 12]);
    game.choose(SceneChoice::Played);
    assert_eq!((game.leg().number, game.waiting_events().len()), (1, 0));
    assert_eq!(game.refusal(Command::PlanEvent(planned)), "That event has been played or removed.");
}

#[test]
fn a_rewrite_outlasts_putting_the_scene_off_whether_it_was_planned_or_drawn() {
    for events in [&[(Pin::Next, "Planned")][..], &[]] {
        let mut game = with_events(events);
        game.call(&[1]);
        game.choose(SceneChoice::Rewrite(event("Rewritten")));
        game.choose(SceneChoice::Later);
        assert_eq!(game.waiting_events(), ["Rewritten"]);
        game.call(&[1]);
        assert_eq!(game.event().read, "Rewritten");
    }
}

#[test]
fn swapping_one_scene_leaves_the_others_and_its_planned_event_waits() {
    let mut game = with_events(&[(Pin::Day(2, None), "First"), (Pin::Day(4, None), "Second")]);
    game.call(&[15, 27]);
    game.choose(SceneChoice::Swap);
    assert!(matches!(game.scene().event, Some((_, leg::Origin::Table(_)))));
    game.choose(SceneChoice::Played);
    assert_eq!(on_the_table(&game), ("Second".into(), 4));
    game.choose(SceneChoice::Skip);
    assert_eq!(game.waiting_events(), ["First"]);
}

#[test]
fn a_played_scene_that_a_correction_takes_out_of_the_leg_is_named_and_waits_again() {
    let mut game = with_events(&[(Pin::Day(4, None), "Fourth"), (Pin::Day(5, None), "Fifth")]);
    game.call(&[15, 27]);
    game.choose(SceneChoice::Played);
    assert!(game.correct(LegStep::Damage, 4).contains("No longer applies: playing “Fourth”."));
    assert_eq!(game.waiting_events(), ["Fourth", "Fifth"]);
}

#[test]
fn an_event_for_the_night_comes_after_the_camp_check() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(plan_event(Pin::Day(1, Some(Hour::Night)), "Wolves"));
    game.call(&[13; 4]);
    assert_eq!((on_the_table(&game), game.scene().hour), (("Wolves".into(), 1), Hour::Night));
}

#[test]
fn three_checks_has_an_event_only_if_one_is_planned_or_they_are_switched_on() {
    let after_orientation = |prepare: &dyn Fn(&mut Game)| {
        let mut game = Game::in_forest(TravelMode::ThreeChecks);
        prepare(&mut game);
        game.call(&[13; 3]);
        game.leg().step
    };
    assert_eq!(after_orientation(&|_| {}), LegStep::Camp);
    assert_eq!(after_orientation(&|game| _ = game.run(plan_event(Pin::Next, "Planned"))), LegStep::Scenes);
    assert_eq!(after_orientation(&|game| game.set(|it| it.rulebook.events_in_three_checks = true)), LegStep::Scenes);
}

#[test]
fn a_drawn_event_that_was_played_stays_when_a_correction_brings_in_a_planned_one() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(plan_event(Pin::Day(4, None), "Fourth"));
    game.call(&[13, 13, 15, 7]);
    let drawn = game.event().read;
    game.choose(SceneChoice::Played);
    game.correct(LegStep::Damage, 20);
    game.choose(SceneChoice::Played);
    let played = game.texts(LineKind::Event);
    assert!(played.len() == 2 && played.contains(&drawn) && played.contains(&"Fourth".into()), "{played:?}");
}

#[test]
fn planning_an_event_leaves_the_one_that_is_being_read() {
    let mut game = with_events(&[]);
    game.call(&[1]);
    let drawn = game.event().read;
    game.run(plan_event(Pin::Next, "Mine"));
    game.finish_leg();
    let played = game.texts(LineKind::Event);
    assert!(played.len() == 2 && played.contains(&drawn), "{played:?}");
}

#[test]
fn stopping_short_of_arrival_keeps_the_scene_on_the_table_and_goes_on_to_camp() {
    let mut game = Game::under_way(TravelMode::Combined, vec![stretch(TerrainId::FOREST, 3)]);
    game.run(plan_event(Pin::Day(2, None), "Here"));
    game.call(&[13, 13, 25, 30]);
    assert_eq!(game.choose(SceneChoice::StopHere(true)), "");
    game.choose(SceneChoice::Played);
    assert_eq!((game.leg().step, game.now().day), (LegStep::Camp, 2));
}

#[test]
fn an_event_for_a_day_that_arrive_now_skips_waits_to_be_placed_again() {
    let mut game = with_events(&[(Pin::Day(9, None), "Skipped"), (Pin::Day(16, None), "Still ahead")]);
    let notice = game.run(Command::CutShort(CutShort::ArriveNow));
    assert_eq!(notice, "The party missed a planned event. It waits under Events for a new place.");
    assert_eq!(game.now().planned.iter().map(|it| it.pin).collect::<Vec<_>>(), [Pin::Unplaced, Pin::Day(16, None)]);
}

#[test]
fn moving_or_removing_an_event_that_was_put_off_does_not_send_the_leg_back() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(plan_event(Pin::Day(2, None), "Not now"));
    game.call(&[13, 13, 15, 20]);
    game.choose(SceneChoice::StopHere(true));
    game.choose(SceneChoice::Later);
    let planned = Planned { pin: Pin::Day(30, None), ..game.now().planned[0].clone() };
    for command in [Command::PlanEvent(planned.clone()), Command::RemoveEvent(planned.id)] {
        assert_eq!(game.run(command), "");
        assert_eq!((game.leg().step, game.now().day), (LegStep::Camp, 2));
    }
}
