//! Finding the printed grid: the steps at which the picture repeats are each tried as an outline over it.

use crate::Pixels;
use crate::edges::Edges;
use crate::outline::Fit;
use crate::repeats::{self, Repeats};
use campaign::map::Grid;

/// An outline is tried where its steps are from so many pixels to four times that. The fewer suit thick or unsteady
/// lines, and the more suit thin ones.
const FEWEST_PIXELS_A_STEP: f64 = 14.0;
const SMALLEST_PICTURE: usize = 32;
const POLISHED: usize = 3;

/// The edges at one size, and how many of the picture's pixels each of theirs stands for.
struct Level {
    edges: Edges,
    scale: f64,
}

/// In the pixels of the whole picture, with `Hex(1, 1)` at its top left. `None` if it has none, or if that is in
/// doubt. `progress` hears the share that is done.
pub fn find_grid(pixels: &Pixels, progress: &dyn Fn(f64)) -> Option<Grid> {
    if pixels.width.min(pixels.height) < SMALLEST_PICTURE {
        return None;
    }
    let levels = levels(pixels);
    progress(0.3);
    let is_small = |level: &&Level| level.edges.width.max(level.edges.height) <= repeats::LONGEST_SIDE;
    let whole = levels.iter().find(is_small).unwrap_or(&levels[0]);
    let grid = printed_grid(whole, &levels, &|share| progress(0.3 + 0.45 * share)).or_else(|| {
        // The smallest hexes are lost when the whole picture is shrunk, and show in a part of it.
        let finest = Some(&levels[0]).filter(|finest| finest.scale < whole.scale)?;
        printed_grid(finest, &levels, &|share| progress(0.75 + 0.25 * share))
    })?;
    let (across, down) = pixels.scale;
    let enlarged = |(x, y)| (x * across, y * down);
    Some(Grid { pointy: grid.pointy, step: enlarged(grid.step), centre: enlarged(grid.centre) })
}

/// Each is half the size of the last.
fn levels(pixels: &Pixels) -> Vec<Level> {
    let halved = |(edges, scale): &(Edges, f64)| {
        (edges.width.min(edges.height) >= SMALLEST_PICTURE).then(|| (edges.halved(), 2.0 * scale))
    };
    let sharp = std::iter::successors(Some((Edges::of(pixels), 1.0)), halved);
    sharp.map(|(edges, scale)| Level { edges: edges.blurred(), scale }).collect()
}

fn printed_grid(searched: &Level, levels: &[Level], progress: &dyn Fn(f64)) -> Option<Grid> {
    let grids = Repeats::of(&searched.edges.middle(repeats::LONGEST_SIDE)).grids();
    let mut fits = Vec::new();
    for (done, grid) in grids.iter().enumerate() {
        progress(0.3 + 0.6 * done as f64 / grids.len() as f64);
        let step = grid.step.0.min(grid.step.1) * searched.scale;
        let suited = levels.iter().filter(|level| level.scale == 1.0 || step / level.scale >= FEWEST_PIXELS_A_STEP);
        for level in suited.rev().take(2) {
            let fit = Fit::slide(grid.scaled(searched.scale / level.scale, (0.0, 0.0)), &level.edges);
            fits.push((fit.weight(), fit, level.scale));
        }
    }
    fits.sort_by(|a, b| b.0.total_cmp(&a.0));
    let polished = fits.into_iter().take(POLISHED).map(|(_, fit, scale)| (fit.polished(), scale));
    // If the best fit is some other pattern, a lesser one is only a part of that.
    let (fit, scale) = polished.max_by(|a, b| a.0.weight().total_cmp(&b.0.weight()))?;
    fit.is_printed().then(|| fit.counted_from_corner().scaled(scale, (0.0, 0.0)))
}
