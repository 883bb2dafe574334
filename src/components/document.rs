//! A chronicle or a handout on the page, and the ways to take it away.

use super::kit::*;
use crate::browser::{files, page};
use present::document::{Block, Document};
use std::sync::Arc;

pub fn document_view(document: &Document) -> AnyView {
    let blocks = document.0.iter().cloned().map(|block| match block {
        Block::Title(title) => view! { <h2>{title}</h2> }.into_any(),
        Block::Heading(title) => heading(&title),
        Block::Prose(prose) => text("", &prose),
        Block::Event(title, read) => {
            view! { <blockquote><strong>{title}</strong>{text("", &read)}</blockquote> }.into_any()
        }
        Block::Aside(note) => text("aside", &format!("GM: {note}")),
        Block::List(items) => {
            view! { <ul>{items.into_iter().map(|item| view! { <li>{item}</li> }).collect_view()}</ul> }.into_any()
        }
    });
    view! { <article class="document">{blocks.collect_view()}</article> }.into_any()
}

pub fn document_tools(app: App, name: String, document: Arc<Document>) -> AnyView {
    let copied = document.clone();
    row(vec![
        Button::new("Copy Markdown").icon("copy").on(move || app.copy(copied.markdown(), "The Markdown")),
        Button::new("Download").icon("download").on(move || files::download(&name, "md", &document.markdown())),
        Button::new("Print").icon("printer").on(page::print),
    ])
}
