//! Whole campaigns, through what the app uses of the campaign, present and store crates.

mod content;
mod corrections;
mod corrections_property;
mod forecasts;
mod frozen;
mod maps;
mod mid_leg;
mod names;
mod notes;
mod own_rules;
mod play;
mod random_commands;
mod routes;
mod saves;
mod scenes;
mod secrets;
mod secrets_property;
mod sharing;
mod supplies;
mod table;
mod table_screen;
mod undo_names;
