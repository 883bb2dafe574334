//! Other tools' tables, and Waymark's own CSV.

use crate::tables::{assert_all_read, tables};
use crate::{found, read, with};
use campaign::Settings;
use campaign::events::{EventTable, Kind, Place};
use import::Found;
use serde_json::{Value, json};

pub fn roll_table() -> Value {
    json!({ "name": "Finds", "formula": "1d3", "results": [
        { "range": [2, 2], "weight": 9, "name": "Pit", "description": "<p>[[/save ability=dex dc=12]] or be &amp;Reference[Prone apply=false].</p><script>x()</script>" },
        { "range": [1, 1], "text": "[[2d4]] @creature[wolf|mm] and [[/r 1d2#why]]{a few} @UUID[Compendium.a.b.c]{cubs} near <town>" }] })
}

#[test]
fn a_foundry_table_is_reduced_to_plain_text_and_its_formula_corrected() {
    let summary = read(roll_table());
    assert_eq!(
        tables(&summary),
        ["Finds (d2): 1-1 2d4 wolf and a few cubs near <town>; 2-2 Pit: DC 12 Dex save or be Prone."]
    );
    assert_eq!(summary["warnings"], json!(["The file rolls d3, one too high for its rows, so d2 is used."]));
    assert_eq!(read(with(roll_table(), &[("/formula", "1d20 + Wisdom".into())]))["tables"][0]["dice"], "d2");
}

#[test]
fn a_foundry_pack_keeps_its_links_its_secrets_and_its_last_word() {
    let table = |id: &str, name: &str, results: Value| json!({ "_id": id, "name": name, "results": results });
    let results = json!([
        { "range": [1, 1], "text": "Old name", "collection": "world.pack", "resultId": "Ab1Ab1Ab1Ab1Ab1A" },
        { "range": [2, 2], "text": "Loot", "collection": "RollTable" },
        { "range": [3, 3], "text": "See @UUID[RollTable.Ab1Ab1Ab1Ab1Ab1A] or @UUID[RollTable.Zz9Zz9Zz9Zz9Zz9Z]" },
        { "range": [4, 4], "description": "Fog <section class='secret x'>It <section>is</section> alive</section>lifts." },
        { "range": [5, 5], "description": "<section class=\"secret\">Never closed" }]);
    let pack = [
        table("Ab1Ab1Ab1Ab1Ab1A", "Dusk", json!([{ "range": [1, 1], "text": "Moths" }])),
        table("gone", "Gone", json!([{ "range": [1, 1], "text": "Ash" }])),
        table("day", "Day", results),
        table("Ab1Ab1Ab1Ab1Ab1A", "Night", json!([{ "range": [1, 1], "text": "Bats" }])),
        json!({ "_id": "gone", "$$deleted": true }),
    ];
    assert_eq!(
        tables(&read(pack.map(|line| line.to_string()).join("\n"))),
        [
            "Day (d5): 1-1 Old name →Night; 2-2 Loot →Loot; 3-3 See Night or a linked table →Night →a linked table; \
             4-4 Fog lifts. [It is alive]; 5-5  [Never closed]",
            "Night (d1): 1-1 Bats"
        ]
    );
}

pub fn fivetools() -> Value {
    json!({ "table": [{ "name": "Finds", "colLabels": ["{@dice d6}", "Find"], "rows": [
        [{ "type": "cell", "roll": { "min": 1, "max": 5 } }, "{@b {@item rope|PHB|Ropes}}, {@dc 12} {@quickref cover||3}"],
        [6, { "type": "entries", "entries": ["Roll on {@table Gems|DMG}."] }]] }] })
}

#[test]
fn scripts_and_notes_keep_their_calls() {
    assert_all_read(&[
        (
            "| d1 | E |\n|-|-|\n|1|[[Owl|owls]], `dice: [[Moor#^air]]`|\n^top\n\n- Kite\n^air",
            "E (d1): 1-1 owls, Air →Air | Air (d1): 1-1 Kite",
        ),
        (&fivetools().to_string(), "Finds (d6): 1-5 Ropes, DC 12 cover; 6-6 Roll on Gems. →Gems"),
        (
            ";a b\n2,[same foo] with [1d6+1] [x|y], too\n;foo\n1,bar",
            "a b (d2): 1-2 foo with 1d6+1 x or y, too →foo | foo (d1): 1-1 bar",
        ),
        (
            " !import-table --A-b --hide\n !import-table-item --A-b --<%%91%%>[1d4]<%%93%%> elk [[1t[Loot]]] --2 --",
            "A-b (d2): 1-2 1d4 elk Loot →Loot",
        ),
        (
            "| d2 | X |\n|-|-|\n| 1 | `dice: 2[[Other#^loot]]` |\n| 2 | `dice: [[Other#Gems]]`, [[Elk#Big\\|elks]] |",
            "file (d2): 1-1 2 × loot →loot; 2-2 Gems, elks →Gems",
        ),
        (
            "# Wreck\n1. Roll twice on salvage and Cargo\n2. You see salvage\n3. Roll on Rubies\n# Salvage\n- Rope\n# Table 3: Cargo\n- Wine",
            "Wreck (d3): 1-1 Roll twice on salvage and Cargo →Salvage →Table 3: Cargo; 2-2 You see salvage; 3-3 Roll on Rubies \
             | Salvage (d1): 1-1 Rope | Table 3: Cargo (d1): 1-1 Wine",
        ),
    ]);
}

pub fn only_table(text: &str) -> EventTable {
    let Found::Tables(mut drafts) = found(text) else { panic!("no table: {text}") };
    assert_eq!(drafts.len(), 1, "{text}");
    drafts.remove(0).table
}

#[test]
fn an_exported_table_runs_no_formula() {
    let table = only_table(
        "Tricks\n2d2,Kind,Terrain,Title,Text,GM note\n2-3,Encounter,Bog,@home,\"=SUM(A1;\"\"x\"\")\",+1 sword\n4,,Road,,-5 to hit,",
    );
    assert_eq!((table.rows[0].event.kind, table.rows[1].place), (Some(Kind::Encounter), Place::Road));
    let csv = import::table_csv(&table, &Settings::default());
    assert!(csv.contains(r#""'@home","'=SUM(A1;""x"")","'+1 sword""#) && csv.contains("\"'-5 to hit\""), "{csv}");
}

#[test]
fn a_table_that_version_1_exported_is_still_read_aloud() {
    let table = only_table(
        "\"Finds\"\n\"From (d2)\",\"To\",\"Kind\",\"Terrain\",\"Title\",\"Text\",\"GM note\"\n1,2,,,,A chest,It bites",
    );
    assert_eq!(
        (table.for_gm, table.rows[0].event.read.as_str(), table.rows[0].event.gm.as_str()),
        (false, "A chest", "It bites")
    );
}
