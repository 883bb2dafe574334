//! A decoded picture, shrunk so that the work on it does not grow with the file.

use campaign::map::Point;

/// The most hexes that a map can have along a side are still ten pixels each.
const LONGEST_SIDE: u32 = 2_048;

/// The size that a picture should be shrunk to.
pub fn working_size((width, height): (u32, u32)) -> (u32, u32) {
    let scale = (f64::from(LONGEST_SIDE) / f64::from(width.max(height))).min(1.0);
    let scaled = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
    (scaled(width), scaled(height))
}

pub struct Pixels<'a> {
    rgba: &'a [[u8; 4]],
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The pixels of the whole picture for one of these, across and down.
    pub(crate) scale: Point,
}

impl<'a> Pixels<'a> {
    /// `None` unless `rgba` is a picture of `full_size` at its [`working_size`].
    pub fn new(rgba: &'a [u8], full_size: (u32, u32)) -> Option<Self> {
        let (width, height) = working_size(full_size);
        let scale = (f64::from(full_size.0) / f64::from(width), f64::from(full_size.1) / f64::from(height));
        let (width, height) = (width as usize, height as usize);
        (rgba.len() == 4 * width * height).then_some(Self { rgba: rgba.as_chunks().0, width, height, scale })
    }

    /// From 0 to 1, with the colour multiplied by the alpha, since what lies under a clear pixel is arbitrary.
    pub(crate) fn at(&self, x: usize, y: usize) -> [f32; 4] {
        let [red, green, blue, alpha] = self.rgba[y * self.width + x].map(|value| f32::from(value) / 255.0);
        [red * alpha, green * alpha, blue * alpha, alpha]
    }
}
