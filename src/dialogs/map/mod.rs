//! The map's dialogs.

mod grid;
mod hex;
mod numbers;
mod picture;
mod scale_bar;
mod size;

pub use hex::{HexDialog, HexLabelDialog, RegionDialog, SiteDialog};
pub use numbers::NumbersDialog;
pub use picture::{GridDialog, PictureEditor, Studied};
pub use size::MapSizeDialog;
