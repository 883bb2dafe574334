//! The journey's progress bar, drawn as the land that it crosses.

use super::land::{MARGIN, drawing};
use super::{Icon, Scenery};
use crate::services::{use_campaign, use_display};
use leptos::prelude::*;
use rules::Weather;

/// The frame's greatest width, and its padding on both sides together.
const WIDEST: u32 = 1400;
const PADDING: u32 = 32;

#[component]
pub fn ProgressBar(#[prop(into)] scenery: Signal<Scenery>) -> impl IntoView {
    let display = use_display();
    let bands = Memo::new(move |_| scenery.read().bands.clone());
    // Its hundreds of paths are not worth holding up the first screen for.
    let land = move || match display.has_painted() {
        true => drawing(&bands.read(), (display.width() as u32).min(WIDEST).saturating_sub(PADDING)),
        false => String::new(),
    };
    let along = move || match scenery.read().progress {
        Some(share) => format!("calc({MARGIN}px + (100% - {}px) * {} / 1000)", 2 * MARGIN, (share * 1000.0) as u32),
        None => "0".into(),
    };
    view! {
        <div class="landscape" role="img" aria-label=move || scenery.read().spoken.clone()>
            <div class=move || sky(scenery.read().weather) />
            <div class="covered" style:width=along />
            <div class="land" inner_html=land />
            <div class="marker" hidden=move || scenery.read().progress.is_none() style:left=along>
                <Icon name="footprints" />
            </div>
        </div>
    }
}

/// The GM's own, for the open campaign.
#[component]
pub fn JourneyProgress() -> impl IntoView {
    view! { <ProgressBar scenery=use_campaign().select(|campaign| Scenery::of(&campaign.at_its_scene())) /> }
}

fn sky(weather: Option<Weather>) -> &'static str {
    use Weather::*;
    match weather {
        None => "sky",
        Some(Clear) => "sky sunny",
        Some(Cloudy) => "sky cloudy",
        Some(Heat | Drought) => "sky sunny hot",
        Some(Wildfire) => "sky cloudy hot burning",
        Some(LightRain) => "sky cloudy rain",
        Some(Downpour | Hurricane) => "sky cloudy rain heavy",
        Some(Wind) => "sky windy",
        Some(StrongWind) => "sky windy heavy",
        Some(LightFog) => "sky foggy",
        Some(DeepFog) => "sky foggy heavy",
        Some(Cold) => "sky cold",
        Some(Snowfall) => "sky cold snow",
        Some(Blizzard) => "sky cold snow heavy",
    }
}
