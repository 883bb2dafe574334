//! The scale of a picture that has no grid, from a line of known length.

use crate::components::hex_map::gap;
use crate::components::{Choice, NumberField, Select};
use campaign::map::{Grid, Point};
use leptos::prelude::*;
use rules::{Days, Unit};

#[derive(Clone, Copy, PartialEq)]
pub struct ScaleBar {
    pub ends: Option<[Point; 2]>,
    amount: f64,
    unit: Unit,
}

impl ScaleBar {
    pub fn new(unit: Unit) -> Self {
        Self { ends: None, amount: 0.0, unit }
    }

    /// For a map that has a scale already: a bar one hex long.
    pub fn of(grid: Grid, hex: Days, unit: Unit) -> Self {
        let (x, y) = grid.centre;
        Self { ends: Some([(x, y), (x + grid.step.1, y)]), amount: unit.amount(hex), unit }
    }

    pub fn drag(&mut self, pin: usize, to: Point) {
        self.ends.get_or_insert([to; 2])[pin] = to;
    }

    fn pixels(self) -> f64 {
        self.ends.map_or(0.0, |[from, to]| gap(from, to))
    }

    /// Unseen hexes that each take `hex` to cross. `None` until it has both its lengths.
    pub fn grid(self, hex: Days) -> Option<Grid> {
        let spacing = self.pixels() * self.unit.amount(hex) / self.amount;
        spacing.is_normal().then(|| Grid::regular(false, spacing, (spacing / 4.0, spacing / 4.0)))
    }
}

#[component]
pub fn ScaleBarFields(bar: RwSignal<ScaleBar>) -> impl IntoView {
    let set_amount = move |amount| {
        bar.write().amount = amount;
        Ok(())
    };
    let set_pixels = move |pixels: f64| {
        let (x, y) = bar.get_untracked().ends.map_or((0.0, 0.0), |ends| ends[0]);
        bar.write().ends = Some([(x, y), (x + pixels, y)]);
        Ok(())
    };
    view! {
        <p class="hint">
            "Drag along the map’s scale bar, or between two places, and type the distance. Two fingers, or scrolling, move the map."
        </p>
        <div class="row fields">
            <NumberField label="That line is" value=move || bar.get().amount on_commit=set_amount />
            <Select
                label="Unit"
                options=Choice::labelled([
                    (Unit::Miles, "miles"),
                    (Unit::Kilometres, "kilometres"),
                    (Unit::Days, "days on foot"),
                ])
                current=move || bar.get().unit
                on_pick=move |unit: Unit| bar.write().unit = unit
            />
            <NumberField label="Its length in pixels" value=move || bar.get().pixels().round() on_commit=set_pixels />
        </div>
    }
}
