//! Everything that is to be drawn on a map.

use crate::browser::file_worker::Art;
use campaign::explore::Exploration;
use campaign::map::{Hex, Map, Point};
use campaign::{Settings, Terrain};
use present::players::Patch;
use rules::TerrainId;
use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub struct Chart {
    pub map: Arc<Map>,
    /// Without it, a map that has a picture is drawn like any other.
    pub art: Option<Art>,
    /// Only known hexes are drawn, and fog lies over the rest.
    pub is_for_players: bool,
    pub emphasis: Emphasis,
    /// By terrain id. One that is missing is a standard terrain.
    pub terrains: Vec<TerrainStyle>,
    pub party: Option<Hex>,
    /// Where a party that is lost thinks it is.
    pub believed: Option<Hex>,
    /// The hexes that one step would take it to.
    pub steps: Vec<Hex>,
    pub lines: Vec<Line>,
    /// Numbered from 1.
    pub points: Vec<Hex>,
    pub sites: Vec<Hex>,
    pub selected: Option<Hex>,
    /// They can be dragged. In the units of the map's grid.
    pub pins: Vec<Point>,
}

/// What the GM is working on, which is drawn more boldly or only then.
#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    None,
    Danger,
    Terrain,
    Regions,
    Hidden,
    /// The ground round the party, close enough to tap.
    Exploring,
    Grid,
    ScaleBar,
}

#[derive(Clone, PartialEq)]
pub struct TerrainStyle {
    pub name: String,
    pub look: TerrainId,
}

#[derive(Clone, PartialEq)]
pub struct Line {
    pub hexes: Vec<Hex>,
    /// A token.
    pub colour: &'static str,
    pub is_dashed: bool,
}

impl Chart {
    pub fn of(map: Arc<Map>, art: Option<Art>, emphasis: Emphasis) -> Self {
        Self {
            map,
            art,
            is_for_players: false,
            emphasis,
            terrains: Vec::new(),
            party: None,
            believed: None,
            steps: Vec::new(),
            lines: Vec::new(),
            points: Vec::new(),
            sites: Vec::new(),
            selected: None,
            pins: Vec::new(),
        }
    }

    /// `None` until they have seen some of the map.
    pub fn for_players(patch: &Patch, art: Option<Art>) -> Option<Self> {
        Some(Self { is_for_players: true, party: patch.party, ..Self::of(patch.map()?.into(), art, Emphasis::Danger) })
    }

    /// With an exploring party's two places and the ways that led to them, and all that it has seen.
    pub fn with_explorers(mut self, party: &Exploration, settings: &Settings) -> Self {
        self.lines.push(Line { hexes: party.trail.clone(), colour: "--accent", is_dashed: false });
        self.lines.push(Line { hexes: party.believed_trail(), colour: "--ink", is_dashed: true });
        let map = party.charted(&self.map, settings.rulebook.exploring.sight).into();
        Self { map, party: Some(party.at), believed: party.is_lost().then_some(party.believed), ..self }
    }

    pub(super) fn style(&self, id: TerrainId) -> TerrainStyle {
        let standard = || TerrainStyle { name: Terrain::standard_name(id).into(), look: id };
        self.terrains.get(usize::from(id.0)).cloned().unwrap_or_else(standard)
    }

    /// The corners of all that there is to see, in the units of the map's grid.
    pub(super) fn bounds(&self) -> (Point, Point) {
        if let Some(picture) = self.map.picture.as_ref().filter(|_| !self.is_for_players) {
            return ((0.0, 0.0), (picture.size.0.into(), picture.size.1.into()));
        }
        let grid = self.map.grid();
        let hexes = || self.map.hexes();
        let [first, last] = [hexes().next(), hexes().last()].map(|hex| grid.place(hex.unwrap_or(Hex(1, 1))));
        let margin = self.map.layout.on_page((1.5 * grid.side(), 2.0 * grid.side()));
        ((first.0 - margin.0, first.1 - margin.1), (last.0 + margin.0, last.1 + margin.1))
    }
}

impl TerrainStyle {
    pub fn all(settings: &Settings) -> Vec<Self> {
        settings.terrains.iter().map(|terrain| Self { name: terrain.name.clone(), look: terrain.look }).collect()
    }
}
