use crate::{foundry, summary, try_read, with};
use serde_json::json;

#[test]
fn a_wrong_file_names_its_cause() {
    let actor = foundry::new().to_string();
    for (text, cause) in [
        (with(foundry::new(), &[("/type", "npc".into())]).to_string(), "is an NPC"),
        (with(foundry::new(), &[("/system/skills", json!({ "survival": 1 }))]).to_string(), "another game system"),
        (json!({ "success": false, "data": null }).to_string(), "Set the character to public"),
        (json!({ "hello": 1 }).to_string(), "not a Foundry, D&D Beyond or Roll20 character"),
        (actor[..actor.len() / 2].into(), "cut short"),
        (actor.replacen(':', ";", 1), "broken at line 1"),
        ("[".repeat(200) + &"]".repeat(200), "128 levels"),
        ("%PDF-1.7 and so on".into(), "a PDF"),
        ("PK\u{3}\u{4}".into(), "a workbook"),
        ("\u{1}\u{0}\u{2}".into(), "not a text file"),
        (" \n".into(), "nothing in it"),
        ("x".repeat(20_000_001), "20 MB"),
        ("<".repeat(200_000), "at most 10000 characters"),
    ] {
        let message = try_read(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn another_tools_file_is_named_with_what_to_do() {
    let packed = [0x1f, 0x8b, 8, 0];
    for (name, tool) in [("realm.wxx", "Worldographer"), ("realm.map", "Azgaar")] {
        let why = summary::of(name, &packed).unwrap_err();
        assert!(why.contains(tool) && why.contains("picture"), "{why}");
    }
    for (text, tool, advice) in [
        ("<?xml version='1.0'?>\n<map type=\"WORLD\" hexWidth=\"46\">", "Worldographer", "picture"),
        ("1.97|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|7\nmi|3", "Azgaar", "picture"),
        (r#"{"info": {"description": "Azgaar's Fantasy Map Generator output"}}"#, "Azgaar", "picture"),
        ("<?xml version='1.0'?>\n<map version=\"1.10\" tiledversion=\"1.10\">", "Tiled", "picture"),
        (r#"{"type": "map", "layers": [], "tilesets": []}"#, "Tiled", "picture"),
        (r#"{"width": 1, "height": 1, "layers": [{"tiles": [null]}]}"#, "Hex Kit", "picture"),
        (r#"{"name": "Isle", "hexes": {"q0_r0": {"q": 0, "r": 0}}}"#, "Perilous Shores", "picture"),
        ("<pc version=\"5\"><character><name>Ash</name></character></pc>", "Fight Club", "party template"),
        (
            "<?xml version='1.0'?>\n<character version=\"1\"><display-properties/></character>",
            "Aurora",
            "character sheet",
        ),
        ("www.dndbeyond.com/profile/someone/characters/42", "D&D Beyond", "v5/character/42 "),
        ("output\n  a [animal]\n\nanimal\n  cow\n  pig^2", "Perchance", "one list"),
        ("https://perchance.org/beasts", "Perchance", "one list"),
        ("https://example.com/tables", "web address", "paste"),
    ] {
        let why = try_read(text).unwrap_err();
        assert!(why.contains(tool) && why.contains(advice), "{why}");
    }
}
