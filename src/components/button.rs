//! Buttons, alone and in groups.

use super::layout::{block, icon, span, when};
use crate::app::App;
use crate::browser::page;
use leptos::prelude::*;
use present::Named;
use std::sync::Arc;

/// Boxed, or each step of building one would copy every field.
#[derive(Default)]
pub struct Button(Box<Face>);

#[derive(Default)]
struct Face {
    label: String,
    detail: String,
    icon: Option<&'static str>,
    class: &'static str,
    spoken: Option<String>,
    pressed: Option<bool>,
    disabled: bool,
}

impl Button {
    pub fn new(label: &str) -> Self {
        Self(Box::new(Face { label: label.into(), ..Face::default() }))
    }

    /// With no visible label.
    pub fn symbol(icon: &'static str, spoken: &str) -> Self {
        Self::default().icon(icon).spoken(spoken)
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.0.icon = Some(icon);
        self
    }

    /// A second, smaller line.
    pub fn detail(mut self, detail: &str) -> Self {
        self.0.detail = detail.into();
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// What a screen reader calls it.
    pub fn spoken(mut self, spoken: &str) -> Self {
        self.0.spoken = Some(spoken.into());
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.disabled = !enabled;
        self
    }

    pub fn on(self, action: impl Fn() + Send + Sync + 'static) -> AnyView {
        self.holding(Vec::new(), Box::new(action))
    }

    /// With more inside it than its label.
    pub fn holding(self, children: Vec<AnyView>, action: Box<dyn Fn() + Send + Sync>) -> AnyView {
        let Face { label, detail, icon: name, class, spoken, pressed, disabled } = *self.0;
        let tap = move |_| {
            page::finish_typing();
            action();
        };
        let inside = match (name, detail.is_empty()) {
            (None, true) if children.is_empty() => label.into_any(),
            (None, true) => children.into_any(),
            _ => {
                let label = when(!label.is_empty(), || {
                    view! { <span class="label">{label}" "{span("detail", &detail)}</span> }.into_any()
                });
                vec![name.map_or(().into_any(), icon), label].into_any()
            }
        };
        let pressed = pressed.map(|pressed| if pressed { "true" } else { "false" });
        view! { <button type="button" class=class aria-label=spoken aria-pressed=pressed disabled=disabled on:click=tap>{inside}</button> }.into_any()
    }
}

/// Closes a dialog whose edits have been applied as they were made.
pub fn done(app: App) -> AnyView {
    Button::new("Done").primary().on(move || app.close_if_sound())
}

pub fn group(label: &str, class: &'static str, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=label.to_owned()>{buttons}</div> }.into_any()
}

/// One of a few, under a label.
pub fn choices<T>(label: &str, all: Vec<(T, Button)>, current: T, pick: impl Fn(T) + Send + Sync + 'static) -> AnyView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let (values, buttons): (Vec<T>, Vec<Button>) = all.into_iter().unzip();
    let current = values.iter().position(|value| *value == current);
    choices_by_place(label, buttons, current, Arc::new(move |at| pick(values[at])))
}

fn choices_by_place(
    label: &str,
    buttons: Vec<Button>,
    current: Option<usize>,
    pick: Arc<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let buttons = buttons.into_iter().enumerate().map(|(at, button)| {
        let pick = pick.clone();
        button.pressed(Some(at) == current).on(move || pick(at))
    });
    block("field", vec![span("field-label", label), group(label, "choices", buttons.collect())])
}

pub fn named_choices<T>(label: &str, all: &[T], current: T, pick: impl Fn(T) + Send + Sync + 'static) -> AnyView
where
    T: Named + PartialEq + Send + Sync + 'static,
{
    choices(label, all.iter().map(|&value| (value, Button::new(value.name()))).collect(), current, pick)
}

/// Less and more, round a value. `room` says which of the two is possible.
pub fn stepper(what: &str, value: &str, room: (bool, bool), step: impl Fn(i8) + Send + Sync + 'static) -> AnyView {
    fn erased(what: &str, value: &str, room: (bool, bool), step: Arc<dyn Fn(i8) + Send + Sync>) -> AnyView {
        let button = |icon, verb: &str, enabled, by| {
            let step = step.clone();
            Button::symbol(icon, &format!("{what}: {verb}")).enabled(enabled).on(move || step(by))
        };
        group(
            what,
            "stepper",
            vec![button("minus", "less", room.0, -1), span("value", value), button("plus", "more", room.1, 1)],
        )
    }
    erased(what, value, room, Arc::new(step))
}
