//! The map's dialogs.

mod grid;
mod hex;
mod numbers;
mod picture;
mod picture_draft;
mod region;
mod scale_bar;
mod site;
mod size;

pub use hex::{HexDialog, HexLabelDialog};
pub use numbers::NumbersDialog;
pub use picture::{GridDialog, PictureEditor};
pub use picture_draft::Studied;
pub use region::RegionDialog;
pub use site::SiteDialog;
pub use size::MapSizeDialog;
