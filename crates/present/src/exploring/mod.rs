//! What the GM is asked and told while the party has no destination.

mod astray;
mod home;
mod last_leg;
mod way;

pub use astray::Astray;
pub use home::{no_way_home, way_home};
pub use last_leg::last_leg;
pub use way::WayView;
