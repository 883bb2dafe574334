//! The help: one chapter open, the others folded, and a search of them all.

mod chapters;

use super::{Remade, SearchField, Warning};
use chapters::Chapters;
use leptos::prelude::*;
use present::help::{self, Chapter, Found};
use present::words;

/// `first` is the id of a chapter in `content/help.html`.
#[component]
pub fn Help(first: &'static str) -> impl IntoView {
    let chapters = LocalResource::new(chapters::fetch);
    move || {
        chapters.map(|chapters| match chapters {
            Some(chapters) => view! { <Book chapters=chapters.clone() first /> }.into_any(),
            None => view! { <Warning>"The help could not be loaded. It needs the network once."</Warning> }.into_any(),
        })
    }
}

#[component]
fn Book(chapters: Chapters, first: &'static str) -> impl IntoView {
    let Chapters { mut of_screens, of_rules } = chapters;
    of_screens.sort_by_key(|chapter| chapter.id != first);
    let all = [of_screens.as_slice(), &of_rules].concat();
    let typed = RwSignal::new(String::new());
    let found = Memo::new(move |_| help::search(&all, &typed.read()));
    let is_searching = move || !typed.read().trim().is_empty();
    let folded = move |chapters: Vec<Chapter>| {
        chapters.into_iter().map(|chapter| view! { <ChapterView is_open=chapter.id == first chapter /> }).collect_view()
    };
    let count = move || match found.read().len() {
        _ if !is_searching() => String::new(),
        0 => "Nothing matches. Try one word, such as camp, backup or lost.".into(),
        count => words::count(count, "match.", "matches."),
    };
    view! {
        <SearchField label="Search the help" on_type=move |text: String| typed.set(text) />
        <p class="hint" role="status">
            {count}
        </p>
        <div class="help">
            <Remade key=move || {
                typed.get()
            }>{found.get().into_iter().map(|found| view! { <FoundView found /> }).collect_view()}</Remade>
            <div hidden=is_searching>{folded(of_screens)} <h3 class="part">"The rules"</h3> {folded(of_rules)}</div>
        </div>
    }
}

#[component]
fn ChapterView(chapter: Chapter, is_open: bool) -> impl IntoView {
    let html: String = chapter.passages.into_iter().map(|passage| passage.html).collect();
    view! {
        <details open=is_open>
            <summary>{chapter.title}</summary>
            <div class="passage" inner_html=html />
        </details>
    }
}

#[component]
fn FoundView(found: Found) -> impl IntoView {
    view! {
        <section class="found">
            <p class="part">{found.chapter}</p>
            <div class="passage" inner_html=found.html />
        </section>
    }
}
