//! Links. The data is compressed with zlib, whose checksum tells a damaged link, and rides in the fragment.

use crate::format1;
use crate::restore::{self, Stored, VERSION};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use campaign::{Campaign, LeftOut, to_json};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use present::players::{Patch, PlayerView};
use present::words::shortened;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

const PACKED_BYTES: usize = 64_000;
const UNPACKED_BYTES: usize = 1_000_000;
/// A Discord message.
const MESSAGE_CHARACTERS: usize = 2_000;
/// A version 20 code at level L.
const QR_BYTES: usize = 858;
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

fn pack_view(base: &str, view: &PlayerView) -> String {
    pack(base, "p", &postcard::to_allocvec(view).expect("a view has only sized lists"))
}

/// The view with no story and no map, pared down until it fits, or as far as it goes.
fn status(base: &str, view: &PlayerView, room: usize) -> PlayerView {
    let mut view = PlayerView { story: Vec::new(), patch: Default::default(), ..view.clone() };
    for (round, letters) in [60, 24, 16, 10, 6, 3, 1].into_iter().enumerate() {
        if pack_view(base, &view).len() <= room {
            break;
        }
        for card in &mut view.cards {
            card.name = shortened(&card.name, letters);
            card.calling = if round < 3 { shortened(&card.calling, letters) } else { String::new() };
            card.spent.truncate(if round < 1 { 3 } else { 0 });
            card.slots.truncate(if round < 4 { 10 } else { 0 });
        }
        let badges = view.badges.iter_mut().map(|badge| &mut badge.name);
        badges.chain([&mut view.title, &mut view.place]).for_each(|text| *text = shortened(text, 2 * letters - 1));
        view.facts = view.facts.iter().filter(|_| round < 3).map(|fact| shortened(fact, 3 * letters)).collect();
    }
    view
}

/// The most, up to `all`, for which `fits` holds.
fn most(all: usize, mut fits: impl FnMut(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, all);
    while low < high {
        let middle = (low + high).div_ceil(2);
        if fits(middle) { low = middle } else { high = middle - 1 }
    }
    low
}

/// The party's status, then the hexes nearest to it and the latest story, within 2,000 characters.
pub fn player_link(base: &str, view: &PlayerView) -> String {
    let status = status(base, view, MESSAGE_CHARACTERS);
    let link = |hexes: usize, passages: usize| {
        let mut part = status.clone();
        part.story = view.story[view.story.len() - passages..].to_vec();
        part.story.iter_mut().for_each(|passage| passage.text = shortened(&passage.text, 700));
        if hexes > 0 {
            let Patch { party, layout, .. } = view.patch;
            part.patch = Patch { party, layout, hexes: view.patch.hexes[..hexes].to_vec(), picture: None };
        }
        pack_view(base, &part)
    };
    let (bare, all_hexes) = (link(0, 0).len(), view.patch.hexes.len().min(2_000));
    // The map has first call on a third of the room, and on whatever the story leaves.
    let share = bare + MESSAGE_CHARACTERS.saturating_sub(bare) / 3;
    let hexes = most(all_hexes, |hexes| link(hexes, 0).len() <= share);
    let passages = most(view.story.len().min(200), |passages| link(hexes, passages).len() <= MESSAGE_CHARACTERS);
    link(hexes + most(all_hexes - hexes, |more| link(hexes + more, passages).len() <= MESSAGE_CHARACTERS), passages)
}

/// The party's status as a QR code: its width in modules, and an SVG path. `None` if the address leaves no room.
pub fn qr_code(base: &str, view: &PlayerView) -> Option<(i32, String)> {
    let link = pack_view(base, &status(base, view, QR_BYTES));
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    let code =
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::new(20), None, true).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    Some((
        code.size(),
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect(),
    ))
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
