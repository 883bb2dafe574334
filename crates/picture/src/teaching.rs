//! Terrain by example: each hex that the GM has not set takes the terrain of the set one that looks most like it.

use crate::Looks;
use campaign::Command;
use campaign::map::{Hex, Map, Paint};
use rules::TerrainId;
use std::collections::BTreeMap;

/// It bounds the work of one tap. Only a map that is very large and much painted leaves any examples out.
const MOST_COMPARISONS: usize = 3_000_000;
const FEWEST_OF_A_TERRAIN: usize = 8;
const PAIRS_SAMPLED: usize = 1_000;

type ByTerrain<T> = BTreeMap<Option<TerrainId>, Vec<T>>;

impl Looks {
    /// Sets these hexes, and has the others follow, as one step.
    pub fn teach(&self, map: &Map, hexes: Vec<Hex>, terrain: Option<TerrainId>) -> Command {
        let mut taught = map.clone();
        taught.paint(&hexes, &Paint::Terrain(terrain));
        let guesses = self.guesses(&taught).into_iter().map(|(it, hexes)| Command::Paint(hexes, Paint::Guess(it)));
        Command::Together(guesses.chain([Command::Paint(hexes, Paint::Terrain(terrain))]).collect())
    }

    /// Those that differ from what the map has now.
    fn guesses(&self, map: &Map) -> ByTerrain<Hex> {
        let mut guesses = ByTerrain::new();
        if map.hexes().count() != self.count() {
            return guesses;
        }
        let examples = examples(map);
        let unlike = self.usual_difference();
        for (place, hex) in map.hexes().enumerate().filter(|(_, hex)| map.cell(*hex).is_guessed) {
            let compared = examples.iter().map(|&(example, terrain)| (self.difference(place, example), terrain));
            // A hex that is like none of them stays blank, which shows the GM what is left to name.
            let terrain = compared.min().filter(|&(difference, _)| difference <= unlike).and_then(|(_, it)| it);
            if terrain != map.cell(hex).terrain {
                guesses.entry(terrain).or_default().push(hex);
            }
        }
        guesses
    }

    /// The mean for two hexes taken from anywhere.
    fn usual_difference(&self) -> u32 {
        let scattered = |at: usize, prime: usize| at * prime % self.count();
        let all = (0..PAIRS_SAMPLED).map(|at| self.difference(scattered(at, 7_919), scattered(at + 1, 104_729)));
        all.sum::<u32>() / PAIRS_SAMPLED as u32
    }
}

/// The hexes that the GM has set, by their places on the map.
fn examples(map: &Map) -> Vec<(usize, Option<TerrainId>)> {
    let mut set = ByTerrain::new();
    let mut guessed = 0;
    for (place, cell) in map.hexes().map(|hex| map.cell(hex)).enumerate() {
        match cell.is_guessed {
            true => guessed += 1,
            false => set.entry(cell.terrain).or_default().push(place),
        }
    }
    let most_of_each = (MOST_COMPARISONS / (guessed * set.len()).max(1)).max(FEWEST_OF_A_TERRAIN);
    let spread = |(terrain, places): (Option<TerrainId>, Vec<usize>)| {
        let stride = places.len().div_ceil(most_of_each);
        places.into_iter().step_by(stride).map(move |place| (place, terrain))
    };
    set.into_iter().flat_map(spread).collect()
}
