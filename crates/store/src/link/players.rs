//! Fitting the players' view into a link or a QR code. Whatever is left out is noted in the view.

use super::pack;
use present::players::{MESSAGE_CHARACTERS, Patch, PlayerView, most_that_fit};
use present::words::shortened;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// A version 20 code at level L.
const QR_BYTES: usize = 858;
/// More of either could never fit, and would only slow the search.
const MOST_HEXES: usize = 2_000;
const MOST_PASSAGES: usize = 200;
/// Less of a passage than this is not worth reading.
const SHORTEST_EXCERPT: usize = 300;

fn pack_view(base: &str, view: &PlayerView) -> String {
    pack(base, "p", &postcard::to_allocvec(view).expect("a view has only sized lists"))
}

/// The `status` of a view, with so many of its nearest hexes and its latest passages.
fn with_part(status: &PlayerView, whole: &PlayerView, hexes: usize, passages: usize) -> PlayerView {
    let (earlier, latest) = whole.story.split_at(whole.story.len() - passages);
    let mut part = PlayerView { story: latest.into(), ..status.clone() };
    part.omitted.story_until = earlier.last().map(|passage| passage.setting.days.1).or(whole.omitted.story_until);
    part.omitted.hexes = whole.patch.hexes.len() - hexes;
    if hexes > 0 {
        let Patch { party, layout, .. } = whole.patch;
        part.patch = Patch { party, layout, hexes: whole.patch.hexes[..hexes].into(), picture: None };
    }
    part
}

/// The view with no story and no map, pared down until it fits, or as far as it goes.
fn status(base: &str, whole: &PlayerView, room: usize) -> PlayerView {
    let bare = PlayerView { story: Vec::new(), patch: Patch::default(), ..whole.clone() };
    let mut view = with_part(&bare, whole, 0, 0);
    let fits = |view: &PlayerView| pack_view(base, view).len() <= room;
    if !fits(&view) {
        view.omitted.own_cards = !std::mem::take(&mut view.duties).is_empty();
    }
    for (round, letters) in [60, 24, 16, 10, 6, 3, 1].into_iter().enumerate() {
        if fits(&view) {
            break;
        }
        view.omitted.details = true;
        for card in &mut view.cards {
            card.name = shortened(&card.name, letters);
            card.calling = if round < 3 { shortened(&card.calling, letters) } else { String::new() };
            card.spent.truncate(if round < 1 { 3 } else { 0 });
            card.slots.truncate(if round < 4 { 10 } else { 0 });
        }
        let badges = view.badges.iter_mut().map(|badge| &mut badge.name);
        let headline = [&mut view.title, &mut view.place, &mut view.date, &mut view.moon, &mut view.weather_name];
        badges.chain(headline).for_each(|text| *text = shortened(text, 2 * letters - 1));
        view.facts = view.facts.iter().filter(|_| round < 3).map(|fact| shortened(fact, 3 * letters)).collect();
    }
    view
}

/// The party's status, then the hexes nearest to it and the latest story, within one chat message.
fn for_link(base: &str, view: &PlayerView) -> PlayerView {
    let status = status(base, view, MESSAGE_CHARACTERS);
    let part = |hexes, passages| with_part(&status, view, hexes, passages);
    let length = |part: &PlayerView| pack_view(base, part).len();
    let fits = |part: &PlayerView| length(part) <= MESSAGE_CHARACTERS;
    let bare = length(&status);
    let all_hexes = view.patch.hexes.len().min(MOST_HEXES);
    // The map has first call on a third of the room, and on whatever the story leaves.
    let share = bare + MESSAGE_CHARACTERS.saturating_sub(bare) / 3;
    let hexes = most_that_fit(all_hexes, |hexes| length(&part(hexes, 0)) <= share);
    let passages = most_that_fit(view.story.len().min(MOST_PASSAGES), |passages| fits(&part(hexes, passages)));
    if let Some(next) = view.story.iter().rev().nth(passages) {
        let with_excerpt = |letters| {
            let mut longer = part(hexes, passages + 1);
            (longer.story[0].text, longer.omitted.end_of_passage) = (shortened(&next.text, letters), true);
            longer
        };
        let letters =
            most_that_fit(next.text.chars().count().saturating_sub(1), |letters| fits(&with_excerpt(letters)));
        if letters >= SHORTEST_EXCERPT {
            return with_excerpt(letters);
        }
    }
    part(hexes + most_that_fit(all_hexes - hexes, |more| fits(&part(hexes + more, passages))), passages)
}

pub fn player_link(base: &str, view: &PlayerView) -> String {
    pack_view(base, &for_link(base, view))
}

/// The party's status alone.
pub fn for_qr_code(base: &str, view: &PlayerView) -> PlayerView {
    status(base, view, QR_BYTES)
}

/// Its width in modules, and an SVG path. `None` if the address leaves no room.
pub fn qr_code(base: &str, view: &PlayerView) -> Option<(i32, String)> {
    let link = pack_view(base, &for_qr_code(base, view));
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    let code =
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::new(20), None, true).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    Some((
        code.size(),
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect(),
    ))
}
