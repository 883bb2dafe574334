//! Internal to Waymark, and free to change: other tools' files, turned into drafts for the GM to confirm.

mod calendar;
mod character;
mod documents;
mod grid;
mod json;
mod key;
mod markup;
mod picture;
mod reading;
mod table;
mod terrain_words;
mod text_mapper;
mod unreadable;
mod word_lists;

pub use character::{PARTY_TEMPLATE, Recruit, Stated, changes};
pub use key::{KeyChoices, KeyDraft, KeyEntry, Merged};
pub use picture::{BROKEN_PICTURE, PictureDraft};
pub use reading::{Choices, ColumnReading, FileKind, LeftOut, Reading, SheetReading};
pub use table::{TableDraft, table_csv};
pub use text_mapper::{HexDraft, MapDraft};

use campaign::calendar::Calendar;
use campaign::map::PictureId;
use campaign::{Refusal, limits};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use reading::Reader;
use serde::{Deserialize, Serialize};
use store::Parcel;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Party(Vec<Recruit>),
    Tables(Vec<TableDraft>),
    Map(MapDraft),
    Picture(PictureDraft),
    Key(KeyDraft),
    /// Its anchor is the file's current date.
    Calendar(Calendar),
    /// Waymark's own, as text for the `store` crate to read. A backup's pictures are left in its file.
    Backup(String),
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    /// Or why nothing was. Other [`Choices`] may still find something.
    pub found: Result<Found, String>,
    pub reading: Reading,
}

impl Opened {
    pub fn refused(why: String) -> Self {
        Self { found: Err(why), reading: Reading::default() }
    }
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
/// Of a line or a cell. Markup can be far longer than its text.
const LONGEST_MARKUP: usize = 16 * limits::TEXT;
const TEXT_TOO_LONG: Refusal = Refusal::TooLong { what: "A note or event", limit: limits::TEXT };
/// The app is in English, so where little tells encodings apart, the detector is to lean as for a British site.
const LIKELY_ORIGIN: &[u8] = b"uk";
const MOST_LINES: usize = limits::TABLES * limits::TABLE_ROWS;

/// From its first bytes, so that a file that is too large need not be read.
pub fn check_size(head: &[u8], size: usize) -> Read<()> {
    let (what, limit) = if picture::is_picture(head) {
        ("picture", limits::PICTURE_BYTES)
    } else if starts_as_backup(head) {
        ("backup", limits::BACKUP_BYTES)
    } else {
        ("file", limits::FILE_BYTES)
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

/// Works out what a file is from what it holds. Its name serves to name a table, and to know another tool's map.
pub fn open(name: &str, bytes: &[u8], choices: &Choices) -> Opened {
    let mut reader = Reader::new(choices);
    let found = read(name, bytes, &mut reader).map_err(|why| why.to_string());
    Opened { found, reading: reader.finish() }
}

fn read(name: &str, bytes: &[u8], reader: &mut Reader) -> Read<Found> {
    check_size(bytes, bytes.len())?;
    if picture::is_picture(bytes) {
        return Ok(Found::Picture(picture::read(bytes)?));
    }
    if starts_as_backup(bytes) {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        return match Parcel::open(&text) {
            Ok(parcel) if parcel.has_pictures() => Ok(Found::Backup(parcel.without_pictures())),
            Err(why) if bytes.len() > limits::FILE_BYTES => wrong(why.to_string()),
            // The backup reader has its own words for what is wrong with one.
            _ => Ok(Found::Backup(text.into())),
        };
    }
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let (text, doubt) = decoded(bytes);
    unreadable::refuse_text(extension, bytes, &text).map_err(|why| picture::other_format(bytes).unwrap_or(why))?;
    if let Some(warning) = doubt {
        reader.warn(warning);
    }
    let text = unfenced(&text);
    let start = text.trim_start();
    match start.chars().next() {
        None => Err(ImportError::Empty),
        Some('{' | '[') if documents::looks_like_json(start) => documents::read(start, stem, reader),
        Some('/') if start.split_once('\n').is_some_and(|(_, rest)| rest.trim_start().starts_with('{')) => {
            Err(ImportError::Broken(1, 1))
        }
        _ if start.lines().next().is_some_and(store::link::is_link) => Ok(Found::Link(start.into())),
        _ => read_text(text, stem, reader),
    }
}

/// With a warning, unless its encoding is one that leaves little doubt.
fn decoded(bytes: &[u8]) -> (String, Option<String>) {
    use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(Some(LIKELY_ORIGIN), Utf8Detection::Allow).decode(bytes);
    let doubt = (is_damaged || ![UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252].contains(&encoding)).then(|| {
        format!("It was read as {}. If letters look wrong, save it as UTF-8 and open it again.", encoding.name())
    });
    (text.replace("\r\n", "\n").replace('\r', "\n"), doubt)
}

fn read_text(text: &str, stem: &str, reader: &mut Reader) -> Read<Found> {
    unreadable::refuse_address(text)?;
    if text.lines().nth(MOST_LINES).is_some() {
        return Err(Refusal::TooMany { what: "lines in a file", limit: MOST_LINES }.into());
    }
    if text.lines().any(|line| line.len() > LONGEST_MARKUP) && !text_mapper::is_styled(text) {
        return Err(TEXT_TOO_LONG.into());
    }
    let chosen = reader.choices.kind;
    if let Some(kind) = chosen {
        reader.takes_it_for(kind);
    }
    Ok(match chosen {
        Some(FileKind::Tables) => Found::Tables(table::read_text(text, stem, reader)?),
        Some(FileKind::Party) => Found::Party(character::spreadsheet::read_regardless(text, reader)?),
        Some(FileKind::Key) => Found::Key(key::read_regardless(text, reader)?),
        Some(FileKind::Map) => match text_mapper::read(text, reader)? {
            Some(map) => Found::Map(map),
            None => return wrong("No Text Mapper map was found in that text."),
        },
        None if table::is_own_format(text) => Found::Tables(table::read_text(text, stem, reader)?),
        None if let Some(key) = key::read(text, reader)? => Found::Key(key),
        None if let Some(map) = text_mapper::read(text, reader)? => Found::Map(map),
        None if let Some(key) = key::read_list(text, reader)? => Found::Key(key),
        None if let Some(party) = character::spreadsheet::read(text, reader)? => Found::Party(party),
        None => {
            unreadable::refuse_perchance(text)?;
            Found::Tables(table::read_text(text, stem, reader)?)
        }
    })
}

/// What is copied from a chat or a note often comes inside one code fence. A map's fence says that it is a map.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    // The first line's end stays, so that the others keep their numbers.
    let inside = inside.and_then(|rest| Some(rest.split_at(rest.find('\n')?)));
    inside
        .filter(|(language, body)| language.trim() != "text-mapper" && !body.contains("```"))
        .map_or(text, |(_, body)| body)
}
