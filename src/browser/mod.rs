//! One file for each browser service.

pub mod clock;
pub mod files;
pub mod location;
pub mod page;
pub mod picture_worker;
pub mod platform;
pub mod resize;
pub mod start_page;
pub mod storage;
pub mod tabs;
pub mod updates;
pub mod worker;
