//! Setting a picture's grid by two pins, each on the centre of a hex.

use crate::components::{Folded, NumberField, Stepper};
use campaign::limits;
use campaign::map::{Grid, Hex, Layout, Point};
use leptos::prelude::*;

/// How far in from the picture's corners the pins start. The second is twice as far up, clear of the zoom buttons.
const INSET: f64 = 0.15;
const HEXES_ACROSS_AT_FIRST: f64 = 12.0;

/// The first pin is on `Hex(1, 1)`.
#[derive(Clone, Copy, PartialEq)]
pub struct Pinned {
    pub grid: Grid,
    second: Hex,
}

impl Pinned {
    pub fn new(grid: Grid, (width, height): Point) -> Self {
        let Hex(line, along) = grid.hex_at((width * (1.0 - INSET), height * (1.0 - 2.0 * INSET)));
        Self { grid, second: Hex(line.max(2), along.max(2)) }
    }

    /// For a picture whose grid was not found.
    pub fn guess(pointy: bool, (width, height): Point) -> Self {
        let spacing = width.min(height) / HEXES_ACROSS_AT_FIRST;
        Self::new(Grid::regular(pointy, spacing, (width * INSET, height * INSET)), (width, height))
    }

    pub fn pins(self) -> [Point; 2] {
        [self.grid.centre, self.grid.place(self.second)]
    }

    /// A pin stops short of passing the other.
    pub fn drag(&mut self, pin: usize, to: Point) {
        let mut pins = self.pins();
        pins[pin] = to;
        self.grid = self.grid.through(pins[0], self.second, pins[1]).unwrap_or(self.grid);
    }

    /// How many columns and rows the second pin is from the first.
    fn apart(self) -> (i16, i16) {
        Layout::new(self.grid.pointy).on_page((self.second.0 - 1, self.second.1 - 1))
    }

    /// The pins stay where they are, and the hexes grow or shrink.
    fn set_apart(&mut self, apart: (i16, i16)) {
        let ([first, at], (lines, along)) = (self.pins(), Layout::new(self.grid.pointy).on_page(apart));
        let second = Hex(1 + lines, 1 + along);
        if let Some(grid) = self.grid.through(first, second, at) {
            *self = Self { grid, second };
        }
    }
}

#[component]
pub fn PinFields(pinned: RwSignal<Pinned>) -> impl IntoView {
    let stepper = move |what: &'static str, part: fn(&mut (i16, i16)) -> &mut i16| {
        let count = move || *part(&mut pinned.get().apart());
        let step = move |by: i8| {
            let mut apart = pinned.get_untracked().apart();
            *part(&mut apart) += i16::from(by);
            pinned.write().set_apart(apart);
        };
        view! {
            <div class="field">
                <span class="field-label">{what}</span>
                <Stepper
                    what
                    can_lower=move || { count() > 1 }
                    can_raise=move || { count() < limits::MAP_SIDE.into() }
                    on_step=step
                >
                    {count}
                </Stepper>
            </div>
        }
    };
    let pixels = move |label: &'static str, least: f64, part: fn(&mut Grid) -> &mut f64| {
        let set = move |pixels: f64| {
            if pixels < least {
                return Err(format!("Type at least {least}."));
            }
            *part(&mut pinned.write().grid) = pixels;
            Ok(())
        };
        view! { <NumberField label value=move || *part(&mut pinned.get().grid) on_commit=set /> }
    };
    view! {
        <p class="hint">
            "Drag each pin to the centre of a hex, far apart. Then step the columns and rows between them until the lines match."
        </p>
        <div class="row fields">
            {stepper("Columns apart", |apart| &mut apart.0)} {stepper("Rows apart", |apart| &mut apart.1)}
        </div>
        <Folded summary="In pixels">
            <div class="row fields">
                {pixels("Column to column", 2.0, |grid| &mut grid.step.0)}
                {pixels("Row to row", 2.0, |grid| &mut grid.step.1)}
                {pixels("Pin 1 from the left", 0.0, |grid| &mut grid.centre.0)}
                {pixels("Pin 1 from the top", 0.0, |grid| &mut grid.centre.1)}
            </div>
        </Folded>
    }
}
