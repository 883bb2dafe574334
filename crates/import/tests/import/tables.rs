use crate::{as_saved, lines_left_out, read, summary, try_read};
use serde_json::{Value, json};

/// "name (dice): 1-3 text [GM's note] →call; …" for each table.
pub fn tables(summary: &Value) -> Vec<String> {
    let row = |row: &Value| {
        let note = row["gm"].as_str().filter(|gm| !gm.is_empty()).map_or(String::new(), |gm| format!(" [{gm}]"));
        let calls: String =
            row["calls"].as_array().unwrap().iter().map(|it| [" →", it.as_str().unwrap()].concat()).collect();
        format!("{}-{} {}{note}{calls}", row["low"], row["high"], row["text"].as_str().unwrap())
    };
    let table = |table: &Value| {
        let rows: Vec<String> = table["rows"].as_array().unwrap().iter().map(row).collect();
        format!("{} ({}): {}", table["name"].as_str().unwrap(), table["dice"].as_str().unwrap(), rows.join("; "))
    };
    summary["tables"].as_array().unwrap().iter().map(table).collect()
}

pub const WAYS: [&str; 10] = [
    "Wilds\nd100,Event\n1-5,\"1d3 elk, grazing\"\n6-99,2 owls\n00,Fog",
    "Wilds;;\n;;\nD100;EVENT\n01–05;1d3 elk, grazing\n06–99;2 owls\n0;Fog\n;;",
    "Wilds\nRoll\tResult\n1 - 5\t1d3 elk, grazing\n6 - 99\t2 owls\n100\tFog",
    "Wilds\nFrom,To,Text\n1,5,\"1d3 elk, grazing\"\n6,99,2 owls\n100,100,Fog",
    "Wilds\nEvent,Weight\n\"1d3 elk, grazing\",5\n2 owls,94\nFog,1",
    "d100 Wilds\n01-05 1d3 elk, grazing\n06-99 - 2 owls\n00 Fog",
    "# Wilds\n1-5. **1d3 elk**, grazing\n6-99) 2 owls\n100: Fog",
    "Wilds\n01-05|1d3 elk, grazing\n06-99|2 owls\n00|Fog",
    "Wilds\n01 - 05  1d3 elk,\ngrazing\n06 - 99  2 owls\n00  Fog",
    "Wilds\na,b,c,d,Range\n,,\"1d3 elk, grazing\",,1-5\n,,2 owls,,6-99\n,,Fog,,00",
];

#[test]
fn one_table_reads_the_same_however_it_is_written_and_saved() {
    let markdown = "## Wilds\n\n| d100 | Event |\n|:-:|---|\n| 1–5 | 1d3 [[Elk\\|elk]], grazing |\n| 6–99 | 2 <b>owls</b> |\n| 00 | Fog |";
    let texts = WAYS
        .iter()
        .flat_map(|text| as_saved(text).into_iter().chain([text.as_bytes().into()]))
        .chain([markdown.into()]);
    for text in texts {
        let (summary, shown) = (try_read(&text).unwrap(), String::from_utf8_lossy(&text));
        assert_eq!(tables(&summary), ["Wilds (d100): 1-5 1d3 elk, grazing; 6-99 2 owls; 100-100 Fog"], "{shown}");
        assert_eq!(summary["warnings"], Value::Null, "{shown}");
    }
}

#[test]
fn lists_and_layouts_are_told_apart() {
    for (text, expected) in [
        (
            "3 wolves\nA bridge, broken\n1,000 bees",
            &["file (d3): 1-1 3 wolves; 2-2 A bridge, broken; 3-3 1,000 bees"][..],
        ),
        ("Omens:\n- 2 crows\n- Smoke", &["Omens (d2): 1-1 2 crows; 2-2 Smoke"]),
        ("1. Rain\n1. Hail", &["file (d2): 1-1 Rain; 2-2 Hail"]),
        ("0-20,Calm\n21-00,Gale", &["file (d100): 0-20 Calm; 21-100 Gale"]),
        ("11-20 Temple\n21-35 Tomb", &["file (d35): 11-20 Temple; 21-35 Tomb"]),
        (
            "# Sky: 2d4\n2-5 Sun\n6-8 Rain\n# Sky: 2d4\n2-8 Snow",
            &["Sky: 2d4 (2d4): 2-5 Sun; 6-8 Rain", "Sky: 2d4 (2) (2d4): 2-8 Snow"],
        ),
        (
            "Day\nd2,Event\n1,Elk\n2,Owl\nNight\nd2,Event\n1-2,Bat",
            &["Day (d2): 1-1 Elk; 2-2 Owl", "Night (d2): 1-2 Bat"],
        ),
        (
            "Beast,Forest,Desert\nElk,1-4,—\nAsp,5-6,1-2\nRoc,—,3-6",
            &["Forest (d6): 1-4 Elk; 5-6 Asp", "Desert (d6): 1-2 Asp; 3-6 Roc"],
        ),
        (
            "|d4|Find|d4|Find|\n|-|-|-|-|\n|1|Axe|3|Cup|\n|2|Bow|4|Die|",
            &["file (d4): 1-1 Axe; 2-2 Bow; 3-3 Cup; 4-4 Die"],
        ),
        ("Kind,Event\nRoleplay,A tinker\nDiscovery,A well", &["file (d2): 1-1 A tinker; 2-2 A well"]),
    ] {
        assert_eq!(tables(&read(text)), expected, "{text}");
    }
}

#[test]
fn gaps_overlaps_and_damage_are_reported() {
    assert_eq!(
        read("d20 Ruins\n1-5 Keep\n5-10 Mine\n14-20 Tomb")["warnings"],
        json!(["Gap: no row for 11–13.", "Overlap: more than one row for 5."])
    );
    assert_eq!(read("d66 Two\n11-36 Low\n41-66 High")["warnings"], Value::Null);
    assert_eq!(try_read("An event\n".repeat(2_001)).unwrap_err(), "The limit is 2000 rows in a table.");
}

#[track_caller]
pub fn assert_all_read(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(tables(&read(text)).join(" | "), *expected, "{text}");
    }
}

#[test]
fn rolls_are_read_however_they_are_written() {
    assert_all_read(&[
        ("d20 Sky\n4 or less Storm\n5-17 Clear\n18+ Hot", "Sky (d20): 1-4 Storm; 5-17 Clear; 18-20 Hot"),
        ("Roll,Event\n≤4,Storm\n5–17,Clear\n>17,Hot", "file (d20): 1-4 Storm; 5-17 Clear; 18-20 Hot"),
        ("Roll,Event\n-3 to -1,Ash\n0,Scree\n+1,Heath", "file (d5): 1-3 Ash; 4-4 Scree; 5-5 Heath"),
        ("-1 Ash\n0 Scree\n1 Heath", "file (d3): 1-1 Ash; 2-2 Scree; 3-3 Heath"),
        ("2d6,Event\n4\u{a0}or\u{a0}less,Elk\n5+,Owl", "file (2d6): 2-4 Elk; 5-12 Owl"),
        ("sep=,\nEvent\nElk\nOwl", "file (d2): 1-1 Elk; 2-2 Owl"),
        ("Event,\nElk,\nOwl,", "file (d2): 1-1 Elk; 2-2 Owl"),
        ("d6,Event\n1 or 2,Elk\n'3-4,Owl\nOver 4,Bat", "file (d6): 1-2 Elk; 3-4 Owl; 5-6 Bat"),
        ("1-2 +1 sword\n3-4 -2 to hit", "file (d4): 1-2 +1 sword; 3-4 -2 to hit"),
        ("Road encounters\nElk\nOwl", "Road encounters (d2): 1-1 Elk; 2-2 Owl"),
        ("•\tElk\no\tmad\n•\tOwl", "file (d2): 1-1 Elk mad; 2-2 Owl"),
        ("d1. Elk\nd2. Owl", "file (d2): 1-1 Elk; 2-2 Owl"),
        ("[1] Elk\n[2-3] Owl", "file (d3): 1-1 Elk; 2-3 Owl"),
        ("o\tElk\no\tOwl", "file (d2): 1-1 Elk; 2-2 Owl"),
        ("d100,Event\n01–05,Elk\n06–00,Owl", "file (d100): 1-5 Elk; 6-100 Owl"),
        ("d12 + d8\tEvent\n2-10\tElk\n11-20\tOwl", "file (d12 + d8): 2-10 Elk; 11-20 Owl"),
        ("### 1. Elk\nIt stares.\n### 2. Owl", "file (d2): 1-1 Elk: It stares.; 2-2 Owl"),
        ("## 01-50 Elk\nIt stares.\n## 51-00 Owl", "file (d100): 1-50 Elk: It stares.; 51-100 Owl"),
    ]);
}

#[test]
fn weights_and_percentages_keep_their_shares() {
    assert_all_read(&[
        ("12.5% Elk\n87.5% Owl", "file (d200): 1-25 Elk; 26-200 Owl"),
        ("- Elk (75%)\n- Owl (25%)", "file (d100): 1-75 Elk; 76-100 Owl"),
        ("- 50% chance of rain\n- Owl", "file (d2): 1-1 50% chance of rain; 2-2 Owl"),
        ("Elk,50%\nOwl,25%\nBat,25%", "file (d100): 1-50 Elk; 51-75 Owl; 76-100 Bat"),
        ("Event;Weight\nElk;1,5\nOwl;0,5\nBat;", "file (d6): 1-3 Elk; 4-4 Owl; 5-6 Bat"),
        ("Monster,Weight\nElk,1/3\nOwl,2/3", "file (d3): 1-1 Elk; 2-3 Owl"),
        ("Event,Weight\nElk,½\nOwl,x2\nTotal,2.5", "file (d5): 1-1 Elk; 2-5 Owl"),
        // A d66 would never roll 1 to 10.
        ("Weight,Event\n6,Elk\n60,Owl", "file (d132): 1-12 Elk; 13-132 Owl"),
        ("Weight,Event\n1,Elk\n999999,Owl", "file (d9999): 1-1 Elk; 2-9999 Owl"),
    ]);
}

#[test]
fn rows_are_put_together_from_their_lines() {
    assert_all_read(&[
        ("d6\nEncounter\n1\n2 wolves\n2\n1d4 crows\n3-6\nRain", "file (d6): 1-1 2 wolves; 2-2 1d4 crows; 3-6 Rain"),
        (
            "1. A ford that is\n10 feet deep.\n2. A map of\nAnywhere",
            "file (d2): 1-1 A ford that is 10 feet deep.; 2-2 A map of Anywhere",
        ),
        ("1 A boot.\n2 A tin\nWhistle.", "file (d2): 1-1 A boot.; 2-2 A tin Whistle."),
        ("1. elk\n2. owl\n\nLoot\n1. gold", "file (d2): 1-1 elk; 2-2 owl | Loot (d1): 1-1 gold"),
        ("d2,Event\n1,Elk, grazing\n2,Owl", "file (d2): 1-1 Elk, grazing; 2-2 Owl"),
        ("1-Cart, broken\n2-Elk, sick", "file (d2): 1-1 Cart, broken; 2-2 Elk, sick"),
        (
            "1. 2d6 * 10, *really* 3*4*5\n2. a < b, c > d <i am small>",
            "file (d2): 1-1 2d6 * 10, really 3*4*5; 2-2 a < b, c > d <i am small>",
        ),
    ]);
}

#[test]
fn columns_side_by_side_are_one_table_or_several() {
    assert_all_read(&[
        (
            "d4,Mood,,d2,Doing\n1-2,Wary,,1,Eating\n3-4,Glad,,2,Hiding",
            "Mood (d4): 1-2 Wary; 3-4 Glad | Doing (d2): 1-1 Eating; 2-2 Hiding",
        ),
        ("1. Axe     3. Cup\n2. Bow     4. Die", "file (d4): 1-1 Axe; 2-2 Bow; 3-3 Cup; 4-4 Die"),
        ("Forest,Desert\nElk,Asp\nOwl,", "Forest (d2): 1-1 Elk; 2-2 Owl | Desert (d1): 1-1 Asp"),
        ("Day,,Night,\nd1,Event,d1,Event\n1,Elk,1,Owl", "Day (d1): 1-1 Elk | Night (d1): 1-1 Owl"),
        ("1\tAxe\t3\tCup\n2\tBow\t4\tDie", "file (d4): 1-1 Axe; 2-2 Bow; 3-3 Cup; 4-4 Die"),
        ("d2,Forest,Desert\n1,Elk,Asp\n2,Owl,Roc", "Forest (d2): 1-1 Elk; 2-2 Owl | Desert (d2): 1-1 Asp; 2-2 Roc"),
    ]);
}

#[test]
fn what_is_for_the_gm_stays_out_of_the_text() {
    for heading in [
        "GM only",
        "For the GM only",
        "DM’s notes",
        "Secrets",
        "Description (DM)",
        "Twist",
        "G.M. only",
        "Effect (hidden from players)",
        "Do not read aloud",
    ] {
        let summary = read(format!("d2,{heading},Event\n1,A killer,A pedlar\n2,,Rain"));
        assert_eq!(tables(&summary), ["file (d2): 1-1 A pedlar [A killer]; 2-2 Rain"], "{heading}");
        assert_eq!(summary["tables"][0]["readAloud"], false);
    }
    assert_all_read(&[
        ("d1,Monster,Twist,CR\n1,Hag,Kind,5", "file (d1): 1-1 Hag [Twist: Kind\nCR: 5]"),
        ("Monster,GM only\nHag,Kind\nWisp,Lost", "file (d2): 1-1 Hag [Kind]; 2-2 Wisp [Lost]"),
        ("Name,Description\nSecret door,Not locked\nDon,A GM", "file (d2): 1-1 Secret door: Not locked; 2-2 Don: A GM"),
        ("Day\nd1,Secret,Event\n1,Mad,Elk\nNight\n1,Wise,Owl", "Day (d1): 1-1 Elk [Mad] | Night (d1): 1-1 Owl [Wise]"),
        ("d3,Secret,Event\n?,Mad,Elk\n2,Wise,Owl\n3,Shy,Bat", "file (d3): 2-2 Owl [Wise]; 3-3 Bat [Shy]"),
        ("d1,Description (DM reads aloud),Notes\n1,A cart,Stolen", "file (d1): 1-1 A cart [Stolen]"),
        ("d1,Encounter (DM’s choice),Twist\n1,A cart,Stolen", "file (d1): 1-1 A cart [Stolen]"),
        ("d1,Result,Tell the players\n1,Mimic,A chest", "file (d1): 1-1 A chest [Mimic]"),
        ("d1,Secret door\n1,Behind a rug", "file (d1): 1-1 Behind a rug"),
        (
            "1. Rain <!-- acid -->\n2. Cart\n   - GM only: stolen\n3. Elk\n> [!secret] Mad",
            "file (d3): 1-1 Rain [acid]; 2-2 Cart [stolen]; 3-3 Elk [Mad]",
        ),
        (
            "d2\nRead aloud\nGM only\n1\nA cart\nStolen\n2\nA chest\nIt bites",
            "file (d2): 1-1 A cart [Stolen]; 2-2 A chest [It bites]",
        ),
        (
            "d2   Event     GM only\n1    A cart    Stolen\n2    Rain      Acid",
            "file (d2): 1-1 A cart [Stolen]; 2-2 Rain [Acid]",
        ),
        ("1. Elk\t2d4\n2-3. Cart\tempty", "file (d3): 1-1 Elk [2d4]; 2-3 Cart [empty]"),
        ("d1,Forest,Hills,Twist\n1,Elk,Goat,Mad", "Forest (d1): 1-1 Elk [Mad] | Hills (d1): 1-1 Goat [Mad]"),
        ("d2,Hook\n1,A fire\n2,A flood", "file (d2): 1-1 A fire; 2-2 A flood"),
        ("1. A chest %%it bites%%\n2. Rain", "file (d2): 1-1 A chest [it bites]; 2-2 Rain"),
    ]);
    let import::Found::Tables(drafts) = crate::found("d1,Encounter,Read aloud\n1,2d4 goblins,You hear giggles.") else {
        panic!()
    };
    let table = &drafts[0].table;
    assert_eq!((table.for_gm, table.rows[0].event.read.as_str()), (false, "You hear giggles."));
}

#[test]
fn a_name_gives_a_table_its_terrain_and_its_dice_where_they_fit() {
    let table = |name: &str| summary::of(name, b"- Elk\n- Owl\n- Bat").unwrap()["tables"][0].clone();
    for (name, terrain) in [
        ("100 Forest Encounters.md", json!("Forest")),
        ("marsh_d3.txt", json!("Bog")),
        ("On the road.txt", json!("Road")),
        ("Dead Explorer.txt", json!(null)),
        ("Snow.txt", json!(null)),
    ] {
        assert_eq!(table(name)["terrain"], terrain, "{name}");
    }
    assert_eq!([&table("Finds 2d2.md")["dice"], &table("Finds d20.md")["dice"]], ["2d2", "d3"]);
}

#[test]
fn a_range_that_became_a_date_is_named_in_any_language() {
    for date in
        ["3-Jan", "2-ene", "01. Feb", "3 janv.", "02.янв", "1月2日", "1/2/2026", "2026-01-02 00:00:00", "46024", "1/2"]
    {
        let why = try_read(format!("d6;Event\n{date};Elk\n3;Owl\n4;Bat")).unwrap_err();
        assert!(why.starts_with(&format!("Line 2: a spreadsheet has turned a range into the date “{date}”")), "{why}");
    }
    assert!(try_read("01-févr;Elk\n03-avr;Owl").unwrap_err().contains("date"));
}

#[test]
fn what_is_left_out_is_listed_and_what_is_no_table_is_warned_of() {
    let notes = read("---\ntags: x\n---\n# Notes\n## Finds\nRoll in secret.\n1. Axe\n47\n2. Bow\n\nThat is all.");
    assert_eq!(
        (tables(&notes), lines_left_out(&notes)),
        (vec!["Finds (d2): 1-1 Axe; 2-2 Bow".into()], vec![2, 4, 6, 8, 11])
    );
    assert_eq!(lines_left_out(&read("d6,Event\n\n1-2,Elk\n,and more\n3-6,Owl\n7,")), [4, 6]);
    assert!(read("Event,Odds\nElk,Common\nOwl,Rare")["warnings"].to_string().contains("same chance"));
    for text in ["We left at dawn.\nIt was raining.", "Monster,Motive\nWolf,Hungry", "One.\nTwo.\nThree.\n- buy milk"] {
        assert!(read(text)["warnings"].to_string().contains("Check that"), "{text}");
    }
}

#[test]
fn older_encodings_are_read_and_a_doubtful_one_is_named() {
    assert_eq!(tables(&try_read(b"1. Caf\xe9\n2. \x93Inn\x94").unwrap()), ["file (d2): 1-1 Café; 2-2 “Inn”"]);
    assert_eq!(
        tables(&try_read(b"1. It costs \xa35\n2. A na\xefve ogre").unwrap()),
        ["file (d2): 1-1 It costs £5; 2-2 A naïve ogre"]
    );
    let russian = try_read(encoding_rs::WINDOWS_1251.encode("1. Волки идут следом\n2. Старая телега").0).unwrap();
    assert_eq!(russian["tables"][0]["rows"][1]["text"], "Старая телега");
    assert!(russian["warnings"][0].as_str().unwrap().contains("windows-1251"));
}

#[test]
fn an_opened_table_is_rolled_and_one_that_is_called_waits_for_its_call() {
    let text = "# Wilds\n| d12 + d8 | Result |\n|-|-|\n| 2-19 | Roll twice |\n| 20 | Roll on the Salvage table |\n\n\
                # Salvage\n| d2 | Result |\n|-|-|\n| 1 | Rope |\n| 2 | Nails |";
    let import::Found::Tables(drafts) = crate::found(text) else { panic!("no tables") };
    let habits: Vec<_> =
        drafts.iter().map(|it| (it.table.dice.to_string(), it.table.is_rolled, it.table.in_use)).collect();
    assert_eq!(habits, [("d12 + d8".into(), true, true), ("d2".into(), true, false)]);
}

#[test]
fn a_name_gives_a_table_its_time_of_day() {
    use campaign::events::Light::{Any, Day, Night};
    for (name, places, light) in [
        ("Swamp at night", 1, Night),
        ("Night encounters", 0, Night),
        ("Roadside, by day", 1, Day),
        ("Forest, day and night", 1, Any),
        ("Night hag’s wares", 0, Any),
        ("Day 3", 0, Any),
    ] {
        let import::Found::Tables(drafts) = crate::found(&format!("# {name}\n1. Elk\n2. Owl")) else {
            panic!("{name}")
        };
        assert_eq!((drafts[0].table.scope.places.len(), drafts[0].table.scope.light), (places, light), "{name}");
    }
}
