//! What players see, live at the table or as a link's snapshot. It is drawn from a `PlayerView` alone.

use super::hex_map::{Chart, HexCanvas};
use super::{Icon, Panel, PartyCards, ProgressBar, Scenery};
use crate::services::pictures::use_picture;
use campaign::{CharacterId, limits};
use leptos::prelude::*;
use present::card::CardView;
use present::chronicle::{Passage, Voice};
use present::players::PlayerView;
use present::words;
use std::sync::Arc;

const DAYS_TOLD: usize = 100;

/// Its children stand beside the title.
#[component]
pub fn PlayersPage(#[prop(into)] view: Signal<Arc<PlayerView>>, children: Children) -> impl IntoView {
    document().set_title("Waymark");
    let mine = RwSignal::new(None);
    let pick = move |who: CharacterId| mine.update(|mine| *mine = Some(who).filter(|_| *mine != Some(who)));
    let picture = use_picture(Memo::new(move |_| view.read().patch.picture.as_ref().map(|it| it.id.clone())));
    let chart = Memo::new(move |_| Chart::for_players(&view.read().patch, picture.read().art()));
    let facts =
        move || view.read().facts.iter().map(|fact| view! { <span class="badge">{fact.clone()}</span> }).collect_view();
    let story = Memo::new(move |_| view.read().story.clone());
    view! {
        <div class="frame players">
            <header>
                <h1>
                    <Icon name="signpost" />
                    <span>{move || view.read().title.clone()}</span>
                </h1>
                {children()}
            </header>
            <main>
                <div class="status">
                    <span class="when">{move || view.read().standing()}</span>
                    <span class="hint">{move || view.read().progress()}</span>
                </div>
                <ProgressBar scenery=Memo::new(move |_| Scenery::for_players(&view.read())) />
                <div class="facts">{facts}</div>
                <PartyCards cards=Memo::new(move |_| cards(&view.read(), mine.get())) picked=mine on_tap=pick />
                <p class="hint">"Tap your character to pick them out."</p>
                <div class="beside">
                    <Show when=move || !story.read().is_empty()>
                        <Panel title="The story so far">
                            <StoryByDay story />
                        </Panel>
                    </Show>
                    <Show when=move || chart.read().is_some()>
                        <HexCanvas chart />
                    </Show>
                </div>
            </main>
        </div>
    }
}

fn cards(view: &PlayerView, mine: Option<CharacterId>) -> Vec<CardView> {
    let cards = view.cards.iter().take(limits::PARTY).zip(0..);
    let cards = cards.map(|(card, place)| CardView::new(CharacterId(place), card.clone(), &view.badges, view.edition));
    cards.map(|card| if mine == Some(card.id) { CardView { role: "yours".into(), ..card } } else { card }).collect()
}

/// The latest days first, since they are what a reader looks for.
#[component]
pub fn StoryByDay(story: Memo<Vec<Passage>>) -> impl IntoView {
    let paragraph = |run: &[Passage]| {
        let prose: Vec<&str> = run.iter().map(|passage| passage.text.as_str()).collect();
        view! { <p class=if run[0].voice == Voice::Story { "story" } else { "story apart" }>{prose.join(" ")}</p> }
    };
    let day = move |passages: &[Passage]| {
        let runs = passages.chunk_by(|a, b| a.voice == Voice::Story && b.voice == Voice::Story);
        view! {
            <h3>{words::day_span(passages[0].setting.days)}</h3>
            {runs.map(paragraph).collect_view()}
        }
    };
    move || story.read().chunk_by(|a, b| a.setting.days == b.setting.days).rev().take(DAYS_TOLD).map(day).collect_view()
}
