//! What the Travel screen offers beside its question.

use crate::table::*;
use present::leg::{Answer, Offer, offers};

fn offered(game: &Game) -> Vec<Offer> {
    offers(game.now(), &game.view())
}

#[test]
fn a_total_that_only_a_natural_20_gives_is_asked_about_until_progress_is_rolled() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[21]);
    assert_eq!(offered(&game), []);
    game.correct(LegStep::Navigation, 22);
    let mut declined = game.clone();
    let Offer { lead, mut answers } = offered(&game).remove(0);
    assert_eq!(lead, "22 is the most that the dice can give.");
    let (_, Answer::Send(mark)) = answers.remove(0) else { panic!("it sends nothing") };
    game.run(mark);
    assert!(game.row(LegStep::Damage).sum.starts_with("6d10"));
    assert_eq!(offered(&game), []);
    declined.call(&[12]);
    assert_eq!(offered(&declined), []);
}

#[test]
fn days_in_town_say_so_where_the_route_has_none() {
    let to_town = Stretch { stop: Stop::Settlement, ..stretch(TerrainId::FOREST, 2) };
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![to_town, stretch(TerrainId::HILLS, 5)]);
    let is_warned = |game: &Game| present::planned::in_town(2, game.now()).concat().contains("no town here");
    game.quiet_leg();
    assert!(is_warned(&game));
    game.quiet_leg();
    assert!(!is_warned(&game));
}

#[test]
fn a_party_in_a_town_is_offered_days_there() {
    let to_town = Stretch { stop: Stop::Settlement, place: "Hollin".into(), ..stretch(TerrainId::FOREST, 1) };
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![to_town, stretch(TerrainId::HILLS, 5)]);
    game.quiet_leg();
    assert_eq!(offered(&game), [], "nobody needs a rest, and there is nothing to buy");
    game.stock_up(3);
    let stay = Offer { lead: "The party is in Hollin.".into(), answers: vec![("Let days pass", Answer::StayInTown)] };
    assert_eq!(offered(&game), [stay]);
}
