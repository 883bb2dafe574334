//! The strokes that a map is drawn with. Colours are named by their tokens.

use super::camera::Camera;
use crate::browser::page::token;
use crate::components::motif::Motif;
use campaign::map::{Grid, Hex, Point};
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

/// A path of thousands of hexes is far slower to draw than the same in small lots.
const HEXES_IN_A_PATH: usize = 32;

pub struct Painter {
    pub context: Context,
    pub camera: Camera,
    /// As it lies on the canvas.
    pub grid: Grid,
}

impl Painter {
    pub fn new(context: Context, camera: Camera, grid: Grid) -> Self {
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_cap("round");
        Self { context, camera, grid: camera.grid(grid) }
    }

    pub fn side(&self) -> f64 {
        self.grid.side()
    }

    pub fn faintly(&self, alpha: f64, draw: impl FnOnce()) {
        self.context.set_global_alpha(alpha);
        draw();
        self.context.set_global_alpha(1.0);
    }

    pub fn pen(&self, colour: &str, width: f64, dash: f64) {
        self.context.set_stroke_style_str(&token(colour));
        self.context.set_line_width(width);
        let dashes =
            if dash > 0.0 { js_sys::Array::of2(&dash.into(), &(dash * 1.3).into()) } else { js_sys::Array::new() };
        self.context.set_line_dash(&dashes).ok();
    }

    /// `finish` fills or strokes each lot of them.
    fn trace(&self, hexes: &[Hex], finish: fn(&Context)) {
        let corners = self.grid.corners();
        for lot in hexes.chunks(HEXES_IN_A_PATH) {
            self.context.begin_path();
            for (x, y) in lot.iter().map(|&hex| self.grid.place(hex)) {
                self.context.move_to(x + corners[5].0, y + corners[5].1);
                corners.iter().for_each(|corner| self.context.line_to(x + corner.0, y + corner.1));
            }
            finish(&self.context);
        }
    }

    pub fn wash(&self, hexes: &[Hex], colour: &str, alpha: f64) {
        self.context.set_fill_style_str(&token(colour));
        self.faintly(alpha, || self.trace(hexes, Context::fill));
    }

    pub fn ring(&self, hexes: &[Hex], colour: &str, width: f64) {
        self.pen(colour, width, 0.0);
        self.trace(hexes, Context::stroke);
    }

    /// With the present pen.
    pub fn segments(&self, segments: &[(Point, Point)]) {
        for lot in segments.chunks(6 * HEXES_IN_A_PATH) {
            self.context.begin_path();
            for (from, to) in lot {
                self.context.move_to(from.0, from.1);
                self.context.line_to(to.0, to.1);
            }
            self.context.stroke();
        }
    }

    /// From centre to centre.
    pub fn joins(&self, pairs: impl Iterator<Item = (Hex, Hex)>) -> Vec<(Point, Point)> {
        pairs.map(|(from, to)| (self.grid.place(from), self.grid.place(to))).collect()
    }

    /// The sides of these hexes that face one for which `differs` holds.
    pub fn borders(&self, hexes: &[Hex], differs: impl Fn(Hex, Hex) -> bool) -> Vec<(Point, Point)> {
        let corners = self.grid.corners();
        let mut borders = Vec::new();
        for &hex in hexes.iter().filter(|&&hex| hex.neighbours().iter().any(|&next| differs(hex, next))) {
            let (x, y) = self.grid.place(hex);
            for (from, to) in corners.into_iter().zip(corners.into_iter().cycle().skip(1)) {
                if differs(hex, self.grid.hex_at((x + from.0 + to.0, y + from.1 + to.1))) {
                    borders.push(((x + from.0, y + from.1), (x + to.0, y + to.1)));
                }
            }
        }
        borders
    }

    pub fn stamp(&self, hexes: &[Hex], motif: Motif, colour: &str, size: f64) {
        let Ok(path) = Path2d::new_with_path_string(motif.path) else { return };
        let context = &self.context;
        let scale = self.side() * size / motif.height.max(motif.width * 0.72);
        context.set_fill_style_str(&token(colour));
        for (x, y) in hexes.iter().map(|&hex| self.grid.place(hex)) {
            context.save();
            context.transform(scale, 0.0, 0.0, scale, x, y + motif.height * scale * 0.5).ok();
            context.fill_with_path_2d(&path);
            context.restore();
        }
    }

    /// A halo keeps the words readable over anything.
    pub fn write(&self, words: impl Iterator<Item = (Point, String)>, font: &str, colour: &str, has_halo: bool) {
        self.context.set_font(font);
        self.context.set_fill_style_str(&token(colour));
        self.pen("--card", 4.0, 0.0);
        for ((x, y), words) in words {
            if has_halo {
                self.context.stroke_text(&words, x, y).ok();
            }
            self.context.fill_text(&words, x, y).ok();
        }
    }

    /// A point that is so many of a hex's sides from its centre.
    pub fn beside(&self, hex: Hex, (across, down): Point) -> Point {
        let (x, y) = self.grid.place(hex);
        (x + across * self.side(), y + down * self.side())
    }

    pub fn discs(&self, centres: impl IntoIterator<Item = Point>, radius: f64, colour: &str) {
        self.context.set_fill_style_str(&token(colour));
        self.pen("--card", (radius / 3.0).min(2.5), 0.0);
        for (x, y) in centres {
            self.context.begin_path();
            self.context.arc(x, y, radius, 0.0, TAU).ok();
            self.context.fill();
            self.context.stroke();
        }
    }
}
