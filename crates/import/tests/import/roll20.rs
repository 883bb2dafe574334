use crate::{read, try_read, with};
use serde_json::{Value, json};

fn attribute(name: &str, current: impl Into<Value>) -> Value {
    json!({ "name": name, "current": current.into(), "max": "" })
}

/// With two levels of warlock, and a third class that is switched off.
pub fn ranger() -> Value {
    let mut attribs: Vec<Value> = [
        ("class", "Ranger"),
        ("base_level", "5"),
        ("level", "7"),
        ("hitdietype", "10"),
        ("pb", "3"),
        ("multiclass1_flag", "1"),
        ("multiclass1", "warlock"),
        ("multiclass1_lvl", "2"),
        ("multiclass2_flag", "0"),
        ("multiclass2", "bard"),
        ("multiclass2_lvl", "1"),
        ("survival_prof", "(@{pb}*@{survival_type})"),
        ("survival_type", "2"),
        ("wisdom_mod", "3"),
        ("intelligence_mod", "-1"),
        ("lvl1_slots_total", "6"),
        ("lvl1_slots_expended", "5"),
        ("lvl2_slots_total", "2"),
        ("repeating_tool_-A_toolname", "Cartographer's Tools"),
        ("repeating_tool_-A_toolbonus_base", "(@{pb}*2)"),
        ("other_resource_name", "Arrows"),
    ]
    .map(|(name, current)| attribute(name, current))
    .into();
    attribs.extend([attribute("constitution_save_bonus", 2), attribute("survival_bonus", 9)]);
    attribs.push(json!({ "name": "hit_dice", "current": "1", "max": 7 }));
    json!({ "schema_version": 2, "name": "Wren", "attribs": attribs })
}

#[test]
fn finished_bonuses_classes_dice_and_slots_are_read() {
    let wren = read(ranger());
    assert_eq!(
        [&wren["level"], &wren["conSave"], &wren["survival"], &wren["wisMod"], &wren["cartography"]],
        [7, 2, 9, 3, 5]
    );
    assert_eq!(wren["hitDice"], json!({ "d10": { "max": 5, "current": 0 }, "d8": { "max": 2, "current": 1 } }));
    assert_eq!(wren["spellSlots"], json!({ "1": { "max": 4, "current": 4 }, "2": { "max": 2, "current": 2 } }));
    assert_eq!(wren["pactSlots"], json!({ "slots": 2, "level": 1, "current": 1 }));
    assert!(wren["warnings"][0].as_str().unwrap().starts_with("“Arrows” is left out"));
    assert_eq!(read(json!({ "schema_version": 3, "type": "character", "character": ranger() })), wren);
}

#[test]
fn a_class_resource_that_needs_a_long_rest_is_a_feature() {
    let rage = json!({ "name": "class_resource", "current": 1, "max": "3" });
    let changes = [
        ("/attribs/0/current", "Barbarian".into()),
        ("/attribs/-", attribute("class_resource_name", "Rage")),
        ("/attribs/-", rage),
    ];
    assert_eq!(read(with(ranger(), &changes))["features"], json!({ "Rage": { "max": 3, "current": 1 } }));
}

#[test]
fn an_npc_and_another_sheet_are_named() {
    assert!(
        try_read(with(ranger(), &[("/attribs/-", attribute("npc", "1"))]).to_string()).unwrap_err().contains("NPC")
    );
    assert!(try_read(json!({ "name": "Ash", "attribs": [] }).to_string()).unwrap_err().contains("2014"));
}
