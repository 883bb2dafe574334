//! The dice that a table is rolled with.

use rules::Dice;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formula {
    pub count: u8,
    pub sides: u16,
    /// The sides of one more die, as in d12 + d8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plus_die: Option<u8>,
}

impl Formula {
    pub fn new(count: u8, sides: u16) -> Self {
        Self { count, sides, plus_die: None }
    }

    pub fn die(sides: usize) -> Self {
        Self::new(1, sides.clamp(1, 10_000) as u16)
    }

    /// Reads `d20`, `2d8`, `d%` or `d12 + d8`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('+') {
            Some((first, second)) => Self::parse_one_size(first)?.plus(Self::parse_one_size(second)?),
            None => Self::parse_one_size(text),
        }
    }

    fn parse_one_size(text: &str) -> Option<Self> {
        let (count, sides) = text.trim().split_once(['d', 'D'])?;
        let count = if count.is_empty() { 1 } else { count.parse().ok()? };
        let sides = if sides == "%" || sides == "00" { 100 } else { sides.parse().ok()? };
        Some(Self::new(count, sides)).filter(Self::is_sound)
    }

    /// `None` unless `other` is one die, and the two are small enough.
    pub fn plus(self, other: Self) -> Option<Self> {
        let sides = u8::try_from(other.sides).ok().filter(|_| other.count == 1)?;
        Some(Self { plus_die: Some(sides), ..self }).filter(Self::is_sound)
    }

    pub(super) fn is_sound(&self) -> bool {
        matches!(
            (self.count, self.sides, self.plus_die),
            (1, 1..=10_000, None) | (1..=10, 1..=100, None | Some(1..=100))
        )
    }

    /// A d66 or d88 is two dice of this size, read as digits.
    fn digit_die(self) -> Option<u32> {
        matches!(self, Self { count: 1, sides: 66 | 88, plus_die: None }).then_some(u32::from(self.sides) % 10)
    }

    fn sides_of_each(self) -> impl Iterator<Item = u32> {
        std::iter::repeat_n(self.sides.into(), self.count.into()).chain(self.plus_die.map(Into::into))
    }

    pub fn roll(self, dice: &mut Dice) -> u32 {
        let mut face = |sides| 1 + dice.below(sides);
        match self.digit_die() {
            Some(sides) => 10 * face(sides) + face(sides),
            None => self.sides_of_each().map(face).sum(),
        }
    }

    /// Each total that can come up, with its chance.
    pub fn totals(self) -> Vec<(u32, f64)> {
        if let Some(digit) = self.digit_die() {
            let total = |face: u32| (11 + face / digit * 10 + face % digit, 1.0 / f64::from(digit * digit));
            return (0..digit * digit).map(total).collect();
        }
        let mut chances = vec![1.0];
        for sides in self.sides_of_each() {
            let mut next = vec![0.0; chances.len() + sides as usize - 1];
            for (total, chance) in chances.iter().enumerate() {
                next[total..][..sides as usize].iter_mut().for_each(|sum| *sum += chance / f64::from(sides));
            }
            chances = next;
        }
        (self.sides_of_each().count() as u32..).zip(chances).collect()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.count > 1 {
            write!(out, "{}", self.count)?;
        }
        write!(out, "d{}", self.sides)?;
        self.plus_die.map_or(Ok(()), |sides| write!(out, " + d{sides}"))
    }
}
