//! Passive Perception, from every kind of character file.

use crate::{beyond, foundry, read, roll20, try_read, with};
use serde_json::{Value, json};

#[track_caller]
fn assert_scores(sheet: Value, cases: Vec<(Vec<(&str, Value)>, Value)>) {
    for (changes, score) in cases {
        assert_eq!(read(with(sheet.clone(), &changes))["passivePerception"], score, "{changes:?}");
    }
}

#[test]
fn foundrys_is_worked_out() {
    let trained = |times: u8| ("/system/skills/prc/value", times.into());
    assert_scores(
        foundry::new(),
        vec![
            (vec![], json!(13)),
            (vec![trained(1), ("/system/skills/prc/passive", 11.into())], json!(16)),
            (vec![trained(2), ("/flags/dnd5e/observantFeat", true.into())], json!(24)),
            (vec![("/system/skills/prc/bonuses", json!({ "check": "+1", "passive": "2" }))], json!(16)),
            (vec![("/system/skills/prc/roll/mode", (-1).into())], json!(8)),
            (vec![("/system/skills/prc/ability", "cha".into())], json!(14)),
        ],
    );
}

#[test]
fn dnd_beyonds_is_worked_out_unless_it_was_set_by_hand() {
    let trained = ("/modifiers/race/-", json!({ "type": "proficiency", "subType": "perception" }));
    let observant = ("/modifiers/feat/-", json!({ "type": "bonus", "subType": "passive-perception", "value": 5 }));
    let by_hand = ("/characterValues/-", json!({ "typeId": 5, "value": 17 }));
    assert_scores(
        beyond::cleric(),
        vec![
            (vec![], json!(12)),
            (vec![trained.clone()], json!(15)),
            (vec![trained.clone(), observant], json!(20)),
            (vec![trained, by_hand], json!(17)),
        ],
    );
}

#[test]
fn roll20s_is_the_sheets_own_or_follows_its_bonus() {
    let attribute = |name: &str, current: &str| ("/attribs/-", json!({ "name": name, "current": current }));
    assert_scores(
        roll20::ranger(),
        vec![
            (vec![], Value::Null),
            (vec![attribute("perception_bonus", "6")], json!(16)),
            (vec![attribute("perception_bonus", "6"), attribute("passive_wisdom", "21")], json!(21)),
        ],
    );
}

#[test]
fn a_spreadsheet_gives_the_score_or_the_bonus() {
    for (heading, cell, score, is_flagged) in [
        ("Passive Perception", "14", json!(14), false),
        ("Passive Wisdom (Perception)", "9", json!(9), false),
        ("Passive Perception", "", Value::Null, false),
        ("Perception", "4", json!(14), false),
        ("Perception", "-1", json!(9), false),
        ("Perception", "+11", json!(21), false),
        ("Perception", "14", json!(14), true),
        ("Perception", "yes", Value::Null, false),
    ] {
        let ash = read(format!("Name,Level,{heading}\nAsh,3,{cell}"));
        let has_a_warning = ash["warnings"].to_string().contains("passive score");
        assert_eq!((&ash["passivePerception"], has_a_warning), (&score, is_flagged), "{heading}: {cell}");
    }
    assert_eq!(
        try_read("Name,Level,Passive Perception\nAsh,3,140").unwrap_err(),
        "Line 2: passive Perception is “140”. It must be a whole number from 1 to 50."
    );
}
