//! A map that pans, pinches and takes strokes.

mod art;
mod camera;
mod chart;
mod drawing;
mod export;
mod gestures;
mod labels;
mod painter;
mod surface;

pub use camera::gap;
pub use chart::{Chart, Emphasis, Line, TerrainStyle};
pub use export::to_canvas;
pub use gestures::Drag;

use super::Button;
use crate::browser::resize::SizeWatch;
use crate::services::use_display;
use campaign::map::{Hex, Point};
use gestures::Gestures;
use leptos::prelude::*;
use surface::Surface;

const ZOOM_STEP: f64 = 1.4;

#[component]
pub fn HexCanvas(
    chart: Memo<Option<Chart>>,
    #[prop(optional, into)] drag: Signal<Drag>,
    /// Hears a finished stroke, or a tap as a stroke of one hex.
    #[prop(into, default = Callback::new(drop))]
    on_touch: Callback<Vec<Hex>>,
    /// Hears which of the chart's pins is being dragged, and to where.
    #[prop(default = Callback::new(drop))]
    on_pin: Callback<(usize, Point)>,
) -> impl IntoView {
    let display = use_display();
    let frame = NodeRef::new();
    let canvas = NodeRef::new();
    let spoken = RwSignal::new(String::new());
    let surface = Surface { frame, canvas, chart, view: StoredValue::default() };
    let gestures = Gestures { surface, touch: StoredValue::default(), drag, on_touch, on_pin, spoken };
    let draw = move || _ = surface.view.try_update_value(|view| surface.draw(view));
    Effect::new(move || {
        chart.track();
        canvas.track();
        display.theme();
        request_animation_frame(draw);
    });
    // An effect keeps what it returns, until it runs again or its owner goes.
    Effect::new(move |_| frame.get().and_then(|frame| SizeWatch::new(&frame, draw)));
    view! {
        <div class="hex-map">
            <div
                class="hex-frame"
                node_ref=frame
                tabindex="0"
                role="application"
                aria-label="Hex map. The arrow keys move from hex to hex, and Enter taps one."
                on:pointerdown=move |event| gestures.press(event)
                on:pointermove=move |event| gestures.slide(event)
                on:pointerup=move |event| gestures.release(event)
                on:pointercancel=move |event| gestures.release(event)
                // Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
                on:touchmove=|event| event.prevent_default()
                // A tap may change the page under the finger, and the click that follows a touch would land there.
                on:touchend=|event| event.prevent_default()
                on:wheel=move |event| gestures.scroll(event)
                on:keydown=move |event| _ = gestures.key(event)
            >
                <canvas node_ref=canvas></canvas>
            </div>
            <div class="zoom">
                <Button icon="plus" spoken="Zoom in" repeats=true on_tap=move || surface.zoom(Some(ZOOM_STEP)) />
                <Button
                    icon="minus"
                    spoken="Zoom out"
                    repeats=true
                    on_tap=move || surface.zoom(Some(1.0 / ZOOM_STEP))
                />
                <Button icon="maximize" spoken="Show the whole map" on_tap=move || surface.zoom(None) />
            </div>
            <span class="unseen" aria-live="polite">
                {move || spoken.get()}
            </span>
        </div>
    }
}
