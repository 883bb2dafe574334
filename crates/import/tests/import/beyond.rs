use crate::{read, with};
use serde_json::{Value, json};

fn class(name: &str, level: u8, starting: bool, casts: bool, feature: u32) -> Value {
    json!({ "level": level, "isStartingClass": starting, "hitDiceUsed": 1,
        "definition": { "name": name, "hitDice": 8, "canCastSpells": casts,
            "spellRules": { "multiClassSpellSlotDivisor": 1, "levelSpellSlots": [[0], [2], [3], [4, 2], [4, 3], [4, 3, 2]] } },
        "classFeatures": [{ "definition": { "id": feature, "entityTypeId": 7, "requiredLevel": 1 } }, { "definition": { "id": feature + 1, "entityTypeId": 7, "requiredLevel": 9 } }] })
}

/// A level 5 cleric: Con 14, Int 10, Wis 15.
pub fn cleric() -> Value {
    let stats: Vec<Value> =
        [10, 10, 14, 10, 15, 16].iter().zip(1..).map(|(value, id)| json!({ "id": id, "value": value })).collect();
    json!({ "name": "Tansy", "stats": stats, "classes": [class("Cleric", 5, true, true, 10)], "inventory": [], "characterValues": [],
        "modifiers": { "race": [], "class": [], "feat": [], "item": [] }, "actions": { "class": [], "feat": null },
        "spellSlots": [{ "level": 1, "used": 3, "available": 0 }], "conditions": [{ "id": 2, "level": null }, { "id": 4, "level": 2 }] })
}

fn modifier(kind: &str, subject: &str, value: Option<i32>) -> Value {
    json!({ "type": kind, "subType": subject, "value": value, "isGranted": false })
}

#[test]
fn all_three_envelopes_give_the_same() {
    let tansy = read(cleric());
    assert_eq!(
        [
            &tansy["conSave"],
            &tansy["survival"],
            &tansy["exhaustion"],
            &tansy["spellSlots"]["1"]["current"],
            &tansy["spellSlots"]["3"]["max"]
        ],
        [2, 2, 2, 1, 2]
    );
    assert_eq!(
        [read(json!({ "success": true, "data": cleric() })), read(json!({ "character": cleric() }))],
        [tansy.clone(), tansy]
    );
}

#[test]
fn the_con_save_counts_only_what_the_character_has() {
    let hardy = |feature: u32, multiclass: Value| {
        with(
            modifier("proficiency", "constitution-saving-throws", None),
            &[("/componentId", feature.into()), ("/componentTypeId", 7.into()), ("/availableToMulticlass", multiclass)],
        )
    };
    let cloak = |attuned| json!({ "equipped": true, "isAttuned": attuned, "definition": { "canAttune": true, "canEquip": true, "grantedModifiers": [modifier("bonus", "saving-throws", Some(1))] } });
    let edit = |kind, value| ("/characterValues/-", json!({ "typeId": kind, "valueId": "3", "value": value }));
    let later = || ("/classes/-", class("Fighter", 1, false, false, 20));
    for (changes, save) in [
        (vec![("/modifiers/class/-", hardy(10, false.into())), ("/modifiers/feat/-", hardy(0, true.into()))], 5),
        (vec![later(), ("/modifiers/class/-", hardy(20, false.into()))], 2),
        (vec![later(), ("/modifiers/class/-", hardy(20, Value::Null))], 2),
        (vec![("/modifiers/class/-", hardy(11, true.into()))], 2),
        (
            vec![
                ("/modifiers/class/-", hardy(10, true.into())),
                ("/optionalClassFeatures", json!([{ "affectedClassFeatureId": 10 }])),
            ],
            2,
        ),
        (vec![("/inventory/-", cloak(true)), ("/modifiers/item/-", modifier("bonus", "saving-throws", Some(1)))], 3),
        (vec![("/inventory/-", cloak(false))], 2),
        (vec![("/modifiers/feat/-", with(modifier("bonus", "saving-throws", None), &[("/statId", 6.into())]))], 5),
        (
            vec![(
                "/modifiers/feat/-",
                with(modifier("bonus", "saving-throws", Some(2)), &[("/restriction", "against poison".into())]),
            )],
            2,
        ),
        (vec![edit(41, 4), edit(39, 1)], 9),
        (vec![edit(38, 11), edit(39, 1)], 11),
    ] {
        assert_eq!(read(with(cleric(), &changes))["conSave"], save, "{changes:?}");
    }
}

#[test]
fn a_score_is_built_capped_set_or_overridden() {
    let raise = |source, by| (source, modifier("bonus", "wisdom-score", Some(by)));
    let background = ("/background/definition/grantedFeats", json!([{ "name": "Ability Scores" }]));
    for (changes, wisdom) in [
        (vec![raise("/modifiers/race/-", 1)], 3),
        (vec![raise("/modifiers/race/-", 1), background], 2),
        (vec![raise("/modifiers/feat/-", 9)], 5),
        (vec![raise("/modifiers/feat/-", 9), ("/bonusStats", json!([{ "id": 5, "value": 2 }]))], 6),
        (vec![("/modifiers/feat/-", modifier("set", "wisdom-score", Some(19)))], 4),
        (vec![raise("/modifiers/feat/-", 9), ("/overrideStats", json!([{ "id": 5, "value": 7 }]))], -2),
    ] {
        assert_eq!(read(with(cleric(), &changes))["wisMod"], wisdom, "{changes:?}");
    }
}

#[test]
fn skills_tools_slots_and_uses_are_found() {
    let uses = |reset: Value| json!({ "resetType": reset, "maxUses": 0, "useProficiencyBonus": true, "numberUsed": 1 });
    let tansy = read(with(
        cleric(),
        &[
            ("/classes/0", class("Rogue", 5, true, false, 10)),
            ("/classes/-", class("Warlock", 1, false, true, 20)),
            ("/pactMagic", json!([{ "level": 1, "used": 1 }])),
            ("/modifiers/feat/-", modifier("half-proficiency", "ability-checks", None)),
            ("/modifiers/feat/-", modifier("expertise", "cartographers-tools", None)),
            ("/characterValues/-", json!({ "typeId": 34, "valueId": "419", "value": 3 })),
            (
                "/actions/class",
                json!([{ "name": "Luck", "limitedUse": uses(2.into()) }, { "name": "Dash", "limitedUse": uses(1.into()) }]),
            ),
            ("/inventory/-", json!({ "definition": { "name": "Wand" }, "limitedUse": uses("Dawn".into()) })),
        ],
    ));
    assert_eq!([&tansy["survival"], &tansy["cartography"], &tansy["pactSlots"]["current"]], [3, 6, 1]);
    assert_eq!((&tansy["cooksUtensils"], &tansy["spellSlots"]), (&true.into(), &json!({})));
    assert_eq!(tansy["features"], json!({ "Luck": { "max": 3, "current": 2 } }));
}

#[test]
fn the_proficiency_bonus_can_be_raised_and_a_conditional_score_is_flagged() {
    let survival = |changes: &[(&str, Value)]| {
        let trained = ("/modifiers/background", json!([{ "type": "proficiency", "subType": "survival" }]));
        read(with(cleric(), &[&[trained], changes].concat()))
    };
    let usual = survival(&[])["survival"].as_i64().unwrap();
    let mastery = json!([{ "type": "bonus", "subType": "proficiency-bonus", "value": 1 }]);
    assert_eq!(survival(&[("/modifiers/feat", mastery)])["survival"], usual + 1);
    let moonlit =
        json!([{ "type": "bonus", "subType": "wisdom-score", "value": 2, "restriction": "Under a full moon" }]);
    let flagged = survival(&[("/modifiers/feat", moonlit)]);
    assert!(flagged["survival"] == usual && flagged["warnings"].to_string().contains("Wis from feat"), "{flagged}");
}

#[test]
fn a_2024_bard_is_no_jack_with_tools() {
    let cartography = |id: u32| {
        let jack = json!([{ "type": "half-proficiency", "subType": "ability-checks" }]);
        let bard = [
            ("/classes/0/definition/name", "Bard".into()),
            ("/classes/0/definition/id", id.into()),
            ("/modifiers/class", jack),
        ];
        let read = read(with(cleric(), &bard));
        read["cartography"].as_i64().unwrap() - read["intMod"].as_i64().unwrap()
    };
    assert_eq!([cartography(1), cartography(2_190_876)], [1, 0]);
}
