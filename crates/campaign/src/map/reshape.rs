//! Making a map of another size or layout, with what was on the old one.

use super::{Cell, Hex, Layout, Map, Paint};
use crate::limits::Checked;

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

    /// Takes what is on each of another map's hexes to the hex with the same number, and that map's switches.
    pub fn take_over(&mut self, old: &Self) {
        self.difficult_ground = old.difficult_ground;
        self.boat = old.boat;
        self.regions = old.regions.emptied();
        let (layout, has_picture) = (self.layout, self.picture.is_some());
        let heir = |hex: Hex| layout.hex(old.number(hex));
        for hex in old.hexes() {
            let cell = old.cell(hex);
            // Paper that was never painted is not the GM's word that there is nothing there.
            let is_guessed = cell.is_guessed || (has_picture && old.picture.is_none() && cell.terrain.is_none());
            self.set(heir(hex), Cell { is_guessed, ..cell });
            self.paint(&[heir(hex)], &Paint::Region(old.region(hex).map(|region| region.id)));
        }
        let labels = old.labels.iter().map(|(hex, label)| (heir(*hex), label.clone()));
        self.labels = labels.filter(|(hex, _)| self.holds(*hex)).collect();
    }

    /// How many hexes with something on them have no hex of their number on the other map.
    pub fn lost_to(&self, other: &Self) -> usize {
        let is_painted = |&hex: &Hex| {
            let cell = Cell { revealed: false, is_guessed: false, ..self.cell(hex) };
            cell != Cell::BLANK || self.region(hex).is_some() || !self.label(hex).is_empty()
        };
        self.hexes().filter(|&hex| other.hex_numbered(self.number(hex)).is_none()).filter(is_painted).count()
    }
}
