//! Undo and Redo name what they really did.

use crate::table::*;
use present::undo::{redone, undone};

/// Undoes the last command and does it again, so that play can go on.
fn named(game: &mut Game) -> String {
    let (undid, redid) = (undone(&game.0.undo().unwrap()), redone(&game.0.redo().unwrap()));
    assert_eq!(undid.strip_prefix("Undid"), redid.strip_prefix("Redid"));
    undid
}

#[test]
fn a_change_is_named_with_whom_or_what_it_was_done_to() {
    let mut game = Game::in_forest(TravelMode::Combined);
    let changes = [
        (Command::Change(Change::TrackSupplies(true)), "a change to the supplies"),
        (Command::Change(Change::Clock(Days::whole(3))), "setting the clock"),
        (Command::Change(Change::LevelUp(BO, 0)), "Bo’s new level"),
        (Command::Change(Change::Exhaust(None, 1)), "a change to everyone’s exhaustion"),
        (Command::Change(Change::Join(Box::new(character("Cy", "Bard", 3)))), "adding Cy"),
        (Command::Change(Change::Leave(CY)), "removing Cy"),
        (Command::Order(Order::Pace(Pace::Fast)), "the change of pace"),
        (Command::Route(RouteEdit::Add(stretch(TerrainId::BOG, 2))), "adding Bog to the route"),
        (plan_event(Pin::Day(90, None), "A toll"), "planning “A toll”"),
        (Command::Total(save_of(BO), 9), "Bo’s Travel roll"),
        (Command::Total(save_of(BO), 19), "the correction of Bo’s Travel roll"),
    ];
    for (command, name) in changes {
        game.run(command);
        assert_eq!(named(&mut game), format!("Undid {name}."));
    }
    game.set(|settings| add_terrain(settings, "Ash"));
    assert_eq!(named(&mut game), "Undid a change to the terrains.");
    game.set(|settings| settings.measure = Measure::Miles);
    assert_eq!(named(&mut game), "Undid the change of measure.");
}

#[test]
fn a_tap_that_ended_the_leg_says_so() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.run(plan_event(Pin::Next, "A toll"));
    game.call(&[2]);
    game.choose(SceneChoice::Played);
    assert_eq!(named(&mut game), "Undid playing “A toll”, which had ended leg 1.");

    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.quiet_leg();
    assert_eq!(named(&mut game), "Undid the end of leg 1.");
}
