//! Where hexes lie on a picture or a screen.

use super::hex::ROOT_3;
use super::{Hex, Layout};
use serde::{Deserialize, Serialize};

/// Across and down.
pub type Point = (f64, f64);

const ANCHOR: Hex = Hex(1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub pointy: bool,
    /// From one column to the next, and from one row to the next. A scan stretches the two apart.
    pub step: Point,
    /// Of `Hex(1, 1)`.
    pub centre: Point,
}

impl Grid {
    /// Unstretched hexes, whose centres are `spacing` apart.
    pub fn regular(pointy: bool, spacing: f64, centre: Point) -> Self {
        Self { pointy, step: Layout::new(pointy).on_page((spacing * ROOT_3 / 2.0, spacing)), centre }
    }

    fn turned(&self, point: Point) -> Point {
        Layout::new(self.pointy).on_page(point)
    }

    /// How far a move across unit hexes goes on this grid.
    fn stretched(&self, (across, along): Point) -> Point {
        let (x, y) = self.turned((across / 1.5, along / ROOT_3));
        (x * self.step.0, y * self.step.1)
    }

    pub fn place(&self, hex: Hex) -> Point {
        let own = hex.centre();
        let anchor = ANCHOR.centre();
        let (x, y) = self.stretched((own.0 - anchor.0, own.1 - anchor.1));
        (self.centre.0 + x, self.centre.1 + y)
    }

    /// How many lines of hexes a point is from the anchor, and how many hexes along a line.
    fn in_steps(&self, (x, y): Point) -> Point {
        self.turned(((x - self.centre.0) / self.step.0, (y - self.centre.1) / self.step.1))
    }

    pub fn hex_at(&self, point: Point) -> Hex {
        let (lines, along) = self.in_steps(point);
        let anchor = ANCHOR.centre();
        Hex::at((anchor.0 + lines * 1.5, anchor.1 + along * ROOT_3))
    }

    /// From any hex's centre, in order round it.
    pub fn corners(&self) -> [Point; 6] {
        [(1.0, 0.0), (0.5, 1.0), (-0.5, 1.0), (-1.0, 0.0), (-0.5, -1.0), (0.5, -1.0)]
            .map(|(across, along)| self.stretched((across, along * ROOT_3 / 2.0)))
    }

    /// The length of a hex's side, were it not stretched.
    pub fn side(&self) -> f64 {
        (self.step.0 * self.step.1 / (1.5 * ROOT_3)).sqrt()
    }

    /// The same grid on a copy that is scaled, and then moved.
    pub fn scaled(&self, by: f64, moved: Point) -> Self {
        let centre = (self.centre.0 * by + moved.0, self.centre.1 * by + moved.1);
        Self { pointy: self.pointy, step: (self.step.0 * by, self.step.1 * by), centre }
    }

    /// The first and the last hex of the smallest block that has every centre within this area.
    pub fn block(&self, top_left: Point, bottom_right: Point) -> (Hex, Hex) {
        let (low, high) = (self.in_steps(top_left), self.in_steps(bottom_right));
        // Even columns sit half a step further along.
        let first = Hex((low.0 + 1.0).ceil() as i16, (low.1 + 0.5).ceil() as i16);
        (first, Hex((high.0 + 1.0).floor() as i16, (high.1 + 1.0).floor() as i16))
    }

    /// The grid that has `Hex(1, 1)` at one point and `other` at a second. Along an axis on which the two are in
    /// line, it keeps its shape. `None` unless the second lies the right way from the first.
    pub fn through(&self, centre: Point, other: Hex, at: Point) -> Option<Self> {
        let was = self.place(other);
        let reach = (at.0 - centre.0, at.1 - centre.1);
        let ratio = |now: f64, before: f64| (before.abs() > 1e-6).then(|| now / before);
        let (x, y) = (ratio(reach.0, was.0 - self.centre.0), ratio(reach.1, was.1 - self.centre.1));
        let (x, y) = (x.or(y)?, y.or(x)?);
        (x > 0.0 && y > 0.0).then_some(Self { pointy: self.pointy, step: (self.step.0 * x, self.step.1 * y), centre })
    }
}
