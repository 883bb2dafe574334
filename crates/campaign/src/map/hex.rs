//! Flat-topped hexes in columns. Even columns sit half a hex lower.

use serde::{Deserialize, Serialize};

pub(super) const ROOT_3: f64 = 1.732_050_807_568_877_2;

/// A column and a row. A map's `Layout` gives the number that people know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hex(pub i16, pub i16);

impl Hex {
    pub(super) fn is_low(self) -> bool {
        self.0 % 2 == 0
    }

    pub fn neighbours(self) -> [Self; 6] {
        let side = if self.is_low() { 1 } else { -1 };
        [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, side), (1, side)]
            .map(|(x, y)| Self(self.0.wrapping_add(x), self.1.wrapping_add(y)))
    }

    /// In units of a hex's side.
    pub fn centre(self) -> (f64, f64) {
        (1.5 * f64::from(self.0), ROOT_3 * (f64::from(self.1) + if self.is_low() { 0.5 } else { 0.0 }))
    }

    fn squared_gap(self, (x, y): (f64, f64)) -> f64 {
        let (own_x, own_y) = self.centre();
        (own_x - x).powi(2) + (own_y - y).powi(2)
    }

    fn nearest(hexes: impl Iterator<Item = Self>, point: (f64, f64)) -> Option<Self> {
        // Of two that are as near, the one in the point's own row keeps a line along an edge inside the map.
        let row = (point.1 / ROOT_3 + 0.25).floor() as i32;
        hexes.min_by_key(|hex| ((hex.squared_gap(point) * 1e6).round() as u64, row.abs_diff(hex.1.into())))
    }

    /// The hex that holds a point.
    pub fn at(point: (f64, f64)) -> Self {
        let near = Self((point.0 / 1.5).round() as i16, (point.1 / ROOT_3).round() as i16);
        Self::nearest(near.neighbours().into_iter().chain([near]), point).unwrap_or(near)
    }

    /// The fewest steps to another hex.
    pub fn distance(self, other: Self) -> u32 {
        let axial =
            |Self(column, row): Self| (i32::from(column), i32::from(row) - (i32::from(column) + 1).div_euclid(2));
        let ((q1, r1), (q2, r2)) = (axial(self), axial(other));
        (q1.abs_diff(q2) + r1.abs_diff(r2) + (q1 + r1).abs_diff(q2 + r2)) / 2
    }

    /// This hex and all that are so many steps from it or fewer, each beside the one that lies the same way from `other`.
    pub fn round_with(self, other: Self, steps: u8) -> Vec<(Self, Self)> {
        let shift = |hex: Self| {
            let at = hex.centre();
            let from = self.centre();
            let to = other.centre();
            Self::at((at.0 - from.0 + to.0, at.1 - from.1 + to.1))
        };
        let span = -i16::from(steps)..=i16::from(steps);
        let block = span.clone().flat_map(|across| {
            span.clone().map(move |along| Self(self.0.wrapping_add(across), self.1.wrapping_add(along)))
        });
        block.filter(|&hex| self.distance(hex) <= steps.into()).map(|hex| (hex, shift(hex))).collect()
    }

    /// In proportion to its distance from the line through two others.
    pub(crate) fn off_line(self, start: Self, goal: Self) -> u64 {
        let at = self.centre();
        let start = start.centre();
        let goal = goal.centre();
        ((at.0 - start.0) * (goal.1 - start.1) - (at.1 - start.1) * (goal.0 - start.0)).abs().round() as u64
    }

    /// The hexes after this one on the way to `target`, stepping each time to the neighbour nearest to it.
    pub fn line_to(self, target: Self) -> impl Iterator<Item = Self> {
        let step =
            move |&at: &Self| Self::nearest(at.neighbours().into_iter().filter(|_| at != target), target.centre());
        std::iter::successors(Some(self), step).skip(1)
    }
}
