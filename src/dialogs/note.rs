//! Writing a note, and changing or removing one.

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{Button, TextField, Toggle};
use campaign::{Command, NoteEdit, NoteId, limits};
use leptos::prelude::*;

#[component]
fn NoteField(text: RwSignal<String>) -> impl IntoView {
    let keep = move |typed: String| {
        limits::text(&typed)?;
        text.set(typed);
        Ok(())
    };
    view! { <TextField label="Note" autofocus=true multiline=true value=text on_commit=keep /> }
}

/// At this moment of play, or at the end of a `past` journey.
#[component]
pub fn NewNoteDialog(past: Option<usize>) -> impl IntoView {
    let dialog = use_this_dialog();
    let text = dialog.form.draft(String::new());
    let add =
        move |is_public| dialog.submit(|| Command::Note(NoteEdit::Add { text: text.get_untracked(), is_public, past }));
    view! {
        <Modal title="Add a note">
            <NoteField text />
            <div class="row">
                <Button class="primary" on_tap=move || add(false)>
                    "Add for the GM only"
                </Button>
                <Button on_tap=move || add(true)>"Add to the players’ story"</Button>
            </div>
        </Modal>
    }
}

#[component]
pub fn NoteDialog(id: NoteId) -> impl IntoView {
    let dialog = use_this_dialog();
    let note = dialog.subject(move |campaign| campaign.state().note(id).cloned())?.get_untracked();
    let text = dialog.form.draft(note.text);
    let is_public = dialog.form.draft(note.is_public);
    let command = move || {
        Command::Note(NoteEdit::Change { id, text: text.get_untracked(), is_public: is_public.get_untracked() })
    };
    Some(view! {
        <Modal title="Edit a note">
            <NoteField text />
            <Toggle label="Players can read it" is_on=is_public on_switch=move |is_on: bool| is_public.set(is_on) />
            <div class="row">
                <SaveButton command />
                <Button icon="trash-2" on_tap=move || dialog.close_with(Command::Note(NoteEdit::Remove(id)))>
                    "Remove"
                </Button>
            </div>
        </Modal>
    })
}
