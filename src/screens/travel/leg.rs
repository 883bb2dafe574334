//! The open leg: its DC, a line to narrate, and a row for every roll.

use super::{Focus, Subject, orders};
use crate::components::kit::*;
use crate::components::pickers::{terrain_icon, weather_icon};
use campaign::leg::Roll;
use campaign::party::Change;
use campaign::{Moment, OpenLeg, SceneChoice};
use present::journal::Row;
use present::leg::SceneView;
use rules::{LegStep, Odds, Rest, Tier};

pub fn tier_class(tier: Tier) -> &'static str {
    match tier {
        Tier::Great => "great",
        Tier::Success => "success",
        Tier::Fail => "fail",
        Tier::Disaster => "disaster",
    }
}

pub fn panel(app: App, open: &OpenCampaign, focus: Focus) -> AnyView {
    let (moment, view) = (open.moment(), &open.leg);
    let Some(leg) = &moment.leg else { return ().into_any() };
    let focused = focus.row(view).and_then(|row| row.roll);
    let lines = |rows: &[Row]| rows.iter().map(|row| line(row, focus, focused)).collect();
    // Once the saves are in they shrink to make room, and stay in view.
    let saves = view.rows.iter().take_while(|row| row.step == LegStep::Travel && leg.step > LegStep::Travel).count();
    let camp = view.rows.iter().take_while(|row| row.step < LegStep::Scenes).count();
    let rows = vec![
        block("", view.set_aside.iter().map(|sentence| text("peril happened", sentence)).collect()),
        block("rolls done", lines(&view.rows[..saves])),
        block("rolls", lines(&view.rows[saves..camp])),
        stop(app, leg, &view.scenes),
        block("rolls", lines(&view.rows[camp..])),
        view.waiting.as_ref().map_or(().into_any(), |waiting| text("hint happened", waiting)),
        offers(app, moment, leg),
    ];
    let cue = view.cue.as_ref().map(|cue| format!("Ask: {cue}"));
    view! {
        <section class="panel leg" aria-label="This leg">
            {chips(app, moment)}
            {text("narration", view.line.as_deref().unwrap_or_default())}
            <div class="scrolls" tabindex="0" role="group" aria-label="Rolls">{rows}</div>
            {text("hint cue", &cue.unwrap_or_default())}
        </section>
    }
    .into_any()
}

fn chips(app: App, moment: &Moment) -> AnyView {
    let (Some(leg), Some(stretch)) = (moment.leg_numbers, &moment.stretch) else { return ().into_any() };
    let (terrain, weather) = (moment.settings.terrain(stretch.terrain), leg.sky().weather);
    let weather_counts = moment.plan.mode.rules().weather_counts;
    let (base, added, sum) = if weather_counts {
        (terrain.numbers.biome.dc(), format!(" {}", leg.sky().dc(&terrain.numbers)), format!("DC {}", leg.dc()))
    } else {
        let sum = if stretch.road { "Road".into() } else { format!("DC {}", leg.navigation_dc(&moment.numbers)) };
        (terrain.numbers.navigation_dc.into(), String::new(), sum)
    };
    block(
        "row chips",
        vec![
            Button::new(&format!("{} {base}", terrain.name))
                .icon(terrain_icon(terrain.look))
                .on(move || orders::ask_terrain(app)),
            when(weather_counts, || span("sign", "+")),
            Button::new(&format!("{}{added}", weather.name()))
                .icon(weather_icon(weather))
                .on(move || orders::ask_weather(app)),
            when(weather_counts, || span("sign", "=")),
            span("dc", &sum),
            orders::pace_button(app, moment),
            Button::symbol("users", "Roles").on(move || orders::ask_roles(app)),
            Button::symbol("ellipsis", "More for this leg").on(move || orders::ask_more(app)),
        ],
    )
}

fn line(row: &Row, focus: Focus, focused: Option<Roll>) -> AnyView {
    let Some(roll) = row.roll else {
        if row.step != LegStep::Boon {
            return text("hint happened", &row.outcome);
        }
        let change = Button::new("Change").spoken("Change the boon").on(move || focus.0.set(Some(Subject::Boon)));
        return block("decided", vec![text("hint", &row.outcome), change]);
    };
    let spoken = if row.is_pending() {
        format!("{}, {}: enter the total", row.name, row.sum)
    } else {
        format!("{}, {}: correct {}", row.name, row.sum, row.total())
    };
    let total = Button::new(&row.total())
        .class("total")
        .spoken(&spoken)
        .pressed(focused == Some(roll))
        .on(move || focus.0.set(Some(Subject::Roll(roll))));
    let result = if row.is_pending() {
        vec![row.odds.map_or(().into_any(), odds_bar), span("peril", row.peril.as_deref().unwrap_or_default())]
    } else {
        vec![
            span(row.tier.map_or("", tier_class), &format!("{} ", row.result)),
            span("", &row.outcome),
            span("hint faces", &if row.faces.is_empty() { String::new() } else { format!(" ({})", row.faces) }),
            span("peril", row.stale.as_deref().unwrap_or_default()),
        ]
    };
    block(
        "roll",
        vec![
            block("roller", vec![span("name", &row.name), span("hint terms", &row.terms())]),
            total,
            block("result", result),
        ],
    )
}

fn odds_bar(odds: Odds) -> AnyView {
    let possible = || Tier::ALL.into_iter().filter(|&tier| odds.ways(tier) > 0);
    let spoken: Vec<_> =
        possible().map(|tier| format!("{} {}", tier.name(), words::percent(odds.chance(tier)))).collect();
    let part = |tier| view! { <span class=tier_class(tier) style:flex-grow=odds.ways(tier).to_string()>{words::percent(odds.chance(tier))}</span> };
    view! { <div class="odds" role="img" aria-label=spoken.join(", ")>{possible().map(part).collect_view()}</div> }
        .into_any()
}

/// The scene that the party stops at, which the GM can take back for as long as the leg is open.
fn stop(app: App, leg: &OpenLeg, views: &[SceneView]) -> AnyView {
    let Some((scene, view)) = leg.scenes.iter().zip(views).find(|(scene, _)| scene.is_stop) else {
        return ().into_any();
    };
    let go_on = Button::new("Go on after all").on(app.does(Command::Scene(scene.id, SceneChoice::StopHere(false))));
    block("decided", vec![text("hint", &format!("{}: the party stops here.", view.setting)), go_on])
}

/// What the app offers between legs, and never takes by itself.
fn offers(app: App, moment: &Moment, leg: &OpenLeg) -> AnyView {
    let offer = |words: &str, button| block("offer", vec![text("", words), button]);
    if !leg.is_fresh || leg.has_moved || leg.is_cut_short {
        return ().into_any();
    }
    if leg.stays_put {
        return offer("Staying put for a day.", Button::new("Travel after all").on(app.does(Command::StayPut(false))));
    }
    let rests = moment.numbers.rests_on_offer().into_iter().filter_map(|rest| {
        let (lead, label) = match rest {
            Rest::Settlement => ("The party is in a settlement.", "Rest two days"),
            Rest::Long if !moment.party.has_rested => ("Before the next leg:", "Long rest"),
            Rest::Long | Rest::Short => return None,
        };
        Some(offer(lead, Button::new(label).icon("bed").on(app.changes(Change::Rest(rest)))))
    });
    rests.collect::<Vec<_>>().into_any()
}
