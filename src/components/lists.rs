//! Lists whose rows stay in the page while their items change.
//!
//! `<For>` draws a row once for its key. These hand each row a memo of its item as well, so a change redraws only the
//! parts of the rows that differ.

use leptos::prelude::*;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

/// A row for each item, which it follows by a key that no other item has.
#[component]
pub fn Keyed<T, K, V>(
    #[prop(into)] each: Signal<Vec<T>>,
    key: fn(&T) -> K,
    children: impl Fn(Memo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    K: Hash + 'static,
    V: IntoView + 'static,
{
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let keys = Signal::derive(move || each.read().iter().map(|item| hasher.hash_one(key(item))).collect());
    rows(keys, Arc::new(move |place| children(follow(each, place)).into_any()))
}

/// A row for each place in a list whose items have no identity.
#[component]
pub fn Indexed<T, V>(
    #[prop(into)] each: Signal<Vec<T>>,
    children: impl Fn(usize, Memo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let keys = Signal::derive(move || (0..each.read().len() as u64).collect());
    rows(keys, Arc::new(move |place| children(place.get_untracked().unwrap_or(0), follow(each, place)).into_any()))
}

/// A paragraph for each sentence.
#[component]
pub fn Lines(#[prop(into)] each: Signal<Vec<String>>, #[prop(optional)] class: &'static str) -> impl IntoView {
    move || each.get().into_iter().map(|line| view! { <p class=class>{line}</p> }).collect_view()
}

/// `None` once the row's item has gone.
type Place = Signal<Option<usize>>;

/// A row may be asked for its item between the item's going and its own, and then keeps the last that it had.
fn follow<T: Clone + PartialEq + Send + Sync + 'static>(items: Signal<Vec<T>>, place: Place) -> Memo<T> {
    let item = Memo::new(move |last: Option<&T>| {
        let place = place.get();
        let items = items.read();
        place.and_then(|place| items.get(place)).or(last).cloned().expect("a row starts with its item")
    });
    // A memo is lazy, and this one must have run before its item can go.
    item.with_untracked(|_| ());
    item
}

/// With plain numbers for keys, every list shares one copy of `<For>`'s code.
fn rows(keys: Signal<Vec<u64>>, row: Arc<dyn Fn(Place) -> AnyView + Send + Sync>) -> AnyView {
    let keys = Memo::new(move |_| keys.get());
    let places = Memo::new(move |_| keys.get().into_iter().zip(0..).collect::<HashMap<u64, usize>>());
    view! {
        <For
            each=move || keys.get()
            key=|key| *key
            children=move |key| untrack(|| row(Signal::derive(move || places.read().get(&key).copied())))
        />
    }
    .into_any()
}
