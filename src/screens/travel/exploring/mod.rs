//! The open leg of a party with no destination: the map in the landscape's place, and the question of where to go.

mod country;
mod way;

use super::Focus;
use super::prompt::PromptPanel;
use super::status::Announcer;
use super::steps::{Chips, StepsPanel};
use crate::browser::page;
use crate::components::{Fetched, Lines, Scrolls, when_fetched};
use crate::services::{use_campaign, use_content};
use country::Country;
use leptos::html;
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use present::exploring::{self, WayView};
use present::leg::LegView;
use way::WayPanel;

#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn fetch_exploring() -> Result<fn() -> AnyView, SplitLoaderError> {
    Ok(|| view! { <ExploringLeg /> }.into_any())
}

#[component]
pub fn Exploring() -> impl IntoView {
    when_fetched(Fetched::new(fetch_exploring))
}

#[component]
fn ExploringLeg() -> impl IntoView {
    let campaign = use_campaign();
    let library = use_content().library;
    campaign.accept_every_command();
    let leg = campaign.select(move |campaign| LegView::of(campaign, &library.read()));
    let focus = Focus::new(leg);
    // A roll that is being corrected takes the question's place.
    let way =
        campaign.select(move |campaign| WayView::of(campaign).filter(|_| focus.row().is_none() && !focus.is_on_boon()));
    let has_nothing_to_list = Memo::new(move |_| way.read().is_some() && leg.read().rows.is_empty());
    let panel = NodeRef::<html::Section>::new();
    let keep_focus = move || panel.try_get_untracked().flatten().iter().for_each(page::catch_focus);
    Effect::watch(move || way.track(), move |_, _, _| page::after_paint(keep_focus), false);
    view! {
        <div class=move || if way.read().is_some() { "table exploring asks-the-way" } else { "table exploring" }>
            <Country />
            <Show when=move || has_nothing_to_list.get() fallback=move || view! { <StepsPanel leg focus /> }>
                // Until a hex has its terrain, the leg has no ground to show.
                <Show when=move || way.read().as_ref().is_some_and(|way| way.unpainted.is_none())>
                    <LastLeg />
                </Show>
            </Show>
            <PromptPanel leg focus />
            <Show when=move || way.read().is_some()>
                <WayPanel way=Memo::new(move |_| way.get().unwrap_or_default()) leg panel />
            </Show>
            <Announcer leg />
        </div>
    }
}

#[component]
fn LastLeg() -> impl IntoView {
    let library = use_content().library;
    let last = use_campaign().select(move |campaign| exploring::last_leg(campaign, &library.read()));
    view! {
        <section class="panel leg" aria-label="This leg">
            <Chips />
            <Scrolls label="The last leg">
                <div class="step last-leg" hidden=move || last.read().1.is_empty()>
                    <span class="step-name">{move || last.read().0}</span>
                    <Lines each=move || last.get().1 />
                </div>
            </Scrolls>
        </section>
    }
}
