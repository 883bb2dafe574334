//! Links. The data is compressed with zlib, whose checksum tells a damaged link, and rides in the fragment.

mod players;

pub use players::{for_qr_code, player_link, qr_code};

use crate::format1;
use crate::restore::{self, Stored, VERSION};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use campaign::{Campaign, LeftOut, to_json};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use present::players::PlayerView;

const PACKED_BYTES: usize = 64_000;
const UNPACKED_BYTES: usize = 1_000_000;
/// iMessage is reported to split a link at a run of some 300 base64 characters, so `BREAK` follows every so many.
const RUN_CHARACTERS: usize = 200;
const BREAK: &str = ".";

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Player(Box<PlayerView>),
    Gm(Box<Handover>),
}

/// The campaign in a GM link.
#[derive(Clone, Debug, PartialEq)]
pub struct Handover {
    pub campaign: Campaign,
    /// `None` for format 1, which did not say, and which left out the day and the open leg too.
    pub left_out: Option<LeftOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("That is not a Waymark link.")]
    Foreign,
    #[error("This link was made by a newer version of Waymark. Update the app to open it.")]
    Newer,
    #[error("This link is cut short. Ask for it again, and copy all of it.")]
    CutShort,
    #[error("This link is damaged. Ask for it again.")]
    Damaged,
    #[error("This link is past the limit of 64 kB packed, or 1 MB unpacked.")]
    TooLarge,
}

fn pack(base: &str, kind: &str, bytes: &[u8]) -> String {
    let packed = compress_to_vec_zlib(bytes, 9);
    let runs: Vec<String> = packed.chunks(RUN_CHARACTERS / 4 * 3).map(|run| BASE64.encode(run)).collect();
    format!("{base}#/{kind}/{VERSION}/{}", runs.join(BREAK))
}

/// The campaign at this moment of play, without its journal, notes, past journeys or undo.
pub fn gm_link(base: &str, campaign: &Campaign) -> Result<String, LinkError> {
    let (campaign, left_out) = campaign.without_memory();
    let state = campaign.state();
    let lines: Vec<String> =
        state.parts().filter_map(|part| Some(restore::line(part, &state.part_json(part)?))).collect();
    let text = format!("{}\n{}", to_json(&left_out), lines.join("\n"));
    let link = pack(base, "gm", text.as_bytes());
    if text.len() > UNPACKED_BYTES || link.len() - base.len() > PACKED_BYTES {
        Err(LinkError::TooLarge)
    } else {
        Ok(link)
    }
}

/// Whether the text is meant as a link, sound or not.
pub fn is_link(text: &str) -> bool {
    text.rsplit_once("#/").is_some_and(|(_, fragment)| matches!(fragment.split('/').next(), Some("p" | "gm")))
}

/// Reads a whole address or only its fragment, also as chat and mail programs wrap it.
pub fn read_link(text: &str) -> Result<Link, LinkError> {
    let fragment = text.rsplit_once("#/").filter(|_| is_link(text)).ok_or(LinkError::Foreign)?.1;
    let mut parts = fragment.splitn(3, '/');
    let for_players = parts.next() == Some("p");
    let (version, data) = parts.next().zip(parts.next()).ok_or(LinkError::CutShort)?;
    let version = match version.parse() {
        Ok(version @ 1..=VERSION) => version,
        Ok(0) | Err(_) => return Err(LinkError::Damaged),
        Ok(_) => return Err(LinkError::Newer),
    };
    let bytes = unpack(data)?;
    let link = if for_players {
        let view = if version == 1 { format1::player_view(&bytes) } else { postcard::from_bytes(&bytes).ok() };
        view.map(|view| Link::Player(Box::new(view)))
    } else {
        String::from_utf8(bytes).ok().and_then(|text| handover(&text, version)).map(|it| Link::Gm(Box::new(it)))
    };
    link.ok_or(LinkError::Damaged)
}

fn handover(text: &str, version: u32) -> Option<Handover> {
    let mut lines = text.split('\n');
    let left_out = if version == 1 { None } else { Some(serde_json::from_str(lines.next()?).ok()?) };
    let parts = lines.enumerate().map(|(at, line)| restore::part_of(line, at, version));
    let parts = parts.map(|part| part.map(|(part, json)| (part, json.to_owned()))).collect::<Option<_>>()?;
    Some(Handover { campaign: Stored { version, parts, ..Stored::default() }.restore()?, left_out })
}

fn unpack(data: &str) -> Result<Vec<u8>, LinkError> {
    let data: String =
        data.trim_end_matches(|it: char| it.is_whitespace() || ">).,\"'".contains(it)).split_whitespace().collect();
    let data = data.replace(BREAK, "");
    if data.len() > PACKED_BYTES {
        return Err(LinkError::TooLarge);
    }
    // A link that was cut may end in the middle of a base64 group. What comes before it shows that it was cut.
    let whole_groups = |_| BASE64.decode(&data.as_bytes()[..data.len() / 4 * 4]);
    let packed = BASE64.decode(&data).or_else(whole_groups).map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, UNPACKED_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutShort,
        _ => LinkError::Damaged,
    })
}
