//! Lists whose rows stay in the page while their items change.
//!
//! `<For>` draws a row once for its key. These also hand each row a signal of its item, which is set only when the item
//! differs. A memo would do the same, but a tap would wake every row to ask it.

use leptos::prelude::*;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

/// A row for each item, which it follows by a key that no other item has.
#[component]
pub fn Keyed<T, K, V>(
    #[prop(into)] each: Signal<Vec<T>>,
    key: fn(&T) -> K,
    children: impl Fn(ReadSignal<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    K: Hash + 'static,
    V: IntoView + 'static,
{
    follow(each, move |_, item| hashed(key(item)), move |_, item| children(item).into_any())
}

/// A row for each place in a list whose items have no identity.
#[component]
pub fn Indexed<T, V>(
    #[prop(into)] each: Signal<Vec<T>>,
    children: impl Fn(Place, ReadSignal<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let given_up = StoredValue::new(Vec::new());
    let key_at = move |place, _: &T| Place::key_at(place, &given_up.read_value());
    follow(each, key_at, move |key, item| children(Place { key, given_up }, item).into_any())
}

/// Where a row of [`Indexed`] stands. Rows are numbered as they are made, and a removed row's number is passed over.
#[derive(Clone, Copy)]
pub struct Place {
    key: u64,
    given_up: StoredValue<Vec<u64>>,
}

impl Place {
    fn key_at(place: usize, given_up: &[u64]) -> u64 {
        (0..).filter(|key| !given_up.contains(key)).nth(place).unwrap_or_default()
    }

    pub fn now(self) -> usize {
        self.key as usize - self.given_up.read_value().iter().filter(|&&key| key < self.key).count()
    }

    /// For a row that removes its own item. The row goes with it, so that what was typed in it passes to no other.
    pub fn give_up(self) {
        self.given_up.write_value().push(self.key);
    }
}

/// Its children are made afresh whenever the key changes. A plain closure would reuse their elements, and with them
/// the focus, a scroll position or typed text.
#[component]
pub fn Remade<K: Hash>(key: impl Fn() -> K + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView {
    rows(Arc::new(move || vec![hashed(key())]), Arc::new(move |_| children()))
}

/// A paragraph for each sentence.
#[component]
pub fn Lines(#[prop(into)] each: Signal<Vec<String>>, #[prop(optional)] class: &'static str) -> impl IntoView {
    move || each.get().into_iter().map(|line| view! { <p class=class>{line}</p> }).collect_view()
}

fn hashed(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

fn follow<T: Clone + PartialEq + Send + Sync + 'static>(
    each: Signal<Vec<T>>,
    key_of: impl Fn(usize, &T) -> u64 + Send + Sync + 'static,
    row: impl Fn(u64, ReadSignal<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let signals = StoredValue::new(Vec::<(u64, ArcRwSignal<T>)>::new());
    let signal_of = move |key| signals.read_value().iter().find(|(known, _)| *known == key).map(|(_, it)| it.clone());
    let update = move |(place, item): (usize, T)| {
        let key = key_of(place, &item);
        let Some(signal) = signal_of(key) else { return (key, ArcRwSignal::new(item)) };
        if signal.with_untracked(|old| *old != item) {
            signal.set(item);
        }
        (key, signal)
    };
    let keys = move || {
        let updated: Vec<_> = each.get().into_iter().enumerate().map(&update).collect();
        let keys = updated.iter().map(|(key, _)| *key).collect();
        signals.set_value(updated);
        keys
    };
    let draw = move |key| row(key, signal_of(key).expect("every key has just been stored").read_only().into());
    rows(Arc::new(keys), Arc::new(draw))
}

/// With plain numbers for keys, every list shares one copy of `<For>`'s code.
fn rows(keys: Arc<dyn Fn() -> Vec<u64> + Send + Sync>, row: Arc<dyn Fn(u64) -> AnyView + Send + Sync>) -> AnyView {
    view! { <For each=move || keys() key=|key| *key children=move |key| untrack(|| row(key)) /> }.into_any()
}
