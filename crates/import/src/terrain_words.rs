//! The words that maps and keys use for their ground.

use rules::TerrainId;

/// The first that matches wins, so "forest-mountain" is Mountains and "jungle-hills" is Jungle.
const TERRAINS: [(TerrainId, &str); 14] = [
    (TerrainId::MOUNTAINS, "mountain mountainous volcano volcanoe peak alpine"),
    (TerrainId::JUNGLE, "jungle rainforest"),
    (TerrainId::SWAMP, "swamp swampland mangrove bayou"),
    (TerrainId::BOG, "marsh marshe marshland bog fen moor moorland mud wetland mire"),
    (TerrainId::HILLS, "hill hilly foothill highland"),
    (TerrainId::LIGHT_WOODS, "tree fir brushland grove orchard"),
    (TerrainId::FOREST, "forest forested wood woodland taiga"),
    (TerrainId::ARCTIC, "tundra snow snowfield glacier ice arctic"),
    (TerrainId::DESERT, "desert dune oasi"),
    (TerrainId::WASTELAND, "wasteland waste barren badland dead lava broken"),
    (TerrainId::COAST, "coast coastal coastline beach shore"),
    (TerrainId::OPEN_WATER, "water ocean sea lake underwater"),
    (TerrainId::UNDERGROUND, "underground underdark"),
    (
        TerrainId::GRASSLAND,
        "gras grassland plain field farmland steppe grazing clear meadow prairie savanna savannah heath bush bushe \
         scrub scrubland shrubland",
    ),
];
const SETTLEMENTS: &str = "thorp hamlet village town city capital metropoli keep castle fort inn palace";
const DESERTED: &str = "ruin ruined abandoned deserted destroyed";
const ROADS: &str = "road trail path track highway bridge";
const RIVERS: &str = "river stream creek canal";

/// Whether any part of any of `said` is among these words, in the singular or the plural. All are in lower case.
pub fn mentions(said: &[String], words: &str) -> bool {
    let mut parts = said.iter().flat_map(|it| it.split(|letter: char| !letter.is_alphabetic()));
    parts.any(|part| words.split(' ').any(|word| word == part || part.strip_suffix('s') == Some(word)))
}

pub fn terrain(said: &[String]) -> Option<TerrainId> {
    let is_light = |it: &String| it.starts_with("light") && (it.contains("forest") || it.contains("wood"));
    TERRAINS.iter().find(|(_, words)| mentions(said, words)).map(|&(id, _)| match id {
        TerrainId::LIGHT_WOODS if mentions(said, "forest") => TerrainId::FOREST,
        TerrainId::FOREST if said.iter().any(is_light) => TerrainId::LIGHT_WOODS,
        id => id,
    })
}

pub fn names_building(said: &[String]) -> bool {
    mentions(said, SETTLEMENTS)
}

pub fn is_settlement(said: &[String]) -> bool {
    names_building(said) && !mentions(said, DESERTED)
}

pub fn is_road(said: &[String]) -> bool {
    mentions(said, ROADS)
}

pub fn is_river(said: &[String]) -> bool {
    mentions(said, RIVERS)
}
