//! The journal page by page: every roll, the story to be edited, or what a search has found.

use super::{Journey, NothingYet};
use crate::components::{Button, EditableLines, JournalLine, Keyed};
use crate::services::{use_campaign, use_content};
use leptos::prelude::*;
use present::journal::{self, PageView};

const PAGES_AT_FIRST: usize = 20;
const PAGES_MORE: usize = 100;

#[component]
fn Pages(#[prop(into)] pages: Signal<Vec<PageView>>, is_being_edited: bool) -> impl IntoView {
    let lines = move |page: ReadSignal<PageView>| match is_being_edited {
        true => view! { <EditableLines lines=move || page.get().lines /> }.into_any(),
        false => {
            (move || page.get().lines.into_iter().map(|line| view! { <JournalLine line /> }).collect_view()).into_any()
        }
    };
    view! {
        <Keyed each=pages key=|page: &PageView| page.number let(page)>
            <div class="journal-page">
                <h3>{move || page.read().heading.clone()}</h3>
                {lines(page)}
            </div>
        </Keyed>
    }
}

/// The latest pages first.
#[component]
pub fn Log(journey: Memo<Journey>, #[prop(optional)] is_being_edited: bool) -> impl IntoView {
    let campaign = use_campaign();
    let library = use_content().library;
    let most = RwSignal::new(PAGES_AT_FIRST);
    let pages = campaign.select(move |campaign| {
        let pages = campaign.pages(journey.get(), most.get(), &library.read()).into_iter().rev();
        pages.map(|(number, page)| journal::page_view(number, &page, campaign.state())).collect::<Vec<_>>()
    });
    let has_more = campaign.select(move |campaign| campaign.state().pages_of(journey.get()).len() > most.get());
    view! {
        <Show when=move || !pages.read().is_empty() fallback=NothingYet>
            <Pages pages is_being_edited />
        </Show>
        <Show when=move || has_more.get()>
            <Button on_tap=move || *most.write() += PAGES_MORE>"Show earlier legs"</Button>
        </Show>
    }
}

#[component]
pub fn Matches(wanted: RwSignal<String>) -> impl IntoView {
    let library = use_content().library;
    let most = RwSignal::new(PAGES_AT_FIRST);
    let found = use_campaign().select(move |it| journal::search(it, &wanted.read(), most.get(), &library.read()));
    let verdict = move || match found.read().pages.is_empty() {
        true => "Nothing in any journey has all of those words.",
        false => "From every journey, the latest first.",
    };
    view! {
        <div class="row">
            <Button icon="x" on_tap=move || wanted.set(String::new())>
                "End the search"
            </Button>
            <p class="hint" role="status">
                {verdict}
            </p>
        </div>
        <Pages pages=move || found.get().pages is_being_edited=false />
        <Show when=move || found.read().has_more>
            <Button on_tap=move || *most.write() += PAGES_MORE>"Show earlier matches"</Button>
        </Show>
    }
}
