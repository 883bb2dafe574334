//! The forecast's charts. Each says the same in words.

use leptos::prelude::*;
use present::forecast::{Bar, Trail};
use present::words;

/// The size of a trail's drawing, inside a margin of 2 above and below.
const WIDTH: f64 = 200.0;
const HEIGHT: f64 = 40.0;

#[component]
pub fn ArrivalChart(bars: Vec<Bar>) -> impl IntoView {
    let tallest = bars.iter().map(|bar| bar.share).fold(f64::MIN_POSITIVE, f64::max);
    let said = |bar: &Bar| format!("{}, {}", bar.days, words::percent(bar.share));
    let spoken =
        format!("The chance of arriving on each day: {}.", bars.iter().map(said).collect::<Vec<_>>().join("; "));
    let column = |bar: &Bar| {
        let height = format!("{}%", (bar.share / tallest * 100.0) as u32);
        view! {
            <div class="column">
                <div class="bar-room">
                    <div class=if bar.usual { "bar usual" } else { "bar" } style:height=height />
                </div>
                <span class="hint">{bar.number}</span>
            </div>
        }
    };
    (bars.len() > 1).then(|| {
        view! {
            <div class="bars" role="img" aria-label=spoken>
                {bars.iter().map(column).collect_view()}
            </div>
        }
    })
}

/// A small chart for each character, which needs no colours to tell apart.
#[component]
pub fn HitDiceCharts(trails: Vec<Trail>) -> impl IntoView {
    (!trails.is_empty()).then(|| {
        view! {
            <span class="field-label">"Mean Hit Dice along the route"</span>
            <div class="trails">{trails.into_iter().map(|trail| view! { <TrailChart trail /> }).collect_view()}</div>
        }
    })
}

#[component]
fn TrailChart(trail: Trail) -> impl IntoView {
    let start = trail.points.first().map_or(0.0, |&(along, _)| along);
    let line_to = |&(along, dice): &(f64, f64)| {
        let x = (along - start) / (1.0 - start).max(0.01) * WIDTH;
        let y = 2.0 + HEIGHT * (1.0 - dice / f64::from(trail.most));
        format!("L{} {}", x as i32, y as i32)
    };
    let line: String = trail.points.iter().map(line_to).collect();
    let lowest = trail.points.iter().map(|&(_, dice)| dice).fold(f64::MAX, f64::min);
    let last = trail.points.last().map_or(0.0, |&(_, dice)| dice);
    let said = format!("lowest about {}, ends near {} of {}", lowest.round() as u8, last.round() as u8, trail.most);
    view! {
        <div class="trail">
            <span class="name">{trail.name}</span>
            <svg viewBox="0 0 200 44" preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=format!("M0 44{line}V44z") />
                <path class="line" d=line.replacen('L', "M", 1) />
            </svg>
            <span class="hint">{said}</span>
        </div>
    }
}
