//! A roll that is entered again, and what then becomes of everything that came after it.

use crate::table::*;

#[test]
fn a_correction_keeps_the_other_rolls_and_flags_one_whose_advantage_changed() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.call(&[13, 13, 13, 14]);
    assert_eq!(game.correct(LegStep::Orientation, 2), "Ada’s 13 is changed to 2. Check Ada’s 14: its terms changed.");
    assert_eq!(game.row(LegStep::Camp).stale.unwrap(), "Called with a straight roll; now it has disadvantage.");
    assert!(matches!(game.question(), Question::Night(_)));
    assert_eq!(game.texts(LineKind::Override), ["Ada’s 13 is changed to 2."]);
    game.correct(LegStep::Camp, 14);
    assert_eq!(game.row(LegStep::Camp).stale, None);
}

#[test]
fn a_miss_corrected_to_a_hit_asks_for_damage() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[3]);
    assert_eq!((game.leg().step, game.now().clock), (LegStep::Scenes, Days::ONE));
    game.correct(LegStep::Navigation, 15);
    assert!(game.row(LegStep::Damage).is_pending());
    game.call(&[18]);
    assert_eq!(game.left(), "49 of 67 HP left");
}

#[test]
fn a_hit_corrected_to_a_miss_names_the_damage_that_it_sets_aside_and_can_have_it_back() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[15, 18]);
    assert!(game.correct(LegStep::Navigation, 3).ends_with("No longer applies: Ada’s Progress roll (18)."));
    assert_eq!(game.view().set_aside, ["No longer applies: Ada’s Progress roll (18)."]);
    game.correct(LegStep::Navigation, 16);
    assert_eq!((game.left().as_str(), game.view().set_aside.len()), ("49 of 67 HP left", 0));
}

#[test]
fn dice_spent_in_a_fight_stay_after_the_save_that_came_before_them() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.call(&[1]);
    game.spend_hit_dice(ADA, 3);
    game.call(&[13]);
    assert_eq!((game.member(ADA).hit_dice.left(), game.member(ADA).exhaustion), (0, 0));
    game.run(Command::Total(save_of(ADA), 13));
    assert_eq!(game.member(ADA).hit_dice.left(), 2);
}

#[test]
fn a_spent_hit_die_that_a_correction_leaves_no_room_for_is_named() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.spend_hit_dice(ADA, 2);
    game.call(&[12]);
    game.spend_hit_dice(ADA, 2);
    let notice = game.run(Command::Total(save_of(ADA), 1));
    assert_eq!(notice, "Ada’s 12 is changed to 1. No longer applies: Ada spending 1 Hit Die.");
    game.finish_leg();
    assert!(game.texts(LineKind::Override).contains(&"Not used: Ada spending 1 Hit Die.".into()));
}

#[test]
fn correcting_the_damage_gives_back_the_food_and_keeps_what_was_added() {
    let played = |damage| {
        let mut game = Game::in_forest(TravelMode::Combined);
        game.stock_up(50);
        game.call(&[13, 13, 15, damage]);
        game.change(Change::Restock { food: Days::ONE, water: Days::ZERO });
        game
    };
    let (mut corrected, right) = (played(27), played(7));
    assert_eq!(corrected.stock(), (38, 37));
    corrected.correct(LegStep::Damage, 7);
    assert_eq!(corrected.stock(), (47, 46));
    assert_eq!((&corrected.now().party, corrected.now().clock), (&right.now().party, right.now().clock));
}

#[test]
fn a_fate_goes_when_the_collapse_that_called_for_it_is_corrected_away() {
    for (fate, named) in
        [(Fate::ClingsToLife, "Ada clinging to life"), (Fate::TravelsNoFurther, "Ada travelling no further")]
    {
        let mut game = Game::in_forest(TravelMode::ThreeChecks);
        game.spend_hit_dice(ADA, 5);
        game.change(Change::Exhaust(Some(ADA), 5));
        game.call(&[12]);
        game.run(Command::Fate(ADA, fate));
        let notice = game.run(Command::Total(save_of(ADA), 13));
        assert!(notice.contains(&format!("No longer applies: {named}.")), "{notice}");
        assert_eq!((game.member(ADA).exhaustion, game.member(ADA).present), (5, true));
    }
}

#[test]
fn a_natural_20_stays_one_when_its_total_is_corrected() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    let navigation = game.roll_at(LegStep::Navigation);
    game.run(Command::Enter(navigation, Verdict::Total { total: 21, natural_20: true }, String::new()));
    let critical = game.row(LegStep::Damage).sum;
    game.correct(LegStep::Navigation, 22);
    assert_eq!(game.row(LegStep::Navigation).verdict, Some(Verdict::Total { total: 22, natural_20: true }));
    assert_eq!(game.row(LegStep::Damage).sum, critical);
    game.run(Command::Enter(navigation, Verdict::Total { total: 22, natural_20: false }, String::new()));
    assert_ne!(game.row(LegStep::Damage).sum, critical);
}

#[test]
fn a_boon_can_be_changed_until_the_leg_ends() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.call(&[13, 13, 20]);
    game.run(Command::Boon(Boon::Speed));
    game.call(&[13]);
    game.run(Command::Boon(Boon::Advantage));
    game.finish_leg();
    assert_eq!(game.now().leg_numbers.unwrap().speed(), 4);
    assert!(game.view().rows[0].terms().contains("advantage"));
}

#[test]
fn a_route_edit_that_a_correction_overtakes_does_not_force_a_camp_on_arrival() {
    let mut game = Game::under_way(TravelMode::Combined, vec![stretch(TerrainId::FOREST, 3)]);
    game.call(&[13, 13, 15, 7]);
    game.run(Command::Route(RouteEdit::Change(game.now().plan.ahead[0].id, StretchEdit::Danger(Danger::High))));
    game.correct(LegStep::Damage, 30);
    game.choose(SceneChoice::Played);
    assert_eq!(*game.question(), Question::Arrival);
}

#[test]
fn a_save_corrected_to_a_fall_costs_the_food_that_it_would_have_cost_at_first() {
    let stock_after = |ada_calls: &[i16]| {
        let mut game = Game::in_forest(TravelMode::ThreeChecks);
        game.stock_up(10);
        game.spend_hit_dice(ADA, 5);
        game.change(Change::Exhaust(Some(ADA), 5));
        ada_calls.iter().for_each(|&total| _ = game.run(Command::Total(save_of(ADA), total)));
        game.run(Command::Fate(ADA, Fate::TravelsNoFurther));
        game.call(&[13]);
        game.stock()
    };
    assert_eq!([stock_after(&[13, 11]), stock_after(&[11])], [(9, 9); 2]);
}
