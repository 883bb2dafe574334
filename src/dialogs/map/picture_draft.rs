//! The hexes that the GM is laying over a picture, and the map that they would make.

use super::grid::Pinned;
use super::scale_bar::ScaleBar;
use crate::browser::file_worker::Art;
use crate::components::hex_map::{Chart, Emphasis};
use crate::services::Form;
use campaign::map::{Grid, Hex, Layout, Map, Picture, PictureId, Point};
use campaign::{Command, Measure, Refusal, State, limits};
use leptos::prelude::*;
use present::words;
use rules::{Days, Unit};
use std::sync::Arc;

#[derive(Clone)]
pub struct Studied {
    pub id: PictureId,
    pub art: Art,
    pub found: Option<Grid>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Flat,
    Pointy,
    NoGrid,
}

#[derive(Clone, Copy)]
pub struct Draft {
    studied: StoredValue<Studied>,
    pub kind: RwSignal<Kind>,
    pub pinned: RwSignal<Pinned>,
    pub bar: RwSignal<ScaleBar>,
    pub layout: RwSignal<Layout>,
    pub hex: RwSignal<Days>,
    /// `None` until the GM says.
    pub keeps_hexes: RwSignal<Option<bool>>,
}

impl Draft {
    /// It starts as the campaign's map is, if that has this very picture.
    pub fn new(studied: Studied, state: &State, form: Form) -> Self {
        let own = state.map.as_ref().filter(|map| map.picture.as_ref().is_some_and(|it| it.id == studied.id));
        let unit = if state.settings.measure == Measure::Kilometres { Unit::Kilometres } else { Unit::Miles };
        let (grid, bar) = match own {
            Some(map) if map.shows_hexes() => (Some(map.grid()), ScaleBar::new(unit)),
            Some(map) => (None, ScaleBar::of(map.grid(), map.hex, unit)),
            None => (studied.found, ScaleBar::new(unit)),
        };
        let size = size_of(&studied.art);
        let kind = grid.map_or(Kind::NoGrid, |grid| if grid.pointy { Kind::Pointy } else { Kind::Flat });
        let mut layout = Layout::new(kind == Kind::Pointy);
        layout.row_first = state.map.iter().any(|map| map.picture.is_none() && map.layout.row_first);
        Self {
            kind: RwSignal::new(kind),
            pinned: form.draft(grid.map_or(Pinned::guess(false, size), |grid| Pinned::new(grid, size))),
            bar: form.draft(bar),
            layout: form.draft(own.map_or(layout, |map| map.layout)),
            hex: form.draft(state.settings.hex),
            keeps_hexes: RwSignal::new(None),
            studied: StoredValue::new(studied),
        }
    }

    pub fn pick(self, kind: Kind) {
        self.kind.set(kind);
        let (pointy, Studied { art, found, .. }) = (kind == Kind::Pointy, self.studied.get_value());
        if kind != Kind::NoGrid && self.pinned.get_untracked().grid.pointy != pointy {
            let found = found.filter(|grid| grid.pointy == pointy);
            self.pinned
                .set(found.map_or(Pinned::guess(pointy, size_of(&art)), |grid| Pinned::new(grid, size_of(&art))));
            self.layout.set(Layout::new(pointy));
        }
    }

    fn over(self, grid: Grid, layout: Layout) -> Result<Map, Refusal> {
        let Studied { id, art, .. } = self.studied.get_value();
        let mut map = Map::over(Picture::new(id, art.size, grid, self.kind.get() != Kind::NoGrid), layout)?;
        map.hex = self.hex.get();
        Ok(map)
    }

    fn map(self) -> Result<Map, String> {
        let (grid, layout) = match self.kind.get() {
            Kind::NoGrid => {
                let grid = self.bar.get().grid(self.hex.get());
                (grid.ok_or("Drag along the scale bar, and type its distance.")?, Layout::default())
            }
            Kind::Flat | Kind::Pointy => (self.pinned.get().grid, self.layout.get()),
        };
        let cure =
            if self.kind.get() == Kind::NoGrid { "Give a hex more miles under Scale" } else { "Make the hexes larger" };
        self.over(grid, layout)
            .map_err(|_| format!("That is more hexes than the limit of {0} × {0}. {cure}.", limits::MAP_SIDE))
    }

    /// The picture is shown even while its hexes are not sound.
    pub fn chart(self, selected: Hex, shows_pins: bool) -> Option<Chart> {
        let art = self.studied.read_value().art.clone();
        let has_grid = self.kind.get() != Kind::NoGrid;
        let sound = self.map().ok().filter(|_| has_grid);
        let emphasis = if sound.is_some() { Emphasis::Grid } else { Emphasis::ScaleBar };
        let (width, height) = size_of(&art);
        let bare =
            || self.over(Grid::regular(false, width.max(height).max(24.0) / 10.0, (0.0, 0.0)), Layout::default()).ok();
        let pins = if has_grid { Some(self.pinned.get().pins()).filter(|_| shows_pins) } else { self.bar.get().ends };
        Some(Chart {
            pins: pins.into_iter().flatten().collect(),
            selected: sound.is_some().then_some(selected),
            ..Chart::of(Arc::new(sound.or_else(bare)?), Some(art), emphasis)
        })
    }

    /// A map that has a key and no picture is likely to have been waiting for this one.
    pub fn keeps_hexes(self, state: &State) -> bool {
        let is_same_land = |map: &Arc<Map>| match &map.picture {
            Some(picture) => picture.id == self.studied.read_value().id,
            None => !state.sites.is_empty(),
        };
        self.can_keep_hexes(state) && self.keeps_hexes.get().unwrap_or(state.map.iter().any(is_same_land))
    }

    pub fn can_keep_hexes(self, state: &State) -> bool {
        self.map().is_ok_and(|map| state.map.iter().any(|old| map.can_take_over(old)))
    }

    pub fn outcome(self, state: &State) -> String {
        let map = match self.map() {
            Ok(map) => map,
            Err(why) => return why,
        };
        let (columns, rows) = map.size();
        if !map.shows_hexes() {
            return format!("Routes will run over {columns} × {rows} unseen hexes.");
        }
        let keeps_numbers = self.keeps_hexes(state) && state.map.iter().all(|old| old.shows_hexes());
        match state.sites.iter().filter(|site| keeps_numbers && map.hex_numbered(site.at).is_none()).count() {
            0 => format!("{columns} × {rows} hexes."),
            off => format!("With these numbers, {} off the map.", words::count(off, "site is", "sites are")),
        }
    }

    pub fn command(self, state: &State) -> Result<Command, String> {
        let mut map = self.map()?;
        Ok(match state.map.as_ref().filter(|_| self.keeps_hexes(state)) {
            Some(old) => {
                map.take_over(old);
                Command::RedrawMap(map)
            }
            None => Command::OpenMap(Some(map)),
        })
    }
}

fn size_of(art: &Art) -> Point {
    (art.size.0.into(), art.size.1.into())
}
