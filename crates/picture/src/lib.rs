//! Internal to Waymark, and free to change: finding the grid in a picture of a map, and the hexes that look alike.
//! Decoding the file is the caller's work.

mod edges;
mod finder;
mod looks;
mod outline;
mod pixels;
mod repeats;
mod teaching;

pub use finder::find_grid;
pub use looks::Looks;
pub use pixels::{Pixels, working_size};
