//! How a file was understood, for the GM to see and to change: its kind, its columns, and the lines left out.

use super::files::File;
use crate::components::{Choice, Folded, Indexed, Lines, Scrolls, Select, Toggle};
use import::{Choices, ColumnReading, FileKind, LeftOut, Reading, SheetReading};
use leptos::prelude::*;
use present::words;

const KINDS: [(FileKind, &str); 4] = [
    (FileKind::Tables, "Event tables"),
    (FileKind::Party, "A party"),
    (FileKind::Key, "A hex key"),
    (FileKind::Map, "A Text Mapper map"),
];
const MOST_SHEETS_SHOWN: usize = 100;

/// Among several files, each one's is folded under its name.
#[component]
pub fn HowItWasRead(file: File, is_alone: bool) -> impl IntoView {
    let File { name, choices, opened, .. } = file;
    let reading = Memo::new(move |_| opened.read().as_ref().map(|(_, it)| it.reading.clone()).unwrap_or_default());
    let has_choices = reading.read_untracked().kind.is_some();
    let fields = move || view! { <ReadingFields reading choices /> };
    let summary = format!("How {name} was read");
    let whose = if is_alone { String::new() } else { name };
    view! {
        {(has_choices && is_alone).then(fields)}
        {(has_choices && !is_alone).then(|| view! { <Folded summary>{fields()}</Folded> })}
        {move || view! { <LinesLeftOut whose=whose.clone() left_out=reading.read().left_out.clone() /> }}
    }
}

#[component]
fn ReadingFields(reading: Memo<Reading>, choices: RwSignal<Choices>) -> impl IntoView {
    let is_map = reading.read_untracked().kind == Some(FileKind::Map);
    let kinds = KINDS.into_iter().filter(|&(kind, _)| is_map || kind != FileKind::Map);
    let set_kind = move |kind| choices.update(|choices| (choices.kind, choices.sheets) = (kind, Vec::new()));
    let sheets = Memo::new(move |_| reading.read().sheets.iter().take(MOST_SHEETS_SHOWN).cloned().collect::<Vec<_>>());
    let roles = Memo::new(move |_| Choice::labelled(reading.get().roles.into_iter().enumerate()));
    let has_several = Memo::new(move |_| sheets.read().len() > 1);
    let columns = move || {
        view! {
            <Indexed each=sheets let(place, sheet)>
                <SheetFields place=place.now() sheet roles choices is_titled=has_several.get_untracked() />
            </Indexed>
        }
    };
    view! {
        <div class="how-read">
            <div class="columns narrow">
                <Select
                    label="Read as"
                    options=Choice::labelled(kinds.map(|(kind, label)| (Some(kind), label)))
                    current=move || choices.read().kind.or(reading.read().kind)
                    on_pick=set_kind
                />
            </div>
            <Show when=move || has_several.get() fallback=columns>
                <Folded summary="How each table’s columns were read">{columns()}</Folded>
            </Show>
        </div>
    }
}

#[component]
fn SheetFields(
    place: usize,
    sheet: ReadSignal<SheetReading>,
    roles: Memo<Vec<Choice<usize>>>,
    choices: RwSignal<Choices>,
    is_titled: bool,
) -> impl IntoView {
    // What was just chosen shows at once, before the worker has read the file by it.
    let chosen = move || choices.read().sheets.get(place).cloned().unwrap_or_default();
    let role_select = move |_, column: ReadSignal<ColumnReading>| {
        let chosen_role = move || chosen().roles.iter().rfind(|(it, _)| *it == column.read().column).map(|it| it.1);
        view! {
            <Select
                label=move || format!("“{}” is", column.read().label)
                options=roles
                current=move || chosen_role().unwrap_or(column.read().role)
                on_pick=move |role| choices.write().sheet(place).roles.push((column.read_untracked().column, role))
            />
        }
    };
    let title = move || words::joined(&[&format!("Table {}", place + 1), &sheet.read().title], ": ");
    view! {
        {is_titled.then(|| view! { <h3>{title}</h3> })}
        <div class="columns narrow">
            <Indexed each=move || sheet.get().columns children=role_select />
            <Toggle
                label="Has a header"
                is_on=move || chosen().has_header.unwrap_or(sheet.read().has_header)
                on_switch=move |is_on: bool| choices.write().sheet(place).has_header = Some(is_on)
            />
        </div>
    }
}

#[component]
fn LinesLeftOut(whose: String, left_out: LeftOut) -> impl IntoView {
    let summary = words::joined(&[whose, left_out.summary()?], ": ");
    let mut lines: Vec<String> =
        left_out.lines.iter().map(|lost| format!("Line {} ({}): {}", lost.line, lost.why, lost.text)).collect();
    let unlisted = left_out.count - lines.len();
    lines.extend((unlisted > 0).then(|| format!("And {unlisted} more.")));
    Some(view! {
        <Folded summary>
            <Scrolls label="Lines left out" class="left-out">
                <Lines each=lines class="hint" />
            </Scrolls>
        </Folded>
    })
}
