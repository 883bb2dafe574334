//! Maps that are drawn here, with grids that are known.

mod canvas;
mod finding;
mod teaching;
