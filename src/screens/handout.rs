//! The table's rules on one page, for the players.

use crate::components::{DocumentTools, DocumentView, Panel};
use crate::services::{use_campaign, use_content};
use leptos::prelude::*;
use present::players::{Gate, handout};

#[component]
pub fn HandoutScreen() -> impl IntoView {
    let library = use_content().library;
    let document = use_campaign().select(move |campaign| handout(&Gate::new(campaign, &library.read()).table_rules()));
    view! {
        <div class="page handout">
            <Panel title="Rules handout" tools=move || view! { <DocumentTools document /> }>
                <DocumentView document />
            </Panel>
        </div>
    }
}
