//! Picking one of several values, and switches. Each shows its owner's value, so a refused change springs back.

use super::{Button, Icon, Indexed};
use leptos::prelude::*;
use present::{Named, words};
use rules::{Die, Hour};

#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    value: T,
    face: Face,
}

#[derive(Clone, Default, PartialEq)]
struct Face {
    label: String,
    detail: String,
    icon: Option<&'static str>,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl Into<String>) -> Self {
        Self { value, face: Face { label: label.into(), ..Face::default() } }
    }

    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.face.detail = detail.into();
        self
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.face.icon = Some(icon);
        self
    }

    pub fn labelled<Label: Into<String>>(all: impl IntoIterator<Item = (T, Label)>) -> Vec<Self> {
        all.into_iter().map(|(value, label)| Self::new(value, label)).collect()
    }

    pub fn offered(all: Vec<present::choices::Choice<T>>) -> Vec<Self> {
        all.into_iter().map(|offer| Self::new(offer.value, offer.label).detail(offer.detail)).collect()
    }

    pub fn hours(value: fn(Hour) -> T) -> Vec<Self> {
        Hour::ALL.iter().map(|&hour| Self::new(value(hour), words::capitalised(hour.name()))).collect()
    }
}

impl Choice<Die> {
    pub fn dice() -> Vec<Self> {
        Self::labelled(Die::ALL.map(|die| (die, format!("d{}", die.sides()))))
    }
}

impl<T: Named> Choice<T> {
    pub fn named(all: &[T]) -> Vec<Self> {
        all.iter().map(|&value| Self::new(value, value.name())).collect()
    }
}

/// The options by their places, so that the markup is compiled once for every type of value.
#[derive(Clone, Copy)]
struct Options {
    faces: Signal<Vec<Face>>,
    current: Signal<Option<usize>>,
    pick: Callback<usize>,
}

impl Options {
    fn of<T>(all: Signal<Vec<Choice<T>>>, current: Signal<T>, pick: impl Fn(T) + Send + Sync + 'static) -> Self
    where
        T: Copy + PartialEq + Send + Sync + 'static,
    {
        Self {
            faces: Signal::derive(move || all.read().iter().map(|choice| choice.face.clone()).collect()),
            current: Signal::derive(move || all.read().iter().position(|choice| choice.value == current.get())),
            pick: Callback::new(move |place: usize| {
                let value = all.read_untracked().get(place).map(|choice| choice.value);
                value.into_iter().for_each(&pick);
            }),
        }
    }
}

/// A button for each.
#[component]
pub fn Choices<T>(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<Choice<T>>>,
    #[prop(into)] current: Signal<T>,
    on_pick: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    view! { <ButtonGroup label options=Options::of(options, current, on_pick) /> }
}

#[component]
fn ButtonGroup(label: Signal<String>, options: Options) -> impl IntoView {
    let faces = Memo::new(move |_| options.faces.get());
    let current = Memo::new(move |_| options.current.get());
    view! {
        <div class="field">
            <span class="field-label">{label}</span>
            <div class="choices" role="group" aria-label=label>
                <Indexed each=faces let(place, face)>
                    <Button
                        pressed=move || current.get() == Some(place.now())
                        detail=move || face.get().detail
                        on_tap=move || options.pick.run(place.now())
                    >
                        {move || face.get().icon.map(|name| view! { <Icon name /> })}
                        {move || face.get().label}
                    </Button>
                </Indexed>
            </div>
        </div>
    }
}

/// A drop-down list.
#[component]
pub fn Select<T>(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<Choice<T>>>,
    #[prop(into)] current: Signal<T>,
    on_pick: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    view! { <DropDown label options=Options::of(options, current, on_pick) /> }
}

#[component]
fn DropDown(label: Signal<String>, options: Options) -> impl IntoView {
    let picked = Trigger::new();
    let change = move |event| {
        if let Ok(place) = event_target_value(&event).parse() {
            options.pick.run(place);
        }
        picked.notify();
    };
    let entries = move || {
        picked.track();
        let current = options.current.get();
        let entry = |(place, face): (usize, Face)| {
            view! {
                <option value=place prop:selected=Some(place) == current>
                    {face.label}
                </option>
            }
        };
        options.faces.get().into_iter().enumerate().map(entry).collect_view()
    };
    view! {
        <div class="field">
            <span class="field-label">{label}</span>
            <select aria-label=label on:change=change>
                {entries}
            </select>
        </div>
    }
}

#[component]
pub fn Toggle(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_switch: Callback<bool>,
) -> impl IntoView {
    let switched = Trigger::new();
    let checked = move || {
        switched.track();
        is_on.get()
    };
    let change = move |event| {
        on_switch.run(event_target_checked(&event));
        switched.notify();
    };
    view! {
        <label class="toggle">
            <input type="checkbox" prop:checked=checked on:change=change />
            <span>{label}</span>
        </label>
    }
}
