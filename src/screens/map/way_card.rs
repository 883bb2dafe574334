//! One way that is on offer, with what to expect of it.

use super::routing::Offer;
use crate::components::{Button, Lines};
use crate::services::{ForecastState, Screen, use_campaign, use_router};
use campaign::forecast::Lacking;
use campaign::map::{Aim, Hex};
use campaign::{Command, Measure, Stretch};
use leptos::prelude::*;
use present::{Named, amounts, key, words};

#[component]
pub fn WayCard(
    offer: ReadSignal<Offer>,
    forecast: Signal<ForecastState>,
    passed_by: RwSignal<Vec<Hex>>,
) -> impl IntoView {
    let campaign = use_campaign();
    let router = use_router();
    let outlook = move || match forecast.get() {
        ForecastState::Known { report, request, .. } => {
            let risks = report.chances.iter().map(|chance| format!("{} {}", chance.value, chance.note));
            let doubt = (!request.missing.is_empty()).then(|| "Unknown bonuses count as +0.".into());
            [report.summary.clone()].into_iter().chain(risks).chain(doubt).collect()
        }
        ForecastState::Lacking(Lacking::Party) => {
            vec![words::capitalised(&amounts::days(offer.read().expected)), "A forecast needs a party.".into()]
        }
        _ => vec!["…".to_owned()],
    };
    let size = campaign.select(move |campaign| {
        let state = campaign.state();
        let offer = offer.read();
        let counts_hexes = state.settings.measure == Measure::Days && state.map.iter().all(|map| map.shows_hexes());
        let measure = if counts_hexes { Measure::Hexes } else { state.settings.measure };
        let settings = campaign::Settings { measure, ..campaign::Settings::clone(&state.settings) };
        let distance = amounts::ground(offer.stretches.iter().map(Stretch::distance).sum(), &settings);
        let road = match offer.stretches.iter().filter(|stretch| stretch.road).count() {
            0 => "",
            count if count == offer.stretches.len() => ", by road",
            _ => ", partly by road",
        };
        let sites = match key::sites_along(campaign, offer.way.0[1..].iter().copied()) {
            0 => String::new(),
            count => format!(", {}", words::count(count, "site", "sites")),
        };
        let walked = match offer.stretches.iter().filter(|stretch| stretch.is_walked(&state.settings)).count() {
            _ if campaign.moment().plan.transport.is_none() => "",
            0 => "",
            count if count == offer.stretches.len() => ", all on foot",
            _ => ", partly on foot",
        };
        words::capitalised(&distance) + road + walked + &sites
    });
    let take = move || {
        let next = if campaign.now().moment().leg.is_some() { Screen::Travel } else { Screen::Plan };
        let command = Command::TakeWay { way: offer.get_untracked().way, passed_by: passed_by.get_untracked() };
        campaign.dispatch_then(command, || router.go(next));
    };
    let name = move || offer.read().aim.name();
    view! {
        <div class=move || if offer.read().aim == Aim::Safest { "way second" } else { "way" }>
            <h3>{name}</h3>
            <p>{size}</p>
            <div>
                <Lines each=outlook class="hint" />
            </div>
            <Button spoken=move || format!("Take it: {}", name()) on_tap=take>
                "Take it"
            </Button>
        </div>
    }
}
