//! Which way up a map's hexes stand, and the numbers that people call them by.

use super::Hex;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A hex's number as it is printed: usually its column, then its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Number(pub i16, pub i16);

impl Number {
    /// "0412", "04.12" or "104.012". A comma, dash or space may stand for the stop.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let is_digits = |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_digit());
        let (first, second) = match text.split_once(['.', ',', '-', ' ']) {
            Some((first, second)) => (first, second.trim()),
            None if matches!(text.len(), 4 | 6) => text.split_at_checked(text.len() / 2)?,
            None => return None,
        };
        (is_digits(first) && is_digits(second)).then_some(Self(first.parse().ok()?, second.parse().ok()?))
    }
}

/// "0412", or "104.012" where two digits will not do.
impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self(first @ 0..100, second @ 0..100) => write!(out, "{first:02}{second:02}"),
            Self(first, second) => write!(out, "{first:03}.{second:03}"),
        }
    }
}

/// It changes what a [`Hex`] is called and where it is drawn, and never its neighbours. A pointy map is drawn mirrored
/// along its diagonal, so that the columns of [`Hex`] are its rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub pointy: bool,
    pub row_first: bool,
    /// Added to a hex's own two numbers.
    shift: (i16, i16),
    /// Its even columns count one further along, and so read as half a hex higher.
    lifted: bool,
}

impl Layout {
    pub fn new(pointy: bool) -> Self {
        Self { pointy, ..Self::default() }
    }

    /// Whether the odd-numbered columns sit lower or, on a pointy map, the odd-numbered rows further right.
    pub fn offsets_odd(self) -> bool {
        (self.shift.0 % 2 != 0) != self.lifted
    }

    /// This layout, numbered so that `hex` is called `number`.
    pub fn calling(self, hex: Hex, number: Number, offsets_odd: bool) -> Self {
        let (line, along) = self.in_order(number.0, number.1);
        let across = line.wrapping_sub(hex.0);
        let lifted = (across % 2 != 0) != offsets_odd;
        let lift = Self { lifted, ..self }.lift(hex.0);
        Self { shift: (across, along.wrapping_sub(hex.1).wrapping_sub(lift)), lifted, ..self }
    }

    pub fn number(self, Hex(line, along): Hex) -> Number {
        let along = along.wrapping_add(self.shift.1).wrapping_add(self.lift(line));
        let (first, second) = self.in_order(line.wrapping_add(self.shift.0), along);
        Number(first, second)
    }

    pub fn hex(self, number: Number) -> Hex {
        let (line, along) = self.in_order(number.0, number.1);
        let line = line.wrapping_sub(self.shift.0);
        Hex(line, along.wrapping_sub(self.shift.1).wrapping_sub(self.lift(line)))
    }

    /// Turns a pair in the order of [`Hex`] into one across and down the page, or back.
    pub fn on_page<T>(self, (first, second): (T, T)) -> (T, T) {
        if self.pointy { (second, first) } else { (first, second) }
    }

    fn lift(self, line: i16) -> i16 {
        (self.lifted && line % 2 == 0).into()
    }

    fn in_order(self, first: i16, second: i16) -> (i16, i16) {
        if self.pointy == self.row_first { (first, second) } else { (second, first) }
    }
}
