use crate::table::*;
use campaign::forecast::ForecastRequest;

fn mule() -> Change {
    Change::Followers(vec![Follower::new("Mule", Days::whole(2))])
}

/// A day lost in a Journey HP forest, as far as the question about its rations.
fn lost_for_a_day(rations: u32) -> Game {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.stock_up(rations);
    game.call(&[1]);
    game.choose(SceneChoice::Played);
    game
}

const THIRST: Hardships = Hardships { thirst: true, hunger: None };
const HUNGER_SAVES: Hardships = Hardships { thirst: false, hunger: Some(Hunger::Saves) };
const HUNGRY: Hardships = Hardships { thirst: false, hunger: Some(Hunger::Hungry) };

#[test]
fn running_out_is_asked_about_before_the_camp_and_nothing_is_applied_unasked() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(40);
    game.change(mule());
    game.change(Change::Count { food: Some(Days::whole(6)), water: None });
    assert_eq!(present::status::supplies_left(game.now()).unwrap(), "Food for 1 day, water for 10 days");
    game.quiet_leg();
    game.call(&[13; 3]);
    assert_eq!(*game.question(), Question::Shortage(Shortage { food: 1, water: 0 }));
    assert_eq!((game.member(ADA).exhaustion, game.member(ADA).conditions.iter().count()), (0, 0));
    game.run(Command::GoShort(HUNGER_SAVES));
    assert_eq!(game.view().first_pending().unwrap().dc, Some(10));
    game.call(&[9, 10]);
    assert_eq!((game.member(ADA).exhaustion, game.member(BO).exhaustion), (1, 0));

    // A great camp gives Hit Dice back, and leaves the level until the next.
    game.call(&[25]);
    game.run(Command::Night(NightChoice::Done));
    assert_eq!((game.member(ADA).exhaustion, game.leg().number), (1, 3));
    game.stock_up(40);
    game.quiet_leg();
    assert_eq!(game.member(ADA).exhaustion, 0);
}

#[test]
fn thirst_is_not_hungry_and_each_short_day_counts() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(40);
    game.change(Change::Count { food: None, water: Some(Days::whole(3)) });
    game.run(Command::Order(Order::LegDays(Days::whole(4))));
    game.call(&[13; 3]);
    let Question::Shortage(shortage) = *game.question() else { panic!("{:?}", game.question()) };
    assert_eq!(present::leg::shortage_title(shortage), "Short of water for 3 days");
    assert_eq!(game.refusal(Command::GoShort(HUNGRY)), "That does not follow from this shortage in this mode.");
    game.run(Command::GoShort(THIRST));
    assert_eq!((game.member(ADA).exhaustion, game.member(ADA).conditions.iter().count()), (3, 0));
}

#[test]
fn hungry_outlasts_tonights_camp_and_bears_on_the_next_saves() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(40);
    game.change(Change::Count { food: Some(Days::ZERO), water: None });
    game.call(&[13; 3]);
    game.run(Command::GoShort(HUNGRY));
    game.stock_up(40);
    game.quiet_leg();
    assert_eq!(game.view().first_pending().unwrap().terms(), "Con save +2, −d4 (Hungry)");
    game.quiet_leg();
    assert_eq!(game.member(ADA).conditions.iter().count(), 0);
}

#[test]
fn a_long_rest_lifts_no_exhaustion_from_someone_who_went_short() {
    let mut game = lost_for_a_day(0);
    game.run(Command::GoShort(THIRST));
    game.change(Change::Rest(Rest::Long));
    assert_eq!(game.member(ADA).exhaustion, 1);
    game.stock_up(40);
    game.quiet_leg();
    game.change(Change::Rest(Rest::Long));
    assert_eq!(game.member(ADA).exhaustion, 0);

    let mut game = Game::in_forest(TravelMode::DayByDay);
    game.set_checks(0, 20, false);
    game.stock_up(0);
    game.call(&[15]);
    game.run(Command::Dusk(DuskChoice::MakeCamp));
    game.run(Command::GoShort(THIRST));
    assert_eq!((game.leg().number, game.member(ADA).exhaustion), (2, 1));
}

#[test]
fn short_legs_without_water_are_asked_about_once_a_day() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(0);
    game.run(Command::Order(Order::LegDays(Days::ONE.scaled(1, 2))));
    let asked = [(); 4].map(|()| {
        game.call(&[13; 3]);
        let is_asked = matches!(game.question(), Question::Shortage(Shortage { food: 1, water: 1 }));
        game.quiet_leg();
        is_asked
    });
    assert_eq!(asked, [true, false, true, false]);
}

#[test]
fn restocking_feeds_the_party_first_and_withdraws_the_question() {
    let mut game = lost_for_a_day(1);
    game.change(Change::Restock { food: Days::whole(9), water: Days::ZERO });
    assert_eq!(*game.question(), Question::Shortage(Shortage { food: 0, water: 1 }));
    game.change(Change::Restock { food: Days::ZERO, water: Days::whole(9) });
    assert_eq!((game.leg().number, game.stock()), (2, (8, 8)));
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
        game.run(game.worst_hardship());
        game.call(&[20, 1]);
        assert_eq!((game.0.state().past.len(), game.member(ADA).exhaustion, game.member(BO).exhaustion), (1, 1, 2));
    }
}

#[test]
fn a_mouth_may_need_a_fraction_of_a_ration() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(9);
    game.change(Change::Followers(vec![Follower::new("Weasel", Days::from_f64(0.25).unwrap())]));
    assert_eq!(present::status::supplies_left(game.now()).unwrap(), "Food for 4 days, water for 4 days");
    game.quiet_leg();
    assert_eq!(game.reloaded().now().party.supplies.stock.food.to_f64(), 6.75);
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
    let mut game = lost_for_a_day(1);
    let offered = present::leg::hardships(Shortage { food: 1, water: 1 }, game.now());
    let labels: Vec<_> = offered.into_iter().map(|choice| choice.label).collect();
    assert_eq!(labels, ["Thirst and saves against hunger", "Thirst", "Let it pass"]);
    game.run(Command::GoShort(Hardships::default()));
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
