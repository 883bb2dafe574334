//! What stands for the forecast while the party has no destination.

use crate::services::{ForecastState, use_campaign, use_forecasts};
use leptos::prelude::*;
use present::exploring;

/// The nearest settlement that the party knows of, and the risks of making for it.
#[component]
pub fn WayHome() -> impl IntoView {
    let forecasts = use_forecasts();
    let text = use_campaign().select(move |campaign| match forecasts.state() {
        ForecastState::Known { request, report, .. } => exploring::way_home(&request, &report, campaign),
        ForecastState::Lacking(_) => exploring::no_way_home(campaign, forecasts.is_behind()).map(String::from),
        ForecastState::Waiting | ForecastState::Failed => None,
    });
    view! { <p class="hint way-home">{text}</p> }
}
