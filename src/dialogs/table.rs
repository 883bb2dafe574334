//! The editor for one of the GM's tables.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Item, Keyed, Select, TextField, Toggle, Warning, place_choices};
use crate::services::{Dialog, OpenCampaign, use_campaign, use_dialogs, use_notices};
use campaign::events::{EventTable, Formula, Place, Row};
use campaign::{Command, Refusal, TableId, limits};
use leptos::prelude::*;
use present::{Named, tables, titles, words};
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
    Arc::new(EventTable { dice: Formula::die(6), ..EventTable::of("New table", Place::Anywhere, Vec::new()) })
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
    let (campaign, dialog, dialogs, notices) = (use_campaign(), use_this_dialog(), use_dialogs(), use_notices());
    let editor = Editor { campaign, id: RwSignal::new(id), unsaved: RwSignal::new(blank()) };
    dialog.form.protect(move || editor.saved().is_none() && editor.unsaved.get() != blank());
    let (table, settings) = (Memo::new(move |_| editor.table()), campaign.settings());
    let shown = RwSignal::new(ROWS_AT_FIRST);
    let rows = Memo::new(move |_| table.read().rows.iter().take(shown.get()).cloned().collect::<Vec<_>>());
    let tell_refusal = move |outcome: Result<(), Refusal>| outcome.unwrap_or_else(|why| notices.refuse(why));

    let set_dice = move |text: String| {
        let dice = Formula::parse(&text).ok_or("Type dice such as d20, d100 or 2d6.")?;
        Ok(editor.edit(|table| table.dice = dice)?)
    };
    let faults = move || {
        let faults = if rows.read().is_empty() { Vec::new() } else { tables::faults(&table.read()) };
        faults.into_iter().map(|fault| view! { <Warning>{fault}</Warning> }).collect_view()
    };
    let on_save = Callback::new(move |row| editor.put_row(row));
    let open_row = move |row| dialogs.push(Dialog::TableRow { row, for_gm: table.read_untracked().for_gm, on_save });
    let add_row = move || {
        let table = table.get_untracked();
        let next = table.rows.iter().map(|row| row.high + 1).max().unwrap_or(table.dice.count.into());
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
            let place = match row.read().place {
                Place::Anywhere => String::new(),
                Place::Road => "Roads".into(),
                Place::Terrain(id) => settings.read().terrain(id).name.clone(),
            };
            words::joined(&[row.read().event.kind.map_or("", Named::name), &place], " · ")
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
                    label="Where"
                    options=move || place_choices(&settings.read())
                    current=move || table.read().place
                    on_pick=move |place: Place| tell_refusal(editor.edit(|table| table.place = place))
                />
                <Toggle
                    label="In use"
                    is_on=move || table.read().in_use
                    on_switch=move |is_on: bool| tell_refusal(editor.edit(|table| table.in_use = is_on))
                />
                <Toggle
                    label="Read aloud"
                    is_on=move || !table.read().for_gm
                    on_switch=move |is_on: bool| tell_refusal(editor.edit(|table| table.for_gm = !is_on))
                />
            </div>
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
