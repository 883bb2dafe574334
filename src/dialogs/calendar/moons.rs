//! The editor's moons.

use crate::components::{Button, Indexed, NumberField, Place, TextField, WholeField, required};
use campaign::calendar::{Calendar, Moon};
use campaign::limits;
use leptos::prelude::*;

const FIRST_CYCLE: f64 = 28.0;

#[component]
pub fn Moons(draft: RwSignal<Calendar>) -> impl IntoView {
    let add = move || draft.write().moons.push(Moon::new("Another moon", FIRST_CYCLE, 0.5));
    view! {
        <Indexed each=move || draft.read().moons.clone() let(place, moon)>
            <MoonRow draft place moon />
        </Indexed>
        <div class="row">
            <Button icon="plus" disabled=move || draft.read().moons.len() == limits::MOONS on_tap=add>
                "Add a moon"
            </Button>
        </div>
    }
}

#[component]
fn MoonRow(draft: RwSignal<Calendar>, place: Place, moon: ReadSignal<Moon>) -> impl IntoView {
    let edit = move |edit: &dyn Fn(&mut Moon)| {
        let mut edited = moon.get_untracked();
        edit(&mut edited);
        edited.check()?;
        draft.write().moons[place.now()] = edited;
        Ok(())
    };
    let remove = move || {
        let at = place.now();
        place.give_up();
        draft.write().moons.remove(at);
    };
    view! {
        <div class="row fields of-calendar" role="group" aria-label=move || moon.get().name>
            <TextField
                label="Name"
                value=move || moon.get().name
                on_commit=move |name| edit(&|it| it.name = name.trim().into())
            />
            <NumberField
                label="Days in its cycle"
                value=move || moon.read().cycle()
                on_commit=move |days| edit(&|it| it.set_cycle(days))
            />
            <WholeField
                label="Days until full (0 is tonight)"
                value=move || Some(i64::from(moon.read().days_until_full(0)))
                range=0..=i64::from(limits::MOON_DAYS)
                on_commit=move |days| required(days).and_then(|days| edit(&|it| it.set_full_in(days as u32)))
            />
            <Button icon="trash-2" spoken=move || format!("Remove {}", moon.read().name) on_tap=remove />
        </div>
    }
}
