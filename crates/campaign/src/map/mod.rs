//! A hex map. It only produces routes: travel on it runs through the same rules.

mod hex;
mod way;

pub use hex::Hex;
pub use way::{Aim, Way};

use crate::MapId;
use crate::limits::{self, Checked};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rules::{Danger, Days, TerrainId};
use serde::{Deserialize, Serialize};

const LABELS: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u16", into = "u16")]
pub struct Cell {
    /// `None` is blank paper, which no route crosses.
    pub terrain: Option<TerrainId>,
    pub danger: Danger,
    pub road: bool,
    pub settlement: bool,
    pub revealed: bool,
}

impl Cell {
    pub const BLANK: Self =
        Self { terrain: None, danger: Danger::Slight, road: false, settlement: false, revealed: false };
}

/// Twelve bits: the terrain plus one in six, the danger in three, then road, settlement and revealed.
impl From<Cell> for u16 {
    fn from(cell: Cell) -> Self {
        let flags = Self::from(cell.road) | Self::from(cell.settlement) << 1 | Self::from(cell.revealed) << 2;
        cell.terrain.map_or(0, |id| (Self::from(id.0) + 1) & 63) | (cell.danger as Self) << 6 | flags << 9
    }
}

impl From<u16> for Cell {
    fn from(bits: u16) -> Self {
        let [road, settlement, revealed] = [9, 10, 11].map(|bit| bits >> bit & 1 == 1);
        let danger = Danger::ALL[usize::from(bits >> 6 & 7).min(4)];
        Self { terrain: (bits as u8 & 63).checked_sub(1).map(TerrainId), danger, road, settlement, revealed }
    }
}

/// Row by row. Saved as base64, two bytes a cell, in short runs so that undoing a stroke keeps only those it touched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct Cells(Vec<Cell>);

const CELLS_IN_A_RUN: usize = 48;

impl From<Cells> for Vec<String> {
    fn from(cells: Cells) -> Self {
        let bytes = |run: &[Cell]| run.iter().flat_map(|&cell| u16::from(cell).to_le_bytes()).collect::<Vec<u8>>();
        cells.0.chunks(CELLS_IN_A_RUN).map(|run| BASE64_STANDARD.encode(bytes(run))).collect()
    }
}

impl TryFrom<Vec<String>> for Cells {
    type Error = base64::DecodeError;
    fn try_from(runs: Vec<String>) -> Result<Self, Self::Error> {
        let bytes = BASE64_STANDARD.decode(runs.concat())?;
        Ok(Self(bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into()).collect()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Terrain(Option<TerrainId>),
    Danger(Danger),
    Road(bool),
    Settlement(bool),
    Revealed(bool),
    /// An empty one removes it.
    Label(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    /// Tells another map from a change to this one.
    pub(crate) id: MapId,
    columns: u8,
    rows: u8,
    /// The time to cross a hex of easy ground.
    pub hex: Days,
    /// Rough ground takes longer to cross.
    pub difficult_ground: bool,
    /// Routes may cross open water.
    pub boat: bool,
    /// The numbers of the first column and row. Even-numbered columns sit half a hex lower.
    pub first: (i16, i16),
    cells: Cells,
    labels: Vec<(Hex, String)>,
}

impl Map {
    /// With six-mile hexes, numbered from 1.
    pub fn new(columns: u8, rows: u8, terrain: Option<TerrainId>) -> Self {
        let cells = Cells(vec![Cell { terrain, ..Cell::BLANK }; usize::from(columns) * usize::from(rows)]);
        Self {
            id: MapId::default(),
            columns,
            rows,
            hex: Days::ONE.scaled(1, 4),
            difficult_ground: true,
            boat: false,
            first: (1, 1),
            cells,
            labels: Vec::new(),
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        (self.columns, self.rows)
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        let (columns, rows, (left, top)) = (i16::from(self.columns), i16::from(self.rows), self.first);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Hex(left + column, top + row)))
    }

    fn index(&self, hex: Hex) -> Option<usize> {
        let along = |at: i16, first: i16, count: u8| {
            usize::try_from(i32::from(at) - i32::from(first)).ok().filter(|&it| it < count.into())
        };
        Some(
            along(hex.1, self.first.1, self.rows)? * usize::from(self.columns)
                + along(hex.0, self.first.0, self.columns)?,
        )
    }

    pub fn holds(&self, hex: Hex) -> bool {
        self.index(hex).is_some()
    }

    /// Blank beyond the edge.
    pub fn cell(&self, hex: Hex) -> Cell {
        self.index(hex).map_or(Cell::BLANK, |at| self.cells.0[at])
    }

    pub fn set(&mut self, hex: Hex, cell: Cell) {
        if let Some(at) = self.index(hex) {
            self.cells.0[at] = cell;
        }
    }

    pub fn labels(&self) -> &[(Hex, String)] {
        &self.labels
    }

    pub fn label(&self, hex: Hex) -> &str {
        self.labels.iter().find(|(at, _)| *at == hex).map_or("", |(_, label)| label)
    }

    /// Hexes beyond the edge are passed over.
    pub fn paint(&mut self, hexes: &[Hex], paint: &Paint) {
        for &hex in hexes {
            let Some(cell) = self.index(hex).map(|at| &mut self.cells.0[at]) else { continue };
            match *paint {
                Paint::Terrain(terrain) => cell.terrain = terrain,
                Paint::Danger(danger) => cell.danger = danger,
                Paint::Road(road) => cell.road = road,
                Paint::Settlement(settlement) => cell.settlement = settlement,
                Paint::Revealed(revealed) => cell.revealed = revealed,
                Paint::Label(ref label) => {
                    self.labels.retain(|(at, _)| *at != hex);
                    self.labels.extend((!label.trim().is_empty()).then(|| (hex, label.trim().into())));
                }
            }
        }
    }

    /// Grown or cut at the right and the bottom.
    pub fn resized(&self, columns: u8, rows: u8) -> Self {
        let mut map = Self { columns, rows, cells: Self::new(columns, rows, None).cells, ..self.clone() };
        self.hexes().for_each(|hex| map.set(hex, self.cell(hex)));
        map.labels = self.labels.iter().filter(|(hex, _)| map.holds(*hex)).cloned().collect();
        map
    }

    pub fn check(&self) -> Checked {
        for side in [self.columns, self.rows] {
            limits::within(side, 1, limits::MAP_SIDE.into(), "A map’s columns and rows")?;
        }
        [self.first.0, self.first.1]
            .into_iter()
            .try_for_each(|first| limits::within(first, -1_000, 1_000, "A hex’s number"))?;
        limits::ensure(
            self.cells.0.len() == usize::from(self.columns) * usize::from(self.rows),
            "The map is not whole.",
        )?;
        limits::at_most(self.labels.len(), LABELS, "labels on a map")?;
        self.labels.iter().try_for_each(|(_, label)| limits::name(label))?;
        crate::settings::check_hex_time(self.hex)
    }
}
