//! Event tables. Each text format becomes [`Block`]s of cells, their columns get roles, and that makes the rows.

mod calls;
mod dates;
mod fivetools;
mod foundry;
mod guess;
mod headings;
mod lines;
mod list;
mod numbering;
mod obsidian;
mod own_csv;
mod pasted;
mod range;
mod roles;
mod rough;
mod rows;
mod scripts;
mod sheets;
mod titles;
mod weights;

pub(crate) use headings::{names_rolls, names_text};
pub use own_csv::table_csv;

use crate::grid::{Cells, Sheet};
use crate::json::Json;
use crate::markup::is_foundry_id;
use crate::reading::Reader;
use crate::terrain_words::scope_of_table;
use crate::{Read, wrong};
use campaign::events::{EventTable, Scope};
use campaign::limits;
use present::words::{capitalised, count, shortened};
use roles::Role;
use rough::Rough;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableDraft {
    pub table: EventTable,
    pub warnings: Vec<String>,
}

/// Cells that hold a table or several, with what their format says of them.
#[derive(Default)]
struct Block {
    sheet: Sheet,
    /// What other tables may call it by.
    id: String,
    /// A line that names its dice.
    dice: String,
    scope: Option<Scope>,
    is_dealt: bool,
    is_only_called: bool,
    /// `None` where they must be guessed.
    roles: Option<Vec<Role>>,
    /// Its format, or its bullets, say that it is a table.
    is_marked: bool,
    /// Waymark wrote it, so its text holds no markup.
    is_exact: bool,
}

/// Whether it is in a format that holds nothing but tables.
pub(crate) fn is_own_format(text: &str) -> bool {
    own_csv::delimiter(text).is_some() || scripts::is_roll20(text) || scripts::is_hex_describe(text)
}

pub(crate) fn read_text(text: &str, file_name: &str, reader: &mut Reader) -> Read<Vec<TableDraft>> {
    reader.takes_it_for(crate::FileKind::Tables);
    let blocks = match () {
        () if let Some(delimiter) = own_csv::delimiter(text) => vec![own_csv::block(text, delimiter, reader.choices)],
        () if scripts::is_roll20(text) => scripts::roll20(text, reader),
        () if scripts::is_hex_describe(text) => scripts::hex_describe(text, reader),
        () if let Some(rows) = pasted::rows(text) => in_cells(rows, reader),
        () if let Some(delimiter) = sheets::delimiter(text) => in_cells(sheets::rows(text, delimiter)?, reader),
        () => list::blocks(text, reader),
    };
    let drafts = finish(tables_of(blocks, reader)?, file_name, reader)?;
    if reader.lines_left_out() > drafts.iter().map(|draft| draft.table.rows.len()).sum() {
        reader.warn("Most of this text is not part of any table. Check that what was found is one.");
    }
    Ok(drafts)
}

fn in_cells(rows: Vec<Cells>, reader: &mut Reader) -> Vec<Block> {
    sheets::find(rows, "", reader).into_iter().map(|sheet| Block { sheet, ..Block::default() }).collect()
}

/// `None` if no document is a table.
pub(crate) fn read_json(documents: &[Value], file_name: &str, reader: &mut Reader) -> Read<Option<Vec<TableDraft>>> {
    let from_foundry: Vec<&Value> = documents.iter().filter(|it| foundry::is_table(it)).collect();
    let from_fivetools: Vec<&Value> = documents.iter().flat_map(fivetools::tables_in).collect();
    limits::at_most(from_foundry.len() + from_fivetools.len(), limits::TABLES, "tables")?;
    let tables = if !from_foundry.is_empty() {
        if let others @ 1.. = documents.len() - from_foundry.len() {
            reader
                .warn(format!("Left out: {}.", count(others, "entry that is no table", "entries that are no tables")));
        }
        let ids = from_foundry.iter().map(|table| table["_id"].text()).filter(|id| !id.is_empty()).collect();
        from_foundry.iter().map(|table| foundry::read(table, &ids)).collect::<Read<_>>()?
    } else if !from_fivetools.is_empty() {
        tables_of(from_fivetools.into_iter().map(fivetools::block).collect(), reader)?
    } else if documents.iter().all(Value::is_string) {
        let rows = (1..).zip(documents.iter().map(|item| vec![item.text().into()])).collect();
        let sheet = Sheet { rows, ..Sheet::default() };
        let roles = Some(vec![Role::Text]);
        tables_of(vec![Block { sheet, roles, is_marked: true, ..Block::default() }], reader)?
    } else {
        return Ok(None);
    };
    finish(tables, file_name, reader).map(Some)
}

fn tables_of(blocks: Vec<Block>, reader: &mut Reader) -> Read<Vec<Rough>> {
    limits::at_most(blocks.len(), limits::TABLES, "tables")?;
    let mut tables = Vec::new();
    for block in blocks {
        tables.extend(rows::tables(block, reader)?);
        limits::at_most(tables.len(), limits::TABLES, "tables")?;
    }
    Ok(tables)
}

fn finish(tables: Vec<Rough>, file_name: &str, reader: &mut Reader) -> Read<Vec<TableDraft>> {
    let (mut tables, empty): (Vec<Rough>, Vec<Rough>) = tables.into_iter().partition(|table| !table.rows.is_empty());
    for table in empty.iter().filter(|table| !table.name.is_empty()) {
        reader.warn(format!("“{}” has no rows with any text, and is left out.", shortened(&table.name, 60)));
    }
    if tables.is_empty() {
        return wrong("No character, table or map was found in it.");
    }
    name(&mut tables, file_name);
    calls::resolve(&mut tables, &reader.choices.tables);
    for table in &mut tables {
        table.scope = table.scope.take().or_else(|| scope_of_table(&table.name, reader.choices));
        table.take_dice_that_fit(file_name);
    }
    tables.into_iter().map(Rough::finish).collect()
}

/// One with no title takes its file's name. Several such are told apart by their headers or their ids.
fn name(tables: &mut [Rough], file_name: &str) {
    let has_several_untitled = tables.iter().filter(|table| table.name.trim().is_empty()).count() > 1;
    let has_several = tables.len() > 1;
    let mut uses: HashMap<String, usize> = HashMap::new();
    for table in tables {
        let heading = if has_several_untitled && !names_text(&table.heading) { table.heading.as_str() } else { "" };
        let id = if has_several && !is_foundry_id(&table.id) { capitalised(&table.id) } else { String::new() };
        let names = [table.name.as_str(), heading, &id, file_name, "Table"];
        let name = names.into_iter().map(str::trim).find(|name| !name.is_empty()).unwrap_or_default();
        table.name = match *uses.entry(name.into()).and_modify(|count| *count += 1).or_insert(1) {
            1 => shortened(name, limits::NAME),
            nth => format!("{} ({nth})", shortened(name, limits::NAME - 6)),
        };
    }
}
