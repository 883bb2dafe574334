//! Endings, threads, the edited chronicle, the search and the recap of an evening.

use crate::table::*;
use campaign::journal::Mark;
use present::journal::{Handle, Line, search};

fn at_a_scene() -> Game {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(plan_event(Pin::Next, "A toll-keeper bars the way."));
    game.call(&[14, 14, 15, 9]);
    game
}

fn story(game: &Game) -> Vec<Line> {
    let pages = game.0.pages_within(0..usize::MAX, &LIBRARY);
    let lines = pages.iter().flat_map(|(number, page)| present::journal::lines(*number, page, game.0.state()));
    lines.filter(|line| line.handle.is_some()).collect()
}

fn mark(line: &Line) -> Mark {
    line.handle.as_ref().unwrap().mark
}

fn reword(line: &Line, text: &str) -> Command {
    Command::Retell(mark(line), Retell::Reword { text: text.into(), ending: String::new() })
}

fn recap(game: &Game) -> String {
    game.gate().recap().markdown()
}

/// One leg of Journey HP, whose scene ends so.
fn play_scene(game: &mut Game, ending: &str) {
    game.call(&[1]);
    game.choose(SceneChoice::Ending(ending.into()));
    game.choose(SceneChoice::Played);
}

#[test]
fn what_happened_reaches_players_only_once_the_scene_is_played() {
    for (choice, is_told) in [(SceneChoice::Played, true), (SceneChoice::Skip, false), (SceneChoice::Later, false)] {
        let mut game = at_a_scene();
        game.choose(SceneChoice::Ending(" They paid in songs. ".into()));
        assert!(!game.players_know("songs") && game.reloaded().card().ending == "They paid in songs.");
        game.choose(choice);
        game.correct(LegStep::Damage, 5);
        game.quiet_leg();
        assert_eq!(game.players_know("bars the way.\n\nThey paid in songs."), is_told);
        assert!(game.lines().iter().any(|line| line.text.contains("They paid in songs.")));
    }
}

#[test]
fn a_thread_waits_through_journeys_until_it_is_planned_again() {
    let mut game = at_a_scene();
    game.run(Command::Reveal(Secret::PlannedEvents, true));
    game.choose(SceneChoice::BringBack(true));
    game.choose(SceneChoice::Ending("He swore revenge.".into()));
    assert_eq!(game.choose(SceneChoice::Played), "The scene is kept as an open thread, under Events.");
    assert!(game.players().facts.is_empty());
    let mut undone = game.clone();
    undone.0.undo();
    assert!(undone.now().planned.iter().all(|planned| !planned.is_thread()));
    game.finish_journey();
    let [thread] = &game.now().planned.clone()[..] else { panic!("{:?}", game.now().planned) };
    assert_eq!(present::planned::when(thread, game.now()), "Met on day 2: He swore revenge.");
    game.run(Command::Together(vec![
        Command::PlanEvent(Planned { pin: Pin::Next, ..thread.clone() }),
        Command::Plan(PlanEdit::Mode(TravelMode::JourneyHp)),
        Command::Route(RouteEdit::Add(stretch(TerrainId::FOREST, 9))),
        Command::SetOut,
    ]));
    game.call(&[1]);
    assert_eq!((game.event().read.as_str(), game.card().ending.as_str()), ("A toll-keeper bars the way.", ""));
    assert!(
        format!("{:?}", game.card().result.unwrap().notes).contains(r#"("Last time", [Text("He swore revenge.")])"#)
    );
}

#[test]
fn a_line_of_the_open_leg_stays_struck_through_a_correction_and_the_end_of_the_leg() {
    let mut game = at_a_scene();
    let lines = story(&game);
    let last = lines.last().unwrap();
    game.run(reword(last, ""));
    game.run(Command::Total(save_of(ADA), -5));
    assert!(!game.view().lines.contains(&last.text) && !game.players_know(&last.text));
    game.quiet_leg();
    assert!(!game.reloaded().players_know(&last.text) && game.players_know(&lines[0].text));
    let struck = story(&game).into_iter().find(|line| line.text.is_empty()).unwrap();
    game.run(Command::Retell(mark(&struck), Retell::AsItWas));
    assert!(game.players_know(&last.text));
    game.0.undo();
    assert!(!game.players_know(&last.text));
}

#[test]
fn swapping_goes_through_every_other_line_and_keeps_the_character() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.call(&[1]);
    for _ in 0..2 {
        let mut told = vec![story(&game)[1].text.clone()];
        for _ in 0..12 {
            game.run(Command::Retell(mark(&story(&game)[1]), Retell::Swap));
            let line = story(&game).remove(1);
            assert!(!told.contains(&line.text) && line.text.contains("Ada") && game.players_know(&line.text));
            told.push(line.text);
        }
        game.finish_leg();
        assert_eq!(story(&game)[1].text, told[12]);
    }
}

#[test]
fn a_scene_can_be_given_its_ending_afterwards_but_a_roll_cannot_be_reworded() {
    let mut game = at_a_scene();
    game.finish_journey();
    let scene = story(&game).into_iter().find(|line| line.text.contains("toll-keeper")).unwrap();
    assert!(matches!(&scene.handle, Some(Handle { can_swap: false, ending: Some(_), .. })));
    let retold = Retell::Reword { text: "A troll bars the way.".into(), ending: "It was *asleep*.".into() };
    game.run(Command::Retell(mark(&scene), retold.clone()));
    assert!(game.players_know("> A troll bars the way.\n\nIt was \\*asleep\\*.") && !game.players_know("toll-keeper"));
    assert_eq!(game.refusal(Command::Retell(Mark { page: 0, entry: 2 }, retold)), "That is no longer there.");
}

#[test]
fn with_narration_off_only_what_happened_is_told() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.set(|settings| settings.is_narration_off = true);
    game.call(&[14, 14, 14, 12]);
    game.run(Command::Night(NightChoice::Give(None, Some(gift(ConditionId::HUNGRY)))));
    assert_eq!((game.view().lines.len(), game.view().cue), (0, None));
    game.finish_leg();
    assert_eq!(game.texts(LineKind::Story), ["Everyone wakes hungry."]);
}

#[test]
fn the_search_finds_every_word_in_any_journey_as_it_is_now_told() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    play_scene(&mut game, "Ada took the ferryman’s Ring.");
    game.run(Command::CutShort(CutShort::ArriveNow));
    game.run(Command::Together(vec![Command::Route(RouteEdit::Add(stretch(TerrainId::BOG, 9))), Command::SetOut]));
    game.run(note("The ferryman's ring is cursed.", false));
    let found = |game: &Game, words, most| {
        let found = search(&game.0, words, most, &LIBRARY);
        (
            found.pages.iter().flat_map(|page| &page.lines).map(|line| line.text.clone()).collect::<Vec<_>>(),
            found.has_more,
        )
    };
    assert_eq!(
        found(&game, "RING ferryman's", 9).0,
        ["The ferryman's ring is cursed.", "Ada took the ferryman’s Ring."]
    );
    assert_eq!(found(&game, "ferryman", 1), (vec!["The ferryman's ring is cursed.".into()], true));
    assert_eq!(found(&game, "ferryman bog", 9).0.len(), 1);
    let scene = story(&game).into_iter().find(|line| line.kind == LineKind::Event).unwrap();
    game.run(reword(&scene, ""));
    assert_eq!(found(&game, "took ferryman", 9).0.len(), 0);
}

#[test]
fn each_evening_has_its_own_recap_even_one_that_ends_in_mid_leg() {
    let mut game = at_a_scene();
    game.choose(SceneChoice::Ending("FIRST night.".into()));
    game.choose(SceneChoice::Played);
    game.run(note("SECRET", false));
    assert!(!game.0.is_between_evenings());
    game.run(Command::EndEvening);
    let (first, once) = (recap(&game), game.clone());
    assert!(
        first.contains("FIRST") && first.contains("Next to roll:\nAda, Camp: Survival +2") && !first.contains("SECRET"),
        "{first}"
    );
    game.run(Command::EndEvening);
    assert_eq!(game.0, once.0);
    assert!(game.reloaded().0.is_between_evenings() && recap(&game.reloaded()) == first);
    game.call(&[14]);
    assert!(!game.0.is_between_evenings());
    // One more roll does not make another evening.
    game.run(Command::EndEvening);
    assert!(recap(&game).contains("FIRST"));
    game.finish_leg();
    game.run(note("SECOND night.", true));
    game.run(Command::EndEvening);
    assert!(recap(&game).contains("SECOND") && !recap(&game).contains("FIRST"));
}

#[test]
fn a_long_evening_keeps_its_endings_in_one_message_and_says_what_it_lost() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    for leg in 1..=90 {
        play_scene(&mut game, &format!("Ending {leg}: they won, at a cost 🐺."));
        let recap = recap(&game);
        assert!(recap.encode_utf16().count() <= 2_000 && recap.contains(&format!("Ending {leg}:")), "{recap}");
        assert_eq!(recap.contains("Ending 1:"), !recap.contains("The earlier part is left out"), "{recap}");
        assert!(leg > 40 || recap.contains("Ending 1:"), "{recap}");
    }
    assert!(!recap(&game).contains("Ending 1:"));
}

#[test]
fn what_happened_stays_with_the_event_that_it_was_written_for() {
    let mut game = at_a_scene();
    game.choose(SceneChoice::Ending("They paid.".into()));
    game.choose(SceneChoice::BringBack(true));
    let mut skipped = game.clone();
    game.choose(SceneChoice::Swap);
    assert_eq!((game.card().ending.as_str(), game.card().comes_back), ("", false));
    skipped.choose(SceneChoice::Skip);
    assert!(skipped.now().planned[0].is_thread() && !skipped.players_know("They paid."));
}

#[test]
fn a_correction_that_takes_a_scene_away_keeps_what_happened_in_the_journal() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(plan_event(Pin::Day(4, None), "A toll-keeper."));
    game.call(&[14, 14, 15, 21]);
    game.choose(SceneChoice::Ending("They paid.".into()));
    game.choose(SceneChoice::Played);
    assert!(game.correct(LegStep::Damage, 4).contains("They paid."));
    game.quiet_leg();
    assert!(game.texts(LineKind::Override).concat().contains("They paid."));
}

#[test]
fn a_long_note_has_all_the_room_that_the_recap_has_left() {
    let mut game = at_a_scene();
    game.run(note(&"A long tale. ".repeat(400), true));
    assert!((1_995..=2_000).contains(&recap(&game).chars().count()), "{}", recap(&game));
}
