//! Fetching the help, and reading its chapters out of the markup.
//!
//! A chapter is a `<section>` with an id and an `<h2>`. Each `<h3>` in it starts a passage.

use crate::browser::files;
use leptos::prelude::document;
use present::help::{Chapter, Passage};
use std::iter::successors;
use web_sys::Element;

#[derive(Clone)]
pub struct Chapters {
    pub of_screens: Vec<Chapter>,
    pub of_rules: Vec<Chapter>,
}

pub async fn fetch() -> Option<Chapters> {
    let screens = files::fetch_text("content/help.html");
    let rules = files::fetch_text("content/rules.html");
    Some(Chapters { of_screens: read(&screens.await?)?, of_rules: read(&rules.await?)? })
}

/// `None` if there are none, as in the page that a hotel's network sends in its place.
fn read(html: &str) -> Option<Vec<Chapter>> {
    let root = document().create_element("div").ok()?;
    root.set_inner_html(html);
    let chapters: Vec<_> = children(&root).filter(|it| it.tag_name() == "SECTION").map(|it| chapter(&it)).collect();
    (!chapters.is_empty()).then_some(chapters)
}

fn chapter(section: &Element) -> Chapter {
    let mut chapter = Chapter { id: section.id(), ..Chapter::default() };
    let mut passage = Passage::default();
    for element in children(section) {
        if element.tag_name() == "H2" {
            chapter.title = text(&element);
            continue;
        }
        if element.tag_name() == "H3" {
            let next = Passage { heading: text(&element), ..Passage::default() };
            chapter.passages.push(std::mem::replace(&mut passage, next));
        }
        passage.html += &element.outer_html();
        passage.text += &(text(&element) + " ");
    }
    chapter.passages.push(passage);
    chapter.passages.retain(|passage| !passage.html.is_empty());
    chapter
}

fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    successors(parent.first_element_child(), Element::next_element_sibling)
}

/// With a space between the cells of a table, which `textContent` runs together.
fn text(element: &Element) -> String {
    match element.tag_name().as_str() {
        "TABLE" | "THEAD" | "TBODY" | "TR" => children(element).map(|it| text(&it) + " ").collect(),
        _ => element.text_content().unwrap_or_default(),
    }
}
