//! What players see: live at the table, or as a link's snapshot. Both are drawn from a `PlayerView` alone.

use crate::components::card::card_face;
use crate::components::hex_canvas::hex_canvas;
use crate::components::hex_painter::Chart;
use crate::components::kit::*;
use crate::components::landscape::{Scenery, landscape};
use campaign::Secret;
use present::chronicle::Voice;
use present::players::{Gate, PlayerView};
use std::sync::Arc;

pub fn live_view(app: App) -> Memo<Option<Arc<PlayerView>>> {
    Memo::new(move |_| {
        let open = app.open.get()?;
        // The forecast is not read unless it is revealed, or the view would be made again each time it is refined.
        let forecast = open.state().live.revealed.contains(Secret::Forecast).then(|| app.forecast.read().summary());
        Some(Arc::new(Gate::new(&open.campaign, &app.library.get()).now(forecast.flatten())))
    })
}

pub fn at_the_table(app: App) -> AnyView {
    let confirm = move || {
        let buttons = vec![
            Button::new("Stay here").primary().on(move || app.close()),
            Button::new("Show the GM’s screen").on(move || app.go(Screen::Travel)),
        ];
        vec![text("", "The GM’s screen shows DCs, the road ahead and notes."), row(buttons)].into_any()
    };
    page(
        app,
        live_view(app),
        Button::new("Leave").icon("lock").on(move || app.ask("Leave the players’ view?", confirm)),
    )
}

pub fn snapshot(app: App, view: PlayerView) -> AnyView {
    let (note, view) =
        (format!("A snapshot of day {}. Ask your GM for a new link to catch up.", view.day), Arc::new(view));
    page(app, Memo::new(move |_| Some(view.clone())), hint(&note))
}

fn page(app: App, view: Memo<Option<Arc<PlayerView>>>, aside: AnyView) -> AnyView {
    document().set_title("Waymark");
    let mine = RwSignal::new(None::<usize>);
    let part = move |draw: Box<dyn Fn(&PlayerView) -> AnyView + Send + Sync>| {
        live(move || view.get().map_or(().into_any(), |view| draw(&view)))
    };
    let chart = Memo::new(move |_| {
        let view = view.get()?;
        let (map, party) = (Some(Arc::new(view.patch.map()?)), view.patch.party);
        Some(Chart {
            map,
            looks: Vec::new(),
            party,
            lines: Vec::new(),
            points: Vec::new(),
            shows_danger: true,
            dims_hidden: false,
            outlines_blank: false,
        })
    });
    let has_map = Memo::new(move |_| chart.with(Option::is_some));
    let map = live(move || when(has_map.get(), || hex_canvas(app, chart, false.into(), Callback::new(drop))));
    view! {
        <div class="frame players">
            <header><h1>{icon("signpost")}<span>{move || view.get().map(|view| view.title.clone())}</span></h1>{aside}</header>
            <main>
                {part(Box::new(|view| block("status", vec![span("when", &view.standing()), span("hint", view.progress())])))}
                {landscape(app, Memo::new(move |_| view.get().map(|view| Scenery::for_players(&view))))}
                {part(Box::new(|view| block("facts", view.facts.iter().map(|fact| span("badge", fact)).collect())))}
                {part(Box::new(move |view| cards(view, mine)))}
                {block("beside", vec![part(Box::new(story)), map])}
            </main>
        </div>
    }
    .into_any()
}

fn cards(view: &PlayerView, mine: RwSignal<Option<usize>>) -> AnyView {
    let card = |(at, card)| {
        let is_mine = mine.get() == Some(at);
        let face = card_face(card, &view.badges, if is_mine { "yours" } else { "" }, Some(view.edition));
        Button::new("")
            .class("card")
            .pressed(is_mine)
            .holding(face, Box::new(move || mine.set((!is_mine).then_some(at))))
    };
    vec![
        block("cards", view.cards.iter().take(campaign::limits::PARTY).enumerate().map(card).collect()),
        hint("Tap your character to pick them out."),
    ]
    .into_any()
}

/// The latest days first, since they are what a player looks for.
fn story(view: &PlayerView) -> AnyView {
    let days = view.story.chunk_by(|a, b| a.setting.days == b.setting.days).rev().take(100).map(|passages| {
        let paragraphs = passages.chunk_by(|a, b| a.voice == Voice::Story && b.voice == Voice::Story).map(|run| {
            let prose: Vec<&str> = run.iter().map(|passage| passage.text.as_str()).collect();
            text(if run[0].voice == Voice::Story { "story" } else { "story apart" }, &prose.join(" "))
        });
        [heading(&words::day_span(passages[0].setting.days))]
            .into_iter()
            .chain(paragraphs)
            .collect::<Vec<_>>()
            .into_any()
    });
    when(!view.story.is_empty(), || panel("The story so far", vec![], days.collect()))
}
