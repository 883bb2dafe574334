//! The CSV that Waymark writes for a table, which opens again unchanged but for its regions: they belong to a map.

use super::Block;
use super::roles::Role;
use crate::grid::{self, Cells, Sheet, cell_at};
use crate::reading::Choices;
use crate::terrain_words::place_in_cell;
use campaign::Settings;
use campaign::events::{Event, EventTable, Light, Place, Row, Scope};
use present::words::joined;
use present::{Named, tables};

/// A range goes in two columns, since a spreadsheet would turn "1-3" into a date.
const COLUMNS: [(&str, Role); 10] = [
    ("From", Role::Roll),
    ("To", Role::High),
    ("Kind", Role::Kind),
    ("Terrain", Role::Terrain),
    ("Title", Role::Title),
    ("Read aloud", Role::Read),
    ("GM note", Role::Gm),
    ("Ground", Role::Ground),
    ("Foes", Role::Foes),
    ("Rolls on", Role::Calls),
];
const DICE: usize = 0;
const PLACE: usize = 3;
const TEXT: usize = 5;
/// Heads the text of a table that players do not hear.
const FOR_GM: &str = "Event";
const DEALT: &str = "dealt";
const ONLY_CALLED: &str = "Only when called";
/// Version 1's files end here, and head what is read aloud "Text".
const FEWEST_COLUMNS: usize = 7;

pub fn table_csv(table: &EventTable, settings: &Settings) -> String {
    let place_name = |place| tables::place(place, settings);
    let mut header: Vec<String> = COLUMNS.iter().map(|&(heading, _)| heading.into()).collect();
    header[DICE] +=
        &format!(" ({})", joined(&[table.dice.to_string().as_str(), if table.is_rolled { "" } else { DEALT }], "; "));
    let mut bounds: Vec<&str> = table.scope.places.iter().map(|&place| place_name(place)).collect();
    bounds.extend((table.scope.light != Light::Any).then_some(table.scope.light.name()));
    bounds.extend((!table.in_use).then_some(ONLY_CALLED));
    if !bounds.is_empty() {
        header[PLACE] += &format!(" ({})", bounds.join("; "));
    }
    if table.for_gm {
        header[TEXT] = FOR_GM.into();
    }
    let row = |row: &Row| {
        let Event { kind, title, read, gm, ground, foes, .. } = &row.event;
        let low = row.low.to_string();
        let high = row.high.to_string();
        let foes = foes.join("\n");
        let calls = row.calls.join("\n");
        let cells: [&str; COLUMNS.len()] =
            [&low, &high, kind.map_or("", Named::name), place_name(row.place), title, read, gm, ground, &foes, &calls];
        cells.map(String::from).into()
    };
    grid::write([vec![table.name.clone()], header].into_iter().chain(table.rows.iter().map(row)))
}

/// A heading, and what it has in brackets.
fn halves(heading: &str) -> (&str, &str) {
    heading.strip_suffix(')').and_then(|it| it.split_once(" (")).unwrap_or((heading, ""))
}

fn is_own_header((_, cells): &Cells) -> bool {
    let is_as_written = |(column, (heading, _)): (usize, &(&str, Role))| match halves(cell_at(cells, column)).0 {
        found if column == TEXT => [heading, FOR_GM, "Text"].contains(&found),
        found => found == *heading || (column >= FEWEST_COLUMNS && found.is_empty()),
    };
    COLUMNS.iter().enumerate().all(is_as_written) && grid::count_filled(cells) <= COLUMNS.len()
}

/// A spreadsheet may have saved it with another.
pub(super) fn delimiter(text: &str) -> Option<u8> {
    grid::DELIMITERS.into_iter().find(|&it| grid::first_cells(text, it).nth(1).is_some_and(|row| is_own_header(&row)))
}

pub(super) fn block(text: &str, delimiter: u8, choices: &Choices) -> Block {
    let mut rows = grid::cells(text, delimiter);
    let title = rows.next().map(|(_, cells)| cells.concat()).unwrap_or_default();
    let sheet = Sheet { title, header: rows.next(), rows: rows.collect(), ..Sheet::default() };
    let mut roles: Vec<Role> = COLUMNS.iter().map(|&(_, role)| role).collect();
    roles.resize(sheet.width(), Role::Gm);
    if sheet.heading(TEXT) == FOR_GM {
        roles[TEXT] = Role::Text;
    }
    let bounds: Vec<&str> = halves(sheet.heading(PLACE)).1.split("; ").collect();
    let places = bounds.iter().filter_map(|bound| place_in_cell(bound, choices)).filter(|&it| it != Place::Anywhere);
    let light = [Light::Day, Light::Night].into_iter().find(|light| bounds.contains(&light.name()));
    Block {
        scope: Some(Scope { places: places.collect(), regions: Vec::new(), light: light.unwrap_or_default() }),
        is_dealt: halves(sheet.heading(DICE)).1.ends_with(DEALT),
        is_only_called: bounds.contains(&ONLY_CALLED),
        sheet,
        roles: Some(roles),
        is_marked: true,
        is_exact: true,
        ..Block::default()
    }
}
