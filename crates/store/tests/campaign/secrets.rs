//! Each way in which a secret could reach the players.

use crate::table::*;
use campaign::map::{Hex, Map, Paint, Way};

fn take_way(rows: std::ops::RangeInclusive<i16>) -> Command {
    Command::TakeWay { way: Way(rows.map(|row| Hex(1, row)).collect()), passed_by: vec![] }
}

/// One column of hexes, a day each, with a hidden label on the fifth.
fn map_with_a_tomb(terrain: TerrainId) -> Map {
    let mut map = Map::new(1, 9, Some(terrain));
    map.hex = Days::ONE;
    map.paint(&[Hex(1, 5)], &Paint::Label("SECRET tomb".into()));
    map
}

fn on_a_map(map: Map, rows: std::ops::RangeInclusive<i16>) -> Game {
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![]);
    game.run(Command::Together(vec![Command::OpenMap(Some(map)), take_way(rows), Command::SetOut]));
    game
}

#[test]
fn the_label_of_a_hidden_destination_is_the_gms_until_the_party_arrives() {
    let mut game = on_a_map(map_with_a_tomb(TerrainId::GRASSLAND), 1..=5);
    game.quiet_leg();
    assert_eq!(present::titles::plan(&game.now().plan), "To SECRET tomb");
    assert!(!game.players_know("SECRET"));
    let mut abandoned = game.clone();
    abandoned.run(Command::CutShort(CutShort::Abandon));
    assert!(!abandoned.players_know("SECRET"));
    game.finish_journey();
    assert_eq!(game.players().title, "To SECRET tomb");
}

#[test]
fn of_an_event_players_get_only_what_is_read_aloud() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    let event = Event { title: "SECRET spy".into(), gm: "SECRET hook".into(), ..event("A rider waves.") };
    game.run(Command::PlanEvent(Planned::next(EventId::default(), event)));
    game.call(&[1]);
    assert!(!game.players_know("A rider waves."));
    game.choose(SceneChoice::Played);
    assert!(game.players_know("A rider waves.") && !game.players_know("SECRET"));
    assert!(present::chronicle::for_gm(&game.0, None, &LIBRARY).markdown().contains("**SECRET spy**"));
}

#[test]
fn a_stretch_has_no_name_or_look_for_players_until_the_party_is_in_it() {
    let waste = Stretch { name: "SECRET waste".into(), ..stretch(TerrainId::DESERT, 30) };
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![stretch(TerrainId::GRASSLAND, 1), waste]);
    game.run(Command::Together(vec![Command::Order(Order::LegDays(Days::whole(3))), Command::SetOut]));
    game.run(note("Off we go.", true));
    game.call(&[13]);
    assert_eq!((game.players().place.as_str(), game.players().travelled), ("Grassland", vec![TerrainId::GRASSLAND]));
    assert!(game.players_know("Off we go.") && !game.players_know("SECRET"));
    let mut abandoned = game.clone();
    abandoned.run(Command::CutShort(CutShort::Abandon));
    assert!(!abandoned.players_know("SECRET"));
    game.call(&[13, 13]);
    assert_eq!(game.players().place, "SECRET waste");
}

#[test]
fn arriving_by_magic_shows_nothing_of_the_way() {
    let mut map = map_with_a_tomb(TerrainId::GRASSLAND);
    map.paint(&[Hex(1, 6)], &Paint::Terrain(Some(TerrainId::DESERT)));
    let mut game = on_a_map(map, 1..=9);
    game.quiet_leg();
    game.run(Command::CutShort(CutShort::ArriveAtOnce));
    assert!(!game.players_know("SECRET"));
    assert_eq!(game.players().travelled, [TerrainId::GRASSLAND]);
}

#[test]
fn undo_and_redo_never_make_notes_public_again() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(note("SECRET note", false));
    game.run(Command::Reveal(Secret::Notes, true));
    game.call(&[13]);
    assert!(game.players_know("SECRET note"));
    game.run(Command::Reveal(Secret::Notes, false));
    assert_eq!(game.0.undo().unwrap().action.kind, ActionKind::Roll(LegStep::Travel));
    assert_eq!(game.now().pending().len(), 2);
    while game.0.undo().is_some() {
        assert!(!game.players_know("SECRET"));
    }
    assert!(game.0.redo().is_some() && !game.players_know("SECRET"));
}

#[test]
fn undo_shows_no_note_or_hex_that_has_been_hidden_and_says_so() {
    let mut game = on_a_map(map_with_a_tomb(TerrainId::GRASSLAND), 1..=9);
    game.run(note("SECRET slip", true));
    game.run(Command::Paint(vec![Hex(1, 5)], Paint::Revealed(true)));
    assert!(game.players_know("SECRET slip") && game.players_know("SECRET tomb"));
    game.run(Command::Paint(vec![Hex(1, 5)], Paint::Revealed(false)));
    game.run(Command::Note(NoteEdit::Remove(game.0.state().notes[0].id)));
    assert!(game.0.undo().unwrap().kept_hidden);
    assert_eq!(game.0.state().notes.len(), 1);
    for _ in 0..3 {
        assert!(!game.players_know("SECRET"));
        game.0.undo();
    }
}

#[test]
fn another_map_in_mid_journey_shows_no_hex_for_having_walked_the_first() {
    let mut game = on_a_map(map_with_a_tomb(TerrainId::GRASSLAND), 1..=9);
    (0..5).for_each(|_| game.quiet_leg());
    assert_eq!(game.players().patch.hexes.len(), 6);
    game.run(Command::OpenMap(Some(map_with_a_tomb(TerrainId::DESERT))));
    game.quiet_leg();
    assert_eq!(game.players().patch, Default::default());
    game.finish_journey();
    assert_eq!(game.players().patch, Default::default());
}

#[test]
fn planning_the_next_journey_changes_nothing_for_players_until_it_begins() {
    let mut game = Game::sample(TravelMode::Combined, 1);
    game.finish_journey();
    let arrived = game.players();
    game.run(Command::Plan(PlanEdit::To("SECRET port".into())));
    game.run(Command::Route(RouteEdit::Add(stretch(TerrainId::COAST, 4))));
    assert_eq!(game.players(), arrived);
    assert!(arrived.story.len() > 3 && !game.players_know("SECRET"));
    game.run(Command::SetOut);
    assert_eq!(game.players().title, "High Cairn to SECRET port");
}

#[test]
fn players_see_a_march_only_as_far_as_the_scene_on_the_table() {
    let mut game = on_a_map(map_with_a_tomb(TerrainId::GRASSLAND), 1..=9);
    game.run(Command::Order(Order::LegDays(Days::whole(7))));
    game.run(Command::Together(vec![plan_event(Pin::Day(2, None), "First"), plan_event(Pin::Day(3, None), "Second")]));
    let standing =
        |game: &Game| (game.players().day, game.players().patch.party.unwrap().1, game.players_know("SECRET"));
    game.call(&[13, 13]);
    assert_eq!((game.now().day, standing(&game)), (7, (1, 1, false)));
    game.call(&[13]);
    assert_eq!(standing(&game), (2, 2, false));
    game.choose(SceneChoice::Played);
    assert_eq!((standing(&game), game.players_know("First")), ((3, 3, false), true));
    let mut stopped = game.clone();
    stopped.choose(SceneChoice::StopHere(true));
    stopped.choose(SceneChoice::Played);
    assert_eq!(standing(&stopped), (3, 3, false));
    game.choose(SceneChoice::Played);
    assert_eq!(standing(&game), (7, 8, true));
}

#[test]
fn a_hidden_destination_is_not_announced_on_arriving_somewhere_else() {
    let mut game = on_a_map(map_with_a_tomb(TerrainId::GRASSLAND), 1..=5);
    game.quiet_leg();
    game.run(take_way(2..=3));
    game.finish_journey();
    assert!(!game.players_know("SECRET"));
}

#[test]
fn a_hidden_destination_goes_with_a_change_of_course_that_a_correction_undoes() {
    let mut map = map_with_a_tomb(TerrainId::GRASSLAND);
    map.paint(&[Hex(1, 4)], &Paint::Label("Hut".into()));
    let mut game = on_a_map(map, 1..=4);
    game.run(Command::Plan(PlanEdit::Mode(TravelMode::JourneyHp)));
    game.call(&[15, 1]);
    game.run(take_way(1..=5));
    assert_eq!(game.now().plan.to.name, "SECRET tomb");
    assert!(game.correct(LegStep::Damage, 8).contains("No longer applies: the change of course."));
    assert_eq!((game.now().plan.to.name.as_str(), game.view().waiting), ("Hut", None));
    game.finish_journey();
    assert!(game.players_know("arrives at Hut") && !game.players_know("SECRET"));
}

#[test]
fn a_last_question_before_arriving_by_magic_shows_nothing_of_the_way() {
    let mut game = on_a_map(map_with_a_tomb(TerrainId::GRASSLAND), 1..=9);
    game.stock_up(1);
    game.call(&[13; 3]);
    game.run(Command::CutShort(CutShort::ArriveAtOnce));
    assert!(matches!(game.question(), Question::Shortage(_)) && !game.players_know("SECRET"));
}

#[test]
fn a_secret_destination_that_the_gm_typed_is_dropped_with_a_change_of_course() {
    let mut game = on_a_map(map_with_a_tomb(TerrainId::GRASSLAND), 1..=4);
    game.run(Command::Plan(PlanEdit::To("SECRET cave".into())));
    game.run(Command::Plan(PlanEdit::ToIsKnown(false)));
    game.run(take_way(1..=2));
    game.finish_journey();
    assert!(!game.players_know("SECRET"));
}

#[test]
fn a_party_at_the_edge_of_a_stretch_has_not_learnt_its_name() {
    let waste = Stretch { name: "SECRET waste".into(), ..stretch(TerrainId::DESERT, 30) };
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::GRASSLAND, 1), waste]);
    game.quiet_leg();
    assert!(!game.players_know("SECRET"));
    game.quiet_leg();
    assert_eq!(game.players().place, "SECRET waste");
}
