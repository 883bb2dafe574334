//! Picking one of the campaign's transports, or none.

use super::{Choice, Choices};
use crate::services::use_campaign;
use campaign::{Transport, TransportId};
use leptos::prelude::*;
use present::transport;

#[component]
pub fn TransportChoices(
    label: &'static str,
    #[prop(into)] current: Signal<Option<TransportId>>,
    /// Each says its miles and its ground.
    #[prop(optional)]
    has_figures: bool,
    on_pick: impl Fn(Option<Transport>) + Send + Sync + 'static,
) -> impl IntoView {
    let settings = use_campaign().settings();
    let options = move || {
        let settings = settings.get();
        let choice = |by: Option<&Transport>| {
            let numbers = by.map_or(rules::Transport::ON_FOOT, |it| it.numbers);
            let figures = if has_figures { transport::figures(&numbers, &settings) } else { String::new() };
            Choice::new(by.map(|it| it.id), transport::name(by)).detail(figures)
        };
        [None].into_iter().chain(settings.transports.iter().map(Some)).map(choice).collect::<Vec<_>>()
    };
    let pick =
        move |id: Option<TransportId>| on_pick(id.and_then(|id| settings.get_untracked().transport(id).cloned()));
    view! { <Choices label options current on_pick=pick /> }
}
