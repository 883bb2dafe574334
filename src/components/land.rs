//! The land of the progress bar, as SVG made only of numbers and our own paths.

use super::motif::{HOUSE, Motif, motif, shade};
use super::scenery::Band;
use present::words;
use rules::{Dice, Stop};

const HEIGHT: u32 = 84;
const GROUND: u32 = 70;
/// The route starts and ends this far inside the picture, so that the party's marker fits.
pub(super) const MARGIN: u32 = 18;

#[derive(Default)]
struct Layers {
    far: String,
    near: String,
    marks: String,
}

pub(super) fn drawing(bands: &[Band], width: u32) -> String {
    let end = f64::from(width);
    let margin = f64::from(MARGIN);
    let mut layers = Layers::default();
    let mut left = 0.0;
    let mut covered = 0.0;
    for (at, band) in bands.iter().enumerate() {
        covered += band.share;
        let right = if at + 1 == bands.len() { end } else { margin + covered * (end - 2.0 * margin) };
        layers.draw_ground(band, left, right - left, Dice::keyed(&[at as u64]));
        if band.road {
            layers.marks += &format!(r#"<path class="road" d="M{} 77H{}"/>"#, left as i32, right as i32);
        }
        let stop_at = right.min(end - margin);
        layers.marks += &match band.stop {
            Stop::Settlement => standing(HOUSE, "house", stop_at, 1.0),
            Stop::Halt => format!(r#"<path class="house" d="M{} 70v-28l14 5-12 5v18z"/>"#, stop_at as i32),
            Stop::None => String::new(),
        };
        left = right;
    }
    let Layers { far, near, marks } = layers;
    format!(
        r#"<svg viewBox="0 0 {width} {HEIGHT}" preserveAspectRatio="none"><g class="far">{far}</g>{near}{marks}</svg>"#
    )
}

impl Layers {
    /// `dice` scatter the motifs, in the same way each time.
    fn draw_ground(&mut self, band: &Band, left: f64, span: f64, mut dice: Dice) {
        let strip = |class: &str, top: u32, height: u32| {
            format!(
                r#"<rect class="{class}" x="{}" y="{top}" width="{}" height="{height}"/>"#,
                left as i32,
                span as i32 + 1
            )
        };
        let Some(look) = band.look else {
            if span > f64::from(MARGIN + 1) {
                self.marks += &strip("fog", 0, GROUND);
            }
            return;
        };
        let motif = motif(look);
        let class = format!("land-{}", shade(look));
        let fit = (span / motif.width * 1.3).clamp(0.3, 1.0);
        let step = motif.width * 0.72 * fit;
        let edge = (motif.width * 0.3 * fit).min(span / 2.0);
        let count = ((span - 2.0 * edge) / step).ceil().max(1.0);
        for place in (0..count as u32).filter(|_| span > 2.0) {
            for (layer, size, shift) in [(&mut self.far, 1.05, 0.15), (&mut self.near, 0.72, 0.6)] {
                let along = (f64::from(place) + shift + f64::from(dice.below(30)) / 100.0) / count;
                let scale = fit * size * (0.75 + f64::from(dice.below(35)) / 100.0);
                *layer += &standing(motif, &class, left + edge + along * (span - 2.0 * edge), scale);
            }
        }
        self.near += &strip(&class, GROUND - 2, 3);
    }
}

fn standing(motif: Motif, class: &str, x: f64, scale: f64) -> String {
    let place = format!(r#"transform="translate({} {GROUND}) scale({})""#, x as i32, words::number(scale));
    let cap =
        if motif.cap.is_empty() { String::new() } else { format!(r#"<path class="cap" {place} d="{}"/>"#, motif.cap) };
    format!(r#"<path class="{class}" {place} d="{}"/>{cap}"#, motif.path)
}
