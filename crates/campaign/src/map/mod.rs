//! A hex map. It only produces routes: travel on it runs through the same rules.

mod cell;
mod crossing;
mod direction;
mod grid;
mod hex;
mod layout;
mod path;
mod picture;
mod region;
mod reshape;
mod site;
mod way;
mod wayfinder;

pub use cell::Cell;
pub use crossing::Crossing;
pub use direction::{Compass, Direction, Side};
pub use grid::{Grid, Point};
pub use hex::Hex;
pub use layout::{Layout, Number};
pub use path::Path;
pub use picture::{Picture, PictureId};
pub use region::Region;
pub use site::{Sight, Site};
pub use way::Way;
pub use wayfinder::{Aim, Cost, Wayfinder};

use crate::limits::{self, Checked};
use crate::{MapId, RegionId};
use cell::Layer;
use pathfinding::prelude::bfs_reach;
use region::Regions;
use rules::{Danger, Days, TerrainId};
use serde::{Deserialize, Serialize};

const LABELS: usize = 5_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Terrain(Option<TerrainId>),
    /// A terrain that follows from the picture. It passes over every hex that the GM has set.
    Guess(Option<TerrainId>),
    Danger(Danger),
    Road(bool),
    River(bool),
    Settlement(bool),
    Revealed(bool),
    Region(Option<RegionId>),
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
    /// Its first hex.
    first: (i16, i16),
    cells: Layer,
    labels: Vec<(Hex, String)>,
    #[serde(default)]
    pub layout: Layout,
    #[serde(default)]
    regions: Regions,
    #[serde(default)]
    pub picture: Option<Picture>,
}

impl Map {
    /// With flat-topped six-mile hexes, numbered from 1.
    pub fn new(columns: u8, rows: u8, terrain: Option<TerrainId>) -> Self {
        let cells = Layer(vec![Cell { terrain, ..Cell::BLANK }.into(); usize::from(columns) * usize::from(rows)]);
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
            layout: Layout::default(),
            regions: Regions::default(),
            picture: None,
        }
    }

    pub fn id(&self) -> MapId {
        self.id
    }

    /// Columns and rows, as they are on the page.
    pub fn size(&self) -> (u8, u8) {
        self.layout.on_page((self.columns, self.rows))
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        let (columns, rows, (left, top)) = (i16::from(self.columns), i16::from(self.rows), self.first);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Hex(left + column, top + row)))
    }

    /// Its place among [`Self::hexes`].
    pub fn index(&self, hex: Hex) -> Option<usize> {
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

    pub fn number(&self, hex: Hex) -> Number {
        self.layout.number(hex)
    }

    /// `None` beyond the edge.
    pub fn hex_numbered(&self, number: Number) -> Option<Hex> {
        Some(self.layout.hex(number)).filter(|&hex| self.holds(hex))
    }

    /// Blank beyond the edge.
    pub fn cell(&self, hex: Hex) -> Cell {
        self.index(hex).map_or(Cell::BLANK, |at| self.cells.0[at].into())
    }

    pub fn set(&mut self, hex: Hex, cell: Cell) {
        if let Some(at) = self.index(hex) {
            self.cells.0[at] = cell.into();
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
            let Some(index) = self.index(hex) else { continue };
            let mut cell = self.cell(hex);
            match *paint {
                Paint::Terrain(terrain) => cell = Cell { terrain, is_guessed: false, ..cell },
                Paint::Guess(terrain) if cell.is_guessed => cell.terrain = terrain,
                Paint::Guess(_) => {}
                Paint::Danger(danger) => cell.danger = danger,
                Paint::Road(road) => cell.road = road,
                Paint::River(river) => cell.river = river,
                Paint::Settlement(settlement) => cell.settlement = settlement,
                Paint::Revealed(true) => cell.revealed = true,
                Paint::Revealed(false) => cell = cell.known_at_most_as(Cell::BLANK),
                Paint::Region(region) => self.regions.put(index, region),
                Paint::Label(ref label) => {
                    self.labels.retain(|(at, _)| *at != hex);
                    self.labels.extend((!label.trim().is_empty()).then(|| (hex, label.trim().into())));
                }
            }
            self.set(hex, cell);
        }
    }

    /// What a fill covers: every hex that can be reached from this one without leaving its terrain or its region.
    pub fn patch_round(&self, start: Hex) -> Vec<Hex> {
        let kind = |hex: Hex| self.holds(hex).then(|| (self.cell(hex).terrain, self.region(hex).map(|it| it.id)));
        let Some(wanted) = kind(start) else { return Vec::new() };
        bfs_reach(start, |hex| hex.neighbours().into_iter().filter(|&next| kind(next) == Some(wanted))).collect()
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
        self.regions.check()?;
        self.picture.iter().try_for_each(Picture::check)?;
        crate::settings::check_hex_time(self.hex)
    }
}
