//! What holds for every input, tried on seeded ones.

use crate::table_formats::{fivetools, only_table, roll_table};
use crate::{awkward, beyond, calendars, foundry, keys, maps, roll20, summary, tables, try_read};
use campaign::Settings;
use campaign::events::{Event, EventTable, Formula, Kind, Light, Place, Row, Scope};
use import::{Choices, FileKind, Found};
use rules::{Dice, TerrainId};

fn pick<T: Copy>(dice: &mut Dice, from: &[T]) -> T {
    from[dice.below(from.len() as u32) as usize]
}

fn mutated(sample: &[u8], dice: &mut Dice) -> Vec<u8> {
    const PIECES: [&str; 26] = [
        "-",
        "0",
        "99999999999",
        "-7",
        "\"",
        "\n",
        ",",
        "|",
        "[[",
        "é",
        "<",
        "null",
        "1e308",
        "@",
        "–",
        "#",
        "%",
        "^",
        "*",
        "`",
        "{@",
        ";",
        "\t",
        "+",
        "(",
        "\n\n",
    ];
    let mut bytes = sample.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() as u32) as usize;
        // Half land on a digit, where they leave JSON whole.
        let digit = bytes[at..].iter().position(u8::is_ascii_digit).filter(|_| dice.below(2) == 0);
        let at = at + digit.unwrap_or(0);
        bytes.splice(at..at + dice.below(2) as usize, pick(dice, &PIECES).bytes());
    }
    bytes
}

fn any_choices(dice: &mut Dice) -> Choices {
    let kind = pick(dice, &[None, Some(FileKind::Tables), Some(FileKind::Party), Some(FileKind::Key)]);
    let mut choices = Choices { kind, ..Choices::default() };
    choices.sheet(0).has_header = pick(dice, &[None, None, Some(true), Some(false)]);
    choices.sheet(0).roles = (0..dice.below(4)).map(|_| (dice.below(5) as usize, dice.below(17) as usize)).collect();
    choices
}

#[test]
fn mutated_files_and_any_choices_give_a_sound_draft_or_a_message() {
    let json = [foundry::old(), foundry::new(), beyond::cleric(), roll20::ranger(), roll_table(), fivetools()];
    let json = json.into_iter().chain([calendars::simple(), calendars::fantasy()]);
    let texts = tables::WAYS.into_iter().chain([maps::VALE, keys::SHEET, keys::NOTES, import::PARTY_TEMPLATE]);
    let texts = texts.map(String::from).chain(json.map(|value| value.to_string())).map(String::into_bytes);
    let samples: Vec<Vec<u8>> = texts.chain(awkward::files().into_iter().map(|(_, bytes, _)| bytes)).collect();
    let mut read = 0;
    for seed in 0..6_000 {
        let dice = &mut Dice::keyed(&[seed]);
        let bytes = mutated(&samples[seed as usize % samples.len()], dice);
        let choices = if dice.below(2) == 0 { any_choices(dice) } else { Choices::default() };
        let opened = import::open("file.txt", &bytes, &choices);
        match &opened.found {
            Ok(Found::Tables(drafts)) => {
                drafts.iter().for_each(|draft| assert_eq!(draft.table.check(), Ok(()), "{seed}"))
            }
            Ok(Found::Party(party)) => party.iter().for_each(|it| assert_eq!(it.character.check(), Ok(()), "{seed}")),
            Ok(Found::Calendar(calendar)) => assert_eq!(calendar.anchored_at(400).check(), Ok(()), "{seed}"),
            _ => {}
        }
        read += usize::from(summary::of_opened(opened, &bytes).is_ok());
    }
    assert!((2_000..5_500).contains(&read), "{read} were read");
}

#[test]
fn every_line_of_a_text_is_in_a_table_or_listed_as_left_out() {
    const LINES: [&str; 20] = [
        "N. W",
        "N W",
        "N-N W",
        "N",
        "- W",
        "W",
        "W.",
        "w",
        "W:",
        "# W",
        "",
        "N,W",
        "N,W,W",
        ",W",
        "N\tW",
        "| N | W |",
        "| | W |",
        "|-|-|",
        "d6,Event",
        "N% W",
    ];
    let mut read = 0;
    for seed in 0..3_000 {
        let dice = &mut Dice::keyed(&[seed]);
        let usual = pick(dice, &LINES);
        let line = |at: u32| {
            let shape = if dice.below(2) == 0 { usual } else { pick(dice, &LINES) };
            shape.replace('w', &format!("w{at}x")).replace('W', &format!("Q{at}x")).replace('N', &at.to_string())
        };
        let text = (1..9).map(line).collect::<Vec<_>>().join("\n");
        let opened = import::open("file.txt", text.as_bytes(), &Choices::default());
        let headings = format!(
            "{:?}",
            opened.reading.sheets.iter().map(|sheet| (&sheet.title, &sheet.columns)).collect::<Vec<_>>()
        );
        let Ok(summary) = summary::of_opened(opened, &[]).map(|summary| summary.to_string() + &headings) else {
            continue;
        };
        read += 1;
        for word in text.split(|it: char| !it.is_alphanumeric()).filter(|word| word.ends_with('x')) {
            assert!(summary.contains(word), "{word} is lost from\n{text}\n{summary}");
        }
    }
    assert!(read > 2_000, "{read} were read");
}

#[test]
fn a_secret_column_never_reaches_the_text_of_a_mutated_sheet() {
    let sheet = "1,A pedlar,secret\n2-3,\"Rain, hard\",secret\n4,Fog,secret\n5,Elk,secret\n6,Owl,secret";
    for seed in 0..500 {
        let dice = &mut Dice::keyed(&[seed]);
        let heading = pick(dice, &["Event", "Read aloud", "Monster"]);
        let mut rows: Vec<String> =
            sheet.lines().map(|row| row.replace("Fog", pick(dice, &["", "—", "<b>", "7"]))).collect();
        rows.swap(dice.below(5) as usize, dice.below(5) as usize);
        rows.insert(dice.below(5) as usize, pick(dice, &["", ",,", "Page 2", "x,y", "9,,secret"]).into());
        let text = format!("d6,{heading},GM only\n{}", rows.join("\n")).replace(',', pick(dice, &[",", ";", "\t"]));
        let summary = try_read(&text).unwrap();
        let rows =
            summary["tables"].as_array().expect(&text).iter().flat_map(|table| table["rows"].as_array().unwrap());
        assert!(
            rows.clone().count() > 2 && rows.clone().all(|row| !row["text"].to_string().contains("secret")),
            "{text}\n{summary}"
        );
    }
}

#[test]
fn any_table_comes_back_from_its_csv_unchanged() {
    const TEXTS: [&str; 12] = [
        "=1+1",
        "'=1",
        "\"Boo\"",
        "<b>2d6*10</b> &amp; [[x]]",
        "Two\nlines,  spaced",
        "—",
        "12",
        "3-Jan",
        "# Forest",
        "a;b|c\td",
        "Roll on Elk",
        "Elk",
    ];
    for seed in 0..500 {
        let dice = &mut Dice::keyed(&[seed]);
        let text = |dice: &mut Dice| if dice.below(3) == 0 { String::new() } else { pick(dice, &TEXTS).to_owned() };
        let place =
            |dice: &mut Dice| pick(dice, &[Place::Anywhere, Place::Road, Place::Terrain(TerrainId::LIGHT_WOODS)]);
        let row = |low: u32, dice: &mut Dice| {
            let (title, read, gm, ground) = (text(dice), text(dice), pick(dice, &TEXTS).into(), text(dice));
            let foes = pick(dice, &[&[][..], &["2 wolves", "1 ogre"]]).iter().map(|&it| it.into()).collect();
            let event = Event {
                kind: pick(dice, &[None, Some(Kind::Roleplay)]),
                title,
                read,
                gm,
                ground,
                foes,
                ..Event::default()
            };
            let calls = pick(dice, &[None, Some("Loot")]).into_iter().map(Into::into).collect();
            Row { low, high: low + dice.below(2), place: place(dice), event, calls, ..Row::default() }
        };
        let table = EventTable {
            dice: Formula::parse(pick(dice, &["d7", "2d6", "d66", "d12 + d8"])).unwrap(),
            is_rolled: dice.below(2) == 0,
            in_use: dice.below(2) == 0,
            scope: Scope {
                places: pick(dice, &[&[][..], &[Place::River], &[Place::Road, Place::Terrain(TerrainId::BOG)]]).into(),
                regions: Vec::new(),
                light: pick(dice, &[Light::Any, Light::Day, Light::Night]),
            },
            for_gm: dice.below(2) == 0,
            rows: (0..=dice.below(3)).map(|at| row(2 * at + 1, dice)).collect(),
            ..EventTable::of(pick(dice, &TEXTS), place(dice), Vec::new())
        };
        assert_eq!(only_table(&import::table_csv(&table, &Settings::default())), table, "{seed}");
    }
}
