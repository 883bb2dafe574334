//! The open campaign as players may know it.

use super::{use_campaign, use_content, use_forecasts};
use campaign::Secret;
use leptos::prelude::*;
use present::players::{Gate, PlayerView};
use std::sync::Arc;

pub fn use_player_view() -> Memo<Arc<PlayerView>> {
    let library = use_content().library;
    let forecasts = use_forecasts();
    use_campaign().select(move |campaign| {
        // The forecast is not read unless it is revealed, or the view would be made again each time it is refined.
        let forecast = campaign.state().live.revealed.contains(Secret::Forecast).then(|| forecasts.summary());
        Arc::new(Gate::new(campaign, &library.read()).now(forecast.flatten()))
    })
}
