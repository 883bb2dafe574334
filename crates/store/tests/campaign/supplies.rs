use crate::table::*;
use campaign::forecast::ForecastRequest;

fn mule() -> Change {
    Change::Followers(vec![Follower { name: "Mule".into(), rations: 2 }])
}

#[test]
fn running_out_is_asked_about_at_the_end_of_the_leg_and_nothing_is_applied_unasked() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(40);
    game.change(mule());
    game.change(Change::Count { food: Some(Days::whole(6)), water: None });
    assert_eq!(present::status::supplies_left(game.now()).unwrap(), "Food for 1 day, water for 10 days");
    game.quiet_leg();
    game.call(&[13; 4]);
    game.run(Command::Night(NightChoice::Done));
    assert_eq!(*game.question(), Question::Shortage(leg::Shortage { food: true, water: false }));
    assert_eq!((game.member(ADA).exhaustion, game.member(ADA).conditions.iter().count()), (0, 0));
    game.run(Command::GoShort(Some(Hardship::Exhaustion)));
    assert_eq!((game.member(ADA).exhaustion, game.member(BO).exhaustion, game.leg().number), (1, 1, 3));
}

#[test]
fn restocking_withdraws_the_question() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.stock_up(1);
    game.call(&[1]);
    game.choose(SceneChoice::Played);
    game.change(Change::Restock { food: Days::whole(9), water: Days::ZERO });
    assert_eq!(*game.question(), Question::Shortage(leg::Shortage { food: false, water: true }));
    game.change(Change::Restock { food: Days::ZERO, water: Days::whole(9) });
    assert_eq!((game.leg().number, game.stock()), (2, (9, 9)));
}

#[test]
fn running_out_on_the_arriving_leg_is_asked_about_too() {
    for ending in [Command::CampOnArrival(false), Command::CutShort(CutShort::ArriveNow)] {
        let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 1)]);
        game.stock_up(1);
        if ending == Command::CampOnArrival(false) {
            game.call(&[13; 2]);
        }
        game.run(ending);
        assert!(matches!(game.question(), Question::Shortage(_)));
        game.run(Command::GoShort(Some(Hardship::Exhaustion)));
        assert_eq!((game.0.state().past.len(), game.member(BO).exhaustion), (1, 1));
    }
}

#[test]
fn days_already_travelled_are_not_charged_to_new_supplies_or_a_new_mount() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[15, 27]);
    game.stock_up(3);
    game.change(mule());
    game.choose(SceneChoice::Played);
    assert_eq!((game.leg().number, game.stock()), (2, (3, 3)));
    assert!(game.lines().iter().all(|line| !line.text.contains("out.")));
}

#[test]
fn supplies_are_eaten_once_while_staying_put_and_also_on_the_way_to_arriving_now() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(Command::StayPut(true));
    game.stock_up(50);
    game.finish_leg();
    assert_eq!(game.stock(), (50, 50));
    game.run(Command::CutShort(CutShort::ArriveNow));
    assert_eq!(game.stock().0, 50 - 2 * 15);
}

#[test]
fn journey_hp_offers_only_a_hardship_that_has_an_effect_and_a_long_rest_ends_a_condition() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.stock_up(1);
    game.call(&[1]);
    game.choose(SceneChoice::Played);
    assert_eq!(game.refusal(Command::GoShort(Some(Hardship::Hungry))), "That has no effect in this mode.");
    game.run(Command::GoShort(None));
    game.change(Change::Give(None, gift(ConditionId::HUNGRY)));
    game.change(Change::Rest(Rest::Long));
    assert_eq!(game.member(ADA).conditions.iter().count(), 0);
}

#[test]
fn goodberry_spends_no_slot_that_is_not_tracked_and_the_forecast_agrees() {
    for (tracked, slots_left) in [(true, 3), (false, 4)] {
        let mut druid = character("Ada", "Druid", 5);
        druid.member.goodberry = true;
        druid.member.tracked = tracked;
        let mut game = Game::in_forest(TravelMode::JourneyHp);
        game.change(refit(ADA, druid));
        game.stock_up(50);
        game.call(&[1]);
        game.finish_leg();
        assert_eq!((game.member(ADA).resources.slots[0].left(), game.stock().0), (slots_left, 50));
        let request = ForecastRequest::of(game.0.state(), game.now()).unwrap();
        assert_eq!(request.question.journey.party[0], game.member(ADA));
    }
}
