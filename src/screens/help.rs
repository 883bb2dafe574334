//! The help, and the players' handout.

use crate::browser::files;
use crate::components::document::{document_tools, document_view};
use crate::components::kit::*;
use present::players::{self, Gate};
use std::sync::Arc;

pub fn screen() -> AnyView {
    let html = RwSignal::new(String::new());
    leptos::task::spawn_local(async move {
        let missing = || "<p>The help could not be loaded. It needs the network once.</p>".into();
        html.try_set(files::fetch_text("content/help.html").await.unwrap_or_else(missing));
    });
    block(
        "page",
        vec![panel("Help", vec![], vec![view! { <div class="help" inner_html=move || html.get()></div> }.into_any()])],
    )
}

pub fn handout(app: App) -> AnyView {
    app.show(move |open| {
        let handout = Arc::new(players::handout(&Gate::new(&open.campaign, &app.library.get()).table_rules()));
        let tools = document_tools(app, handout.title().into(), handout.clone());
        block("page handout", vec![panel("Rules handout", vec![tools], vec![document_view(&handout)])])
    })
}
