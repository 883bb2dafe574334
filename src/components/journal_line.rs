//! A line of the journal, with the ways to change it.

use super::{Button, Indexed, Toggle};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::{Command, Retell};
use leptos::prelude::*;
use present::journal::{Handle, Line, LineKind};
use present::words;

/// Unless it `is_being_edited`, only a note has a button.
#[component]
pub fn JournalLine(line: Line, #[prop(optional)] is_being_edited: bool) -> impl IntoView {
    let dialogs = use_dialogs();
    let (class, mark) = match line.kind {
        LineKind::Story => ("entry story", ""),
        LineKind::Event => ("entry event", "Event"),
        LineKind::Ending => ("entry event", "Then"),
        LineKind::Note { is_public: true, .. } => ("entry note", "Note"),
        LineKind::Note { is_public: false, .. } => ("entry note", "GM only"),
        LineKind::Hook => ("entry", "GM only"),
        LineKind::Roll => ("entry", "Roll"),
        LineKind::Choice => ("entry", "Choice"),
        LineKind::Override => ("entry", "Override"),
    };
    let text = words::joined(&[&line.title, &line.text], ". ");
    let opening = words::shortened(&text, 40);
    let tools = match (line.kind, line.handle.clone().filter(|_| is_being_edited)) {
        (LineKind::Note { id, .. }, _) => {
            let spoken = format!("Edit the note: {opening}");
            view! { <Button icon="pencil" spoken on_tap=move || dialogs.push(Dialog::Note(id)) /> }.into_any()
        }
        (_, Some(handle)) => view! { <RetellTools handle text=line.text opening /> }.into_any(),
        _ if text.is_empty() => return None,
        _ => ().into_any(),
    };
    Some(view! {
        <div class=class>
            <span class="mark">{mark}</span>
            <p>{if text.is_empty() { "(struck)".into() } else { text }}</p>
            <div class="row">{tools}</div>
        </div>
    })
}

#[component]
fn RetellTools(handle: Handle, text: String, opening: String) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let Handle { mark, can_swap, is_retold, ending } = handle;
    let can_strike = !text.is_empty() || ending.as_ref().is_some_and(|ending| !ending.is_empty());
    let tool = |is_offered: bool, icon, verb: &str, change: Retell| {
        let spoken = format!("{verb}: {opening}");
        let on_tap = move || campaign.dispatch(Command::Retell(mark, change.clone()));
        is_offered.then(|| view! { <Button icon spoken on_tap /> })
    };
    let reword = move || dialogs.push(Dialog::Reword { mark, text: text.clone(), ending: ending.clone() });
    view! {
        {tool(is_retold, "undo-2", "Put back as it was", Retell::AsItWas)}
        {tool(can_swap, "shuffle", "Swap", Retell::Swap)}
        {tool(
            can_strike,
            "strikethrough",
            "Strike",
            Retell::Reword {
                text: String::new(),
                ending: String::new(),
            },
        )}
        <Button icon="pencil" spoken=format!("Reword: {opening}") on_tap=reword />
    }
}

#[component]
pub fn NarrationToggle() -> impl IntoView {
    let campaign = use_campaign();
    view! {
        <Toggle
            label="Narrate the rolls, and suggest questions for the players"
            is_on=campaign.select(|campaign| !campaign.state().settings.is_narration_off)
            on_switch=move |is_on: bool| campaign.dispatch(campaign.edit_settings(|it| it.is_narration_off = !is_on))
        />
    }
}

/// The lines of the story among these, each with its tools. A row stays as its line is swapped.
#[component]
pub fn EditableLines(#[prop(into)] lines: Signal<Vec<Line>>) -> impl IntoView {
    let told = move || lines.get().into_iter().filter(Line::is_of_the_story).collect::<Vec<_>>();
    view! {
        <div class="editing">
            <Indexed each=told let(_place, line)>
                {move || view! { <JournalLine line=line.get() is_being_edited=true /> }}
            </Indexed>
        </div>
    }
}
