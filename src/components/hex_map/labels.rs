//! Placing names on a map, so that none covers another or runs out of view. One that has no room waits for a zoom.

use super::painter::Painter;
use campaign::map::Point;
use present::words::shortened;

const LONGEST: usize = 60;
const LETTERS_IN_A_LINE: usize = 18;
const LINE_HEIGHT: f64 = 16.0;
const PADDING: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Area {
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Area {
    pub fn round((x, y): Point, (half_width, half_height): Point) -> Self {
        Self { top_left: (x - half_width, y - half_height), bottom_right: (x + half_width, y + half_height) }
    }

    pub fn holds(self, (x, y): Point) -> bool {
        (self.top_left.0..=self.bottom_right.0).contains(&x) && (self.top_left.1..=self.bottom_right.1).contains(&y)
    }

    fn meets(self, other: Self) -> bool {
        let starts_before = |a: Self, b: Self| a.top_left.0 < b.bottom_right.0 && a.top_left.1 < b.bottom_right.1;
        starts_before(self, other) && starts_before(other, self)
    }

    /// The nearest middle for something of this size that keeps it inside.
    fn keeping(self, (x, y): Point, (half_width, half_height): Point) -> Point {
        let x = x.min(self.bottom_right.0 - half_width).max(self.top_left.0 + half_width);
        (x, y.min(self.bottom_right.1 - half_height).max(self.top_left.1 + half_height))
    }
}

pub struct Lettering<'a> {
    pub painter: &'a Painter,
    pub in_view: Area,
    pub taken: Vec<Area>,
}

impl Lettering<'_> {
    /// Earlier names have first choice. Each stands `clear` pixels from its point.
    pub fn write<'n>(&mut self, names: impl Iterator<Item = (Point, &'n str)>, clear: f64, font: &str, colour: &str) {
        self.painter.context.set_font(font);
        let mut written = Vec::new();
        for (point, name) in names {
            let lines = wrapped(name);
            let Some((x, y)) = self.place(point, &lines, clear) else { continue };
            let top = y - LINE_HEIGHT * (lines.len() as f64 - 1.0) / 2.0;
            written.extend(lines.into_iter().zip(0..).map(|(line, at)| ((x, top + LINE_HEIGHT * f64::from(at)), line)));
        }
        self.painter.write(written.into_iter(), font, colour, true);
    }

    fn place(&mut self, point: Point, lines: &[String], clear: f64) -> Option<Point> {
        let width = |line: &String| self.painter.context.measure_text(line).map_or(0.0, |text| text.width());
        let half =
            (lines.iter().map(width).fold(0.0, f64::max) / 2.0 + PADDING, LINE_HEIGHT * lines.len() as f64 / 2.0);
        let (across, down) = (clear + half.0, clear + half.1);
        let middles = [(0.0, down), (0.0, -down), (across, 0.0), (-across, 0.0)].map(|(x, y)| {
            let middle = (point.0 + x, point.1 + y);
            if self.in_view.holds(point) { self.in_view.keeping(middle, half) } else { middle }
        });
        let is_free = |middle: &Point| {
            let area = Area::round(*middle, half);
            // The name of a hex that is out of view would show only in part.
            let is_cut = !self.in_view.holds(point) && area.meets(self.in_view);
            !is_cut && !self.taken.iter().any(|taken| taken.meets(area))
        };
        let middle = middles.into_iter().find(is_free)?;
        self.taken.push(Area::round(middle, half));
        Some(middle)
    }
}

fn wrapped(name: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in shortened(name, LONGEST).split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < LETTERS_IN_A_LINE) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    lines
}
