//! The forecast: its figures, its warning and its advice.

mod charts;
mod tuned;
mod way_home;

pub use way_home::WayHome;

use super::{Button, Figure, Indexed, Item, MissingBonuses, Warning};
use crate::services::{Dialog, ForecastState, Screen, use_campaign, use_dialogs, use_forecasts, use_router};
use campaign::forecast::Lacking;
use charts::{ArrivalChart, HitDiceCharts};
use leptos::prelude::*;
use present::forecast::{Advice, Report};
use std::sync::Arc;
use tuned::TuningItem;

#[component]
pub fn Forecast() -> impl IntoView {
    let forecasts = use_forecasts();
    forecasts.show_in_full();
    let report = Memo::new(move |_| match forecasts.state() {
        ForecastState::Known { report, .. } => Some(report),
        _ => None,
    });
    view! {
        <Show
            when=move || report.read().is_some()
            fallback=move || move || view! { <NoReport state=forecasts.state() /> }
        >
            <ReportView report />
        </Show>
    }
}

#[component]
fn NoReport(state: ForecastState) -> impl IntoView {
    let router = use_router();
    match state {
        ForecastState::Waiting | ForecastState::Known { .. } => {
            view! { <p class="hint">"Playing the journey through…"</p> }.into_any()
        }
        ForecastState::Failed => {
            view! { <Warning>"The forecast could not be run. Reload the page to try again."</Warning> }.into_any()
        }
        ForecastState::Lacking(Lacking::Route) => view! {
            <p class="hint">
                "Add a stretch, and Waymark will play the journey thousands of times to show what to expect."
            </p>
        }
        .into_any(),
        ForecastState::Lacking(Lacking::Party) => view! {
            <div class="row">
                <p class="hint">"The forecast needs a party."</p>
                <Button on_tap=move || router.go(Screen::Party)>"Add characters"</Button>
            </div>
        }
        .into_any(),
    }
}

#[component]
fn ReportView(report: Memo<Option<Arc<Report>>>) -> impl IntoView {
    let forecasts = use_forecasts();
    let is_stale = Memo::new(move |_| matches!(forecasts.state(), ForecastState::Known { is_stale: true, .. }));
    let advice = Memo::new(move |_| report.get()?.advice.clone());
    let dialogs = use_dialogs();
    let provisions = Memo::new(move |_| report.get()?.provisions.clone());
    let figures = move || {
        let report = report.get()?;
        let figures = report.spreads.iter().chain(&report.chances).cloned();
        Some(figures.map(|figure| view! { <Figure value=figure.value note=figure.note /> }).collect_view())
    };
    let warning = move || {
        let (alarm, detail) = report.get()?.warning.clone()?;
        Some(view! { <Warning>{format!("{alarm} {detail}")}</Warning> })
    };
    let missing = move || match forecasts.state() {
        ForecastState::Known { request, .. } => request.missing.clone(),
        _ => Vec::new(),
    };
    let lead = move || match advice.read().as_deref() {
        Some([_, ..]) => "What would help most",
        Some([]) if !is_stale.get() => "None of the other plans that were tried does clearly better.",
        _ => "Trying other plans…",
    };
    view! {
        <div class="stack forecast" aria-busy=move || (is_stale.get() || advice.read().is_none()).to_string()>
            <MissingBonuses missing />
            <div class="figures">{figures}</div>
            <Show when=move || provisions.read().is_some()>
                <div class="offer">
                    <p>{provisions}</p>
                    <Button on_tap=move || dialogs.open(Dialog::Supplies)>"Add supplies"</Button>
                </div>
            </Show>
            {move || report.get().map(|report| view! { <ArrivalChart bars=report.bars.clone() /> })}
            {warning}
            <TuningItem />
            <span class="field-label">{lead}</span>
            <div class="advice">
                <Indexed each=move || advice.get().unwrap_or_default() let(_place, advice)>
                    <AdviceItem advice is_stale />
                </Indexed>
            </div>
            {move || report.get().map(|report| view! { <HitDiceCharts trails=report.trails.clone() /> })}
            <p class="hint">{move || report.get().map(|report| report.assumptions.clone())}</p>
        </div>
    }
}

#[component]
fn AdviceItem(advice: ReadSignal<Advice>, is_stale: Memo<bool>) -> impl IntoView {
    let campaign = use_campaign();
    let forecasts = use_forecasts();
    let take = move || {
        if let ForecastState::Known { request, .. } = forecasts.state()
            && let Some(command) = request.command(advice.get_untracked().alternative)
        {
            campaign.dispatch(command);
        }
    };
    view! {
        <Item name=move || advice.get().label detail=move || advice.get().effect>
            <Button spoken=move || format!("Use: {}", advice.read().label) disabled=is_stale on_tap=take>
                "Use"
            </Button>
        </Item>
    }
}
