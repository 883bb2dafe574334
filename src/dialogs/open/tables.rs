//! The tables that were found, to confirm or correct.

use super::confirm::Confirmable;
use crate::components::{Folded, Lines, Select, TextField, Toggle, Warning, place_choices};
use crate::dialogs::modal::use_this_dialog;
use crate::services::{Screen, use_campaign};
use campaign::events::{EventTable, Place, Row};
use campaign::{Command, limits};
use import::TableDraft;
use leptos::prelude::*;
use present::{tables, words};

const ROWS_IN_VIEW: usize = 3;
const ROWS_SHOWN: usize = 200;

#[derive(Clone, Copy)]
struct Candidate {
    draft: RwSignal<EventTable>,
    is_wanted: RwSignal<bool>,
}

#[component]
pub fn TablesPreview(tables: Vec<TableDraft>) -> impl IntoView {
    let form = use_this_dialog().form;
    let label = format!("Add {}", words::count(tables.len(), "table", "tables"));
    let (mut candidates, mut cards) = (Vec::new(), Vec::new());
    for TableDraft { table, warnings } in tables {
        let candidate = Candidate { draft: form.draft(table), is_wanted: RwSignal::new(true) };
        candidates.push(candidate);
        cards.push(view! { <TableCard candidate warnings /> });
    }
    let command = move || {
        let wanted = candidates.iter().filter(|candidate| candidate.is_wanted.get_untracked());
        Ok(Command::AddTables(wanted.map(|candidate| candidate.draft.get_untracked()).collect()))
    };
    view! {
        <Confirmable label screen=Screen::Events command>
            {cards}
        </Confirmable>
    }
}

#[component]
fn TableCard(candidate: Candidate, warnings: Vec<String>) -> impl IntoView {
    let (Candidate { draft, is_wanted }, settings) = (candidate, use_campaign().settings());
    let table = draft.get_untracked();
    let size = format!("{}, {}", table.dice, words::count(table.rows.len(), "row", "rows"));
    let line = |row: &Row| format!("{}: {}", tables::range(row), words::shortened(&row.event.read, 160));
    let mut first: Vec<String> = table.rows.iter().take(ROWS_SHOWN).map(line).collect();
    let rest = first.split_off(first.len().min(ROWS_IN_VIEW));
    let rename = move |name: String| {
        limits::name(&name)?;
        draft.write().name = name.trim().into();
        Ok(())
    };
    view! {
        <div class="stack recruit">
            <div class="row fields">
                <TextField label="Table" value=move || draft.read().name.clone() on_commit=rename />
                <Select
                    label="Where"
                    options=move || place_choices(&settings.read())
                    current=move || draft.read().place
                    on_pick=move |place: Place| draft.write().place = place
                />
                <Toggle label=size is_on=is_wanted on_switch=move |is_on: bool| is_wanted.set(is_on) />
            </div>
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
