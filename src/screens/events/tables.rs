//! The GM's tables, each with where it applies.

use crate::components::{Button, Choice, Item, Keyed, Panel, Select, Warning};
use crate::services::{Dialog, use_campaign, use_content, use_dialogs, use_notices};
use campaign::events::{EventTable, TableKey};
use campaign::{Command, TableId};
use leptos::prelude::*;
use present::tables::{self, Callable};
use std::collections::HashMap;
use std::sync::Arc;

#[component]
pub fn TablesPanel() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let library = use_content().library;
    let notices = use_notices();
    let tables = campaign.select(|campaign| campaign.state().tables.clone());
    let broken_calls = Memo::new(move |_| {
        let tables = tables.read();
        let library = library.read();
        let now = campaign.now();
        let callable = Callable::new(now.state(), &library);
        tables.iter().filter_map(|table| Some((table.id, callable.missing(table).next()?))).collect()
    });
    let built_in = move || {
        let library = library.read();
        let names = library.tables().iter().enumerate().map(|(place, table)| (Some(place), table.name.as_str()));
        Choice::labelled([(None, "Choose…")].into_iter().chain(names))
    };
    let copy = move |place: Option<usize>| {
        let Some(table) = place.and_then(|place| library.read_untracked().tables().get(place).cloned()) else { return };
        match campaign.take_in(Command::AddTables(vec![table])) {
            Ok(()) => dialogs.open(Dialog::Table(campaign.now().state().tables.last().map(|table| table.id))),
            Err(why) => notices.refuse(why),
        }
    };
    let tools = move || {
        view! {
            <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                "Open a file"
            </Button>
            <Button icon="plus" on_tap=move || dialogs.open(Dialog::Table(None))>
                "New table"
            </Button>
        }
    };
    view! {
        <Panel title="Your tables" tools>
            <p class="hint">
                "Your tables come up beside the built-in ones, and a little more often. A rolled one follows its dice, and a dealt one repeats nothing until all of it has been seen."
            </p>
            <div>
                <Keyed each=tables key={|table: &Arc<EventTable>| table.id} let(table)>
                    <TableItem table broken_calls />
                </Keyed>
            </div>
            <Select label="Start from a built-in table" options=built_in current=Signal::stored(None) on_pick=copy />
        </Panel>
    }
}

#[component]
fn TableItem(table: ReadSignal<Arc<EventTable>>, broken_calls: Memo<HashMap<TableId, String>>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let id = table.read_untracked().id;
    let notices = use_notices();
    let name = move || table.read().name.clone();
    let detail = campaign.select(move |campaign| tables::summary(&table.read(), campaign));
    let why_never = campaign.select(move |campaign| tables::why_never(&table.read(), campaign));
    let warnings = move || why_never.get().into_iter().chain(broken_calls.read().get(&id).cloned());
    let export = move || {
        let table = table.get_untracked();
        notices.offer_file(&table.name, "csv", &import::table_csv(&table, &campaign.now().state().settings));
    };
    view! {
        <Item name detail>
            <Button
                icon="dices"
                spoken=move || format!("Roll {}", name())
                on_tap=move || dialogs.open(Dialog::RollTable(Some(TableKey::Own(id))))
            />
            <Button spoken=move || format!("Edit {}", name()) on_tap=move || dialogs.open(Dialog::Table(Some(id)))>
                "Edit"
            </Button>
            <Button icon="download" spoken=move || format!("CSV of {}", name()) on_tap=export>
                "CSV"
            </Button>
            <Button
                icon="trash-2"
                spoken=move || format!("Remove {}", name())
                on_tap=move || campaign.dispatch(Command::RemoveTable(id))
            />
        </Item>
        {move || warnings().map(|warning| view! { <Warning>{warning}</Warning> }).collect_view()}
    }
}
