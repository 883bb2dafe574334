//! Fields. An entry is committed when it is finished; a bad one gets its message at the field and changes nothing.

use super::layout::span;
use leptos::prelude::*;
use present::words;
use web_sys::{Element, Event};

pub type Entered = Result<(), String>;
type Commit = Box<dyn Fn(String) -> Entered + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Line,
    Decimal,
    Paragraph,
}

fn field(label: &str, value: &str, kind: Kind, commit: Commit) -> AnyView {
    let message = ArcRwSignal::new(String::new());
    let shown = message.clone();
    let change = move |event: Event| {
        let why = commit(event_target_value(&event)).err().unwrap_or_default();
        // At once, since the tap that ended the typing may be on a Save button.
        event_target::<Element>(&event)
            .set_attribute("aria-invalid", if why.is_empty() { "false" } else { "true" })
            .ok();
        message.set(why);
    };
    let (value, invalid) = (value.to_owned(), shown.clone());
    let invalid = move || if invalid.with(String::is_empty) { "false" } else { "true" };
    let control = match kind {
        Kind::Paragraph => {
            view! { <textarea rows="3" aria-invalid=invalid prop:value=value on:change=change /> }.into_any()
        }
        _ => {
            let mode = (kind == Kind::Decimal).then_some("decimal");
            view! { <input type="text" inputmode=mode autocomplete="off" aria-invalid=invalid prop:value=value on:change=change /> }.into_any()
        }
    };
    view! {
        <div class="field">
            <label>{span("field-label", label)}{control}</label>
            <span class="field-error" role="alert">{move || shown.get()}</span>
        </div>
    }
    .into_any()
}

pub fn text_field(label: &str, value: &str, commit: impl Fn(String) -> Entered + Send + Sync + 'static) -> AnyView {
    field(label, value, Kind::Line, Box::new(commit))
}

pub fn text_area(label: &str, value: &str, commit: impl Fn(String) -> Entered + Send + Sync + 'static) -> AnyView {
    field(label, value, Kind::Paragraph, Box::new(commit))
}

/// A number that is not negative.
pub fn number_field(label: &str, value: f64, commit: impl Fn(f64) -> Entered + Send + Sync + 'static) -> AnyView {
    let read =
        |text: &str| Some(words::parse_number(text)?).filter(|number| *number >= 0.0).ok_or("That cannot be negative.");
    field(label, &words::number(value), Kind::Decimal, Box::new(move |text| commit(read(&text)?)))
}

/// A whole number in a range, or nothing. A keypad has no minus sign, so a range below 0 gets the full keyboard.
pub fn whole_field(
    label: &str,
    value: Option<i64>,
    range: (i64, i64),
    commit: impl Fn(Option<i64>) -> Entered + Send + Sync + 'static,
) -> AnyView {
    let kind = if range.0 < 0 { Kind::Line } else { Kind::Decimal };
    field(
        label,
        &value.map(|value| value.to_string()).unwrap_or_default(),
        kind,
        Box::new(move |text| commit(whole(&text, range)?)),
    )
}

fn whole(text: &str, (low, high): (i64, i64)) -> Result<Option<i64>, String> {
    match words::parse_number(text) {
        _ if text.trim().is_empty() => Ok(None),
        Ok(number) if number.fract() == 0.0 && (low..=high).contains(&(number as i64)) => Ok(Some(number as i64)),
        _ => Err(format!("Type a whole number from {} to {high}.", words::integer(low as i32))),
    }
}

pub fn required<T>(value: Option<T>) -> Result<T, String> {
    value.ok_or_else(|| "This cannot be empty.".into())
}

pub fn toggle(label: &str, on: bool, set: impl Fn(bool) + Send + Sync + 'static) -> AnyView {
    fn erased(label: &str, on: bool, set: Box<dyn Fn(bool) + Send + Sync>) -> AnyView {
        view! {
            <label class="toggle">
                <input type="checkbox" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
                {span("", label)}
            </label>
        }
        .into_any()
    }
    erased(label, on, Box::new(set))
}

pub fn select<T>(label: &str, all: Vec<(T, String)>, current: T, pick: impl Fn(T) + Send + Sync + 'static) -> AnyView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let (values, names): (Vec<T>, Vec<String>) = all.into_iter().unzip();
    let current = values.iter().position(|value| *value == current);
    select_by_place(label, names, current, Box::new(move |at| values.get(at).copied().into_iter().for_each(&pick)))
}

fn select_by_place(
    label: &str,
    names: Vec<String>,
    current: Option<usize>,
    pick: Box<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let option = |(at, name): (usize, String)| view! { <option value=at.to_string() prop:selected=Some(at) == current>{name}</option> };
    let options: Vec<_> = names.into_iter().enumerate().map(option).collect();
    let change = move |event| event_target_value(&event).parse().into_iter().for_each(&pick);
    view! {
        <div class="field">
            {span("field-label", label)}
            <select aria-label=label.to_owned() on:change=change>{options}</select>
        </div>
    }
    .into_any()
}
