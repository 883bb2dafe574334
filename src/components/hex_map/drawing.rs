//! Drawing a chart, layer by layer. Only what is on the canvas is drawn.

use super::chart::{Chart, Emphasis};
use super::labels::{Area, Lettering};
use super::painter::Painter;
use crate::components::motif::{HOUSE, Motif, motif, shade};
use campaign::Terrain;
use campaign::map::{Cell, Hex, Map, Point};
use rules::{Danger, TerrainId};
use std::collections::{BTreeMap, BTreeSet};

/// In pixels for a hex's side: below these, details would only be noise.
const MOTIFS_FROM: f64 = 12.0;
const NUMBERS_FROM: f64 = 30.0;
const NUMBERS_ON_A_GRID_FROM: f64 = 20.0;
const MOST_SMALL_HEXES_OUTLINED: usize = 4_000;
const MOST_SMALL_HEXES_NAMED: usize = 200;
const MARKER: f64 = 12.0;

pub struct Drawing<'a> {
    painter: &'a Painter,
    chart: &'a Chart,
    map: &'a Map,
    hexes: Vec<Hex>,
}

impl<'a> Drawing<'a> {
    /// On an empty canvas of this size, of which only a part may be `in_view`.
    pub fn paint(painter: &'a Painter, chart: &'a Chart, size: Point, in_view: Area, density: f64) {
        let map = &*chart.map;
        let reach = 2.0 * painter.side();
        let (first, last) = painter.grid.block((-reach, -reach), (size.0 + reach, size.1 + reach));
        let is_on_canvas = |hex: &Hex| (first.0..=last.0).contains(&hex.0) && (first.1..=last.1).contains(&hex.1);
        let hexes = map.hexes().filter(is_on_canvas).filter(|&hex| !chart.is_for_players || map.cell(hex).is_known());
        let drawing = Self { painter, chart, map, hexes: hexes.collect() };
        match &chart.art {
            Some(art) if chart.is_for_players => painter.art_within(art, density, map, &drawing.hexes),
            Some(art) => painter.art(art, density),
            None => {}
        }
        drawing.terrain();
        drawing.outlines();
        drawing.regions();
        drawing.ways_and_towns();
        drawing.fog();
        drawing.marks();
        drawing.lines();
        drawing.names(in_view);
        drawing.markers();
    }

    fn those(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Hex> {
        self.hexes.iter().copied().filter(|&hex| wanted(self.map.cell(hex))).collect()
    }

    fn has_art(&self) -> bool {
        self.chart.art.is_some()
    }

    fn is_detailed(&self) -> bool {
        self.painter.side() >= MOTIFS_FROM
    }

    /// Over a picture it is drawn only while it is being set, and small, so that the art can be compared with it.
    fn terrain(&self) {
        if self.has_art() && self.chart.emphasis != Emphasis::Terrain {
            return;
        }
        let mut by_terrain: BTreeMap<TerrainId, Vec<Hex>> = BTreeMap::new();
        for (&hex, id) in self.hexes.iter().filter_map(|hex| Some((hex, self.map.cell(*hex).terrain?))) {
            by_terrain.entry(id).or_default().push(hex);
        }
        for (id, mut hexes) in by_terrain {
            let painter = self.painter;
            let style = self.chart.style(id);
            let colour = format!("--land-{}", shade(style.look));
            painter.wash(&hexes, &colour, if self.is_detailed() { 0.3 } else { 0.7 });
            if !Terrain::is_standard(id) {
                self.hatch(&hexes, id);
            }
            if !self.is_detailed() {
                continue;
            }
            if self.has_art() {
                self.badges(&hexes, motif(style.look), &colour);
            } else {
                hexes.retain(|&hex| !self.map.cell(hex).settlement);
                painter.stamp(&hexes, motif(style.look), &colour, 0.85);
            }
            if !Terrain::is_standard(id) {
                let initials: String = style.name.chars().take(2).collect();
                let marks = hexes.iter().map(|&hex| (painter.beside(hex, (-0.45, 0.3)), initials.clone()));
                painter.write(marks, "bold 11px Alegreya Sans", "--ink", true);
            }
        }
        if self.has_art() {
            self.painter.pen("--ink", 1.5, 0.0);
            let terrain = |hex| self.map.cell(hex).terrain;
            self.painter.segments(&self.painter.borders(&self.hexes, |hex, next| terrain(hex) > terrain(next)));
        }
    }

    /// In a corner of each hex, clear of the picture's own symbol. Those that the GM set are ringed.
    fn badges(&self, hexes: &[Hex], motif: Motif, colour: &str) {
        let painter = self.painter;
        let side = self.painter.side();
        let set = hexes.iter().filter(|&&hex| !self.map.cell(hex).is_guessed);
        painter.context.save();
        painter.context.translate(0.4 * side, 0.4 * side).ok();
        painter.discs(set.map(|&hex| painter.grid.place(hex)), 0.56 * side, "--ink");
        painter.discs(hexes.iter().map(|&hex| painter.grid.place(hex)), 0.36 * side, colour);
        painter.stamp(hexes, motif, "--card", 0.38);
        painter.context.restore();
    }

    /// The GM's own terrains borrow a standard one's look, so each is striped, in one of three directions.
    fn hatch(&self, hexes: &[Hex], id: TerrainId) {
        let corners = self.painter.grid.corners();
        let corner = |at: usize| corners[(at + usize::from(id.0)) % corners.len()];
        let between = |a: Point, b: Point| ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
        let stripes = [0, 3].map(|at| (between(corner(at), corner(at + 1)), between(corner(at + 2), corner(at + 3))));
        let on_hex = |&hex: &Hex| {
            let (x, y) = self.painter.grid.place(hex);
            stripes.map(|(from, to)| ((x + from.0, y + from.1), (x + to.0, y + to.1)))
        };
        self.painter.pen("--ink", (self.painter.side() / 14.0).max(1.0), 0.0);
        self.painter.faintly(0.4, || self.painter.segments(&hexes.iter().flat_map(on_hex).collect::<Vec<_>>()));
    }

    fn outlines(&self) {
        let painter = self.painter;
        let is_worth_it = self.is_detailed() || self.hexes.len() < MOST_SMALL_HEXES_OUTLINED;
        if self.chart.emphasis == Emphasis::Grid && painter.side() > 3.0 {
            painter.faintly(0.7, || painter.ring(&self.hexes, "--card", 3.0));
            painter.ring(&self.hexes, "--route-safe", 1.5);
        } else if !self.has_art() && is_worth_it {
            // Ink shows on every ground, where a pale line is lost on the pale ones.
            painter.faintly(0.24, || painter.ring(&self.hexes, "--ink", 1.0));
        }
    }

    fn regions(&self) {
        let region = |hex| self.map.region(hex).map(|region| region.id);
        let inside: Vec<Hex> = self.hexes.iter().copied().filter(|&hex| region(hex).is_some()).collect();
        let is_emphasised = self.chart.emphasis == Emphasis::Regions;
        if is_emphasised {
            self.painter.wash(&inside, "--sun", 0.3);
        }
        self.painter.pen("--soft", if is_emphasised { 3.0 } else { 2.0 }, 4.0);
        self.painter.segments(&self.painter.borders(&inside, |hex, next| region(hex) > region(next)));
    }

    fn ways_and_towns(&self) {
        let painter = self.painter;
        let network = |has: fn(Cell) -> bool| {
            let onward = |hex: Hex| hex.neighbours().into_iter().filter(move |&next| has(self.map.cell(next)));
            // Three that all touch are a bend, which needs only two lines.
            let is_shortcut = |hex: Hex, next: Hex| onward(hex).any(|it| it < hex.min(next) && it.distance(next) == 1);
            let pairs = |hex: Hex| {
                onward(hex).filter(move |&next| !is_shortcut(hex, next)).chain([hex]).map(move |it| (hex, it))
            };
            painter.joins(self.those(has).into_iter().flat_map(pairs))
        };
        painter.pen("--river", (painter.side() * 0.2).max(2.0), 0.0);
        painter.segments(&network(|cell| cell.river));
        painter.pen("--road", (painter.side() * 0.12).max(1.5), 0.0);
        painter.segments(&network(|cell| cell.road));
        let size = if self.is_detailed() { 0.85 } else { 1.6 };
        painter.stamp(
            &self.those(|cell| cell.settlement),
            HOUSE,
            "--ink",
            if self.has_art() { size * 0.6 } else { size },
        );
    }

    /// A hex that is only seen is dimmer than one that is explored, and one that is unseen dimmer still.
    fn fog(&self) {
        let (colour, over_the_unseen, over_the_seen) = match self.chart.emphasis {
            Emphasis::Hidden => ("--paper", 0.72, 0.35),
            Emphasis::Exploring => ("--fog", 0.55, 0.2),
            _ if self.chart.is_for_players => ("--card", 0.0, 0.4),
            _ => return,
        };
        let seen = self.those(|cell| cell.is_seen && !cell.revealed);
        self.painter.wash(&self.those(|cell| !cell.is_known()), colour, over_the_unseen);
        self.painter.wash(&seen, colour, over_the_seen);
    }

    fn marks(&self) {
        let painter = self.painter;
        let emphasis = self.chart.emphasis;

        let is_numbered = match emphasis {
            Emphasis::Grid => painter.side() >= NUMBERS_ON_A_GRID_FROM,
            _ => painter.side() >= NUMBERS_FROM && !self.has_art(),
        };
        if is_numbered {
            let down = if self.has_art() { 0.0 } else { -0.62 };
            let numbers =
                self.hexes.iter().map(|&hex| (painter.beside(hex, (0.0, down)), self.map.number(hex).to_string()));
            let (font, colour) = if self.has_art() { ("bold 12px", "--route-safe") } else { ("10px", "--soft") };
            painter.write(numbers, &format!("{font} Alegreya Sans"), colour, self.has_art());
        }
        if emphasis == Emphasis::Danger && self.is_detailed() {
            let sign = |hex| danger_sign(self.map.cell(hex).danger).into();
            let marked = self.those(|cell| cell.danger != Danger::Slight).into_iter();
            let marks = marked.map(|hex| (painter.beside(hex, (0.0, 0.62)), sign(hex)));
            painter.write(marks, "bold 13px Alegreya Sans", "--bad", self.has_art());
        }
        let sites = self.chart.sites.iter().map(|&hex| painter.beside(hex, (0.5, -0.25)));
        painter.discs(sites, (painter.side() * 0.18).clamp(2.0, 6.0), "--route-safe");
        painter.ring(&self.chart.steps, "--card", 3.0);
        painter.faintly(0.6, || painter.ring(&self.chart.steps, "--ink", 1.0));
        painter.ring(self.chart.selected.as_slice(), "--card", 6.0);
        painter.ring(self.chart.selected.as_slice(), "--accent", 3.0);
    }

    fn lines(&self) {
        let painter = self.painter;
        let joins = |hexes: &[Hex]| painter.joins(hexes.windows(2).map(|pair| (pair[0], pair[1])));
        painter.pen("--card", 8.0, 0.0);
        self.chart.lines.iter().filter(|_| self.has_art()).for_each(|line| painter.segments(&joins(&line.hexes)));
        for line in &self.chart.lines {
            painter.pen(line.colour, 4.0, if line.is_dashed { 6.0 } else { 0.0 });
            painter.segments(&joins(&line.hexes));
        }
    }

    fn names(&self, in_view: Area) {
        let grid = self.painter.grid;
        let map = self.map;
        let markers = self.chart.points.iter().chain(&self.chart.party).chain(&self.chart.believed);
        let taken = markers.map(|&hex| Area::round(grid.place(hex), (MARKER, MARKER))).collect();
        let mut lettering = Lettering { painter: self.painter, in_view, taken };
        let drawn = self.hexes.iter().copied().collect::<BTreeSet<_>>();
        let mut labels: Vec<_> = map.labels().iter().filter(|(hex, _)| drawn.contains(hex)).collect();
        labels.sort_by_key(|(hex, _)| !map.cell(*hex).settlement);
        labels.truncate(if self.is_detailed() { usize::MAX } else { MOST_SMALL_HEXES_NAMED });
        let labels = labels.into_iter().map(|(hex, label)| (grid.place(*hex), label.as_str()));
        lettering.write(labels, (0.45 * grid.side()).max(MARKER + 1.0), "bold 15px Alegreya", "--ink");

        let mut sums: BTreeMap<&str, (Point, f64)> = BTreeMap::new();
        for (region, (x, y)) in self.hexes.iter().filter_map(|&hex| Some((map.region(hex)?, grid.place(hex)))) {
            let (sum, count) = sums.entry(&region.name).or_default();
            (*sum, *count) = ((sum.0 + x, sum.1 + y), *count + 1.0);
        }
        let middles = sums.into_iter().map(|(name, ((x, y), count))| ((x / count, y / count), name));
        lettering.write(middles, 0.0, "italic 17px Alegreya", "--soft");
    }

    fn markers(&self) {
        let painter = self.painter;
        let chart = self.chart;
        let numbered = |points: &[Point], colour| {
            painter.discs(points.iter().copied(), MARKER, colour);
            let numbers = points.iter().copied().zip((1..).map(|number: u32| number.to_string()));
            painter.write(numbers, "bold 15px Alegreya Sans", "--card", false);
        };
        numbered(&chart.points.iter().map(|&hex| painter.grid.place(hex)).collect::<Vec<_>>(), "--ink");
        let pins: Vec<Point> = chart.pins.iter().map(|&pin| painter.camera.onto(pin)).collect();
        if let (Emphasis::ScaleBar, &[from, to]) = (chart.emphasis, &pins[..]) {
            for (colour, width) in [("--card", 7.0), ("--accent", 3.0)] {
                painter.pen(colour, width, 0.0);
                painter.segments(&[(from, to)]);
            }
        }
        painter.faintly(0.85, || numbered(&pins, "--accent"));
        let believed = chart.believed.map(|hex| painter.grid.place(hex));
        painter.discs(believed, MARKER, "--ink");
        painter.write(
            believed.into_iter().map(|point| (point, "?".into())),
            "bold 17px Alegreya Sans",
            "--card",
            false,
        );
        let party = chart.party.map(|hex| painter.grid.place(hex));
        painter.discs(party, MARKER, "--accent");
        painter.discs(party, 3.0, "--card");
    }
}

fn danger_sign(danger: Danger) -> &'static str {
    match danger {
        Danger::Safe => "safe",
        Danger::Slight => "",
        Danger::Moderate => "!",
        Danger::High => "!!",
        Danger::Deadly => "!!!",
    }
}
