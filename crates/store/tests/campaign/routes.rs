use crate::table::*;
use rules::Unit;

fn ahead(game: &Game) -> Vec<(TerrainId, Days)> {
    game.now().plan.ahead.iter().map(|stretch| (stretch.terrain, stretch.length)).collect()
}

#[test]
fn an_edit_in_mid_journey_freezes_the_ground_behind_and_pools_the_rest_again() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[15, 18]);
    game.choose(SceneChoice::Played);
    let (id, elapsed) = (game.now().plan.ahead[0].id, game.now().clock);
    game.run(Command::Route(RouteEdit::Change(id, StretchEdit::Terrain(TerrainId::SWAMP))));
    // 49/67 of 15 days is 10.97 days, at 6.5 a day.
    assert_eq!((game.left().as_str(), game.now().clock), ("71 of 89 HP left", elapsed));
    assert_eq!(game.now().plan.behind[0].terrain, TerrainId::FOREST);
}

#[test]
fn an_edit_after_the_party_has_moved_leaves_the_leg_as_it_was_played() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.call(&[13, 13]);
    let id = game.now().plan.ahead[0].id;
    game.run(Command::Route(RouteEdit::Change(id, StretchEdit::Terrain(TerrainId::DESERT))));
    assert_eq!((game.now().leg_numbers.unwrap().dc(), ahead(&game)), (13, vec![(TerrainId::DESERT, Days::whole(14))]));
    game.run(Command::Total(save_of(ADA), 20));
    game.quiet_leg();
    assert_eq!(game.now().leg_numbers.unwrap().dc(), 15);
    assert_eq!((game.now().plan.length_behind(), game.now().plan.length_ahead()), (Days::ONE, Days::whole(14)));
}

#[test]
fn turning_back_retraces_the_ground_with_its_stops() {
    let town = Stretch { stop: Stop::Settlement, place: "Hollin".into(), ..stretch(TerrainId::HILLS, 1) };
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![town, stretch(TerrainId::FOREST, 9)]);
    assert_eq!(game.refusal(Command::Route(RouteEdit::TurnBack)), "There is no ground to go back over yet.");
    (0..3).for_each(|_| game.quiet_leg());
    game.run(Command::Route(RouteEdit::TurnBack));
    assert_eq!(ahead(&game), [(TerrainId::FOREST, Days::whole(2)), (TerrainId::HILLS, Days::ONE)]);
    assert_eq!(game.now().plan.ahead.iter().map(|stretch| stretch.place.as_str()).collect::<Vec<_>>(), ["Hollin", ""]);
    assert_eq!(game.now().day, 4);
}

#[test]
fn an_edit_to_a_stretch_leaves_the_part_behind_the_party_as_it_was_walked() {
    let edits = [StretchEdit::Danger(Danger::Deadly), StretchEdit::River(true), StretchEdit::Threshold(Some(2))];
    for edit in edits {
        let mut game = Game::in_forest(TravelMode::ThreeChecks);
        game.quiet_leg();
        let walked = game.now().plan.behind[0].clone();
        game.run(Command::Route(RouteEdit::Change(walked.id, edit.clone())));
        game.quiet_leg();
        assert_eq!((game.now().plan.behind.len(), &game.now().plan.behind[0]), (2, &walked), "{edit:?}");
    }
}

#[test]
fn arriving_now_adds_the_planned_time_and_the_way_back_can_be_planned() {
    let mut game =
        Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::HILLS, 2), stretch(TerrainId::BOG, 3)]);
    game.run(Command::Together(vec![
        Command::Plan(PlanEdit::From("A".into())),
        Command::Plan(PlanEdit::To("B".into())),
    ]));
    game.quiet_leg();
    game.run(Command::CutShort(CutShort::ArriveNow));
    let past = game.0.state().just_ended().unwrap();
    assert_eq!((past.ended, past.legs), (Days::whole(5), 1));
    game.run(Command::Reverse(0));
    assert_eq!(ahead(&game), [(TerrainId::BOG, Days::whole(3)), (TerrainId::HILLS, Days::whole(2))]);
    assert_eq!(present::titles::plan(&game.now().plan), "B to A");
}

#[test]
fn abandoning_keeps_what_the_open_leg_did_to_the_party() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.call(&[1]);
    game.run(Command::CutShort(CutShort::Abandon));
    assert_eq!((game.0.state().past[0].ending, game.member(ADA).hit_dice.left()), (Ending::Abandoned, 3));
}

#[test]
fn six_stretches_of_eight_miles_are_two_days_and_a_mount_multiplies_them() {
    let eight_miles = Stretch::new(TerrainId::GRASSLAND, Unit::Miles.to_days(8.0).unwrap());
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![eight_miles; 6]);
    let mut mounted = game.clone();
    (0..2).for_each(|_| game.quiet_leg());
    assert_eq!(game.0.state().just_ended().unwrap().ended, Days::whole(2));
    mounted.run(Command::Route(RouteEdit::Change(mounted.now().plan.ahead[0].id, StretchEdit::Mount(50))));
    let first = &mounted.now().plan.ahead[0];
    assert_eq!((first.length, Unit::Miles.amount(first.distance())), (Days::ONE.scaled(1, 6), 8.0));
}

#[test]
fn once_the_party_has_moved_new_orders_and_routes_wait_for_the_next_leg() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.call(&[13, 13]);
    game.run(Command::Order(Order::LegDays(Days::whole(7))));
    game.quiet_leg();
    assert_eq!((game.now().clock, game.now().party.orders.leg_days), (Days::ONE, Days::whole(7)));

    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[13]);
    game.run(Command::Order(Order::Pace(Pace::Slow)));
    game.run(Command::Route(RouteEdit::Change(game.now().plan.ahead[0].id, StretchEdit::Road(true))));
    assert_eq!((game.leg().step, game.now().clock), (LegStep::Scenes, Days::ONE));
}

#[test]
fn a_stretch_added_on_the_last_leg_keeps_its_edits_and_its_event_and_the_party_camps() {
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 1)]);
    game.call(&[13, 13]);
    game.run(Command::Route(RouteEdit::Add(stretch(TerrainId::BOG, 3))));
    let id = game.now().plan.ahead[0].id;
    game.run(Command::Route(RouteEdit::Change(id, StretchEdit::Distance(Days::whole(10)))));
    game.run(plan_event(Pin::Stretch(id), "In the bog"));
    assert_eq!(game.leg().step, LegStep::Camp);
    game.quiet_leg();
    assert_eq!((ahead(&game), game.now().planned.len()), (vec![(TerrainId::BOG, Days::whole(10))], 1));
    game.call(&[13; 3]);
    game.choose(SceneChoice::Later);
    game.quiet_leg();
    assert_eq!(game.now().planned.len(), 1, "an event that is put off waits");
}

#[test]
fn the_clock_and_the_partys_place_outlive_a_journey() {
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::HILLS, 3)]);
    game.run(Command::Plan(PlanEdit::To("Hollin".into())));
    game.run(Command::CutShort(CutShort::ArriveNow));
    game.change(Change::Rest(Rest::Settlement));
    assert_eq!((game.now().day, game.now().place.name.as_str()), (6, "Hollin"));
    game.run(Command::Together(vec![Command::Reverse(0), Command::SetOut]));
    game.quiet_leg();
    assert_eq!((game.pages()[1].days(), game.now().day, game.leg().number), ((6, 6), 7, 2));
}
