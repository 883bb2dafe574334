//! What an unpainted hex turns out to be, and where a party can veer.

use rules::*;

#[test]
fn an_unpainted_hex_is_like_a_neighbour_three_times_in_four_and_otherwise_akin_to_one() {
    let dice = &mut Dice::keyed(&[1]);
    let neighbours = [TerrainId::MOUNTAINS, TerrainId::MOUNTAINS, TerrainId::OPEN_WATER];
    let draws: Vec<TerrainId> = (0..12_000).map(|_| TerrainId::draw_beside(&neighbours, |id| id, dice)).collect();
    let expected = [
        (TerrainId::MOUNTAINS, 6_000),
        (TerrainId::OPEN_WATER, 3_000),
        (TerrainId::HILLS, 2_000),
        (TerrainId::COAST, 1_000),
    ];
    for (terrain, times) in expected {
        assert!(draws.iter().filter(|&&it| it == terrain).count().abs_diff(times) < 200, "{terrain:?}");
    }
}

#[test]
fn nobody_veers_on_a_road_or_a_river_or_in_favored_terrain() {
    let forest = Stretch::new(Terrain::standard(TerrainId::FOREST), Days::ONE);
    let (mut road, mut river) = (forest, forest);
    (road.road, river.river) = (true, true);
    let route = Route::for_mode(TravelMode::DayByDay, vec![forest]);
    let mut journey = Journey::new(Rulebook::default(), route, vec![Member::new(3)]);
    assert_eq!([forest, road, river].map(|ground| journey.can_veer_on(&ground)), [true, false, false]);
    journey.party[0].favored.push(TerrainId::FOREST);
    assert!(!journey.can_veer_on(&forest));
}
