//! How much of a map is in view.

use campaign::map::{Grid, Point};

/// From the units of a map's grid to pixels: scaled, and then moved.
#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    pub scale: f64,
    pub moved: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { scale: 1.0, moved: (0.0, 0.0) }
    }
}

impl Camera {
    /// With `middle` in the middle of a frame of this size.
    pub fn centred(middle: Point, scale: f64, (width, height): Point) -> Self {
        Self { scale, moved: (width / 2.0 - middle.0 * scale, height / 2.0 - middle.1 * scale) }
    }

    pub fn onto(self, (x, y): Point) -> Point {
        (x * self.scale + self.moved.0, y * self.scale + self.moved.1)
    }

    pub fn back(self, (x, y): Point) -> Point {
        ((x - self.moved.0) / self.scale, (y - self.moved.1) / self.scale)
    }

    pub fn grid(self, grid: Grid) -> Grid {
        grid.scaled(self.scale, self.moved)
    }

    pub fn panned(self, by: Point) -> Self {
        Self { moved: (self.moved.0 + by.0, self.moved.1 + by.1), ..self }
    }

    /// What is under `about` stays there.
    pub fn zoomed(self, about: Point, scale: f64) -> Self {
        let held = self.back(about);
        Self { scale, moved: (about.0 - held.0 * scale, about.1 - held.1 * scale) }
    }
}

pub fn gap(one: Point, other: Point) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}
