//! The canvas and its camera. While the map is dragged the canvas only slides, so a large map costs no more than a
//! small one; it is drawn again when the drag ends or outruns its margin.

use super::camera::Camera;
use super::chart::{Chart, Emphasis};
use super::drawing::Drawing;
use super::labels::Area;
use super::painter::Painter;
use campaign::map::{Hex, Point};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Drawn beyond each edge, in pixels.
const MARGIN: f64 = 260.0;
/// In pixels for a hex's side.
const SMALLEST_SIDE: f64 = 2.0;
const LARGEST_SIDE: f64 = 70.0;
const LARGEST_SIDE_FITTED: f64 = 44.0;
const SMALLEST_SIDE_READABLE: f64 = 14.0;
const SIDE_TO_TAP: f64 = 36.0;
/// In sides, so that the hexes round an exploring party stay in view.
const ROOM_TO_EXPLORE: f64 = 2.8;
/// However large its hexes are, a picture can be looked at this closely.
const CLOSEST_TO_ART: f64 = 3.0;

#[derive(Default)]
pub struct View {
    pub camera: Camera,
    /// The camera that the canvas was last drawn with.
    drawn: Camera,
    /// The bounds that the camera was fitted to.
    fitted: Option<(Point, Point)>,
    /// Until someone pans or zooms, the map is fitted again whenever its frame changes size or explorers move.
    is_steered: bool,
    /// The party's hex, the selected one and the frame's size, as last drawn.
    followed: [Option<Hex>; 2],
    size: Point,
    /// The keyboard's.
    pub cursor: Option<Hex>,
}

impl View {
    /// Centres on a hex that has come to be at the edge of the frame, or that a smaller frame has cut off.
    fn follow(&mut self, chart: &Chart, size: Point) {
        let last_size = std::mem::replace(&mut self.size, size);
        for (last, hex) in self.followed.iter_mut().zip([chart.party, chart.selected]) {
            let has_moved = std::mem::replace(last, hex) != hex;
            let grid = self.camera.grid(chart.map.grid());
            let Some((x, y)) = hex.map(|hex| grid.place(hex)) else { continue };
            // A hex that was selected by a tap is in view already, and must not jump away from the finger.
            let edge = if hex == chart.party { grid.side().min(LARGEST_SIDE) } else { -grid.side() };
            let is_within = |(width, height): Point| x > edge && y > edge && x < width - edge && y < height - edge;
            if !is_within(size) && (has_moved || is_within(last_size)) {
                self.camera = self.camera.panned((size.0 / 2.0 - x, size.1 / 2.0 - y));
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Surface {
    pub frame: NodeRef<Div>,
    pub canvas: NodeRef<Canvas>,
    pub chart: Memo<Option<Chart>>,
    pub view: StoredValue<View>,
}

/// The scale at which all of it shows.
fn fitting(chart: &Chart, (width, height): Point) -> f64 {
    let ((left, top), (right, bottom)) = chart.bounds();
    (width / (right - left)).min(height / (bottom - top))
}

/// Close enough to tap a hex, unless the party's true and believed places would then not both be in view.
fn camera_on_explorers(chart: &Chart, (width, height): Point) -> Option<Camera> {
    let grid = chart.map.grid();
    let party = chart.party.filter(|_| chart.emphasis == Emphasis::Exploring)?;
    let real = grid.place(party);
    let believed = grid.place(chart.believed.unwrap_or(party));
    let span = |gap: f64| gap.abs() + 2.0 * ROOM_TO_EXPLORE * grid.side();
    let fits_both = (width / span(real.0 - believed.0)).min(height / span(real.1 - believed.1));
    let middle = ((real.0 + believed.0) / 2.0, (real.1 + believed.1) / 2.0);
    Some(Camera::centred(middle, fits_both.min(SIDE_TO_TAP / grid.side()), (width, height)))
}

impl Surface {
    pub fn size(self) -> Point {
        self.frame
            .get_untracked()
            .map_or((0.0, 0.0), |frame| (frame.client_width().into(), frame.client_height().into()))
    }

    pub fn with_chart<T>(self, look: impl FnOnce(&Chart) -> T) -> Option<T> {
        self.chart.try_with_untracked(|chart| chart.as_ref().map(look)).flatten()
    }

    pub fn hex_at(self, view: &View, point: Point) -> Option<Hex> {
        self.with_chart(|chart| view.camera.grid(chart.map.grid()).hex_at(point))
    }

    /// For the canvas as it was last drawn.
    pub fn painter(self, view: &View) -> Option<Painter> {
        let context = self.canvas.get_untracked()?.get_context("2d").ok()??.unchecked_into();
        self.with_chart(|chart| Painter::new(context, view.drawn.panned((MARGIN, MARGIN)), chart.map.grid()))
    }

    /// The whole map, or as much round the party as stays readable.
    fn fit(self, view: &mut View, chart: &Chart, is_whole: bool) {
        let (grid, ((left, top), (right, bottom))) = (chart.map.grid(), chart.bounds());
        let whole = fitting(chart, self.size());
        let is_art = chart.map.picture.is_some();
        let whole = if is_art { whole.min(CLOSEST_TO_ART / 2.0) } else { whole.min(LARGEST_SIDE_FITTED / grid.side()) };
        let shows_whole = is_whole || (is_art && chart.party.is_none());
        let scale = if shows_whole { whole } else { whole.max(SMALLEST_SIDE_READABLE / grid.side()) };
        let middle = ((left + right) / 2.0, (top + bottom) / 2.0);
        let middle = chart.party.filter(|_| scale > whole).map_or(middle, |party| grid.place(party));
        view.camera = Camera::centred(middle, scale, self.size());
    }

    pub fn draw(self, view: &mut View) -> Option<()> {
        let canvas = self.canvas.try_get_untracked()??;
        let chart = self.chart.try_get_untracked()??;
        let (width, height) = Some(self.size()).filter(|size| size.0 > 0.0)?;
        let [last_party, _] = view.followed;
        let has_changed =
            view.size != (width, height) || (chart.emphasis == Emphasis::Exploring && last_party != chart.party);
        if view.fitted != Some(chart.bounds()) || (has_changed && !view.is_steered) {
            view.fitted = Some(chart.bounds());
            match camera_on_explorers(&chart, (width, height)) {
                Some(camera) => view.camera = camera,
                None => self.fit(view, &chart, false),
            }
        }
        view.follow(&chart, (width, height));
        let size = (width + 2.0 * MARGIN, height + 2.0 * MARGIN);
        let density = window().device_pixel_ratio().min(2.0);
        canvas.set_width((size.0 * density) as u32);
        canvas.set_height((size.1 * density) as u32);
        view.drawn = view.camera;
        self.slide(view);
        let painter = self.painter(view)?;
        painter.context.scale(density, density).ok();
        let in_view = Area { top_left: (MARGIN, MARGIN), bottom_right: (MARGIN + width, MARGIN + height) };
        Drawing::paint(&painter, &chart, size, in_view, density);
        painter.ring(view.cursor.as_slice(), "--accent", 3.0);
        Some(())
    }

    fn slide(self, view: &View) {
        let (scale, (width, height)) = (view.camera.scale / view.drawn.scale, self.size());
        let (x, y) = view.camera.onto(view.drawn.back((-MARGIN, -MARGIN)));
        let css = format!(
            "width:{}px;height:{}px;transform:translate({x}px,{y}px) scale({scale})",
            width + 2.0 * MARGIN,
            height + 2.0 * MARGIN
        );
        if let Some(canvas) = self.canvas.get_untracked() {
            web_sys::HtmlElement::style(&canvas).set_css_text(&css);
        }
    }

    /// Zooms about a point, and moves.
    pub fn look(self, view: &mut View, about: Point, zoom: f64, by: Point) {
        let Some((least, most)) = self.with_chart(|chart| {
            let side = chart.map.grid().side();
            let art = if chart.art.is_some() { CLOSEST_TO_ART } else { 0.0 };
            ((SMALLEST_SIDE / side).min(fitting(chart, self.size())), (LARGEST_SIDE / side).max(art))
        }) else {
            return;
        };
        view.is_steered = true;
        let scale = if zoom == 1.0 { view.camera.scale } else { (view.camera.scale * zoom).clamp(least, most) };
        view.camera = view.camera.zoomed(about, scale).panned(by);
        let now = view.camera.moved;
        let then = view.drawn.moved;
        if scale == view.drawn.scale && (now.0 - then.0).abs().max((now.1 - then.1).abs()) > MARGIN {
            self.draw(view);
        } else {
            self.slide(view);
        }
    }

    /// `None` shows the whole map.
    pub fn zoom(self, by: Option<f64>) {
        let (view, (width, height)) = (&mut *self.view.write_value(), self.size());
        view.is_steered = true;
        match by {
            Some(by) => self.look(view, (width / 2.0, height / 2.0), by, (0.0, 0.0)),
            None => _ = self.with_chart(|chart| self.fit(view, chart, true)),
        }
        self.draw(view);
    }
}
