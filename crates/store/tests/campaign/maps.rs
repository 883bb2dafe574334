use crate::table::*;
use campaign::map::*;

/// The cheapest of every path that visits no hex twice.
fn brute_force(map: &Map, path: &mut Vec<Hex>, goal: Hex, aim: Aim, settings: &Settings) -> Option<u128> {
    let at = *path.last().unwrap();
    if at == goal {
        return Some(0);
    }
    let onward = at.neighbours().into_iter().filter_map(|next| {
        let step = map.cost(at, next, aim, settings).filter(|_| !path.contains(&next))?;
        path.push(next);
        let rest = brute_force(map, path, goal, aim, settings);
        path.pop();
        Some(step + rest?)
    });
    onward.min()
}

#[test]
fn routes_equal_brute_force_on_small_maps() {
    let (settings, mut differ, mut blocked) = (Settings::default(), 0, 0);
    for seed in 0..120 {
        let (dice, mut map) = (&mut Dice::keyed(&[seed]), Map::new(4, 3, None));
        map.boat = true;
        for hex in map.hexes() {
            let terrain = (dice.below(6) > 0).then(|| TerrainId(dice.below(14) as u8));
            map.set(
                hex,
                Cell { terrain, danger: Danger::ALL[dice.below(5) as usize], road: dice.below(3) == 0, ..Cell::BLANK },
            );
        }
        let ways = [Aim::Fastest, Aim::Safest].map(|aim| {
            let way = map.way(&[Hex(1, 1), Hex(4, 3)], aim, &settings);
            let cost = way
                .as_ref()
                .map(|way| way.0.windows(2).map(|pair| map.cost(pair[0], pair[1], aim, &settings).unwrap()).sum());
            assert_eq!(cost, brute_force(&map, &mut vec![Hex(1, 1)], Hex(4, 3), aim, &settings), "seed {seed}");
            way
        });
        (differ, blocked) = (differ + usize::from(ways[0] != ways[1]), blocked + usize::from(ways[0].is_none()));
    }
    assert!(differ > 10 && blocked > 10);
}

#[test]
fn even_columns_sit_lower_and_lines_are_as_short_as_can_be() {
    assert_eq!(Hex(1, 5).neighbours()[4..], [Hex(0, 4), Hex(2, 4)]);
    assert_eq!(Hex(2, 5).neighbours()[4..], [Hex(1, 6), Hex(3, 6)]);
    for hex in Map::new(9, 9, None).hexes().map(|Hex(column, row)| Hex(column - 5, row - 5)) {
        assert_eq!(Hex::at(hex.centre()), hex);
        assert_eq!(Hex(1, 0).line_to(hex).count() as u32, Hex(1, 0).distance(hex));
        assert!(hex.neighbours().iter().all(|&next| hex.distance(next) == 1));
    }
}

#[test]
fn a_way_becomes_stretches_with_difficult_ground_counted_and_optional_stops() {
    let (settings, mut map) = (Settings::default(), Map::new(1, 7, Some(TerrainId::MOUNTAINS)));
    map.paint(&[Hex(1, 1), Hex(1, 2), Hex(1, 3)], &Paint::Road(true));
    [Paint::Settlement(true), Paint::Label("Hollin".into())].iter().for_each(|it| map.paint(&[Hex(1, 5)], it));
    let way = map.way(&[Hex(1, 1), Hex(1, 7)], Aim::Fastest, &settings).unwrap();
    let stretches = |passed_by: &[Hex]| {
        way.stretches(&map, passed_by, &settings)
            .into_iter()
            .map(|it| (it.length.to_f64(), it.road, it.place))
            .collect::<Vec<_>>()
    };
    assert_eq!(stretches(&[]), [(0.5, true, "".into()), (1.0, false, "Hollin".into()), (1.0, false, "".into())]);
    assert_eq!(stretches(&[Hex(1, 5)]), [(0.5, true, "".into()), (2.0, false, "".into())]);
    map.paint(&[Hex(1, 6)], &Paint::Terrain(Some(TerrainId::OPEN_WATER)));
    assert_eq!(map.way(&[Hex(1, 1), Hex(1, 7)], Aim::Fastest, &settings), None);
}

#[test]
fn the_marker_moves_reveals_and_keeps_time_through_a_change_of_course() {
    let (mut map, mut game) =
        (Map::new(5, 9, Some(TerrainId::GRASSLAND)), Game::planned(TravelMode::ThreeChecks, vec![]));
    map.hex = Days::ONE.scaled(1, 2);
    let course = |from, to| {
        let way = map.way(&[from, to], Aim::Drawn, &Settings::default()).unwrap();
        Command::Route(RouteEdit::Replace(way.stretches(&map, &[], &Settings::default()), Some(from)))
    };
    game.run(Command::Together(vec![
        Command::OpenMap(Some(map.clone())),
        course(Hex(1, 1), Hex(1, 9)),
        Command::SetOut,
    ]));
    game.call(&[1, 10, 10, 10]);
    game.finish_leg();
    assert_eq!(game.now().place.hex, Some(Hex(1, 3)));
    game.run(course(Hex(1, 3), Hex(5, 3)));
    assert_eq!(
        (game.now().day, game.member(ADA).hit_dice.left(), game.now().plan.length_ahead()),
        (2, 4, Days::whole(2))
    );
    game.finish_journey();
    let map = game.0.state().map.as_ref().unwrap();
    assert_eq!(map.hexes().filter(|&hex| map.cell(hex).revealed).count(), 3 + 4);
    assert_eq!(game.now().place.hex, Some(Hex(5, 3)));
}
