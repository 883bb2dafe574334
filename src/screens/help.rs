//! The help as a page of its own, for a bookmark or a link.

use crate::components::{Help, Panel};
use leptos::prelude::*;

#[component]
pub fn HelpScreen() -> impl IntoView {
    view! {
        <div class="page">
            <Panel title="Help">
                <Help first="start" />
            </Panel>
        </div>
    }
}
