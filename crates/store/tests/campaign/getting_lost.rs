//! Veering, the two places of a lost party, and realising.

use crate::explorers::*;
use crate::table::*;
use campaign::map::{Grid, Layout, Picture, PictureId};
use present::exploring::Astray;

/// Puts something in a hex that makes a party realise.
type Cause = fn(&mut Game, Hex);

/// A day's march that was meant to go north, and the side that it veered to.
fn lost_for_a_day(prepare: impl Fn(&mut Game, Side)) -> (Game, Side) {
    let mut game = Game::exploring(DayByDay, plains());
    let side = game.todays_side();
    prepare(&mut game, side);
    game.head_for(north(12));
    game.call(&[4]);
    (game, side)
}

#[test]
fn a_failed_navigation_turns_every_step_of_the_day_in_place_of_halving_it() {
    let (mut game, side) = lost_for_a_day(|_, _| ());
    assert_eq!(game.places(), (game.veered(side, 4), north(4)));
    game.quiet_leg();
    assert_eq!(
        Astray::of(&game.0).unwrap().text,
        "They have been lost since yesterday, and think that they are in 1516."
    );
    game.keep_going();
    game.call(&[9]);
    let Hex(column, row) = game.veered(side, 4);
    assert_eq!(game.places(), (Hex(column, row - 4), north(8)), "a heading is walked from the true place");
}

#[test]
fn with_getting_lost_off_a_failure_halves_the_day_and_players_hear_of_it() {
    let (game, _) = lost_for_a_day(|game, _| game.set(|it| it.rulebook.exploring.gets_lost = false));
    assert_eq!(game.places(), (north(2), north(2)));
    assert!(game.gate().leg().markdown().contains("Navigation: fail"));
}

#[test]
fn left_and_right_are_as_the_page_shows_them() {
    for pointy in [false, true] {
        let (layout, grid) = (Layout::new(pointy), Grid::regular(pointy, 1.0, (0.0, 0.0)));
        for next in START.neighbours() {
            let turned = Direction::between(START, next).unwrap().turned(Side::Right, layout).from(START);
            let [from, meant, real] = [START, next, turned].map(|hex| grid.place(hex));
            let clockwise = (meant.0 - from.0) * (real.1 - from.1) - (meant.1 - from.1) * (real.0 - from.0);
            assert!(clockwise > 0.0 && next.distance(turned) == 1);
        }
    }
}

#[test]
fn an_orientation_disaster_turns_the_next_leg_that_moves_and_still_costs_speed() {
    let mut game = Game::exploring(ThreeChecks, plains());
    game.run(head(Bound::Searching));
    game.call(&[10, 10, 5]);
    game.quiet_leg();
    game.run(Command::StayPut(true));
    game.quiet_leg();
    let side = game.explorers().veer.unwrap();
    let mut warned = game.clone();
    game.head_for(north(9));
    game.quiet_leg();
    assert_eq!((game.places(), game.explorers().veer), ((game.veered(side, 3), north(3)), None));

    assert_eq!(Astray::of(&warned.0).unwrap().remedy, "They hold their course");
    warned.run(REALISE);
    warned.head_for(north(9));
    warned.quiet_leg();
    assert_eq!(warned.places(), (north(3), north(3)));

    let mut great = game.clone();
    game.keep_going();
    game.call(&[10, 10, 14]);
    assert!(game.explorers().is_lost());
    great.keep_going();
    great.call(&[10, 10, 15]);
    assert_eq!(great.places(), (game.explorers().at, game.explorers().at), "the ground that was walked stays walked");
}

#[test]
fn nobody_veers_along_a_river_or_in_favored_terrain() {
    let (game, _) = lost_for_a_day(|game, _| {
        let mut ranger = character("Ada", "Ranger", 5);
        ranger.member.favored.push(TerrainId::GRASSLAND);
        game.change(refit(ADA, ranger));
    });
    assert_eq!(game.places(), (north(4), north(4)));

    let mut game = Game::exploring(ThreeChecks, plains());
    game.paint(&[START, north(1), north(2), north(3)], Paint::River(true));
    game.run(head(Bound::Searching));
    game.call(&[10, 10, 5]);
    game.quiet_leg();
    game.head_for(north(9));
    game.quiet_leg();
    assert_eq!(game.places(), (north(3), north(3)));
}

#[test]
fn a_success_by_five_puts_the_party_right_and_lets_it_choose_its_way_again() {
    let (mut game, side) = lost_for_a_day(|_, _| ());
    game.quiet_leg();
    game.keep_going();
    game.call(&[10]);
    assert_eq!((game.places(), game.question()), ((game.veered(side, 4), game.veered(side, 4)), &Question::Heading));
    game.keep_going();
    let (at, believed) = game.places();
    assert_eq!((at, at.distance(north(12)) + 4), (believed, game.veered(side, 4).distance(north(12))));
    assert!(game.players_know("lost its way on day 1"));
    assert_eq!(game.shown(north(4)), None);
    assert!(game.shown(game.veered(side, 3)).is_some_and(|(cell, _)| cell.revealed));
}

#[test]
fn the_party_realises_at_a_settlement_a_road_a_site_that_it_knows_and_water() {
    let causes: [(Cause, usize); 5] = [
        (|game, hex| game.paint(&[hex], Paint::Settlement(true)), 2),
        (|game, hex| game.paint(&[hex], Paint::Road(true)), 2),
        (|game, hex| game.paint(&[hex], Paint::Terrain(Some(TerrainId::OPEN_WATER))), 1),
        (
            |game, hex| {
                _ = (game.put_site(hex, "the well", Sight::Visible), game.run(Command::MarkVisited(SiteId(1), true)))
            },
            2,
        ),
        (
            |game, hex| {
                _ = (game.put_site(hex, "the tower", Sight::Landmark), game.paint(&[hex], Paint::Revealed(true)))
            },
            2,
        ),
    ];
    for (cause, steps) in causes {
        let (mut game, side) = lost_for_a_day(|game, side| cause(game, game.veered(side, 2)));
        if let Question::Scene(_) = game.question() {
            game.choose(SceneChoice::Played);
        }
        let hex = game.veered(side, steps);
        assert_eq!((game.places(), game.question()), ((hex, hex), &Question::Heading));
        game.head_for(Hex(hex.0, hex.1 + 1));
        assert_eq!(game.explorers().at, Hex(hex.0, hex.1 + 1), "the veer is over");
    }
    let (game, _) = lost_for_a_day(|game, side| game.put_site(game.veered(side, 2), "the tower", Sight::Landmark));
    assert!(game.explorers().is_lost(), "a landmark that they never saw tells them nothing");
}

#[test]
fn the_party_realises_at_the_edge_of_the_map() {
    let mut game = Game::exploring(DayByDay, plains());
    let edge = if game.todays_side() == Side::Left { 2 } else { 29 };
    game.run(Command::PartyIsAt(Hex(edge, 20)));
    game.head_for(Hex(edge, 10));
    game.call(&[4]);
    assert!(!game.explorers().is_lost() && game.story().contains("can go no further that way. The party realises"));
}

#[test]
fn the_gm_says_that_they_realise_at_a_scene_or_at_dusk() {
    let (mut game, side) = lost_for_a_day(|game, side| game.put_site(game.veered(side, 2), "the well", Sight::Visible));
    let mut at_dusk = game.clone();
    game.run(REALISE);
    game.choose(SceneChoice::Played);
    assert_eq!((game.places(), game.question()), ((game.veered(side, 2), game.veered(side, 2)), &Question::Heading));
    assert_eq!(game.refusal(REALISE), "The party knows where it is.");

    at_dusk.choose(SceneChoice::Played);
    at_dusk.run(REALISE);
    assert_eq!(at_dusk.places(), (game.veered(side, 4), game.veered(side, 4)));
    assert!(matches!(at_dusk.question(), Question::Dusk { .. }));
}

#[test]
fn a_heading_is_refused_from_where_they_believe_they_are() {
    let (mut game, side) = lost_for_a_day(|game, side| {
        let Hex(column, row) = game.veered(side, 4);
        game.paint(&[Hex(column, row - 1)], Paint::Terrain(Some(TerrainId::OPEN_WATER)));
    });
    game.quiet_leg();
    assert_eq!(game.map().cell(north(5)).terrain, Some(TerrainId::GRASSLAND));
    assert!(game.refusal(head(Bound::For(north(5)))).starts_with("From where they believe they are"));
    assert!(game.refusal(head(Bound::For(north(4)))).contains("believes that it is in that hex"));
    game.head_for(game.veered(side, 4));
}

#[test]
fn correcting_navigation_moves_the_true_place_and_takes_back_what_was_seen() {
    let (mut game, side) = lost_for_a_day(|game, side| {
        game.put_site(game.veered(side, 2), "the well", Sight::Visible);
        game.paint(&[game.veered(side, 4)], Paint::Terrain(Some(TerrainId::WASTELAND)));
    });
    game.choose(SceneChoice::Played);
    let terrain = |game: &Game| game.shown(north(4)).unwrap().0.terrain;
    assert!(game.players_know("the well") && terrain(&game) == Some(TerrainId::WASTELAND));
    let lost = game.clone();
    let told = game.correct(LegStep::Navigation, 5);
    assert!(
        told.contains("The party is now in hex 1516.") && told.contains("No longer applies: playing “the well”"),
        "{told}"
    );
    assert!(!game.players_know("the well") && terrain(&game) == Some(TerrainId::GRASSLAND));
    assert_eq!(game.reloaded().0, game.0);
    game.0.undo();
    assert_eq!((game.places(), game.players()), ((game.veered(side, 4), north(4)), lost.players()));
}

#[test]
fn ending_the_exploration_or_placing_the_party_puts_its_map_right() {
    for command in [Command::CutShort(CutShort::Abandon), Command::PartyIsAt(Hex(3, 3))] {
        let (mut game, side) = lost_for_a_day(|_, _| ());
        game.quiet_leg();
        assert!(!game.map().cell(game.veered(side, 4)).is_known());
        game.run(command);
        assert!(game.map().cell(game.veered(side, 4)).is_explored && game.shown(north(4)).is_none());
        assert!(game.players_know("lost its way on day 1"));
    }
}

#[test]
fn players_get_neither_the_result_its_narration_nor_the_picture() {
    for (mode, rolls, word) in [
        (DayByDay, &[4][..], "Navigation"),
        (ThreeChecks, &[10, 10, 5], "Orientation"),
        (ThreeChecks, &[10, 10, 15], "Orientation"),
    ] {
        let told = |gets_lost| {
            let mut map = plains();
            map.picture =
                Some(Picture::new(PictureId("art".into()), (900, 900), Grid::regular(false, 30.0, (0.0, 0.0)), true));
            let mut game = Game::exploring(mode, map);
            game.set(|it| it.rulebook.exploring.gets_lost = gets_lost);
            game.head_for(north(9));
            game.call(rolls);
            game.attempt(Command::Boon(Boon::Speed)).ok();
            (game.gate().leg().markdown(), game.players())
        };
        let ((secret, view), (open, open_view)) = (told(true), told(false));
        let signs = [word, "speed next leg", "bad route", "veer"];
        assert!(signs.iter().all(|sign| !secret.contains(sign)) && open.contains(word), "{secret}");
        assert_eq!(view.story.len() + 1, open_view.story.len());
        assert!(view.patch.picture.is_none() && open_view.patch.picture.is_some());
    }
}

#[test]
fn a_landmark_that_was_seen_this_morning_and_a_label_that_they_know_make_them_realise() {
    let causes: [Cause; 2] = [
        |game, hex| game.put_site(hex, "the tower", Sight::Landmark),
        |game, hex| {
            _ = [Paint::Label("Black Mere".into()), Paint::Revealed(true)].map(|paint| game.paint(&[hex], paint))
        },
    ];
    for cause in causes {
        let (game, side) = lost_for_a_day(|game, side| cause(game, game.veered(side, 1)));
        assert_eq!(game.places(), (game.veered(side, 1), game.veered(side, 1)));
    }
}

#[test]
fn realising_at_an_event_leaves_the_event_and_the_party_where_they_were() {
    let mut game = Game::exploring(ThreeChecks, plains());
    game.run(head(Bound::Searching));
    game.call(&[10, 10, 5]);
    game.quiet_leg();
    game.run(plan_event(Pin::Next, "A stranger."));
    game.head_for(north(9));
    game.call(&[10, 10, 10]);
    let (clock, at) = (game.scene().clock, game.0.as_told().moment().place.hex);
    game.run(REALISE);
    let told = game.0.as_told();
    assert_eq!((game.scene().clock, told.moment().place.hex, Astray::of(&told)), (clock, at, None));
}

#[test]
fn staying_put_does_not_take_back_what_a_barred_heading_showed() {
    let (mut game, side) = lost_for_a_day(|game, side| {
        game.set(|it| it.rulebook.exploring.sight = 0);
        let Hex(column, row) = game.veered(side, 4);
        game.paint(&[Hex(column, row - 1)], Paint::Terrain(Some(TerrainId::OPEN_WATER)));
    });
    game.quiet_leg();
    game.keep_going();
    game.head_for(START);
    game.run(Command::StayPut(true));
    assert_eq!((game.places(), game.now().day), ((game.veered(side, 4), game.veered(side, 4)), 3));
}

#[test]
fn a_veer_can_be_called_off_before_it_has_covered_any_ground() {
    let (mut game, _) = lost_for_a_day(|game, side| game.paint(&[game.veered(side, 1)], Paint::Terrain(None)));
    assert!(matches!(game.question(), Question::Terrain(_)));
    game.run(REALISE);
    assert_eq!(game.places(), (north(4), north(4)));
}

#[test]
fn a_step_that_has_turned_stays_turned_however_the_next_days_go() {
    let mut map = plains();
    map.hex = Days::whole(6);
    let mut game = Game::exploring(DayByDay, map);
    let (first, mut sides) = (game.todays_side(), Vec::new());
    for total in [4, 4, 4, 4, 4, 5] {
        game.head_for(north(1));
        game.call(&[total]);
        sides.extend(game.explorers().veer);
        game.quiet_leg();
    }
    assert!(sides.iter().any(|&side| side != first), "{sides:?}");
    assert_eq!(game.places(), (game.veered(first, 1), north(1)));
}

#[test]
fn nothing_shows_twice_on_a_lost_partys_map() {
    let (game, _) = lost_for_a_day(|game, side| {
        game.set(|it| it.rulebook.exploring.sight = 2);
        game.paint(&[START], Paint::Settlement(true));
        let Hex(column, row) = game.veered(side, 3);
        game.put_site(Hex(column, row - 1), "the tower", Sight::Landmark);
    });
    let hexes = game.players().patch.hexes;
    let towns: Vec<Hex> = hexes.iter().filter(|(_, cell, _)| cell.settlement).map(|it| it.0).collect();
    assert_eq!((towns, hexes.iter().filter(|(.., names)| names == "the tower").count()), (vec![START], 1));
}

#[test]
fn players_get_the_same_from_any_orientation_until_they_feel_it() {
    let received = [5, 9, 10, 15].map(|total| {
        let mut game = Game::exploring(ThreeChecks, plains());
        game.head_for(north(9));
        game.call(&[10, 10, total]);
        game.attempt(Command::Boon(Boon::Advantage)).ok();
        (game.players(), game.gate().leg().markdown())
    });
    assert!(received.iter().all(|it| *it == received[0]) && received[0].1.contains("Camp"), "{received:#?}");
}

#[test]
fn a_glance_at_an_unpainted_hex_blanks_nothing_on_their_map() {
    let (game, _) = lost_for_a_day(|game, side| {
        let Hex(column, row) = game.veered(side, 1);
        game.paint(&[Hex(column, row + 1)], Paint::Terrain(None));
    });
    assert_eq!(game.shown(START).unwrap().0.terrain, Some(TerrainId::GRASSLAND));
}
