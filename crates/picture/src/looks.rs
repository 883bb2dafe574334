//! What each hex of a picture looks like, as a few numbers that can be compared.

use crate::Pixels;
use campaign::map::{Grid, Hex};
use serde::{Deserialize, Serialize};

/// A hex is sampled at so many points each way, over a square that keeps clear of its outline.
const SAMPLES: usize = 18;
const SQUARE_IN_SIDES: f64 = 1.2;
const THUMBNAIL: usize = 3;
/// From dark to light. A symbol shows in the outer ones, and the ground in the middle.
const SHADES: [(f64, f32); 5] = [(0.08, 0.25), (0.25, 0.4), (0.5, 1.0), (0.75, 1.0), (0.92, 0.5)];
const THUMBNAIL_WEIGHT: f32 = 0.3;
const GRAIN_WEIGHT: f32 = 3.0;
const GRAINS: [(usize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

const LENGTH: usize = 3 * SHADES.len() + THUMBNAIL * THUMBNAIL + GRAINS.len();

type Colour = [f32; 3];

/// One for each hex, in the order of the map's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Looks(Vec<[u8; LENGTH]>);

impl Looks {
    pub fn of(pixels: &Pixels, grid: &Grid, hexes: impl Iterator<Item = Hex>) -> Self {
        Self(hexes.map(|hex| look(&samples(pixels, grid, hex))).collect())
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// Between the hexes at these places.
    pub(crate) fn difference(&self, one: usize, other: usize) -> u32 {
        self.0[one].iter().zip(&self.0[other]).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
    }
}

/// Row by row. A hex that the picture's edge cuts is completed by its reflection.
fn samples(pixels: &Pixels, grid: &Grid, hex: Hex) -> Vec<Colour> {
    let centre = grid.place(hex);
    let square = grid.side() * SQUARE_IN_SIDES;
    let pixel = |centre: f64, place: usize, scale: f64, size: usize| {
        let at = ((centre + square * ((place as f64 + 0.5) / SAMPLES as f64 - 0.5)) / scale).abs();
        at.min(2.0 * size as f64 - at).clamp(0.0, size as f64 - 1.0) as usize
    };
    let sample = |at: usize| {
        let x = pixel(centre.0, at % SAMPLES, pixels.scale.0, pixels.width);
        let [red, green, blue, alpha] = pixels.at(x, pixel(centre.1, at / SAMPLES, pixels.scale.1, pixels.height));
        [red, green, blue].map(|over_black| over_black + 1.0 - alpha)
    };
    (0..SAMPLES * SAMPLES).map(sample).collect()
}

fn lightness(colour: &Colour) -> f32 {
    colour.iter().sum::<f32>() / 3.0
}

fn look(samples: &[Colour]) -> [u8; LENGTH] {
    let lights: Vec<f32> = samples.iter().map(lightness).collect();
    let mut numbers = shades(samples).chain(thumbnail(&lights)).chain(grain(&lights));
    std::array::from_fn(|_| (numbers.next().unwrap_or_default() * 255.0).round() as u8)
}

/// Its colours, wherever in the hex they lie.
fn shades(samples: &[Colour]) -> impl Iterator<Item = f32> {
    let mut sorted = samples.to_vec();
    sorted.sort_unstable_by(|a, b| lightness(a).total_cmp(&lightness(b)));
    SHADES.into_iter().flat_map(move |(share, weight)| {
        let middle = (sorted.len() as f64 * share) as usize;
        let reach = sorted.len() / 16;
        let band = &sorted[middle - reach..middle + reach];
        [0, 1, 2].map(|channel| weight * band.iter().map(|colour| colour[channel]).sum::<f32>() / band.len() as f32)
    })
}

/// The shape of its symbol.
fn thumbnail(lights: &[f32]) -> impl Iterator<Item = f32> {
    let cell = SAMPLES / THUMBNAIL;
    let mut sums = [0.0; THUMBNAIL * THUMBNAIL];
    for (at, light) in lights.iter().enumerate() {
        sums[at / SAMPLES / cell * THUMBNAIL + at % SAMPLES / cell] += light;
    }
    sums.into_iter().map(move |sum| THUMBNAIL_WEIGHT * sum / (cell * cell) as f32)
}

/// How busy it is in each direction, which tells hatching from dots.
fn grain(lights: &[f32]) -> impl Iterator<Item = f32> {
    GRAINS.into_iter().map(|(across, down)| {
        let inner = (1..SAMPLES - 1).flat_map(|y| (0..SAMPLES - 1).map(move |x| (x, y)));
        let change = |(x, y): (usize, usize)| {
            (lights[y * SAMPLES + x] - lights[y.wrapping_add_signed(down) * SAMPLES + x + across]).abs()
        };
        GRAIN_WEIGHT * inner.map(change).sum::<f32>() / lights.len() as f32
    })
}
