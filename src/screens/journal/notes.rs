//! Writing a note, and changing or removing one.

use crate::components::kit::*;
use campaign::{NoteEdit, NoteId, limits};

/// A text area, and what has been typed in it.
fn note_field(note: &str) -> (AnyView, StoredValue<String>) {
    let typed = StoredValue::new(note.to_owned());
    let keep = move |text: String| limits::text(&text).map(|()| typed.set_value(text)).map_err(|why| why.to_string());
    (text_area("Note", note, keep), typed)
}

/// At this moment of play, or at the end of a past journey.
pub fn ask_to_add(app: App, past: Option<usize>) {
    app.ask("Add a note", move || {
        let (field, typed) = note_field("");
        let add = move |is_public| {
            move || app.finish(Command::Note(NoteEdit::Add { text: typed.get_value(), is_public, past }))
        };
        let buttons = vec![
            Button::new("Add for the GM only").primary().on(add(false)),
            Button::new("Add to the players’ story").on(add(true)),
        ];
        vec![field, row(buttons)].into_any()
    });
}

pub fn ask_to_edit(app: App, id: NoteId) {
    app.ask("Edit a note", move || {
        let Some(note) = app.now().and_then(|open| open.state().note(id).cloned()) else { return ().into_any() };
        let (field, typed) = note_field(&note.text);
        let is_public = StoredValue::new(note.is_public);
        let save = move || {
            app.finish(Command::Note(NoteEdit::Change {
                id,
                text: typed.get_value(),
                is_public: is_public.get_value(),
            }))
        };
        let buttons = vec![
            Button::new("Save").primary().on(save),
            Button::new("Remove").icon("trash-2").on(move || {
                if app.run(Command::Note(NoteEdit::Remove(id))) {
                    app.close();
                }
            }),
        ];
        vec![field, toggle("Players can read it", note.is_public, move |on| is_public.set_value(on)), row(buttons)]
            .into_any()
    });
}
