//! Buttons.

use super::Icon;
use crate::browser::page;
use leptos::prelude::*;

/// Its children are its label.
#[component]
pub fn Button(
    #[prop(into)] on_tap: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    /// What a screen reader calls it, if not its label.
    #[prop(optional, into)]
    spoken: Option<Signal<String>>,
    /// A second, smaller line.
    #[prop(optional, into)]
    detail: Option<Signal<String>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Quick taps on it all count, where `page/gestures.js` would take two for one gesture.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let tap = move |_| {
        page::finish_typing();
        on_tap.run(());
    };
    let pressed = pressed.map(|pressed| Signal::derive(move || pressed.get().to_string()));
    let detail = detail.map(|detail| {
        view! {
            " "
            <span class="detail">{detail}</span>
        }
    });
    view! {
        <button
            type="button"
            class=class
            aria-label=spoken
            aria-pressed=pressed
            disabled=disabled
            data-repeats=repeats
            on:click=tap
        >
            {icon.map(|name| view! { <Icon name /> })}
            {children
                .map(|label| {
                    view! {
                        <span class="label">
                            <span>{label()}</span>
                            {detail}
                        </span>
                    }
                })}
        </button>
    }
}

/// Less and more, round its children.
#[component]
pub fn Stepper(
    #[prop(into)] what: Signal<String>,
    #[prop(into)] can_lower: Signal<bool>,
    #[prop(into)] can_raise: Signal<bool>,
    /// Hears −1 or 1.
    #[prop(into)]
    on_step: Callback<i8>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="stepper" role="group" aria-label=what>
            <Button
                icon="minus"
                spoken=move || format!("{}: less", what.get())
                disabled=move || !can_lower.get()
                repeats=true
                on_tap=move || on_step.run(-1)
            />
            <span class="value">{children()}</span>
            <Button
                icon="plus"
                spoken=move || format!("{}: more", what.get())
                disabled=move || !can_raise.get()
                repeats=true
                on_tap=move || on_step.run(1)
            />
        </div>
    }
}
