//! Pieces that several screens share. Each returns an `AnyView`, which keeps the wasm small.

pub mod button;
pub mod card;
pub mod document;
pub mod field;
pub mod hex_canvas;
pub mod hex_painter;
pub mod landscape;
pub mod layout;
pub mod motif;
pub mod pickers;

/// What nearly every view uses.
pub mod kit {
    pub use super::button::{Button, choices, done, named_choices, stepper};
    pub use super::field::{number_field, select, text_area, text_field, toggle, whole_field};
    pub use super::layout::{block, folded, heading, hint, icon, item, live, panel, row, span, text, warning, when};
    pub use crate::app::{App, OpenCampaign, Screen};
    pub use campaign::Command;
    pub use leptos::prelude::*;
    pub use present::{Named, words};
}
