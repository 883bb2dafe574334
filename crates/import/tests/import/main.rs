//! Small files of our own, one for each trap of each format.

#[path = "../../examples/inspect/decode.rs"]
mod decode;
#[path = "../../examples/inspect/summary.rs"]
mod summary;

mod awkward;
mod beyond;
mod calendars;
mod choices;
mod foundry;
mod keys;
mod maps;
mod perception;
mod pictures;
mod properties;
mod roll20;
mod spreadsheets;
mod table_formats;
mod tables;
mod updates;
mod wrong_files;

use serde_json::Value;

fn try_read(text: impl AsRef<[u8]>) -> Result<Value, String> {
    summary::of("file.txt", text.as_ref())
}

#[track_caller]
fn read(text: impl ToString) -> Value {
    try_read(text.to_string()).unwrap()
}

#[track_caller]
fn found(text: &str) -> import::Found {
    import::open("file.txt", text.as_bytes(), &import::Choices::default()).found.unwrap()
}

fn lines_left_out(summary: &Value) -> Vec<u64> {
    summary["leftOut"].as_array().into_iter().flatten().map(|lost| lost["line"].as_u64().unwrap()).collect()
}

/// Sets values by JSON pointer, making objects on the way. `-` adds to an array.
fn with(mut value: Value, changes: &[(&str, Value)]) -> Value {
    for (pointer, new) in changes {
        let slot = pointer.split('/').skip(1).fold(&mut value, |value, key| match key.parse::<usize>() {
            Ok(at) if value.is_array() => &mut value[at],
            _ if key == "-" => value.as_array_mut().unwrap().push_mut(Value::Null),
            _ => &mut value[key],
        });
        *slot = new.clone();
    }
    value
}

/// The same text as Windows and spreadsheets save it.
fn as_saved(text: &str) -> [Vec<u8>; 4] {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        format!("\n{}\n\n", text.replace('\n', "\n\n")).into(),
        utf16,
    ]
}
