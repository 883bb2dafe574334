//! Reading back what has been told.

use super::modal::Modal;
use crate::components::StoryByDay;
use crate::services::{use_campaign, use_content};
use leptos::prelude::*;
use present::players::Gate;

#[component]
pub fn StoryDialog() -> impl IntoView {
    let library = use_content().library;
    let story = use_campaign().select(move |campaign| Gate::new(campaign, &library.read()).now(None).story);
    view! {
        <Modal title="The story so far">
            <StoryByDay story />
            <p class="hint">"The Journal has the whole of it, with every roll."</p>
        </Modal>
    }
}
