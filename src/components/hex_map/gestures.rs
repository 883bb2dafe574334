//! What fingers, a wheel and the keyboard do to a map.

use super::camera::gap;
use super::surface::{Surface, View};
use campaign::map::{Hex, Point};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

/// A finger that moves less than this has tapped.
const TAP_SLOP: f64 = 8.0;
const PIN_REACH: f64 = 26.0;
/// The keyboard's cursor keeps this far inside the frame.
const CURSOR_INSET: f64 = 40.0;

/// What one finger does when it is dragged, unless it starts on a pin.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Drag {
    #[default]
    Pans,
    Paints,
    /// It puts the first pin where it starts, and takes the second along.
    Measures,
}

#[derive(Default)]
enum Hold {
    /// A second finger has made it a pinch, or another button was pressed.
    #[default]
    Nothing,
    Ground(Point),
    Stroke(Vec<Hex>),
    /// With where the pin is from the finger, so that it does not jump.
    Pin(usize, Point),
}

#[derive(Default)]
pub struct Touch {
    fingers: Vec<(i32, Point)>,
    moved: f64,
    hold: Hold,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    pub surface: Surface,
    pub touch: StoredValue<Touch>,
    pub drag: Signal<Drag>,
    pub on_touch: Callback<Vec<Hex>>,
    pub on_pin: Callback<(usize, Point)>,
    pub spoken: RwSignal<String>,
}

impl Gestures {
    fn point(self, event: &MouseEvent) -> Point {
        let frame = self.surface.frame.get_untracked().map(|frame| frame.get_bounding_client_rect());
        let corner = frame.map_or((0.0, 0.0), |it| (it.left(), it.top()));
        (f64::from(event.client_x()) - corner.0, f64::from(event.client_y()) - corner.1)
    }

    fn extend_stroke(self, view: &View, stroke: &mut Vec<Hex>, point: Point) {
        let Some((hex, painter)) = self.surface.hex_at(view, point).zip(self.surface.painter(view)) else { return };
        let added: Vec<Hex> = stroke.last().map_or(vec![hex], |last| last.line_to(hex).collect());
        painter.wash(&added, "--accent", 0.35);
        stroke.extend(added);
    }

    fn hold_at(self, view: &View, point: Point) -> Hold {
        let pins = self.surface.with_chart(|chart| chart.pins.clone()).unwrap_or_default();
        let pins = pins.into_iter().map(|pin| view.camera.onto(pin)).enumerate();
        let nearest = pins.min_by(|a, b| gap(a.1, point).total_cmp(&gap(b.1, point)));
        match nearest.filter(|(_, pin)| gap(*pin, point) < PIN_REACH) {
            Some((place, pin)) => Hold::Pin(place, (pin.0 - point.0, pin.1 - point.1)),
            None if self.drag.get_untracked() == Drag::Paints => {
                let mut stroke = Vec::new();
                self.extend_stroke(view, &mut stroke, point);
                Hold::Stroke(stroke)
            }
            None => Hold::Ground(point),
        }
    }

    pub fn press(self, event: PointerEvent) {
        let touch = &mut *self.touch.write_value();
        let point = self.point(&event);
        self.surface.frame.get_untracked().map(|frame| frame.set_pointer_capture(event.pointer_id()));
        touch.fingers.push((event.pointer_id(), point));
        touch.moved = 0.0;
        let is_alone = touch.fingers.len() == 1 && event.button() == 0;
        touch.hold = if is_alone { self.hold_at(&self.surface.view.read_value(), point) } else { Hold::Nothing };
    }

    pub fn slide(self, event: PointerEvent) {
        let touch = &mut *self.touch.write_value();
        let view = &mut *self.surface.view.write_value();
        let Some(finger) = touch.fingers.iter_mut().find(|(id, _)| *id == event.pointer_id()) else { return };
        let to = self.point(&event);
        let from = std::mem::replace(&mut finger.1, to);
        let by = (to.0 - from.0, to.1 - from.1);
        touch.moved += gap(from, to);
        if let Some(&(_, other)) = touch.fingers.iter().find(|(id, _)| *id != event.pointer_id()) {
            let middle = ((other.0 + from.0) / 2.0, (other.1 + from.1) / 2.0);
            let zoom = gap(to, other).max(1.0) / gap(from, other).max(1.0);
            return self.surface.look(view, middle, zoom, (by.0 / 2.0, by.1 / 2.0));
        }
        match touch.hold {
            Hold::Stroke(ref mut stroke) => self.extend_stroke(view, stroke, to),
            Hold::Pin(place, aside) => self.on_pin.run((place, view.camera.back((to.0 + aside.0, to.1 + aside.1)))),
            Hold::Ground(start) if self.drag.get_untracked() == Drag::Measures => {
                if touch.moved >= TAP_SLOP {
                    self.on_pin.run((0, view.camera.back(start)));
                    self.on_pin.run((1, view.camera.back(to)));
                    touch.hold = Hold::Pin(1, (0.0, 0.0));
                }
            }
            Hold::Ground(_) | Hold::Nothing => self.surface.look(view, to, 1.0, by),
        }
    }

    pub fn release(self, event: PointerEvent) {
        let mut touch = self.touch.write_value();
        let mut view = self.surface.view.write_value();
        touch.fingers.retain(|(id, _)| *id != event.pointer_id());
        let touched = match std::mem::take(&mut touch.hold) {
            _ if event.type_() != "pointerup" => None,
            Hold::Stroke(stroke) => Some(stroke),
            Hold::Ground(_) | Hold::Pin(..) if touch.moved < TAP_SLOP => {
                self.surface.hex_at(&view, self.point(&event)).map(|hex| vec![hex])
            }
            _ => None,
        };
        self.surface.draw(&mut view);
        drop((touch, view));
        if let Some(hexes) = touched {
            self.on_touch.run(hexes);
        }
    }

    /// Scrolling pans, and with Ctrl, as a trackpad's pinch is sent, it zooms. It never paints.
    pub fn scroll(self, event: WheelEvent) {
        event.prevent_default();
        let surface = self.surface;
        let view = &mut *self.surface.view.write_value();
        if event.ctrl_key() {
            surface.look(view, self.point(&event), 1.0 - event.delta_y().clamp(-20.0, 20.0) / 100.0, (0.0, 0.0));
            surface.draw(view);
        } else {
            surface.look(view, (0.0, 0.0), 1.0, (-event.delta_x(), -event.delta_y()));
        }
    }

    /// The arrows move a cursor, and Enter taps the hex under it.
    pub fn key(self, event: KeyboardEvent) -> Option<()> {
        let arrow: (i16, i16) = match event.key().as_str() {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            "Enter" | " " => (0, 0),
            _ => return None,
        };
        event.prevent_default();
        let surface = self.surface;
        let chart = self.surface.chart.get_untracked()?;
        let (map, (width, height), mut view) = (&chart.map, surface.size(), surface.view.write_value());
        let at = view.cursor.or(surface.hex_at(&view, (width / 2.0, height / 2.0)))?;
        let by = map.layout.on_page(arrow);
        let to =
            Some(Hex(at.0.saturating_add(by.0), at.1.saturating_add(by.1))).filter(|&to| map.holds(to)).unwrap_or(at);
        let (x, y) = view.camera.grid(map.grid()).place(to);
        let inside = |at: f64, size: f64| at.min(size - CURSOR_INSET).max(CURSOR_INSET) - at;
        view.cursor = Some(to);
        surface.look(&mut view, (x, y), 1.0, (inside(x, width), inside(y, height)));
        surface.draw(&mut view);
        drop(view);
        let terrain = map.cell(to).terrain.map_or("blank".into(), |id| chart.style(id).name);
        self.spoken.set(format!("{} {terrain} {}", map.number(to), map.label(to)));
        (arrow == (0, 0)).then(|| self.on_touch.run(vec![to]))
    }
}
