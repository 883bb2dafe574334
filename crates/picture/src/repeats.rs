//! The steps at which a picture repeats as a hex grid would. Many such steps are not its grid, or no grid at all.

use crate::edges::Edges;
use campaign::map::{Grid, Layout, Point};
use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex32;
use rustfft::{Fft, FftDirection};

pub const LONGEST_SIDE: usize = 1_024;
const SMALLEST_STEP: usize = 6;
/// Of the step between two columns of flat hexes to the step down one. Unstretched, it is 0.87.
const SHAPES: (f64, f64) = (0.6, 1.25);
const FEWEST_HEXES_ACROSS: f64 = 2.5;
const TRIED_EACH_WAY_UP: usize = 8;
/// Of the lowest of three neighbours' peaks to their mean. A pattern of squares lacks the slanting two.
const LEAST_PEAK: f64 = 0.25;
const MOST_PEAK_ACROSS: f64 = 0.75;
/// In pixels: a peak is measured against what lies this far from it.
const SHOULDER: f64 = 3.0;

/// How like itself the picture is when it is moved: its autocorrelation.
pub struct Repeats {
    likeness: Vec<f32>,
    padded: (usize, usize),
    size: Point,
}

impl Repeats {
    /// No side of `edges` may be over [`LONGEST_SIDE`].
    pub fn of(edges: &Edges) -> Self {
        let pad = |side: usize| (side * 4 / 3).next_power_of_two().min(LONGEST_SIDE);
        let (width, height) = (pad(edges.width), pad(edges.height));
        let mean = edges.values.iter().sum::<Complex32>() / edges.values.len() as f32;
        let mut values = vec![Complex32::ZERO; width * height];
        for (row, edges) in values.chunks_mut(width).zip(edges.values.chunks(edges.width)) {
            row.iter_mut().zip(edges).for_each(|(value, edge)| *value = edge - mean);
        }
        let mut spectrum = transformed(values, width, FftDirection::Forward);
        spectrum.iter_mut().for_each(|value| *value = value.norm_sqr().into());
        let likeness = transformed(spectrum, height, FftDirection::Inverse).iter().map(|value| value.re).collect();
        Self { likeness, padded: (width, height), size: (edges.width as f64, edges.height as f64) }
    }

    fn at(&self, (x, y): Point) -> f64 {
        let (width, height) = self.padded;
        let (left, top) = (x.floor(), y.floor());
        let wrapped = |at: f64, side: usize| (at as isize).rem_euclid(side as isize) as usize;
        let get = |x: f64, y: f64| f64::from(self.likeness[wrapped(y, height) * width + wrapped(x, width)]);
        let row = |y| get(left, y) * (1.0 + left - x) + get(left + 1.0, y) * (x - left);
        row(top) * (1.0 + top - y) + row(top + 1.0) * (y - top)
    }

    fn peak(&self, (x, y): Point) -> f64 {
        let shoulders = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
        let around: f64 = shoulders.iter().map(|(dx, dy)| self.at((x + dx * SHOULDER, y + dy * SHOULDER))).sum();
        self.at((x, y)) - around / 4.0
    }

    /// The likeliest, of both kinds. Their centres are yet to be found.
    pub fn grids(&self) -> Vec<Grid> {
        let of_kind = |pointy| {
            let layout = Layout::new(pointy);
            let steps = self.likeliest(layout).into_iter().map(move |step| self.refined(layout, step));
            let steps = steps.filter(move |&step| self.merit(layout, step) > 0.0);
            steps.map(move |step| Grid { pointy, step: layout.on_page(step), centre: (0.0, 0.0) })
        };
        of_kind(false).chain(of_kind(true)).collect()
    }

    /// Here and below, a step is from one line of hexes to the next, and then along a line. 0 rules it out.
    fn merit(&self, layout: Layout, (across, along): Point) -> f64 {
        let peak = |shift| self.peak(layout.on_page(shift));
        let peaks = [(0.0, along), (across, along / 2.0), (across, -along / 2.0)].map(peak);
        let mean = peaks.iter().sum::<f64>() / 3.0;
        let least = peaks.into_iter().fold(f64::MAX, f64::min);
        // Squares repeat straight across too, where a hex has no neighbour.
        let is_staggered = peak((across, 0.0)) < MOST_PEAK_ACROSS * mean;
        if least > LEAST_PEAK * mean && is_staggered { mean + least } else { 0.0 }
    }

    fn likeliest(&self, layout: Layout) -> Vec<Point> {
        let (wide, long) = layout.on_page(self.size);
        let mut steps = Vec::new();
        for along in (SMALLEST_STEP..(long / FEWEST_HEXES_ACROSS) as usize).map(|it| it as f64) {
            let widest = (along * SHAPES.1).min(wide / FEWEST_HEXES_ACROSS);
            let acrosses = ((along * SHAPES.0).ceil() as usize..=widest as usize).map(|it| it as f64);
            steps.extend(
                acrosses.map(|across| (self.merit(layout, (across, along)), (across, along))).filter(|it| it.0 > 0.0),
            );
        }
        steps.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut best: Vec<Point> = Vec::new();
        for (_, step) in steps {
            let is_near = |other: &Point| (other.0 - step.0).abs().max((other.1 - step.1).abs()) <= SHOULDER;
            if best.len() < TRIED_EACH_WAY_UP && !best.iter().any(is_near) {
                best.push(step);
            }
        }
        best
    }

    /// An error in a step shows twice as much two hexes away, so each round looks further and moves less.
    fn refined(&self, layout: Layout, mut step: Point) -> Point {
        let (wide, long) = layout.on_page(self.size);
        let mut reach = 1;
        while reach == 1 || f64::from(reach) * step.1 < wide.max(long) {
            let ring = (0..=reach).flat_map(|line| (-2 * reach..=2 * reach).map(move |half: i32| (line, half)));
            let ring = ring.filter(|&(line, half)| (line + half) % 2 == 0 && 2 * line + half.abs() > reach);
            let far: Vec<Point> = ring
                .map(|(line, half)| (f64::from(line), f64::from(half) / 2.0))
                .filter(|(lines, hexes)| lines * step.0 < wide / 2.0 && hexes.abs() * step.1 < long / 2.0)
                .collect();
            let likeness = |(across, along): Point| -> f64 {
                let shifts = far.iter().step_by(far.len() / 200 + 1);
                shifts.map(|(lines, hexes)| self.at(layout.on_page((lines * across, hexes * along)))).sum()
            };
            let nudges = [0.0, -0.4, 0.4, -0.8, 0.8].map(|pixels| pixels / f64::from(reach));
            let tries = nudges.iter().flat_map(|x| nudges.iter().map(move |y| (step.0 + x, step.1 + y)));
            let scored = tries.map(|step| (likeness(step), step));
            step = scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map_or(step, |best| best.1);
            reach *= 2;
        }
        step
    }
}

/// The Fourier transform of rows that are `width` long. Its rows are the columns of the true result.
fn transformed(mut values: Vec<Complex32>, width: usize, direction: FftDirection) -> Vec<Complex32> {
    let height = values.len() / width;
    Radix4::new(width, direction).process(&mut values);
    let mut turned: Vec<Complex32> = Vec::with_capacity(values.len());
    (0..width).for_each(|x| turned.extend(values[x..].iter().step_by(width)));
    Radix4::new(height, direction).process(&mut turned);
    turned
}
