use crate::table::*;

fn notes(game: &Game) -> Vec<(String, bool)> {
    let note = |line: present::journal::Line| match line.kind {
        LineKind::Note { is_public, .. } => Some((line.text, is_public)),
        _ => None,
    };
    game.lines().into_iter().filter_map(note).collect()
}

#[test]
fn a_note_on_a_sealed_page_can_be_edited_made_secret_and_removed() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(note("The mule is Bishp.", true));
    game.quiet_leg();
    let id = game.0.state().notes[0].id;
    for is_public in [true, false] {
        game.run(Command::Note(NoteEdit::Change { id, text: "The mule is Bishop.".into(), is_public }));
        assert_eq!(notes(&game), [("The mule is Bishop.".into(), is_public)]);
        assert_eq!(game.players_know("Bishop"), is_public);
    }
    game.run(Command::Note(NoteEdit::Remove(id)));
    assert_eq!(notes(&game), []);
    game.0.undo();
    assert_eq!(notes(&game), [("The mule is Bishop.".into(), false)]);
}

#[test]
fn a_note_can_be_added_to_a_finished_journey_while_another_is_under_way() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(Command::Together(vec![Command::CutShort(CutShort::ArriveNow), Command::Reverse(0), Command::SetOut]));
    game.run(Command::Note(NoteEdit::Add { text: "They owe the ferryman.".into(), is_public: true, past: Some(0) }));
    let tells_of_it = |past| game.gate().whole_journey(past).chronicle().markdown().contains("ferryman");
    assert_eq!((tells_of_it(Some(0)), tells_of_it(None)), (true, false));
}

#[test]
fn an_empty_note_is_refused() {
    assert_eq!(Game::in_forest(TravelMode::Combined).refusal(note(" \n", true)), "A note cannot be empty.");
}
