//! The two samples that a first visit offers, and the party that they share.

mod region;
mod road;

use crate::map::{Map, Paint};
use crate::party::Character;
use rules::{Bonuses, ClassLevels, Danger, Edition, Skill, TerrainId, Training};

fn party() -> [Character; 4] {
    use Skill::{Proficient, Untrained};
    let character =
        |name, classes: &[(&str, u8)], bonuses: [i8; 4], passive_perception, cartography, survival, cooking| {
            let classes =
                classes.iter().map(|&(class, levels)| ClassLevels::named(class, levels, Edition::Y2014)).collect();
            let mut character = Character::new(name, classes, Edition::Y2014);
            let [con_save, maps, wilds, wisdom] = bonuses.map(Some);
            character.member.bonuses = Bonuses { con_save, cartography: maps, survival: wilds, wisdom };
            character.member.passive_perception = Some(passive_perception);
            character.member.training = Training { cartography, survival, cooking };
            character
        };
    [
        character("Bren", &[("Fighter", 2), ("Wizard", 3)], [5, 6, 0, 0], 13, Proficient, Untrained, false),
        character("Vex", &[("Warlock", 5)], [2, 4, 1, 1], 11, Proficient, Untrained, false),
        character("Rook", &[("Ranger", 5)], [2, 0, 6, 3], 16, Untrained, Proficient, false),
        character("Ilse", &[("Cleric", 5)], [2, 0, 4, 4], 14, Untrained, Untrained, true),
    ]
}

fn ground(letter: char) -> (TerrainId, Danger) {
    use TerrainId as T;
    match letter {
        'g' => (T::GRASSLAND, Danger::Slight),
        'w' => (T::LIGHT_WOODS, Danger::Slight),
        'f' => (T::FOREST, Danger::Moderate),
        'h' => (T::HILLS, Danger::Slight),
        'm' => (T::MOUNTAINS, Danger::High),
        'c' => (T::COAST, Danger::Slight),
        'b' => (T::BOG, Danger::Moderate),
        's' => (T::SWAMP, Danger::Deadly),
        _ => (T::OPEN_WATER, Danger::Slight),
    }
}

/// From a letter for each hex, row by row.
fn painted(rows: &[&str]) -> Map {
    let mut map = Map::new(rows[0].len() as u8, rows.len() as u8, None);
    for (hex, (terrain, danger)) in map.hexes().zip(rows.concat().chars().map(ground)) {
        map.paint(&[hex], &Paint::Terrain(Some(terrain)));
        map.paint(&[hex], &Paint::Danger(danger));
    }
    map
}
