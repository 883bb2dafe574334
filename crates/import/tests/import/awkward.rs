//! The files in `tests/awkward/`, against the values in its `expected.json`.

use crate::summary;
use serde_json::{Value, json};
use std::path::PathBuf;

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/awkward")
}

/// Each with its name and what is expected of it.
pub fn files() -> Vec<(String, Vec<u8>, Value)> {
    let expected: Value = serde_json::from_slice(&std::fs::read(folder().join("expected.json")).unwrap()).unwrap();
    let file = |(name, expected): (&String, &Value)| {
        (name.clone(), std::fs::read(folder().join(name)).unwrap(), expected.clone())
    };
    expected.as_object().unwrap().iter().map(file).collect()
}

fn each(list: &Value, pick: impl Fn(&Value) -> Value) -> Value {
    list.as_array().unwrap().iter().map(pick).collect()
}

/// What was read, in the shape of what is expected under `key`.
fn found(key: &str, expected: &Value, summary: &Value) -> Value {
    let rows = &summary["tables"][0]["rows"];
    let faces = |row: &Value| row["high"].as_f64().unwrap() - row["low"].as_f64().unwrap() + 1.0;
    let fields = |wanted: &Value, character: &Value| {
        wanted.as_object().unwrap().keys().map(|key| (key.clone(), character[key].clone())).collect::<Value>()
    };
    match key {
        "rows" => each(rows, |row| json!([row["low"], row["high"], row["text"]])),
        "texts" => each(rows, |row| row["text"].clone()),
        "gm" | "calls" => each(rows, |row| row[key].clone()),
        "count" => rows.as_array().unwrap().len().into(),
        "dice" => summary["tables"][0]["dice"].clone(),
        "names" => each(&summary["tables"], |table| table["name"].clone()),
        "shares" => each(rows, |row| (faces(row) / rows.as_array().unwrap().iter().map(faces).sum::<f64>()).into()),
        "character" => fields(expected, summary),
        "characters" => each(&summary["characters"], |character| fields(&expected[0], character)),
        other => panic!("nothing checks {other}"),
    }
}

#[test]
fn each_reads_as_expected() {
    let files = files();
    assert_eq!(files.len() + 1, std::fs::read_dir(folder()).unwrap().count());
    for (name, bytes, expected) in files {
        let outcome = summary::of(&name, &bytes);
        for (key, value) in expected.as_object().unwrap() {
            match (key.as_str(), &outcome) {
                ("says", Err(why)) => assert!(why.contains(value.as_str().unwrap()), "{name}: {why}"),
                ("says", Ok(_)) | (_, Err(_)) => panic!("{name}: {outcome:?}"),
                ("never", Ok(summary)) => assert!(!summary.to_string().contains(value.as_str().unwrap()), "{name}"),
                (key, Ok(summary)) => assert_eq!(&found(key, value, summary), value, "{name}: {key}"),
            }
        }
    }
}
