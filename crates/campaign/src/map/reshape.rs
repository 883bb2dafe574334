//! Making a map of another size or layout, with what was on the old one.

use super::{Cell, Hex, Layout, Map, Paint, Point};
use crate::limits::{self, Checked};
use std::collections::BTreeMap;

/// Whether a hex is on it, and how it is painted.
type Network = (fn(Cell) -> bool, Paint);

impl Map {
    /// The smallest blank map that has all these hexes.
    pub fn holding(hexes: impl IntoIterator<Item = Hex> + Clone) -> Checked<Self> {
        let span = |of: fn(Hex) -> i16| {
            let all = || hexes.clone().into_iter().map(of);
            let (first, last) = (all().min().unwrap_or(1), all().max().unwrap_or(1));
            (first, u8::try_from(i32::from(last) - i32::from(first) + 1).unwrap_or(u8::MAX))
        };
        let ((left, columns), (top, rows)) = (span(|hex| hex.0), span(|hex| hex.1));
        let map = Self { first: (left, top), ..Self::new(columns, rows, None) };
        map.check().map(|()| map)
    }

    /// Grown or cut at the right and the bottom, to so many columns and rows on the page.
    pub fn resized(&self, on_page: (u8, u8)) -> Self {
        let (columns, rows) = self.layout.on_page(on_page);
        let mut map = Self { columns, rows, cells: Self::new(columns, rows, None).cells, ..self.clone() };
        map.take_over(self);
        map
    }

    /// With its hexes the other way up. Each keeps its number, and so gets some new neighbours.
    pub fn turned(&self) -> Checked<Self> {
        let mut layout = Layout::new(!self.layout.pointy);
        layout.row_first = self.layout.row_first;
        let hexes: Vec<Hex> = self.hexes().map(|hex| layout.hex(self.number(hex))).collect();
        let mut map = Self { layout, hex: self.hex, ..Self::holding(hexes)? };
        map.take_over(self);
        Ok(map)
    }

    /// Whether the two maps' hexes are matched by where they lie in the picture, and not by their numbers.
    fn shares_art_with(&self, other: &Self) -> bool {
        let Some((own, other)) = self.picture.as_ref().zip(other.picture.as_ref()) else { return false };
        own.id == other.id || (own.size == other.size && !(own.has_grid && other.has_grid))
    }

    /// Unseen hexes have no numbers to go by.
    pub fn can_take_over(&self, old: &Self) -> bool {
        self.shares_art_with(old) || (self.shows_hexes() && old.shows_hexes())
    }

    /// The hex that stands for one of another map of the same land. It may lie beyond the edge.
    pub fn heir(&self, other: &Self, hex: Hex) -> Hex {
        match self.shares_art_with(other) {
            true => self.grid().hex_at(other.grid().place(hex)),
            false => self.layout.hex(other.number(hex)),
        }
    }

    /// Takes all that is on another map of the same land, and that map's switches.
    pub fn take_over(&mut self, old: &Self) {
        self.difficult_ground = old.difficult_ground;
        self.boat = old.boat;
        self.regions = old.regions.emptied();
        self.take_areas(old);
        self.take_places(old);
    }

    /// Each hex takes the ground under its centre.
    fn take_areas(&mut self, old: &Self) {
        for hex in self.hexes() {
            let under = old.heir(self, hex);
            if !old.holds(under) {
                continue;
            }
            let Cell { terrain, danger, is_guessed, revealed, is_seen, is_explored, .. } = old.cell(under);
            // Paper that was never painted is not the GM's word that there is nothing there.
            let is_guessed = is_guessed || (self.picture.is_some() && old.picture.is_none() && terrain.is_none());
            let cell = Cell { terrain, danger, is_guessed, revealed, is_seen, is_explored, ..Cell::BLANK };
            self.set(hex, if self.lies_in_revealed(old, hex) { cell } else { cell.known_at_most_as(Cell::BLANK) });
            self.paint(&[hex], &Paint::Region(old.region(under).map(|region| region.id)));
        }
    }

    /// A hex that has moved over the art must not show players a part that they have not seen. Its very corners may,
    /// or the least nudge of the grid would hide the edge of all that is revealed.
    fn lies_in_revealed(&self, old: &Self, hex: Hex) -> bool {
        const NEARLY: f64 = 0.8;
        let (x, y) = self.grid().place(hex);
        let is_revealed =
            |corner: &Point| old.cell(old.grid().hex_at((x + NEARLY * corner.0, y + NEARLY * corner.1))).is_known();
        !self.shares_art_with(old) || self.grid().corners().iter().all(is_revealed)
    }

    /// Settlements and labels go to the hex that holds their old centre, and roads and rivers join those up again.
    fn take_places(&mut self, old: &Self) {
        let networks: [Network; 2] = [(|it| it.road, Paint::Road(true)), (|it| it.river, Paint::River(true))];
        for hex in old.hexes() {
            let heir = self.heir(old, hex);
            if old.cell(hex).settlement {
                self.paint(&[heir], &Paint::Settlement(true));
            }
            for (has, paint) in networks.iter().filter(|(has, _)| has(old.cell(hex))) {
                let onward =
                    hex.neighbours().into_iter().filter(|&next| has(old.cell(next)) && self.shares_art_with(old));
                let joined: Vec<Hex> = onward
                    .filter(|&next| next > hex)
                    .flat_map(|next| heir.line_to(self.heir(old, next)))
                    .chain([heir])
                    .collect();
                self.paint(&joined, paint);
            }
        }
        let mut labels: BTreeMap<Hex, String> = BTreeMap::new();
        for (hex, label) in old.labels.iter().map(|(hex, label)| (self.heir(old, *hex), label)) {
            let both = |first: &mut String| *first = format!("{first}, {label}").chars().take(limits::NAME).collect();
            labels.entry(hex).and_modify(both).or_insert_with(|| label.clone());
        }
        self.labels = labels.into_iter().filter(|(hex, _)| self.holds(*hex)).collect();
    }

    /// How many hexes with something on them have no hex of their number on the other map.
    pub fn lost_to(&self, other: &Self) -> usize {
        let is_painted = |&hex: &Hex| {
            let cell = Cell { is_guessed: false, ..self.cell(hex).known_at_most_as(Cell::BLANK) };
            cell != Cell::BLANK || self.region(hex).is_some() || !self.label(hex).is_empty()
        };
        self.hexes().filter(|&hex| other.hex_numbered(self.number(hex)).is_none()).filter(is_painted).count()
    }
}
