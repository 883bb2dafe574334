//! How well terrain by example agrees with a key: `cargo run -p waymark-import --example agreement PICTURE KEY`.
//! Each tap names a hex that is wrong, picked at random, as the key has it.

#[path = "inspect/decode.rs"]
mod decode;

use campaign::map::{Hex, Layout, Map, Picture, PictureId};
use campaign::{Campaign, Command, Library};
use import::Found;
use picture::{Looks, Pixels};
use rules::{Dice, TerrainId, TravelMode};
use std::collections::BTreeMap;
use std::error::Error;

const TAPS: usize = 20;
const TRIALS: u64 = 50;

type Key = BTreeMap<Hex, TerrainId>;

fn main() -> Result<(), Box<dyn Error>> {
    let file =
        |place| Ok::<_, Box<dyn Error>>(std::fs::read(std::env::args_os().nth(place).ok_or("Name two files.")?)?);
    let (size, rgba) = decode::decode(&file(1)?)?;
    let pixels = Pixels::new(&rgba, size).ok_or(import::BROKEN_PICTURE)?;
    let grid = picture::find_grid(&pixels, &|_| ()).ok_or("The picture has no grid.")?;
    let map = Map::over(Picture::new(PictureId::of(&rgba), size, grid, true), Layout::new(grid.pointy))?;
    let Found::Key(draft) = import::open("", &file(2)?, &import::Choices::default()).found? else {
        return Err("That is not a key.".into());
    };
    let key: Key = draft.entries.iter().filter_map(|it| map.hex_numbered(it.at).zip(it.terrain())).collect();
    let looks = Looks::of(&pixels, &grid, map.hexes());
    let mut shares = (0..TRIALS).map(|seed| agreement(&map, &looks, &key, seed)).collect::<Result<Vec<_>, _>>()?;
    shares.sort_by(f64::total_cmp);
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    let worst = shares[0];
    let best = shares[shares.len() - 1];
    println!("{mean:.1}% of {} hexes after {TAPS} taps; from {worst:.1}% to {best:.1}% in {TRIALS} trials", key.len());
    Ok(())
}

/// In percent.
fn agreement(map: &Map, looks: &Looks, key: &Key, seed: u64) -> Result<f64, Box<dyn Error>> {
    let library = Library::default();
    let dice = &mut Dice::keyed(&[seed]);
    let mut campaign = Campaign::new("Trial", TravelMode::Combined, 0);
    campaign.apply(Command::OpenMap(Some(map.clone())), &library)?;
    let wrong =
        |map: &Map| key.keys().copied().filter(|hex| map.cell(*hex).terrain != Some(key[hex])).collect::<Vec<_>>();
    let mut map = map.clone();
    for _ in 0..TAPS {
        let wrong = wrong(&map);
        let Some(&hex) = wrong.get(dice.below(wrong.len() as u32) as usize) else { break };
        campaign.apply(looks.teach(&map, vec![hex], Some(key[&hex])), &library)?;
        map = campaign.state().map.as_deref().ok_or("The map has gone.")?.clone();
    }
    Ok(100.0 * (1.0 - wrong(&map).len() as f64 / key.len() as f64))
}
