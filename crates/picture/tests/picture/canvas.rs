use campaign::map::{Grid, Point};
use picture::Pixels;
use rules::Dice;

pub struct Canvas {
    pub size: (u32, u32),
    rgba: Vec<u8>,
}

impl Canvas {
    pub fn new(size: (u32, u32), mut colour: impl FnMut(Point) -> [u8; 3]) -> Self {
        let points = (0..size.1).flat_map(|y| (0..size.0).map(move |x| (f64::from(x) + 0.5, f64::from(y) + 0.5)));
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
        Self { size, rgba: points.flat_map(|point| opaque(colour(point))).collect() }
    }

    /// Blotches of colour on grainy paper, strewn with peaks.
    pub fn art(size: (u32, u32), dice: &mut Dice) -> Self {
        const GROUNDS: [[u8; 3]; 4] = [[90, 140, 190], [215, 200, 150], [140, 170, 90], [90, 130, 80]];
        let mut canvas = Self::new(size, |(x, y)| {
            let height = (x / 97.0 + (y / 53.0).sin()).sin() + (y / 131.0 + (x / 71.0).cos()).cos();
            GROUNDS[(height + 2.0) as usize % 4].map(|it| it + dice.below(9) as u8)
        });
        for _ in 0..size.0 * size.1 / 4_000 {
            let (x, y, half) = (dice.below(size.0).into(), dice.below(size.1).into(), f64::from(5 + dice.below(12)));
            canvas.lines(&[(x - half, y), (x, y - 1.4 * half), (x + half, y)], 2.0, 1.0);
        }
        canvas
    }

    pub fn lines(&mut self, points: &[Point], width: f64, darkness: f64) {
        for pair in points.windows(2) {
            let ((x, y), (across, down)) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let span = |from: f64, by: f64, size: u32| {
                (from.min(from + by) - width).max(0.0) as u32..((from.max(from + by) + width + 1.0) as u32).min(size)
            };
            for (column, row) in
                span(x, across, self.size.0).flat_map(|it| span(y, down, self.size.1).map(move |row| (it, row)))
            {
                let (dx, dy) = (f64::from(column) + 0.5 - x, f64::from(row) + 0.5 - y);
                let along = ((dx * across + dy * down) / (across * across + down * down)).clamp(0.0, 1.0);
                let cover = (width / 2.0 + 0.5 - (dx - along * across).hypot(dy - along * down)).clamp(0.0, 1.0);
                let at = 4 * (row * self.size.0 + column) as usize;
                self.rgba[at..at + 3].iter_mut().for_each(|it| *it = (f64::from(*it) * (1.0 - cover * darkness)) as u8);
            }
        }
    }

    pub fn grid(&mut self, grid: Grid, width: f64, darkness: f64) {
        let (first, last) = grid.block((-99.0, -99.0), (f64::from(self.size.0) + 99.0, f64::from(self.size.1) + 99.0));
        for hex in campaign::map::Map::holding([first, last]).unwrap().hexes() {
            let (x, y) = grid.place(hex);
            self.lines(&grid.corners().map(|corner| (x + corner.0, y + corner.1))[..4], width, darkness);
        }
    }

    pub fn pixels(&self) -> Pixels<'_> {
        Pixels::new(&self.rgba, self.size).unwrap()
    }
}
