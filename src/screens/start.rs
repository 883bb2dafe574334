//! The first visit, and every new campaign. The words and buttons are in `index.html`, below what is drawn here.

use crate::browser::{clock, start_page};
use crate::components::{ProgressBar, Scenery};
use crate::services::{Dialog, NOT_FETCHED, Screen, use_campaign, use_content, use_dialogs, use_notices};
use campaign::{Campaign, Library};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use rules::TravelMode;
use std::sync::Arc;

#[component]
pub fn StartScreen() -> impl IntoView {
    start_page::set_shown(true);
    on_cleanup(|| start_page::set_shown(false));
    view! { <ProgressBar scenery=Scenery::for_start() /> }
}

#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn sample_region(mode: TravelMode, library: Arc<Library>) -> Result<Campaign, SplitLoaderError> {
    Ok(Campaign::sample_region(mode, clock::random(), &library))
}

/// Called before anything is drawn, so that a tap which came early leads straight to its screen.
pub fn answer_start() {
    let campaign = use_campaign();
    let content = use_content();
    let dialogs = use_dialogs();
    let notices = use_notices();
    start_page::on_choice(move |choice| {
        let mode = start_page::chosen_mode();
        let (new, screen) = match choice.as_str() {
            "sample" => (Campaign::sample(mode, clock::random(), &content.library.get_untracked()), Screen::Travel),
            "region" => {
                return spawn_local(async move {
                    match sample_region(mode, content.library.get_untracked()).await {
                        Ok(region) => campaign.start(region, Screen::Travel),
                        Err(_) => notices.refuse(NOT_FETCHED),
                    }
                });
            }
            "own" => (Campaign::new("My campaign", mode, clock::random()), Screen::Party),
            _ => return dialogs.open(Dialog::Open),
        };
        campaign.start(new, screen);
    });
}
