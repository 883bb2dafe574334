//! The one gate to the players. The window, the link, the QR code, the chronicle and messages are all made from a
//! [`PlayerView`], which is filled field by field, so that what is hidden is absent.

mod duties;
mod gate;
mod handout;
mod message;
mod omitted;
mod own_card;
mod patch;
mod story;
mod view;

pub use gate::{Gate, TableRules};
pub use handout::handout;
pub use message::{MESSAGE_CHARACTERS, most_that_fit};
pub use omitted::Omitted;
pub use own_card::{Duties, Recovery};
pub use patch::Patch;
pub use view::{PlayerView, Stand};
