//! The six sides of a hex, and the points of the compass that people call them by.

use super::{Hex, Layout};
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;

/// A side of a [`Hex`], clockwise from the top. On a pointy map it is drawn mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Direction(u8);

/// As the party would see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Left,
    Right,
}

/// North is the top of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    const SIDES: u8 = 6;

    /// `None` unless the two are neighbours.
    pub fn between(from: Hex, to: Hex) -> Option<Self> {
        (0..Self::SIDES).map(Self).find(|direction| direction.from(from) == to)
    }

    /// The neighbour on this side.
    pub fn from(self, hex: Hex) -> Hex {
        let (up, down) = if hex.is_low() { (0, 1) } else { (-1, 0) };
        let moves = [(0, -1), (1, up), (1, down), (0, 1), (-1, down), (-1, up)];
        let (across, along) = moves[usize::from(self.0 % Self::SIDES)];
        Hex(hex.0.wrapping_add(across), hex.1.wrapping_add(along))
    }

    pub fn turned(self, side: Side, layout: Layout) -> Self {
        let is_clockwise = (side == Side::Right) != layout.pointy;
        Self((self.0 % Self::SIDES + if is_clockwise { 1 } else { Self::SIDES - 1 }) % Self::SIDES)
    }
}

impl Compass {
    const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The nearest to the line from one hex to another.
    pub fn between(from: Hex, to: Hex, layout: Layout) -> Self {
        let (start, end) = (from.centre(), to.centre());
        let (east, south) = layout.on_page((end.0 - start.0, end.1 - start.1));
        let eighths = (east.atan2(-south) / TAU * 8.0).round() as i32;
        Self::ALL[eighths.rem_euclid(8) as usize]
    }
}
