//! How the search is going, and what it has found.

use crate::components::{Figure, MissingBonuses, Warning};
use crate::services::{TuningRequest, TuningState};
use campaign::forecast::{Lacking, Wish};
use leptos::prelude::*;
use present::tuning::{self, OfferView};

#[component]
pub fn Finding(
    request: Memo<TuningRequest>,
    state: ReadSignal<TuningState>,
    #[prop(into)] wish: Signal<Wish>,
    /// It gives the changes alone.
    #[prop(optional)]
    is_brief: bool,
) -> impl IntoView {
    let missing = move || request.read().as_ref().map(|(_, request)| request.missing.clone()).unwrap_or_default();
    let percent = move || if let TuningState::Searching { percent } = *state.read() { percent } else { 100 };
    // Progress moves the bar, and draws nothing else again.
    let outcome = Memo::new(move |_| Some(state.get()).filter(|it| !matches!(it, TuningState::Searching { .. })));
    let body = move || match outcome.get() {
        None | Some(TuningState::Searching { .. }) => view! {
            <p class="hint">"Trying changes, smallest first…"</p>
            <progress max="100" value=percent aria-label="The search"></progress>
        }
        .into_any(),
        Some(TuningState::Found(found)) => view! { <Found view=found.1.clone() is_brief /> }.into_any(),
        Some(TuningState::Hopeless) => view! { <Warning>{tuning::failure(wish.get_untracked())}</Warning> }.into_any(),
        Some(TuningState::Failed) => {
            view! { <Warning>"The search could not be run. Reload the page to try again."</Warning> }.into_any()
        }
        Some(TuningState::Lacking(Lacking::Party)) => view! { <Warning>"Add a character first."</Warning> }.into_any(),
        Some(TuningState::Lacking(Lacking::Route)) => view! { <Warning>"Add a stretch first."</Warning> }.into_any(),
    };
    view! {
        <MissingBonuses missing />
        <div
            class=if is_brief { "stack finding" } else { "stack finding in-full" }
            aria-live="polite"
            aria-busy=move || outcome.read().is_none().to_string()
        >
            {body}
        </div>
    }
}

#[component]
fn Found(view: OfferView, is_brief: bool) -> impl IntoView {
    let OfferView { shortfall, delay, changes, departures, figures, basis } = view;
    let shortfall = (!shortfall.is_empty()).then(|| view! { <Warning>{shortfall}</Warning> });
    let label = if is_brief { "Changed for this trip, to make it hard but fair" } else { "What would change" };
    let details = (!is_brief).then(|| {
        let figures = figures.into_iter().map(|figure| view! { <Figure value=figure.value note=figure.note /> });
        view! {
            <Listed label="What then differs from the written rules" lines=departures otherwise="Nothing." />
            <div class="figures">{figures.collect_view()}</div>
            <p class="hint">{basis}</p>
        }
    });
    view! {
        {shortfall}
        <Listed label lines=changes otherwise="Nothing: the road will do as it is." />
        {delay.map(|delay| view! { <Warning>{delay}</Warning> })}
        {details}
    }
}

#[component]
fn Listed(label: &'static str, lines: Vec<String>, otherwise: &'static str) -> impl IntoView {
    let lines = if lines.is_empty() { vec![otherwise.into()] } else { lines };
    view! {
        <div class="field">
            <span class="field-label">{label}</span>
            <ul class="changes">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        </div>
    }
}
