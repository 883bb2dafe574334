use crate::{read, with};
use serde_json::{Value, json};

/// A level 5 ranger in the shape of 1.x, with stale totals.
pub fn old() -> Value {
    json!({ "name": "Wren", "type": "character", "effects": [],
        "data": {
            "abilities": { "con": { "value": 14, "mod": -1, "proficient": 0 }, "wis": { "value": 16 }, "int": { "value": 8 }, "cha": { "value": 18 } },
            "attributes": { "prof": 2, "exhaustion": 1 }, "skills": { "sur": { "value": 1, "ability": "wis" } },
            "spells": { "spell0": { "value": 3 }, "spell1": { "value": 0, "max": 2 }, "spell2": { "value": 1 } },
            "traits": { "toolProf": { "value": ["navg"], "custom": "" } } },
        "items": [{ "_id": "c", "name": "Ranger", "type": "class",
            "data": { "levels": 5, "hitDice": "d10", "hitDiceUsed": 2, "spellcasting": { "progression": "half" } } }] })
}

/// The same ranger in the shape of 5.x.
pub fn new() -> Value {
    let mut actor: Value = serde_json::from_str(&old().to_string().replace("\"data\"", "\"system\"")).unwrap();
    actor["items"][0]["system"] = json!({ "identifier": "ranger", "levels": 5, "hd": { "denomination": "d10", "spent": 2 },
        "spellcasting": { "progression": "half" },
        "advancement": { "x": { "type": "ScaleValue", "configuration": { "identifier": "favored-enemy", "scale": { "1": { "value": 2 }, "5": { "value": 3 }, "9": { "value": 4 } } } } } });
    actor
}

fn effect(key: &str, mode: u8, value: &str) -> Value {
    json!({ "name": "Charm", "transfer": true, "origin": "Actor.a.Item.i", "changes": [{ "key": key, "mode": mode, "value": value }] })
}

#[test]
fn both_shapes_give_the_same_worked_out_numbers() {
    let wren = read(old());
    assert_eq!([&wren["conSave"], &wren["survival"], &wren["intMod"], &wren["exhaustion"]], [2, 6, -1, 1]);
    assert_eq!(wren["hitDice"], json!({ "d10": { "max": 5, "current": 3 } }));
    assert_eq!(wren["spellSlots"], json!({ "1": { "max": 4, "current": 0 }, "2": { "max": 2, "current": 1 } }));
    assert_eq!(wren["working"][1], "Survival +6: Wis +3, proficiency +3");
    assert_eq!([read(new()), read(json!({ "actor": new() }))], [wren.clone(), wren]);
}

#[test]
fn an_items_effect_counts_once_and_only_while_the_item_is_active() {
    let bonus = effect("data.bonuses.abilities.save", 2, "+1");
    for (attunement, equipped, save) in [(2, true, 3), (1, true, 2), (2, false, 2)] {
        let item = json!({ "_id": "i", "type": "equipment", "data": { "attunement": attunement, "equipped": equipped }, "effects": [bonus] });
        assert_eq!(read(with(old(), &[("/items/-", item), ("/effects/-", bonus.clone())]))["conSave"], save);
    }
    for (attuned, save) in [(true, 3), (false, 2)] {
        let item = json!({ "_id": "i", "type": "equipment", "system": { "attunement": "required", "attuned": attuned, "equipped": true }, "effects": [bonus] });
        assert_eq!(read(with(new(), &[("/items/-", item)]))["conSave"], save);
    }
}

#[test]
fn effects_apply_by_mode_and_those_not_understood_are_flagged() {
    let aura = effect("system.bonuses.abilities.save", 2, "@abilities.cha.mod");
    let typed =
        json!({ "system": { "changes": [{ "key": "system.abilities.con.value", "type": "override", "value": 20 }] } });
    for (effects, save, warns) in [
        (json!([effect("system.abilities.con.value", 4, "19")]), 4, false),
        (json!([effect("system.abilities.con.value", 4, "12")]), 2, false),
        (json!([typed]), 5, false),
        (json!([aura, with(aura.clone(), &[("/flags/ActiveAuras/applied", true.into())])]), 6, false),
        (json!([with(aura.clone(), &[("/disabled", true.into())])]), 2, false),
        (json!([effect("system.bonuses.abilities.save", 2, "+1d4")]), 2, true),
        (json!([effect("system.bonuses.abilities.save", 2, "alert(1)")]), 2, true),
    ] {
        let wren = read(with(new(), &[("/effects", effects.clone())]));
        assert_eq!((&wren["conSave"], wren["warnings"].is_array()), (&save.into(), warns), "{effects}");
    }
}

#[test]
fn jack_of_all_trades_counts_once_and_never_on_saves() {
    let jack = [
        ("/flags/dnd5e/jackOfAllTrades", true.into()),
        ("/system/skills/sur/value", 0.5.into()),
        ("/effects/-", effect("flags.dnd5e.jackOfAllTrades", 5, "true")),
    ];
    let wren = read(with(new(), &jack));
    assert_eq!([&wren["survival"], &wren["cartography"], &wren["conSave"]], [4, 0, 2]);
}

#[test]
fn owning_a_tool_is_not_proficiency() {
    let tools = |actor: Value| ["cartographersTools", "cooksUtensils"].map(|key| read(&actor)[key] == true);
    let utensils =
        |proficient: Value| json!({ "name": "Cook's Utensils", "type": "tool", "data": { "proficient": proficient } });
    assert_eq!(tools(with(old(), &[("/items/-", utensils(0.5.into()))])), [false, false]);
    assert_eq!(tools(with(old(), &[("/items/-", utensils(true.into()))])), [false, true]);
    assert_eq!(
        tools(with(old(), &[("/data/traits/toolProf/custom", "Lute; Cartographer’s Tools".into())])),
        [true, false]
    );
    assert_eq!(tools(with(new(), &[("/system/tools/art/value", 1.into())])), [true, true]);
}

#[test]
fn slots_follow_multiclassing_subclasses_rules_and_overrides() {
    let class = |name: &str, levels: u8, progression: &str| json!({ "name": name, "type": "class", "system": { "levels": levels, "hitDice": "d10", "spellcasting": { "progression": progression } } });
    let knight = json!({ "name": "Knight", "type": "subclass", "system": { "classIdentifier": "fighter", "spellcasting": { "progression": "third" } } });
    let most = |changes: &[(&str, Value)]| {
        read(with(new(), changes))["spellSlots"]
            .as_object()
            .unwrap()
            .values()
            .map(|it| it["max"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(most(&[("/items/-", class("Wizard", 2, "full"))]), [4, 3]);
    assert_eq!(
        most(&[("/items/-", class("Wizard", 2, "full")), ("/items/0/system/source/rules", "2024".into())]),
        [4, 3, 2]
    );
    assert_eq!(most(&[("/items/0", class("Fighter", 4, "none")), ("/items/-", knight)]), [3]);
    assert_eq!(most(&[("/items/0", class("Fighter", 4, "none")), ("/system/spells/spell1/override", 1.into())]), [1]);
    let mixed = read(with(new(), &[("/items/-", class("Hexer", 3, "pact"))]));
    assert_eq!(
        (&mixed["pactSlots"], &mixed["hitDice"]),
        (&json!({ "slots": 2, "level": 2, "current": 2 }), &json!({ "d10": { "max": 8, "current": 6 } }))
    );
}

#[test]
fn long_rest_features_have_their_formulas_worked_out() {
    for (formula, max, warns) in [
        ("@prof", 3, false),
        ("max(1, @abilities.int.mod)", 1, false),
        ("5 * @classes.ranger.levels", 25, false),
        ("@scale.ranger.favored-enemy", 3, false),
        ("@classes.ranger.levels > 16 ? 6 : @classes.ranger.levels >= 5 ? 4 : 2", 4, false),
        ("@flags.mystery", 1, true),
    ] {
        let feature = |name, period| json!({ "name": name, "type": "feat", "system": { "uses": { "max": formula, "spent": 1, "recovery": [{ "period": period }] } } });
        let repeated = ("/system/resources/primary", json!({ "label": "gift", "max": 1, "lr": true }));
        let wren =
            read(with(new(), &[("/items/-", feature("Gift", "lr")), ("/items/-", feature("Wand", "dawn")), repeated]));
        assert_eq!(
            (&wren["features"], wren["warnings"].is_array()),
            (&json!({ "Gift": { "max": max, "current": max - 1 } }), warns),
            "{formula}"
        );
    }
}

#[test]
fn bonuses_are_found_where_6_0_keeps_them_and_effects_may_use_either_path() {
    let stored = [
        ("/system/rolls/ability/check/bonus", "1".into()),
        ("/system/rolls/ability/tool/bonus", "2".into()),
        ("/system/abilities/wis/check/roll/bonus", "4".into()),
        ("/effects/-", effect("system.abilities.con.save.roll.bonus", 2, "1")),
        ("/effects/-", effect("system.bonuses.abilities.save", 2, "2")),
    ];
    let wren = read(with(new(), &stored));
    assert_eq!([&wren["conSave"], &wren["survival"], &wren["cartography"]], [5, 11, 2]);
}

#[test]
fn a_raised_proficiency_bonus_counts_wherever_proficiency_does() {
    let feature = json!({ "name": "Gift", "type": "feat", "system": { "uses": { "max": "@prof", "per": "lr" } } });
    for mode in [0, 2] {
        let wren = read(with(
            new(),
            &[("/effects/-", effect("system.attributes.prof", mode, "1")), ("/items/-", feature.clone())],
        ));
        assert_eq!([&wren["survival"], &wren["conSave"], &wren["features"]["Gift"]["max"]], [7, 2, 4]);
    }
}

#[test]
fn tool_expertise_needs_proficiency_and_a_2024_jack_has_none_with_tools() {
    let expertise = ("/flags/dnd5e/toolExpertise", json!(true));
    assert_eq!(read(with(new(), std::slice::from_ref(&expertise)))["cartography"], -1);
    assert_eq!(read(with(new(), &[expertise, ("/system/tools/cartographer/value", 1.into())]))["cartography"], 5);
    let jack = [
        ("/flags/dnd5e/jackOfAllTrades", true.into()),
        ("/system/skills/sur/value", 0.into()),
        ("/items/0/system/source/rules", "2024".into()),
    ];
    let wren = read(with(new(), &jack));
    assert_eq!([&wren["survival"], &wren["cartography"]], [4, -1]);
}

#[test]
fn of_one_features_pools_the_largest_stands_with_what_is_spent_of_it() {
    let item = |name, max: u8| json!({ "name": name, "type": "feat", "system": { "uses": { "max": max, "value": max, "per": "lr" } } });
    let pools = [
        ("/items/-", item("Sorcery Points", 2)),
        ("/items/-", item("Font of Magic", 11)),
        ("/system/resources/primary", json!({ "label": "Sorcery Points", "value": 10, "max": 11, "lr": true })),
    ];
    assert_eq!(read(with(new(), &pools))["features"], json!({ "Sorcery Points": { "max": 11, "current": 10 } }));
}
