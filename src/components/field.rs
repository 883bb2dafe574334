//! Fields. An entry is committed when it is finished; a bad one gets its message at the field and changes nothing.

use crate::services::{Entered, Entry, Form, Screen, use_notices, use_router};
use leptos::either::Either;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use present::{typed, words};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
enum Keyboard {
    Line,
    Decimal,
    Paragraph,
}

#[component]
fn Field(
    label: Signal<String>,
    value: Signal<String>,
    keyboard: Keyboard,
    accept: Callback<String, Entered>,
    #[prop(optional)] autofocus: bool,
    #[prop(optional_no_strip)] warning: Option<Signal<String>>,
) -> impl IntoView {
    let entry = Entry::new(label, value, accept);
    if use_context::<Form>().is_none() {
        tell_refusal_on_leaving(entry);
    }
    let shown = move || entry.shown();
    let is_invalid = move || entry.error().is_some().to_string();
    let type_in = move |event| entry.type_in(event_target_value(&event), event_target(&event));
    let commit_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            entry.commit();
        }
    };
    let control = match keyboard {
        Keyboard::Paragraph => Either::Left(view! {
            <textarea
                rows="3"
                autofocus=autofocus
                aria-invalid=is_invalid
                prop:value=shown
                on:input=type_in
                on:blur=move |_| entry.commit()
            />
        }),
        Keyboard::Line | Keyboard::Decimal => Either::Right(view! {
            <input
                type="text"
                inputmode=(keyboard == Keyboard::Decimal).then_some("decimal")
                autocomplete="off"
                autofocus=autofocus
                aria-invalid=is_invalid
                prop:value=shown
                on:input=type_in
                on:keydown=commit_on_enter
                on:blur=move |_| entry.commit()
            />
        }),
    };
    view! {
        <div class="field">
            <label>
                <span class="field-label">{label}</span>
                {control}
            </label>
            <span class="field-error" role="alert">
                {move || entry.error().or_else(|| warning.get())}
            </span>
        </div>
    }
}

/// The tap that finishes an entry may also leave the screen, before its error can be read.
fn tell_refusal_on_leaving(entry: Entry) {
    let notices = use_notices();
    let router = use_router();
    let home = untrack(|| router.route());
    on_cleanup(move || {
        let has_left = untrack(|| router.route()) != home && !router.is_on(Screen::Players);
        if let Some(refusal) = entry.refusal().filter(|_| has_left) {
            notices.refuse(format!("Not changed. {refusal}"));
        }
    });
}

#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    on_commit: impl Fn(String) -> Entered + Send + Sync + 'static,
    #[prop(optional)] multiline: bool,
    /// For a dialog that is opened only to type in it.
    #[prop(optional)]
    autofocus: bool,
    /// Said of a value that is accepted all the same. It may be empty.
    #[prop(optional, into)]
    warning: Option<Signal<String>>,
) -> impl IntoView {
    let keyboard = if multiline { Keyboard::Paragraph } else { Keyboard::Line };
    view! { <Field label value keyboard accept=Callback::new(on_commit) autofocus warning /> }
}

/// A number that is not negative.
#[component]
pub fn NumberField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<f64>,
    on_commit: impl Fn(f64) -> Entered + Send + Sync + 'static,
) -> impl IntoView {
    let value = Signal::derive(move || words::number(value.get()));
    let accept = Callback::new(move |text: String| match typed::parse_number(&text)? {
        ..0.0 => Err("That cannot be negative.".into()),
        number => on_commit(number),
    });
    view! { <Field label value keyboard=Keyboard::Decimal accept /> }
}

/// A whole number in a range, or nothing.
#[component]
pub fn WholeField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<Option<i64>>,
    range: RangeInclusive<i64>,
    on_commit: impl Fn(Option<i64>) -> Entered + Send + Sync + 'static,
) -> impl IntoView {
    // A keypad has no minus sign.
    let keyboard = if *range.start() < 0 { Keyboard::Line } else { Keyboard::Decimal };
    let value = Signal::derive(move || value.get().map(|value| value.to_string()).unwrap_or_default());
    let accept = Callback::new(move |text: String| on_commit(whole_number(&text, &range)?));
    view! { <Field label value keyboard accept /> }
}

/// It changes nothing, so it is heard at every key.
#[component]
pub fn SearchField(
    label: &'static str,
    /// Shown while it is empty, if not its label.
    #[prop(optional)]
    hint: Option<&'static str>,
    #[prop(into)] on_type: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <input
            type="search"
            aria-label=label
            placeholder=hint.unwrap_or(label)
            on:input=move |event| on_type.run((event_target_value(&event),))
        />
    }
}

fn whole_number(text: &str, range: &RangeInclusive<i64>) -> Result<Option<i64>, String> {
    match typed::parse_number(text) {
        _ if text.trim().is_empty() => Ok(None),
        Ok(number) if number.fract() == 0.0 && range.contains(&(number as i64)) => Ok(Some(number as i64)),
        _ => Err(format!("Type a whole number from {} to {}.", words::integer(*range.start() as i32), range.end())),
    }
}

pub fn required<T>(value: Option<T>) -> Result<T, String> {
    value.ok_or_else(|| "This cannot be empty.".into())
}
