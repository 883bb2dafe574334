//! The GM's own art, which lies under a map's hexes. The file itself is kept apart from the campaign.

use super::{Cell, Grid, Hex, Layout, Map};
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

/// A hex that the picture's edge cuts in half still counts, though its centre is found a little outside.
const EDGE_IN_STEPS: f64 = 0.15;
const THOUSANDTHS: f64 = 1_000.0;
const SMALLEST_STEP: i32 = 2_000;

/// The fingerprint of its file, in hex digits. So copies of a campaign share one picture, and a lost one is known again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PictureId(pub String);

impl PictureId {
    pub fn of(file: &[u8]) -> Self {
        Self(format!("{:016x}", crate::fingerprint(file)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub id: PictureId,
    /// In pixels.
    pub size: (u32, u32),
    /// Without a printed grid, the hexes are there but unseen.
    pub has_grid: bool,
    /// Those of its [`Grid`], in thousandths of a pixel, since a fraction may not read back exactly.
    step: (i32, i32),
    centre: (i32, i32),
}

impl Picture {
    pub fn new(id: PictureId, size: (u32, u32), grid: Grid, has_grid: bool) -> Self {
        let whole = |(x, y): (f64, f64)| ((x * THOUSANDTHS).round() as i32, (y * THOUSANDTHS).round() as i32);
        Self { id, size, has_grid, step: whole(grid.step), centre: whole(grid.centre) }
    }

    pub fn grid(&self, pointy: bool) -> Grid {
        let pixels = |(x, y): (i32, i32)| (f64::from(x) / THOUSANDTHS, f64::from(y) / THOUSANDTHS);
        Grid { pointy, step: pixels(self.step), centre: pixels(self.centre) }
    }

    pub(super) fn check(&self) -> Checked {
        limits::optional_name(&self.id.0)?;
        limits::ensure(self.step.0.min(self.step.1) >= SMALLEST_STEP, "A hex must be at least 2 pixels across.")
    }
}

impl Map {
    /// As many hexes as the picture holds, all waiting for their terrain.
    pub fn over(picture: Picture, layout: Layout) -> Checked<Self> {
        picture.check()?;
        let grid = picture.grid(layout.pointy);
        let edge = (grid.step.0 * EDGE_IN_STEPS, grid.step.1 * EDGE_IN_STEPS);
        let (width, height) = (f64::from(picture.size.0), f64::from(picture.size.1));
        let (first, last) = grid.block((-edge.0, -edge.1), (width + edge.0, height + edge.1));
        let mut map = Self::holding([first, Hex(last.0.max(first.0), last.1.max(first.1))])?;
        map.hexes().for_each(|hex| map.set(hex, Cell { is_guessed: true, ..Cell::BLANK }));
        Ok(Self { layout, picture: Some(picture), ..map })
    }

    /// In the pixels of its picture or, with none, for hexes whose centres are 1 apart.
    pub fn grid(&self) -> Grid {
        let pointy = self.layout.pointy;
        self.picture.as_ref().map_or(Grid::regular(pointy, 1.0, (0.0, 0.0)), |picture| picture.grid(pointy))
    }

    pub fn shows_hexes(&self) -> bool {
        self.picture.as_ref().is_none_or(|picture| picture.has_grid)
    }
}
