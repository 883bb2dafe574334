//! Drawing the GM's own picture, whole or under fog.

use super::painter::Painter;
use crate::browser::file_worker::Art;
use campaign::map::{Hex, Map};
use web_sys::ImageBitmap;

/// In pixels of the level that is drawn: how far scaling can carry one pixel's colour.
const BLEED: f64 = 3.0;

impl Painter {
    /// The smallest that has a pixel for each of the screen's, and how large one of its pixels is drawn.
    fn level<'a>(&self, art: &'a Art, density: f64) -> Option<(&'a ImageBitmap, f64)> {
        let pixel = |level: &ImageBitmap| self.camera.scale * f64::from(art.size.0) / f64::from(level.width());
        let level = art.levels.iter().rfind(|level| pixel(level) * density <= 1.0).or(art.levels.first())?;
        Some((level, pixel(level)))
    }

    pub fn art(&self, art: &Art, density: f64) {
        let Some((level, _)) = self.level(art, density) else { return };
        let ((left, top), scale) = (self.camera.moved, self.camera.scale);
        let (width, height) = (f64::from(art.size.0) * scale, f64::from(art.size.1) * scale);
        self.context.draw_image_with_image_bitmap_and_dw_and_dh(level, left, top, width, height).ok();
    }

    /// On an empty canvas. The picture is drawn only where the hexes have been, so nothing else of it is ever there
    /// to be covered. They are shaved along the fog, or scaling would blend hidden pixels into their edges.
    pub fn art_within(&self, art: &Art, density: f64, map: &Map, revealed: &[Hex]) {
        let Some((_, pixel)) = self.level(art, density) else { return };
        self.wash(revealed, "--ink", 1.0);
        self.ring(revealed, "--ink", 1.0);
        self.context.set_global_composite_operation("destination-out").ok();
        self.pen("--ink", 2.0 * BLEED * pixel.max(1.0 / density), 0.0);
        self.segments(&self.borders(revealed, |_, next| !map.cell(next).is_known()));
        self.context.set_global_composite_operation("source-in").ok();
        self.art(art, density);
        self.context.set_global_composite_operation("source-over").ok();
    }
}
