use crate::{beyond, foundry, keys, maps, tables, try_read, with};
use rules::Dice;
use serde_json::json;

#[test]
fn a_wrong_file_names_its_cause() {
    let actor = foundry::new().to_string();
    for (text, cause) in [
        (with(foundry::new(), &[("/type", "npc".into())]).to_string(), "is an NPC"),
        (with(foundry::new(), &[("/system/skills", json!({ "survival": 1 }))]).to_string(), "another game system"),
        (json!({ "success": false, "data": null }).to_string(), "Set the character to public"),
        (json!({ "hello": 1 }).to_string(), "not a Foundry or D&D Beyond character"),
        (actor[..actor.len() / 2].into(), "cut short"),
        (actor.replacen(':', ";", 1), "broken at line 1"),
        ("[".repeat(200) + &"]".repeat(200), "128 levels"),
        ("%PDF-1.7 and so on".into(), "a PDF"),
        ("PK\u{3}\u{4}".into(), "a workbook"),
        ("\u{1}\u{0}\u{2}".into(), "not a text file"),
        (" \n".into(), "nothing in it"),
        ("x".repeat(20_000_001), "20 MB"),
    ] {
        let message = try_read(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn seeded_mutations_never_panic() {
    const PIECES: [&str; 16] =
        ["-", "0", "99999999999", "-7", "\"", "\n", ",", "|", "[[", "é", "<", "null", "1e308", "@", "–", "#"];
    let json = [foundry::old(), foundry::new(), beyond::cleric(), tables::roll_table()].map(|value| value.to_string());
    let samples: Vec<&str> = json
        .iter()
        .map(String::as_str)
        .chain(tables::WAYS)
        .chain([maps::VALE, keys::SHEET, keys::NOTES, import::PARTY_TEMPLATE])
        .collect();
    let mut read = 0;
    for seed in 0..8_000 {
        let (dice, mut bytes) = (&mut Dice::keyed(&[seed]), samples[seed as usize % samples.len()].as_bytes().to_vec());
        for _ in 0..=dice.below(3) {
            let at = dice.below(bytes.len() as u32) as usize;
            // Half land on a digit, where they leave JSON whole.
            let at = bytes[at..]
                .iter()
                .position(u8::is_ascii_digit)
                .filter(|_| dice.below(2) == 0)
                .map_or(at, |digit| at + digit);
            bytes.splice(at..at + dice.below(2) as usize, PIECES[dice.below(16) as usize].bytes());
        }
        read += usize::from(try_read(bytes).is_ok());
    }
    assert!((2_000..7_500).contains(&read), "{read} were read");
}
