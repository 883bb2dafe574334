//! The edges in a picture. Each is a complex number whose angle is twice that of the way across it, so the two flanks
//! of a line agree, lines at right angles cancel, and ground with no grain averages to nothing.

use crate::Pixels;
use campaign::map::Point;
use rustfft::num_complex::Complex32;

/// A change of shade that is about as likely to be rounding as a line.
const FAINTEST: f32 = 0.03;
const SAMPLED_FOR_GRAIN: usize = 20_000;

pub struct Edges {
    pub width: usize,
    pub height: usize,
    pub values: Vec<Complex32>,
}

impl Edges {
    /// Strength levels off, so that a faint grid counts for nearly as much as the bold art over it.
    pub fn of(pixels: &Pixels) -> Self {
        let (width, height) = (pixels.width, pixels.height);
        let mut edges = Self::from_fn(width, height, |x, y| {
            let left = pixels.at(x.saturating_sub(1), y);
            let right = pixels.at((x + 1).min(width - 1), y);
            let above = pixels.at(x, y.saturating_sub(1));
            let below = pixels.at(x, (y + 1).min(height - 1));
            let slope =
                |channel: usize| Complex32::new(right[channel] - left[channel], below[channel] - above[channel]);
            (0..4).map(slope).map(|slope| slope * slope).sum()
        });
        let half_strength = FAINTEST + 2.0 * edges.grain();
        for edge in &mut edges.values {
            let strength = strength(*edge);
            *edge /= (strength * (strength + half_strength)).max(f32::EPSILON);
        }
        edges
    }

    fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> Complex32) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    /// The median strength: that of the paper's texture, or the noise of a scan.
    fn grain(&self) -> f32 {
        let stride = (self.values.len() / SAMPLED_FOR_GRAIN) | 1;
        let mut strengths: Vec<f32> = self.values.iter().step_by(stride).copied().map(strength).collect();
        let middle = strengths.len() / 2;
        *strengths.select_nth_unstable_by(middle, f32::total_cmp).1
    }

    pub fn get(&self, x: usize, y: usize) -> Complex32 {
        self.values[y * self.width + x]
    }

    /// Between pixels, whose centres are at the halves. `None` outside.
    pub fn at(&self, (x, y): Point) -> Option<Complex32> {
        let (x, y) = (x - 0.5, y - 0.5);
        if x < 0.0 || y < 0.0 || x >= (self.width - 1) as f64 || y >= (self.height - 1) as f64 {
            return None;
        }
        let left = x as usize;
        let top = y as usize;
        let across = x.fract() as f32;
        let down = y.fract() as f32;
        let row = |y| self.get(left, y) * (1.0 - across) + self.get(left + 1, y) * across;
        Some(row(top) * (1.0 - down) + row(top + 1) * down)
    }

    pub fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let pair = |y| self.get(2 * x, y) + self.get(2 * x + 1, y);
            (pair(2 * y) + pair(2 * y + 1)) / 4.0
        })
    }

    /// It joins the two flanks of a line.
    pub fn blurred(&self) -> Self {
        let (width, height) = (self.width, self.height);
        let across = Self::from_fn(width, height, |x, y| {
            self.get(x.saturating_sub(1), y) + self.get(x, y) + self.get((x + 1).min(width - 1), y)
        });
        Self::from_fn(width, height, |x, y| {
            (across.get(x, y.saturating_sub(1)) + across.get(x, y) + across.get(x, (y + 1).min(height - 1))) / 9.0
        })
    }

    /// No more than `side` each way.
    pub fn middle(&self, side: usize) -> Self {
        let (width, height) = (self.width.min(side), self.height.min(side));
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }
}

/// The size of the slope whose square this is.
fn strength(edge: Complex32) -> f32 {
    edge.norm_sqr().sqrt().sqrt()
}
