//! What a hex holds, and how a map's worth of that is saved.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rules::{Danger, TerrainId};
use serde::{Deserialize, Serialize};

const VALUES_IN_A_RUN: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u16", into = "u16")]
pub struct Cell {
    /// `None` is blank paper, which no route crosses.
    pub terrain: Option<TerrainId>,
    pub danger: Danger,
    pub road: bool,
    pub settlement: bool,
    /// Players see its ground, its landmarks and its label.
    pub revealed: bool,
    pub river: bool,
    /// The GM has not set its terrain, which follows from how it looks in the picture.
    pub is_guessed: bool,
    /// An exploring party has looked into it. Players see its ground and its landmarks.
    pub is_seen: bool,
    /// An exploring party has entered it. It is revealed, and players see its visible sites too.
    pub is_explored: bool,
}

impl Cell {
    pub const BLANK: Self = Self {
        terrain: None,
        danger: Danger::Slight,
        road: false,
        settlement: false,
        revealed: false,
        river: false,
        is_guessed: false,
        is_seen: false,
        is_explored: false,
    };

    /// Whether players have it on their map.
    pub fn is_known(self) -> bool {
        self.revealed || self.is_seen
    }

    /// With no more of it shown to players than of `other`.
    pub(crate) fn known_at_most_as(self, other: Self) -> Self {
        Self {
            revealed: self.revealed && other.revealed,
            is_seen: self.is_seen && other.is_known(),
            is_explored: self.is_explored && other.is_explored,
            ..self
        }
    }
}

/// Sixteen bits: the terrain plus one in six, the danger in three, then the flags in the order of their fields.
impl From<Cell> for u16 {
    fn from(cell: Cell) -> Self {
        let flags =
            [cell.road, cell.settlement, cell.revealed, cell.river, cell.is_guessed, cell.is_seen, cell.is_explored];
        let flags = flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | Self::from(flag));
        cell.terrain.map_or(0, |id| (Self::from(id.0) + 1) & 63) | (cell.danger as Self) << 6 | flags << 9
    }
}

impl From<u16> for Cell {
    fn from(bits: u16) -> Self {
        let flag = |bit: u16| bits >> bit & 1 == 1;
        Self {
            terrain: (bits as u8 & 63).checked_sub(1).map(TerrainId),
            danger: Danger::ALL[usize::from(bits >> 6 & 7).min(4)],
            road: flag(9),
            settlement: flag(10),
            revealed: flag(11),
            river: flag(12),
            is_guessed: flag(13),
            is_seen: flag(14),
            is_explored: flag(15),
        }
    }
}

/// Two bytes for each hex, row by row. Saved as base64, in short runs so that undoing a stroke keeps only those it
/// touched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(super) struct Layer(pub Vec<u16>);

impl From<Layer> for Vec<String> {
    fn from(layer: Layer) -> Self {
        let bytes = |run: &[u16]| run.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<u8>>();
        layer.0.chunks(VALUES_IN_A_RUN).map(|run| BASE64_STANDARD.encode(bytes(run))).collect()
    }
}

impl TryFrom<Vec<String>> for Layer {
    type Error = base64::DecodeError;
    fn try_from(runs: Vec<String>) -> Result<Self, Self::Error> {
        let bytes = BASE64_STANDARD.decode(runs.concat())?;
        Ok(Self(bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect()))
    }
}
