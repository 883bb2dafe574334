//! A GM link goes on from the moment at which it was made.

use crate::random_commands::any_command;
use crate::sharing::BASE;
use crate::table::*;
use present::handover::{carried, left_out};
use present::status::Status;
use proptest::prelude::*;
use store::link::{Handover, Link, gm_link, read_link};

fn opened(link: &str) -> Handover {
    let Ok(Link::Gm(handover)) = read_link(link) else { panic!("not a GM link") };
    *handover
}

#[test]
fn it_goes_on_from_the_middle_of_the_leg_and_says_what_it_left_out() {
    let mut game = Game::sample(TravelMode::Combined, 1);
    game.run(plan_event(Pin::Day(40, None), "Waiting"));
    game.finish_leg();
    game.call(&[1, 20]);
    game.run(note("For my eyes", false));
    let handover = opened(&gm_link(BASE, &game.0).unwrap());
    let copy = Game(handover.campaign);
    assert_eq!((copy.view().rows, copy.waiting_events()), (game.view().rows, vec!["Waiting"]));
    assert_eq!((copy.pages().len(), copy.0.state().notes.len()), (1, 0));
    let day = game.now().day;
    assert_eq!(
        carried(&copy.0),
        format!("Thornwick to High Cairn, with 4 characters. It goes on from day {day}, leg 2.")
    );
    assert_eq!(left_out(handover.left_out), "The link leaves out the journal (1 page), 1 note and the steps of undo.");
}

#[test]
fn one_of_format_1_says_that_it_lost_the_day() {
    let handover = opened(include_str!("frozen/combined-gm-link-1.txt"));
    assert!(carried(&handover.campaign).ends_with("from day 1, before setting out."));
    assert!(left_out(handover.left_out).contains("leaves out the day, the leg under way"));
}

/// What the GM sees and is asked: the day, leg, speed, rolls, weather, scenes and party.
fn on_the_table(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let (now, view) = (game.now().clone(), game.view());
    let leg = now.leg.as_ref().map(|leg| (leg.sky, leg.scenes.clone(), leg.question.clone()));
    (Status::of(&game.0), view.rows, leg, now.party, now.clock, now.plan, now.planned, now.place)
}

proptest! {
    #![proptest_config(seeded(32, 13))]

    #[test]
    fn both_ends_play_on_alike_from_any_moment(mode in 0..3usize, seeds in prop::collection::vec(any::<u64>(), 5..80)) {
        let mut game = Game::sample(TravelMode::ALL[mode], 1);
        seeds.into_iter().for_each(|seed| _ = game.attempt(any_command(&game, seed)));
        let mut copy = Game(opened(&gm_link(BASE, &game.0).unwrap()).campaign);
        for _ in 0..12 {
            prop_assert_eq!(on_the_table(&copy), on_the_table(&game));
            let Some(command) = game.obvious() else { break };
            prop_assert_eq!(copy.attempt(command.clone()).is_ok(), game.attempt(command).is_ok());
        }
    }
}
