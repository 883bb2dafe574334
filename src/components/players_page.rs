//! What players see, live at the table or as a link's snapshot. It is drawn from a `PlayerView` alone.

use super::hex_map::{Chart, HexCanvas};
use super::{DocumentView, Icon, Panel, PartyCards, ProgressBar, Scenery};
use crate::browser::page;
use crate::services::pictures::use_picture;
use campaign::{CharacterId, limits};
use leptos::html;
use leptos::prelude::*;
use present::card::CardView;
use present::chronicle::Passage;
use present::players::PlayerView;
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
    let is_exploring = Memo::new(move |_| view.read().is_exploring);
    let scenery = Memo::new(move |_| Scenery::for_players(&view.read()));
    let story = Memo::new(move |_| view.read().story.clone());
    let own_card = Memo::new(move |_| {
        let view = view.read();
        let place = mine.get()?.0 as usize;
        Some((view.cards.get(place)?.name.clone(), view.own_card(place)?))
    });
    // On a phone it opens below the cards, out of sight.
    let own_panel = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(panel) = mine.get().and(own_panel.get()) {
            page::bring_into_view(&panel);
        }
    });
    let invitation = move || match view.read().duties.is_empty() {
        true => "Tap your character to pick them out.",
        false => "Tap your character for your job, your rolls and your conditions.",
    };
    let left_out = move || {
        view.read().left_out().map(|parts| format!("There was no room here for {parts}. Ask your GM for more."))
    };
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
                <p class="hint" hidden=move || left_out().is_none()>
                    {left_out}
                </p>
                <div class="status">
                    <span class="when">{move || view.read().standing()}</span>
                    <span class="hint">{move || view.read().progress()}</span>
                </div>
                <Show when=move || !is_exploring.get()>
                    <ProgressBar scenery />
                </Show>
                <Show when=move || chart.read().is_some() && is_exploring.get()>
                    <HexCanvas chart />
                </Show>
                <div class="facts">{facts}</div>
                <PartyCards cards=Memo::new(move |_| cards(&view.read(), mine.get())) picked=mine on_tap=pick />
                <Show
                    when=move || own_card.read().is_some()
                    fallback=move || view! { <p class="hint">{invitation}</p> }
                >
                    <div class="own-card" aria-live="polite" node_ref=own_panel>
                        <Panel title=move || {
                            own_card.get().map(|(name, _)| name).unwrap_or_default()
                        }>{move || own_card.get().map(|(_, document)| view! { <DocumentView document /> })}</Panel>
                    </div>
                </Show>
                <div class="beside">
                    <Show when=move || !story.read().is_empty()>
                        <Panel title="The story so far">
                            <StoryByDay story />
                        </Panel>
                    </Show>
                    <Show when=move || chart.read().is_some() && !is_exploring.get()>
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
        view! { <p class=if run[0].voice.runs_on() { "story" } else { "story apart" }>{prose.join(" ")}</p> }
    };
    let day = move |passages: &[Passage]| {
        let runs = passages.chunk_by(|a, b| a.voice.runs_on() && b.voice.runs_on());
        view! {
            <h3>{passages[0].setting.when()}</h3>
            {runs.map(paragraph).collect_view()}
        }
    };
    move || story.read().chunk_by(|a, b| a.setting.days == b.setting.days).rev().take(DAYS_TOLD).map(day).collect_view()
}
