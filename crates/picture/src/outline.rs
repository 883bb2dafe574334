//! Laying a grid's outline over a picture's edges: where it fits best, and whether it is really printed there.

use crate::edges::Edges;
use campaign::map::{Grid, Hex, Layout, Point};
use rustfft::num_complex::Complex32;

/// Where a side is probed, as shares of its length. Two probes make a third.
const ALONG: [f64; 6] = [0.15, 0.29, 0.43, 0.57, 0.71, 0.85];
/// How far beside a line the ground is probed, as a share of a side.
const BESIDE: f64 = 0.3;
const MOST_HEXES_PROBED: usize = 3_000;
/// In standard errors. Photographs and other patterns seldom pass 4 at the best of all the grids that are tried.
const LEAST_CERTAINTY: f64 = 5.2;
/// Enlarging or compressing a picture leaves a pattern that is certain, and fainter than this.
const LEAST_CONTRAST: f64 = 0.015;
/// Of the weakest third of a side to the strongest. Lines that only cross a side mark just one part of it.
const LEAST_EVENNESS: f64 = 0.22;
/// Of the lines from centre to corner to the sides. A grid of triangles has both.
const MOST_SPOKES: f64 = 0.6;

/// A line to look for, from a hex's centre.
struct Line {
    probes: [Point; ALONG.len()],
    beside: Point,
    /// An edge along the line, multiplied by this, is real and positive.
    turn: Complex32,
}

impl Line {
    fn new(from: Point, to: Point) -> Self {
        let (x, y) = (to.0 - from.0, to.1 - from.1);
        let normal = Complex32::new(-y as f32, x as f32);
        Self {
            probes: ALONG.map(|share| (from.0 + x * share, from.1 + y * share)),
            beside: (-y * BESIDE, x * BESIDE),
            turn: (normal * normal).conj() / normal.norm_sqr(),
        }
    }

    /// A hex's other three sides are its neighbours'.
    fn sides(grid: &Grid) -> [Self; 3] {
        let corners = grid.corners();
        [0, 1, 2].map(|at| Self::new(corners[at], corners[at + 1]))
    }

    /// How much more the edges at one probe run along the line than those beside it do. `None` off the picture.
    fn probe(&self, (x, y): Point, centre: Point, edge_at: &impl Fn(Point) -> Option<Complex32>) -> Option<f64> {
        let along = |aside: f64| {
            let point = (centre.0 + x + aside * self.beside.0, centre.1 + y + aside * self.beside.1);
            Some(f64::from((edge_at(point)? * self.turn).re))
        };
        Some(along(0.0)? - (along(-1.0)? + along(1.0)?) / 2.0)
    }

    /// For each third. `None` unless all of it is on the picture.
    fn contrast(&self, centre: Point, edge_at: &impl Fn(Point) -> Option<Complex32>) -> Option<[f64; 3]> {
        let mut thirds = [0.0; 3];
        for (place, probe) in self.probes.into_iter().enumerate() {
            thirds[place / 2] += self.probe(probe, centre, edge_at)? / 2.0;
        }
        Some(thirds)
    }

    /// For as much of it as is on the picture.
    fn glimpse(&self, centre: Point, edges: &Edges) -> Option<f64> {
        let seen: Vec<f64> = self.probes.iter().filter_map(|&at| self.probe(at, centre, &|it| edges.at(it))).collect();
        (!seen.is_empty()).then(|| mean(&seen))
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MAX, f64::min)
}

/// One line, over all the hexes.
struct Tally {
    thirds: [f64; 3],
    count: f64,
    spread: f64,
}

impl Tally {
    fn of(line: &Line, centres: &[Point], edges: &Edges) -> Self {
        let all: Vec<[f64; 3]> = centres.iter().filter_map(|&at| line.contrast(at, &|it| edges.at(it))).collect();
        let count = all.len().max(1) as f64;
        let thirds = [0, 1, 2].map(|third| all.iter().map(|it| it[third]).sum::<f64>() / count);
        let squares: f64 = all.iter().map(|it| (mean(it) - mean(&thirds)).powi(2)).sum();
        Self { thirds, count, spread: (squares / (count - 1.0).max(1.0)).sqrt() }
    }

    fn contrast(&self) -> f64 {
        mean(&self.thirds)
    }

    fn weight(&self) -> f64 {
        self.contrast() * self.count.sqrt()
    }

    /// A few hexes that agree exactly are not certain for that.
    fn certainty(&self) -> f64 {
        self.weight() / self.spread.max(self.contrast().abs() / 2.0).max(f64::EPSILON)
    }
}

/// A grid, in the pixels of the edges that it lies over.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub grid: Grid,
    pub edges: &'a Edges,
}

impl<'a> Fit<'a> {
    /// Finds the centre: the whole picture is folded on to one repeat of the grid, and the outline slid over that.
    pub fn slide(grid: Grid, edges: &'a Edges) -> Self {
        let layout = Layout::new(grid.pointy);
        let (across, along) = layout.on_page(grid.step);
        let period = layout.on_page((2.0 * across, along));
        let (columns, rows) = (period.0.round() as usize, period.1.round() as usize);
        let bin = |at: f64, period: f64, bins: usize| ((at / period).rem_euclid(1.0) * bins as f64) as usize % bins;
        let column_of: Vec<usize> = (0..edges.width).map(|x| bin(x as f64 + 0.5, period.0, columns)).collect();
        let mut folded = vec![(Complex32::ZERO, 0.0); columns * rows];
        for (y, row) in edges.values.chunks(edges.width).enumerate() {
            let bins = &mut folded[bin(y as f64 + 0.5, period.1, rows) * columns..];
            for (edge, &column) in row.iter().zip(&column_of) {
                bins[column] = (bins[column].0 + edge, bins[column].1 + 1.0);
            }
        }
        let folded_at = |(x, y): Point| {
            let (sum, count): (_, f32) = folded[bin(y, period.1, rows) * columns + bin(x, period.0, columns)];
            sum / count.max(1.0)
        };
        // A repeat has two hexes.
        let edge_at = |(x, y): Point| Some(folded_at((x, y)) + folded_at((x + period.0 / 2.0, y + period.1 / 2.0)));
        let sides = Line::sides(&grid);
        let merit = |centre: Point| {
            let contrasts = sides.each_ref().map(|side| side.contrast(centre, &edge_at).map_or(0.0, |it| mean(&it)));
            mean(&contrasts) + least(contrasts)
        };
        let centres = (0..columns * rows.div_ceil(2)).map(|at| ((at % columns) as f64, (at / columns) as f64));
        let best = centres.map(|centre| (merit(centre), centre)).max_by(|a, b| a.0.total_cmp(&b.0));
        Self { grid: Grid { centre: best.map_or(grid.centre, |best| best.1), ..grid }, edges }
    }

    fn size(&self) -> Point {
        (self.edges.width as f64, self.edges.height as f64)
    }

    fn hexes(&self) -> Vec<Hex> {
        let (first, last) = self.grid.block((-self.grid.side() / 4.0, -self.grid.side() / 4.0), self.size());
        (first.0..=last.0).flat_map(|line| (first.1..=last.1).map(move |along| Hex(line, along))).collect()
    }

    fn tallies(&self, lines: &[Line; 3], hexes: &[Hex]) -> [Tally; 3] {
        let probed = hexes.iter().step_by(hexes.len() / MOST_HEXES_PROBED + 1);
        let centres: Vec<Point> = probed.map(|&hex| self.grid.place(hex)).collect();
        lines.each_ref().map(|line| Tally::of(line, &centres, self.edges))
    }

    /// For choosing between grids: the evidence for the least printed of the three sides.
    pub fn weight(&self) -> f64 {
        let hexes = self.hexes();
        let probed_for = (hexes.len() / MOST_HEXES_PROBED + 1) as f64;
        least(self.tallies(&Line::sides(&self.grid), &hexes).iter().map(Tally::weight)) * probed_for.sqrt()
    }

    pub fn is_printed(&self) -> bool {
        let hexes = self.hexes();
        let corners = self.grid.corners();
        let sides = self.tallies(&Line::sides(&self.grid), &hexes);
        let spokes = self.tallies(&[0, 2, 4].map(|at| Line::new((0.0, 0.0), corners[at])), &hexes);
        let thirds = || sides.iter().flat_map(|side| side.thirds);
        least(sides.iter().map(Tally::certainty)) >= LEAST_CERTAINTY
            && least(sides.iter().map(Tally::contrast)) >= LEAST_CONTRAST
            && least(thirds()) >= LEAST_EVENNESS * thirds().fold(0.0, f64::max)
            && least(spokes.iter().map(Tally::contrast)) <= MOST_SPOKES * least(sides.iter().map(Tally::contrast))
            && self.is_in_every_hex(&hexes)
    }

    /// A pattern with longer steps marks only every second or third hex.
    fn is_in_every_hex(&self, hexes: &[Hex]) -> bool {
        let sides = Line::sides(&self.grid);
        let contrasts = |hexes: &[Hex]| self.tallies(&sides, hexes).map(|tally| tally.contrast());
        let usual = contrasts(hexes);
        let is_marked = |(lines, along): (i16, i16), class: i16| {
            let class_of = |hex: &Hex| hex.0.rem_euclid(lines) * along + hex.1.rem_euclid(along);
            let hexes: Vec<Hex> = hexes.iter().copied().filter(|hex| class_of(hex) == class).collect();
            contrasts(&hexes).into_iter().zip(usual).all(|(own, usual)| own >= LEAST_EVENNESS * usual)
        };
        [(2, 1), (1, 2), (3, 1), (1, 3)].into_iter().all(|every| (0..every.0 * every.1).all(|it| is_marked(every, it)))
    }

    /// Nudges the steps and the centre for as long as the outline fits better.
    pub fn polished(self) -> Self {
        let (width, height) = self.size();
        // Stretching about the middle moves the far hexes alike.
        let centre = self.grid.place(self.grid.hex_at((width / 2.0, height / 2.0)));
        let mut fit = Self { grid: Grid { centre, ..self.grid }, ..self };
        let hexes = fit.hexes();
        let merit = |fit: &Self| fit.tallies(&Line::sides(&fit.grid), &hexes).iter().map(Tally::contrast).sum::<f64>();
        let mut best = merit(&fit);
        for pixels in [1.0, -1.0, 1.0, -1.0, 0.5, -0.5, 0.25, -0.25] {
            for (x, y, stretches) in [(1.0, 0.0, false), (0.0, 1.0, false), (1.0, 0.0, true), (0.0, 1.0, true)] {
                let mut grid = fit.grid;
                if stretches {
                    grid.step.0 *= 1.0 + 2.0 * x * pixels / width;
                    grid.step.1 *= 1.0 + 2.0 * y * pixels / height;
                } else {
                    grid.centre = (grid.centre.0 + x * pixels, grid.centre.1 + y * pixels);
                }
                let nudged = Self { grid, ..fit };
                let merit = merit(&nudged);
                if merit > best {
                    (best, fit) = (merit, nudged);
                }
            }
        }
        fit
    }

    /// The same grid, starting from the hex that is likeliest to be printed as 0101.
    pub fn counted_from_corner(&self) -> Grid {
        let sides = Line::sides(&self.grid);
        let hexes = self.hexes();
        let faintest = least(self.tallies(&sides, &hexes).iter().map(Tally::contrast)) / 4.0;
        let glimpse = |side: &Line, hex: &Hex| side.glimpse(self.grid.place(*hex), self.edges);
        // The margin borders the map, but has no sides between hexes of its own.
        let is_divided =
            |line: &&[Hex]| mean(&line.iter().filter_map(|hex| glimpse(&sides[1], hex)).collect::<Vec<_>>()) > faintest;
        let is_outlined = |hex: &&Hex| sides.iter().all(|side| glimpse(side, hex).is_none_or(|it| it > faintest));
        let first_line = hexes.chunk_by(|a, b| a.0 == b.0).find(is_divided).unwrap_or(&hexes);
        let is_inside = |hex: &&Hex| {
            let (x, y) = self.grid.place(**hex);
            x.min(y) > -self.grid.side() / 4.0
        };
        let first = first_line.iter().filter(is_inside).find(is_outlined).or(first_line.first());
        first.map_or(self.grid, |&first| Grid { centre: self.grid.place(first), ..self.grid })
    }
}
