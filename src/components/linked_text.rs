//! The GM's text, in which a reference such as `[[0402]]` leads to that hex.

use crate::services::use_campaign;
use campaign::map::Number;
use leptos::either::Either;
use leptos::prelude::*;
use present::key::{self, Piece};

#[component]
pub fn LinkedText(#[prop(into)] text: Signal<String>, on_link: Callback<Number>) -> impl IntoView {
    let pieces = use_campaign().select(move |campaign| key::pieces(&text.read(), campaign.state()));
    let piece = move |Piece { text, link }| match link {
        Some(number) => Either::Left(view! {
            <button type="button" class="inline" on:click=move |_| on_link.run(number)>
                {text}
            </button>
        }),
        None => Either::Right(text),
    };
    move || pieces.get().into_iter().map(piece).collect_view()
}
