//! A map's picture: in backups, out of links, and gone with its campaign.

use crate::sharing::{BASE, opened};
use crate::table::*;
use campaign::map::*;
use store::link::player_link;
use store::{Memory, Parcel, Saves, read_backup};

const FILE: &[u8] = b"the bytes of a picture";

fn map_over(file: &[u8]) -> Map {
    let grid = Grid { pointy: true, step: (40.123_456, 33.3), centre: (20.1, -0.7) };
    Map::over(Picture::new(PictureId::of(file), (400, 300), grid, true), Layout::new(true)).unwrap()
}

fn with_picture(file: &[u8]) -> Game {
    let mut game = Game::planned(TravelMode::Combined, vec![]);
    game.run(Command::Together(vec![Command::OpenMap(Some(map_over(file))), Command::PartyIsAt(Hex(2, 2))]));
    game
}

#[test]
fn a_picture_gets_every_hex_whose_centre_is_on_it_up_to_the_limit() {
    let map = map_over(FILE);
    assert_eq!(map.size(), (11, 10));
    assert!(
        [(0.0, 0.0), (399.0, 299.0), (0.0, 299.0), (399.0, 0.0)].iter().all(|&it| map.holds(map.grid().hex_at(it)))
    );
    let fine = Picture::new(PictureId::of(FILE), (4_000, 300), Grid::regular(false, 10.0, (0.0, 0.0)), true);
    assert!(Map::over(fine, Layout::default()).is_err());
}

#[test]
fn a_backup_carries_its_pictures_and_a_changed_one_is_not_taken_for_it() {
    let (mut saves, id) = (Saves::new(Memory::new()), PictureId::of(FILE));
    saves.save("one", &with_picture(FILE).0, 1).unwrap();
    let backup = saves.backup(&["one".into()], None, 2).unwrap();
    assert_eq!(Vec::from_iter(&backup.pictures), [&id]);
    let mut parcel = Parcel::open(&backup.text).unwrap();
    parcel.add(FILE);
    let text = parcel.text().unwrap();
    let parcel = Parcel::open(&text).unwrap();
    assert_eq!((parcel.picture(&id).unwrap(), parcel.without_pictures()), (FILE.to_vec(), backup.text));
    assert_eq!(read_backup(&text).unwrap().0[0].opening.campaign.picture(), Some(&id));
    assert_eq!(Parcel::open(&text.replace("dGhlIGJ5", "dGhlIGJ6")).unwrap().picture(&id), None);
}

#[test]
fn a_picture_is_spare_only_once_no_campaign_nor_its_undo_needs_it() {
    let (mut saves, ids) = (Saves::new(Memory::new()), [FILE, b"another", b"unused"].map(PictureId::of));
    let mut replaced = with_picture(b"another");
    replaced.run(Command::OpenMap(None));
    for (name, game) in [("one", with_picture(FILE)), ("copy", with_picture(FILE)), ("replaced", replaced)] {
        saves.save(name, &game.0, 1).unwrap();
    }
    saves.trash("copy").unwrap();
    saves.destroy("one");
    assert_eq!(saves.spare_pictures(ids.to_vec()), ids[2..]);
    ["copy", "replaced"].iter().for_each(|id| saves.destroy(id));
    assert_eq!(saves.spare_pictures(ids.to_vec()), ids);
    saves.store.insert("waymark/unreadable/head-a".into(), "waymark 99 from the future".into());
    assert_eq!(saves.spare_pictures(ids.to_vec()), []);
}

#[test]
fn a_link_has_drawn_hexes_the_same_way_up_and_nothing_of_the_picture() {
    let game = with_picture(FILE);
    let link = player_link(BASE, &game.players());
    assert_eq!(link, player_link(BASE, &with_picture(b"another").players()));
    let patch = opened(&link).patch;
    assert!(
        game.players().patch.picture.is_some()
            && patch.picture.is_none()
            && patch.layout.pointy
            && patch.hexes.len() == 1
    );
}

#[test]
fn a_picture_laid_under_a_keyed_map_keeps_its_terrain_and_sites_by_number() {
    let mut game = Game::planned(TravelMode::Combined, vec![]);
    let mut drawn = Map::new(4, 4, None);
    drawn.paint(&[Hex(3, 1)], &Paint::Terrain(Some(TerrainId::BOG)));
    let site = Site { name: "Well".into(), ..Site::new(Number(3, 1)) };
    let mut map = map_over(FILE);
    map.take_over(&drawn);
    game.run(Command::Together(vec![
        Command::OpenMap(Some(drawn)),
        Command::PutSites(vec![site]),
        Command::RedrawMap(map.clone()),
    ]));
    let cell = |number| map.cell(map.hex_numbered(number).unwrap());
    assert_eq!((cell(Number(3, 1)).terrain, cell(Number(3, 1)).is_guessed), (Some(TerrainId::BOG), false));
    assert!(cell(Number(1, 3)).is_guessed && game.0.state().sites.len() == 1);
}

#[test]
fn another_scale_leaves_everything_where_it_is_in_the_picture_and_reveals_no_more() {
    let gridless = |spacing| {
        let picture = Picture::new(PictureId::of(FILE), (600, 600), Grid::regular(false, spacing, (5.0, 5.0)), false);
        Map::over(picture, Layout::default()).unwrap()
    };
    let (mut old, town) = (gridless(40.0), Hex(9, 9));
    old.paint(&old.hexes().collect::<Vec<_>>(), &Paint::Terrain(Some(TerrainId::HILLS)));
    old.paint(&Way::through(&[town, Hex(15, 9)]).0, &Paint::Road(true));
    old.paint(&[&town.neighbours()[..], &[town]].concat(), &Paint::Revealed(true));
    old.paint(&[town], &Paint::Label("Hollin".into()));
    for spacing in [17.0, 55.0] {
        let (mut game, mut map) = (Game::planned(TravelMode::Combined, vec![]), gridless(spacing));
        map.take_over(&old);
        let site = Site { name: "Well".into(), ..Site::new(old.number(town)) };
        let before = [Command::OpenMap(Some(old.clone())), Command::PutSites(vec![site]), Command::PartyIsAt(town)];
        game.run(Command::Together(before.into_iter().chain([Command::RedrawMap(map.clone())]).collect()));
        let [here, far] = [town, Hex(15, 9)].map(|hex| map.grid().hex_at(old.grid().place(hex)));
        assert_eq!(
            (game.now().place.hex, map.label(here), game.0.state().sites[0].at),
            (Some(here), "Hollin", map.number(here))
        );
        let way = Wayfinder::new(&map, game.now()).way(&[here, far], Aim::Fastest).unwrap();
        assert!(way.0.iter().all(|&hex| map.cell(hex).road), "the road is unbroken");
        assert!(game.players().patch.hexes.iter().all(|(hex, ..)| old.cell(old.heir(&map, *hex)).revealed));
    }
}

#[test]
fn nudging_or_renumbering_a_pictures_grid_keeps_the_route_and_the_party_on_the_art() {
    let mut old = map_over(FILE);
    old.paint(&old.hexes().collect::<Vec<_>>(), &Paint::Terrain(Some(TerrainId::HILLS)));
    let mut game = Game::planned(TravelMode::Combined, vec![]);
    let way = Command::TakeWay { way: Way::through(&[Hex(2, 2), Hex(6, 6)]), passed_by: vec![] };
    game.run(Command::Together(vec![Command::OpenMap(Some(old.clone())), way, Command::SetOut]));
    let (plan, nudged) = (game.now().plan.clone(), old.grid().scaled(1.002, (1.0, 0.5)));
    let layout = old.layout.calling(Hex(1, 1), Number(7, 4), true);
    let mut map = Map::over(Picture::new(PictureId::of(FILE), (400, 300), nudged, true), layout).unwrap();
    map.take_over(&old);
    assert_eq!((game.run(Command::RedrawMap(map)), &game.now().plan), (String::new(), &plan));
}
