//! The forecast's charts. Each says the same in words.

use crate::components::kit::*;
use present::forecast::{Bar, Trail};

fn chart(class: &'static str, spoken: String, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="img" aria-label=spoken>{children}</div> }.into_any()
}

pub fn arrival(bars: &[Bar]) -> AnyView {
    let tallest = bars.iter().map(|bar| bar.share).fold(f64::MIN_POSITIVE, f64::max);
    let days = |bar: &Bar| {
        if bar.days.0 == bar.days.1 {
            format!("day {}", bar.days.0)
        } else {
            format!("days {} to {}", bar.days.0, bar.days.1)
        }
    };
    let spoken: Vec<_> = bars.iter().map(|bar| format!("{}, {}", days(bar), words::percent(bar.share))).collect();
    let column = |bar: &Bar| {
        let height = format!("{}%", (bar.share / tallest * 100.0) as u32);
        let fill = view! { <div class="bar" class:usual=bar.usual style:height=height></div> }.into_any();
        block("column", vec![block("bar-room", vec![fill]), span("hint", &bar.days.0.to_string())])
    };
    when(bars.len() > 1, || {
        chart(
            "bars",
            format!("The chance of arriving on each day: {}.", spoken.join("; ")),
            bars.iter().map(column).collect(),
        )
    })
}

/// A small chart for each character, which needs no colours to tell apart.
pub fn hit_dice(trails: &[Trail]) -> AnyView {
    let one = |trail: &Trail| {
        let start = trail.points.first().map_or(0.0, |point| point.0);
        let place = |&(along, dice): &(f64, f64)| {
            format!(
                "L{} {}",
                ((along - start) / (1.0 - start).max(0.01) * 200.0) as i32,
                (42.0 - dice / f64::from(trail.most) * 40.0) as i32
            )
        };
        let line: String = trail.points.iter().map(place).collect();
        let dice = trail.points.iter().map(|point| point.1);
        let (lowest, last) = (dice.clone().fold(f64::MAX, f64::min), dice.clone().next_back().unwrap_or_default());
        let said = format!("lowest about {}, ends near {} of {}", lowest.round() as u8, last.round() as u8, trail.most);
        let drawing = view! {
            <svg viewBox="0 0 200 44" preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=format!("M0 44{line}V44z") />
                <path class="line" d=line.replacen('L', "M", 1) />
            </svg>
        };
        block("trail", vec![span("name", &trail.name), drawing.into_any(), span("hint", &said)])
    };
    when(!trails.is_empty(), || {
        block(
            "stack",
            vec![
                span("field-label", "Mean Hit Dice along the route"),
                block("trails", trails.iter().map(one).collect()),
            ],
        )
    })
}
