use crate::{as_saved, read, try_read};
use campaign::map::{Hex, Number, Sight, Site};
use campaign::{Campaign, Command, Library};
use import::{Found, KeyChoices};
use rules::{TerrainId, TravelMode};
use serde_json::{Value, json};

pub const SHEET: &str = "\"Please keep this sorted, by hex.\",,,,,\nx,y,,HEX #,Terrain,Feature,Description,Themes\n\
01,02,,0102,\"Sandy Desert, Highway\",Glass Well,\"Dry, but see [[0402]].\",Thirst\n01,02,,0102,Sandy Desert,,A lost mule.,\n\
04,02,,0402,woodland,,,\n04,03,,0403,Glimmer,Moot,,\n,,,,,,Coverage:,60%";
pub const NOTES: &str = "# The Vale\nIntro.\n## 0102 The **Glass** Well (desert)\nDry.\n### Below\nSee [[0402]].\n\n---\n\
## Rumours\nNot a hex.\n## Hex 04.02: Moot\n**Terrain:** Light woods\nCrows.";

fn sites(text: &str) -> Value {
    let row = |it: &Value| json!([it["column"], it["row"], it["name"], it["text"], it["terrain"]]);
    read(text)["sites"].as_array().unwrap_or_else(|| panic!("not a key: {text}")).iter().map(row).collect()
}

#[test]
fn a_sheet_may_have_notes_above_it_several_rows_for_a_hex_and_a_footer() {
    assert_eq!(
        sites(SHEET),
        json!([
            [1, 2, "Glass Well", "Dry, but see [[0402]].", "Desert"],
            [1, 2, "", "A lost mule.", "Desert"],
            [4, 2, "", "", "Forest"],
            [4, 3, "Moot", "", null]
        ])
    );
    let warnings = read(SHEET)["warnings"].to_string();
    assert!(read(SHEET)["leftOut"].to_string().contains("\"line\":7") && warnings.contains("Glimmer"), "{warnings}");
}

#[test]
fn notes_give_a_site_for_each_heading_with_a_number() {
    assert_eq!(
        sites(NOTES),
        json!([
            [1, 2, "The Glass Well", "Dry.\nBelow\nSee [[0402]].", "Desert"],
            [4, 2, "Moot", "Crows.", "Light woods"]
        ])
    );
    assert_eq!(crate::lines_left_out(&read(NOTES)), [1, 2, 9, 10]);
    assert_eq!(
        sites("1211 Well: Dry.\n2d6 goblins\n1314 Moot: Crows.")[0],
        json!([12, 11, "Well", "Dry.\n2d6 goblins", null])
    );
    assert_eq!(sites("|Hex|Notes|\n|-|-|\n|0102|See [[0402\\|the moot]]|")[0][3], "See [[0402|the moot]]");
    for text in [SHEET, NOTES] {
        assert!(as_saved(text).iter().all(|saved| try_read(saved).unwrap()["sites"] == read(text)["sites"]));
    }
}

#[test]
fn one_key_reads_the_same_however_it_is_laid_out() {
    for text in [
        "Hex;Name;Notes\n102;Well;A dry old well\n410;Moot;Crows hold court",
        "Hex,Name,What is there\n1.02,Well,A dry old well\n4.1,Moot,Crows hold court",
        "Row\tColumn\tTitle\tText\n2\t1\tWell\tA dry old well\n10\t4\tMoot\tCrows hold court",
        "| Location | Name | Notes |\n|---|---|---|\n| 0102 | Well | A dry old well |\n| 0410 | Moot | Crows hold court |",
        "0102,Well,A dry old well\n0410,Moot,Crows hold court",
        "0102\tWell\tA dry old well\n0410\tMoot\tCrows hold court",
        "A dry old well,Well,0102\nCrows hold court,Moot,0410",
        "102,Well,A dry old well\n410,Moot,Crows hold court",
        "## Well (0102)\nA dry old well\n## Hex 04-10, Moot\nCrows hold court",
        "**0102 Well.** A dry old well\n\n**0410 Moot:** Crows hold court",
        "| Hex | Name | Notes |\n|-|-|-|\n| 0102 | **Well** | A dry old well |\n| 0410 | Moot | Crows *hold* court |",
        "My key\n0102 Well: A dry old well\n0410 Moot: Crows hold court",
        "- **0102** Well: A dry old well\n- **0410** Moot: Crows hold court",
    ] {
        assert_eq!(
            sites(text),
            json!([[1, 2, "Well", "A dry old well", null], [4, 10, "Moot", "Crows hold court", null]]),
            "{text}"
        );
    }
    assert_eq!(
        sites("1,1,hills,Goats graze here\n1,2,forest,An owl\n2,1,hills,")[1],
        json!([1, 2, "", "An owl", "Forest"])
    );
    assert!(try_read("Hex,Description\nA1,Goats\nB2,Owls").unwrap_err().contains("such as 0412"));
}

#[test]
fn a_table_with_long_numbers_is_not_a_key() {
    for text in [
        "0001,Rain\n0002,Sun\n0003,Fog",
        "111,Rain\n112,Sun\n234,Fog",
        "d1000,Result\n100,Rain\n500,Sun\n1000,Fog",
        "1,3,Rain\n4,5,Sun\n6,6,Fog",
        "1,1,Rain\n2,2,Sun\n3,3,Fog",
        "0001-0500 Rain\n0501-1000 Sun",
        "## 1000 Trinkets\n1. A key\n2. A bone",
        "Roll,Hex,Effect\n1,Blight,Crops fail\n2,Pox,Boils",
    ] {
        assert!(read(text)["tables"].is_array(), "{text}");
    }
}

fn open_key(campaign: &mut Campaign, text: &str, choose: impl FnOnce(&mut KeyChoices)) {
    let Found::Key(key) = crate::found(text) else { panic!("not a key") };
    let mut choices = key.choices(campaign.state());
    choose(&mut choices);
    campaign.apply(key.command(campaign.state(), &choices).unwrap(), &Library::default()).unwrap();
}

#[test]
fn a_key_makes_a_map_and_opening_it_again_keeps_what_the_gm_added() {
    let mut campaign = Campaign::new("Test", TravelMode::Combined, 1);
    open_key(&mut campaign, SHEET, |choices| _ = choices.meanings.insert("Glimmer".into(), TerrainId::BOG));
    let (map, well) = (campaign.state().map.clone().unwrap(), campaign.state().sites[0].clone());
    assert_eq!(
        (map.size(), map.cell(Hex(1, 2)).road, map.cell(Hex(4, 3)).terrain),
        ((4, 2), true, Some(TerrainId::BOG))
    );
    assert_eq!((well.read.as_str(), well.gm.as_str()), ("", "Dry, but see [[0402]].\nThemes: Thirst"));

    let edited = Site { read: "A well.".into(), sight: Sight::Hidden, ..well };
    let own = Site { gm: "Mine".into(), ..Site::new(Number(1, 2)) };
    campaign.apply(Command::PutSites(vec![edited.clone(), own]), &Library::default()).unwrap();
    let changed = SHEET.replace("Dry", "Wet").replace("mule", "goat");
    open_key(&mut campaign, &changed, |_| ());
    let notes = |campaign: &Campaign| campaign.state().sites.iter().map(|it| it.gm.clone()).collect::<Vec<_>>();
    let well = campaign.state().sites[0].clone();
    assert_eq!(notes(&campaign), [edited.gm.replace("Dry", "Wet").as_str(), "A lost goat.", "", "Mine"]);
    assert_eq!((well.read.as_str(), well.sight), ("A well.", Sight::Hidden));

    campaign
        .apply(Command::PutSites(vec![Site { gm: "They filled it in.".into(), ..well }]), &Library::default())
        .unwrap();
    open_key(&mut campaign, &changed, |_| ());
    assert_eq!(notes(&campaign)[0], "They filled it in.");
    open_key(&mut campaign, SHEET, |_| ());
    assert_eq!(notes(&campaign)[0], format!("They filled it in.\n\nThe key now says: {}", edited.gm));

    for key in ["Hex,Name,Read aloud,Hidden\n0203,Cave,Dark.,yes", "## 0203 Cave (hidden)\n**Read aloud:** Dark."] {
        open_key(&mut campaign, key, |choices| choices.removes_others = true);
        let sites = &campaign.state().sites;
        assert_eq!((sites.len(), sites[0].read.as_str(), sites[0].sight), (1, "Dark.", Sight::Hidden));
        campaign.undo();
    }
}

#[test]
fn a_key_that_fits_the_map_only_with_the_row_first_is_read_so() {
    let mut campaign = Campaign::new("Test", TravelMode::Combined, 1);
    campaign.apply(Command::OpenMap(Some(campaign::map::Map::new(2, 7, None))), &Library::default()).unwrap();
    open_key(&mut campaign, "Hex,Terrain\n0101,hills\n0702,swamp", |_| ());
    let map = campaign.state().map.as_ref().unwrap();
    assert!(map.layout.row_first && map.cell(Hex(2, 7)).terrain == Some(TerrainId::SWAMP));
}

#[test]
fn a_key_past_a_limit_is_refused_by_name() {
    let rows: String = (0..5_001).map(|at| format!("{:02}{:02},Goats\n", 1 + at / 90, 1 + at % 90)).collect();
    assert_eq!(try_read(format!("Hex,Text\n{rows}")).unwrap_err(), "The limit is 5000 sites.");
    assert!(try_read(format!("Hex,Text\n0412,{}", "x".repeat(10_001))).unwrap_err().starts_with("Hex 0412: "));
}

#[test]
fn a_column_of_settlements_puts_each_on_the_map_by_name_unless_it_is_hidden() {
    let key = "Hex,Terrain,Settlement,Description,Hidden\n0101,hills,Peat,Bogs all round,\n0102,hills,no,A cairn,\n\
               0201,hills,Gloam,Under the hill,yes";
    assert_eq!(sites(key)[0], json!([1, 1, "Peat", "Bogs all round", "Hills"]));
    let mut campaign = Campaign::new("Test", TravelMode::DayByDay, 1);
    open_key(&mut campaign, key, |_| ());
    let map = campaign.state().map.as_ref().unwrap();
    let towns = [Hex(1, 1), Hex(1, 2), Hex(2, 1)].map(|hex| (map.cell(hex).settlement, map.label(hex)));
    assert_eq!(towns, [(true, "Peat"), (false, ""), (false, "")]);
}
