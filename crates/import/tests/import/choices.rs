//! The GM corrects how a file was read.

use crate::summary;
use crate::tables::tables;
use import::{Choices, FileKind, Reading};
use rules::TerrainId;
use serde_json::{Value, json};

fn reading(text: &str, choices: &Choices) -> Reading {
    import::open("file.txt", text.as_bytes(), choices).reading
}

fn read_with(text: &str, choices: &Choices) -> Result<Value, String> {
    summary::of_opened(import::open("file.txt", text.as_bytes(), choices), &[])
}

/// "label: role" for each column of the first sheet.
fn shown(reading: &Reading) -> Vec<String> {
    reading.sheets[0].columns.iter().map(|column| format!("{}: {}", column.label, reading.roles[column.role])).collect()
}

/// As the preview makes them, from the names that it was given.
fn choosing(text: &str, kind: FileKind, roles: &[(usize, &str)]) -> Choices {
    let mut choices = Choices { kind: Some(kind), ..Choices::default() };
    let names = reading(text, &choices).roles;
    let place = |role: &str| names.iter().position(|name| name == role).unwrap();
    choices.sheet(0).roles = roles.iter().map(|&(column, role)| (column, place(role))).collect();
    choices
}

#[test]
fn a_tables_columns_are_shown_and_can_be_changed() {
    let text = "d4,Monster,Motive,Odds\n1,Elk,Lost,3\n2-4,Owl,Wise,1";
    assert_eq!(
        shown(&reading(text, &Choices::default())),
        ["d4: Roll", "Monster: Text", "Motive: GM only", "Odds: GM only"]
    );
    let choices = choosing(text, FileKind::Tables, &[(0, "Ignore"), (1, "Title"), (2, "Read aloud"), (3, "Weight")]);
    let summary = read_with(text, &choices).unwrap();
    assert_eq!(tables(&summary), ["file (d4): 1-3 Elk: Lost; 4-4 Owl: Wise"]);
    assert_eq!(summary["tables"][0]["readAloud"], true);
}

#[test]
fn a_lists_numbers_can_be_weights_and_its_first_line_a_header() {
    let text = "1. Elk\n2. Owl";
    assert_eq!(shown(&reading(text, &Choices::default())), ["1: Roll", "Elk: Text"]);
    assert_eq!(
        tables(&read_with(text, &choosing(text, FileKind::Tables, &[(0, "Weight")])).unwrap()),
        ["file (d3): 1-1 Elk; 2-3 Owl"]
    );
    let mut choices = Choices::default();
    choices.sheet(0).has_header = Some(true);
    assert_eq!(tables(&read_with("Sky\nSun\nRain", &choices).unwrap()), ["file (d2): 1-1 Sun; 2-2 Rain"]);
}

#[test]
fn a_file_can_be_read_as_another_kind() {
    let party = "Wer;Stufe\nAsh;3";
    let unexplained = choosing(party, FileKind::Party, &[]);
    assert!(read_with(party, &unexplained).unwrap_err().contains("Say which they are"));
    assert_eq!(shown(&reading(party, &unexplained)), ["Wer: Ignore", "Stufe: Ignore"]);
    assert_eq!(read_with(party, &choosing(party, FileKind::Party, &[(0, "Name"), (1, "Level")])).unwrap()["level"], 3);

    let monsters = "Name,Level\nHag,5\nWisp,2";
    let as_table = read_with(monsters, &choosing(monsters, FileKind::Tables, &[])).unwrap();
    assert_eq!(tables(&as_table), ["file (d2): 1-1 Hag [Level: 5]; 2-2 Wisp [Level: 2]"]);

    let key = "Feld;Ort\n1.2;A well\n3.4;A tor";
    let site = &read_with(key, &choosing(key, FileKind::Key, &[(1, "Name")])).unwrap()["sites"][1];
    assert_eq!(json!([site["column"], site["row"], site["name"]]), json!([3, 4, "A tor"]));
}

#[test]
fn the_campaigns_own_terrains_and_tables_are_known() {
    let choices = Choices {
        terrains: vec![(TerrainId(20), "Feywild".into())],
        tables: vec!["Salvage".into()],
        ..Choices::default()
    };
    let found = import::open("Feywild encounters.txt", b"1. Roll on salvage\n2. Elk", &choices).found;
    let Ok(import::Found::Tables(drafts)) = found else { panic!("{found:?}") };
    let table = &drafts[0].table;
    assert_eq!(
        (table.scope.places[0], &table.rows[0].calls),
        (campaign::events::Place::Terrain(TerrainId(20)), &choices.tables)
    );
}
