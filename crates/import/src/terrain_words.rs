//! The words that maps, keys and tables use for their ground.

use crate::reading::Choices;
use crate::word_lists::is_among_or_plural;
use campaign::events::{Light, Place, Scope};
use campaign::{Terrain, are_namesakes};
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
/// What a table's name may have beside its terrain.
const ABOUT_TABLES: &str = "encounter event table random travel wandering monster hazard discovery discoverie weather \
                            the a and in on of for at by day night daytime nighttime level tier cr terrain";
/// A map means its ground by these, but a table's name need not.
const ALSO_NOT_TERRAIN: &str = "dead broken clear tree fir field water snow ice mud bush waste";
const ROADS: &str = "road trail path track highway bridge";
const RIVERS: &str = "river stream creek canal";

/// Whether any part of any of `said` is among these words, in the singular or the plural. All are in lower case.
pub fn mentions(said: &[String], words: &str) -> bool {
    let mut parts = said.iter().flat_map(|it| it.split(|letter: char| !letter.is_alphabetic()));
    parts.any(|part| is_among_or_plural(words, part))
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

/// Where a row applies, by its cell under Terrain.
pub fn place_in_cell(cell: &str, choices: &Choices) -> Option<Place> {
    let name = cell.trim().to_lowercase();
    let own = choices.terrains.iter().find(|(_, own)| are_namesakes(own, cell)).map(|&(id, _)| id);
    let is_one_word = name.chars().all(char::is_alphabetic);
    match own.or(Terrain::standard_id(&name)) {
        Some(id) => Some(Place::Terrain(id)),
        None if ["", "any", "anywhere", "all"].contains(&name.as_str()) => Some(Place::Anywhere),
        None if ["road", "roads", "roadside"].contains(&name.as_str()) => Some(Place::Road),
        None if ["river", "rivers"].contains(&name.as_str()) => Some(Place::River),
        None if ["cave", "caves"].contains(&name.as_str()) => Some(Place::Terrain(TerrainId::UNDERGROUND)),
        None => terrain(&[name]).filter(|_| is_one_word).map(Place::Terrain),
    }
}

/// Where and when a table applies, if its name says nothing else: "Swamp at night".
pub fn scope_of_table(name: &str, choices: &Choices) -> Option<Scope> {
    let place = place_of_table(name, choices);
    let said = [name.to_lowercase()];
    let by_day = mentions(&said, "daytime") || said[0].contains("by day");
    let light = match (mentions(&said, "night nighttime"), mentions(&said, "day daytime")) {
        _ if place.is_none() && !telling_words(name).is_empty() => return None,
        (true, false) => Light::Night,
        (false, true) if by_day => Light::Day,
        _ => return place.map(Into::into),
    };
    Some(Scope { light, ..place.unwrap_or_default().into() })
}

fn is_among(words: &str, word: &str) -> bool {
    mentions(&[word.to_lowercase()], words)
}

/// A table's name, without what any table's might have.
fn telling_words(name: &str) -> String {
    let says_something = |word: &&str| {
        !word.is_empty() && !word.contains(|it: char| it.is_ascii_digit()) && !is_among(ABOUT_TABLES, word)
    };
    name.split(|it: char| !it.is_alphanumeric()).filter(says_something).collect::<Vec<_>>().join(" ")
}

/// Where a table applies, if its name says nothing else: "Forest", "100 Swamp Encounters (d100)".
pub fn place_of_table(name: &str, choices: &Choices) -> Option<Place> {
    let rest = telling_words(name);
    let is_vague = !rest.contains(' ') && is_among(ALSO_NOT_TERRAIN, &rest);
    let named = [name, &rest].into_iter().filter(|_| !is_vague).find_map(|name| place_in_cell(name, choices));
    named.filter(|&place| place != Place::Anywhere)
}
