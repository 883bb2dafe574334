//! Samples of format 2, which must open whole for ever. Never change them.

use crate::format_1::{as_stored, once_the_leg_ends, standing};
use crate::sharing::opened;
use crate::table::*;
use campaign::journal::Entry;
use serde_json::{Value, json};
use store::link::{Link, read_link};
use store::{Memory, Opening, Parcel, Saves, read_backup};

struct Sample {
    backup: &'static str,
    facts: &'static str,
    player_link: &'static str,
    gm_link: &'static str,
}

macro_rules! sample {
    ($name:literal) => {
        Sample {
            backup: include_str!(concat!("frozen/", $name, "-2.json")),
            facts: include_str!(concat!("frozen/", $name, "-2.shown.json")),
            player_link: include_str!(concat!("frozen/", $name, "-player-link-2.txt")),
            gm_link: include_str!(concat!("frozen/", $name, "-gm-link-2.txt")),
        }
    };
}

const HEXCRAWL: Sample = sample!("hexcrawl");
const SAMPLES: [Sample; 4] = [sample!("road"), HEXCRAWL, sample!("three-checks"), sample!("journey-hp")];

impl Sample {
    fn game(&self) -> Game {
        let (mut restored, unread) = read_backup(self.backup).unwrap();
        let Opening { campaign, damaged, lost_undo } = restored.remove(0).opening;
        assert_eq!((unread, damaged, lost_undo), (0, false, false));
        Game(campaign)
    }

    /// Through text, as the sample came, so that both sides round their fractions alike.
    #[track_caller]
    fn assert_has(&self, part: &str, found: Value) {
        let facts: Value = serde_json::from_str(self.facts).unwrap();
        assert_eq!(found.to_string().parse::<Value>().unwrap(), facts[part], "{part}");
    }
}

/// No sentence of the app's is among these facts, so rewording one breaks no sample.
fn play(game: &Game) -> Value {
    let now = game.now();
    let explorers = now.plan.exploration.as_ref().map(|party| [party.at, party.believed]);
    let tables = game.0.state().tables.iter().map(|table| json!([table.name, table.is_rolled, table.rows.len()]));
    json!({
        "now": standing(game),
        "day": now.day,
        "date": present::dates::Dates::of(&now.settings).date(now.day),
        "step": now.leg.as_ref().map(|leg| leg.step),
        "totals": game.view().rows.iter().map(|row| row.verdict).collect::<Vec<_>>(),
        "explorers": explorers,
        "planned": game.waiting_events(),
        "tables": tables.collect::<Value>(),
        "sites": game.0.state().sites.len(),
        "once_the_leg_ends": once_the_leg_ends(game.clone()),
    })
}

fn memory(game: &Game) -> Value {
    let state = game.0.state();
    let pages = game.0.journal().pages(0..state.live.pages);
    assert!(pages.iter().all(|page| !page.entries.contains(&Entry::Lost)));
    json!({
        "pages": pages.iter().map(|page| json!([page.leg, page.days(), page.place, page.entries.len()])).collect::<Value>(),
        "notes": state.notes.iter().map(|note| json!([note.text, note.is_public])).collect::<Value>(),
        "journeys": state.past.iter().map(|past| json!([past.to.name, past.ending, past.legs])).collect::<Value>(),
    })
}

fn for_players(link: &str) -> Value {
    let view = opened(link);
    let cards = view.cards.iter().map(|card| json!([card.name, card.hit_dice, card.exhaustion, card.slots]));
    json!({
        "title": view.title,
        "day": view.day,
        "place": view.place,
        "cards": cards.collect::<Value>(),
        "facts": view.facts,
        "story": view.story.iter().map(|passage| &passage.text).collect::<Vec<_>>(),
        "hexes": view.patch.hexes.len(),
    })
}

#[test]
fn a_backup_opens_as_it_was_left_and_plays_on_alike() {
    for sample in SAMPLES {
        let game = sample.game();
        sample.assert_has("play", play(&game));
        sample.assert_has("memory", memory(&game));
    }
}

#[test]
fn every_step_of_its_undo_can_be_taken_and_made_again() {
    for sample in SAMPLES {
        let mut game = sample.game();
        let steps = std::iter::from_fn(|| game.0.undo()).count();
        assert!(steps > 10, "{steps}");
        (0..steps).for_each(|_| assert!(game.0.redo().is_some()));
        sample.assert_has("play", play(&game));
    }
}

#[test]
fn its_links_open_whole() {
    for sample in SAMPLES {
        sample.assert_has("for_players", for_players(sample.player_link));
        let Ok(Link::Gm(handover)) = read_link(sample.gm_link) else { panic!("not a GM link") };
        sample.assert_has("play", play(&Game(handover.campaign)));
    }
}

#[test]
fn a_backup_gives_its_picture_back() {
    let id = HEXCRAWL.game().0.picture().cloned().unwrap();
    assert_eq!(Parcel::open(HEXCRAWL.backup).unwrap().picture(&id).unwrap(), b"the bytes of a picture");
}

/// If this fails, the format has changed, and needs a higher version: see `docs/formats.md`.
#[test]
fn a_campaign_is_still_written_as_its_sample_was() {
    for sample in SAMPLES {
        let (stored, id) = as_stored(sample.backup);
        let mut saves = Saves::new(Memory::new());
        saves.save(&id, &sample.game().0, 0).unwrap();
        let head = |records: &Memory| {
            let head = records.values().find(|text| text.starts_with("waymark 2 ")).unwrap();
            head.lines().skip(2).map(str::to_owned).collect::<Vec<_>>()
        };
        assert_eq!(head(&saves.store), head(&stored));
    }
}
