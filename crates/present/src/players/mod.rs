//! The one gate to the players. The window, the link, the QR code and the chronicle are all made from a
//! [`PlayerView`], which is filled field by field, so that what is hidden is absent.

mod gate;
mod handout;
mod patch;
mod view;

pub use gate::{Gate, TableRules};
pub use handout::handout;
pub use patch::Patch;
pub use view::{PlayerView, Stand};
