//! The tables that were found, to confirm or correct.

use super::confirm::Confirmable;
use crate::components::{Folded, Lines, ScopeFields, TextField, Toggle, Warning};
use crate::dialogs::modal::use_this_dialog;
use crate::services::Screen;
use campaign::events::{Event, EventTable, Row, Scope};
use campaign::{Command, limits};
use import::TableDraft;
use leptos::prelude::*;
use present::{tables, words};

const ROWS_IN_VIEW: usize = 3;
const ROWS_SHOWN: usize = 200;
const LONGEST_TEXT_SHOWN: usize = 160;

#[derive(Clone, Copy)]
struct Candidate {
    draft: RwSignal<EventTable>,
    is_wanted: RwSignal<bool>,
}

#[component]
pub fn TablesPreview(tables: Vec<TableDraft>) -> impl IntoView {
    let form = use_this_dialog().form;
    let mut candidates = Vec::new();
    let mut cards = Vec::new();
    for TableDraft { table, warnings } in tables {
        let candidate = Candidate { draft: form.draft(table), is_wanted: RwSignal::new(true) };
        candidates.push(candidate);
        cards.push(view! { <TableCard candidate warnings /> });
    }
    let wanted = Signal::derive(move || {
        candidates.iter().filter(|candidate| candidate.is_wanted.get()).map(|it| it.draft).collect::<Vec<_>>()
    });
    let label = move || format!("Add {}", words::count(wanted.read().len(), "table", "tables"));
    let command = move || match &wanted.get_untracked()[..] {
        [] => Err("Tick at least one table.".into()),
        drafts => Ok(Command::AddTables(drafts.iter().map(|draft| draft.get_untracked()).collect())),
    };
    view! {
        <Confirmable label screen=Screen::Events command>
            {cards}
        </Confirmable>
    }
}

#[component]
fn TableCard(candidate: Candidate, warnings: Vec<String>) -> impl IntoView {
    let Candidate { draft, is_wanted } = candidate;
    let table = draft.get_untracked();
    let size = format!("{}, {}", table.dice, words::count(table.rows.len(), "row", "rows"));
    let mut first: Vec<String> = table.rows.iter().take(ROWS_SHOWN).map(line).collect();
    let mut rest = first.split_off(first.len().min(ROWS_IN_VIEW));
    rest.extend((table.rows.len() > ROWS_SHOWN).then(|| format!("And {} more.", table.rows.len() - ROWS_SHOWN)));
    let rename = move |name: String| {
        limits::name(&name)?;
        draft.write().name = name.trim().into();
        Ok(())
    };
    view! {
        <div class="stack recruit">
            <div class="row fields">
                <TextField label="Table" value=move || draft.read().name.clone() on_commit=rename />
                <Toggle label=size is_on=is_wanted on_switch=move |is_on: bool| is_wanted.set(is_on) />
            </div>
            <ScopeFields
                scope=move || draft.read().scope.clone()
                on_change=move |scope: Scope| draft.write().scope = scope
            />
            <Toggle
                label="It comes up by itself, and not only when called"
                is_on=move || draft.read().in_use
                on_switch=move |is_on: bool| draft.write().in_use = is_on
            />
            <Toggle
                label="Read its rows aloud, and show them to players"
                is_on=move || !draft.read().for_gm
                on_switch=move |is_on: bool| draft.write().for_gm = !is_on
            />
            {warnings.into_iter().map(|warning| view! { <Warning>{warning}</Warning> }).collect_view()}
            <div>
                <Lines each=first class="hint" />
            </div>
            {(!rest.is_empty())
                .then(|| {
                    view! {
                        <Folded summary="More rows">
                            <Lines each=rest class="hint" />
                        </Folded>
                    }
                })}
        </div>
    }
}

fn line(row: &Row) -> String {
    let Event { title, read, gm, .. } = &row.event;
    let aside = |label: &str, text: &str| if text.is_empty() { String::new() } else { format!("[{label}: {text}]") };
    let parts = [
        format!("{}:", tables::range(row)),
        words::shortened(&words::joined(&[title, read], ": "), LONGEST_TEXT_SHOWN),
        aside("GM only", &words::shortened(&gm.replace('\n', " · "), LONGEST_TEXT_SHOWN)),
        aside("Rolls on", &words::list(&row.calls)),
    ];
    words::joined(&parts, " ")
}
