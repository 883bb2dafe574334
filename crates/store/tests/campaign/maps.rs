use crate::table::*;
use campaign::map::*;

/// The cheapest of every path that visits no hex twice.
fn brute_force(finder: &Wayfinder, path: &mut Vec<Hex>, goal: Hex, aim: Aim) -> Option<Cost> {
    let at = *path.last().unwrap();
    if at == goal {
        return Some(Cost::default());
    }
    let onward = at.neighbours().into_iter().filter_map(|next| {
        let step = finder.cost(at, next, aim).filter(|_| !path.contains(&next))?;
        path.push(next);
        let rest = brute_force(finder, path, goal, aim);
        path.pop();
        Some(step + rest?)
    });
    onward.min()
}

#[test]
fn routes_equal_brute_force_on_small_maps() {
    let (games, mut differ, mut blocked) = ([0, 1, 2].map(|mode| Game::planned(TravelMode::ALL[mode], vec![])), 0, 0);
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
        let finder = Wayfinder::new(&map, games[seed as usize % 3].now());
        let ways = [Aim::Fastest, Aim::Safest].map(|aim| {
            let way = finder.way(&[Hex(1, 1), Hex(4, 3)], aim);
            let steps =
                |way: &Way| way.0.windows(2).map(|it| finder.cost(it[0], it[1], aim).unwrap()).reduce(|a, b| a + b);
            assert_eq!(
                way.as_ref().and_then(steps),
                brute_force(&finder, &mut vec![Hex(1, 1)], Hex(4, 3), aim),
                "seed {seed}"
            );
            way
        });
        if let [Some(fastest), Some(safest)] = &ways {
            assert!(finder.expected_time(fastest) <= finder.expected_time(safest), "seed {seed}");
        }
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
    let game = Game::planned(TravelMode::Combined, vec![]);
    let fastest = |map: &Map| Wayfinder::new(map, game.now()).way(&[Hex(1, 1), Hex(1, 7)], Aim::Fastest);
    let way = fastest(&map).unwrap();
    let stretches = |passed_by: &[Hex]| {
        way.stretches(&map, passed_by, &settings)
            .into_iter()
            .map(|it| (it.length.to_f64(), it.road, it.place))
            .collect::<Vec<_>>()
    };
    assert_eq!(stretches(&[]), [(0.5, true, "".into()), (1.0, false, "Hollin".into()), (1.0, false, "".into())]);
    assert_eq!(stretches(&[Hex(1, 5)]), [(0.5, true, "".into()), (2.0, false, "".into())]);
    map.paint(&[Hex(1, 6)], &Paint::Terrain(Some(TerrainId::OPEN_WATER)));
    assert_eq!(fastest(&map), None);
}

#[test]
fn the_marker_moves_reveals_and_keeps_time_through_a_change_of_course() {
    let (mut map, mut game) =
        (Map::new(5, 9, Some(TerrainId::GRASSLAND)), Game::planned(TravelMode::ThreeChecks, vec![]));
    map.hex = Days::ONE.scaled(1, 2);
    let course = |from, to| {
        let way = Way::through(&[from, to]);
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

#[test]
fn both_ways_keep_to_a_road_over_grassland_even_where_it_bends() {
    let mut map = Map::new(16, 9, Some(TerrainId::GRASSLAND));
    let road = Way::through(&[Hex(1, 5), Hex(7, 8), Hex(15, 5)]);
    map.paint(&road.0, &Paint::Road(true));
    for &mode in TravelMode::ALL {
        let game = Game::planned(mode, vec![]);
        for aim in [Aim::Fastest, Aim::Safest] {
            let way = Wayfinder::new(&map, game.now()).way(&[Hex(1, 5), Hex(15, 5)], aim).unwrap();
            assert!(way.0.iter().all(|&hex| map.cell(hex).road), "{mode:?} {aim:?}");
        }
    }
}

#[test]
fn a_road_is_worth_a_detour_only_where_being_off_it_costs_days() {
    let mut map = Map::new(16, 9, Some(TerrainId::GRASSLAND));
    map.paint(
        &Way::through(&[Hex(1, 2), Hex(1, 3), Hex(7, 6), Hex(9, 6), Hex(15, 3), Hex(15, 2)]).0,
        &Paint::Road(true),
    );
    map.paint(&map.hexes().collect::<Vec<_>>(), &Paint::Danger(Danger::High));
    let steps = |mode| {
        let game = Game::planned(mode, vec![]);
        Wayfinder::new(&map, game.now()).way(&[Hex(1, 2), Hex(15, 2)], Aim::Fastest).unwrap().0.len() - 1
    };
    assert_eq!((steps(TravelMode::ThreeChecks), steps(TravelMode::JourneyHp)), (14, 16));
}

#[test]
fn the_expected_time_is_near_what_the_forecast_plays() {
    for &mode in TravelMode::ALL {
        let mut game = Game::planned(mode, vec![stretch(TerrainId::GRASSLAND, 60)]);
        game.set(|settings| settings.rulebook.criticals = false);
        let numbers = &game.now().numbers;
        let expected = numbers.expected_time(numbers.route.stretches()[0]).to_f64();
        let mut forecast =
            rules::Forecast::new(forecast::ForecastRequest::of(game.0.state(), game.now()).unwrap().question);
        forecast.run_until(500, u64::MAX);
        let played = f64::from(forecast.tally().arrival_day.quantile(0.5).unwrap());
        // It leaves out boons and exhaustion, which only Journey HP lacks.
        let within = if mode == TravelMode::JourneyHp { 0.03 } else { 0.25 };
        assert!(expected > 62.0 && (expected / played - 1.0).abs() < within, "{mode:?}: {expected} and {played}");
    }
}

#[test]
fn numbers_can_match_any_printed_scheme_and_every_hex_keeps_its_own() {
    let hexes: Vec<Hex> = Map::new(6, 6, None).hexes().map(|Hex(line, along)| Hex(line - 3, along - 3)).collect();
    for scheme in 0..32 {
        let [pointy, row_first, offsets_odd, from_even_hex, from_zero] =
            [0, 1, 2, 3, 4].map(|bit| scheme >> bit & 1 == 1);
        let (first, start) = (Hex(1 + i16::from(from_even_hex), 2), i16::from(!from_zero));
        let mut layout = Layout::new(pointy);
        layout.row_first = row_first;
        let layout = layout.calling(first, Number(start, start), offsets_odd);
        assert_eq!((layout.number(first), layout.offsets_odd()), (Number(start, start), offsets_odd));
        assert!(hexes.iter().all(|&hex| layout.hex(layout.number(hex)) == hex));
        let place = |column, row| {
            let number = if row_first { Number(row, column) } else { Number(column, row) };
            Grid::regular(pointy, 1.0, (0.0, 0.0)).place(layout.hex(number))
        };
        let (odd, next_column, next_row) = (place(1, 1), place(2, 1), place(1, 2));
        assert!(next_column.0 > odd.0 + 0.8 && next_row.1 > odd.1 + 0.8);
        let stagger = if pointy { odd.0 - next_row.0 } else { odd.1 - next_column.1 };
        assert!((stagger - if offsets_odd { 0.5 } else { -0.5 }).abs() < 1e-9, "scheme {scheme}");
    }
}

#[test]
fn a_stretched_grid_finds_each_hex_and_is_set_by_two_centres() {
    for pointy in [false, true] {
        let grid = Grid { pointy, step: (41.0, 33.0), centre: (20.0, 7.0) };
        for hex in Map::new(7, 7, None).hexes() {
            let (x, y) = grid.place(hex);
            assert!(grid.corners().iter().all(|corner| grid.hex_at((x + 0.95 * corner.0, y + 0.95 * corner.1)) == hex));
        }
        let set =
            Grid::regular(pointy, 90.0, (0.0, 0.0)).through(grid.centre, Hex(8, 5), grid.place(Hex(8, 5))).unwrap();
        assert!((set.step.0 - 41.0).abs() + (set.step.1 - 33.0).abs() < 1e-9);
        assert_eq!(grid.through(grid.centre, Hex(8, 5), (0.0, 0.0)), None);
    }
}

#[test]
fn a_fill_stops_at_other_ground_and_at_a_region_and_a_removed_region_stays_gone() {
    let mut map = Map::new(5, 4, Some(TerrainId::GRASSLAND));
    map.paint(&Way::through(&[Hex(3, 1), Hex(3, 4)]).0, &Paint::Terrain(Some(TerrainId::HILLS)));
    assert_eq!(
        (map.patch_round(Hex(1, 1)).len(), map.patch_round(Hex(3, 2)).len(), map.patch_round(Hex(9, 9)).len()),
        (8, 4, 0)
    );
    let downs = map.name_region(None, " The Downs ");
    map.paint(&[Hex(1, 1), Hex(1, 2)], &Paint::Region(Some(downs)));
    assert_eq!((map.patch_round(Hex(1, 1)).len(), map.patch_round(Hex(2, 4)).len()), (2, 6));
    assert_eq!(map.resized((9, 9)).region(Hex(1, 2)).unwrap().name, "The Downs");
    map.remove_region(downs);
    assert!(map.name_region(None, "The Weald") != downs && map.region(Hex(1, 1)).is_none());
}

#[test]
fn a_smaller_or_turned_map_says_what_it_loses_and_keeps_the_rest_by_number() {
    let mut map = Map::new(5, 3, None);
    map.paint(&[Hex(5, 1), Hex(4, 2)], &Paint::River(true));
    map.paint(&[Hex(5, 3)], &Paint::Label("Edge".into()));
    assert_eq!([(4, 3), (5, 2), (6, 6)].map(|size| map.lost_to(&map.resized(size))), [2, 1, 0]);
    let turned = map.turned().unwrap();
    assert_eq!((turned.size(), turned.layout.pointy, map.lost_to(&turned)), ((5, 3), true, 0));
    assert_eq!(turned.label(turned.hex_numbered(Number(5, 3)).unwrap()), "Edge");
    assert_eq!(turned.turned().unwrap(), map);
}
