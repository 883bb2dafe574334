//! Boxes and text.

use leptos::prelude::*;

/// `name` must be in `tools/icons.json`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#icon-{name}") />
        </svg>
    }
}

#[component]
pub fn Warning(children: Children) -> impl IntoView {
    view! {
        <div class="warning">
            <Icon name="triangle-alert" />
            <p>{children()}</p>
        </div>
    }
}

/// A titled card.
#[component]
pub fn Panel(
    #[prop(into)] title: Signal<String>,
    /// They sit beside the title.
    #[prop(optional, into)]
    tools: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="panel">
            <div class="panel-head">
                <h2>{title}</h2>
                <div class="row">{tools.run()}</div>
            </div>
            {children()}
        </section>
    }
}

/// A line of a list: a name, what to know of it, and as its children what can be done with it.
#[component]
pub fn Item(
    #[prop(into)] name: Signal<String>,
    #[prop(optional, into)] detail: Option<Signal<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="item">
            <div class="item-text">
                <span class="name">{name}</span>
                <span class="hint">{detail}</span>
            </div>
            <div class="row">{children.map(|children| children())}</div>
        </div>
    }
}

#[component]
pub fn Folded(#[prop(into)] summary: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <details>
            <summary>{summary}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
}

/// A box that scrolls by itself, and so must be reachable by keyboard.
#[component]
pub fn Scrolls(label: &'static str, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class=format!("scrolls {class}") tabindex="0" role="group" aria-label=label>
            {children()}
        </div>
    }
}

#[component]
pub fn Figure(#[prop(into)] value: String, #[prop(into)] note: String) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="value">{value}</span>
            <span class="hint">{note}</span>
        </div>
    }
}
