use crate::table::*;
use base64::prelude::*;
use campaign::map::{Map, Paint};
use present::document::{Block, Document};
use present::players::PlayerView;
use store::link::*;

pub const BASE: &str = "https://a-long-user-name.github.io/waymark-for-our-table/";

pub fn opened(link: &str) -> PlayerView {
    let Ok(Link::Player(view)) = read_link(link) else { panic!("not a player link") };
    *view
}

#[test]
fn users_text_stays_text_in_markdown() {
    let text = "# *Big* [x](http://a.b) <b> @everyone ||s|| ==y== $5\n- item\n12. twelve";
    let expected = "\\# \\*Big\\* \\[x\\](http\\://a.b) \\<b\\> @\u{200b}everyone \\|\\|s\\|\\| \\=\\=y\\=\\= \\$5\n\\- item\n12\\. twelve\n";
    assert_eq!(Document(vec![Block::Prose(text.into())]).markdown(), expected);
}

#[test]
fn six_characters_at_their_worst_fit_the_qr_code_and_a_message() {
    let dice = &mut Dice::keyed(&[5]);
    let mut noise = || (0..200).filter_map(|_| char::from_u32(0x1f300 + dice.below(700))).collect::<String>();
    let mut game = Game::sample(TravelMode::Combined, 1);
    (1..=4).for_each(|id| _ = game.change(Change::Leave(CharacterId(id))));
    game.run(Command::Recruit((0..6).map(|at| character(&noise(), "Wizard", 20 - at)).collect()));
    game.set(|settings| (0..22).for_each(|_| add_condition(settings, &noise())));
    game.run(Command::Together(Secret::ALL.map(|secret| Command::Reveal(secret, true)).into()));
    for id in 1..32 {
        game.change(Change::Give(Some(game.now().party.characters[usize::from(id) % 6].id), gift(ConditionId(id))));
    }
    game.run(Command::Together(vec![Command::Plan(PlanEdit::From(noise())), Command::Plan(PlanEdit::To(noise()))]));
    let (view, version_20) = (game.players(), 97);
    assert!(qr_code(BASE, &view).unwrap().0 <= version_20);
    let link = player_link(BASE, &view);
    assert!(link.len() <= 2_000);
    assert_eq!(
        opened(&link).cards.iter().map(|card| card.hit_dice).collect::<Vec<_>>(),
        view.cards.iter().map(|card| card.hit_dice).collect::<Vec<_>>()
    );
}

#[test]
fn a_long_story_and_a_large_map_are_cut_to_the_latest_and_the_nearest() {
    let mut game = Game::sample(TravelMode::ThreeChecks, 1);
    let (mut map, dice) = (Map::new(100, 100, None), &mut Dice::keyed(&[1]));
    for hex in map.hexes() {
        [Paint::Terrain(Some(TerrainId(dice.below(14) as u8))), Paint::Revealed(true)]
            .iter()
            .for_each(|it| map.paint(&[hex], it));
    }
    let way = campaign::map::Way((1..=90).map(|row| campaign::map::Hex(50, row)).collect());
    game.run(Command::Together(vec![Command::OpenMap(Some(map)), Command::TakeWay { way, passed_by: vec![] }]));
    (0..8).for_each(|_| game.finish_leg());
    let (whole, party) = (game.players(), game.now().place.hex.unwrap());
    let link = player_link(BASE, &whole);
    let cut = opened(&link);
    assert!((1_900..=2_000).contains(&link.len()));
    assert!(cut.story.len() > 4 && whole.story.ends_with(&cut.story) && cut.story != whole.story);
    let farthest = cut.patch.hexes.iter().map(|(hex, ..)| party.distance(*hex)).max().unwrap();
    let mut nearer = whole.patch.hexes.iter().filter(|(hex, ..)| party.distance(*hex) < farthest);
    assert!((3..20).contains(&farthest), "{farthest}");
    assert!(nearer.all(|hex| cut.patch.hexes.contains(hex)));
    assert_eq!((cut.cards, cut.patch.party), (whole.cards, Some(party)));
}

#[test]
fn no_link_has_a_run_that_a_messenger_would_split() {
    let mut game = Game::sample(TravelMode::Combined, 1);
    (0..3).for_each(|_| game.finish_leg());
    for link in [player_link(BASE, &game.players()), gm_link(BASE, &game.0).unwrap()] {
        let runs = link.split(|it: char| !it.is_ascii_alphanumeric() && !"+/=-_".contains(it));
        assert!(link.len() > 1_000 && runs.map(str::len).max() < Some(250), "{link}");
        let (address, data) = link.rsplit_once('/').unwrap();
        assert_eq!(read_link(&format!("{address}/{}", data.replace('.', ""))).unwrap(), read_link(&link).unwrap());
    }
}

#[test]
fn players_see_an_abandoned_journey_where_it_stopped() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    while game.players().quarters < 1 {
        game.quiet_leg();
    }
    game.run(Command::CutShort(CutShort::Abandon));
    let view = game.players();
    assert_eq!((view.quarters, view.progress()), (1, "The journey was abandoned"));
    assert!(present::status::standing(game.0.state()).ends_with(", abandoned"));
}

fn packed(kind: &str, bytes: &[u8]) -> String {
    format!("#/{kind}/2/{}", BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1)))
}

#[test]
fn a_bad_link_names_its_cause() {
    let link = player_link(BASE, &Game::sample(TravelMode::Combined, 1).players());
    for end in BASE.len() + 4..link.len() {
        assert_eq!(read_link(&link[..end]), Err(LinkError::CutShort), "cut at {end}");
    }
    let (start, end) = link.split_at(link.len() - 4);
    assert_eq!(read_link(&format!("{start}{}", if end == "AAAA" { "BAAA" } else { "AAAA" })), Err(LinkError::Damaged));
    assert_eq!(read_link(&link.replace("#/p/2/", "#/p/3/")), Err(LinkError::Newer));
    assert_eq!(read_link(&packed("p", &vec![0; 1_000_001])), Err(LinkError::TooLarge));
    assert_eq!(read_link(&format!("#/gm/2/{}", "A".repeat(64_004))), Err(LinkError::TooLarge));
    assert_eq!(read_link(&format!("<{start}\r\n{end}>.")), read_link(&link));
}

/// Both the link's text and, under a good checksum, what it holds.
#[test]
fn a_mutated_link_is_refused_or_usable() {
    let game = Game::sample(TravelMode::Combined, 1);
    let mut read = 0;
    for (kind, link) in [("p", player_link("", &game.players())), ("gm", gm_link("", &game.0).unwrap())] {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(link.rsplit('/').next().unwrap().replace('.', "")).unwrap();
        let inside = miniz_oxide::inflate::decompress_to_vec_zlib(&bytes).unwrap();
        for seed in 0..600 {
            let (dice, mut inside) = (&mut Dice::keyed(&[seed]), inside.clone());
            let at = dice.below(inside.len() as u32) as usize;
            inside[at] = if kind == "p" { dice.below(256) as u8 } else { b'0' + dice.below(10) as u8 };
            for link in [read_link(&mutated(&link, dice)), read_link(&packed(kind, &inside))].into_iter().flatten() {
                read += 1;
                match link {
                    Link::Player(view) => {
                        assert!(!view.standing().is_empty() && view.patch.map().is_none_or(|map| map.check().is_ok()))
                    }
                    Link::Gm(handover) => crate::random_commands::look_at(&Game(handover.campaign)),
                }
            }
        }
    }
    assert!((100..1_200).contains(&read), "{read} were read");
}
