//! The forecast: its figures, its warning and its advice.

use super::charts;
use crate::app::ForecastState;
use crate::components::kit::*;
use crate::screens::party::ask_for_bonuses;
use campaign::PlanEdit;
use campaign::forecast::{ForecastRequest, Lacking};
use present::forecast::Report;
use rules::Fights;
use std::sync::Arc;

pub fn forecast(app: App) -> AnyView {
    app.wants_advice.set(true);
    on_cleanup(move || app.wants_advice.set(false));
    live(move || match app.forecast.get() {
        ForecastState::Waiting => hint("Playing the journey through…"),
        ForecastState::Failed => warning("The forecast could not be run. Reload the page to try again."),
        ForecastState::Lacking(Lacking::Route) => {
            hint("Add a stretch, and Waymark will play the journey thousands of times to show what to expect.")
        }
        ForecastState::Lacking(Lacking::Party) => row(vec![
            hint("The forecast needs a party."),
            Button::new("Add characters").on(move || app.go(Screen::Party)),
        ]),
        ForecastState::Lacking(Lacking::Bonuses(needed)) => block(
            "stack",
            vec![
                hint(&format!(
                    "You can travel as you are, with typed totals. To forecast, the app needs {}.",
                    words::count(needed.len(), "bonus", "bonuses")
                )),
                row(vec![Button::new("Enter the bonuses").on(move || ask_for_bonuses(app, needed.clone()))]),
            ],
        ),
        ForecastState::Known { request, report, is_stale } => known(app, &request, &report, is_stale),
    })
}

fn known(app: App, request: &Arc<ForecastRequest>, report: &Report, is_stale: bool) -> AnyView {
    let figures = report
        .spreads
        .iter()
        .chain(&report.chances)
        .map(|it| block("figure", vec![span("value", &it.value), span("hint", &it.note)]));
    let advice = report.advice.iter().flatten().map(|advice| {
        let (request, alternative) = (request.clone(), advice.alternative);
        let take = move || {
            _ = app
                .now()
                .and_then(|open| request.command(alternative, &open.state().settings))
                .map(|command| app.run(command))
        };
        item(
            &advice.label,
            &advice.effect,
            vec![Button::new("Use").spoken(&format!("Use: {}", advice.label)).enabled(!is_stale).on(take)],
        )
    });
    let lead = match &report.advice {
        None => "Trying other plans…",
        Some(advice) if advice.is_empty() && is_stale => "Trying other plans…",
        Some(advice) if advice.is_empty() => "None of the other plans that were tried does clearly better.",
        Some(_) => "What would help most",
    };
    let body = vec![
        block("figures", figures.collect()),
        charts::arrival(&report.bars),
        report.warning.as_ref().map_or(().into_any(), |(alarm, detail)| warning(&format!("{alarm} {detail}"))),
        span("field-label", lead),
        block("advice", advice.collect()),
        charts::hit_dice(&report.trails),
        hint(&report.assumptions),
    ];
    let busy = if is_stale || report.advice.is_none() { "true" } else { "false" };
    view! { <div class="stack forecast" aria-busy=busy>{body}</div> }.into_any()
}

pub fn ask_assumptions(app: App) {
    app.ask_live("What the forecast assumes", move |open| {
        let (plan, fights) = (&open.moment().plan, open.moment().plan.fights);
        let allow = move |fights| _ = app.run(Command::Plan(PlanEdit::Fights(fights)));
        let Fights { percent_of_legs: share, hit_dice } = fights;
        let often = move |by: i8| allow(Fights { percent_of_legs: share.saturating_add_signed(25 * by).min(100), hit_dice: hit_dice.max(1) });
        let costly = move |by| allow(Fights { hit_dice: hit_dice.saturating_add_signed(by), ..fights });
        block("stack", vec![
            item("Fights", "The share of legs with one", vec![stepper("Legs with a fight", &format!("{share}%"), (share > 0, share < 100), often)]),
            when(share > 0, || item("Each fight costs", "Spent by everyone, on a short rest", vec![stepper("Hit Dice a fight", &words::hit_dice(hit_dice), (hit_dice > 1, hit_dice < 20), costly)])),
            whole_field("Deadline: arrive by day (empty for none)", plan.deadline.map(Into::into), (1, 100_000), move |day| {
                app.enter(Command::Plan(PlanEdit::Deadline(day.map(|day| day as u32))))
            }),
            hint("Roles, pace and leg length stay as they are set. A great result picks speed, and conditions are rolled for the whole party. A run ends at arrival, or when anyone reaches exhaustion 6. “Usually” covers eight runs in ten."),
            row(vec![done(app)]),
        ])
    });
}
