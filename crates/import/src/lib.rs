//! Internal to Waymark, and free to change: other tools' files, turned into drafts for the GM to confirm.

mod character;
mod grid;
mod json;
mod key;
mod markup;
mod picture;
mod table;
mod terrain_words;
mod text_mapper;

pub use character::{PARTY_TEMPLATE, Recruit};
pub use key::{KeyChoices, KeyDraft, KeyEntry, Merged};
pub use picture::{BROKEN_PICTURE, PictureDraft};
pub use table::{TableDraft, table_csv};
pub use text_mapper::{HexDraft, MapDraft};

use campaign::limits;
use campaign::map::PictureId;
use json::Json;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::Parcel;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Party(Vec<Recruit>),
    Tables(Vec<TableDraft>),
    Map(MapDraft),
    Picture(PictureDraft),
    Key(KeyDraft),
    /// Waymark's own, as text for the `store` crate to read. A backup's pictures are left in its file.
    Backup(String),
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub found: Found,
    /// About the file as a whole.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error("That {0} is larger than the limit of {mb} MB.", mb = .1 / 1_000_000)]
    TooLarge(&'static str, usize),
    #[error("There is nothing in it.")]
    Empty,
    #[error("That is {0}, which Waymark cannot read. {1}")]
    Unsupported(&'static str, &'static str),
    #[error("That JSON is cut short. Export or copy it again, all of it.")]
    CutShort,
    #[error("That JSON is nested deeper than the limit of 128 levels.")]
    TooDeep,
    #[error("That JSON is broken at line {0}, column {1}. Export it again.")]
    Broken(usize, usize),
    #[error("{0}")]
    Wrong(String),
    #[error(transparent)]
    Limit(#[from] campaign::Refusal),
}

type Read<T> = Result<T, ImportError>;

fn wrong<T>(why: impl Into<String>) -> Read<T> {
    Err(ImportError::Wrong(why.into()))
}

/// Enough of a file to tell its kind.
const HEAD_BYTES: usize = 64;

/// From its first bytes, so that a file that is too large need not be read.
pub fn check_size(head: &[u8], size: usize) -> Read<()> {
    let (what, limit) = match () {
        () if picture::is_picture(head) => ("picture", limits::PICTURE_BYTES),
        () if starts_as_backup(head) => ("backup", limits::BACKUP_BYTES),
        () => ("file", limits::FILE_BYTES),
    };
    if size <= limit { Ok(()) } else { Err(ImportError::TooLarge(what, limit)) }
}

fn starts_as_backup(bytes: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD_BYTES)]);
    head.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with("\"waymark\""))
}

/// The file of one picture in a backup.
pub fn picture_in(backup: &[u8], id: &PictureId) -> Option<Vec<u8>> {
    Parcel::open(&encoding_rs::UTF_8.decode(backup).0).ok()?.picture(id)
}

/// Works out what a file is from what it holds. Its name only serves to name a table.
pub fn open(name: &str, bytes: &[u8]) -> Read<Opened> {
    check_size(bytes, bytes.len())?;
    let alone = |found| Ok(Opened { found, warnings: Vec::new() });
    if picture::is_picture(bytes) {
        return alone(Found::Picture(picture::read(bytes)?));
    }
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if starts_as_backup(bytes) {
        match Parcel::open(&text) {
            Ok(parcel) if parcel.has_pictures() => return alone(Found::Backup(parcel.without_pictures())),
            Err(why) if bytes.len() > limits::FILE_BYTES => return wrong(why.to_string()),
            _ => {}
        }
    }
    refuse_documents(&text).map_err(|why| picture::other_format(bytes).unwrap_or(why))?;
    let mut warnings = Vec::new();
    if damaged {
        warnings.push(
            "Some letters came out as “�”, because the file is not UTF-8. Save it as UTF-8 and open it again.".into(),
        );
    }
    let (text, stem) =
        (text.replace("\r\n", "\n").replace('\r', "\n"), name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    let text = unfenced(&text);
    let start = text.trim_start();
    let found = match start.chars().next() {
        None => return Err(ImportError::Empty),
        Some('{' | '[') if looks_like_json(start) => read_json(start)?,
        Some('/') if start.split_once('\n').is_some_and(|(_, rest)| rest.trim_start().starts_with('{')) => {
            return Err(ImportError::Broken(1, 1));
        }
        _ if start.lines().next().is_some_and(store::link::is_link) => Found::Link(start.into()),
        _ if !text_mapper::is_styled(text)
            && let Some(key) = key::read(text, &mut warnings)? =>
        {
            Found::Key(key)
        }
        _ if let Some(map) = text_mapper::read(text, &mut warnings)? => Found::Map(map),
        _ if let Some(key) = key::read_list(text)? => Found::Key(key),
        _ if let Some(party) = character::spreadsheet::read(text, &mut warnings)? => Found::Party(party),
        _ => Found::Tables(table::read_text(text, stem, &mut warnings)?),
    };
    warnings.truncate(20);
    Ok(Opened { found, warnings })
}

fn refuse_documents(text: &str) -> Read<()> {
    const COPY: &str = "Copy the table’s text and paste it instead.";
    let start: String = text.trim_start().chars().take(16).flat_map(char::to_lowercase).collect();
    let (what, cure) = match () {
        () if start.starts_with("%pdf") => {
            ("a PDF", "For a character, use its tool’s JSON export. For a table, copy its text and paste it.")
        }
        () if start.starts_with("pk\u{3}\u{4}") => {
            ("a workbook, document or zip archive", "Save it as CSV, or copy its cells and paste them.")
        }
        () if start.starts_with("<!doctype")
            || start.starts_with("<html")
            || start.starts_with("<?xml")
            || start.starts_with("<svg") =>
        {
            ("a web page or XML", COPY)
        }
        () if start.starts_with("{\\rtf") => ("rich text", COPY),
        () if text.chars().take(4_096).any(|it| it.is_control() && !it.is_whitespace()) => {
            ("not a text file", "Open JSON, CSV, Markdown or plain text, saved as UTF-8.")
        }
        () => return Ok(()),
    };
    Err(ImportError::Unsupported(what, cure))
}

/// What is copied from a chat or a note often comes inside one code fence. A map's fence says that it is a map.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```")?.split_once('\n'));
    inside
        .filter(|(language, body)| language.trim() != "text-mapper" && !body.contains("```"))
        .map_or(text, |(_, body)| body)
}

/// A list may start with a bracket too: "[[1d4]] wolves".
fn looks_like_json(text: &str) -> bool {
    text.trim_start_matches(['[', '{', ' ', '\n', '\t']).chars().next().is_none_or(|first| "\"}]".contains(first))
}

fn read_json(text: &str) -> Read<Found> {
    let value: Value = match serde_json::from_str(text) {
        Ok(value) => value,
        // The backup reader has its own words for what is wrong with one.
        Err(_) if text.starts_with("{\"waymark\"") => return Ok(Found::Backup(text.into())),
        Err(error) if error.is_eof() => return Err(ImportError::CutShort),
        Err(error) if error.to_string().starts_with("recursion") => return Err(ImportError::TooDeep),
        Err(error) => return Err(ImportError::Broken(error.line(), error.column())),
    };
    if value.get("waymark").is_some() {
        return Ok(Found::Backup(text.into()));
    }
    let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
    if items.is_empty() {
        return Err(ImportError::Empty);
    }
    if items.iter().all(|item| item["results"].is_array()) {
        return Ok(Found::Tables(items.iter().map(table::read_foundry).collect::<Read<_>>()?));
    }
    if items.iter().all(Value::is_string) {
        let lines: Vec<String> = items.iter().map(|item| format!("- {}", item.text())).collect();
        return Ok(Found::Tables(table::read_text(&lines.join("\n"), "", &mut Vec::new())?));
    }
    Ok(Found::Party(items.iter().map(character::read_json).collect::<Read<_>>()?))
}
