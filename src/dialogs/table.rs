//! The editor for one of the GM's tables.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Choice, Item, Keyed, ScopeFields, Select, TextField, Toggle, Warning};
use crate::services::{Dialog, OpenCampaign, use_campaign, use_content, use_dialogs, use_notices};
use campaign::events::{EventTable, Formula, Place, Row, Scope};
use campaign::{Command, Refusal, TableId, limits};
use leptos::prelude::*;
use present::tables::Callable;
use present::{Named, tables, titles, words};
use std::collections::HashMap;
use std::sync::Arc;

const ROWS_AT_FIRST: usize = 50;
const ROWS_MORE: usize = 200;

/// A table is in the campaign only while it has rows, so that closing never leaves an empty one behind.
#[derive(Clone, Copy)]
struct Editor {
    campaign: OpenCampaign,
    id: RwSignal<Option<TableId>>,
    /// The table while it is not in the campaign.
    unsaved: RwSignal<Arc<EventTable>>,
}

fn blank() -> Arc<EventTable> {
    Arc::new(EventTable {
        dice: Formula::die(6),
        is_rolled: true,
        ..EventTable::of("New table", Place::Anywhere, Vec::new())
    })
}

impl Editor {
    fn saved(self) -> Option<Arc<EventTable>> {
        self.campaign.get().state().table(self.id.get()?).cloned()
    }

    fn table(self) -> Arc<EventTable> {
        self.saved().unwrap_or_else(|| self.unsaved.get())
    }

    fn edit(self, edit: impl FnOnce(&mut EventTable)) -> Result<(), Refusal> {
        let (saved, mut table) = untrack(|| (self.saved(), EventTable::clone(&self.table())));
        edit(&mut table);
        limits::name(&table.name)?;
        match (saved, table.rows.is_empty()) {
            (Some(saved), true) if !saved.rows.is_empty() => {
                self.campaign.try_dispatch(Command::RemoveTable(saved.id))?
            }
            (Some(_), _) => self.campaign.try_dispatch(Command::EditTable(table.clone()))?,
            (None, false) => {
                self.campaign.try_dispatch(Command::AddTables(vec![table.clone()]))?;
                self.id.set(self.campaign.now().state().tables.last().map(|added| added.id));
            }
            (None, true) => {}
        }
        self.unsaved.set(Arc::new(table));
        Ok(())
    }

    fn put_row(self, new: Row) -> Result<(), Refusal> {
        self.edit(|table| {
            table.rows.retain(|row| row.id != new.id);
            table.rows.insert(table.rows.partition_point(|row| row.low <= new.low), new);
        })
    }
}

/// With no `id`, it starts a new one.
#[component]
pub fn TableDialog(id: Option<TableId>) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let dialogs = use_dialogs();
    let notices = use_notices();
    let editor = Editor { campaign, id: RwSignal::new(id), unsaved: RwSignal::new(blank()) };
    dialog.form.protect(move || editor.saved().is_none() && editor.unsaved.get() != blank());
    let table = Memo::new(move |_| editor.table());
    let settings = campaign.settings();
    let shown = RwSignal::new(ROWS_AT_FIRST);
    let rows = Memo::new(move |_| table.read().rows.iter().take(shown.get()).cloned().collect::<Vec<_>>());
    let tell_refusal = move |outcome: Result<(), Refusal>| outcome.unwrap_or_else(|why| notices.refuse(why));

    let set_dice = move |text: String| {
        let dice = Formula::parse(&text).ok_or("Type dice such as d20, d66, 2d6 or d12 + d8.")?;
        Ok(editor.edit(|table| table.dice = dice)?)
    };
    let library = use_content().library;
    let checked = campaign.select(move |campaign| {
        let table = table.read();
        let library = library.read();
        let callable = Callable::new(campaign.state(), &library);
        let mut faults = tables::faults(&table);
        faults.extend(callable.faults(&table).into_iter().chain(tables::why_never(&table, campaign)));
        faults.retain(|_| !table.rows.is_empty());
        (faults, table.rows.iter().map(|row| row.id).zip(callable.phrases(&table)).collect::<HashMap<_, _>>())
    });
    let faults = move || checked.get().0.into_iter().map(|fault| view! { <Warning>{fault}</Warning> }).collect_view();
    let on_save = Callback::new(move |row| editor.put_row(row));
    let open_row = move |row| dialogs.push(Dialog::TableRow { row, for_gm: table.read_untracked().for_gm, on_save });
    let add_row = move || {
        let table = table.get_untracked();
        let next = table.rows.iter().map(|row| row.high + 1).max().unwrap_or(table.dice.totals()[0].0);
        open_row(Row { low: next, high: next, ..Row::default() });
    };
    let finish = move || {
        if dialog.is_sound() {
            dialogs.dismiss();
        }
    };
    let row_item = move |row: ReadSignal<Row>| {
        let range = move || tables::range(&row.read());
        let detail = move || {
            let row = row.read();
            let settings = settings.read();
            let checked = checked.read();
            let calls = checked.1.get(&row.id).map_or("", String::as_str);
            words::joined(&[row.event.kind.map_or("", Named::name), tables::place(row.place, &settings), calls], " · ")
        };
        let remove =
            move || tell_refusal(editor.edit(|table| table.rows.retain(|other| other.id != row.read_untracked().id)));
        view! {
            <Item name=move || format!("{}. {}", range(), titles::event(&row.read().event)) detail>
                <Button
                    icon="pencil"
                    spoken=move || format!("Edit row {}", range())
                    on_tap=move || open_row(row.get_untracked())
                />
                <Button icon="trash-2" spoken=move || format!("Remove row {}", range()) on_tap=remove />
            </Item>
        }
    };
    view! {
        <Modal title="Edit a table">
            <div class="row fields">
                <TextField
                    label="Name"
                    value=move || table.read().name.clone()
                    on_commit=move |name| Ok(editor.edit(|table| table.name = name.trim().into())?)
                />
                <TextField label="Dice" value=move || table.read().dice.to_string() on_commit=set_dice />
                <Select
                    label="It is"
                    options=Choice::labelled([(true, "Rolled, with repeats"), (false, "Dealt, with none")])
                    current=move || table.read().is_rolled
                    on_pick=move |is_rolled: bool| tell_refusal(editor.edit(|table| table.is_rolled = is_rolled))
                />
            </div>
            <div class="row">
                <Toggle
                    label="Comes up by itself"
                    is_on=move || table.read().in_use
                    on_switch=move |is_on: bool| tell_refusal(editor.edit(|table| table.in_use = is_on))
                />
                <Toggle
                    label="Read aloud"
                    is_on=move || !table.read().for_gm
                    on_switch=move |is_on: bool| tell_refusal(editor.edit(|table| table.for_gm = !is_on))
                />
            </div>
            <Show when=move || table.read().in_use>
                <ScopeFields
                    scope=move || table.read().scope.clone()
                    on_change=move |scope: Scope| tell_refusal(editor.edit(|table| table.scope = scope))
                />
            </Show>
            {faults}
            <Show when=move || editor.saved().is_none()>
                <p class="hint">"The table is kept once it has a row."</p>
            </Show>
            <div>
                <Keyed each=rows key=|row: &Row| row.id children=row_item />
            </div>
            <div class="row">
                <Show when=move || { table.read().rows.len() > shown.get() }>
                    <Button on_tap=move || *shown.write() += ROWS_MORE>"More rows"</Button>
                </Show>
                <Button icon="plus" on_tap=add_row>
                    "Add a row"
                </Button>
                <Button class="primary" on_tap=finish>
                    "Done"
                </Button>
            </div>
        </Modal>
    }
}
