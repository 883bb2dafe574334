//! A chart as a picture to hand out.

use super::camera::Camera;
use super::chart::Chart;
use super::drawing::Drawing;
use super::labels::Area;
use super::painter::Painter;
use crate::browser::page::token;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

/// Safari gives no canvas more pixels than a square of this side has.
const LONGEST_SIDE: f64 = 4_096.0;
/// In pixels for a hex's side. The GM's own art keeps its size if that is larger.
const SIDE: f64 = 40.0;

/// It is cut to what the chart holds, so it does not give away the size of the whole map.
pub fn to_canvas(chart: &Chart) -> Option<HtmlCanvasElement> {
    let (grid, (top_left, bottom_right)) = (chart.map.grid(), chart.bounds());
    let extent = (bottom_right.0 - top_left.0, bottom_right.1 - top_left.1);
    let wanted = if chart.art.is_some() { (SIDE / grid.side()).ceil() } else { SIDE / grid.side() };
    let scale = wanted.min(LONGEST_SIDE / extent.0.max(extent.1));
    let camera = Camera { scale, moved: ((-top_left.0 * scale).round(), (-top_left.1 * scale).round()) };
    let size = ((extent.0 * scale).floor(), (extent.1 * scale).floor());

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(size.0 as u32);
    canvas.set_height(size.1 as u32);
    let painter = Painter::new(canvas.get_context("2d").ok()??.unchecked_into(), camera, grid);
    Drawing::paint(&painter, chart, size, Area { top_left: (0.0, 0.0), bottom_right: size }, 1.0);
    painter.context.set_global_composite_operation("destination-over").ok()?;
    painter.context.set_fill_style_str(&token("--card"));
    painter.context.fill_rect(0.0, 0.0, size.0, size.1);
    Some(canvas)
}
