use crate::{as_saved, read, try_read};
use campaign::map::{Hex, Number};
use import::{Found, MapDraft};
use rules::TerrainId;
use serde_json::json;

pub const VALE: &str = "# a comment\n0101 light-green firs thorp \"Deep Forest\" 30\n0201 sand\n0301 forest-mountain name=“Tor”\n0401 glimmer\n\
0101-0301 trail\n0401-0809 river\ninclude https://example.com/tiles.txt\nforest attributes fill=\"green\"";

fn draft(text: &str) -> MapDraft {
    let Found::Map(draft) = crate::found(text) else { panic!("not a map") };
    draft
}

#[test]
fn hexes_labels_and_paths_are_read_and_an_include_is_not() {
    let vale = read(VALE);
    let hexes = vale["hexes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["terrain"], it["road"], it["settlement"], it["label"]]));
    assert_eq!(
        json!(hexes.collect::<Vec<_>>()),
        json!([
            ["Light woods", true, true, "Deep Forest"],
            ["Desert", true, false, null],
            ["Mountains", true, false, "Tor"],
            [null, false, false, null]
        ])
    );
    assert!(
        vale["warnings"][0].as_str().unwrap().contains("not fetched")
            && vale["warnings"][1].as_str().unwrap().ends_with(": glimmer.")
    );
    assert!(as_saved(VALE).iter().all(|text| try_read(text).as_ref() == Ok(&vale)));
}

#[test]
fn the_gm_says_what_unknown_words_and_paths_mean() {
    let map =
        draft("-01-01 glimmer\n0001 hill\n-01-01-0001 red").map(&|_| Some(TerrainId::BOG), &["red".into()]).unwrap();
    assert_eq!(
        (map.size(), map.cell(Hex(-1, -1)).terrain, map.cell(Hex(0, 1)).road),
        ((2, 3), Some(TerrainId::BOG), true)
    );
}

#[test]
fn the_obsidian_options_keep_the_numbers_and_the_size_is_limited() {
    let map = draft("Notes\n```text-mapper\noption horizontal\noption swap-even-odd\n0103 hill\n```\n1. A list")
        .map(&|_| None, &[])
        .unwrap();
    assert_eq!(map.hexes().map(|hex| map.number(hex)).collect::<Vec<_>>(), [Number(1, 3)]);
    assert!(map.layout.pointy && map.layout.offsets_odd());
    assert_eq!(read("120.005 hill\n121.005.00 hill")["hexes"][1]["column"], 121);
    assert_eq!(try_read("001.001 hill\n201.001 hill").unwrap_err(), "A map’s columns and rows must be from 1 to 200.");
}

#[test]
fn ruins_are_no_settlement_and_rivers_and_more_words_are_known() {
    let text = "0101 woodland ruined-castle\n0102 wetland castle\n0103 coastal\n0104 bushes\n0102-0104 river";
    let hex = |it: &serde_json::Value| json!([it["terrain"], it["settlement"], it["river"]]);
    assert_eq!(
        json!(read(text)["hexes"].as_array().unwrap().iter().map(hex).collect::<Vec<_>>()),
        json!([["Forest", false, false], ["Bog", true, true], ["Coast", false, true], ["Grassland", false, true]])
    );
}

#[test]
fn lines_of_a_bare_map_that_say_nothing_are_listed() {
    assert_eq!(crate::lines_left_out(&read("# north\n0101 forest\nwoods here\n0203 hill")), [3]);
}
