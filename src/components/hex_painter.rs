//! Drawing a hex map on a canvas. Only what is in view is drawn, and like hexes share one path.

use super::motif::{HOUSE, Motif, motif, shade};
use crate::browser::page::token;
use campaign::map::{Cell, Hex, Map};
use rules::{Danger, TerrainId};
use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::Arc;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

const HALF_HEIGHT: f64 = 0.866;
/// In pixels for a hex's side: below these, details would only be noise.
const MOTIFS_FROM: f64 = 12.0;
const NUMBERS_FROM: f64 = 30.0;

/// Everything on the map.
#[derive(Clone, PartialEq)]
pub struct Chart {
    pub map: Option<Arc<Map>>,
    /// The look of each terrain, by id.
    pub looks: Vec<TerrainId>,
    pub party: Option<Hex>,
    /// A line through hexes, its colour's token, and whether it is dashed.
    pub lines: Vec<(Vec<Hex>, &'static str, bool)>,
    /// Numbered from 1.
    pub points: Vec<Hex>,
    pub shows_danger: bool,
    pub dims_hidden: bool,
    /// Blank hexes are paper to paint on, as against the unknown.
    pub outlines_blank: bool,
}

/// Where the map's origin lies on the canvas, and the pixels for a hex's side.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Camera {
    pub x: f64,
    pub y: f64,
    pub side: f64,
}

impl Camera {
    pub fn place(self, hex: Hex) -> (f64, f64) {
        let (x, y) = hex.centre();
        (self.x + x * self.side, self.y + y * self.side)
    }

    pub fn hex_at(self, (x, y): (f64, f64)) -> Hex {
        Hex::at(((x - self.x) / self.side, (y - self.y) / self.side))
    }
}

pub struct Painter<'a> {
    pub context: &'a Context,
    pub camera: Camera,
}

impl Painter<'_> {
    fn outline(&self, hexes: impl Iterator<Item = Hex>) {
        let (context, side) = (self.context, self.camera.side);
        context.begin_path();
        for (x, y) in hexes.map(|hex| self.camera.place(hex)) {
            context.move_to(x + side, y);
            for (across, down) in [(0.5, 1.0), (-0.5, 1.0), (-1.0, 0.0), (-0.5, -1.0), (0.5, -1.0), (1.0, 0.0)] {
                context.line_to(x + across * side, y + down * HALF_HEIGHT * side);
            }
        }
    }

    pub fn wash(&self, hexes: &[Hex], colour: &str, alpha: f64) {
        self.context.set_fill_style_str(&token(colour));
        self.context.set_global_alpha(alpha);
        // A path of thousands of hexes is far slower to fill than the same in small lots.
        for lot in hexes.chunks(64) {
            self.outline(lot.iter().copied());
            self.context.fill();
        }
        self.context.set_global_alpha(1.0);
    }

    fn pen(&self, colour: &str, width: f64, dash: f64) {
        self.context.set_stroke_style_str(&token(colour));
        self.context.set_line_width(width);
        let dashes =
            if dash > 0.0 { js_sys::Array::of2(&dash.into(), &(dash * 1.3).into()) } else { js_sys::Array::new() };
        self.context.set_line_dash(&dashes).ok();
    }

    pub fn ring(&self, hexes: &[Hex], colour: &str, width: f64) {
        self.pen(colour, width, 0.0);
        for lot in hexes.chunks(16) {
            self.outline(lot.iter().copied());
            self.context.stroke();
        }
    }

    fn stamp(&self, hexes: &[Hex], motif: Motif, colour: &str, size: f64) {
        let Ok(path) = Path2d::new_with_path_string(motif.path) else { return };
        let (context, scale) = (self.context, self.camera.side * size / motif.height.max(motif.width * 0.72));
        context.set_fill_style_str(&token(colour));
        for (x, y) in hexes.iter().map(|&hex| self.camera.place(hex)) {
            context.save();
            context.transform(scale, 0.0, 0.0, scale, x, y + motif.height * scale * 0.5).ok();
            context.fill_with_path_2d(&path);
            context.restore();
        }
    }

    fn join(&self, pairs: impl Iterator<Item = (Hex, Hex)>) {
        self.context.begin_path();
        for (from, to) in pairs.map(|(from, to)| (self.camera.place(from), self.camera.place(to))) {
            self.context.move_to(from.0, from.1);
            self.context.line_to(to.0, to.1);
        }
        self.context.stroke();
    }

    /// `down` is in hex sides from the centre. A halo keeps the words readable over anything.
    fn write(&self, words: impl Iterator<Item = (Hex, String)>, font: &str, colour: &str, down: f64, halo: bool) {
        self.context.set_font(font);
        self.context.set_fill_style_str(&token(colour));
        self.pen("--card", 4.0, 0.0);
        for (hex, words) in words {
            let (x, y) = self.camera.place(hex);
            if halo {
                self.context.stroke_text(&words, x, y + down * self.camera.side).ok();
            }
            self.context.fill_text(&words, x, y + down * self.camera.side).ok();
        }
    }

    fn disc(&self, hex: Hex, radius: f64, colour: &str) {
        let (x, y) = self.camera.place(hex);
        self.context.begin_path();
        self.context.arc(x, y, radius, 0.0, TAU).ok();
        self.context.set_fill_style_str(&token(colour));
        self.context.fill();
        self.pen("--card", 2.5, 0.0);
        self.context.stroke();
    }

    pub fn paint(&self, chart: &Chart, (width, height): (f64, f64)) {
        let Some(map) = chart.map.as_ref() else { return };
        let (context, side) = (self.context, self.camera.side);
        let (first, last) = (self.camera.hex_at((-side, -side)), self.camera.hex_at((width + side, height + side)));
        let in_view = |hex: &Hex| (first.0..=last.0).contains(&hex.0) && (first.1 - 1..=last.1 + 1).contains(&hex.1);
        let seen: Vec<Hex> =
            map.hexes().filter(in_view).filter(|&hex| chart.outlines_blank || map.cell(hex).revealed).collect();
        let those = |wanted: &dyn Fn(Cell) -> bool| {
            seen.iter().copied().filter(|&hex| wanted(map.cell(hex))).collect::<Vec<_>>()
        };
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_cap("round");
        let mut by_look: BTreeMap<TerrainId, Vec<Hex>> = BTreeMap::new();
        for &hex in &seen {
            if let Some(id) = map.cell(hex).terrain {
                by_look.entry(chart.looks.get(usize::from(id.0)).copied().unwrap_or(id)).or_default().push(hex);
            }
        }
        for (&look, hexes) in &mut by_look {
            let colour = format!("--land-{}", shade(look));
            self.wash(hexes, &colour, if side < MOTIFS_FROM { 0.7 } else { 0.3 });
            hexes.retain(|&hex| side >= MOTIFS_FROM && !map.cell(hex).settlement);
            self.stamp(hexes, motif(look), &colour, 0.85);
        }
        if side >= MOTIFS_FROM || seen.len() < 4_000 {
            self.ring(&seen, "--line", 1.0);
        }
        let roads = those(&|cell| cell.road);
        self.pen("--road", (side * 0.12).max(1.5), 0.0);
        self.join(roads.iter().flat_map(|&hex| {
            hex.neighbours()
                .into_iter()
                .filter(move |&next| map.cell(next).road)
                .chain([hex])
                .map(move |next| (hex, next))
        }));
        self.stamp(&those(&|cell| cell.settlement), HOUSE, "--ink", if side < MOTIFS_FROM { 1.6 } else { 0.85 });
        if chart.dims_hidden {
            self.wash(&those(&|cell| !cell.revealed), "--paper", 0.72);
        }
        if side >= NUMBERS_FROM {
            self.write(seen.iter().map(|&hex| (hex, hex.to_string())), "10px Alegreya Sans", "--soft", -0.68, false);
        }
        if chart.shows_danger && side >= MOTIFS_FROM {
            let marked = those(&|cell| cell.danger != Danger::Slight).into_iter();
            let marks = marked.map(|hex| (hex, ["safe", "", "!", "!!", "!!!"][map.cell(hex).danger as usize].into()));
            self.write(marks, "bold 13px Alegreya Sans", "--bad", 0.62, false);
        }
        for (hexes, colour, dashed) in &chart.lines {
            self.pen(colour, 4.0, if *dashed { 6.0 } else { 0.0 });
            self.join(hexes.windows(2).map(|pair| (pair[0], pair[1])));
        }
        let labels =
            map.labels().iter().filter(|(hex, _)| in_view(hex) && (side >= MOTIFS_FROM || map.labels().len() < 40));
        self.write(
            labels.map(|(hex, label)| (*hex, present::words::shortened(label, 30))),
            "bold 15px Alegreya",
            "--ink",
            0.8,
            true,
        );
        chart.points.iter().for_each(|&hex| self.disc(hex, 12.0, "--ink"));
        self.write(
            chart.points.iter().copied().zip((1..).map(|number: u32| number.to_string())),
            "bold 15px Alegreya Sans",
            "--card",
            0.0,
            false,
        );
        if let Some(party) = chart.party {
            self.disc(party, 12.0, "--accent");
            self.disc(party, 3.0, "--card");
        }
    }
}
