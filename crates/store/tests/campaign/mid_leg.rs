//! Orders and changes to the party while a leg is open.

use crate::table::*;
use rules::Pool;

#[test]
fn another_navigator_starts_with_the_next_leg_once_the_rolls_are_in() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[15, 18]);
    let (rows, clock) = (game.view().rows, game.now().clock);
    let notice = game.run(job_for(Job::Navigate, BO));
    assert_eq!(notice, "This leg is under way, so that starts with the next: Bo navigates.");
    assert_eq!((game.view().rows, game.now().clock), (rows, clock));
    assert_eq!(game.view().waiting.unwrap(), "From the next leg: Bo navigates.");
    game.finish_leg();
    assert_eq!((game.roll_at(LegStep::Navigation).who, game.view().waiting), (BO, None));
}

#[test]
fn a_change_of_pace_between_a_hit_and_its_damage_waits_and_can_be_taken_back() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[15]);
    let rows = game.view().rows;
    for (pace, waiting) in [
        (Pace::Fast, Some("From the next leg: a fast pace.")),
        (Pace::Regular, None),
        (Pace::Slow, Some("From the next leg: a slow pace.")),
    ] {
        game.run(Command::Order(Order::Pace(pace)));
        assert_eq!((&game.view().rows, game.view().waiting.as_deref()), (&rows, waiting));
    }
    game.finish_leg();
    assert_eq!(game.now().party.orders.pace, Pace::Slow);
}

/// Ada navigates. Cy, a ranger, is far better at it than Bo and Di, who could help each other.
fn with_a_ranger() -> Game {
    let mut game = Game::planned(TravelMode::JourneyHp, vec![stretch(TerrainId::FOREST, 15)]);
    let survivor = |name, class, survival| {
        let mut character = character(name, class, 5);
        character.member.bonuses.survival = Some(survival);
        character
    };
    game.run(Command::Recruit(vec![
        survivor("Bo", "Fighter", 1),
        survivor("Cy", "Ranger", 5),
        survivor("Di", "Bard", 1),
    ]));
    game.run(Command::Together(vec![job_for(Job::Navigate, ADA), Command::SetOut]));
    game
}

#[test]
fn the_best_roller_stands_in_for_an_absent_navigator_and_the_gm_is_told() {
    let mut game = with_a_ranger();
    assert_eq!(game.change(Change::Present(ADA, false)), "Cy navigates now.");
    assert_eq!(game.roll_at(LegStep::Navigation).who, CY);
    game.change(Change::Present(ADA, true));
    assert_eq!(game.roll_at(LegStep::Navigation).who, ADA);
}

#[test]
fn nobody_else_rolls_the_damage_of_a_navigators_hit() {
    let mut game = with_a_ranger();
    game.call(&[15]);
    assert_eq!(game.refusal(Command::Change(Change::Leave(ADA))), "Roll the damage of their hit first.");
    game.change(Change::Present(ADA, false));
    assert_eq!(game.now().pending(), [Roll::new(LegStep::Damage, ADA)]);
}

#[test]
fn someone_who_leaves_in_mid_leg_does_not_hand_their_rolls_or_job_to_another() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(job_for(Job::Camp, BO));
    game.call(&[1]);
    game.change(Change::Leave(ADA));
    game.change(Change::Join(Box::new(character("Cy", "Rogue", 3))));
    game.quiet_leg();
    assert_eq!(game.now().party.characters.iter().map(|it| it.id).collect::<Vec<_>>(), [BO, CY]);
    assert_eq!((game.member(BO).hit_dice.left(), game.now().crew(Job::Camp).unwrap().roller), (5, BO));
    assert!(game.texts(LineKind::Roll)[0].starts_with("Ada’s Travel roll, Con save +2: 1"));
}

#[test]
fn a_new_sheet_refills_no_dice_and_its_bonus_serves_a_roll_that_is_already_in() {
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 9)]);
    let mut ada = character("Ada", "", 5);
    ada.member.bonuses.con_save = None;
    game.run(Command::Together(vec![Command::Change(refit(ADA, ada)), Command::SetOut]));
    game.call(&[1]);
    game.change(refit(ADA, character("Ada", "Barbarian", 5)));
    assert_eq!(game.member(ADA).hit_dice.of_size(Die::D12), Pool::new(3, 5));
    game.run(Command::Roll(save_of(ADA)));
    assert!(game.view().rows[0].faces.starts_with("rolled"));
}

#[test]
fn foraging_on_a_day_in_place_leaves_the_party_free_to_travel_after_all() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(50);
    game.run(Command::StayPut(true));
    game.change(Change::Restock { food: Days::whole(5), water: Days::ZERO });
    assert_eq!((game.stock(), game.leg().is_fresh), ((53, 48), true));
    game.run(Command::StayPut(false));
    assert_eq!((game.stock(), game.now().pending().len()), ((55, 50), 2));
}

#[test]
fn a_collapse_on_the_arriving_leg_is_asked_about_before_the_journey_ends() {
    for mode in [TravelMode::ThreeChecks, TravelMode::Combined] {
        let mut game = Game::under_way(mode, vec![Stretch::new(TerrainId::FOREST, Days::ONE.scaled(1, 2))]);
        game.spend_hit_dice(ADA, 5);
        game.change(Change::Exhaust(Some(ADA), 5));
        while *game.question() != Question::Arrival {
            match game.view().first_pending() {
                Some(row) => game.call(&[row.dc.unwrap_or(30)]),
                None => _ = game.run(game.obvious().unwrap()),
            }
        }
        game.run(Command::CampOnArrival(true));
        game.call(&[1]);
        assert!(matches!(game.question(), Question::Collapse(collapse) if collapse.who == ADA), "{mode:?}");
        game.run(Command::Fate(ADA, Fate::ClingsToLife));
        game.run(Command::Night(NightChoice::Give(None, Some(gift(ConditionId::WORN_OUT)))));
        game.run(Command::Night(NightChoice::Done));
        assert!(matches!(game.question(), Question::Collapse(collapse) if collapse.who == ADA), "{mode:?}");
        game.run(Command::Fate(ADA, Fate::ClingsToLife));
        assert_eq!((game.0.state().past.len(), game.member(ADA).exhaustion), (1, 5));
    }
}
