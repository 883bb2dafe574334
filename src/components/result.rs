//! What a table gave: its text, with each count beside its formula and other dice there to be tapped.

use super::{LinkedText, Warning};
use crate::browser::clock;
use crate::services::{Dialog, use_dialogs, use_notices};
use leptos::prelude::*;
use present::results::{ResultView, Run};
use rules::Dice;

#[component]
pub fn ResultText(result: ResultView) -> impl IntoView {
    let ResultView { read_aloud, notes, calls, warnings, .. } = result;
    let note = |(label, runs): (String, Vec<Run>)| {
        view! {
            <p class="aside">
                <span class="mark">{label}</span>
                " "
                <Runs runs has_links=true />
            </p>
        }
    };
    let is_read_aloud = !read_aloud.is_empty();
    let read_aloud = view! {
        <p class="read-aloud">
            <Runs runs=read_aloud has_links=false />
        </p>
    };
    view! {
        {is_read_aloud.then_some(read_aloud)}
        {notes.into_iter().map(note).collect_view()}
        {warnings.into_iter().map(|warning| view! { <Warning>{warning}</Warning> }).collect_view()}
        {(!calls.is_empty()).then(|| view! { <p class="hint">{calls}</p> })}
    }
}

#[component]
fn Runs(runs: Vec<Run>, has_links: bool) -> impl IntoView {
    let dialogs = use_dialogs();
    let notices = use_notices();
    let on_link = Callback::new(move |number| dialogs.open(Dialog::Hex(number)));
    let run = move |run| match run {
        Run::Text(text) if has_links => view! { <LinkedText text on_link /> }.into_any(),
        Run::Text(text) => text.into_any(),
        Run::Count { total, formula } => view! {
            {present::words::thousands(total)}
            <span class="formula">{format!(" ({formula})")}</span>
        }
        .into_any(),
        Run::Dice { formula, sum } => {
            let spoken = format!("Roll {formula}");
            let label = formula.clone();
            let roll = move |_| {
                notices.tell(format!("{formula} gives {}.", sum.roll(&mut Dice::keyed(&[clock::random().into()]))));
            };
            view! {
                <button type="button" class="inline" aria-label=spoken on:click=roll>
                    {label}
                </button>
            }
            .into_any()
        }
    };
    runs.into_iter().map(run).collect_view()
}
