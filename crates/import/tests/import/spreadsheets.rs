use crate::{as_saved, read, try_read};
use import::PARTY_TEMPLATE;
use serde_json::json;

#[test]
fn the_template_reads_however_it_is_saved() {
    let clean = PARTY_TEMPLATE.trim_start_matches('\u{feff}').replace('\r', "");
    let party = read(&clean);
    assert_eq!(
        (&party["characters"][1]["classes"], &party["characters"][0]["survival"]),
        (&json!({ "Fighter": 2, "Wizard": 3 }), &6.into())
    );
    let (header, rows) = clean.split_once('\n').unwrap();
    let typed = [
        clean.replace(',', ";"),
        format!("```csv\n{clean}```\n"),
        clean.replace(',', "\t"),
        clean.replace(',', " , "),
        format!("Our party,,\n,,\n{}\n{rows},,,\n", header.to_uppercase()),
        clean.replace("yes", "TRUE").replace(",6,", ",+6,"),
    ];
    for text in typed.map(String::into_bytes).into_iter().chain(as_saved(&clean)) {
        assert_eq!(try_read(&text).unwrap()["characters"], party["characters"], "{}", String::from_utf8_lossy(&text));
    }
}

#[test]
fn a_name_and_a_level_are_enough_and_a_score_is_flagged() {
    let ash = read("Name,Level,Wis\nAsh,3,14");
    assert_eq!((&ash["level"], &ash["conSave"], &ash["wisMod"]), (&3.into(), &json!(null), &2.into()));
    assert_eq!(read("Name,Level,Wis\nAsh,3,16 (+3)")["wisMod"], 3);
    assert_eq!(ash["warnings"], json!(["Wisdom 14 is read as a score, so its modifier is +2."]));
}

#[test]
fn a_bad_cell_is_named_with_its_line() {
    assert_eq!(
        try_read("Name,Level\nAsh,3\nBay,high").unwrap_err(),
        "Line 3: the level is “high”. It must be a whole number from 1 to 20."
    );
    assert!(try_read("Name,Class,Level\nAsh,Fighter / Wizard,3").unwrap_err().starts_with("Line 2: give a level"));
    assert_eq!(
        try_read((0..17).fold("Name,Level".to_owned(), |csv, nth| format!("{csv}\nAsh {nth},3"))).unwrap_err(),
        "The limit is 16 characters."
    );
}

#[test]
fn classes_and_levels_are_read_as_people_write_them() {
    for (class, level, expected) in [
        ("Ranger (Hunter)", "5th", json!({ "Ranger": 5 })),
        ("5th-level ranger", "", json!({ "Ranger": 5 })),
        ("Cleric, Life", "5", json!({ "Cleric": 5 })),
        ("Ranger (5)", "Level 5", json!({ "Ranger": 5 })),
        ("Cleric (Life/Light)", "Lv. 5", json!({ "Cleric": 5 })),
        ("Fighter/Wizard", "2/3", json!({ "Fighter": 2, "Wizard": 3 })),
        ("Fighter (Champion) 3 Life Cleric 2", "", json!({ "Fighter": 3, "Cleric": 2 })),
        ("Level 4 Blood Hunter / Rogue 1", "5", json!({ "Blood Hunter": 4, "Rogue": 1 })),
    ] {
        assert_eq!(read(format!("Name\tClass\tLevel\nAsh\t{class}\t{level}"))["classes"], expected, "{class}");
    }
    assert_eq!(read("Name,Class\nAsh,Fighter (Eldritch Knight) 3")["spellSlots"]["1"]["max"], 2);
}

#[test]
fn a_tools_column_holds_a_tick_or_a_bonus() {
    for (cell, is_trained, bonus) in [
        ("1", true, None),
        ("✔️", true, None),
        ("WAHR", true, None),
        ("Faux", false, None),
        ("+1", false, Some(1)),
        ("2", false, Some(2)),
    ] {
        let ash = read(format!("Name,Level,Cartographer’s tools\nAsh,3,{cell}"));
        assert_eq!(json!([ash["cartographersTools"], ash["cartography"]]), json!([is_trained, bonus]), "{cell}");
    }
}

#[test]
fn one_party_reads_the_same_in_any_layout() {
    let party = read("Name,Level,Training in Survival\nAsh,3,Expert\nBay,4,Untrained")["characters"].clone();
    for text in [
        "Player’s name,Character’s name,Current level,Survival\nSam,Ash,3,✓\nJo,Bay,4,FALSE",
        ",Ash,Bay\nLevel,3,4\nTraining in Survival,Expert,",
        "| Player | Character (or nickname) | Level | Weight | Class |\n|-|-|-|-|-|\n| Sam | **Ash** | 3 | 90 | |\n| Jo | Bay | 4 | 99 | |",
        "Name,Level\nBay,1\nAsh,3\nBay,4",
    ] {
        assert_eq!(read(text)["characters"], party, "{text}");
    }
    assert_eq!(crate::lines_left_out(&read("Name,Level\nBay,1\nAsh,3\nbay,4\nTotal,8")), [2, 5]);
}

#[test]
fn a_party_whose_first_columns_are_numbers_is_no_hex_key() {
    let party = read("Passive Perception,Level,Name\n16,5,Rook\n13,5,Bren");
    assert_eq!(party["characters"], read("Name,Level,Passive Perception\nRook,5,16\nBren,5,13")["characters"]);
    assert_eq!(party["characters"][0]["name"], "Rook");
}
