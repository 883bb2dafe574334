//! Asking where to go: a heading, or the terrain of the unpainted hex that one leads into.

use crate::components::{Button, TerrainSelector};
use crate::screens::travel::asides::Asides;
use crate::screens::travel::story::Story;
use crate::services::use_campaign;
use campaign::explore::Bound;
use campaign::map::Paint;
use campaign::{Command, ExploreChoice};
use leptos::html;
use leptos::prelude::*;
use present::exploring::WayView;
use present::leg::LegView;
use rules::TerrainId;

#[component]
pub fn WayPanel(way: Memo<WayView>, leg: Memo<LegView>, panel: NodeRef<html::Section>) -> impl IntoView {
    view! {
        <section class="panel which-way" aria-label="Which way" tabindex="-1" node_ref=panel>
            <Show when=move || way.read().unpainted.is_none()>
                <Story leg />
                <Asides leg />
            </Show>
            <div aria-live="polite">
                <h2>{move || way.get().title}</h2>
                <p class="hint">{move || way.get().hint}</p>
            </div>
            <Show when=move || way.read().unpainted.is_none() fallback=move || view! { <Terrains way /> }>
                <Headings way />
            </Show>
        </section>
    }
}

/// Those that do not apply are disabled and not removed, so that none moves.
#[component]
fn Headings(way: Memo<WayView>) -> impl IntoView {
    let campaign = use_campaign();
    let head = move |bound| campaign.dispatch(Command::Explore(ExploreChoice::Head(bound)));
    let keep_going = move || {
        if let Some((bound, _)) = way.get_untracked().onward {
            head(bound);
        }
    };
    let halt = move || match way.read_untracked().has_moved {
        true => Command::Explore(ExploreChoice::MakeCamp),
        false => Command::StayPut(true),
    };
    view! {
        <div class="headings">
            <Button icon="search" detail=move || way.get().search on_tap=move || head(Bound::Searching)>
                "Search this hex"
            </Button>
            <Button icon="tent" detail=move || way.read().halting.to_owned() on_tap=move || campaign.dispatch(halt())>
                {move || if way.read().has_moved { "Make camp" } else { "Stay put" }}
            </Button>
            <Button class="primary" icon="footprints" disabled=move || way.read().onward.is_none() on_tap=keep_going>
                {move || way.get().onward.map_or("Keep going".into(), |(_, label)| label)}
            </Button>
        </div>
    }
}

#[component]
fn Terrains(way: Memo<WayView>) -> impl IntoView {
    let campaign = use_campaign();
    let paint = move |terrain: TerrainId| {
        let hexes = way.get_untracked().unpainted.into_iter().collect();
        campaign.dispatch(Command::Paint(hexes, Paint::Terrain(Some(terrain))));
    };
    view! {
        <TerrainSelector label="Terrain" on_pick=paint />
        <div class="row">
            <Button
                class="primary"
                icon="dices"
                on_tap=move || campaign.dispatch(Command::Explore(ExploreChoice::DrawTerrain))
            >
                "Draw it"
            </Button>
            <Button on_tap=move || {
                campaign.dispatch(campaign.edit_settings(|it| it.draws_terrain = true))
            }>"Always draw, and don’t ask"</Button>
        </div>
    }
}
