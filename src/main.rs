//! Internal to Waymark: its screens. A tap becomes a command, the result is saved, and memos redraw what changed.
//!
//! Imports point one way: `app` → `later` → `screens` and `dialogs` → `components` → `services` → `browser`.

mod app;
mod browser;
mod components;
mod dialogs;
mod later;
mod screens;
mod services;

fn main() {
    std::panic::set_hook(Box::new(|panic| browser::page::show_recovery(&panic.to_string())));
    leptos::mount::mount_to(browser::page::root(), app::App).forget();
}
