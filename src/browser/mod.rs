//! One file for each browser service.

pub mod clock;
pub mod files;
pub mod location;
pub mod page;
pub mod platform;
pub mod start_page;
pub mod storage;
pub mod worker;
