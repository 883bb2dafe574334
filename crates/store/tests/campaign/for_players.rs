//! A player's own card, the copied leg, and what a link says it left out.

use crate::sharing::{BASE, opened};
use crate::table::*;
use rules::{Edge, Ruling};
use store::link::{for_qr_code, player_link};

fn own_card(game: &Game, place: usize) -> String {
    opened(&player_link(BASE, &game.players())).own_card(place).unwrap().markdown()
}

fn noise(length: usize, seed: u64) -> String {
    let dice = &mut Dice::keyed(&[seed]);
    (0..length).map(|_| pick(dice, &['a', 'e', 'o', 't', 'n', 's', 'r', 'l'])).collect()
}

#[test]
fn a_card_says_the_job_the_rolls_the_conditions_and_the_way_back_to_health() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(Command::Together(vec![job_for(Job::Navigate, ADA), job_for(Job::Camp, BO)]));
    let forgetful = Gift { condition: ConditionId::FORGETFUL, forgets: rules::Check::Navigate };
    for change in [
        Change::Give(Some(ADA), gift(ConditionId::HUNGRY)),
        Change::Extend(ADA, ConditionId::HUNGRY),
        Change::Give(Some(ADA), forgetful),
        Change::Exhaust(Some(ADA), 1),
    ] {
        game.change(change);
    }
    game.run(Command::Rule(vec![save_of(ADA)], Ruling { edge: Edge::Advantage, dc_shift: 4 }, "SECRET".into()));
    let expected = "## Your job\n\n- You find the way.\n\n## What you will roll\n\n\
        - Now. Travel: Con save +2, advantage (GM’s ruling), −d4 (Hungry)\n\
        - Navigation: Survival +2, disadvantage (exhaustion, Forgetful)\n\n## Conditions\n\n\
        - Forgetful: disadvantage on your next Navigation roll. It ends after the next camp.\n\
        - Hungry: −d4 on saves. It ends after 2 more camps.\n\
        - Exhaustion 1: disadvantage on checks. Regaining any Hit Dice removes one level.\n\n## Getting Hit Dice back\n\n\
        - A great Travel save gives you 1.\n- A good camp gives you 1, and a great one 2. Sleep alone gives none.\n\
        - Two days in a settlement give them all back, and end exhaustion and conditions.\n";
    assert_eq!(own_card(&game, 0), expected);
    assert!(own_card(&game, 1).contains("You make camp.") && own_card(&game, 1).contains("- Camp: Survival +2\n"));
}

#[test]
fn a_card_follows_the_mode_and_keeps_the_damage_die_with_the_danger() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[25]);
    let card = own_card(&game, 0);
    assert!(
        card.contains("Progress: 3 dice that the GM names +1") && card.contains("A long rest gives you 2."),
        "{card}"
    );
    assert!(!card.contains("camp") && own_card(&game, 1).contains("Nothing more in this leg."));
    game.run(Command::Reveal(Secret::Danger, true));
    assert!(own_card(&game, 0).contains("Progress: 3d10 +1"));
}

#[test]
fn the_samples_qr_code_has_room_for_everyones_own_card() {
    for &mode in TravelMode::ALL {
        let mut game = Game::sample(mode, 1);
        game.run(crate::calendars::keep(campaign::calendar::Preset::Harptos.calendar(1, rules::Season::Autumn)));
        game.change(Change::Give(None, gift(ConditionId::HUNGRY)));
        assert_eq!(for_qr_code(BASE, &game.players()).left_out().unwrap(), "the story and the map");
    }
}

#[test]
fn the_copied_leg_has_the_story_the_results_and_who_is_next() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(job_for(Job::Navigate, BO));
    game.call(&[12, 18]);
    let leg = game.gate().leg().markdown();
    assert!(leg.starts_with("# A journey, leg 1\n") && leg.contains(&game.view().lines[0]), "{leg}");
    assert!(
        leg.contains("- Ada, Travel: fail. Loses 1 Hit Die.\n- Bo, Travel: great.") && !leg.contains("DC"),
        "{leg}"
    );
    assert!(leg.ends_with("Next to roll:\nBo, Orientation: Cartographer’s tools +2\n"), "{leg}");
    game.quiet_leg();
    let leg = game.gate().leg().markdown();
    assert!(leg.starts_with("# A journey, leg 1\n") && leg.ends_with("Ada and Bo, Travel: Con save +2\n"), "{leg}");
    game.run(Command::Reveal(Secret::Dcs, true));
    game.call(&[9]);
    let leg = game.gate().leg().markdown();
    assert!(
        leg.contains("leg 2") && leg.contains("Ada, Travel: fail, 9 against DC 13.") && !leg.contains("great"),
        "{leg}"
    );
}

#[test]
fn sixteen_characters_with_awkward_names_still_fit_one_message() {
    let mut game = Game::in_forest(TravelMode::Combined);
    let name = |at: u8| format!("{at} {}", "*@🐺".repeat(60));
    game.run(Command::Recruit((1..=14).map(|at| character(&name(at), "Wizard", at)).collect()));
    game.run(Command::Together(vec![Command::Plan(PlanEdit::From(name(0))), note(&"_".repeat(10_000), true)]));
    for _ in 0..14 {
        for message in [game.gate().leg(), game.gate().recap()] {
            assert!(message.markdown().encode_utf16().count() <= 2_000, "{}", message.markdown());
        }
        game.run(game.obvious().unwrap());
    }
}

#[test]
fn a_note_is_whole_while_the_link_has_room_and_the_link_says_when_it_is_not() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(note(&noise(1_500, 1), true));
    let view = opened(&player_link(BASE, &game.players()));
    assert_eq!((view.left_out(), &view), (None, &game.players()));
    game.run(note(&noise(9_000, 2), true));
    let link = player_link(BASE, &game.players());
    let view = opened(&link);
    assert!((1_980..=2_000).contains(&link.len()) && view.story[0].text.ends_with('…'));
    assert_eq!(view.left_out().unwrap(), "the story’s start (up to part of day 1) and the end of one long passage");
}

#[test]
fn a_link_and_the_window_say_where_their_story_starts() {
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 60)]);
    (0..40).for_each(|_| game.quiet_leg());
    assert_eq!(game.players().left_out(), None);
    (0..5).for_each(|_| game.quiet_leg());
    assert_eq!(game.players().left_out().unwrap(), "the story before day 6");
    let view = opened(&player_link(BASE, &game.players()));
    let first = view.story[0].setting.days.0;
    assert!(first > 30 && view.left_out().unwrap().contains(&format!(" day {first}")));
}
