//! One file for each browser service.

pub mod clock;
pub mod file_worker;
pub mod files;
pub mod location;
pub mod page;
pub mod platform;
pub mod resize;
pub mod start_page;
pub mod storage;
pub mod tabs;
pub mod updates;
pub mod worker;
