//! The help.

use crate::browser::files;
use crate::components::Panel;
use leptos::prelude::*;
use leptos::task::spawn_local;

const MISSING: &str = "<p>The help could not be loaded. It needs the network once.</p>";

#[component]
pub fn HelpScreen() -> impl IntoView {
    let html = RwSignal::new(String::new());
    spawn_local(async move {
        html.try_set(files::fetch_text("content/help.html").await.unwrap_or(MISSING.into()));
    });
    view! {
        <div class="page">
            <Panel title="Help">
                <div class="help" inner_html=move || html.get() />
            </Panel>
        </div>
    }
}
