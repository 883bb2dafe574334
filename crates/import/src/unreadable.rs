//! Files that Waymark knows and cannot read, each with what to do instead.

use crate::json::Json;
use crate::{ImportError, Read};
use serde_json::Value;

/// Enough of a text to tell what made it.
const HEAD_LETTERS: usize = 4_096;
const GZIP: [u8; 2] = [0x1f, 0x8b];

const EXPORT_PICTURE: &str = "Export the map as a picture (PNG or JPEG), and open that.";
const COPY_TEXT: &str = "Copy the table’s text and paste it instead.";

const fn map(what: &'static str) -> ImportError {
    ImportError::Unsupported(what, EXPORT_PICTURE)
}

const WORLDOGRAPHER: ImportError = map("a Worldographer map");
const HEXOGRAPHER: ImportError = map("a Hexographer map");
const AZGAAR: ImportError = map("a map from Azgaar’s Fantasy Map Generator");
const TILED: ImportError = map("a Tiled map");
const HEX_KIT: ImportError = map("a Hex Kit map");
const PERILOUS_SHORES: ImportError = map("a Perilous Shores map");
const FIGHT_CLUB: ImportError = ImportError::Unsupported(
    "a Fight Club file",
    "Read the name, class, level and bonuses off the app’s sheet, and type them on the Party screen or in the party \
     template.",
);
const AURORA: ImportError = ImportError::Unsupported(
    "an Aurora character",
    "It holds choices and no totals. Read the bonuses off Aurora’s character sheet, and type them on the Party screen \
     or in the party template.",
);
const PERCHANCE: ImportError = ImportError::Unsupported(
    "a Perchance generator",
    "In its editor, copy the items of one list, and paste them here with a line for each.",
);

pub(crate) fn refuse_text(extension: &str, bytes: &[u8], text: &str) -> Read<()> {
    let head: String = text.trim_start().chars().take(HEAD_LETTERS).flat_map(char::to_lowercase).collect();
    let first_line = head.lines().next().unwrap_or_default();
    let is_packed = bytes.starts_with(&GZIP);
    Err(match extension.to_lowercase().as_str() {
        "wxx" => WORLDOGRAPHER,
        "hxm" => HEXOGRAPHER,
        "map" if is_packed => AZGAAR,
        _ if is_packed => ImportError::Unsupported(
            "a compressed file",
            "If it is a map, as from Worldographer or Azgaar, export it as a picture and open that.",
        ),
        _ if first_line.contains("hexographer version") => HEXOGRAPHER,
        _ if first_line.contains('|') && first_line.contains("azgaar.github.io") => AZGAAR,
        _ if head.starts_with('<')
            && let Some(refusal) = xml(&head) =>
        {
            refusal
        }
        _ if head.starts_with("%pdf") => ImportError::Unsupported(
            "a PDF",
            "For a character, use its tool’s JSON export. For a table, copy its text and paste it.",
        ),
        _ if head.starts_with("pk\u{3}\u{4}") => ImportError::Unsupported(
            "a workbook, document or zip archive",
            "Save it as CSV, or copy its cells and paste them.",
        ),
        _ if head.starts_with("{\\rtf") => ImportError::Unsupported("rich text", COPY_TEXT),
        _ if head.chars().any(|it| it.is_control() && !it.is_whitespace()) => {
            ImportError::Unsupported("not a text file", "Open JSON, CSV, Markdown or plain text, saved as UTF-8.")
        }
        _ => return Ok(()),
    })
}

fn xml(head: &str) -> Option<ImportError> {
    let has = |marks: &[&str]| marks.iter().any(|mark| head.contains(mark));
    Some(match () {
        () if has(&["<map "]) && has(&["hexwidth=", "hexorientation=", "worldographer"]) => WORLDOGRAPHER,
        () if has(&["<map ", "<tileset "]) && has(&["tiledversion=", "tilewidth="]) => TILED,
        () if has(&["<character"]) && has(&["aurora", "<display-properties", "<build"]) => AURORA,
        () if has(&["<pc ", "<pc>", "<compendium", "<characters"]) => FIGHT_CLUB,
        () if has(&["<svg"]) && !has(&["<html"]) => map("an SVG drawing"),
        () if ["<!doctype", "<html", "<?xml"].iter().any(|start| head.starts_with(start)) => {
            ImportError::Unsupported("a web page or XML", COPY_TEXT)
        }
        () => return None,
    })
}

/// For a text that is not a Waymark link.
pub(crate) fn refuse_address(text: &str) -> Read<()> {
    let address = text.trim();
    let is_at = |site: &str| address.split('/').take(3).any(|part| part.ends_with(site));
    let is_address = address.starts_with("http") && address.contains("://");
    Err(match () {
        () if address.contains(char::is_whitespace) => return Ok(()),
        () if is_at("dndbeyond.com") || is_at("ddb.ac") => beyond_address(address),
        () if is_at("perchance.org") => PERCHANCE,
        () if is_at("docs.google.com") => {
            ImportError::Unsupported("the address of a Google document", "Copy its cells or its text, and paste them.")
        }
        () if is_address => ImportError::Unsupported(
            "a web address",
            "Waymark fetches nothing. Open the page yourself, and paste its table or save its file.",
        ),
        () => return Ok(()),
    })
}

fn beyond_address(address: &str) -> ImportError {
    let is_id = |part: &&str| (1..=12).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_digit());
    let id = address.split(['/', '?', '#']).find(is_id).unwrap_or("NUMBER");
    ImportError::Wrong(format!(
        "That is a D&D Beyond address, which a page like this one cannot fetch. Set the character to public, open \
         character-service.dndbeyond.com/character/v5/character/{id} in a new tab, and paste all that it shows."
    ))
}

/// Lists whose items are indented under their names, with one list that is the output or that another calls.
pub(crate) fn refuse_perchance(text: &str) -> Read<()> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with("//"));
    let is_name = |line: &str| line.trim_end().chars().all(|it| it.is_alphanumeric() || "$_".contains(it));
    let is_item = |line: &str| line.starts_with([' ', '\t']) && !line.trim_start().starts_with(['-', '*', '|']);
    let lists = lines().zip(lines().skip(1)).filter(|(line, next)| is_name(line) && is_item(next));
    let names: Vec<&str> = lists.map(|(name, _)| name.trim()).take(20).collect();
    let is_used = |name: &&str| ["output", "$output"].contains(name) || text.contains(&format!("[{name}]"));
    if names.iter().any(is_used) { Err(PERCHANCE) } else { Ok(()) }
}

pub(crate) fn refuse_json(value: &Value) -> Read<()> {
    let layers = value["layers"].items();
    let first_hex = value["hexes"].items().first().copied().unwrap_or(&Value::Null);
    let has_azgaars_cells = !value.at("pack.cells").is_null() || value.at("cells.cells").is_array();
    Err(match () {
        () if value.at("info.description").text().contains("Azgaar") || has_azgaars_cells => AZGAAR,
        () if value["type"] == "FeatureCollection" => map("a GeoJSON map, as from Azgaar’s Fantasy Map Generator"),
        () if value["tiledversion"].is_string() || value["tilesets"].is_array() => TILED,
        () if layers.iter().any(|layer| layer["tiles"].is_array()) => HEX_KIT,
        () if value["origin"].text().contains("perilous-shores") || first_hex["q"].is_number() => PERILOUS_SHORES,
        () => return Ok(()),
    })
}
